/* The odds that are shown for random volleys, against what their dice really do. */
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "adjutant/memory.h"
#include "playing.h"

enum { SMALL_VOLLEYS = 24, LARGE_VOLLEYS = 16, SAMPLES = 2000, MOST_FACES = 8, MOST_STATES = 200 };
enum { NORMAL, PINNED, BROKEN, ROUTED, WIPED_OUT, STATUS_COUNT };

static const char *const targets[] = {"red/squad/one", "red/squad/two"};

struct tallies {
	int figures; /* that the targets began with */
	double ends[STATUS_COUNT];
	double kills;
	double squared_kills;
};

static struct generator generator;

static int between(int least, int most)
{
	return least + generator_roll(&generator, most - least + 1) - 1;
}

#define ONE_OF(words) (words)[between(0, COUNT_OF(words) - 1)]

/* Starts a random game, and returns the arguments of a volley in it. `size` scales the teams. */
static struct phrase set_up(int size)
{
	static const char *const weapons[] = {"none", "none", "bar", "belt-lmg", "flamethrower"};
	static const char *const arms[] = {"semi-auto-rifle", "semi-auto-rifle", "house",
					   "house",	      "rifle",		 "smg"};
	static const char *const qualities[] = {"green", "regular", "elite"};
	static const char *const covers[] = {"none", "light", "hard"};
	bool is_first_edition = between(0, 1);
	struct buffer text = {0};

	buffer_format(&text, "scenario: S\nrules:\n  base: chain-of-command%s\n",
		      is_first_edition ? "-1e" : "");
	buffer_format(&text, "  small_arms: {house: [2, 1, 9, 0]}\n  weapon_effects:\n");
	buffer_format(&text, "    house: [0, 0, 0, %d, ", between(0, 6));
	buffer_format(&text, "%d]\nsides:\n", between(0, 4));
	buffer_add(&text,
		   "- {name: Blue, force_morale: 9, army: {units: [{name: Squad, teams: [\n");
	for (int team = 1; team <= 2; team++) {
		buffer_format(&text, "   {name: T%d, figures: %d, ", team, between(3, 7));
		buffer_format(&text, "weapon: %s, ", ONE_OF(weapons));
		buffer_format(&text, "arms: %s},\n", ONE_OF(arms));
	}
	buffer_add(&text, "  ]}]}}\n- {name: Red, force_morale: 9, army: {units: [{name: Squad,\n");
	buffer_format(&text, "   quality: %s, teams: [", ONE_OF(qualities));
	buffer_format(&text, "{name: One, figures: %d}, ", between(1, 2 * size));
	buffer_format(&text, "{name: Two, figures: %d}]}]}}\n", between(1, 2 * size));
	start(buffer_text(&text));
	buffer_free(&text);
	play(phrase_format("set t1.shock %d", between(0, 5)).text);
	play(phrase_format("set t2.status %s", between(0, 3) ? "normal" : "pinned").text);
	play(phrase_format("set one.shock %d", between(0, 3)).text);
	buffer_format(&text, "blue/squad red/squad %s", between(0, 2) ? "close" : "effective");
	buffer_format(&text, " cover %s", ONE_OF(covers));
	if (is_first_edition && between(0, 1))
		buffer_add(&text, " covered");
	return phrase_take(&text);
}

static int figures_in(const struct game *game)
{
	int figures = 0;

	for (int i = 0; i < COUNT_OF(targets); i++) {
		const struct piece *team = piece_find(game, targets[i]);

		figures += field_get(field_find(piece_kind(game, team)->fields, "figures"),
				     team->data);
	}
	return figures;
}

static void tally(const struct game *game, double chance, struct tallies *tallies)
{
	int kills = tallies->figures - figures_in(game);
	int worst = -1;

	for (int i = 0; i < COUNT_OF(targets); i++)
		if (piece_find(game, targets[i])->status != WIPED_OUT)
			worst = larger_of(worst, piece_find(game, targets[i])->status);
	tallies->ends[worst < 0 ? WIPED_OUT : worst] += chance;
	tallies->kills += chance * kills;
	tallies->squared_kills += chance * kills * kills;
}

/* The oldest question, if it is one of the volley's rolls. */
static const struct question *next_roll(const struct game *game)
{
	const struct question *question = question_next(game, NULL);
	const char *kind = question ? question_kind(game, question)->name : "";

	return strcmp(kind, "to-hit") == 0 || strcmp(kind, "effect") == 0 ? question : NULL;
}

/* A new state is slow to clear, so those that are finished with are used again. */
static struct state *spare_states[MOST_STATES];
static int spare_count;

static void discard(struct state *state)
{
	if (spare_count < MOST_STATES)
		spare_states[spare_count++] = state;
	else
		free(state);
}

/* Runs a command on a copy, with no journal. The caller discards the copy's state. */
static struct game after(const struct game *game, const char *line)
{
	struct outcome outcome = {0};
	struct game copy = {game->setup, spare_count ? spare_states[--spare_count] : state_new(),
			    .before = game->state, .outcome = &outcome, .generator = &generator};

	state_copy(copy.state, game->state);
	if (!command_run(&copy, line))
		ck_abort_msg("%s: %s", line, buffer_text(&outcome.error));
	outcome_free(&outcome);
	return (struct game){copy.setup, copy.state};
}

/* Types every fall of the next roll. Those that leave the same position are followed only once. */
static void try_every_fall(const struct game *game, double chance, struct tallies *tallies)
{
	enum { MOST_POSITIONS = 40 };
	const struct question *question = next_roll(game);
	struct game positions[MOST_POSITIONS];
	int ways[MOST_POSITIONS] = {0};
	int count = 0;

	if (!question) {
		tally(game, chance, tallies);
		return;
	}
	int falls = (int)pow(6, question->dice);

	for (int fall = 0; fall < falls; fall++) {
		char faces[MOST_FACES + 1] = "";
		int at = 0;

		for (int die = 0, rest = fall; die < question->dice; die++, rest /= 6)
			faces[die] = (char)('1' + rest % 6);
		positions[count] = after(game, phrase_format("answer %s", faces).text);
		while (!state_equal(positions[at].state, positions[count].state))
			at++;
		ways[at]++;
		if (at < count)
			discard(positions[count].state);
		else if (++count == MOST_POSITIONS)
			ck_abort_msg("too many positions");
	}
	for (int i = 0; i < count; i++) {
		try_every_fall(&positions[i], chance * ways[i] / falls, tallies);
		discard(positions[i].state);
	}
}

static void roll_through(const struct game *game, struct tallies *tallies)
{
	if (!next_roll(game)) {
		tally(game, 1 / (double)SAMPLES, tallies);
		return;
	}
	struct game next = after(game, "answer roll");

	roll_through(&next, tallies);
	discard(next.state);
}

static double shown(const char *key)
{
	return strtod(look_up(phrase_format("result.%s", key).text).text, NULL);
}

static const struct {
	const char *key;
	int status;
} endings[] = {{"pinned", PINNED}, {"broken", BROKEN}, {"wiped_out", WIPED_OUT}};

START_TEST(the_odds_of_a_small_volley_are_those_of_every_fall_of_its_dice)
{
	generator = (struct generator){.seed = (uint64_t)_i};
	struct phrase aim = set_up(1);
	struct phrase volley = phrase_format("fire %s dice %d", aim.text, between(2, 3));
	struct tallies tallies = {figures_in(session_game(playing()))};
	struct game fired = after(session_game(playing()), volley.text);

	try_every_fall(&fired, 1, &tallies);
	discard(fired.state);
	play(phrase_format("odds %s", volley.text).text);
	ck_assert_double_eq_tol(shown("kills"), tallies.kills, 1e-9);
	for (int i = 0; i < COUNT_OF(endings); i++)
		ck_assert_double_eq_tol(shown(endings[i].key), tallies.ends[endings[i].status],
					1e-9);
}
END_TEST

/* Five standard errors, and three samples' worth more for the rarest results. By chance alone that
 * is exceeded far less than once in ten thousand tries. */
static double tolerance(double variance)
{
	return 5 * sqrt(fmax(variance, 0) / (double)SAMPLES) + 3 / (double)SAMPLES;
}

START_TEST(the_odds_of_a_large_volley_are_those_of_rolling_it_many_times)
{
	generator = (struct generator){.seed = (uint64_t)(SMALL_VOLLEYS + _i)};
	struct phrase volley = phrase_format("fire %s", set_up(3).text);
	struct tallies tallies = {figures_in(session_game(playing()))};
	struct game fired = after(session_game(playing()), volley.text);

	for (int sample = 0; sample < SAMPLES; sample++)
		roll_through(&fired, &tallies);
	discard(fired.state);
	play(phrase_format("odds %s", volley.text).text);
	ck_assert_double_eq_tol(shown("kills"), tallies.kills,
				tolerance(tallies.squared_kills - tallies.kills * tallies.kills));
	for (int i = 0; i < COUNT_OF(endings); i++) {
		double chance = shown(endings[i].key);

		ck_assert_double_eq_tol(chance, tallies.ends[endings[i].status],
					tolerance(chance * (1 - chance)));
	}
}
END_TEST

void add_tests(TCase *tests)
{
	tcase_add_loop_test(tests, the_odds_of_a_small_volley_are_those_of_every_fall_of_its_dice,
			    0, SMALL_VOLLEYS);
	tcase_add_loop_test(tests, the_odds_of_a_large_volley_are_those_of_rolling_it_many_times, 0,
			    LARGE_VOLLEYS);
}
