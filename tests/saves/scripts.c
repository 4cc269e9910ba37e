/* `adjutant run`: standard input as people save it, and a line of JSON for each command. */
#include <iconv.h>
#include <string.h>

#include "adjutant/memory.h"
#include "json_reading.h"
#include "saving.h"

#define BOM "\xEF\xBB\xBF"

static const struct {
	const char *encoding;
	const char *text;
} scripts[] = {
	{"UTF-8", "note Mühle €\n\n# a comment\nnonsense\nnote end\n"},
	{"UTF-8", BOM "note Mühle €\r\n\r\n# a comment\r\nnonsense\r\nnote end"},
	{"UTF-8", "note Mühle €\r\r# a comment\rnonsense\rnote end\r"},
	{"UTF-8", "\tnote\tMühle €  \n \u00A0\n\u00A0 # a comment\nnonsense\nNOTE\u00A0end\n\n"},
	{"UTF-16LE", BOM "note Mühle €\r\n\r\n# a comment\r\nnonsense\r\nnote end\r\n"},
	{"UTF-16BE", BOM "note Mühle €\n\n# \u0A0D\nnonsense\nnote end"},
};

static const struct program *run_encoded(const char *encoding, const char *text)
{
	struct program *program = program_start("run @skirmish");
	iconv_t converter = iconv_open(encoding, "UTF-8");
	char bytes[512];
	char *input = (char *)text;
	char *output = bytes;
	size_t length = strlen(text);
	size_t room = sizeof(bytes);

	ck_assert_uint_eq(iconv(converter, &input, &length, &output, &room), 0);
	iconv_close(converter);
	program_send(program, bytes, sizeof(bytes) - room);
	return program_finish(program);
}

START_TEST(a_script_is_the_same_however_it_was_saved)
{
	const struct program *program = run_encoded(scripts[_i].encoding, scripts[_i].text);

	ck_assert_str_eq(buffer_text(&program->output), "Note: Mühle €\nNote: end\n");
	assert_has(buffer_text(&program->errors), "stdin:4:1: there is no command 'nonsense'");
	ck_assert_int_eq(line_of(program->errors.bytes, program->errors.length), 2);
	ck_assert_int_eq(program->status, 1);
}

START_TEST(utf_16_has_pairs)
{
	ck_assert_str_eq(run_encoded("UTF-16LE", BOM "note 🎲")->output.bytes, "Note: 🎲\n");
}

START_TEST(what_is_not_text_is_refused_a_line_at_a_time)
{
	static const char input[] = "\xEF\xBBnext\nnote a\0b\nnote \033[2J\nnote ü\xFC\nnote end\n";
	struct program *program = program_start("run @skirmish");

	program_send(program, input, sizeof(input) - 1);
	ck_assert_str_eq(program_finish(program)->output.bytes, "Note: end\n");
	assert_has(program->errors.bytes, "stdin:1:1: ");
	assert_has(program->errors.bytes, "stdin:2:1: the command has a control character");
	assert_has(program->errors.bytes, "stdin:3:1: the command has a control character");
	assert_has(program->errors.bytes, "stdin:4:1: the command is not valid UTF-8");
}

static const char *member(const char *line, const char *key)
{
	static struct phrase value;

	ck_assert_msg(json_member(line, key), "no %s", key);
	value = json_plain(json_member(line, key));
	return value.text;
}

/* Each answer is awaited with the input still open, so one that was not flushed would not come. */
START_TEST(each_command_gets_one_flushed_line)
{
	struct program *program = program_start("run @skirmish --json");
	const char *line = program_ask(program, "# passed over\n\nroll 0d6+3");

	ck_assert_str_eq(member(line, "ok"), "true");
	ck_assert_str_eq(member(json_member(line, "result"), "total"), "3");
	ck_assert_ptr_nonnull(json_item(json_member(line, "log"), 0));
	line = program_ask(program, "rally soviet/scouts 9");
	ck_assert_str_eq(member(line, "ok"), "false");
	ck_assert_str_ne(member(line, "error"), "");
	ck_assert_str_eq(member(json_member(line, "state"), "turn"), "1");
	program_send(program, "help\r", strlen("help\r"));
	ck_assert_str_eq(member(program_answer(program), "ok"), "true");
	ck_assert_int_eq(program_finish(program)->status, 1);
	ck_assert_uint_eq(program->answered, program->output.length);
}

START_TEST(a_command_may_be_as_long_as_the_limit_and_no_longer)
{
	struct program *program = program_start("run @skirmish --json");
	struct buffer line = {0};

	buffer_add(&line, BOM "set turn");
	buffer_repeat(&line, " ", COMMAND_MAX_LENGTH - (int)strlen("set turn2"));
	buffer_add(&line, "23");
	assert_has(member(program_ask(program, line.bytes), "error"), "at most 8000 bytes");
	buffer_truncate(&line, line.length - 1);
	const char *answer = program_ask(program, line.bytes + strlen(BOM));

	ck_assert_str_eq(member(json_member(answer, "state"), "turn"), "2");
	program_finish(program);
	buffer_free(&line);
}

START_TEST(an_endless_line_is_refused_before_it_ends)
{
	struct program *program = program_start("run @skirmish --json");
	struct buffer line = {0};

	buffer_repeat(&line, "next ", 100 * COMMAND_MAX_LENGTH);
	program_send(program, line.bytes, line.length);
	assert_has(member(program_answer(program), "error"), "at most 8000 bytes");
	assert_has(member(program_ask(program, "\nnonsense"), "error"), "nonsense");
	assert_has(program_finish(program)->errors.bytes, "stdin:2:1: there is no");
	buffer_free(&line);
}

START_TEST(a_code_page_is_not_guessed_at)
{
	const struct program *program = run_encoded("WINDOWS-1250", "note Drużyna\nnote end\n");

	ck_assert_str_eq(buffer_text(&program->output), "Note: end\n");
	assert_has(program->errors.bytes, "stdin:1:1: the command is not valid UTF-8");
}

void add_tests(TCase *tests)
{
	tcase_add_loop_test(tests, a_script_is_the_same_however_it_was_saved, 0, COUNT_OF(scripts));
	tcase_add_test(tests, utf_16_has_pairs);
	tcase_add_test(tests, what_is_not_text_is_refused_a_line_at_a_time);
	tcase_add_test(tests, each_command_gets_one_flushed_line);
	tcase_add_test(tests, a_command_may_be_as_long_as_the_limit_and_no_longer);
	tcase_add_test(tests, an_endless_line_is_refused_before_it_ends);
	tcase_add_test(tests, a_code_page_is_not_guessed_at);
}
