#include "morale.h"

#include "adjutant/figures.h"
#include "adjutant/memory.h"
#include "ending.h"
#include "hand.h"
#include "points.h"

const char *const coc_morale_event_words[] = {
	"team-wiped-out", "section-wiped-out", "team-breaks",	 "section-breaks", "junior-wounded",
	"junior-killed",  "junior-routs",      "senior-wounded", "senior-killed",  "senior-routs",
	"support-killed", "support-routs",     "jop-lost",	 "platoon-lost",   NULL,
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
	[EVENT_PLATOON_LOST] = "platoon lost",
};

const struct field coc_morale_test_fields[] = {
	{WORD_FIELD(morale_test, event, coc_morale_event_words)},
	{FLAG_FIELD(morale_test, for_stun), .use = FIELD_INTERNAL | FIELD_BOOKKEEPING},
	{0},
};

static const char *title_of(const struct morale_test *test)
{
	if (!test->for_stun)
		return event_titles[test->event];
	return test->event == EVENT_SENIOR_WOUNDED
		       ? "senior leader stunned, which tests as a wound"
		       : "junior leader stunned, which tests as a wound";
}

bool coc_test_has_figures(const struct game *game, int event)
{
	return rule_is_known(game, rulebook_find(&game->setup->rulebook, "morale_tests",
						 coc_morale_event_words[event]));
}

static void ask_test(struct game *game, int force, struct morale_test test,
		     const struct piece *subject)
{
	struct phrase what =
		phrase_format("%s: %s", piece_label(game, subject).text, title_of(&test));

	if (coc_test_has_figures(game, test.event))
		question_ask(game,
			     (struct ask){QUESTION_MORALE_TEST, force, subject->ref, 1, &test},
			     "%s. %s rolls a D6 for Force Morale.", what.text,
			     force_name(game, force).text);
	else
		question_ask(game,
			     (struct ask){QUESTION_MORALE_BY_BOOK, force, subject->ref, 0, &test},
			     "%s. How much Force Morale does %s lose?", what.text,
			     force_name(game, force).text);
}

void coc_test_morale(struct game *game, enum morale_event event, const struct piece *subject)
{
	ask_test(game, piece_force(game, subject), (struct morale_test){(int)event}, subject);
}

void coc_test_for_stun(struct game *game, enum morale_event wound, const struct piece *leader)
{
	ask_test(game, piece_force(game, leader),
		 (struct morale_test){(int)wound, .for_stun = true}, leader);
}

static void withdraw(struct game *game, struct piece *platoon)
{
	game_log(game, TONE_ALARM, "%s withdraws: take all of it off the table" OUR_READING ".",
		 piece_label(game, platoon).text);
	game_task(game, "Take all of %s off the table.", piece_label(game, platoon).text);
	FOR_STANDING (troops, game, platoon->ref, TRAIT_TROOPS)
		coc_troops(troops)->withdrew = true;
	FOR_STANDING (piece, game, platoon->ref, TRAIT_TROOPS | TRAIT_LEADER | TRAIT_JOP)
		piece_retire(game, piece, piece_kind(game, piece)->exited);
	platoon->status = PLATOON_WITHDRAWN;
	FOR_STANDING (other, game, platoon->parent, TRAIT_PLATOON)
		ask_test(game, other->ref, (struct morale_test){EVENT_PLATOON_LOST}, platoon);
}

void coc_check_for_defeat(struct game *game, int force)
{
	struct piece *piece = piece_at(game, force);
	int side = piece_side(game, piece);

	if (coc_force(game, force)->force_morale > 0)
		return;
	if (force != side && !piece_is_gone(game, piece))
		withdraw(game, piece);
	if (game_is_over(game) || pieces_standing(game, side, TRAIT_PLATOON) > 0)
		return;
	coc_win(game, other_side(side), VICTORY_MINOR,
		phrase_format("%s has no %s left", side_name(game, side),
			      force == side ? "Force Morale" : "platoon")
			.text);
}

int coc_jops_owed(const struct game *game, int force)
{
	return game_is_over(game) ? 0 : coc_force(game, force)->jops_owed;
}

/* The choice is the enemy's, so it is not put to the loser's own seat. */
static bool may_take_from(const struct game *game, int force)
{
	return coc_jops_owed(game, force) > 0 &&
	       (int)game->viewer != piece_side(game, piece_at(game, force));
}

bool coc_may_take_jop(const struct game *game)
{
	FOR_STANDING (force, game, 0, TRAIT_FORCE)
		if (may_take_from(game, force->ref))
			return true;
	return false;
}

void coc_pay_jop(struct game *game, const struct piece *jop)
{
	struct force_record *record = coc_force(game, piece_force(game, jop));

	record->jops_owed = larger_of(record->jops_owed - 1, 0);
}

void coc_limit_jops_owed(struct game *game)
{
	FOR_PIECES (force, game, 0, TRAIT_FORCE) {
		int *owed = &coc_force_of(force)->jops_owed;

		if (*owed > 0)
			*owed = smaller_of(*owed, pieces_standing(game, force->ref, TRAIT_JOP));
	}
}

static bool run_take_jop(struct game *game, const struct args *args)
{
	struct piece *jop = arg_piece(args, "JOP");
	int force = piece_force(game, jop);

	if (coc_force(game, force)->jops_owed == 0)
		game_object(game, "Take the point off all the same, with no test.",
			    "%s owes no Jump-Off Point.", force_name(game, force).text);
	game_log(game, TONE_NOTICE, "%s picks %s: take it off, with no test.",
		 side_name(game, other_side(piece_side(game, jop))), piece_label(game, jop).text);
	piece_task_take_off(game, jop);
	coc_pay_jop(game, jop);
	piece_retire(game, jop, JOP_REMOVED);
	return true;
}

static bool offers_jop(const struct game *game, const struct args *args, const struct piece *jop)
{
	return may_take_from(game, piece_force(game, jop));
}

const struct command coc_morale_commands[] = {
	{"take-jop", "Pick an enemy Jump-Off Point",
	 "Removes the Jump-Off Point that the enemy loses to low Force Morale, with no test.",
	 .args = {{ARG_PIECE, "JOP", "Which", .traits = TRAIT_JOP, .offers = offers_jop,
		   .asked = arg_always_asked}},
	 .run = run_take_jop, .offered = coc_may_take_jop},
	{0},
};

static void apply_effects(struct game *game, int force, int morale_before, int dice_before)
{
	int morale = coc_force(game, force)->force_morale;
	int jop_limit = rule_setting(game, "lose_jop_at");

	if (coc_hand_size(game, force) < dice_before)
		game_log(game, TONE_BAD, "%s is down to %s%s.", force_name(game, force).text,
			 phrase_count(coc_hand_size(game, force), "Command Die", "Command Dice")
				 .text,
			 rule_label(game, "dice_lost", phrase_format("morale-%d", morale).text));
	if (morale <= jop_limit && morale_before > jop_limit &&
	    piece_next_standing(game, NULL, force, TRAIT_JOP)) {
		int side = piece_side(game, piece_at(game, force));
		struct phrase whose =
			force == side ? phrase_format("an enemy")
				      : phrase_format("from %s a", force_name(game, force).text);

		game_log(game, TONE_WARNING,
			 "%s picks %s Jump-Off Point to remove, with no test%s.",
			 side_name(game, other_side(side)), whose.text,
			 rule_label(game, "lose_jop_at", ""));
		coc_force(game, force)->jops_owed++;
		if (may_take_from(game, force))
			game->outcome->offer = "take-jop";
	}
}

/* `how` finishes the sentence: "rolled 4 for team breaks". */
static void lose_morale(struct game *game, int force, int loss, const char *how)
{
	struct force_record *record = coc_force(game, force);
	int morale_before = record->force_morale;
	int dice_before = coc_hand_size(game, force);

	record->force_morale = larger_of(morale_before - loss, 0);
	if (record->force_morale == morale_before) {
		game_log(game, TONE_GOOD, "%s Force Morale holds at %d: %s.",
			 force_name(game, force).text, morale_before, how);
		return;
	}
	game_log(game, TONE_BAD, "%s Force Morale %d → %d: %s.", force_name(game, force).text,
		 morale_before, record->force_morale, how);
	if (record->force_morale > 0)
		apply_effects(game, force, morale_before, dice_before);
	coc_check_for_defeat(game, force);
}

static bool answer_die(struct game *game, const struct args *args)
{
	int force = question_force(args->question);
	int event = coc_morale_test(args->question)->event;
	int face = args->faces.face[0];
	struct phrase how =
		phrase_format("rolled %d for %s%s", face, title_of(coc_morale_test(args->question)),
			      rule_label(game, "morale_tests", coc_morale_event_words[event]));

	lose_morale(game, force,
		    rule_value(game, "morale_tests", coc_morale_event_words[event], face - 1),
		    how.text);
	return true;
}

static bool answer_lose(struct game *game, const struct args *args)
{
	int force = question_force(args->question);
	int loss = arg_number(args, "N");
	struct phrase how =
		phrase_format("lost %d for %s", loss, title_of(coc_morale_test(args->question)));

	lose_morale(game, force, loss, how.text);
	return true;
}

static bool answer_avoid(struct game *game, const struct args *args)
{
	return coc_pay_points(game, question_force(args->question), POINTS_IN_A_DIE,
			      "to avoid the test");
}

static void ask_test_again(struct game *game, const struct question *was)
{
	ask_test(game, question_force(was), *coc_morale_test(was), piece_at(game, was->subject));
}

static bool answer_look_up(struct game *game, const struct args *args)
{
	const char *row = coc_morale_event_words[coc_morale_test(args->question)->event];

	return figure_need_to_ask(game, phrase_format("morale_tests.%s", row).text, args->question,
				  ask_test_again);
}

static bool can_avoid(const struct game *game)
{
	const struct question *question = question_in_hand(game);

	return question && coc_force(game, question_force(question))->points >= POINTS_IN_A_DIE;
}

/* clang-format off */
#define AVOID_ANSWER \
	{"answer", "Avoid it", "Spend a Chain of Command Die to avoid the test.", \
	 .args = {{ARG_LITERAL, "avoid"}}, .run = answer_avoid, .offered = can_avoid}
#define LOSE_ANSWER \
	{"answer", "Points lost", "Give the Force Morale lost, read from your own table.", \
	 .args = {{ARG_LITERAL, "lose"}, {ARG_NUMBER, "N", "Points lost", .most = COC_MAX_MORALE}}, \
	 .run = answer_lose}
/* clang-format on */

const struct command coc_morale_test_answers[] = {
	DICE_ANSWER(answer_die),
	AVOID_ANSWER,
	LOSE_ANSWER,
	WORD_ANSWER("skip", "Skip", coc_skip_question),
	{0},
};

const struct command coc_morale_by_book_answers[] = {
	LOSE_ANSWER,
	AVOID_ANSWER,
	{LOOK_UP_ANSWER(answer_look_up)},
	WORD_ANSWER("skip", "Skip", coc_skip_question),
	{0},
};
