/* Fitting views to a width. */
#include "adjutant/text.h"
#include "adjutant/view.h"
#include "random_command.h"
#include "runner.h"

static struct view view;

static void add_pair(const char *first, const char *second)
{
	view_line(&view, TONE_PLAIN, "%s", first);
	view_cell(&view);
	view_add(&view, TONE_PLAIN, "%s", second);
}

static struct phrase laid_out(int width, enum overflow overflow)
{
	struct view lines = {0};
	struct buffer text = {0};

	view_layout(&view, width, overflow, &lines);
	view_text(&lines, width, &text);
	struct phrase phrase = phrase_format("%s", buffer_text(&text));

	view_free(&lines);
	buffer_free(&text);
	return phrase;
}

START_TEST(columns_line_up_by_width_not_bytes)
{
	add_pair("分隊", "one");
	add_pair("Ja\xCC\x88ger", "two");
	view_line(&view, TONE_PLAIN, "A row of one cell");
	ck_assert_str_eq(laid_out(40, OVERFLOW_CLIP).text,
			 "分隊   one\nJa\xCC\x88ger  two\nA row of one cell\n");
}
END_TEST

START_TEST(a_name_gives_way_to_a_status)
{
	add_pair("Obergefreiter's section", "9 on 8 PINNED");
	ck_assert_str_eq(laid_out(30, OVERFLOW_CLIP).text, "Obergefr…section 9 on 8 PINNED\n");
	ck_assert_str_eq(laid_out(32, OVERFLOW_CLIP_LAST).text,
			 "Obergefreiter's section  9 on 8…\n");
}
END_TEST

START_TEST(the_last_cell_wraps_under_itself)
{
	add_pair("Smoke", "Take off the smoke at the hedge");
	ck_assert_str_eq(laid_out(24, OVERFLOW_WRAP).text,
			 "Smoke  Take off the\n       smoke at the\n       hedge\n");
}
END_TEST

START_TEST(no_line_is_ever_too_wide)
{
	static const char *const words[] = {"a", "分隊", "e\xCC\x81", " ", "longer word ", ""};
	struct generator generator = {.seed = (unsigned)_i};

	for (int i = 0; i < 60; i++) {
		if (random_below(&generator, 8) == 0)
			view_row(&view);
		if (random_below(&generator, 4) == 0)
			view_cell(&view);
		view_add(&view, TONE_PLAIN, "%s", words[random_below(&generator, 6)]);
	}
	for (int width = 2; width < 50; width++) {
		struct view lines = {0};

		view_layout(&view, width, (enum overflow)(_i % 3), &lines);
		for (int i = 0; i < lines.count; i++)
			ck_assert_int_le(row_width(&lines.rows[i]), width);
		view_free(&lines);
	}
}
END_TEST

void add_tests(TCase *tests)
{
	tcase_add_loop_test(tests, no_line_is_ever_too_wide, 0, 12);
	tcase_add_test(tests, columns_line_up_by_width_not_bytes);
	tcase_add_test(tests, a_name_gives_way_to_a_status);
	tcase_add_test(tests, the_last_cell_wraps_under_itself);
}
