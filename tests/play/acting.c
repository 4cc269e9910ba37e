/* Actions on a selection, with no screen. */
#include <string.h>

#include "adjutant/acting.h"
#include "seating.h"

static const struct action *action_named(const struct seat *seat, const char *name)
{
	const struct action *action = seat->game.setup->ruleset->actions;

	while (strcmp(action->command, name) != 0)
		action++;
	return action;
}

static bool take(struct seat *seat, const char *name)
{
	struct outcome outcome = {0};
	bool taken = action_take_at_once(seat, action_named(seat, name), 1, &outcome);

	ck_assert_msg(!outcome.refused, "%s", buffer_text(&outcome.error));
	outcome_free(&outcome);
	return taken;
}

START_TEST(what_matters_follows_the_selection_and_the_step)
{
	start("skirmish");
	struct seat *seat = sit(VIEWER_PUBLIC);

	choose("soviet/lieutenant");
	ck_assert(action_matters(seat, action_named(seat, "wound")));
	ck_assert(!action_matters(seat, action_named(seat, "shock")));
	ck_assert(!action_matters(seat, action_named(seat, "next all")));
	ck_assert(!action_matters(seat, action_named(seat, "swap")));
	play("end-turn");
	choose("soviet/scouts");
	ck_assert(action_matters(seat, action_named(seat, "shock")));
	ck_assert(action_matters(seat, action_named(seat, "next all")));
}
END_TEST

START_TEST(actions_on_a_team_make_one_burst)
{
	start("skirmish");
	struct seat *seat = sit(VIEWER_PUBLIC);

	choose("german/squad-1/mg42");
	ck_assert(take(seat, "shock") && take(seat, "kill") && take(seat, "shock"));
	expect("german/squad-1/mg42.shock", "2");
	expect("german/squad-1/mg42.figures", "3");
	refused("revise 2", "the last is 1");
	choose("german/feldwebel");
	ck_assert(!take(seat, "kill"));
	expect("german/feldwebel.status", "fit");
}
END_TEST

START_TEST(a_start_is_run_or_leads_to_its_commands)
{
	struct buffer line = {0};
	struct choices choices = {0};

	start("skirmish");
	const struct seat *seat = sit(VIEWER_PUBLIC);

	command_for_start(seat, "next", 1, true, &line, &choices);
	ck_assert_str_eq(buffer_text(&line), "next");
	buffer_free(&line);
	command_for_start(seat, "place", 1, true, &line, &choices);
	ck_assert_uint_eq(line.length, 0);
	assert_phrase(texts_of(&choices), "place,place,place,place");
	/* Nothing is split off, so it is not on offer, but it can say why. */
	offer_commands_begun(seat, "join", &choices);
	assert_phrase(texts_of(&choices), "join");
}
END_TEST

START_TEST(the_commands_for_the_selection_come_first)
{
	struct choices choices = {0};

	start("skirmish");
	const struct seat *seat = sit(VIEWER_PUBLIC);

	choose("soviet/lieutenant");
	offer_all_commands(seat, &choices);
	ck_assert_ptr_eq(choices.items[0].command, command_begun("kill"));
	struct phrase all = texts_of(&choices);

	ck_assert_ptr_nonnull(strstr(all.text, ",sight,"));
	ck_assert_ptr_null(strstr(all.text, "burst"));
}
END_TEST

START_TEST(markers_and_corrections_become_commands)
{
	struct choices choices = {0};
	struct buffer line = {0};

	start("skirmish");
	struct seat *seat = sit(VIEWER_PUBLIC);

	play("mark soviet/scouts moved");
	choose("soviet/scouts");
	offer_markers(seat, &choices);
	assert_phrase(texts_of(&choices), "tactical,overwatch,suppressing,moved,spotted");
	write_marker_toggle(seat, "moved", &line);
	assert_phrase(phrase_take(&line), "unmark soviet/scouts moved");
	write_marker_toggle(seat, "tactical", &line);
	assert_phrase(phrase_take(&line), "mark soviet/scouts tactical");
	ck_assert(write_adjustment(seat, -1, &line));
	assert_phrase(phrase_take(&line), "adjust soviet/scouts.figures -1");
	seat->selected = (struct selection){SECOND_SIDE, "points"};
	ck_assert(write_adjustment(seat, 1, &line));
	assert_phrase(phrase_take(&line), "adjust german.points 1");
	choose("german/jop-1");
	ck_assert(!write_adjustment(seat, 1, &line));
}
END_TEST

START_TEST(a_selection_that_leaves_the_game_moves_to_the_active_side)
{
	start("skirmish");
	struct seat *seat = sit(VIEWER_PUBLIC);

	play("place smoke Grenade");
	choose("table/grenade");
	play("remove grenade");
	seat_refresh(seat);
	assert_phrase(piece_path(&seat->game, seat_selected(seat)), "soviet/section-1/lmg");
}
END_TEST

void add_tests(TCase *tests)
{
	tcase_add_test(tests, what_matters_follows_the_selection_and_the_step);
	tcase_add_test(tests, actions_on_a_team_make_one_burst);
	tcase_add_test(tests, a_start_is_run_or_leads_to_its_commands);
	tcase_add_test(tests, the_commands_for_the_selection_come_first);
	tcase_add_test(tests, markers_and_corrections_become_commands);
	tcase_add_test(tests, a_selection_that_leaves_the_game_moves_to_the_active_side);
}
