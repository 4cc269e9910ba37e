/* The screen in any script, on any terminal, and at any size. */
/* For wcwidth. */
#ifndef _XOPEN_SOURCE
#define _XOPEN_SOURCE 700 /* NOLINT(bugprone-reserved-identifier) */
#endif

#include <locale.h>
#include <stdlib.h>
#include <string.h>
#include <vterm.h>
#include <wchar.h>

#include "adjutant/memory.h"
#include "terminal_test.h"

#define WIDE "東京第一歩兵連隊第二大隊第三中隊第四小隊機関銃分隊東京第一歩兵連隊"
#define ACCENTS "e\u0301\u0323e\u0301\u0323e\u0301\u0323e\u0301\u0323e\u0301\u0323e\u0301\u0323"

/* Every kind of box, by the keys that open it. */
static const char *const dialogs[] = {"",  ":sh", " ", "?",   "L", "m", "d",  "i",
				      "C", "R",	  "f", "f\r", "B", "g", "xx", "E"};

/* Names that are too long, and that begin in odd and even columns. */
static void launch_with_names(int width, const char *environment)
{
	static const char *const names[] = {WIDE, "a" WIDE, ACCENTS ACCENTS ACCENTS, "Żółw 🐢"};
	struct buffer yaml = {0};

	buffer_add(&yaml, "scenario: " WIDE "\nbriefing: " WIDE WIDE WIDE "\nsides:\n");
	for (int side = 0; side < 2; side++) {
		buffer_format(&yaml,
			      "  - name: %s\n    force_morale: 9\n    army:\n      army: A\n      "
			      "units:\n",
			      names[side]);
		for (int unit = 0; unit < COUNT_OF(names); unit++)
			buffer_format(&yaml, "        - {name: %s, count: 3, figures: 2}\n",
				      names[unit]);
	}
	write_scratch_file("names.yaml", yaml.bytes);
	buffer_free(&yaml);
	launch(width, 24, phrase_format("%s names.yaml --seed 1", environment).text);
	see("Enter to the table");
	press(ENTER);
}

/* The roster's rows end in a frame, whatever has been drawn over them. */
static void assert_rows_aligned(int width)
{
	const char *screen = screen_text();

	ck_assert_ptr_null(strstr(screen, "\uFFFD"));
	for (int row = 0; row < 14; row++) {
		char *line = strndup(screen, strcspn(screen, "\n"));

		ck_assert_msg(row == 0 || text_width(line) == width, "row %d is %d wide: %s", row,
			      text_width(line), line);
		screen += strlen(line) + 1;
		free(line);
	}
}

static void close_dialogs(void)
{
	for (int i = 0; i < 3; i++)
		press_and_compare(ESCAPE);
}

START_TEST(wide_and_combining_characters_align_under_every_box)
{
	int width = 80 + _i;

	launch_with_names(width, "");
	see("e\u0301\u0323e\u0301\u0323");
	see("Żółw 🐢");
	screen_text();
	for (int i = 0; i < COUNT_OF(dialogs); i++) {
		press_and_compare(dialogs[i]);
		assert_rows_aligned(width);
		close_dialogs();
	}
}

START_TEST(a_character_is_clipped_whole)
{
	launch_with_names(80, "");
	const char *screen = screen_text();

	assert_has(screen, "e\u0301");
	for (const char *at = strstr(screen, "e\u0301"); at; at = strstr(at + 1, "e\u0301"))
		ck_assert_int_eq(strncmp(at, ACCENTS, strlen("e\u0301\u0323")), 0);
	ck_assert_ptr_nonnull(strstr(screen, "…"));
	ck_assert_ptr_null(strstr(screen, "??"));
}

/* Each follows the last in the same cells of the prompt, from one frame to the next. */
static const char *const notes[] = {"e\u0301x", "o\u0323x",   "東京x",
				    "a東京",	"東\u0301ax", "abcdx"};

START_TEST(any_character_can_take_the_place_of_any_other)
{
	launch_game("@skirmish");
	for (int i = 0; i < COUNT_OF(notes); i++) {
		press(":note ");
		paste(notes[i]);
		press(ENTER);
	}
	press(":");
	screen_text();
	for (int i = COUNT_OF(notes) - 1; i >= 0; i--) {
		press(UP);
		see(phrase_format("note %s", notes[i]).text);
		press_and_compare("");
	}
}

/* Our tables make this Arabic sign a mark of no width, and some C libraries give it a column. */
START_TEST(a_mark_is_sent_only_if_it_will_take_no_room)
{
	ck_assert_ptr_nonnull(setlocale(LC_CTYPE, "C.UTF-8"));
	ck_assert_int_eq(text_width("x\u0600"), 1);
	launch_game("@skirmish");
	press(":note x\u0600y" ENTER);
	screen_text();
	ck_assert_ptr_nonnull(strstr(take_output(), wcwidth(0x600) == 0 ? "x\u0600y" : "xy"));
}

/* Joined, restyled, a flag, a skin tone, a keycap; and one that is newer than some terminals. */
static const char *const emoji[] = {
	"🏴\u200D☠\uFE0F", "👨\u200D🚒", "🇬🇧", "👍🏽", "#\uFE0F\u20E3", "🪖🪖",
};

static void launch_with_unit(const char *name)
{
	write_scratch_file("names.yaml",
			   phrase_format("scenario: Names\nsides:\n"
					 "  - {name: A, force_morale: 9, army: {units: [{name: "
					 "'%s', figures: 6}]}}\n"
					 "  - {name: B, force_morale: 9, army: german-infantry}\n",
					 name)
				   .text);
	launch_game("names.yaml");
}

START_TEST(no_emoji_moves_a_number_or_a_frame)
{
	launch_with_unit(phrase_format("%s Pirates", emoji[_i]).text);
	for (int men = 5; men > 2; men--) {
		/* With no repaint between the keys, which would hide a cursor that had gone astray.
		 */
		press("x");
		see(phrase_format("%d left.", men).text);
		press("~");
		see("The key ~ does nothing");
		ck_assert_str_eq(screen_cell_at(22, 1).text, "T");
		see(phrase_format("│ %d men", men).text);
		ck_assert_str_eq(screen_cell_at(2, 40).text, "│");
		ck_assert_str_eq(screen_cell_at(2, 79).text, "│");
	}
	press_and_compare("x");
	const char *output = take_output();

	ck_assert(!strstr(output, "\u200D") && !strstr(output, "\uFE0F") && !strstr(output, "??"));
}

START_TEST(an_emoji_is_not_sent_again_while_its_row_stays_the_same)
{
	launch_with_unit("🐢 Tortoises");
	screen_text();
	take_output();
	press("~");
	see("does nothing here");
	ck_assert_ptr_null(strstr(take_output(), "🐢"));
	see("🐢 Tortoises");
}

START_TEST(decomposed_korean_is_shown_as_syllables)
{
	launch_with_unit("\u1107\u116E\u11AB\u1103\u1162");
	press_and_compare("x");
	see("\uBD84\uB300 loses 1 man");
	ck_assert_str_eq(screen_cell_at(2, 40).text, "│");
}

static bool is_ascii(const char *text)
{
	while (*text && (unsigned char)*text < 0x80)
		text++;
	return !*text;
}

/* Whether any "ESC [ ... m" sets a colour. */
static bool has_colour(const char *output)
{
	for (const char *at = strstr(output, "\033["); at; at = strstr(at + 1, "\033[")) {
		const char *end = at + 2 + strspn(at + 2, "0123456789;");

		for (char *next = (char *)at + 1; *end == 'm' && next < end;) {
			long number = strtol(next + 1, &next, 10);

			if (number >= 30 && number != 39 && number != 49)
				return true;
		}
	}
	return false;
}

static const struct {
	const char *environment;
	bool ascii;
	bool colour;
} terminals[] = {
	{"", false, true},
	{"LANG=C", true, true},
	{"LC_ALL=POSIX", true, true},
	{"LANG=de_DE.ISO-8859-1", true, true},
	{"LANG=xx_YY.UTF-8", false, true},
	{"NO_COLOR=1", false, false},
	{"NO_COLOR=", false, true},
	{"TERM=vt100", true, false},
	{"TERM=linux", false, true},
	{"LINES=10 COLUMNS=200", false, true},
};

START_TEST(each_terminal_gets_what_it_can_show)
{
	launch_with_names(80, terminals[_i].environment);
	press("ssss");
	see("BROKEN");
	assert_rows_aligned(80);
	press("?");
	screen_text();
	const char *output = take_output();

	ck_assert_int_eq(is_ascii(output), terminals[_i].ascii);
	ck_assert_int_eq(has_colour(output), terminals[_i].colour);
}

static const struct {
	const char *environment;
	const char *badge;
	const char *key;
} styles[] = {
	{"", "bold text 231 ground 160", "bold text 32"},
	{"TERM=xterm", "bold text 7 ground 1", "bold text 6"},
	{"TERM=linux", "bold text 7 ground 1", "bold text 6"},
	{"NO_COLOR=1", "bold reverse", "bold"},
	{"TERM=vt100", "bold reverse", "bold"},
};

static struct phrase look_of(const char *text)
{
	int row;
	int column;

	find_on_screen(text, &row, &column);
	return look_at(row, column);
}

START_TEST(each_style_begins_and_ends_where_it_should)
{
	launch(80, 24, phrase_format("%s @skirmish", styles[_i].environment).text);
	see("Enter to the table");
	press(ENTER);
	select_piece("soviet/scouts");
	press("ssss");
	screen_text();
	ck_assert_str_eq(look_of("BROKEN").text, styles[_i].badge);
	ck_assert_str_eq(
		look_of(phrase_format("%s Scouts", tag_of("soviet/scouts").text).text).text,
		"bold reverse");
	ck_assert_str_eq(look_of("u undo").text, styles[_i].key);
	ck_assert_str_eq(look_of("undo").text, "");
	ck_assert_str_eq(look_at(3, 38).text, "");
}

/*
 * One row of what the output shows on an 80x24 terminal that goes to the next line as soon as its
 * last column is written. libvterm waits for one more character before it does that, so it is given
 * a spare column, and a newline whenever the cursor reaches that column.
 */
static struct phrase row_after_wrapping_at_once(const char *output, int row)
{
	VTerm *emulator = vterm_new(24, 81);
	VTermScreen *screen = vterm_obtain_screen(emulator);
	struct phrase text = {""};
	VTermPos cursor;

	vterm_screen_reset(screen, 1);
	for (; *output; output++) {
		vterm_input_write(emulator, output, 1);
		vterm_state_get_cursorpos(vterm_obtain_state(emulator), &cursor);
		if (cursor.col == 80)
			vterm_input_write(emulator, "\r\n", 2);
	}
	vterm_screen_get_text(screen, text.text, sizeof(text.text) - 1,
			      (VTermRect){row, row + 1, 0, 80});
	vterm_free(emulator);
	return text;
}

static const char *const wrapping_at_once[] = {"ansi", "cons25"};

/* The key bar ends in the bottom right cell. A character written there would scroll the screen. */
START_TEST(the_last_cell_is_filled_without_scrolling)
{
	launch(80, 24, phrase_format("LANG=C TERM=%s @skirmish", wrapping_at_once[_i]).text);
	await_output("to the table");
	press(ENTER);
	select_piece("soviet/scouts");
	screen_text();
	const char *output = take_output();

	assert_has(row_after_wrapping_at_once(output, 0).text, "Skirmish");
	ck_assert_str_eq(row_after_wrapping_at_once(output, 23).text + 80 - strlen("? help"),
			 "? help");
}

static void assert_resizing_loses_nothing(void)
{
	static const int sizes[][2] = {{200, 60}, {79, 24}, {80, 23}, {1, 1},	 {300, 1},
				       {1, 90},	  {2, 2},   {81, 25}, {132, 24}, {80, 70}};
	char *before = strdup(screen_text());

	for (int i = 0; i < COUNT_OF(sizes); i++) {
		resize(sizes[i][0], sizes[i][1]);
		if (sizes[i][0] == 79)
			see("Too small: 79x24");
	}
	resize(80, 24);
	see_screen(before);
	free(before);
}

START_TEST(every_box_comes_through_any_resize)
{
	launch_game("@skirmish");
	select_piece("soviet/scouts");
	press(dialogs[_i]);
	assert_resizing_loses_nothing();
}

static const char *const starts[] = {"", "n", "t"};

START_TEST(the_start_screen_comes_through_any_resize)
{
	launch(80, 24, "");
	see("New game");
	press(starts[_i]);
	assert_resizing_loses_nothing();
}

START_TEST(keys_do_nothing_while_they_cannot_be_seen)
{
	launch(40, 10, "@skirmish --save test.game");
	see("Too small");
	press(ENTER "sn");
	resize(80, 24);
	see("Enter to the table");
	read_save("test.game");
	ck_assert_int_eq(session_entry_end(playing()), 0);
	resize(40, 10);
	press("q");
	ck_assert_int_eq(wait_for_exit(), 0);
}

START_TEST(only_what_changed_is_redrawn)
{
	launch_game("@skirmish");
	select_piece("soviet/section-1/lmg");
	press("s");
	screen_text();
	take_output();
	size_t no_key = press_and_compare("");
	size_t whole = strlen(take_output());

	ck_assert_uint_eq(press_and_compare("\001"), no_key);
	ck_assert_uint_lt(press_and_compare(DOWN), whole / 10);
	ck_assert_uint_lt(press_and_compare("s"), whole / 5);
}

void add_tests(TCase *tests)
{
	tcase_add_loop_test(tests, wide_and_combining_characters_align_under_every_box, 0, 3);
	tcase_add_test(tests, a_character_is_clipped_whole);
	tcase_add_loop_test(tests, no_emoji_moves_a_number_or_a_frame, 0, COUNT_OF(emoji));
	tcase_add_test(tests, an_emoji_is_not_sent_again_while_its_row_stays_the_same);
	tcase_add_test(tests, decomposed_korean_is_shown_as_syllables);
	tcase_add_test(tests, a_mark_is_sent_only_if_it_will_take_no_room);
	tcase_add_test(tests, any_character_can_take_the_place_of_any_other);
	tcase_add_loop_test(tests, each_terminal_gets_what_it_can_show, 0, COUNT_OF(terminals));
	tcase_add_loop_test(tests, each_style_begins_and_ends_where_it_should, 0, COUNT_OF(styles));
	tcase_add_loop_test(tests, the_last_cell_is_filled_without_scrolling, 0,
			    COUNT_OF(wrapping_at_once));
	tcase_add_loop_test(tests, every_box_comes_through_any_resize, 0, COUNT_OF(dialogs));
	tcase_add_loop_test(tests, the_start_screen_comes_through_any_resize, 0, COUNT_OF(starts));
	tcase_add_test(tests, keys_do_nothing_while_they_cannot_be_seen);
	tcase_add_test(tests, only_what_changed_is_redrawn);
}
