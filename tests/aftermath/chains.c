/* Men are conserved over chains of seeded random games, whatever is typed in them or after them. */
#include <stdlib.h>

#include "campaigning.h"
#include "random_command.h"

enum { GAMES = 5, COMMANDS = 120, AMENDMENTS = 6, MOST_FORCES = 3 };

static const struct {
	const char *sides; /* with @ for each list */
	const char *forces[MOST_FORCES];
} shapes[] = {
	{"- {name: Blue, force_morale: 9, army: @0, supports: [Vickers]}\n- {name: Red, "
	 "force_morale: 9, army: @1}\n",
	 {"blue", "red"}},
	{"- name: Blue\n  platoons: [{name: One, force_morale: 9, army: @0}, {name: Two, "
	 "force_morale: 4, army: @2}]\n"
	 "- {name: Red, force_morale: 9, army: @1}\n",
	 {"blue/one", "red", "blue/two"}},
};

static const char *const first_lists[MOST_FORCES] = {"british-rifle", "german-infantry",
						     "soviet-rifle"};
static const int first_men[MOST_FORCES] = {32, 27, 27};

static struct phrase list_name(int force)
{
	return phrase_format("list-%d.yaml", force);
}

static void start_game(const char *sides, int number)
{
	struct buffer scenario = {0};

	buffer_format(&scenario, "scenario: Game %d\nsides:\n", number);
	for (; *sides; sides++) {
		int force = *sides == '@' ? *++sides - '0' : -1;

		if (force < 0)
			buffer_add_char(&scenario, *sides);
		else
			buffer_add(&scenario, number == 1
						      ? first_lists[force]
						      : scratch_path(list_name(force).text).text);
	}
	start(buffer_text(&scenario));
	buffer_free(&scenario);
}

/* Random commands seldom kill anyone, so every sixth is a kill, and a few are routs. */
static void play_at_random(struct generator *generator)
{
	const struct game *game = session_game(playing());

	for (int i = 0; i < COMMANDS; i++) {
		const struct piece *piece =
			piece_at(game, random_below(generator, game->state->piece_end));
		struct outcome outcome = {0};
		struct buffer line = {0};

		if (i % 6 == 0 && piece)
			buffer_format(&line, "kill %s", piece_path(game, piece).text);
		else if (i % 40 == 1 && piece)
			buffer_format(&line, "rout %s", piece_path(game, piece).text);
		else
			random_command(game, generator, &line);
		session_run(playing(), buffer_text(&line), &outcome);
		outcome_free(&outcome);
		buffer_free(&line);
	}
}

static void amend_at_random(struct generator *generator)
{
	struct phrase error;

	for (int i = 0; i < AMENDMENTS; i++) {
		int team = random_below(generator, after.losses.team_count + 1) - 1;

		aftermath_set(&after, team, (enum fate)random_below(generator, FATE_COUNT),
			      random_below(generator, 4), &error);
		if (team != ALL_TEAMS)
			aftermath_set_stragglers(&after, team, random_below(generator, 3), &error);
		if (after.losses.leader_count > 0)
			aftermath_set_absent(&after,
					     random_below(generator, after.losses.leader_count),
					     random_below(generator, 2), &error);
		if (after.losses.gap_count > 0 && team != ALL_TEAMS)
			aftermath_fill(&after, random_below(generator, after.losses.gap_count),
				       (enum filling)random_below(generator, 3), team, "New man",
				       &error);
	}
}

/* The sum of a key wherever it is in a tree. */
static int sum_of(const struct node *node, const char *key)
{
	int sum = 0;

	/* A leader who is recovering has a flag, and is not among the men. */
	if (node->key && strcmp(node->key, key) == 0 && strcmp(node->text, "true") != 0) {
		ck_assert(text_to_number(node->text, &sum));
		ck_assert_int_ge(sum, 0);
	}
	for (int i = 0; i < node->count; i++)
		sum += sum_of(node->items[i], key);
	return sum;
}

/* It goes by the file alone. Returns how many have died so far. */
static int check_list(int force, int games)
{
	struct problems problems = {0};
	struct node *list = document_read(scratch_path(list_name(force).text).text, &problems);
	const struct node *units = node_find(list, "units");
	const struct node *history = node_find(list, "history");
	int dead = sum_of(history, "dead");

	ck_assert_int_eq(history->count, games);
	ck_assert_int_eq(sum_of(units, "figures") + sum_of(units, "recovering") + dead +
				 sum_of(history, "promoted"),
			 first_men[force]);
	ck_assert_int_eq(sum_of(units, "establishment"), first_men[force]);
	ck_assert_int_eq(sum_of(history->items[games - 1], "fit"), sum_of(units, "figures"));
	ck_assert_int_eq(sum_of(history->items[games - 1], "strength"),
			 games > 1 ? sum_of(history->items[games - 2], "fit") : first_men[force]);
	node_free(list);
	return dead;
}

START_TEST(fit_recovering_and_dead_add_up_to_what_there_was)
{
	struct generator generator = {.seed = (unsigned)_i + 1};
	const char *const *forces = shapes[_i % 2].forces;
	int dead = 0;

	for (int game = 1; game <= GAMES; game++) {
		start_game(shapes[_i % 2].sides, game);
		play_at_random(&generator);
		for (int force = 0; force < MOST_FORCES && forces[force]; force++) {
			reckon(forces[force]);
			if (_i % 4 >= 2)
				amend_at_random(&generator);
			write_list(list_name(force).text);
			dead += check_list(force, game);
		}
	}
	ck_assert_int_gt(dead, 0);
}
END_TEST

START_TEST(a_game_with_pieces_left_out_holds_together)
{
	start_with("british-rifle", "");
	play("surrender blue/section-1; surrender blue/section-3/bren; surrender blue/piat; kill "
	     "blue/lieutenant");
	reckon("blue");
	write_list("next.yaml");
	play_random_game(
		phrase_format("scenario: On\nsides:\n- {name: Blue, army: %s, jump_off_points: "
			      "0}\n- {name: Red, army: %s, jump_off_points: 0}\n",
			      scratch_path("next.yaml").text, scratch_path("next.yaml").text)
			.text,
		(unsigned)_i + 1, 300);
}
END_TEST

void add_tests(TCase *tests)
{
	tcase_add_loop_test(tests, fit_recovering_and_dead_add_up_to_what_there_was, 0, 12);
	tcase_add_loop_test(tests, a_game_with_pieces_left_out_holds_together, 0, 2);
}
