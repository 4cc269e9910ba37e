#include "games.h"

#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

#include "adjutant/load.h"
#include "probe.h"

enum { PHASES_IN_A_TURN = 12 };

static void play(struct session *session, const char *command)
{
	struct outcome outcome = {0};

	if (!session_run(session, command, &outcome))
		give_up(phrase_format("%s: %s", command, buffer_text(&outcome.error)).text);
	outcome_free(&outcome);
}

static void play_phase(struct session *session)
{
	play(session, "dice 12346");
	play(session, "shock british/section-1/rifles 2");
	play(session, "shock german/squad-1/mg42");
	play(session, "rally british/section-1/rifles 2");
	play(session, "rally german/squad-1/mg42");
	if (session_game(session)->state->phase == PHASES_IN_A_TURN) {
		play(session, "end-turn");
		play(session, "next all");
	}
	play(session, "next");
}

struct session *game_of(int commands)
{
	struct problems problems = {0};
	struct setup *setup = load_scenario("crossroads", &problems);

	if (!setup)
		give_up(problems_first_error(&problems));
	struct session *session = session_new(setup, 1);

	while (session_entry_end(session) < commands)
		play_phase(session);
	return session;
}

void save_game_of(int commands, const char *path)
{
	struct problems problems = {0};
	int status = 0;
	pid_t child = fork();

	if (child == 0)
		_exit(session_save_as(game_of(commands), path, &problems) ? 0 : 1);
	if (waitpid(child, &status, 0) != child || status != 0)
		give_up(phrase_format("%s cannot be made", path).text);
}
