#include "status.h"

#include "../rules/events.h"
#include "../rules/hand.h"
#include "../rules/morale.h"
#include "../rules/turn_end.h"
#include "adjutant/memory.h"
#include "adjutant/mission.h"
#include "views.h"

enum { LOW_MORALE = 4 };

void coc_show_headline(const struct game *game, struct view *view)
{
	const struct state *state = game->state;

	if (game_is_over(game)) {
		view_add(view, TONE_PLAIN, "Turn %d", state->turn);
		view_separate(view);
		view_add(view, TONE_HEADING, "%s%s",
			 state->drawn ? "Drawn" : side_name(game, state->winner),
			 state->drawn ? "" : " wins");
	} else if (coc_before_play(game)) {
		view_add(view, TONE_PLAIN, "Before the game");
		view_separate(view);
		view_add(view, TONE_HEADING, "%s",
			 game_mission(game) ? coc_step_title((enum coc_step)state->step)
					    : "Mission");
	} else if (coc_in_phase(game)) {
		view_add(view, TONE_PLAIN, "Turn %d", state->turn);
		view_separate(view);
		view_add(view, TONE_PLAIN, "Phase %d", state->phase);
		view_separate(view);
		view_add(view, TONE_HEADING, "%s phase", side_name(game, state->active));
	} else {
		view_add(view, TONE_HEADING, "End of Turn %d", state->turn);
		view_separate(view);
		view_add(view, TONE_PLAIN, "%s",
			 coc_event_is_in_hand(game) ? "Random Event"
						    : coc_step_title((enum coc_step)state->step));
	}
}

static void show_pips(struct view *view, enum tone tone, const char *pip, int count)
{
	struct buffer pips = {0};

	buffer_repeat(&pips, pip, count);
	view_add(view, tone, "%s", buffer_text(&pips));
	buffer_free(&pips);
}

static struct phrase points_phrase(int points)
{
	struct phrase dice = phrase_count(points / POINTS_IN_A_DIE, "die", "dice");

	if (points < POINTS_IN_A_DIE)
		return phrase_format("%d", points);
	return points % POINTS_IN_A_DIE
		       ? phrase_format("%s +%d", dice.text, points % POINTS_IN_A_DIE)
		       : dice;
}

void coc_show_side(const struct game *game, int force, enum detail detail, struct view *view)
{
	const struct force_record *record = coc_force(game, force);
	bool known = coc_morale_is_known(game, force);
	/* A platoon shares one row with its name. */
	bool is_terse = force > SECOND_SIDE && detail <= DETAIL_PIPS;

	side_add(view, force, "force_morale",
		 detail >= DETAIL_PIPS		      ? "Force Morale"
		 : is_terse && detail == DETAIL_LEAST ? "FM"
						      : "Morale",
		 known && record->force_morale <= LOW_MORALE ? TONE_BAD : TONE_STRONG,
		 known ? phrase_format("%d", record->force_morale).text : "?");
	side_add(view, force, "points", detail >= DETAIL_WORDS ? "Chain of Command" : "CoC",
		 record->points < POINTS_IN_A_DIE ? TONE_STRONG : TONE_GOOD,
		 (is_terse ? phrase_format("%d", record->points) : points_phrase(record->points))
			 .text);
	view_role(view, ROLE_POINTS);
	if (detail < DETAIL_MOST)
		return;
	view_add(view, TONE_PLAIN, " ");
	show_pips(view, TONE_GOOD, "●", record->points % POINTS_IN_A_DIE);
	show_pips(view, TONE_FAINT, "○", POINTS_IN_A_DIE - record->points % POINTS_IN_A_DIE);
	if (detail == DETAIL_ALL && coc_hand_size(game, force) < record->command_dice)
		side_add(view, force, NULL, "Command Dice", TONE_BAD,
			 phrase_format("%d", coc_hand_size(game, force)).text);
}

struct meter coc_score(const struct game *game, int force)
{
	struct meter listed = default_score(game, force);

	return meter_running_down(listed.value,
				  larger_of(listed.most, coc_force(game, force)->rolled_morale));
}

void coc_show_platoon(const struct game *game, const struct piece *platoon, struct view *view)
{
	if (piece_is_gone(game, platoon)) {
		view_badge(view, TONE_ALARM, "withdrawn");
		return;
	}
	if (platoon->parent != game->state->active || !coc_in_phase(game) || game_is_over(game) ||
	    question_count(game, QUESTION_STARTING_MORALE) > 0)
		return;
	if (!coc_plays(game, platoon)) {
		view_add(view, TONE_PLAIN, "sits out");
	} else if (!coc_is_rolled(coc_hand(game, platoon->ref))) {
		view_add(view, TONE_NOTICE, "to roll");
		view_role(view, ROLE_AWAITED);
	}
}

/* The only platoon in a Phase may have withdrawn in it. */
static bool anybody_plays(const struct game *game)
{
	FOR_PIECES (force, game, game->state->active, TRAIT_FORCE)
		if (coc_plays(game, force))
			return true;
	return false;
}

static bool owes_jop(const struct game *game, int side)
{
	FOR_STANDING (force, game, side, TRAIT_FORCE)
		if (coc_jops_owed(game, force->ref) > 0)
			return true;
	return false;
}

void coc_show_waiting(const struct game *game, struct view *view)
{
	const struct state *state = game->state;
	const char *active = side_name(game, state->active);
	const struct piece *roller = coc_next_roller(game);

	if (state->winner)
		view_add(view, TONE_HEADING, "%s has won%s.", side_name(game, state->winner),
			 victory_phrase(game).text);
	else if (state->drawn)
		view_add(view, TONE_HEADING, "The game is a draw.");
	else if (coc_before_play(game))
		coc_show_preparation_waiting(game, view);
	else if (state->step == STEP_NEW_TURN)
		view_add(view, TONE_PLAIN, "Clear the table, then roll to begin Turn %d.",
			 state->turn + 1);
	else if (!coc_in_phase(game))
		view_add(view, TONE_PLAIN, "Turn End: next is %s.",
			 coc_step_title((enum coc_step)state->step));
	else if (roller && (roller->parent || !coc_turn_is_ending(game)))
		view_add(
			view, TONE_PLAIN, "%s to roll %s.", piece_label(game, roller).text,
			phrase_count(coc_dice_due(game, roller->ref), "Command Die", "Command Dice")
				.text);
	else if (coc_turn_is_ending(game))
		view_add(view, TONE_PLAIN, "%s to play; then the Turn ends.", active);
	else if (!anybody_plays(game))
		view_add(view, TONE_PLAIN, "No platoon is left in this Phase; %s rolls next.",
			 side_name(game, coc_next_side(game)));
	else if (coc_next_side(game) == state->active)
		view_add(view, TONE_PLAIN, "%s to play, and then to roll again.", active);
	else
		view_add(view, TONE_PLAIN, "%s to play; then %s rolls.", active,
			 side_name(game, coc_next_side(game)));
	for (int side = FIRST_SIDE; side <= SECOND_SIDE; side++)
		if (owes_jop(game, other_side(side)))
			view_add(view, TONE_CAUTION, " %s picks a Jump-Off Point.",
				 side_name(game, side));
}
