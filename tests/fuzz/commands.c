/*
 * A libFuzzer harness for commands. An input's first line names a built-in scenario or a fixture,
 * and the rest are played in it. A line that begins with `~` seeds a few commands made from the
 * game's own tables, which carry the fuzzer deep into a game.
 */
#include <stdlib.h>
#include <string.h>

#include "adjutant/load.h"
#include "adjutant/memory.h"
#include "harness.h"

enum { MOST_LINES = 60, COMMANDS_PER_SEED = 4 };

static struct session *begin(const char *name)
{
	struct phrase fixture = phrase_format("tests/fixtures/%s.yaml", name);
	struct problems problems = {0};

	if (name[strspn(name, "abcdefghijklmnopqrstuvwxyz-")])
		return NULL;
	struct setup *setup = load_scenario(builtin_find(name) ? name : fixture.text, &problems);

	problems_free(&problems);
	return setup ? session_new(setup, 1) : NULL;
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

static void play(struct session *session, char *rest, bool thorough)
{
	for (int i = 0; rest && i < MOST_LINES; i++) {
		const char *line = strsep(&rest, "\n");

		if (*line == '~')
			play_seeded(session, line);
		else
			harness_run(session, line);
	}
	if (thorough) {
		harness_look(session);
		harness_resume(session);
	}
	check_undoing(session);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length)
{
	char *text = memory_copy_bytes((const char *)bytes, length);
	char *rest = text;
	struct session *session = begin(strsep(&rest, "\n"));

	if (session)
		play(session, rest, harness_is_thorough(length));
	session_free(session);
	free(text);
	return 0;
}
