#include "points.h"

#include <string.h>

#include "adjutant/figures.h"
#include "adjutant/memory.h"
#include "hand.h"
#include "records.h"

enum spending { ACTION_INTERRUPT, ACTION_AMBUSH, ACTION_MOVE_JOP, ACTION_END_TURN, ACTION_COUNT };

static const char *const action_words[] = {"interrupt", "ambush", "move-jop", "end-turn", NULL};

static const struct {
	const char *label;
	const char *note;
	const char *why;
} actions[] = {
	{"Interrupt", "once in an enemy Phase", "to interrupt"},
	{"Ambush", "once a Phase", "on an ambush"},
	{"Move a Jump-Off Point", "", "to move a Jump-Off Point"},
	{"End the Turn", "when this Phase ends", "to end the Turn with this Phase"},
};

void coc_gain_points(struct game *game, int force, int points, const char *why)
{
	struct force_record *record = coc_force(game, force);
	int before = record->points;

	if (points == 0)
		return;
	record->points = clamped(before + points, 0, COC_MAX_POINTS);
	bool new_die = record->points / POINTS_IN_A_DIE > before / POINTS_IN_A_DIE;

	game_log(game, points > 0 ? TONE_GOOD : TONE_PLAIN, "%s %s %s %s, now %d%s.",
		 force_name(game, force).text, points > 0 ? "gains" : "gives up",
		 phrase_count(points > 0 ? points : -points, "point", "points").text, why,
		 record->points, new_die ? ": a Chain of Command Die" : "");
}

bool coc_pay_points(struct game *game, int force, int points, const char *why)
{
	struct force_record *record = coc_force(game, force);

	if (record->points < points) {
		struct phrase held = phrase_count(record->points, "point", "points");

		game_object(game,
			    record->points > 0
				    ? phrase_format("Spend the %s that it has, and go ahead.",
						    held.text)
					      .text
				    : "Go ahead without the points.",
			    "%s has %s, and needs %d.", force_name(game, force).text, held.text,
			    points);
		points = record->points;
	}
	record->points -= points;
	game_log(game, TONE_NOTICE, "%s spends %s%s%s, leaving %d.", force_name(game, force).text,
		 phrase_count(points, "point", "points").text, *why ? " " : "", why,
		 record->points);
	return true;
}

/* Why the side may not do this now, or NULL. */
static const char *objection_to(const struct game *game, int force, enum spending action)
{
	const struct force_record *record = coc_force(game, force);
	bool is_side = force <= SECOND_SIDE;

	if (action == ACTION_END_TURN && coc_turn_is_ending(game))
		return "The Turn is ending already";
	if (action != ACTION_MOVE_JOP && !coc_in_phase(game))
		return "That cannot be done in the Turn End";
	if (action == ACTION_INTERRUPT &&
	    piece_side(game, piece_at(game, force)) == game->state->active)
		return "A side interrupts only in the enemy's Phase";
	if (action == ACTION_INTERRUPT && record->interrupted)
		return is_side ? "A side interrupts only once in a Phase"
			       : "A platoon interrupts only once in a Phase";
	if (action == ACTION_AMBUSH && record->ambushed)
		return is_side ? "A side ambushes only once in a Phase"
			       : "A platoon ambushes only once in a Phase";
	return NULL;
}

static bool spend_die(struct game *game, int force, enum spending action)
{
	const char *objection = objection_to(game, force, action);

	if (objection)
		game_object(game,
			    phrase_format("Spend the points %s all the same.", actions[action].why)
				    .text,
			    "%s.", objection);
	if (action == ACTION_INTERRUPT) {
		coc_force(game, force)->interrupted = coc_force(game, force)->interrupting = true;
		game->outcome->offer = "activate";
	}
	if (action == ACTION_AMBUSH) {
		coc_force(game, force)->ambushed = coc_force(game, force)->ambushing = true;
		game->outcome->offer = "activate";
	}
	if (action == ACTION_END_TURN)
		coc_phase(game)->turn_ending = true;
	return coc_pay_points(game, force, POINTS_IN_A_DIE, actions[action].why);
}

#define NEW_USE "new"

/* Whether `spend` would read this name as something else. */
static bool is_reserved(const char *use)
{
	return text_to_number(use, &(int){0}) || text_find_word(use, action_words) >= 0 ||
	       strcmp(use, NEW_USE) == 0;
}

struct phrase coc_point_uses_fault(const struct rulebook *book)
{
	FOR_EACH (use, book->rules, book->rule_count)
		if (rule_has_key(use, "point_uses") && is_reserved(use->row))
			return phrase_format(
				"a use of points cannot be called '%s'; give it a name "
				"of its own",
				use->row);
	return (struct phrase){""};
}

static bool spend_on_use(struct game *game, int force, const char *use, int cost)
{
	return coc_pay_points(game, force, cost,
			      phrase_format("on \"%s\"", phrase_spaced(use).text).text);
}

/* We know neither the smaller uses nor their costs, so the players give both, once. */
static bool spend_on_new_use(struct game *game, int force, const struct args *args)
{
	struct phrase use = text_id(arg_text(args, "NAME"));
	int cost = arg_number(args, "COST");

	if (!arg_given(args, "NAME") || !arg_given(args, "COST"))
		return game_refuse(game, "Give the use's name, and then what it costs.");
	if (rule_name_problem(use.text) || is_reserved(use.text))
		return game_refuse(
			game,
			"A use cannot be called \"%s\"; give it a name of its own, of at most %d "
			"letters.",
			phrase_excerpt(arg_text(args, "NAME")).text, RESULTS_MAX_NAME);
	return figure_put(game, 0, "point_uses", use.text, phrase_format("%d", cost).text) &&
	       spend_on_use(game, force, use.text, cost);
}

static bool run_spend(struct game *game, const struct args *args)
{
	int force = arg_piece(args, "SIDE")->ref;
	const char *text = arg_text(args, "ACTION|N");
	int action = text_find_word(text, action_words);
	int points = 0;
	struct rule use;

	if (text_same_name(text, NEW_USE))
		return spend_on_new_use(game, force, args);
	if (arg_given(args, "NAME") || arg_given(args, "COST"))
		return game_refuse(game, "Only a new use takes a name and a cost.");
	if (action >= 0)
		return spend_die(game, force, (enum spending)action);
	if (text_to_number(text, &points) && points >= 1 && points <= COC_MAX_POINTS)
		return coc_pay_points(game, force, points, "");
	for (int at = 0; figure_next_row(game, "point_uses", &at, &use);)
		if (text_same_name(use.row, text))
			return spend_on_use(game, force, use.row, use.values[0]);
	return game_refuse(game,
			   "Cannot spend on \"%s\"; give a number of points, a use that you have "
			   "named, or %s.",
			   phrase_excerpt(text).text, phrase_words(action_words).text);
}

static bool is_new_use(const struct game *game, const struct args *args)
{
	return text_same_name(arg_text(args, "ACTION|N"), NEW_USE);
}

static bool has_points(const struct game *game, const struct args *args, const struct piece *force)
{
	return coc_force(game, force->ref)->points > 0;
}

static void list_spending(const struct game *game, const struct args *args, struct choices *choices)
{
	if (!arg_piece(args, "SIDE"))
		return;
	int force = arg_piece(args, "SIDE")->ref;
	int points = coc_force(game, force)->points;
	struct rule use;

	for (int action = 0; action < ACTION_COUNT && points >= POINTS_IN_A_DIE; action++)
		if (!objection_to(game, force, (enum spending)action))
			choices_add(choices, action_words[action], actions[action].label,
				    actions[action].note);
	for (int at = 0; figure_next_row(game, "point_uses", &at, &use);)
		choices_add(choices, use.row, phrase_heading(rule_row_label(&use).text).text,
			    phrase_format("%s %s", use.values[0] > points ? "needs" : "costs",
					  phrase_count(use.values[0], "point", "points").text)
				    .text);
	choices_add(choices, NEW_USE, "New use", "from your book");
	for (int some = 1; some <= smaller_of(points, POINTS_IN_A_DIE); some++)
		choices_add(choices, phrase_format("%d", some).text,
			    phrase_count(some, "point", "points").text, "");
	/* What cannot be had is listed last, so that its letter is refused with the reason. */
	for (int action = 0; action < ACTION_COUNT; action++)
		if (points < POINTS_IN_A_DIE || objection_to(game, force, (enum spending)action))
			choices_add(choices, action_words[action], actions[action].label,
				    points < POINTS_IN_A_DIE ? "needs 6 points" : "not now");
}

/* A side's own seat is never led to spend the enemy's points. */
static struct phrase suggest_holder_of_die(const struct game *game, const struct args *args)
{
	int within = viewer_is_side(game->viewer) ? (int)game->viewer : 0;
	const struct piece *holder = NULL;

	FOR_STANDING (force, game, within, TRAIT_FORCE)
		if (coc_force_of(force)->points >= POINTS_IN_A_DIE &&
		    (!holder || (piece_side(game, force) == game->state->active &&
				 piece_side(game, holder) != game->state->active)))
			holder = force;
	return holder ? piece_path(game, holder) : (struct phrase){""};
}

const struct command coc_points_commands[] = {
	{"spend", "Spend Chain of Command points",
	 "Spend six points to interrupt, ambush, move a Jump-Off Point or end the Turn, or any "
	 "number on something else. A new use from your book is remembered with its cost.",
	 .args = {{ARG_PIECE, "SIDE", "Side", .traits = TRAIT_FORCE, .offers = has_points,
		   .suggests = suggest_holder_of_die},
		  {ARG_TOKEN, "ACTION|N", "On what", .choices = list_spending},
		  {ARG_NAME, "NAME", "A new use's name", .optional = true, .asked = is_new_use},
		  {ARG_NUMBER, "COST", "Its cost", .optional = true, .least = 1,
		   .most = POINTS_IN_A_DIE, .asked = is_new_use}},
	 .run = run_spend},
	{0},
};
