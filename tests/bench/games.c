#include "games.h"

#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

#include "adjutant/load.h"
#include "adjutant/mission.h"
#include "adjutant/piece.h"
#include "probe.h"

enum { PHASES_IN_A_TURN = 12 };

const struct match duel = {"crossroads", "british", "german"};
const struct match club_night = {"club.yaml", "british/b-platoon", "german/zug-3"};

void write_club_scenario(void)
{
	FILE *file = fopen(club_night.scenario, "w");

	if (!file)
		give_up("the scenario cannot be written");
	fputs("scenario: Club night\nterrain: normandy\nmission:\n"
	      "  support: {attacker: 48, defender: half}\n  objectives: [Farm, Bridge]\n"
	      "  victory: [{countdown: Farm}, {countdown: Bridge}, {jops: 2, side: attacker}]\n"
	      "sides:\n- name: British\n  platoons:\n",
	      file);
	for (int i = 0; i < SIDE_MAX_PLATOONS; i++)
		fprintf(file,
			"  - {name: %c Platoon, army: british-rifle, force_morale: 9, "
			"force_rating: 0, "
			"supports: [Sherman]}\n",
			'A' + i);
	fputs("- name: German\n  platoons:\n", file);
	for (int i = 0; i < SIDE_MAX_PLATOONS; i++)
		fprintf(file,
			"  - {name: Zug %d, army: german-infantry, force_morale: 9, force_rating: "
			"0, "
			"supports: [Pak 40]}\n",
			1 + i);
	if (fclose(file) != 0)
		give_up("the scenario cannot be written");
}

static void play(struct session *session, const char *command)
{
	struct outcome outcome = {0};

	if (!session_run(session, command, &outcome))
		give_up(phrase_format("%s: %s", command, buffer_text(&outcome.error)).text);
	outcome_free(&outcome);
}

void bring_on_tanks(struct session *session)
{
	play(session, "add british Sherman");
	play(session, "add german StuG III");
	play(session, "set british/sherman.ap 20");
	play(session, "set german/stug-iii.armour 20");
	play(session, "shoot british/sherman german/stug-iii");
	play(session, "answer keep");
	play(session, "answer skip");
}

/* Takes a mission's steps as far as Phase 1, with secret picks for every force. */
static void prepare(struct session *session)
{
	const struct game *game = session_game(session);

	play(session, "next");
	FOR_PIECES (force, game, 0, TRAIT_FORCE)
		play(session, phrase_format("pick %s random", piece_path(game, force).text).text);
	play(session, "next");
	play(session, "next");
	play(session, "next");
}

static void play_phase(const struct match *match, struct session *session)
{
	const struct game *game = session_game(session);

	FOR_PIECES (force, game, game->state->active, TRAIT_FORCE)
		play(session, "dice 12346");
	play(session, phrase_format("shock %s/section-1/rifles 2", match->british).text);
	play(session, phrase_format("shock %s/squad-1/mg42", match->german).text);
	play(session, phrase_format("rally %s/section-1/rifles 2", match->british).text);
	play(session, phrase_format("rally %s/squad-1/mg42", match->german).text);
	if (session_game(session)->state->phase == PHASES_IN_A_TURN) {
		play(session, "end-turn");
		play(session, "next all");
	}
	play(session, "next");
}

struct session *game_of(const struct match *match, int commands)
{
	struct problems problems = {0};
	struct setup *setup = load_scenario(match->scenario, &problems);

	if (!setup)
		give_up(problems_first_error(&problems));
	struct session *session = session_new(setup, 1);

	if (game_has_mission(session_game(session)))
		prepare(session);
	while (session_entry_end(session) < commands)
		play_phase(match, session);
	return session;
}

void save_game_of(const struct match *match, int commands, const char *path)
{
	struct problems problems = {0};
	int status = 0;
	pid_t child = fork();

	if (child == 0)
		_exit(session_save_as(game_of(match, commands), path, &problems) ? 0 : 1);
	if (waitpid(child, &status, 0) != child || status != 0)
		give_up(phrase_format("%s cannot be made", path).text);
}
