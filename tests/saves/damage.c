/* A torn last line is passed over. Any other damage is refused at its line, and can be recovered.
 */
#include <stdlib.h>
#include <string.h>

#include "adjutant/memory.h"
#include "saving.h"

enum { SHARES = 8 };

/* The save of a short game that has every kind of line. It lasts as long as the game in hand. */
static const char *short_game(void)
{
	start("scenario: Small\n"
	      "rules: order-pool\n"
	      "sides:\n"
	      "  - {name: Red, army: {army: Reds, units: [{name: Mühle, command: 3}]}}\n"
	      "  - {name: Blue, army: {army: Blues, units: [{name: Guard, command: 3}]}}\n");
	play("set turn 2; note a \\ b; undo; redo; roll 2d6; set turn 3");
	return session_text(playing());
}

static void assert_refused_at(const char *bytes, size_t length, int line)
{
	struct problems problems = {0};

	ck_assert_msg(!session_parse("save", bytes, length, SESSION_READ, &problems),
		      "damage to line %d was not noticed", line);
	ck_assert_int_eq(problems.count, 1);
	ck_assert_int_eq(problems.items->line, line);
	problems_free(&problems);
}

START_TEST(last_line_torn_at_every_byte)
{
	start("skirmish");
	play("shock soviet/scouts");
	size_t whole = strlen(session_text(playing()));

	play("kill german/panzerschreck");
	char *text = strdup(session_text(playing()));
	struct phrase place = phrase_format("test.game:%d:", line_of(text, whole));

	for (size_t cut = whole + 1; cut < strlen(text) - 1; cut++) {
		write_bytes("test.game", text, cut);
		struct phrase warning = resume("test.game");

		assert_has(warning.text, place.text);
		assert_has(warning.text, "the last whole command");
		assert_file_is("test.game", text, cut);
		expect("german/panzerschreck.figures", "2");
		play("undo");
		assert_saved_in("test.game");
		ck_assert_str_eq(resume("test.game").text, "");
		expect("soviet/scouts.shock", "0");
	}
	free(text);
}

START_TEST(a_line_that_lacks_only_its_newline_is_whole)
{
	const char *text = short_game();

	write_bytes("test.game", text, strlen(text) - 1);
	ck_assert_str_eq(resume("test.game").text, "");
	expect("turn", "3");
	play("set turn 4");
	assert_saved_in("test.game");
	resume("test.game");
	expect("turn", "4");
}

START_TEST(zeros_left_by_a_power_cut_are_a_torn_line)
{
	static const char zeros[4096];
	struct buffer text = {0};

	buffer_add(&text, short_game());
	buffer_add_bytes(&text, zeros, sizeof(zeros));
	buffer_add(&text, _i ? "the end of a line\n" : "");
	write_bytes("test.game", text.bytes, text.length);
	assert_has(resume("test.game").text, "cut short");
	play("set turn 4");
	assert_saved_in("test.game");
	buffer_free(&text);
}

START_TEST(damage_at_every_earlier_byte)
{
	char *text = strdup(short_game());
	size_t length = strlen(text);

	for (size_t at = (size_t)_i; at < length - 1; at += SHARES) {
		const char sound = text[at];
		const char wrong[] = {(char)(sound ^ 1), (char)(sound ^ 0x80), '\n', '\0'};
		int line = line_of(text, at);
		bool begins_last = text[at - (at > 0)] == '\n' && line == line_of(text, length - 1);

		/* A zero at the start of the last line is what a power cut leaves. */
		for (size_t i = 0; i < sizeof(wrong) - begins_last; i++) {
			text[at] = wrong[i];
			if (wrong[i] != sound)
				assert_refused_at(text, length, line);
		}
		text[at] = sound;
	}
	free(text);
}

START_TEST(lines_lost_repeated_or_swapped)
{
	const char *text = short_game();

	for (int line = 1; text[line_offset(text, line + 1)]; line++) {
		int start = (int)line_offset(text, line);
		int middle = (int)line_offset(text, line + 1);
		int end = (int)line_offset(text, line + 2);
		struct buffer bad = {0};

		buffer_format(&bad, "%.*s%s", start, text, text + middle);
		assert_refused_at(bad.bytes, bad.length, line);
		buffer_free(&bad);
		buffer_format(&bad, "%.*s%s", middle, text, text + start);
		assert_refused_at(bad.bytes, bad.length, line + 1);
		buffer_free(&bad);
		buffer_format(&bad, "%.*s%.*s%.*s%s", start, text, end - middle, text + middle,
			      middle - start, text + start, text + end);
		assert_refused_at(bad.bytes, bad.length, line);
		buffer_free(&bad);
	}
}

START_TEST(a_save_that_has_been_through_notepad_opens)
{
	struct buffer text = {0};

	buffer_add(&text, "\xEF\xBB\xBF");
	for (const char *at = short_game(); *at; at++)
		buffer_format(&text, "%s%c", *at == '\n' ? "\r" : "", *at);
	write_bytes("test.game", text.bytes, text.length);
	ck_assert_str_eq(resume("test.game").text, "");
	play("undo; undo");
	resume("test.game");
	expect("turn", "1");
	buffer_free(&text);
}

/* Writes test.game with one wrong byte in a line, counted back from the last if it is negative. */
static struct buffer damaged_at(int *line)
{
	struct buffer text = {0};

	buffer_add(&text, short_game());
	if (*line < 0)
		*line += line_of(text.bytes, text.length);
	text.bytes[line_offset(text.bytes, *line) + 3] = '!';
	write_bytes("test.game", text.bytes, text.length);
	return text;
}

START_TEST(every_subcommand_refuses_damage_and_leaves_the_file)
{
	static const char *const subcommands[] = {"run", "check", "report"};
	int line = -2;
	struct buffer text = damaged_at(&line);
	const struct program *program =
		program_run(phrase_format("%s test.game", subcommands[_i]).text, "next\n");

	ck_assert_int_eq(program->status, 1);
	ck_assert_uint_eq(program->output.length, 0);
	assert_has(program->errors.bytes, phrase_format("test.game:%d:1: ", line).text);
	assert_has(program->errors.bytes, "adjutant recover");
	assert_file_is("test.game", text.bytes, text.length);
	buffer_free(&text);
}

START_TEST(recover_copies_the_good_part_and_overwrites_nothing)
{
	int line = -2;
	struct buffer text = damaged_at(&line);

	assert_has(program_run("recover test.game", "")->output.bytes, "test-recovered.game");
	assert_has(program_run("recover test.game", "")->output.bytes, "test-recovered-2.game");
	ck_assert_int_eq(program_run("recover test.game named.game", "")->status, 0);
	ck_assert_int_eq(program_run("recover test.game test.game", "")->status, 1);
	assert_file_is("test.game", text.bytes, text.length);
	assert_file_is("named.game", text.bytes, line_offset(text.bytes, line));
	ck_assert_str_eq(resume("test-recovered.game").text, "");
	expect("turn", "2");
	play("undo");
	expect("turn", "1");
	buffer_free(&text);
}

START_TEST(recover_mends_the_first_line)
{
	int line = 1;
	struct buffer text = damaged_at(&line);

	assert_has(program_run("run test.game", "")->errors.bytes, "adjutant recover");
	ck_assert_int_eq(program_run("recover test.game new.game", "")->status, 0);
	assert_saved_in("new.game");
	buffer_free(&text);
}

START_TEST(a_damaged_set_up_cannot_be_recovered)
{
	int line = 3;
	struct buffer text = damaged_at(&line);
	const struct program *program = program_run("recover test.game", "");

	ck_assert_int_eq(program->status, 1);
	assert_has(program->errors.bytes, "test.game:3:1: the set-up");
	ck_assert_int_eq(files_in_scratch(), 1);
	buffer_free(&text);
}

START_TEST(a_newer_format_is_refused_even_by_recover)
{
	struct buffer text = forged(short_game(), "save 1", "save 2");

	write_bytes("test.game", text.bytes, text.length);
	assert_has(refusal_to_open("test.game", SESSION_PLAY).text,
		   "test.game:1:1: this game was saved in format 2");
	assert_has(refusal_to_open("test.game", SESSION_SALVAGE).text, "a newer Adjutant");
	assert_file_is("test.game", text.bytes, text.length);
	buffer_free(&text);
}

static const char *const forgeries[][2] = {
	{"\tturn\t2\t3", "\tturn\t7\t3"},
	{"\tturn\t2\t3", "\tweather\t2\t3"},
	{"\tturn\t2\t3", "\tturn\t2"},
	{"\tturn\t2\t3", "\tp601\t\tunit"},
	{"\tundo\t", "\tredo\t"},
	{"\tundo\t", "\tdance\t"},
	{"\tundo\tstep\t", "\tundo\tstep\t9"},
	{"order-pool", "chess"},
	{"\tSmall", "\tSm\033[2Jall"},
	{"\tSmall\t", "\tSmall\t\033[2J"},
	{"\taside\t0", "\taside\tmany"},
	{"\tturn\t2\t3", "\tturn\t2\t-3"},
};

/* A line from a later version, or from a fault, has a right checksum. */
START_TEST(a_line_that_does_not_fit_is_refused_at_that_line)
{
	const char *text = short_game();
	struct buffer bad = forged(text, forgeries[_i][0], forgeries[_i][1]);

	assert_refused_at(bad.bytes, bad.length,
			  line_of(text, (size_t)(strstr(text, forgeries[_i][0]) - text)));
	buffer_free(&bad);
}

START_TEST(recover_stops_before_an_impossible_position)
{
	struct buffer bad = forged(short_game(), "\tturn\t2\t3", "\tturn\t2\t-3");

	write_bytes("test.game", bad.bytes, bad.length);
	assert_has(refusal_to_open("test.game", SESSION_PLAY).text, "adjutant recover");
	ck_assert_int_eq(program_run("recover test.game new.game", "")->status, 0);
	resume("new.game");
	expect("turn", "2");
	buffer_free(&bad);
}

void add_tests(TCase *tests)
{
	tcase_add_test(tests, last_line_torn_at_every_byte);
	tcase_add_test(tests, a_line_that_lacks_only_its_newline_is_whole);
	tcase_add_loop_test(tests, zeros_left_by_a_power_cut_are_a_torn_line, 0, 2);
	tcase_add_loop_test(tests, damage_at_every_earlier_byte, 0, SHARES);
	tcase_add_test(tests, lines_lost_repeated_or_swapped);
	tcase_add_test(tests, a_save_that_has_been_through_notepad_opens);
	tcase_add_loop_test(tests, every_subcommand_refuses_damage_and_leaves_the_file, 0, 3);
	tcase_add_test(tests, recover_copies_the_good_part_and_overwrites_nothing);
	tcase_add_test(tests, recover_mends_the_first_line);
	tcase_add_test(tests, a_damaged_set_up_cannot_be_recovered);
	tcase_add_test(tests, a_newer_format_is_refused_even_by_recover);
	tcase_add_loop_test(tests, a_line_that_does_not_fit_is_refused_at_that_line, 0,
			    COUNT_OF(forgeries));
	tcase_add_test(tests, recover_stops_before_an_impossible_position);
}
