#include "playing.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "adjutant/load.h"
#include "adjutant/memory.h"
#include "json_reading.h"
#include "public_text.h"

#define fail_at(file, line, ...)                                                                   \
	ck_abort_msg("%s:%d: %s", file, line, phrase_format(__VA_ARGS__).text)

enum { TEST_SEED = 1, TEXT_WIDTH = 400 };

static struct session *current;
static struct outcome last;

void start_session(struct session *session)
{
	ck_assert_ptr_nonnull(session);
	session_free(current);
	outcome_free(&last);
	current = session;
}

void reopen_from(const char *text)
{
	struct problems problems = {0};
	struct session *session =
		session_parse("save", text, strlen(text), SESSION_READ, &problems);

	ck_assert_msg(session && problems.count == 0, "%s", problems_first_error(&problems));
	start_session(session);
}

void reopen(void)
{
	reopen_from(session_text(current));
}

struct phrase source_path(const char *relative)
{
	const char *root = getenv("ADJUTANT_SOURCE");

	return phrase_format("%s/%s", root ? root : ".", relative);
}

void read_source_file(const char *relative, struct buffer *text)
{
	FILE *file = fopen(source_path(relative).text, "rb");

	ck_assert_msg(file, "cannot read %s", relative);
	for (int byte = getc(file); byte != EOF; byte = getc(file))
		buffer_add_char(text, (char)byte);
	fclose(file);
}

static struct setup *load(const char *scenario, struct problems *problems)
{
	struct phrase path = source_path(phrase_format("tests/fixtures/%s.yaml", scenario).text);

	if (strchr(scenario, '\n'))
		return load_scenario_text("test.yaml", scenario, strlen(scenario), problems);
	return load_scenario(builtin_find(scenario) ? scenario : path.text, problems);
}

void start(const char *scenario)
{
	struct problems problems = {0};
	struct setup *setup = load(scenario, &problems);

	ck_assert_msg(setup, "%s", problems_first_error(&problems));
	problems_free(&problems);
	start_session(session_new(setup, TEST_SEED));
}

struct session *playing(void)
{
	return current;
}

void public_text(struct buffer *text)
{
	visible_text_of(current, VIEWER_PUBLIC, text);
}

static bool run(const char *command)
{
	outcome_free(&last);
	return session_run(current, command, &last);
}

void play_at(const char *file, int line, const char *commands)
{
	char *copy = memory_copy_text(commands);
	char *rest = NULL;

	for (char *command = strtok_r(copy, ";", &rest); command;
	     command = strtok_r(NULL, ";", &rest))
		if (!run(command))
			fail_at(file, line, "'%s' was refused: %s", command,
				buffer_text(&last.error));
	free(copy);
}

void refused_at(const char *file, int line, const char *command, const char *words)
{
	struct state *before = state_new();
	size_t saved = strlen(session_text(current));
	struct buffer told = {0};

	state_copy(before, session_game(current)->state);
	if (run(command))
		fail_at(file, line, "'%s' was accepted", command);
	outcome_explain_refusal(&last, &told);
	if (!strstr(buffer_text(&told), words))
		fail_at(file, line, "'%s' is not in: %s", words, buffer_text(&told));
	buffer_free(&told);
	if (!state_equal(before, session_game(current)->state) ||
	    strlen(session_text(current)) != saved)
		fail_at(file, line, "'%s' was refused, but changed the game", command);
	free(before);
}

/* A question in a list stands for its event or its kind. */
static struct phrase item_text(const char *item)
{
	const char *event = json_member(item, "event");

	if (*item != '{')
		return json_plain(item);
	return json_plain(event && *event == '"' ? event : json_member(item, "kind"));
}

static struct phrase value_text(const char *value)
{
	struct phrase list = {"none"};

	if (!value)
		return phrase_format("(missing)");
	if (*value != '[')
		return json_plain(value);
	for (int i = 0; json_item(value, i); i++)
		list = phrase_format("%s%s%s", i ? list.text : "", i ? "," : "",
				     item_text(json_item(value, i)).text);
	return list;
}

static struct phrase look_into(const char *state, const char *result, const char *key)
{
	struct phrase parts = phrase_format("%s", key);
	char *rest = NULL;
	const char *head = strtok_r(parts.text, ".", &rest);
	const char *value = json_member(json_member(state, "pieces"), head);

	if (!strchr(key, '.') && json_member(state, head))
		return value_text(json_member(state, head));
	if (!strchr(key, '.'))
		return phrase_format("%s", value ? "present" : "absent");
	if (strcmp(head, "result") == 0)
		value = result;
	if (strcmp(head, "question") == 0)
		value = json_item(json_member(state, "questions"), 0);
	for (char *part = strtok_r(NULL, ".", &rest); part; part = strtok_r(NULL, ".", &rest))
		value = json_member(value, part);
	return value_text(value);
}

char *state_now(void)
{
	struct buffer json = {0};

	game_json(session_game(current), NULL, &json);
	return buffer_take(&json);
}

struct phrase look_up(const char *key)
{
	struct buffer state = {0};
	struct buffer result = {0};

	game_json(session_game(current), NULL, &state);
	buffer_format(&result, "{%s}", buffer_text(&last.result));
	struct phrase value = look_into(buffer_text(&state), buffer_text(&result), key);

	buffer_free(&state);
	buffer_free(&result);
	return value;
}

static bool agree(const char *one, const char *other)
{
	char *one_end;
	char *other_end;
	double difference = fabs(strtod(one, &one_end) - strtod(other, &other_end));

	if (*one && *other && !*one_end && !*other_end)
		return difference < 1e-6;
	return strcmp(one, other) == 0;
}

void expect_at(const char *file, int line, const char *key, const char *value)
{
	struct phrase actual = look_up(key);

	if (!agree(actual.text, value))
		fail_at(file, line, "%s is %s, not %s", key, actual.text, value);
}

void said_at(const char *file, int line, const char *words, bool wanted)
{
	struct buffer text = {0};

	for (int i = 0; i < last.line_count; i++)
		buffer_format(&text, "%s\n", last.lines[i].text);
	view_text(&last.page, TEXT_WIDTH, &text);
	if ((strstr(buffer_text(&text), words) != NULL) != wanted)
		ck_abort_msg("%s:%d: '%s' is %s:\n%s", file, line, words, wanted ? "not in" : "in",
			     buffer_text(&text));
	buffer_free(&text);
}
