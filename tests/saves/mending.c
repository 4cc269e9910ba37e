/* What was done on the table stands, so a slip can be mended however far back it is. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "keying.h"
#include "random_command.h"
#include "revising.h"

#define FIRERS "soviet/section-1/rifles"
#define TARGET "german/squad-1/rifles"

START_TEST(a_later_volley_keeps_its_dice_and_its_hits)
{
	start("skirmish");
	play("shock " FIRERS " 2; mark " TARGET " tactical; fire " FIRERS " " TARGET " close");
	play("answer 44411; answer 653; revise 1");
	said("keeps its 5 dice");
	play("revise 1");
	expect(TARGET ".figures", "4");
	expect(TARGET ".shock", "1");
	play("revise 1 fire " FIRERS " " TARGET " close dice 5 cover none");
	expect(TARGET ".figures", "3");
}
END_TEST

START_TEST(a_later_hand_stays_with_whoever_rolled_it)
{
	start("crossroads");
	play("hand 12345; hand 55512; hand 12334; revise 1 hand 66345");
	expect("british.points", "1");
	expect("german.points", "4");
	expect("active", "british");
	start("hill-farm");
	play("dice 12344; dice 55211; revise 1");
	expect("british/a-platoon.points", "0");
	expect("british/b-platoon.points", "2");
}
END_TEST

START_TEST(a_later_close_combat_keeps_its_dice)
{
	start("skirmish");
	play("kill scouts; assault scouts panzerschreck; answer 51; answer 11; revise 1");
	said("keeps its 2 dice against 2");
	expect("german/panzerschreck.figures", "1");
	expect("questions", "none");
}
END_TEST

START_TEST(a_volley_whose_hits_are_mended_asks_for_its_effect_again)
{
	start("skirmish");
	play("fire " FIRERS " " TARGET " close; answer hits 2; answer 66; revise 2 answer hits 3");
	said("An answer is dropped, as it does not fit what is now asked");
	expect("question.dice", "3");
}
END_TEST

START_TEST(a_later_activation_stands_as_if_overruled_and_is_named_once)
{
	start("skirmish");
	play("dice 12345; activate lieutenant; revise 1 dice 11556");
	said("Step 2 at 1.1 (Lieutenant activates on 4, with 3 orders) stands as if overruled: "
	     "Lieutenant needs a 4");
	expect("soviet/lieutenant.activated", "true");
	play("revise 1 dice 11556");
	said("Nothing on the table is different");
}
END_TEST

START_TEST(a_later_rally_or_kill_takes_what_there_is)
{
	start("skirmish");
	play("shock scouts 2; rally scouts 2; revise 1 shock scouts");
	said("rallies only the 1 Shock that Scouts now has");
	expect("soviet/scouts.shock", "0");
	play("shock tank; kill gun 4; revise 3 kill gun 2");
	said("kills only the 3 men that Gun now has");
}
END_TEST

START_TEST(a_step_that_cannot_be_done_does_nothing_until_a_later_mend_revives_it)
{
	start("skirmish");
	play("kill scouts; next; shock scouts; revise 1 kill scouts 2");
	said("Step 3 at 1.2 (Scouts takes 1 Shock, now 1 on 1) now does nothing: Scouts has left "
	     "the table");
	play("revise 1 kill scouts");
	expect("soviet/scouts.shock", "1");
}
END_TEST

START_TEST(a_mended_hand_neither_adds_nor_takes_away_a_turn_end_that_play_has_passed)
{
	start("skirmish");
	play("dice 66612; next; next all; next; revise 1 dice 66512");
	said("still ends the Turn");
	expect("turn", "2");
	start("skirmish");
	play("dice 66512; hand 12344; revise 1 dice 66612");
	said("still does not end the Turn");
	expect("phase", "2");
	start("skirmish");
	play("dice 66512; next; revise 1 dice 66612");
	expect("step", "leaders");
}
END_TEST

START_TEST(a_late_answer_says_its_turn_and_leaves_this_one_alone)
{
	start("road-to-olmutz");
	play("next; next; answer 1");
	while (strcmp(look_up("turn").text, "2") != 0 || strcmp(look_up("step").text, "march") != 0)
		play(question_next(session_game(playing()), NULL) ? "answer 2" : "next");
	struct phrase movement = look_up("prussia/royal-army.movement");

	play("revise 3");
	assert_has(look_up("question.text").text, "From Turn 1: Royal army");
	play("answer 6");
	expect("prussia/royal-army.movement", movement.text);
}
END_TEST

START_TEST(a_leader_stunned_in_an_earlier_turn_has_recovered)
{
	start("skirmish");
	play("hit-leader feldwebel; answer skip; end-turn; next all; next; revise 2; answer "
	     "stunned");
	expect("german/feldwebel.status", "fit");
	assert_has(look_up("question.text").text, "From Turn 1: ");
}
END_TEST

static const struct {
	const char *scenario;
	const char *commands;
	const char *difference;
} differences[] = {
	{"hill-farm", "dice 12345; dice 42211; revise 2 dice 33334",
	 "B Platoon's Command Dice in hand are different"},
	{"skirmish",
	 "set soviet.points 0; deploy feldwebel; wound feldwebel; revise 1 stun feldwebel",
	 "Still to answer"},
	{"skirmish", "next; next; end-turn; revise 1 swap", "This Turn has had 2 Phases"},
	{"meeting", "answer first; flank north left 4 jeeps; revise 2 flank north right 4 jeeps",
	 "Something secret is different"},
};

START_TEST(a_difference_that_is_easily_missed_is_named)
{
	start(differences[_i].scenario);
	play(differences[_i].commands);
	said(differences[_i].difference);
}
END_TEST

START_TEST(the_log_keeps_each_phone_and_says_who_mended_what)
{
	start("skirmish");
	sign_as(SECOND_SIDE);
	give("shock scouts");
	give("shock tank");
	sign_as(FIRST_SIDE);
	give("revise 1");
	assert_has(log_text(), "Tank deploys. (German phone)");
	assert_has(log_text(), "Struck out a step at 1.1, which was: Scouts takes 1 Shock, now 1 "
			       "on 2. (Soviet phone)");
	give("undo");
	ck_assert_ptr_null(strstr(log_text(), "Struck out"));
}
END_TEST

/* An evening's play, as against the random commands of other suites: most of it is accepted. */

enum { STEPS = 150, MENDS = 60 };

static struct generator generator;

static bool accepts(const char *command)
{
	struct outcome outcome = {0};
	bool accepted = session_run(playing(), command, &outcome);

	outcome_free(&outcome);
	return accepted;
}

/* With a side of 0, of either side. */
static struct phrase any_piece(int side, unsigned traits)
{
	const struct game *game = session_game(playing());
	int skipped = random_below(&generator, larger_of(pieces_standing(game, side, traits), 1));

	FOR_STANDING (piece, game, side, traits)
		if (skipped-- == 0)
			return piece_path(game, piece);
	return phrase_format("nobody");
}

static struct phrase any_faces(int count)
{
	struct phrase faces = {""};

	for (int i = 0; i < count; i++)
		faces.text[i] = (char)('0' + generator_roll(&generator, 6));
	return faces;
}

static struct phrase next_command(void)
{
	static const char *const markers[] = {"overwatch", "tactical", "suppressing", "moved"};
	const struct game *game = session_game(playing());
	const struct question *question = question_next(game, NULL);
	int side = game->state->active;
	struct phrase own = any_piece(side, TRAIT_TROOPS);
	struct phrase enemy = any_piece(other_side(side), TRAIT_TROOPS);
	int count = generator_roll(&generator, 2);

	if (game_is_over(game))
		return phrase_format("undo");
	if (question)
		return phrase_format("answer %s", count == 1 && question->dice
							  ? any_faces(question->dice).text
						  : random_below(&generator, 4) ? "roll"
										: "skip");
	if (game->state->step)
		return phrase_format("next%s", count == 1 ? " all" : "");
	const struct phrase commands[] = {
		phrase_format("hand %s", any_faces(5).text),
		phrase_format("hand %s %s", any_piece(0, TRAIT_FORCE).text, any_faces(5).text),
		phrase_format(random_below(&generator, 3) ? "next" : "end-turn"),
		phrase_format("activate %s", own.text),
		phrase_format("shock %s %d", enemy.text, count),
		phrase_format("hit %s %d %d", enemy.text, count - 1, count),
		phrase_format("kill %s", enemy.text),
		phrase_format("rally %s %d", own.text, count),
		phrase_format("mark %s %s", own.text, markers[random_below(&generator, 4)]),
		phrase_format("unmark %s %s", own.text, markers[random_below(&generator, 4)]),
		phrase_format("fire %s %s close", own.text, enemy.text),
		phrase_format(random_below(&generator, 3) ? "move %s normal" : "assault %s %s",
			      own.text, enemy.text),
		phrase_format("leader-check %s", any_piece(0, TRAIT_LEADER).text),
		phrase_format("spend %s interrupt", any_piece(other_side(side), TRAIT_FORCE).text),
	};

	return commands[random_below(&generator, COUNT_OF(commands))];
}

static bool begins(const char *command, const char *word)
{
	return strncmp(command, word, strlen(word)) == 0;
}

/* A mend of a slip in this command: a stray entry, a wrong die or a wrong unit. False if it is not
 * among Shock, kills, markers and hands. */
static bool mend_for(const char *command, struct phrase *mend)
{
	bool is_hand = begins(command, "hand");

	if (!is_hand && !begins(command, "shock") && !begins(command, "hit") &&
	    !begins(command, "kill") && !begins(command, "rally") && !strstr(command, "mark "))
		return false;
	*mend = phrase_format("%s", command);
	if (random_below(&generator, 2)) {
		*mend = (struct phrase){0};
	} else if (is_hand) {
		mend->text[strlen(command) - 1 - (size_t)random_below(&generator, 5)] =
			*any_faces(1).text;
	} else {
		const char *path = strchr(command, ' ') + 1;

		*mend = phrase_format("%.*s%s%s", (int)(path - command), command,
				      any_piece(0, TRAIT_TROOPS).text, path + strcspn(path, " "));
	}
	return true;
}

/* Returns whether the mend's own command could be given at that step. */
static bool check_mend(int step, const char *mend)
{
	struct phrase line = phrase_format("revise %d %s", step, mend);
	struct outcome outcome = {0};
	char *before = state_now();

	if (session_run(playing(), line.text, &outcome)) {
		char *after = state_now();

		ck_assert_msg(strcmp(before, after) == 0 || !strstr(outcome.result.bytes, "[]"),
			      "'%s' names no difference", line.text);
		play("undo");
		free(after);
	}
	bool fits = !begins(buffer_text(&outcome.error), "that cannot be step");

	ck_assert_msg(!outcome.refused || !fits, "'%s': %s", line.text, outcome.error.bytes);
	outcome_free(&outcome);
	free(before);
	return fits;
}

static const char *const scenarios[] = {"skirmish", "crossroads", "hill-farm"};

START_TEST(any_slip_of_an_evening_can_be_mended_and_what_it_changes_is_named)
{
	struct phrase commands[STEPS];
	int steps = 0;
	int mended = 0;

	generator = (struct generator){.seed = (uint64_t)_i + 1};
	start(scenarios[_i % COUNT_OF(scenarios)]);
	for (int i = 0; i < 2 * STEPS; i++)
		accepts(next_command().text);
	for (int number = 0; number < session_entry_end(playing()) && steps < STEPS; number++) {
		struct entry entry;

		if (!session_is_step(playing(), VIEWER_UMPIRE, number))
			continue;
		session_entry(playing(), VIEWER_UMPIRE, number, &entry);
		commands[steps++] = phrase_format("%s", entry.command);
		entry_free(&entry);
	}
	for (int i = 0; i < MENDS; i++) {
		int step = random_below(&generator, steps);
		struct phrase mend;

		if (mend_for(commands[step].text, &mend))
			mended += check_mend(step + 1, mend.text);
	}
	ck_assert_int_gt(mended, 5);
}
END_TEST

START_TEST(a_mend_carries_through_a_later_correction_by_one)
{
	start("skirmish");
	play("set german.force_morale 6; adjust german.force_morale -1");
	expect("german.force_morale", "5");
	play("revise 1 set german.force_morale 8");
	expect("german.force_morale", "7");
	refused("adjust german.force_morale -8", "from 0");
	refused("adjust scouts.status 1", "is not a number");
}

void add_tests(TCase *tests)
{
	tcase_add_test(tests, a_mend_carries_through_a_later_correction_by_one);
	tcase_add_test(tests, a_later_volley_keeps_its_dice_and_its_hits);
	tcase_add_test(tests, a_later_hand_stays_with_whoever_rolled_it);
	tcase_add_test(tests, a_later_close_combat_keeps_its_dice);
	tcase_add_test(tests, a_volley_whose_hits_are_mended_asks_for_its_effect_again);
	tcase_add_test(tests, a_later_activation_stands_as_if_overruled_and_is_named_once);
	tcase_add_test(tests, a_later_rally_or_kill_takes_what_there_is);
	tcase_add_test(tests,
		       a_step_that_cannot_be_done_does_nothing_until_a_later_mend_revives_it);
	tcase_add_test(tests,
		       a_mended_hand_neither_adds_nor_takes_away_a_turn_end_that_play_has_passed);
	tcase_add_test(tests, a_late_answer_says_its_turn_and_leaves_this_one_alone);
	tcase_add_test(tests, a_leader_stunned_in_an_earlier_turn_has_recovered);
	tcase_add_loop_test(tests, a_difference_that_is_easily_missed_is_named, 0,
			    COUNT_OF(differences));
	tcase_add_test(tests, the_log_keeps_each_phone_and_says_who_mended_what);
	tcase_add_loop_test(
		tests, any_slip_of_an_evening_can_be_mended_and_what_it_changes_is_named, 0, 6);
}
