/* A stack's general, strength and morale, and how battles, recovery and supply change them. */
#include "adjutant/marker.h"
#include "campaign.h"

const struct piece *stack_general(const struct game *game, const struct piece *stack)
{
	FOR_STANDING (general, game, stack->parent, TRAIT_LEADER)
		if (general->with == stack->ref)
			return general;
	return NULL;
}

int stack_initiative(const struct game *game, const struct piece *stack)
{
	const struct piece *general = stack_general(game, stack);

	return general ? general_of(general)->initiative : 0;
}

bool stack_is_led(const struct game *game, const struct piece *stack)
{
	return stack_general(game, stack) != NULL;
}

bool stack_is_disordered(const struct game *game, const struct piece *stack)
{
	return stack->markers[MARKER_DISORDERED] > 0;
}

bool stack_is_unsupplied(const struct game *game, const struct piece *stack)
{
	return stack->markers[MARKER_UNSUPPLIED] > 0;
}

static int morale_due(const struct game *game, const struct piece *stack)
{
	return stack_of(stack)->base_morale - stack_is_disordered(game, stack);
}

static void remove_if_spent(struct game *game, struct piece *stack)
{
	if (stack_of(stack)->strength > 0 || piece_is_gone(game, stack))
		return;
	game_log(game, TONE_ALARM, "%s is no more: take it off the map.",
		 piece_label(game, stack).text);
	piece_task_take_off(game, stack);
	piece_retire(game, stack, UNIT_REMOVED);
}

void stack_lose(struct game *game, struct piece *stack, int losses, const char *cause)
{
	int before = stack_of(stack)->strength;
	int after = larger_of(before - losses, 0);

	if (losses == 0) {
		game_log(game, TONE_PLAIN, "%s loses nothing %s.", piece_label(game, stack).text,
			 cause);
		return;
	}
	stack_of(stack)->strength = after;
	game_log(game, TONE_BAD, "%s loses %d %s: strength %d → %d.", piece_label(game, stack).text,
		 before - after, cause, before, after);
	remove_if_spent(game, stack);
}

void stack_recover(struct game *game, struct piece *stack, const char *how)
{
	int before = morale_due(game, stack);

	stack->markers[MARKER_DISORDERED] = 0;
	game_log(game, TONE_GOOD, "%s is back in order %s: morale %d → %d.",
		 piece_label(game, stack).text, how, before, morale_due(game, stack));
}

void stacks_settle(struct game *game)
{
	FOR_PIECES (piece, game, 0, TRAIT_TROOPS) {
		struct stack *stack = stack_of(piece);

		remove_if_spent(game, piece);
		stack->morale = morale_due(game, piece);
		stack->full_strength = larger_of(stack->full_strength, stack->strength);
		if (piece_is_gone(game, piece))
			stack->forced = false;
	}
}

/* Marking a stack disordered by hand counts as a defeat, so its Turn of rest must begin again. */
bool stack_marking(struct game *game, struct piece *stack, int marker, bool on)
{
	if (marker != MARKER_DISORDERED)
		return true;
	if (on)
		stack_of(stack)->resting_in = 0;
	if (on != stack_is_disordered(game, stack))
		game_log(game, TONE_PLAIN, "Its morale goes from %d to %d.",
			 morale_due(game, stack), stack_of(stack)->base_morale - on);
	return true;
}

static void defeat(struct game *game, struct piece *loser)
{
	int before = morale_due(game, loser);

	stack_of(loser)->resting_in = 0;
	/* A recovery roll that a revision has left open must not cure this later defeat. */
	FOR_QUESTIONS (question, game)
		if (question->kind == QUESTION_RECOVERY && question->subject == loser->ref &&
		    question->overtaken)
			question_close(game, question);
	if (stack_is_disordered(game, loser)) {
		game_log(game, TONE_CAUTION, "%s stays disordered, at morale %d.",
			 piece_label(game, loser).text, before);
		return;
	}
	marker_put(game, loser, MARKER_DISORDERED);
	game_log(game, TONE_CAUTION, "%s is disordered: morale %d → %d.",
		 piece_label(game, loser).text, before, morale_due(game, loser));
}

static void take_battle_losses(struct game *game, struct piece *stack, int losses)
{
	stack_lose(game, stack, losses, "in battle");
	if (losses > 0)
		stack_of(stack)->fought = true;
}

static bool awaits_morale(const struct game *game, const struct piece *stack)
{
	return stack_of(stack)->fought;
}

static void offer_morale(struct game *game)
{
	struct phrase names = units_named(game, 0, awaits_morale);

	game_heading(game, "");
	if (names.text[0])
		game_log(game, TONE_NOTICE, "If losses cost morale, set the base morale of %s.",
			 names.text);
}

static bool is_combat_step(const struct game *game)
{
	return game->state->step == STEP_COMBAT;
}

static bool run_battle(struct game *game, const struct args *args)
{
	struct piece *winner = arg_piece(args, "WINNER");
	struct piece *loser = arg_piece(args, "LOSER");

	if (!is_combat_step(game))
		game_object(game, "Record the battle in this step.",
			    "Battles are fought in the Combat step.");
	if (winner->parent == loser->parent)
		return game_refuse(game, "A battle needs a stack from each side.");
	sequence_heading(game, &campaign_sequence);
	game_log(game, TONE_STRONG, "%s defeats %s.", piece_label(game, winner).text,
		 piece_label(game, loser).text);
	take_battle_losses(game, winner, arg_number(args, "winner_losses"));
	take_battle_losses(game, loser, arg_number(args, "loser_losses"));
	if (!piece_is_gone(game, loser))
		defeat(game, loser);
	offer_morale(game);
	return true;
}

static bool run_morale(struct game *game, const struct args *args)
{
	struct piece *piece = arg_piece(args, "STACK");
	struct stack *stack = stack_of(piece);
	int before = stack->base_morale;

	stack->base_morale = arg_number(args, "BASE");
	stack->fought = false;
	sequence_heading(game, &campaign_sequence);
	game_log(game, TONE_PLAIN, "%s: base morale %d → %d, so its morale is %d.",
		 piece_label(game, piece).text, before, stack->base_morale,
		 morale_due(game, piece));
	return true;
}

static bool offers_enemy(const struct game *game, const struct args *args,
			 const struct piece *stack)
{
	return !arg_piece(args, "WINNER") || stack->parent != arg_piece(args, "WINNER")->parent;
}

static struct phrase suggests_morale(const struct game *game, const struct args *args)
{
	if (!arg_piece(args, "STACK"))
		return (struct phrase){0};
	return phrase_format("%d", stack_of(arg_piece(args, "STACK"))->base_morale);
}

const struct command stack_commands[] = {
	{"battle", "Record a battle",
	 "Takes off each stack's losses, and then disorders the loser.", COMMAND_IN_PLAY,
	 .args = {{ARG_PIECE, "WINNER", "Winner", .traits = TRAIT_TROOPS},
		  {ARG_NUMBER, "LOSSES", "Winner's losses", .id = "winner_losses",
		   .most = MOST_STRENGTH},
		  {ARG_PIECE, "LOSER", "Loser", .traits = TRAIT_TROOPS, .offers = offers_enemy},
		  {ARG_NUMBER, "LOSSES", "Loser's losses", .id = "loser_losses",
		   .most = MOST_STRENGTH}},
	 .run = run_battle, .offered = is_combat_step},
	{"morale", "Set a stack's base morale",
	 "Gives a stack a new base morale, as its losses may call for.",
	 .args = {{ARG_PIECE, "STACK", "Stack", .traits = TRAIT_TROOPS},
		  {ARG_NUMBER, "BASE", "Base morale", .least = 0, .most = MOST_MORALE,
		   .suggests = suggests_morale}},
	 .run = run_morale},
	{0},
};

static bool may_recover(const struct game *game, const struct piece *stack)
{
	return stack_is_disordered(game, stack) && stack_is_led(game, stack);
}

static bool recovers(const struct game *game, const struct piece *stack, int face)
{
	return face <= stack_initiative(game, stack);
}

static struct phrase recovery_text(const struct game *game, const struct piece *stack)
{
	int initiative = stack_initiative(game, stack);

	return phrase_format("%s recovers on a D6 of %d or less, %s's initiative (%s).",
			     piece_label(game, stack).text, initiative,
			     stack_general(game, stack)->name,
			     phrase_percent(larger_of(initiative, 0) / 6.0).text);
}

static struct phrase recovery_outcome(const struct game *game, const struct piece *stack, int face)
{
	return phrase_format("%s", recovers(game, stack, face) ? "in order" : "fails");
}

static bool is_hopeless(const struct game *game, const struct piece *stack)
{
	return may_recover(game, stack) && !recovers(game, stack, 1);
}

/* A roll that cannot succeed is not asked for. Older saves did ask, so a revision asks again
 * wherever the step did the first time, and the dice that were rolled for it stand. */
static bool skips_recovery(const struct game *game, const struct piece *stack)
{
	const struct question *asked = NULL;

	while ((asked = question_asked_before(game, QUESTION_RECOVERY, asked)))
		if (asked->subject == stack->ref)
			return false;
	return is_hopeless(game, stack);
}

const struct unit_roll recovery_roll = {
	.kind = QUESTION_RECOVERY,
	.dice = 1,
	.is_due = may_recover,
	.text = recovery_text,
	.outcome = recovery_outcome,
	.is_skipped = skips_recovery,
};

static bool answer_recovery(struct game *game, const struct args *args)
{
	struct piece *stack = piece_at(game, args->question->subject);
	int face = args->faces.face[0];
	struct phrase roll =
		phrase_format("on a %d against initiative %d", face, stack_initiative(game, stack));

	if (recovers(game, stack, face))
		stack_recover(game, stack, roll.text);
	else
		game_log(game, TONE_CAUTION, "%s stays disordered %s.",
			 piece_label(game, stack).text, roll.text);
	return true;
}

static bool skip_recovery(struct game *game, const struct args *args)
{
	const struct piece *stack = piece_at(game, args->question->subject);

	game_log(game, TONE_CAUTION, "%s does not roll, and stays disordered.",
		 piece_label(game, stack).text);
	return true;
}

const struct command recovery_answers[] = {
	DICE_ANSWER(answer_recovery),
	WORD_ANSWER("skip", "Skip", skip_recovery),
	{0},
};

static void log_hopeless(struct game *game, const struct piece *stack)
{
	sequence_heading(game, &campaign_sequence);
	game_log(game, TONE_CAUTION,
		 "%s stays disordered: no roll can recover it at %s's initiative of %d.",
		 piece_label(game, stack).text, stack_general(game, stack)->name,
		 stack_initiative(game, stack));
	game_heading(game, "");
}

void recovery_announce(struct game *game)
{
	FOR_STANDING (stack, game, game->state->active, TRAIT_TROOPS)
		if (skips_recovery(game, stack))
			log_hopeless(game, stack);
}

bool recovery_stops(const struct game *game)
{
	/* When played again, `next all` must stop where it did, so that later steps follow on. */
	if (game_repeats_step(game))
		return game->replay->end->step == STEP_RECOVERY &&
		       !question_asked_before(game, QUESTION_RECOVERY, NULL);
	return units_count(game, game->state->active, is_hopeless) > 0;
}

void recovery_settle(struct game *game)
{
	const struct game before = game_before(game);

	FOR_QUESTIONS (question, game) {
		const struct piece *stack = piece_at(game, question->subject);

		if (question->kind == QUESTION_RECOVERY && is_hopeless(game, stack) &&
		    recovers(&before, stack, 1)) {
			log_hopeless(game, stack);
			question_close(game, question);
		}
	}
}

static struct phrase attrition_text(const struct game *game, const struct piece *stack)
{
	return phrase_format(
		"%s is unsupplied. By your table, how much of its %d strength is lost?",
		piece_label(game, stack).text, stack_of(stack)->strength);
}

/* Losses from an earlier step are owed even if the stack has been resupplied since. */
static bool any_stack(const struct game *game, const struct piece *stack)
{
	return true;
}

const struct unit_roll attrition_roll = {
	.kind = QUESTION_ATTRITION,
	.is_due = stack_is_unsupplied,
	.text = attrition_text,
	.is_still_owed = any_stack,
};

static bool answer_attrition(struct game *game, const struct args *args)
{
	struct piece *stack = piece_at(game, args->question->subject);

	stack_lose(game, stack, arg_number(args, "LOSSES"), "to attrition");
	return true;
}

const struct command attrition_answers[] = {
	{"answer", "Give the losses", "The strength that an unsupplied stack loses.",
	 .args = {{ARG_NUMBER, "LOSSES", "Losses", .least = 0, .most = MOST_STRENGTH}},
	 .run = answer_attrition},
	{0},
};
