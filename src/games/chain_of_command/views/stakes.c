/* Who holds what, and what each side needs to win: at a glance, and in full. */
#include <string.h>

#include "../rules/ending.h"
#include "../rules/hand.h"
#include "../rules/objectives.h"
#include "../rules/victory.h"
#include "adjutant/memory.h"
#include "views.h"

enum { SHORT_NAME = 14, SHORT_QUESTION = 44 };

static bool has_stakes(const struct game *game)
{
	const struct mission *mission = game_mission(game);

	return mission &&
	       (mission->objective_count || mission->condition_count || mission->least_morale);
}

/* A player's own words are cut only in a terminal's short rows. A page wraps them. */
static struct phrase fitted(const char *words, int width, bool is_short, const struct view *view)
{
	return is_short && !view->flows ? phrase_shortened(words, width)
					: phrase_format("%s", words);
}

/* The names of the side's objectives, or with a side of 0 of those that nobody holds. */
static struct phrase holdings(const struct game *game, int side)
{
	struct buffer names = {0};

	FOR_PIECES (objective, game, 0, TRAIT_OBJECTIVE)
		if (coc_objective(objective)->held_by == side)
			buffer_list(&names, ", ", "%s", objective->name);
	return phrase_take(&names);
}

/* "2 units", or once some have been counted "1 more unit". */
static struct phrase still_needed(const struct game *game, const struct condition *condition,
				  const char *noun)
{
	int tally = coc_tally(game, condition);
	int left = larger_of(condition->count - tally, 1);

	return phrase_format("%d %s%s%s", left, tally ? "more " : "", noun, left == 1 ? "" : "s");
}

static struct phrase deadline(const struct condition *condition)
{
	return condition->turn ? phrase_format("as Turn %d ends", condition->turn)
			       : phrase_format("at a Turn End");
}

static bool has_lapsed(const struct game *game, const struct condition *condition)
{
	if (condition->kind == CONDITION_PHASES)
		return coc_tally(game, condition) >= condition->count;
	return condition->turn && condition->turn < game->state->turn;
}

/* "it" if the row has just said that the side holds this objective, and no other. */
static const char *name_or_it(const struct game *game, const struct piece *objective, int side)
{
	return strcmp(holdings(game, side).text, objective->name) == 0 ? "it" : objective->name;
}

/* What is left to do, for any condition but a countdown. */
static struct phrase way_to_win(const struct game *game, const struct condition *condition,
				bool is_short, const struct view *view)
{
	switch (condition->kind) {
	case CONDITION_HOLDS:
		return phrase_format("hold %s %s",
				     name_or_it(game, coc_objective_of(game, condition),
						coc_claimant(game, condition)),
				     deadline(condition).text);
	case CONDITION_EXITS:
		return phrase_format(is_short ? "exit %s" : "get %s off the table",
				     still_needed(game, condition, "unit").text);
	case CONDITION_JOPS:
		return phrase_format(
			"capture %s",
			still_needed(game, condition, is_short ? "JOP" : "Jump-Off Point").text);
	case CONDITION_PHASES:
		return phrase_format(is_short ? "hold out %s" : "hold out for %s",
				     still_needed(game, condition, "Phase").text);
	default:
		return phrase_format("a yes to \"%s\"",
				     fitted(condition->text, SHORT_QUESTION, is_short, view).text);
	}
}

/* "Mill or Bridge": the objectives that start the countdown, but for one that it is running for
 * and those that the side holds. With a side of 0, all of them. */
static struct phrase countdown_objectives(const struct game *game, int side)
{
	const struct piece *countdown = coc_final_countdown(game);
	struct buffer names = {0};

	FOR_CONDITIONS (condition, game) {
		const struct piece *objective = coc_objective_of(game, condition);

		if (condition->kind != CONDITION_COUNTDOWN)
			continue;
		bool is_running = countdown && coc_effect(countdown)->objective == objective->ref;

		if (!side || (coc_objective(objective)->held_by != side && !is_running))
			buffer_list(&names, " or ", "%s", objective->name);
	}
	return phrase_take(&names);
}

/* A row's list of the ways to win. */
struct ways {
	struct view *view;
	bool follows_holdings;
	int count;
};

static void add_way(struct ways *ways, enum tone tone, struct phrase words)
{
	if (ways->count++ > 0)
		view_add(ways->view, TONE_FAINT, ", or ");
	else
		view_add(ways->view, TONE_FAINT, "%sto win: ", ways->follows_holdings ? " · " : "");
	view_add(ways->view, tone, "%s", words.text);
}

static void add_running_countdown(const struct game *game, int side, struct ways *ways)
{
	const struct piece *countdown = coc_final_countdown(game);

	if (!countdown)
		return;
	const struct piece *objective = piece_at(game, coc_effect(countdown)->objective);
	bool holds = coc_objective(objective)->held_by == side;

	add_way(ways, TONE_PLAIN,
		phrase_format(holds ? "keep %s for " : "retake %s within ",
			      name_or_it(game, objective, side)));
	view_add(ways->view, holds ? TONE_WARNING : TONE_CAUTION,
		 holds && !ways->view->flows ? " %s " : "%s",
		 phrase_count(coc_effect(countdown)->phases, "Phase", "Phases").text);
}

static void add_conditions(const struct game *game, int side, bool count_phases, bool is_short,
			   struct ways *ways)
{
	FOR_CONDITIONS (condition, game)
		if (condition->kind != CONDITION_COUNTDOWN &&
		    (condition->kind == CONDITION_PHASES) == count_phases &&
		    coc_claimant(game, condition) == side && !has_lapsed(game, condition))
			add_way(ways, count_phases ? TONE_NOTICE : TONE_PLAIN,
				way_to_win(game, condition, is_short, ways->view));
}

/* The row may be cut short, so whatever is counting down goes first. */
static void show_needs(const struct game *game, int side, enum detail detail, struct view *view)
{
	bool is_short = detail <= DETAIL_SHORT;
	struct phrase to_take = countdown_objectives(game, side);
	struct ways ways = {view, *holdings(game, side).text != '\0'};
	bool may_say_nothing =
		detail == DETAIL_LEAST && ways.follows_holdings && !coc_least_morale(game, side);

	add_running_countdown(game, side, &ways);
	/* Another objective matters little beside the one that is being counted down. */
	if (is_short && ways.count > 0)
		*to_take.text = '\0';
	add_conditions(game, side, true, is_short, &ways);
	if (*to_take.text)
		add_way(&ways, TONE_PLAIN,
			phrase_format(is_short ? "take and keep %s"
					       : "take %s and keep it through the countdown",
				      to_take.text));
	add_conditions(game, side, false, is_short, &ways);
	if ((ways.count == 0 && !may_say_nothing) || detail >= DETAIL_MOST)
		add_way(&ways, TONE_PLAIN, phrase_format("break the enemy"));
	if (coc_least_morale(game, side) > 0)
		view_add(view,
			 coc_falls_short(game, side) && !coc_before_play(game) ? TONE_BAD
									       : TONE_PLAIN,
			 ", with %sMorale %d or more", is_short ? "" : "Force ",
			 coc_least_morale(game, side));
}

static bool claims_victory(const struct game *game, int side)
{
	FOR_QUESTIONS (question, game)
		if (question->kind == QUESTION_VICTORY && question->side == side)
			return true;
	return false;
}

static struct phrase fate_of(const struct game *game, int side)
{
	if (game->state->drawn)
		return phrase_format("has drawn");
	if (game->state->winner != side)
		return phrase_format("has lost");
	return phrase_format("has won%s", victory_phrase(game).text);
}

void coc_show_stakes(const struct game *game, enum detail detail, struct view *view)
{
	if (!has_stakes(game))
		return;
	for (int side = FIRST_SIDE; side <= SECOND_SIDE; side++) {
		struct phrase held = holdings(game, side);

		view_line(view, TONE_STRONG, "%s",
			  fitted(side_name(game, side), SHORT_NAME, detail <= DETAIL_SHORT, view)
				  .text);
		view_cell(view);
		if (*held.text) {
			view_add(view, TONE_FAINT, "holds ");
			view_add(view, TONE_GOOD, "%s", held.text);
		}
		if (*held.text && (game_is_over(game) || claims_victory(game, side)))
			view_add(view, TONE_FAINT, " · ");
		if (game_is_over(game))
			view_add(view, game->state->winner == side ? TONE_HEADING : TONE_PLAIN,
				 "%s", fate_of(game, side).text);
		else if (claims_victory(game, side))
			view_add(view, TONE_WARNING, "may have won");
		else
			show_needs(game, side, detail, view);
	}
	if (!*holdings(game, 0).text)
		return;
	view_line(view, TONE_PLAIN, "Nobody");
	view_cell(view);
	view_add(view, TONE_FAINT, "holds ");
	view_add(view, TONE_PLAIN, "%s", holdings(game, 0).text);
}

/* Any condition but a countdown, as the mission sets it. */
static void add_term(const struct game *game, const struct condition *condition, struct view *view)
{
	int count = condition->count;

	if (condition->kind == CONDITION_HOLDS)
		view_add(view, TONE_PLAIN, "Hold %s %s", coc_objective_of(game, condition)->name,
			 deadline(condition).text);
	else if (condition->kind == CONDITION_EXITS)
		view_add(view, TONE_PLAIN, "Get %s off the table",
			 phrase_count(count, "unit", "units").text);
	else if (condition->kind == CONDITION_JOPS)
		view_add(view, TONE_PLAIN, "Capture %s",
			 phrase_count(count, "Jump-Off Point", "Jump-Off Points").text);
	else if (condition->kind == CONDITION_PHASES)
		view_add(view, TONE_PLAIN, "Hold out for %s",
			 phrase_count(count, "Phase", "Phases").text);
	else
		view_add(view, TONE_PLAIN, "Judged at each Turn End: %s", condition->text);
	if (coc_tally(game, condition) > 0)
		view_add(view, TONE_NOTICE, " (%d%s)", coc_tally(game, condition),
			 game_is_over(game) ? " by the end" : " so far");
	view_add(view, TONE_PLAIN, "%s",
		 condition->kind == CONDITION_ASK ? text_full_stop(condition->text) : ".");
}

/* A side is named only on the first of its rows. */
static void begin_term(const char **name, struct view *view)
{
	view_line(view, TONE_STRONG, "%s", *name);
	view_cell(view);
	*name = "";
}

static void show_side_terms(const struct game *game, int side, struct view *view)
{
	const char *name = side_name(game, side);
	struct phrase held = holdings(game, side);

	FOR_CONDITIONS (condition, game) {
		if (condition->kind == CONDITION_COUNTDOWN || coc_claimant(game, condition) != side)
			continue;
		begin_term(&name, view);
		add_term(game, condition, view);
	}
	if (coc_least_morale(game, side) > 0) {
		begin_term(&name, view);
		view_add(view, TONE_PLAIN, "A win with less than %d Force Morale left is a draw.",
			 coc_least_morale(game, side));
	}
	if (*held.text) {
		begin_term(&name, view);
		view_add(view, TONE_GOOD, "%s %s.",
			 game_is_over(game) ? "Ends the game with" : "Now holds", held.text);
	}
}

void coc_show_terms(const struct game *game, struct view *view)
{
	const char *either = "Either side";
	const char *neither = "Neither side";

	if (!has_stakes(game) && !(game_has_mission(game) && game_mission(game)))
		return;
	show_side_terms(game, game->state->attacker, view);
	show_side_terms(game, other_side(game->state->attacker), view);
	if (*countdown_objectives(game, 0).text) {
		begin_term(&either, view);
		view_add(view, TONE_PLAIN, "Take %s, and keep it until the final countdown ends.",
			 countdown_objectives(game, 0).text);
	}
	begin_term(&either, view);
	view_add(view, TONE_PLAIN, "Take the enemy's Force Morale to 0, for a minor victory.");
	if (*holdings(game, 0).text) {
		begin_term(&neither, view);
		view_add(view, TONE_PLAIN, "Holds %s.", holdings(game, 0).text);
	}
}

struct phrase coc_verdict(const struct game *game)
{
	int side = coc_prevailing_side(game);
	struct buffer words = {0};

	if (!game_mission(game) || !side)
		return (struct phrase){""};
	if (coc_winning_condition(game))
		buffer_format(&words, "%s", coc_grounds_of_victory(game).text);
	else if (!coc_before_play(game) && coc_morale(game, other_side(side)) == 0)
		buffer_format(&words, "%s has no Force Morale left.",
			      side_name(game, other_side(side)));
	if (game->state->drawn)
		buffer_list(&words, " ", "%s needed Force Morale %d to win, and has %d.",
			    side_name(game, side), coc_least_morale(game, side),
			    coc_morale(game, side));
	return phrase_take(&words);
}
