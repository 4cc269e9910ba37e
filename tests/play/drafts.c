/* Putting a command together an argument at a time, with no screen. */
#include "adjutant/draft.h"
#include "adjutant/interpreter.h"
#include "random_command.h"
#include "seating.h"

static struct draft draft;

static void begin(const char *start)
{
	const struct seat *seat = sit(VIEWER_PUBLIC);

	draft_free(&draft);
	draft_begin(&draft, &seat->game, command_begun(start));
}

static struct phrase line(void)
{
	struct buffer text = {0};

	draft_line(&draft, &text);
	return phrase_take(&text);
}

START_TEST(a_draft_stops_only_where_it_must)
{
	start("skirmish");
	begin("fire");
	draft_offer_piece(&draft, piece_find(draft.game, "soviet/scouts"), false);
	ck_assert_int_eq(draft_next_stop(&draft, 0), 1);
	draft_set(&draft, 1, "german/squad-1");
	ck_assert_int_eq(draft_next_stop(&draft, 2), draft.count);
	assert_phrase(line(), "fire soviet/scouts german/squad-1 close");
	begin("place smoke");
	ck_assert_int_eq(draft_next_stop(&draft, 0), 1);
	draft_set(&draft, 1, "By the mill");
	assert_phrase(line(), "place smoke \"By the mill\"");
}
END_TEST

START_TEST(a_change_empties_the_slots_that_no_longer_fit)
{
	start("skirmish");
	begin("fire");
	draft_set(&draft, 0, "soviet/scouts");
	draft_set(&draft, 1, "german/squad-1");
	draft_set(&draft, 0, "german/squad-2");
	ck_assert_int_eq(draft_first_gap(&draft), 1);
}
END_TEST

START_TEST(a_volley_at_a_vehicle_turns_into_a_shot)
{
	start("tanks");
	begin("fire");
	draft_set(&draft, 0, "red/squad/men");
	draft_set(&draft, 1, "blue/tank");
	assert_phrase(line(), "shoot red/squad/panzerfaust blue/tank front open");
	ck_assert_int_eq(draft_next_stop(&draft, 2), draft.count);
	begin("odds fire");
	draft_offer_piece(&draft, piece_find(draft.game, "blue/petrol-bomb"), true);
	assert_phrase(line(), "odds shoot blue/petrol-bomb");
	ck_assert_int_eq(draft_first_gap(&draft), 2);
}
END_TEST

START_TEST(arguments_that_repeat_go_in_by_whole_rounds)
{
	start("skirmish");
	begin("hit");
	draft_set(&draft, 0, "soviet/scouts");
	draft_set(&draft, 1, "1");
	draft_set(&draft, 2, "0");
	draft_set(&draft, 3, "soviet/gun");
	assert_phrase(line(), "hit soviet/scouts 1 0");
	ck_assert_int_eq(draft_first_gap(&draft), 4);
}
END_TEST

START_TEST(an_optional_slot_can_be_left_empty)
{
	struct choices choices = {0};

	start("skirmish");
	begin("fire");
	draft_set(&draft, 0, "soviet/scouts");
	draft_set(&draft, 1, "german/squad-1");
	draft_choices(&draft, 5, &choices);
	assert_phrase(texts_of(&choices), ",none,light,hard,bunker");
}
END_TEST

START_TEST(a_preview_changes_nothing_and_rolls_nothing)
{
	struct outcome outcome = {0};

	start("skirmish");
	begin("shock");
	draft_preview(&draft, &outcome);
	ck_assert(!outcome.refused && outcome.line_count == 0);
	draft_set(&draft, 0, "soviet/scouts");
	draft_preview(&draft, &outcome);
	ck_assert_str_eq(outcome.lines[1].text, "Scouts takes 1 Shock, now 1 on 2.");
	expect("soviet/scouts.shock", "0");
	outcome_free(&outcome);
	begin("dice");
	draft_preview(&draft, &outcome);
	ck_assert_int_eq(outcome.line_count, 0);
}
END_TEST

/* A phone mends a step in the form that is read back from its command. */
START_TEST(any_command_that_can_be_read_gives_a_draft_of_the_same_command)
{
	struct generator dice = {.seed = 1};
	int drafts = 0;

	start("skirmish");
	for (int i = 0; i < 600; i++) {
		const struct game *game = session_game(playing());
		struct outcome outcome = {0};
		struct buffer line = {0};
		struct buffer again = {0};
		struct draft read;

		random_command(game, &dice, &line);
		if (draft_read(&read, game, buffer_text(&line)) && draft_first_gap(&read) < 0) {
			draft_line(&read, &again);
			ck_assert_msg(command_given(game, buffer_text(&again)) == read.command,
				      "'%s' became '%s'", buffer_text(&line), buffer_text(&again));
			drafts++;
		}
		draft_free(&read);
		session_run(playing(), buffer_text(&line), &outcome);
		outcome_free(&outcome);
		buffer_free(&line);
		buffer_free(&again);
	}
	ck_assert_int_gt(drafts, 200);
}

void add_tests(TCase *tests)
{
	tcase_add_test(tests, any_command_that_can_be_read_gives_a_draft_of_the_same_command);
	tcase_add_test(tests, a_draft_stops_only_where_it_must);
	tcase_add_test(tests, a_change_empties_the_slots_that_no_longer_fit);
	tcase_add_test(tests, a_volley_at_a_vehicle_turns_into_a_shot);
	tcase_add_test(tests, arguments_that_repeat_go_in_by_whole_rounds);
	tcase_add_test(tests, an_optional_slot_can_be_left_empty);
	tcase_add_test(tests, a_preview_changes_nothing_and_rolls_nothing);
}
