/* A roster that is kept between drawings is always what a fresh one would be. */
#include "adjutant/memory.h"
#include "adjutant/rosters.h"
#include "playing.h"
#include "random_command.h"

enum { WIDTH = 60, HEIGHT = 14 };

static const char *const scenarios[] = {"company", "hill-farm", "battalions", "skirmish"};

static struct rosters rosters;
static struct fitting fittings[STATE_FORCE_END];

static void describe(const struct view *lines, struct buffer *text)
{
	for (const struct row *row = lines->rows; row < lines->rows + lines->count; row++) {
		for (const struct span *span = row->spans; span < row->spans + row->count; span++)
			buffer_format(text, "[%d %d %s]", span->tone, span->piece, span->text);
		buffer_add(text, "\n");
	}
}

static void check_roster(const struct game *game, int force, const struct piece *open)
{
	struct view roster = {.width = WIDTH, .height = HEIGHT};
	struct view lines = {0};
	struct buffer fresh = {0};
	struct buffer kept = {0};

	roster_fit(game, force, open, &fittings[force], &roster);
	view_layout(&roster, WIDTH, OVERFLOW_CLIP, &lines);
	describe(&lines, &fresh);
	describe(rosters_lines(&rosters, game, force, open, WIDTH, HEIGHT), &kept);
	ck_assert_str_eq(buffer_text(&kept), buffer_text(&fresh));
	view_free(&roster);
	view_free(&lines);
	buffer_free(&fresh);
	buffer_free(&kept);
}

static void check_rosters(int open)
{
	const struct game *game = session_game(playing());

	rosters_follow(&rosters, game);
	FOR_PIECES (force, game, 0, TRAIT_FORCE)
		check_roster(game, force->ref, piece_at(game, open));
}

START_TEST(kept_rosters_follow_a_random_game)
{
	struct generator generator = {.seed = (unsigned)_i + 1};
	int open = 0;

	start(scenarios[_i]);
	for (int i = 0; i < 300; i++) {
		const struct game *game = session_game(playing());
		struct outcome outcome = {0};
		struct buffer line = {0};

		random_command(game, &generator, &line);
		if (i % 10 == 0)
			open = random_below(&generator, game->state->piece_end);
		if (session_run(playing(), buffer_text(&line), &outcome))
			check_rosters(open);
		outcome_free(&outcome);
		buffer_free(&line);
	}
	rosters_free(&rosters);
}
END_TEST

START_TEST(a_change_to_one_platoon_leaves_the_others_rosters_as_they_are)
{
	start("company");
	const struct game *game = session_game(playing());

	check_rosters(0);
	play("shock b-platoon/section-1/bren");
	rosters_follow(&rosters, game);
	ck_assert(rosters.of[piece_find(game, "british/a-platoon")->ref].is_current);
	ck_assert(!rosters.of[piece_find(game, "british/b-platoon")->ref].is_current);
	rosters_free(&rosters);
}
END_TEST

START_TEST(kept_rosters_follow_a_leader_to_another_platoon)
{
	static const char *const commands[] = {
		"set a-platoon/lieutenant.with b-platoon/section-1/bren",
		"shock b-platoon/section-1/bren 4",
		"set a-platoon/lieutenant.status stunned",
		"set a-platoon/lieutenant.with b-platoon/section-2/bren",
		"undo",
	};

	start("company");
	for (int i = 0; i < COUNT_OF(commands); i++) {
		play(commands[i]);
		check_rosters(0);
	}
	rosters_free(&rosters);
}
END_TEST

void add_tests(TCase *tests)
{
	tcase_add_test(tests, a_change_to_one_platoon_leaves_the_others_rosters_as_they_are);
	tcase_add_test(tests, kept_rosters_follow_a_leader_to_another_platoon);
	tcase_add_loop_test(tests, kept_rosters_follow_a_random_game, 0, COUNT_OF(scenarios));
}
