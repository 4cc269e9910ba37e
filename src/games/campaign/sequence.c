/* The steps of the Turn. The middle ones are played twice, with the sides swapped. */
#include "adjutant/marker.h"
#include "campaign.h"

const char *const campaign_steps[] = {
	"",	  "depots",	    "recovery",	    "march-rolls",
	"march",  "declare-forced", "forced-rolls", "forced-march",
	"combat", "supply",	    "sieges",	    NULL,
};

enum role { ROLE_BOTH, ROLE_MARCHING, ROLE_REACTING };

static const struct stage_rule {
	const char *title;
	enum role role;
	const char *note;
} step_rules[] = {
	[0] = {"", ROLE_BOTH, ""},
	[STEP_DEPOTS] = {"Depots", ROLE_BOTH, "Place depots. A siege needs one at the fortress."},
	[STEP_RECOVERY] = {"Recovery", ROLE_MARCHING,
			   "A disordered stack recovers on its general's initiative or less."},
	[STEP_MARCH_ROLLS] = {"March rolls", ROLE_MARCHING,
			      "Each stack with a general may roll: a D6 plus his initiative."},
	[STEP_MARCH] = {"March", ROLE_MARCHING,
			"Move on the map. Stacks may enter, leave or besiege fortresses."},
	[STEP_DECLARE_FORCED] = {"Declare forced", ROLE_REACTING,
				 "Name each stack that will force-march; it needs a general."},
	[STEP_FORCED_ROLLS] = {"Forced rolls", ROLE_REACTING,
			       "A D6 plus initiative, less 1 if disordered. Over 6 loses troops."},
	[STEP_FORCED_MARCH] = {"Forced march", ROLE_REACTING, "Move the stacks that force-march."},
	[STEP_COMBAT] = {"Combat", ROLE_MARCHING,
			 "Fight each battle and record its losses. The loser is disordered."},
	[STEP_SUPPLY] =
		{"Supply", ROLE_BOTH,
		 "Mark any stack that is out of supply, and give the strength that it loses."},
	[STEP_SIEGES] = {"Sieges", ROLE_BOTH,
			 "Each supplied besieger takes a D6 off the fortress. A 6 costs him 1."},
};

const char *campaign_step_title(int step)
{
	return step_rules[step].title;
}

const char *campaign_step_note(int step)
{
	return step_rules[step].note;
}

int campaign_actor(const struct game *game, int step, bool swapped)
{
	int attacker = game->state->attacker;
	int marching = swapped ? other_side(attacker) : attacker;

	if (step_rules[step].role == ROLE_BOTH)
		return 0;
	return step_rules[step].role == ROLE_MARCHING ? marching : other_side(marching);
}

struct stage stage_in_hand(const struct game *game)
{
	return (struct stage){game->state->step, campaign_of(game)->swapped};
}

struct phrase stage_key(struct stage stage)
{
	return phrase_format("%s%s", campaign_steps[stage.step], stage.swapped ? "-swapped" : "");
}

void campaign_heading(struct game *game)
{
	game_heading(game, stage_key(stage_in_hand(game)).text);
}

const struct stack_roll *rolls_of_step(int step)
{
	static const struct stack_roll *const rolls[STEP_SIEGES + 1] = {
		[STEP_RECOVERY] = &recovery_roll,
		[STEP_MARCH_ROLLS] = &march_roll,
		[STEP_FORCED_ROLLS] = &forced_march_roll,
		[STEP_SUPPLY] = &attrition_roll,
		[STEP_SIEGES] = &siege_roll,
	};

	return rolls[step];
}

/* The question's own step may have gone by, if a revision opened it. */
static const struct stack_roll *roll_of(const struct question *question)
{
	for (int step = 0; step <= STEP_SIEGES; step++)
		if (rolls_of_step(step) && rolls_of_step(step)->kind == question->kind)
			return rolls_of_step(step);
	return NULL;
}

bool roll_stands(const struct game *game, const struct question *question)
{
	const struct stack_roll *roll = roll_of(question);
	const struct piece *stack = piece_at(game, question->subject);

	if (!roll || roll->dice != question->dice || !piece_is(game, stack, TRAIT_TROOPS))
		return false;
	if (!question->overtaken)
		return roll == rolls_of_step(game->state->step) && roll->is_due(game, stack);
	/* These two are still owed once the Turn has cleared what called for them. */
	if (roll == &forced_march_roll)
		return stack_is_led(game, stack);
	return roll == &attrition_roll || roll->is_due(game, stack);
}

void roll_ask(struct game *game, const struct stack_roll *roll, const struct piece *stack)
{
	question_ask(game, (struct ask){roll->kind, stack->parent, stack->ref, roll->dice}, "%s",
		     roll->text(game, stack).text);
}

void rolls_ask(struct game *game)
{
	const struct stack_roll *roll = rolls_of_step(game->state->step);

	if (!roll)
		return;
	FOR_STANDING (stack, game, game->state->active, TRAIT_TROOPS)
		if (roll->is_due(game, stack))
			roll_ask(game, roll, stack);
}

/* Returns false if the question has lost its point. */
static bool reword(struct game *game, struct question *question)
{
	const struct piece *stack = piece_at(game, question->subject);

	if (!roll_stands(game, question) || piece_is_gone(game, stack))
		return false;
	text_copy(question->text, sizeof(question->text),
		  roll_of(question)->text(game, stack).text);
	return true;
}

/* Open questions follow the position: a general may leave, or a fortress fall, while they wait. */
void rolls_settle(struct game *game)
{
	FOR_QUESTIONS (question, game)
		if (question->kind >= QUESTION_OWN && !reword(game, question))
			question_close(game, question);
}

static void show_faces(const struct game *game, const struct question *question, struct view *view)
{
	const struct stack_roll *roll = roll_of(question);
	const struct piece *stack = piece_at(game, question->subject);

	view_row(view);
	for (int face = 1; face <= 6; face++) {
		view_add(view, TONE_DIE, "[%d]", face);
		if (face < 6)
			view_cell(view);
	}
	view_row(view);
	for (int face = 1; face <= 6; face++) {
		view_add(view, TONE_PLAIN, "%s", roll->outcome(game, stack, face).text);
		if (face < 6)
			view_cell(view);
	}
}

const struct question_kind campaign_questions[QUESTION_COUNT] = {
	[QUESTION_RECOVERY] = {"recovery", .title = "Recovery", .answers = recovery_answers,
			       .show = show_faces, .is_hopeless = recovery_is_hopeless},
	[QUESTION_MARCH] = {"march", .title = "March roll", .answers = march_answers,
			    .show = show_faces},
	[QUESTION_FORCED_MARCH] = {"forced-march", .title = "Forced march",
				   .answers = forced_march_answers, .show = show_faces},
	[QUESTION_ATTRITION] = {"attrition", .title = "Attrition", .answers = attrition_answers},
	[QUESTION_SIEGE] = {"siege", .title = "Siege", .answers = siege_answers,
			    .show = show_faces},
};

/* After the sieges comes a step past the last. */
static struct stage stage_after(const struct game *game, struct stage stage)
{
	if (stage.step == STEP_COMBAT && !stage.swapped)
		return (struct stage){STEP_RECOVERY, true};
	/* A correction can bring about a second combat that the settings lack. */
	bool second_combat = rule_setting(game, "second_combat") ||
			     (game->state->step == STEP_COMBAT && campaign_of(game)->swapped);

	if (stage.step == STEP_FORCED_MARCH && stage.swapped && !second_combat)
		return (struct stage){STEP_SUPPLY, true};
	return (struct stage){stage.step + 1, stage.swapped};
}

static bool comes_before_supply(const struct game *game, struct stage stage)
{
	return stage_after(game, stage).step == STEP_SUPPLY;
}

static int stage_place(struct stage stage)
{
	return stage.swapped ? STEP_SIEGES + stage.step : stage.step;
}

static struct phrase stage_title(const struct game *game, struct stage stage)
{
	int actor = campaign_actor(game, stage.step, stage.swapped);

	if (!actor)
		return phrase_format("%s", campaign_step_title(stage.step));
	return phrase_format("%s: %s", campaign_step_title(stage.step), side_name(game, actor));
}

/* A stack's movement lasts until its side rolls again, and its declaration until it has moved. */
static void forget_what_is_past(struct game *game, int step)
{
	bool rolling = step == STEP_MARCH_ROLLS || step == STEP_FORCED_ROLLS;

	FOR_PIECES (piece, game, 0, TRAIT_TROOPS) {
		struct stack *stack = stack_of(piece);

		if (step == STEP_DEPOTS || (rolling && piece->parent == game->state->active))
			stack->movement = 0;
		if (step != STEP_FORCED_ROLLS && step != STEP_FORCED_MARCH)
			stack->forced = false;
		stack->fought = false;
	}
}

static void begin_stage(struct game *game, struct stage stage)
{
	campaign_of(game)->swapped = stage.swapped;
	game_go_to_step(game, stage.step, campaign_actor(game, stage.step, stage.swapped));
	forget_what_is_past(game, stage.step);
	campaign_heading(game);
	rolls_ask(game);
}

void campaign_begin_turn(struct game *game)
{
	begin_stage(game, (struct stage){STEP_DEPOTS, false});
	fortresses_rest_stacks(game);
}

static void advance(struct game *game)
{
	struct stage next = stage_after(game, stage_in_hand(game));

	campaign_heading(game);
	markers_end_phase(game);
	if (next.step > STEP_SIEGES) {
		steps_end_turn(game);
		campaign_begin_turn(game);
	} else {
		begin_stage(game, next);
	}
}

static bool has_movement(const struct game *game, const struct piece *stack)
{
	return stack_of(stack)->movement > 0;
}

static bool any_active_stack(const struct game *game, unit_test *test)
{
	return units_named(game, game->state->active, TRAIT_TROOPS, test).text[0] != '\0';
}

static bool is_idle(const struct game *game)
{
	/* The players have stacks to mark, since Supply is passed over if none is unsupplied. */
	if (comes_before_supply(game, stage_in_hand(game)))
		return false;
	switch (game->state->step) {
	case STEP_MARCH:
		return !any_active_stack(game, has_movement);
	case STEP_DECLARE_FORCED:
		return !any_active_stack(game, stack_is_led);
	case STEP_FORCED_MARCH:
		return !any_active_stack(game, march_is_forced);
	case STEP_COMBAT:
		return false;
	case STEP_SIEGES:
		/* The last step is where the house rules' reminders are shown. */
		return game->setup->rulebook.reminder_count == 0;
	default:
		return true;
	}
}

static void announce(struct game *game)
{
	game_log(game, TONE_HEADING, "Turn %d. %s.", game->state->turn,
		 stage_title(game, stage_in_hand(game)).text);
}

static bool run_next(struct game *game, const struct args *args)
{
	static const struct sequence sequence = {advance, is_idle, announce};

	return steps_next(game, args, &sequence);
}

const struct command campaign_sequence_commands[] = {NEXT_COMMAND(run_next), {0}};

static struct phrase stage_note(const struct game *game, struct stage stage)
{
	if (comes_before_supply(game, stage))
		return phrase_format("%s, then mark any stack that is out of supply.",
				     stage.step == STEP_COMBAT ? "Record each battle"
							       : "Make the forced marches");
	return phrase_format("%s", campaign_step_note(stage.step));
}

void campaign_checklist(const struct game *game, struct checklist *list)
{
	int reached = stage_place(stage_in_hand(game));

	list->title = phrase_format("Turn %d", game->state->turn);
	for (struct stage stage = {STEP_DEPOTS, false}; stage.step <= STEP_SIEGES;
	     stage = stage_after(game, stage))
		steps_add(list, stage_key(stage).text, stage_title(game, stage).text,
			  stage_place(stage) - reached, stage_note(game, stage).text);
	steps_add_reminders(game, list);
}
