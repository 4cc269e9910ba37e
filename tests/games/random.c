/* Random games of Periods, Order Pool and Map Campaign. */
#include <string.h>

#include "adjutant/memory.h"
#include "playing.h"
#include "random_command.h"

enum { SEEDS = 3, COMMANDS = 500 };

static const char *const scenarios[] = {
	"meeting",  "race-for-the-bridges", "hold-the-ridge", "outpost", "relay-station",
	"frontier", "road-to-olmutz",
};

START_TEST(random_games_hold_the_properties)
{
	play_random_game(scenarios[_i / SEEDS], (unsigned)_i + 1, COMMANDS);
}
END_TEST

/* One for each game. Each soon asks a question. */
static const char *const asking_scenarios[] = {"race-for-the-bridges", "outpost", "frontier"};

/* A phone's header shows this view whether or not a question is open. */
START_TEST(the_header_names_a_question_for_as_long_as_it_is_open)
{
	struct generator generator = {.seed = (unsigned)_i + 1};
	int asking = 0;

	start(asking_scenarios[_i]);
	const struct game *game = session_game(playing());

	for (int i = 0; i < COMMANDS; i++) {
		const struct question *question =
			game_is_over(game) ? NULL : question_next(game, NULL);
		struct view view = {0};
		struct buffer header = {0};
		struct buffer line = {0};
		struct outcome outcome = {0};

		game->setup->views.waiting(game, &view);
		view_text(&view, 80, &header);
		ck_assert_msg(!question == !strstr(header.bytes, " to answer."), "%s",
			      header.bytes);
		if (question)
			ck_assert(strstr(header.bytes, question_kind(game, question)->title));
		asking += question != NULL;
		random_command(game, &generator, &line);
		session_run(playing(), buffer_text(&line), &outcome);
		outcome_free(&outcome);
		buffer_free(&line);
		buffer_free(&header);
		view_free(&view);
	}
	ck_assert_int_gt(asking, 0);
}
END_TEST

void add_tests(TCase *tests)
{
	tcase_add_loop_test(tests, random_games_hold_the_properties, 0,
			    SEEDS * COUNT_OF(scenarios));
	tcase_add_loop_test(tests, the_header_names_a_question_for_as_long_as_it_is_open, 0,
			    COUNT_OF(asking_scenarios));
}
