/* The odds of a volley, against every way its dice can fall when played through the real rules. */
#include <stdlib.h>
#include <string.h>

#include "adjutant/memory.h"
#include "playing.h"

enum { MOST_DICE = 6 };
enum { NORMAL, PINNED, BROKEN, ROUTED, WIPED_OUT, STATUS_COUNT };

struct tallies {
	const char *const *teams; /* the paths of those fired at */
	int figures;		  /* that they began with */
	double ends[STATUS_COUNT];
	double kills;
};

static double result(const char *key)
{
	return strtod(look_up(phrase_format("result.%s", key).text).text, NULL);
}

static int figures_of(const char *const *teams)
{
	const struct game *game = session_game(playing());
	int figures = 0;

	for (; *teams; teams++) {
		const struct piece *team = piece_find(game, *teams);

		figures += field_get(field_find(piece_kind(game, team)->fields, "figures"),
				     team->data);
	}
	return figures;
}

static void tally(struct tallies *tallies, double chance)
{
	int worst = -1;

	for (const char *const *path = tallies->teams; *path; path++) {
		int status = piece_find(session_game(playing()), *path)->status;

		if (status != WIPED_OUT)
			worst = larger_of(worst, status);
	}
	tallies->ends[worst < 0 ? WIPED_OUT : worst] += chance;
	tallies->kills += chance * (tallies->figures - figures_of(tallies->teams));
}

/* Each fall is taken once, with its faces in order. False after the last. */
static bool next_fall(char *faces)
{
	size_t rising = strcspn(faces, "6");

	if (rising == 0)
		return false;
	memset(faces + rising - 1, faces[rising - 1] + 1, strlen(faces) - rising + 1);
	return true;
}

/* The chance of these faces in any order. */
static double chance_of(const char *faces)
{
	double chance = 1;
	int run = 0;

	for (int i = 0; faces[i]; i++) {
		run = i > 0 && faces[i] == faces[i - 1] ? run + 1 : 1;
		chance *= (i + 1.0) / run / 6;
	}
	return chance;
}

static const struct question *open_effect(const struct question *after)
{
	const struct game *game = session_game(playing());
	const struct question *question = question_next(game, after);

	return question && strcmp(question_kind(game, question)->name, "effect") == 0 ? question
										      : NULL;
}

static void try_every_effect(struct tallies *tallies, double chance)
{
	const struct question *question = open_effect(NULL);
	char faces[MOST_DICE + 1] = "";

	if (!question) {
		tally(tallies, chance);
		return;
	}
	memset(faces, '1', (size_t)question->dice);
	do {
		play(phrase_format("answer %s", faces).text);
		try_every_effect(tallies, chance * chance_of(faces));
		play("undo");
	} while (next_fall(faces));
}

/* Rolls that make as many hits leave the same position, which is explored once. */
static void try_every_roll(struct tallies *tallies, int dice)
{
	double chance_of_hits[MOST_DICE + 1] = {0};
	char faces[MOST_DICE + 1] = "";

	memset(faces, '1', (size_t)dice);
	do {
		int hits = 0;

		play(phrase_format("answer %s", faces).text);
		for (const struct question *each = open_effect(NULL); each;
		     each = open_effect(each))
			hits += each->dice;
		chance_of_hits[hits] += chance_of(faces);
		play("undo");
	} while (next_fall(faces));
	for (int hits = 0; hits <= dice; hits++) {
		play(phrase_format("answer hits %d", hits).text);
		try_every_effect(tallies, chance_of_hits[hits]);
		play("undo");
	}
}

#define POINT "red/patrol/point"
#define MIDDLE "red/patrol/middle"
#define REAR "red/patrol/rear"

static const struct {
	const char *before;
	const char *volley;
	const char *teams[4];
} volleys[] = {
	{"shock recruits 2", "rifles recruits close", {"red/recruits"}},
	{"attach major guards; shock guards 2", "rifles guards close dice 5", {"red/guards"}},
	{"kill mg 2; kill men 3; shock mg 3; shock men 2; enter men hedge",
	 "rifles squad close",
	 {"red/squad/mg", "red/squad/men"}},
	/* Losing the point man takes his Shock away, but not the leader who is with him. */
	{"shock point 4; shock rear 2", "rifles patrol close dice 5", {POINT, MIDDLE, REAR}},
	{"stun guide; answer skip; shock middle 2; shock rear 3",
	 "rifles middle close dice 4",
	 {MIDDLE}},
	{"split middle; shock middle 2; shock rear 3; mark rear tactical",
	 "rifles patrol effective dice 5 cover light obscured",
	 {POINT, REAR}},
	/* Pinned, and so in better cover, though rallied since. */
	{"shock recruits 4; rally recruits 2", "rifles recruits close dice 5", {"red/recruits"}},
	/* A flamethrower, which takes cover away and doubles the Shock. */
	{"set blue/mortar.weapon flamethrower; enter men hedge; kill men 2; kill mg 2; shock mg 5",
	 "mortar squad close dice 4",
	 {"red/squad/mg", "red/squad/men"}},
	/* A Broken team that has rejoined one that is not. */
	{"kill men 4; split men; shock men 2; answer skip; join men; shock mg 3",
	 "rifles squad close dice 5 needs 2",
	 {"red/squad/mg", "red/squad/men"}},
};

START_TEST(the_odds_agree_with_the_rules_as_played)
{
	struct tallies tallies = {.teams = volleys[_i].teams};

	start("ground");
	play(volleys[_i].before);
	tallies.figures = figures_of(tallies.teams);
	play(phrase_format("fire %s", volleys[_i].volley).text);
	try_every_roll(&tallies, (int)result("dice"));
	play(phrase_format("undo; odds fire %s", volleys[_i].volley).text);
	ck_assert_double_gt(tallies.ends[PINNED] * tallies.ends[BROKEN], 0);
	ck_assert_double_eq_tol(result("pinned"), tallies.ends[PINNED], 1e-9);
	ck_assert_double_eq_tol(result("broken"), tallies.ends[BROKEN], 1e-9);
	ck_assert_double_eq_tol(result("wiped_out"), tallies.ends[WIPED_OUT], 1e-9);
	ck_assert_double_eq_tol(result("kills"), tallies.kills, 1e-9);
}
END_TEST

START_TEST(a_volley_that_cannot_hit_has_odds_all_the_same)
{
	start("ground");
	play("shock guards 3; odds fire gun guards effective obscured");
	expect("result.pinned", "1");
	expect("result.kills", "0");
	play("odds fire mortar squad close");
	expect("result.dice", "0");
	expect("result.pinned", "0");
}
END_TEST

START_TEST(the_largest_volley_at_an_ordinary_section_is_worked_out)
{
	start("ground");
	play("odds fire gun squad close dice 1000");
	expect("result.wiped_out", "1");
	expect("result.kills", "9");
}
END_TEST

START_TEST(a_volley_too_large_for_odds_can_still_be_fired)
{
	start("ground");
	play("set mg.figures 99; set men.figures 99");
	refused("odds fire gun squad close dice 1000", "fewer dice");
	play("fire gun squad close dice 1000; answer roll");
	expect("questions", "effect,effect");
}
END_TEST

void add_tests(TCase *tests)
{
	tcase_add_loop_test(tests, the_odds_agree_with_the_rules_as_played, 0, COUNT_OF(volleys));
	tcase_add_test(tests, a_volley_that_cannot_hit_has_odds_all_the_same);
	tcase_add_test(tests, the_largest_volley_at_an_ordinary_section_is_worked_out);
	tcase_add_test(tests, a_volley_too_large_for_odds_can_still_be_fired);
}
