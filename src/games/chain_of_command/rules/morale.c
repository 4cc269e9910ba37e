#include "morale.h"

#include "adjutant/memory.h"
#include "hand.h"
#include "points.h"

const char *const coc_morale_event_words[] = {
	"team-wiped-out", "section-wiped-out",
	"team-breaks",	  "section-breaks",
	"junior-wounded", "junior-killed",
	"junior-routs",	  "senior-wounded",
	"senior-killed",  "senior-routs",
	"support-killed", "support-routs",
	"jop-lost",	  NULL,
};

static const char *const event_titles[] = {
	[EVENT_TEAM_WIPED_OUT] = "team wiped out",
	[EVENT_SECTION_WIPED_OUT] = "section wiped out",
	[EVENT_TEAM_BREAKS] = "team breaks",
	[EVENT_SECTION_BREAKS] = "section breaks",
	[EVENT_JUNIOR_WOUNDED] = "junior leader wounded",
	[EVENT_JUNIOR_KILLED] = "junior leader killed",
	[EVENT_JUNIOR_ROUTS] = "junior leader routs",
	[EVENT_SENIOR_WOUNDED] = "senior leader wounded",
	[EVENT_SENIOR_KILLED] = "senior leader killed",
	[EVENT_SENIOR_ROUTS] = "senior leader routs",
	[EVENT_SUPPORT_KILLED] = "support lost",
	[EVENT_SUPPORT_ROUTS] = "support routs",
	[EVENT_JOP_LOST] = "Jump-Off Point lost",
};

const struct field coc_morale_test_fields[] = {
	{WORD_FIELD(morale_test, event, coc_morale_event_words)}, {0}};

void coc_test_morale(struct game *game, enum morale_event event, const struct piece *subject)
{
	struct morale_test test = {(int)event};
	int side = piece_side(game, subject);

	question_ask(game, (struct ask){QUESTION_MORALE_TEST, side, subject->ref, 1, &test},
		     "%s: %s. %s rolls a D6 for Force Morale.", piece_label(game, subject).text,
		     event_titles[event], side_name(game, side));
}

void coc_check_for_defeat(struct game *game, int side)
{
	if (coc_side(game, side)->force_morale > 0 || game_is_over(game))
		return;
	game->state->winner = other_side(side);
	game_log(game, TONE_ALARM, "%s has no Force Morale left: %s wins.", side_name(game, side),
		 side_name(game, other_side(side)));
}

static void log_effects(struct game *game, int side, int morale_before, int dice_before)
{
	int morale = coc_side(game, side)->force_morale;
	int jop_limit = rule_setting(game, "lose_jop_at");

	if (coc_hand_size(game, side) < dice_before)
		game_log(
			game, TONE_BAD, "%s is down to %s%s.", side_name(game, side),
			phrase_count(coc_hand_size(game, side), "Command Die", "Command Dice").text,
			rule_label(game, "dice_lost", phrase_format("morale-%d", morale).text));
	if (morale <= jop_limit && morale_before > jop_limit &&
	    piece_next_standing(game, NULL, side, TRAIT_JOP)) {
		game_log(game, TONE_WARNING,
			 "%s picks an enemy Jump-Off Point to remove, with no test%s.",
			 side_name(game, other_side(side)), rule_label(game, "lose_jop_at", ""));
		game->outcome->offer = "remove";
	}
}

/* `how` finishes the sentence: "rolled 4 for team breaks". */
static void lose_morale(struct game *game, int side, int loss, const char *how)
{
	struct side *record = coc_side(game, side);
	int morale_before = record->force_morale;
	int dice_before = coc_hand_size(game, side);

	record->force_morale = larger_of(morale_before - loss, 0);
	if (record->force_morale == morale_before) {
		game_log(game, TONE_GOOD, "%s Force Morale holds at %d: %s.", side_name(game, side),
			 morale_before, how);
		return;
	}
	game_log(game, TONE_BAD, "%s Force Morale %d → %d: %s.", side_name(game, side),
		 morale_before, record->force_morale, how);
	if (record->force_morale > 0)
		log_effects(game, side, morale_before, dice_before);
	coc_check_for_defeat(game, side);
}

static bool answer_die(struct game *game, const struct args *args)
{
	int side = args->question->side;
	int event = coc_morale_test(args->question)->event;
	int face = args->faces.face[0];
	struct phrase how =
		phrase_format("rolled %d for %s%s", face, event_titles[event],
			      rule_label(game, "morale_tests", coc_morale_event_words[event]));

	lose_morale(game, side,
		    rule_value(game, "morale_tests", coc_morale_event_words[event], face - 1),
		    how.text);
	return true;
}

static bool answer_lose(struct game *game, const struct args *args)
{
	int side = args->question->side;
	int loss = arg_number(args, "N");
	struct phrase how = phrase_format("lost %d for %s", loss,
					  event_titles[coc_morale_test(args->question)->event]);

	lose_morale(game, side, loss, how.text);
	return true;
}

static bool answer_avoid(struct game *game, const struct args *args)
{
	return coc_pay_points(game, args->question->side, POINTS_IN_A_DIE, "to avoid the test");
}

static bool can_avoid(const struct game *game)
{
	const struct question *question = question_next(game, NULL);

	return question && coc_side(game, question->side)->points >= POINTS_IN_A_DIE;
}

const struct command coc_morale_test_answers[] = {
	DICE_ANSWER(answer_die),
	{"answer", "Avoid it", "Spend a Chain of Command Die to avoid the test.",
	 .args = {{ARG_LITERAL, "avoid"}}, .run = answer_avoid, .offered = can_avoid},
	{"answer", "Points lost", "Give the Force Morale lost, read from your own table.",
	 .args = {{ARG_LITERAL, "lose"}, {ARG_NUMBER, "N", "Points lost", .most = COC_MAX_MORALE}},
	 .run = answer_lose},
	WORD_ANSWER("skip", "Skip", coc_skip_question),
	{0},
};
