/* Force Morale: where it starts, the tests that lower it, and the end of the game. */
#include "parts.h"

FITS_IN_QUESTION(morale_test);

static const char *const event_words[] = {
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

const struct field coc_morale_test_fields[] = {{WORD_FIELD(morale_test, event, event_words)}, {0}};

void coc_test_morale(struct game *game, enum morale_event event, const struct piece *subject)
{
	struct morale_test test = {(int)event};
	int side = piece_side(game, subject);

	question_ask(game, (struct ask){QUESTION_MORALE_TEST, side, subject->ref, 1, &test},
		     "%s: %s. %s rolls a D6 for Force Morale.", piece_label(game, subject).text,
		     event_titles[event], side_name(game, side));
}

static int event_of(const struct question *question)
{
	return ((const struct morale_test *)question_data(question))->event;
}

static void show_by_face(const struct game *game, const char *title, const char *table,
			 const char *row, struct view *view)
{
	view_line(view, TONE_FAINT, "Roll    ");
	for (int face = 1; face <= 6; face++)
		view_add(view, TONE_PLAIN, "%4d", face);
	view_line(view, TONE_FAINT, "%-8s", title);
	for (int face = 1; face <= 6; face++)
		view_add(view, TONE_STRONG, "%4d", rule_value(game, table, row, face - 1));
	view_add(view, TONE_FAINT, " %s", rule_label(game, table, row));
}

void coc_show_morale_test(const struct game *game, const struct question *question,
			  struct view *view)
{
	show_by_face(game, "Loses", "morale_tests", event_words[event_of(question)], view);
}

static void check_for_defeat(struct game *game, int side)
{
	if (coc_side(game, side)->force_morale > 0 || game->state->winner)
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
	    piece_next_standing(game, NULL, side, TRAIT_JOP))
		game_log(game, TONE_WARNING,
			 "%s picks an enemy Jump-Off Point to remove (key X), with no test%s.",
			 side_name(game, other_side(side)), rule_label(game, "lose_jop_at", ""));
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
	check_for_defeat(game, side);
}

static bool answer_die(struct game *game, const struct args *args)
{
	int side = args->question->side;
	int event = event_of(args->question);
	int face = args->faces.face[0];
	struct phrase how = phrase_format("rolled %d for %s%s", face, event_titles[event],
					  rule_label(game, "morale_tests", event_words[event]));

	lose_morale(game, side, rule_value(game, "morale_tests", event_words[event], face - 1),
		    how.text);
	return true;
}

static bool answer_lose(struct game *game, const struct args *args)
{
	int side = args->question->side;
	int loss = args->value[1].number;
	struct phrase how =
		phrase_format("lost %d for %s", loss, event_titles[event_of(args->question)]);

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
	{"answer", "Avoid it", "Spend a Chain of Command Die to avoid the test.", .key = 'a',
	 .args = {{ARG_LITERAL, "avoid"}}, .run = answer_avoid, .offered = can_avoid},
	{"answer", "Points lost", "Give the Force Morale lost, read from your own table.",
	 .key = '-',
	 .args = {{ARG_LITERAL, "lose"}, {ARG_NUMBER, "N", "Points lost", .most = COC_MAX_MORALE}},
	 .run = answer_lose},
	WORD_ANSWER("skip", 'p', "Skip", coc_skip_question),
	{0},
};

static struct question *starting_question(const struct game *game, int side)
{
	FOR_QUESTIONS (question, game)
		if (question->kind == QUESTION_STARTING_MORALE && question->side == side)
			return question;
	return NULL;
}

bool coc_morale_is_known(const struct game *game, int side)
{
	return !starting_question(game, side);
}

static int first_side(const struct game *game)
{
	int attacker = game->state->attacker ? game->state->attacker : FIRST_SIDE;
	int defender = other_side(attacker);

	if (game->state->first)
		return game->state->first;
	if (coc_side(game, defender)->force_morale > coc_side(game, attacker)->force_morale)
		return defender;
	return attacker;
}

static void choose_first_side(struct game *game)
{
	if (question_count(game, QUESTION_STARTING_MORALE) > 0)
		return;
	game->state->active = first_side(game);
	game_log(game, TONE_HEADING, "%s takes the first Phase.",
		 side_name(game, game->state->active));
}

void coc_begin_morale(struct game *game)
{
	for (int side = FIRST_SIDE; side <= SECOND_SIDE; side++)
		if (coc_side(game, side)->force_morale == 0)
			question_ask(game, (struct ask){QUESTION_STARTING_MORALE, side, 0, 1},
				     "%s rolls a D6 for its starting Force Morale.",
				     side_name(game, side));
	game->state->active = first_side(game);
}

static const char *quality_word(const struct game *game, int side)
{
	return coc_quality_words[coc_quality(game, piece_at(game, side))];
}

void coc_show_starting_morale(const struct game *game, const struct question *question,
			      struct view *view)
{
	show_by_face(game, "Morale", "starting_morale", quality_word(game, question->side), view);
}

static bool answer_starting_die(struct game *game, const struct args *args)
{
	int side = args->question->side;
	int face = args->faces.face[0];
	const char *quality = quality_word(game, side);
	int morale = rule_value(game, "starting_morale", quality, face - 1);

	coc_side(game, side)->force_morale = morale;
	game_log(game, TONE_PLAIN, "%s (%s) rolls %d: Force Morale %d%s.", side_name(game, side),
		 quality, face, morale, rule_label(game, "starting_morale", quality));
	choose_first_side(game);
	return true;
}

static bool answer_starting_morale(struct game *game, const struct args *args)
{
	int side = args->question->side;

	coc_side(game, side)->force_morale = args->value[1].number;
	game_log(game, TONE_PLAIN, "%s starts with Force Morale %d.", side_name(game, side),
		 args->value[1].number);
	choose_first_side(game);
	return true;
}

const struct command coc_starting_morale_answers[] = {
	DICE_ANSWER(answer_starting_die),
	{"answer", "Give the morale", "Give the Force Morale itself.", .key = 'f',
	 .args = {{ARG_LITERAL, "morale"},
		  {ARG_NUMBER, "N", "Force Morale", .least = 1, .most = COC_MAX_MORALE}},
	 .run = answer_starting_morale},
	{0},
};

void coc_morale_corrected(struct game *game, int side)
{
	struct question *question = starting_question(game, side);
	const struct side *before = piece_data(&game->before->pieces[side]);

	if (question) {
		question_close(game, question);
		choose_first_side(game);
	} else if (before->force_morale == 0 && coc_side(game, side)->force_morale > 0 &&
		   game->state->winner == other_side(side)) {
		game->state->winner = 0;
		game_log(game, TONE_NOTICE, "The game goes on.");
	}
	check_for_defeat(game, side);
}
