/*
 * A libFuzzer harness for commands. An input's first line names a built-in scenario or a fixture,
 * and the rest are played in it. A line that begins with `~` seeds a few commands made from the
 * game's own tables, which carry the fuzzer deep into a game. One that begins with two digits comes
 * from that side's phone, and an answer in it goes to the question in that slot.
 */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "../../src/journal/history.h"
#include "adjutant/load.h"
#include "adjutant/memory.h"
#include "harness.h"

enum { MOST_SCENARIOS = 64, MOST_COMMANDS = 16, MOST_REFUSALS = 3, COMMANDS_PER_SEED = 4 };

static struct session *load(const char *name)
{
	struct phrase fixture = phrase_format("tests/fixtures/%s.yaml", name);
	struct problems problems = {0};

	if (name[strspn(name, "abcdefghijklmnopqrstuvwxyz-")])
		return NULL;
	struct setup *setup = load_scenario(builtin_find(name) ? name : fixture.text, &problems);

	problems_free(&problems);
	return setup ? session_new(setup, 1) : NULL;
}

/* Loading a scenario costs more than playing an input, so each is loaded once and used again. */
static struct session *session_of(const char *name)
{
	static struct {
		struct phrase name;
		struct session *session;
	} loaded[MOST_SCENARIOS];
	int at = 0;

	while (loaded[at].session && strcmp(loaded[at].name.text, name) != 0)
		require(++at < MOST_SCENARIOS);
	if (!loaded[at].session) {
		loaded[at].name = phrase_format("%s", name);
		loaded[at].session = load(name);
	}
	return loaded[at].session;
}

/* Takes back every step, which must give the start, and then forgets that there were any. */
static void go_back_to(struct session *session, const struct session *start)
{
	struct journal journal = start->journal;

	while (session->steps_done > 0)
		require(history_apply(session, session->steps[--session->steps_done], BACKWARDS,
				      session->game.state));
	require(state_equal(session->game.state, session->setup->opening));
	journal.text = session->journal.text;
	buffer_truncate(&journal.text, start->journal.text.length);
	session->journal = journal;
	session->generator = start->generator;
	session->entry_count = session->step_count = 0;
	session->last_headed = start->last_headed;
	session->change_count = 0;
	session->last_serial = start->last_serial;
	memset(session->cancellings, 0, sizeof(session->cancellings));
	memset(session->revisions, 0, sizeof(session->revisions));
}

/* The script `run` makes the seeds of the journal's harness in this way. */
static void keep_save(const struct session *session)
{
	static int count;
	const char *folder = getenv("FUZZ_SAVES");
	FILE *file = folder ? fopen(phrase_format("%s/%d", folder, ++count).text, "w") : NULL;

	if (!file)
		return;
	fputs(session_text(session), file);
	fclose(file);
}

static void play_seeded(struct session *session, const char *seed)
{
	struct generator generator = {0};

	for (; *seed; seed++)
		generator.seed = generator.seed * 31 + (unsigned char)*seed;
	for (int i = 0; i < COMMANDS_PER_SEED; i++)
		harness_run_random(session, &generator);
}

static void check_undoing(struct session *session)
{
	const struct game *game = session_game(session);

	while (harness_run(session, "undo"))
		continue;
	require(state_equal(game->state, game->setup->opening));
}

static bool play_typed(struct session *session, const char *line)
{
	if ((line[0] == '1' || line[0] == '2') && line[1] >= '0' && line[1] <= '9')
		return harness_tap(session, line[0] - '0', line[1] - '0', line + 2);
	return harness_run(session, line);
}

/* An input that has been spoilt is soon given up, since the rest of it would mostly be refused. */
static void play(struct session *session, char *rest, bool thorough)
{
	int refusals = 0;

	for (int commands = 0; rest && commands < MOST_COMMANDS && refusals < MOST_REFUSALS;) {
		const char *line = strsep(&rest, "\n");

		if (*line == '~')
			play_seeded(session, line);
		else
			refusals += !play_typed(session, line);
		commands += *line == '~' ? COMMANDS_PER_SEED : 1;
	}
	keep_save(session);
	if (thorough) {
		harness_look(session);
		harness_resume(session);
		check_undoing(session);
	}
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length)
{
	char *text = memory_copy_bytes((const char *)bytes, length);
	char *rest = text;
	struct session *session = session_of(strsep(&rest, "\n"));

	if (session) {
		const struct session start = *session;

		play(session, rest, harness_is_thorough(bytes, length));
		go_back_to(session, &start);
	}
	free(text);
	return 0;
}
