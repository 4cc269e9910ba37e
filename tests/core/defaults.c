/* A game that gives no views of its own gets them from its tables. */
#include "adjutant/load.h"
#include "playing.h"

/* Order Pool without its views. */
static const struct game *bare_game(void)
{
	struct problems problems = {0};
	struct setup *setup =
		load_scenario(source_path("tests/fixtures/outpost.yaml").text, &problems);

	setup->views = views_with_defaults((struct views){0});
	start_session(session_new(setup, 1));
	play("answer 3 3; answer 3 3; answer 2; answer 1; enter robots crater; remove ensign; "
	     "shake troopers");
	return session_game(playing());
}

static struct phrase text_of(struct view *view)
{
	struct buffer text = {0};

	view_text(view, 60, &text);
	view_free(view);
	return phrase_take(&text);
}

START_TEST(every_view_has_a_default)
{
	const struct game *game = bare_game();
	const struct views *views = &game->setup->views;
	static struct checklist list;
	struct view view = {0};

	views->headline(game, &view);
	views->side(game, FIRST_SIDE, DETAIL_LEAST, &view);
	views->waiting(game, &view);
	assert_phrase(text_of(&view),
		      "Turn 1 · Orders · North\nMorale 2\nOrders 6\nNorth to play.\n");
	roster_show(game, FIRST_SIDE, &view);
	assert_phrase(text_of(&view), "a Admiral   command 3\nb Ensign    removed\nc Troopers  "
				      "command 3\nd Robots    command 4  in Crater\n");
	views->explain(game, piece_find(game, "terrain/crater"), &view);
	views->on_table(game, &view);
	assert_phrase(text_of(&view), "In Crater: Robots.\nEnsign: removed\nRobots: in Crater\n");
	views->checklist(game, &list);
	ck_assert_str_eq(list.title.text, "Turn 1");
	ck_assert_int_eq(views->gauge(game, FIRST_SIDE), 2);
}
END_TEST

void add_tests(TCase *tests)
{
	tcase_add_test(tests, every_view_has_a_default);
}
