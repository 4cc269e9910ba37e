/* `adjutant run`: commands on standard input, in the encodings and line endings that editors save
 * them in. */
#include <stdbool.h>
#include <stdio.h>
#include <string.h>
#include <utf8proc.h>

#include "adjutant/buffer.h"
#include "adjutant/command.h"
#include "adjutant/json.h"
#include "adjutant/seat.h"
#include "cli.h"
#include "keymap.h"
#include "reply.h"

enum script_encoding { SCRIPT_UNREAD, SCRIPT_BYTES, SCRIPT_UTF16_LITTLE, SCRIPT_UTF16_BIG };

/* A zeroed script is ready. */
struct script {
	struct buffer command; /* in UTF-8, unless it could not be decoded */
	int line;	       /* the command's line number */
	enum script_encoding encoding;
	const char *unread; /* bytes that began like a byte order mark, but were not one */
	int unread_count;
	bool after_return; /* the last line ended with a CR, so a LF may follow */
	bool unfinished;   /* the last line was too long, and the rest of it is still to come */
};

#define NO_BREAK_SPACE "\xC2\xA0"

enum { NUL_STAND_IN = 1, HIGH_SURROGATE = 0xD800, LOW_SURROGATE = 0xDC00, SURROGATE_MASK = 0xFC00 };

static void read_byte_order_mark(struct script *script)
{
	static const char *const marks[] = {
		[SCRIPT_BYTES] = "\xEF\xBB\xBF",
		[SCRIPT_UTF16_LITTLE] = "\xFF\xFE",
		[SCRIPT_UTF16_BIG] = "\xFE\xFF",
	};
	int byte = getchar();
	int kind = SCRIPT_UTF16_BIG;
	int matched = 0;

	while (kind > SCRIPT_BYTES && byte != (unsigned char)*marks[kind])
		kind--;
	for (; byte == (unsigned char)marks[kind][matched]; byte = getchar()) {
		if (!marks[kind][++matched]) {
			script->encoding = (enum script_encoding)kind;
			return;
		}
	}
	ungetc(byte, stdin);
	*script = (struct script){
		.encoding = SCRIPT_BYTES, .unread = marks[kind], .unread_count = matched};
}

/* Reads a byte, or a 16-bit unit of UTF-16. */
static int read_unit(struct script *script)
{
	if (script->unread_count > 0) {
		script->unread_count--;
		return (unsigned char)*script->unread++;
	}
	int first = getchar();

	if (script->encoding == SCRIPT_BYTES || first == EOF)
		return first;
	int second = getchar();

	if (second == EOF)
		return NUL_STAND_IN;
	return script->encoding == SCRIPT_UTF16_BIG ? first << 8 | second : second << 8 | first;
}

/* An unpaired surrogate becomes invalid UTF-8, so the command is refused. */
static void add_utf16(struct buffer *line, int unit, int before)
{
	enum { BYTES_OF_A_HALF = 3 };
	utf8proc_uint8_t bytes[4];

	if ((before & SURROGATE_MASK) == HIGH_SURROGATE &&
	    (unit & SURROGATE_MASK) == LOW_SURROGATE) {
		buffer_truncate(line, line->length - BYTES_OF_A_HALF);
		unit = 0x10000 + ((before - HIGH_SURROGATE) << 10) + (unit - LOW_SURROGATE);
	}
	buffer_add_bytes(line, (const char *)bytes, (size_t)utf8proc_encode_char(unit, bytes));
}

static void add_unit(struct script *script, int unit, int before)
{
	/* A NUL would hide the rest of the line. Its stand-in gets the command refused. */
	if (unit == '\0')
		unit = NUL_STAND_IN;
	if (unit == '\t')
		unit = ' ';
	if (unit == ' ' && script->command.length == 0)
		return;
	if (script->encoding == SCRIPT_BYTES)
		buffer_add_char(&script->command, (char)unit);
	else
		add_utf16(&script->command, unit, before);
}

/* Reads up to a LF, CR or CRLF. It stops early once a line is too long to be a command. */
static bool read_line(struct script *script)
{
	int unit = read_unit(script);

	if (unit == '\n' && script->after_return)
		unit = read_unit(script);
	if (unit == EOF)
		return false;
	buffer_truncate(&script->command, 0);
	script->after_return = false;
	for (int before = 0; unit != EOF && unit != '\n' && unit != '\r';) {
		add_unit(script, unit, before);
		script->unfinished = script->command.length > COMMAND_MAX_LENGTH;
		if (script->unfinished)
			return true;
		before = unit;
		unit = read_unit(script);
	}
	script->unfinished = false;
	script->after_return = unit == '\r';
	return true;
}

static bool is_blank_or_comment(const char *line)
{
	while (*line == ' ' || strncmp(line, NO_BREAK_SPACE, strlen(NO_BREAK_SPACE)) == 0)
		line += *line == ' ' ? 1 : strlen(NO_BREAK_SPACE);
	return *line == '\0' || *line == '#';
}

/* Reads the next command, skipping blank lines and comments. It never reads ahead. False at EOF. */
static bool script_next(struct script *script)
{
	if (script->encoding == SCRIPT_UNREAD)
		read_byte_order_mark(script);
	do {
		while (script->unfinished)
			if (!read_line(script))
				return false;
		if (!read_line(script))
			return false;
		script->line++;
	} while (is_blank_or_comment(buffer_text(&script->command)));
	return true;
}

static void print_json(const struct game *game, const struct outcome *outcome)
{
	struct buffer json = {0};

	json_begin_object(&json, NULL);
	reply_json(outcome, &json);
	game_json(game, "state", &json);
	json_end_object(&json);
	puts(buffer_text(&json));
	buffer_free(&json);
}

static void print_question(const struct game *game)
{
	const struct question *question = question_next(game, NULL);
	struct view view = {0};

	if (question)
		view_line(&view, TONE_PLAIN, "? %s", question->text);
	cli_print_view(&view);
	view_free(&view);
}

static void print_text(const struct game *game, const struct outcome *outcome)
{
	struct view log = {0};

	for (int i = 0; i < outcome->line_count; i++)
		view_line(&log, TONE_PLAIN, "%s", outcome->lines[i].text);
	cli_print_view(&log);
	cli_print_view(&outcome->page);
	if (log.count > 0)
		print_question(game);
	view_free(&log);
}

static bool run_command(struct seat *seat, const char *command, int number, bool json)
{
	struct outcome outcome = {.page.width = REPLY_PAGE_WIDTH};
	struct problems problems = {0};
	bool accepted = seat_run(seat, command, &outcome);
	struct keymap keymap;

	keymap_begin(&keymap, seat->game.setup->ruleset);
	keymap_fill_advice(&keymap, &outcome.page);
	if (json)
		print_json(&seat->game, &outcome);
	else
		print_text(&seat->game, &outcome);
	fflush(stdout);
	if (!accepted) {
		struct buffer error = {0};

		outcome_explain_refusal(&outcome, &error);
		problems_error(&problems, (struct location){"stdin", number, 1}, "%s",
			       buffer_text(&error));
		buffer_free(&error);
	}
	cli_print_problems(&problems);
	outcome_free(&outcome);
	return accepted;
}

static int run_commands(struct session *session, bool json)
{
	struct script script = {0};
	struct seat seat;
	int status = STATUS_DONE;

	seat_begin(&seat, session, VIEWER_UMPIRE);
	while (!ferror(stdout) && script_next(&script))
		if (!run_command(&seat, buffer_text(&script.command), script.line, json))
			status = STATUS_BAD_INPUT;
	if (ferror(stdin)) {
		perror("adjutant: standard input");
		status = STATUS_BAD_INPUT;
	}
	buffer_free(&script.command);
	seat_free(&seat);
	return status;
}

int cli_run(const struct invocation *invocation)
{
	struct problems problems = {0};
	struct session *session = NULL;
	int status = cli_open_game(invocation, WITHOUT_BOOK, &session, &problems);

	cli_print_problems(&problems);
	if (!session)
		return status;
	if (!invocation->json)
		print_question(session_game(session));
	fflush(stdout);
	status = run_commands(session, invocation->json);
	if (!session_confirm_save(session, &problems))
		status = STATUS_BAD_INPUT;
	cli_print_problems(&problems);
	session_free(session);
	return status;
}
