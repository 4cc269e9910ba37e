/* Our own quick formatting must give what the C library's gives, at any length. */
#include <limits.h>
#include <stdio.h>
#include <string.h>

#include "adjutant/memory.h"
#include "adjutant/text.h"
#include "adjutant/view.h"
#include "random_command.h"
#include "runner.h"

enum { LONGEST_WORD = 1500, HUGE_SPAN = 40000 };

PRINTF_LIKE(1)
static void assert_formats_as_printf(const char *format, ...)
{
	char expected[3 * LONGEST_WORD];
	struct buffer buffer = {0};
	va_list values;

	va_start(values, format);
	vsnprintf(expected, sizeof(expected), format, values);
	va_end(values);
	buffer_add(&buffer, ">");
	va_start(values, format);
	buffer_vformat(&buffer, format, values);
	va_end(values);
	va_start(values, format);
	struct phrase phrase = phrase_vformat(format, values);

	va_end(values);
	ck_assert_str_eq(buffer.bytes + 1, expected);
	ck_assert_uint_eq(buffer.length, 1 + strlen(expected));
	expected[PHRASE_SIZE - 1] = '\0';
	ck_assert_str_eq(phrase.text, expected);
	buffer_free(&buffer);
}

START_TEST(numbers_are_as_printf_gives_them)
{
	static const int numbers[] = {0, 9, 10, -1, -10, 999999, INT_MAX, INT_MIN};

	for (int i = 0; i < COUNT_OF(numbers); i++) {
		assert_formats_as_printf("%d on %d", numbers[i],
					 numbers[COUNT_OF(numbers) - 1 - i]);
		assert_formats_as_printf("%s %+d, %3d%%s", "mixed", numbers[i], numbers[i]);
	}
}

START_TEST(a_text_of_any_length_is_as_printf_gives_it)
{
	char word[LONGEST_WORD] = "%d%s";

	for (size_t length = strlen(word); length + 1 < sizeof(word); length++) {
		word[length] = (char)('a' + length % 26);
		assert_formats_as_printf("%s", word);
		assert_formats_as_printf("[%s] %d %s.", word, -42, "end");
		assert_formats_as_printf("%c%s", '[', word);
	}
}

START_TEST(a_view_keeps_every_span_as_it_grows)
{
	struct generator generator = {.seed = (unsigned)_i};
	struct buffer expected = {0};
	struct buffer found = {0};
	struct view view = {0};

	for (int i = 0; i < 200; i++) {
		struct buffer word = {0};

		buffer_repeat(&word, "é", i == 100 ? HUGE_SPAN : random_below(&generator, 200));
		if (random_below(&generator, 20) == 0)
			view_row(&view);
		view_add(&view, TONE_PLAIN, "%d%s", i, buffer_text(&word));
		buffer_format(&expected, "%d%s", i, buffer_text(&word));
		buffer_free(&word);
	}
	int width = 0;

	for (int i = 0; i < view.count; i++) {
		row_text(&view.rows[i], -1, &found);
		width += row_width(&view.rows[i]);
	}
	ck_assert(strcmp(buffer_text(&found), buffer_text(&expected)) == 0);
	ck_assert_int_eq(width, text_width(buffer_text(&expected)));
	view_free(&view);
	buffer_free(&expected);
	buffer_free(&found);
}

void add_tests(TCase *tests)
{
	tcase_add_test(tests, numbers_are_as_printf_gives_them);
	tcase_add_test(tests, a_text_of_any_length_is_as_printf_gives_it);
	tcase_add_loop_test(tests, a_view_keeps_every_span_as_it_grows, 0, 4);
}
