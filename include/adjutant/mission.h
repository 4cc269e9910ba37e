/*
 * A mission: what is rolled before the first Phase, what there is to hold, how the game is won, and
 * what is played next. It is part of the set-up, and never changes during a game.
 */
#pragma once

#include "adjutant/dice.h"
#include "adjutant/field.h"
#include "adjutant/state.h"
#include "adjutant/view.h"

/* adjutant-files(5) states these. */
enum {
	MISSION_MAX_OBJECTIVES = 8,
	MISSION_MAX_CONDITIONS = 12,
	MISSION_MAX_DICE = 12,
	MISSION_MAX_MARKERS = 12,
	MISSION_MAX_COUNT = 999,
};

/* A mission knows the sides only by these words. */
enum stance { STANCE_DEFENDER, STANCE_ATTACKER, STANCE_NONE };
extern const char *const stance_words[];

struct objective {
	char name[NAME_SIZE];
	int held_by;	  /* a stance, as the game begins */
	int is_scenarios; /* the scenario added it to the mission */
};

enum condition_kind {
	CONDITION_HOLDS,
	CONDITION_EXITS,
	CONDITION_JOPS,
	CONDITION_PHASES,
	CONDITION_ASK,
	CONDITION_COUNTDOWN,
};
/* Each is also the key that gives the condition in a file. */
extern const char *const condition_words[];

struct condition {
	int kind;
	int side;		       /* the stance that wins by it; STANCE_NONE for a countdown */
	int count;		       /* of units, Jump-Off Points or Phases */
	int turn;		       /* the only Turn in which `holds` counts, or 0 */
	char text[NOTE_MAX_BYTES + 4]; /* an objective's name, or what `ask` asks */
	int is_scenarios;
};

/* What a side is given: dice such as "2d6", a number, ALLOWANCE_HALF, or "" if none is stated. */
struct allowances {
	char attacker[WORD_SIZE];
	char defender[WORD_SIZE];
};
#define ALLOWANCE_HALF "half"

struct mission {
	char name[WORD_SIZE]; /* of a built-in one; otherwise "" */
	/* "" if the scenario has no mission, but has objectives, conditions or a `next` of its own.
	 * Such a game begins at Phase 1. */
	char title[NAME_SIZE];
	char *briefing; /* may have newlines; "" if there is none */
	/* The row of the rules' tables that gives whatever dice are not stated here, or "". */
	char book[WORD_SIZE];
	struct allowances support;
	struct allowances points;
	char free_moves[WORD_SIZE];
	int attacker_markers; /* 0 if the players choose */
	int defender_markers;
	char patrol_note[NOTE_MAX_BYTES + 4];
	int least_morale;
	/* What follows if the attacker wins, or loses: the built-in name or the full path of a
	 * mission or a scenario, or MISSION_ROLLED, or "". */
	char next_won[PHRASE_SIZE];
	char next_lost[PHRASE_SIZE];
	int next_is_scenarios;
	/* These leave out whatever is for another edition. */
	int objective_count;
	int condition_count;
	struct objective objectives[MISSION_MAX_OBJECTIVES];
	struct condition conditions[MISSION_MAX_CONDITIONS];
};

/* What a scenario has after `mission:` for one that is rolled for. */
#define MISSION_ROLLED "roll"

/* For saves. They leave out the briefing and the two lists. */
extern const struct field mission_fields[];
extern const struct field objective_fields[];
extern const struct field condition_fields[];

/* Adds an empty one to setup->missions. */
struct mission *mission_add(struct setup *setup);

/* The one being played. NULL if there is none, or it has yet to be rolled for. */
const struct mission *game_mission(const struct game *game);
/* Whether the game has steps before its first Phase. */
bool game_has_mission(const struct game *game);
bool game_rolls_mission(const struct game *game);

/* The ref of the side with that stance, or 0 for STANCE_NONE. */
int stance_side(const struct game *game, enum stance stance);
enum stance side_stance(const struct game *game, int side);

/* NULL if it has none of that name. */
const struct objective *mission_objective(const struct mission *mission, const char *name);

/* Reads dice, or a number as dice that have no terms. */
bool allowance_dice(const char *text, struct dice *dice);
/* What is wrong with this as an allowance, or "". */
struct phrase allowance_problem(const char *text, bool may_be_half);
/* A table of the rules holds numbers, so an allowance is packed into one there. It may have only
 * one sort of die. */
enum { ALLOWANCE_MOST_PACKED = 13000000 };
bool allowance_pack(const char *text, int *packed, struct phrase *error);
struct phrase allowance_unpack(int packed);

/* Whether what a save says of a mission is safe to play. */
bool mission_is_sound(const struct mission *mission);

enum victory { VICTORY_NONE, VICTORY_MAJOR, VICTORY_MINOR };
extern const char *const victory_words[];

/* What the game is worth to a side in a series. A win from before victories were graded is worth
 * none. */
int victory_points(const struct game *game, int side);
/* " a major victory", to follow "wins". It is "" in a game with no mission or conditions, where the
 * grade is no news. */
struct phrase victory_phrase(const struct game *game);

/* Adds the scenario's briefing, and then the mission's under its name. */
void briefing_show(const struct game *game, struct view *view);
