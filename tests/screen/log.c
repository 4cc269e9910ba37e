/* Walking through the log, and mending an entry five Phases back in at most 12 keys. */
#include <string.h>

#include "saving.h"
#include "terminal_test.h"

enum { MOST_KEYS = 12 };

static int keys_pressed;

/* An arrow is one key, and so is any other character. */
static void press_counted(const char *keys)
{
	for (const char *at = keys; *at; at += *at == '\033' ? strlen(UP) : 1)
		keys_pressed++;
	ck_assert_int_le(keys_pressed, MOST_KEYS);
	press(keys);
}

static void resume_on_screen(void)
{
	stop_playing();
	launch(80, 24, "test.game");
	see("Put back on the table");
	press(ENTER);
	keys_pressed = 0;
}

/* The mistake is the second of four entries in its Phase. */
static void play_five_phases_past_a_mistake(void)
{
	start_saved("test.game");
	play("dice 12346; shock german/squad-1/rifles 3; shock tank; note Charge");
	for (int i = 0; i < 5; i++)
		play("hand 12346; shock soviet/section-1/rifles; shock soviet/section-2/rifles");
	resume_on_screen();
}

START_TEST(an_entry_is_struck_out_after_showing_what_will_differ)
{
	play_five_phases_past_a_mistake();
	press_counted("L" LEFT LEFT LEFT LEFT LEFT UP UP "x");
	see("Strike out step 2");
	see("Squad 1 Rifles has 0 Shock");
	read_save("test.game");
	expect("german/squad-1/rifles.shock", "3");
	press_counted(ENTER);
	see("Struck out");
	read_save("test.game");
	expect("german/squad-1/rifles.shock", "0");
	expect("phase", "6");
	press("u");
	read_save("test.game");
	expect("german/squad-1/rifles.shock", "3");
}
END_TEST

START_TEST(its_command_is_offered_for_editing)
{
	play_five_phases_past_a_mistake();
	press_counted("L5" UP UP "c");
	see("shock german/squad-1/rifles 3");
	see("Nothing on the table is different");
	press_counted(BACKSPACE "2");
	see("Squad 1 Rifles has 2 Shock");
	press_counted(ENTER);
	read_save("test.game");
	expect("german/squad-1/rifles.shock", "2");
}
END_TEST

START_TEST(it_goes_to_another_unit_by_its_tag)
{
	play_five_phases_past_a_mistake();
	press_counted("L5" UP UP "g");
	press_counted(tag_of("german/squad-2/rifles").text);
	press_counted(ENTER);
	see("Squad 2 Rifles has 3 Shock");
	press_counted(ENTER);
	read_save("test.game");
	expect("german/squad-1/rifles.shock", "0");
	expect("german/squad-2/rifles.shock", "3");
}
END_TEST

START_TEST(what_cannot_be_done_says_why_and_is_not_done)
{
	start_saved("test.game");
	play("dice 12346; add german pak; shock pak; note Charge");
	resume_on_screen();
	press("Lx");
	see("only a line of the log");
	press(UP UP "x" ENTER);
	see("could not follow");
	see_no("strike it out");
	press(ESCAPE);
	see_no("could not follow");
	press(UP "g");
	see("names no unit");
	press("c\025dice");
	see("The program will roll");
	read_save("test.game");
	ck_assert_ptr_null(strstr(session_text(playing()), "revise"));
}
END_TEST

START_TEST(a_secret_is_neither_shown_nor_offered)
{
	struct problems problems = {0};

	start("outpost");
	ck_assert(session_save_as(playing(), scratch_path("test.game").text, &problems));
	play("answer 66; answer 66; answer 9");
	resume_on_screen();
	press("Lc");
	see("This step is a secret");
	see_no("answer 9");
	see_no("Change step");
}
END_TEST

void add_tests(TCase *tests)
{
	tcase_add_test(tests, an_entry_is_struck_out_after_showing_what_will_differ);
	tcase_add_test(tests, its_command_is_offered_for_editing);
	tcase_add_test(tests, it_goes_to_another_unit_by_its_tag);
	tcase_add_test(tests, what_cannot_be_done_says_why_and_is_not_done);
	tcase_add_test(tests, a_secret_is_neither_shown_nor_offered);
}
