#include "adjutant/mission.h"

#include <stdlib.h>
#include <string.h>

#include "adjutant/memory.h"
#include "adjutant/piece.h"

enum { MAJOR_VICTORY_POINTS = 3, MINOR_VICTORY_POINTS = 1 };

const char *const stance_words[] = {"defender", "attacker", "none", NULL};
const char *const condition_words[] = {"holds", "exits",     "jops", "phases",
				       "ask",	"countdown", NULL};
const char *const victory_words[] = {"", "major", "minor", NULL};

const struct field mission_fields[] = {
	{TEXT_FIELD(mission, name)},
	{TEXT_FIELD(mission, title)},
	{TEXT_FIELD(mission, book)},
	{TEXT_FIELD(mission, support.attacker)},
	{TEXT_FIELD(mission, support.defender)},
	{TEXT_FIELD(mission, points.attacker)},
	{TEXT_FIELD(mission, points.defender)},
	{TEXT_FIELD(mission, free_moves)},
	{NUMBER_FIELD(mission, attacker_markers, 0, MISSION_MAX_MARKERS)},
	{NUMBER_FIELD(mission, defender_markers, 0, MISSION_MAX_MARKERS)},
	{TEXT_FIELD(mission, patrol_note)},
	{NUMBER_FIELD(mission, least_morale, 0, MISSION_MAX_COUNT)},
	{TEXT_FIELD(mission, next_won)},
	{TEXT_FIELD(mission, next_lost)},
	{FLAG_FIELD(mission, next_is_scenarios)},
	{0},
};

const struct field objective_fields[] = {
	{TEXT_FIELD(objective, name)},
	{WORD_FIELD(objective, held_by, stance_words)},
	{FLAG_FIELD(objective, is_scenarios)},
	{0},
};

const struct field condition_fields[] = {
	{WORD_FIELD(condition, kind, condition_words)},
	{WORD_FIELD(condition, side, stance_words)},
	{NUMBER_FIELD(condition, count, 0, MISSION_MAX_COUNT)},
	{NUMBER_FIELD(condition, turn, 0, MISSION_MAX_COUNT)},
	{TEXT_FIELD(condition, text)},
	{FLAG_FIELD(condition, is_scenarios)},
	{0},
};

struct mission *mission_add(struct setup *setup)
{
	assert(setup->mission_count < MISSIONS_ON_A_DIE);
	struct mission *mission = memory_new(sizeof(*mission));

	mission->briefing = memory_copy_text("");
	setup->missions[setup->mission_count++] = mission;
	return mission;
}

bool game_rolls_mission(const struct game *game)
{
	return game->setup->mission_count == MISSIONS_ON_A_DIE;
}

const struct mission *game_mission(const struct game *game)
{
	if (!game_rolls_mission(game))
		return game->setup->missions[0];
	return game->state->mission_roll ? game->setup->missions[game->state->mission_roll - 1]
					 : NULL;
}

bool game_has_mission(const struct game *game)
{
	return game->setup->mission_count > 0 && *game->setup->missions[0]->title;
}

int stance_side(const struct game *game, enum stance stance)
{
	if (stance == STANCE_NONE)
		return 0;
	return stance == STANCE_ATTACKER ? game->state->attacker
					 : other_side(game->state->attacker);
}

enum stance side_stance(const struct game *game, int side)
{
	if (!side)
		return STANCE_NONE;
	return side == game->state->attacker ? STANCE_ATTACKER : STANCE_DEFENDER;
}

const struct objective *mission_objective(const struct mission *mission, const char *name)
{
	for (int i = 0; i < mission->objective_count; i++)
		if (text_same_name(mission->objectives[i].name, name))
			return &mission->objectives[i];
	return NULL;
}

bool allowance_dice(const char *text, struct dice *dice)
{
	struct phrase error;

	*dice = (struct dice){0};
	return text_to_number(text, &dice->constant) || dice_parse(dice, text, &error);
}

struct phrase allowance_problem(const char *text, bool may_be_half)
{
	struct dice dice;

	if (may_be_half && strcmp(text, ALLOWANCE_HALF) == 0)
		return (struct phrase){""};
	if (strlen(text) >= WORD_SIZE || !allowance_dice(text, &dice))
		return phrase_format("'%s' is not dice; give dice such as 2d6 or 1d6+6%s",
				     phrase_excerpt(text).text,
				     may_be_half ? ", a number, or half" : ", or a number");
	if (dice_count(&dice) > MISSION_MAX_DICE)
		return phrase_format("'%s' is more than %d dice; give fewer", text,
				     MISSION_MAX_DICE);
	if (dice.constant > MISSION_MAX_COUNT || (dice.term_count == 0 && dice.constant < 0))
		return phrase_format("'%s' is out of range; give a number from 0 to %d", text,
				     MISSION_MAX_COUNT);
	return (struct phrase){""};
}

/* A number is itself. Dice are so many millions, with their sides in thousands, and then what is
 * added to them, counted from PACKED_ZERO. */
enum { PACKED_HALF = 1000, PACKED_SIDE = 1000, PACKED_DIE = 1000000, PACKED_ZERO = 500 };

bool allowance_pack(const char *text, int *packed, struct phrase *error)
{
	struct dice dice;
	const struct dice_term *term = dice.terms;

	if (text_same_name(text, ALLOWANCE_HALF)) {
		*packed = PACKED_HALF;
		return true;
	}
	*error = allowance_problem(text, true);
	if (*error->text || !allowance_dice(text, &dice))
		return false;
	if (dice.term_count == 0) {
		*packed = dice.constant;
		return true;
	}
	if (dice.term_count > 1 || term->sign < 0 || term->keep != KEEP_ALL || term->target ||
	    abs(dice.constant) >= PACKED_ZERO) {
		*error =
			phrase_format("'%s' is more than your book can keep; give one sort of die, "
				      "as in 2d6 or 1d6+6",
				      text);
		return false;
	}
	*packed =
		term->count * PACKED_DIE + term->sides * PACKED_SIDE + PACKED_ZERO + dice.constant;
	return true;
}

struct phrase allowance_unpack(int packed)
{
	if (packed < PACKED_DIE)
		return packed < PACKED_HALF ? phrase_format("%d", packed)
					    : phrase_format(ALLOWANCE_HALF);
	struct phrase dice =
		phrase_format("%dd%d", packed / PACKED_DIE, packed % PACKED_DIE / PACKED_SIDE);
	int added = packed % PACKED_SIDE - PACKED_ZERO;

	return added ? phrase_format("%s%+d", dice.text, added) : dice;
}

static bool is_allowance(const char *text, bool may_be_half)
{
	return !*text || !*allowance_problem(text, may_be_half).text;
}

static bool condition_is_sound(const struct mission *mission, const struct condition *condition)
{
	if ((condition->side == STANCE_NONE) != (condition->kind == CONDITION_COUNTDOWN))
		return false;
	if (condition->kind == CONDITION_HOLDS || condition->kind == CONDITION_COUNTDOWN)
		return mission_objective(mission, condition->text) != NULL;
	return condition->kind == CONDITION_ASK ? *condition->text : condition->count > 0;
}

bool mission_is_sound(const struct mission *mission)
{
	for (int i = 0; i < mission->objective_count; i++)
		if (text_name_problem(mission->objectives[i].name))
			return false;
	for (int i = 0; i < mission->condition_count; i++)
		if (!condition_is_sound(mission, &mission->conditions[i]))
			return false;
	return is_allowance(mission->support.attacker, true) &&
	       is_allowance(mission->support.defender, true) &&
	       is_allowance(mission->points.attacker, true) &&
	       is_allowance(mission->points.defender, true) &&
	       is_allowance(mission->free_moves, false);
}

int victory_points(const struct game *game, int side)
{
	static const int points[] = {0, MAJOR_VICTORY_POINTS, MINOR_VICTORY_POINTS};

	return side == game->state->winner ? points[game->state->victory] : 0;
}

struct phrase victory_phrase(const struct game *game)
{
	if (!game_mission(game) || !game->state->victory)
		return (struct phrase){""};
	return phrase_format(" a %s victory", victory_words[game->state->victory]);
}

void briefing_show(const struct game *game, struct view *view)
{
	const struct mission *mission = game_mission(game);

	view_paragraphs(view, TONE_PLAIN, game->setup->briefing);
	/* A mission that is written inside a scenario may have no words of its own. */
	if (!game_has_mission(game) ||
	    (mission && !*mission->briefing && strcmp(mission->title, game->setup->title) == 0))
		return;
	if (view->count > 0)
		view_row(view);
	view_line(view, TONE_HEADING, "Mission: %s", mission ? mission->title : "to be rolled for");
	if (mission)
		view_paragraphs(view, TONE_PLAIN, mission->briefing);
}
