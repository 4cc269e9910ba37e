/* Marches, and forced marches with their risk. */
#include "campaign.h"

static int march_length(const struct game *game, const struct piece *stack, int face)
{
	return larger_of(face + stack_initiative(game, stack), 0);
}

static struct phrase march_text(const struct game *game, const struct piece *stack)
{
	return phrase_format("%s may march D6%+d, under %s.", piece_label(game, stack).text,
			     stack_initiative(game, stack), stack_general(game, stack)->name);
}

static struct phrase march_outcome(const struct game *game, const struct piece *stack, int face)
{
	return phrase_format("move %d", march_length(game, stack, face));
}

const struct unit_roll march_roll = {
	.kind = QUESTION_MARCH,
	.dice = 1,
	.is_due = stack_is_led,
	.text = march_text,
	.outcome = march_outcome,
};

/* A roll left open by a revision of an earlier Turn gives no movement: that march is over. */
static void allow_movement(const struct game *game, const struct question *question, int length)
{
	if (!question_is_from_earlier_turn(game, question))
		stack_of(piece_at(game, question->subject))->movement = length;
}

static const char *may_move_words(const struct game *game, const struct question *question)
{
	return question_is_from_earlier_turn(game, question) ? "in that Turn it could move"
							     : "it may move";
}

static bool answer_march(struct game *game, const struct args *args)
{
	struct piece *stack = piece_at(game, args->question->subject);
	int face = args->faces.face[0];

	allow_movement(game, args->question, march_length(game, stack, face));
	game_log(game, TONE_PLAIN, "%s rolls %d, %+d for initiative: %s %d.",
		 piece_label(game, stack).text, face, stack_initiative(game, stack),
		 may_move_words(game, args->question), march_length(game, stack, face));
	return true;
}

static bool answer_skip(struct game *game, const struct args *args)
{
	struct piece *stack = piece_at(game, args->question->subject);

	allow_movement(game, args->question, 0);
	game_log(game, TONE_PLAIN, "%s stays where it is.", piece_label(game, stack).text);
	return true;
}

const struct command march_answers[] = {
	DICE_ANSWER(answer_march),
	WORD_ANSWER("skip", "Skip", answer_skip),
	{0},
};

static int forced_length(const struct game *game, const struct piece *stack, int face)
{
	return larger_of(face + stack_initiative(game, stack) - stack_is_disordered(game, stack),
			 0);
}

static int forced_losses(const struct game *game, const struct piece *stack, int face)
{
	if (forced_length(game, stack, face) <= SAFE_MARCH)
		return 0;
	return rule_setting(game, "forced_march_loss");
}

struct phrase march_risk(const struct game *game, const struct piece *stack)
{
	int costly_faces = 0;

	for (int face = 1; face <= 6; face++)
		costly_faces += forced_losses(game, stack, face) > 0;
	return phrase_percent(costly_faces / 6.0);
}

bool march_is_forced(const struct game *game, const struct piece *stack)
{
	return stack_of(stack)->forced && stack_is_led(game, stack);
}

static const char *disorder_words(const struct game *game, const struct piece *stack)
{
	return stack_is_disordered(game, stack) ? ", -1 for disorder" : "";
}

static struct phrase forced_text(const struct game *game, const struct piece *stack)
{
	return phrase_format(
		"%s force-marches D6%+d, under %s%s. The chance of losing troops is %s.",
		piece_label(game, stack).text, stack_initiative(game, stack),
		stack_general(game, stack)->name, disorder_words(game, stack),
		march_risk(game, stack).text);
}

static struct phrase forced_outcome(const struct game *game, const struct piece *stack, int face)
{
	int length = forced_length(game, stack, face);

	if (forced_losses(game, stack, face) == 0)
		return phrase_format("move %d", length);
	return phrase_format("%d, lose %d", length, forced_losses(game, stack, face));
}

/* The declaration is forgotten once the march is made, so a late roll needs only a general. */
const struct unit_roll forced_march_roll = {
	.kind = QUESTION_FORCED_MARCH,
	.dice = 1,
	.is_due = march_is_forced,
	.text = forced_text,
	.outcome = forced_outcome,
	.is_still_owed = stack_is_led,
};

static bool answer_forced_march(struct game *game, const struct args *args)
{
	struct piece *stack = piece_at(game, args->question->subject);
	int face = args->faces.face[0];
	int losses = forced_losses(game, stack, face);

	allow_movement(game, args->question, forced_length(game, stack, face));
	game_log(game, TONE_PLAIN, "%s rolls %d, %+d for initiative%s: %s %d.",
		 piece_label(game, stack).text, face, stack_initiative(game, stack),
		 disorder_words(game, stack), may_move_words(game, args->question),
		 forced_length(game, stack, face));
	if (losses > 0)
		stack_lose(game, stack, losses,
			   phrase_format("by marching over %d", SAFE_MARCH).text);
	return true;
}

const struct command forced_march_answers[] = {DICE_ANSWER(answer_forced_march), {0}};

static bool is_declaring(const struct game *game)
{
	return game->state->step == STEP_DECLARE_FORCED;
}

static bool march_may_be_forced(const struct game *game, const struct piece *stack)
{
	return is_declaring(game) && stack->parent == game->state->active &&
	       stack_is_led(game, stack) && !stack_of(stack)->forced;
}

static bool run_force(struct game *game, const struct args *args)
{
	struct piece *stack = arg_piece(args, "STACK");
	struct phrase label = piece_label(game, stack);

	if (!is_declaring(game) || stack->parent != game->state->active)
		game_object(game,
			    "Declare it now, to be rolled with its side's next forced marches.",
			    "%s declares forced marches only after the enemy has marched.",
			    side_name(game, stack->parent));
	if (!stack_is_led(game, stack))
		return game_refuse(game, "%s needs a general to force-march: attach one first.",
				   label.text);
	if (stack_of(stack)->forced)
		return game_refuse_with(
			game,
			(struct remedy){"To take it back, undo it or correct the record.",
					phrase_format("to take it back, set %s.forced no.",
						      piece_path(game, stack).text)
						.text},
			"%s has declared already", label.text);
	stack_of(stack)->forced = true;
	sequence_heading(game, &campaign_sequence);
	game_log(game, TONE_NOTICE, "%s will force-march. The chance of losing troops is %s.",
		 label.text, march_risk(game, stack).text);
	return true;
}

static bool offers_led_stack(const struct game *game, const struct args *args,
			     const struct piece *stack)
{
	return march_may_be_forced(game, stack);
}

const struct command march_commands[] = {
	{"force", "Declare a forced march",
	 "A stack with a general will force-march, and rolls in the next step.", COMMAND_IN_PLAY,
	 .args = {{ARG_PIECE, "STACK", "Stack", .traits = TRAIT_TROOPS,
		   .offers = offers_led_stack}},
	 .run = run_force, .offered = is_declaring},
	{0},
};
