/* Only what was typed runs as keys: not a paste, an unknown sequence, or bytes that mean nothing.
 */
#include <signal.h>
#include <unistd.h>

#include "adjutant/memory.h"
#include "terminal_test.h"

static int commands_saved(void)
{
	read_save("test.game");
	return session_entry_end(playing());
}

static void launch_on_scouts(void)
{
	launch_game("@skirmish");
	select_piece("soviet/scouts");
}

/* The keys that open whatever is to be pasted into. */
static const char *const places[] = {"", ":", " ", "?", "L", "m", "d", "#", "f", "g", "66"};

START_TEST(a_paste_never_runs_as_keys)
{
	launch_on_scouts();
	press(places[_i]);
	paste("next\rsx\n66431\r\033[B\033\033[201q\tq\r");
	ck_assert_int_eq(commands_saved(), 0);
}

START_TEST(a_long_paste_never_runs_as_keys)
{
	struct buffer text = {0};

	launch_on_scouts();
	press(":");
	buffer_repeat(&text, "sx\rn", 6000);
	paste(text.bytes);
	buffer_free(&text);
	ck_assert_int_eq(commands_saved(), 0);
}

START_TEST(a_paste_is_one_line_of_text)
{
	launch_on_scouts();
	press(":");
	paste("note Mühle\r東京\r\n");
	ck_assert_int_eq(commands_saved(), 0);
	press(ENTER);
	see("Note: Mühle 東京");
}

/* A signal is heeded only while the program sleeps, having read all its input. */
static void pause_input(void)
{
	take_output();
	kill(program_id(), SIGWINCH);
	await_output("\033[?2004h");
}

START_TEST(a_paste_whose_marks_come_in_pieces_is_still_a_paste)
{
	static const char *const pieces[] = {"\033[2", "00", "~sxn\033", "[20", "1~"};

	launch_on_scouts();
	screen_text();
	for (int i = 0; i < COUNT_OF(pieces); i++) {
		press(pieces[i]);
		pause_input();
	}
	press("s");
	see("Scouts takes 1 Shock, now 1 on 2");
	ck_assert_int_eq(commands_saved(), 1);
}

START_TEST(a_paste_that_never_ends_does_not_lock_the_keys)
{
	launch_on_scouts();
	press("\033[200~sxn");
	see("A paste is not run as keys");
	ck_assert_int_eq(commands_saved(), 0);
}

static const char *const meaningless[] = {
	"\xFF",		"\x80\xBF",	    "\xE2\x82", "\xC0\xB3",
	"\xED\xA0\x80", "\xF8\x88\x80\x80", "\xC2\x9B", "\033[27;5;120~",
	"\033[120;5u",	"\033[[B",	    "\033[3$",	"\033OS",
	"\033[?62;22c", "\033[201~",
};

START_TEST(what_means_nothing_does_nothing_and_swallows_no_key)
{
	launch_on_scouts();
	for (int i = 0; i < COUNT_OF(meaningless); i++) {
		press(meaningless[i]);
		press("s");
		read_save("test.game");
		expect("soviet/scouts.shock", "1");
		press("u");
		ck_assert_int_eq(commands_saved(), i + 1);
	}
}

static const char *const idle_mice[] = {"\033[<2;5;5M", "\033[<66;5;5M", "\033[<0;5",
					"\033[<0;999;999M", "\033[M\042"};

START_TEST(no_use_of_the_mouse_holds_up_signals)
{
	launch_on_scouts();
	screen_text();
	press(idle_mice[_i]);
	pause_input();
	kill(program_id(), SIGTERM);
	ck_assert_int_eq(wait_for_exit(), 0);
}

START_TEST(both_kinds_of_mouse_report_select)
{
	int row = 0;
	int column = 0;

	launch_on_scouts();
	find_on_screen("Panzerschreck", &row, &column);
	if (_i)
		press(phrase_format("\033[M %c%c\033[M#sx", '!' + column, '!' + row).text);
	else
		click(row, column);
	press("s");
	see("Panzerschreck takes 1 Shock, now 1 on 2");
	ck_assert_int_eq(commands_saved(), 1);
}

START_TEST(broken_bytes_are_left_out_of_text)
{
	launch_on_scouts();
	press(":note a\xFF"
	      "b\xE2\x82"
	      "cé" ENTER);
	see("Note: abcé");
}

START_TEST(esc_alone_is_esc)
{
	launch_on_scouts();
	press(":");
	see("Tab complete");
	press("\033");
	see("? help");
	press("s");
	see("Scouts takes 1 Shock");
}

static const char *const types[] = {"xterm-256color", "vt100", "tmux-256color", "screen", "linux"};

static void launch_as(const char *type)
{
	launch(80, 24, phrase_format("TERM=%s @skirmish --save test.game", type).text);
	see("Enter to the table");
	press(ENTER);
}

static const char *const meta_keys[] = {
	META("b"), META("s"),	META("n"), META("q"), META("X"),      META("6"),       META(" "),
	META("é"), META(ENTER), META(TAB), META(UP),  META("\033[A"), META(PAGE_DOWN), "\033[1;3B",
};

START_TEST(a_meta_key_never_plays_and_swallows_no_key)
{
	launch_on_scouts();
	for (int i = 0; i < COUNT_OF(meta_keys); i++) {
		press(meta_keys[i]);
		press("s");
		read_save("test.game");
		expect("soviet/scouts.shock", "1");
		press("u");
		ck_assert_int_eq(commands_saved(), i + 1);
	}
}

START_TEST(a_meta_key_never_closes_a_note)
{
	launch_on_scouts();
	press("#Hold");
	for (int i = 0; i < COUNT_OF(meta_keys); i++)
		press(meta_keys[i]);
	press("\005 on" ENTER);
	see("Note: Hold on");
	ck_assert_int_eq(commands_saved(), 1);
}

START_TEST(meta_moves_and_erases_by_words)
{
	static const char *const pairs[][2] = {
		{META("b"), META("f")},		  {META(LEFT), META(RIGHT)},
		{META("\033[D"), META("\033[C")}, {"\033[1;3D", "\033[1;3C"},
		{"\033[1;5D", "\033[1;5C"},
	};

	launch_as(types[_i]);
	for (int i = 0; i < COUNT_OF(pairs); i++) {
		press(phrase_format("#%d one two three%s%s%s!\005 four" META(BACKSPACE) "end" ENTER,
				    i, pairs[i][0], pairs[i][0], pairs[i][1])
			      .text);
		see(phrase_format("Note: %d one two! three end", i).text);
	}
}

START_TEST(the_whole_numeric_keypad_works)
{
	launch_as(types[_i]);
	press("\033Ov\033Ou\033Ot\033Os\033Oq\033OM");
	see("6 5 4 3 1");
	press("#");
	for (const char *final = "pqrstuvwxyjklmnoXM"; *final; final++)
		press(phrase_format("\033O%c", *final).text);
	see("Note: 0123456789*+,-./=");
	see("? help");
}

START_TEST(a_paste_that_is_too_long_is_told_the_limit_and_loses_nothing)
{
	struct buffer text = {0};

	launch_on_scouts();
	press(_i ? ":note Kept" : "#Kept");
	buffer_repeat(&text, "x", 9000);
	paste(text.bytes);
	buffer_free(&text);
	see("Too long: at most 8000 bytes.");
	press(" safe" ENTER);
	see("Note: Kept safe");
}

static const char *const unusable[] = {"dumb", "no-such-terminal", ""};

START_TEST(a_terminal_that_cannot_show_the_screen_is_told_of_run)
{
	launch(160, 24, phrase_format("TERM=%s @skirmish --save test.game", unusable[_i]).text);
	see(phrase_format("type '%s'", unusable[_i]).text);
	see("try TERM=xterm-256color, or use 'adjutant run'");
	ck_assert_int_eq(wait_for_exit(), 1);
	ck_assert_int_ne(access(scratch_path("test.game").text, F_OK), 0);
}

void add_tests(TCase *tests)
{
	tcase_add_loop_test(tests, a_paste_never_runs_as_keys, 0, COUNT_OF(places));
	tcase_add_test(tests, a_long_paste_never_runs_as_keys);
	tcase_add_test(tests, a_paste_is_one_line_of_text);
	tcase_add_test(tests, a_paste_whose_marks_come_in_pieces_is_still_a_paste);
	tcase_add_test(tests, a_paste_that_never_ends_does_not_lock_the_keys);
	tcase_add_test(tests, what_means_nothing_does_nothing_and_swallows_no_key);
	tcase_add_loop_test(tests, no_use_of_the_mouse_holds_up_signals, 0, COUNT_OF(idle_mice));
	tcase_add_loop_test(tests, both_kinds_of_mouse_report_select, 0, 2);
	tcase_add_test(tests, broken_bytes_are_left_out_of_text);
	tcase_add_test(tests, esc_alone_is_esc);
	tcase_add_test(tests, a_meta_key_never_plays_and_swallows_no_key);
	tcase_add_test(tests, a_meta_key_never_closes_a_note);
	tcase_add_loop_test(tests, meta_moves_and_erases_by_words, 0, COUNT_OF(types));
	tcase_add_loop_test(tests, the_whole_numeric_keypad_works, 0, COUNT_OF(types));
	tcase_add_loop_test(tests, a_paste_that_is_too_long_is_told_the_limit_and_loses_nothing, 0,
			    2);
	tcase_add_loop_test(tests, a_terminal_that_cannot_show_the_screen_is_told_of_run, 0,
			    COUNT_OF(unusable));
}
