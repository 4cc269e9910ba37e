/* What Chain of Command keeps about the game and each piece. */
#pragma once

#include "adjutant/piece.h"
#include "adjutant/question.h"

enum {
	COC_MAX_FIGURES = 99,
	COC_MAX_SHOCK = 999,
	COC_MAX_MORALE = 99,
	COC_MAX_RATING = 99,
	COC_MAX_POINTS = 9999,
	COC_MAX_COUNT = 999, /* rounds, uses, wounds and Phases */
	POINTS_IN_A_DIE = 6,
};

/* Ends a sentence about a rule for which we have not seen the publisher's own words. */
#define OUR_READING " (our reading)"

enum coc_kind {
	KIND_SIDE = 1,
	KIND_COMPANY, /* a side that has platoons, which keep its numbers */
	KIND_PLATOON,
	KIND_SECTION,
	KIND_TEAM,
	KIND_SUPPORT,	    /* a support unit that is its own single team */
	KIND_WHOLE_SECTION, /* likewise a section */
	KIND_SUPPORT_GROUP, /* a support unit with teams */
	KIND_VEHICLE,
	KIND_LEADER,
	KIND_UNIT_LEADER,
	KIND_ITEM,
	KIND_JOP,
	KIND_TERRAIN,
	KIND_OBJECTIVE,
	KIND_SMOKE,
	KIND_BOMBARDMENT,
	KIND_BARRAGE,
	KIND_COUNTDOWN,
	KIND_FIRE_SMOKE,
	KIND_RAIN,
	KIND_MORTAR_STRIKE,
	KIND_TURN_COUNTDOWN,
	KIND_AIRCRAFT,
	KIND_FINAL_COUNTDOWN,
	KIND_COUNT,
};

/*
 * Further bits of enum trait. They are not an enum of their own, since the two sets are combined.
 * TRAIT_TROOPS is TRAIT_TEAM and TRAIT_VEHICLE together.
 */
#define TRAIT_TEAM (TRAIT_OWN << 0) /* it has figures */
#define TRAIT_VEHICLE (TRAIT_OWN << 1)
#define TRAIT_JOP (TRAIT_OWN << 2)
#define TRAIT_ITEM (TRAIT_OWN << 3)
#define TRAIT_ROUNDS (TRAIT_OWN << 4) /* a bombardment or a barrage */
#define TRAIT_BOMBARDMENT (TRAIT_OWN << 5)
/* Whatever has TRAIT_PLACED has one of these two. */
#define TRAIT_OBJECTIVE (TRAIT_OWN << 6)
#define TRAIT_EFFECT (TRAIT_OWN << 7)

/* Vehicles and leaders can also rout, exit and surrender; coc_has_left_as asks by the word. */
enum team_status {
	TEAM_NORMAL,
	TEAM_PINNED,
	TEAM_BROKEN,
	TEAM_ROUTED,
	TEAM_WIPED_OUT,
	TEAM_EXITED,
	TEAM_SURRENDERED
};
enum vehicle_status { VEHICLE_NORMAL, VEHICLE_WRECKED, VEHICLE_ROUTED, VEHICLE_EXITED };
enum leader_status { LEADER_FIT, LEADER_STUNNED, LEADER_ROUTED, LEADER_KILLED, LEADER_EXITED };
enum jop_status { JOP_HELD, JOP_REMOVED, JOP_EXITED };
enum item_status { ITEM_READY, ITEM_LOST, ITEM_CLEARED };
enum platoon_status { PLATOON_FIGHTING, PLATOON_WITHDRAWN };

enum coc_marker {
	MARKER_TACTICAL,
	MARKER_OVERWATCH,
	MARKER_SUPPRESSING,
	MARKER_MOVED,
	MARKER_IMMOBILISED,
	MARKER_CAPTURED,
	MARKER_BLOCKED,
	MARKER_UNSTABLE,
	MARKER_COLLAPSING,
	/* A house marker may have replaced any of the rest, so test them with marker_applies. */
	MARKER_SPOTTED,
	MARKER_MUST_ENGAGE,
	MARKER_DRIVER_PANICS,
	MARKER_GUNNER_PANICS,
	MARKER_COMMANDER_PANICS,
	MARKER_DRIVER_DEAD,
	MARKER_GUNNER_DEAD,
	MARKER_ENGINE_DAMAGED,
	MARKER_SIGHTS_DAMAGED,
	MARKER_MG_OUT,
	MARKER_GUN_OUT,
	MARKER_ORDER_FEWER,
};

enum coc_step {
	STEP_NONE,
	STEP_LEADERS,
	STEP_SMOKE,
	STEP_AMMUNITION,
	STEP_MARKERS,
	STEP_JOPS,
	STEP_UNITS,
	STEP_VEHICLES,
	STEP_BUILDINGS,
	STEP_RAIN,
	STEP_REMINDER,
	STEP_NEW_TURN,
	/* The rest come before a mission's first Phase. */
	STEP_SUPPORT,
	STEP_PICKS,
	STEP_MORALE,
	STEP_PATROL,
};

/* The ranks of the things that a Turn End does, from what hurts most. See game_brief. */
enum coc_brief {
	BRIEF_VICTORY,
	BRIEF_ROUT,
	BRIEF_LOSS,
	BRIEF_EASING,
	BRIEF_STEADYING,
	BRIEF_UNPINNING,
	BRIEF_REVIVAL,
	BRIEF_TEST,
	BRIEF_OTHER,
};

enum coc_question {
	QUESTION_STARTING_MORALE = QUESTION_OWN,
	QUESTION_MORALE_TEST,
	QUESTION_LEADER_HIT,
	QUESTION_WHICH_LEADER,
	QUESTION_IMMOBILISED,
	QUESTION_BUILDING,
	QUESTION_RAIN,
	QUESTION_RANDOM_EVENT,
	QUESTION_REINFORCEMENTS,
	QUESTION_REINFORCE,
	QUESTION_BLOCK_JOP,
	QUESTION_STRIKE_AREA,
	QUESTION_STRIKE,
	QUESTION_TO_HIT,
	QUESTION_EFFECT,
	QUESTION_MOVE,
	QUESTION_ASSAULT,
	QUESTION_MORALE_BY_BOOK, /* a test whose figures we lack */
	QUESTION_ABOARD,
	QUESTION_AIM,
	QUESTION_PIERCE,
	QUESTION_SAVE,
	QUESTION_CLEAR,
	QUESTION_DEPLOY,
	QUESTION_MORTAR_AIM,
	QUESTION_STRAY,
	QUESTION_UNDER,
	QUESTION_SHELLING,
	QUESTION_GETTING_FREE, /* QUESTION_IMMOBILISED, once its figures are known */
	QUESTION_SOFT_GROUND,
	QUESTION_MISSION,
	QUESTION_SUPPORT,
	QUESTION_SUPPORT_TOTAL, /* the same, when its dice have not been looked up */
	QUESTION_POINTS,
	QUESTION_FREE_MOVES,
	QUESTION_VICTORY,
	QUESTION_COST, /* asked in secret */
	QUESTION_KIND_COUNT,
};

/* Each of these enums has a list of words, in the same order. A word of "" is "not stated". */
enum quality { QUALITY_UNSTATED, QUALITY_GREEN, QUALITY_REGULAR, QUALITY_ELITE };
enum rank { RANK_SENIOR, RANK_JUNIOR, RANK_RANKING };
enum hull { HULL_TANK, HULL_CARRIER, HULL_SOFT };
enum speed { SPEED_STANDARD, SPEED_SLOW, SPEED_FAST, SPEED_WHEELED };
enum ground { GROUND_OPEN, GROUND_BROKEN, GROUND_ROUGH, GROUND_HEAVY };
enum obstacle { OBSTACLE_NONE, OBSTACLE_MINOR, OBSTACLE_MEDIUM, OBSTACLE_MAJOR };
enum stream { STREAM_NONE, STREAM_ANKLE, STREAM_KNEE, STREAM_WAIST, STREAM_CHEST, STREAM_DEEP };
enum cover { COVER_UNSTATED, COVER_NONE, COVER_LIGHT, COVER_HARD, COVER_BUNKER };
enum sight { SIGHT_CLEAR, SIGHT_LIGHT, SIGHT_DENSE };
enum item_role {
	ITEM_PLAIN,
	ITEM_ADJUTANT,
	ITEM_MINEFIELD,
	ITEM_WIRE,
	ITEM_ROADBLOCK,
	ITEM_PRE_GAME_BARRAGE
};

/* The other weapons are known only by their rows in the rules file; see weapons.h. */
enum { WEAPON_NONE, WEAPON_RIFLE, WEAPON_ANTI_TANK = 9 };

extern const char *const coc_quality_words[];
extern const char *const coc_rank_words[];
extern const char *const coc_hull_words[];
extern const char *const coc_speed_words[];
extern const char *const coc_ground_words[];
extern const char *const coc_obstacle_words[];
extern const char *const coc_stream_words[];
extern const char *const coc_cover_words[];
extern const char *const coc_sight_words[];
extern const char *const coc_role_words[];
extern const char *const coc_weapon_words[];

/* One roll of the Command Dice. They are counted by face, so index 0 is not used. */
struct hand {
	int rolled[7];	/* without the red die */
	int unspent[5]; /* with it */
	int red;	/* the red die's face, or 0 */
};

/* What a mission keeps until its first Phase begins. */
struct preparation {
	int stage;	/* what is to be done next; see preparation.c */
	int last_rated; /* the last force that has been asked for its Force Rating */
	/* What each side has rolled for its support points, or later for its starting points. */
	int attacker_rolled;
	int defender_rolled;
	int free_moves;
};

/* What is kept from Phase to Phase, for judging who has won. */
struct contest {
	int earlier_phases; /* those of the Turns before this one, if a condition counts them */
	int won_by;	    /* the mission's condition that ended the game, from 1; or 0 */
	/* The grade of the attacker's win, if that stands or falls by the mission's `least_morale`.
	 */
	int provisional;
};

/* The game's own data. All but `contest` is for the Phase in hand. */
struct phase {
	struct hand hand; /* of the active side, if it has no platoons; see coc_hand */
	int turn_ending;
	int reminders_read;
	/* A drawn close combat that may be fought again, and the rounds that it has had. */
	int drawn_attacker;
	int drawn_defender;
	int drawn_rounds;
	/* A team that has lost a close combat, whose extra Shock waits for the players' book. */
	int beaten;
	int beaten_by;
	struct preparation preparation;
	struct contest contest;
};

/* A platoon, or a side that has none. */
struct force_record {
	int force_morale;
	int points;
	int command_dice; /* as the army lists it: coc_hand_size gives the present hand */
	int red_die;
	int jump_off_points;
	int quality;
	int force_rating; /* see force_rating.h */
	int interrupted;  /* in this Phase */
	int ambushed;	  /* in this Phase */
	int interrupting; /* it has interrupted, and has yet to activate with that */
	int ambushing;	  /* likewise for an ambush */
	int jops_owed;	  /* lost to low Force Morale, and still for the enemy to pick */
	int support_points;
	int support_bonus;
	int morale_bonus;
	int rolled_morale; /* what it began with, if that was settled at the table */
	/* These two are for platoons only. */
	int sits_out; /* this Phase was won by another platoon's sixes */
	struct hand hand;
};

/* A unit that has teams. */
struct unit {
	int quality;
};

/* A team or a vehicle. */
struct troops {
	int figures;
	int strength; /* the figures it has when it has lost none */
	int killed;   /* over the whole game */
	int shock;
	int weapon;
	int arms;
	int quality; /* see coc_quality */
	int speed;
	int hull;
	int armour; /* these three ratings are 0 if they are not known */
	int ap;
	int he;
	int under;     /* the bombardment that it is beneath */
	int in_strike; /* it was named as being in a mortar strike that still lasts */
	int deployed;
	int activated;
	int split;
	int scouting_for; /* the team that these scouts came from */
	int observer;	  /* it can call down a bombardment */
	int stuck_for_good;
	int withdrew;	 /* it left the table because its platoon did */
	int last_target; /* what its unit last fired at or charged */
	int just_killed; /* by the command in hand; it is 0 between commands, so it is never saved
			  */
	/* These two have been rolled, and wait for the rest of the volley. */
	int volley_kills;
	int volley_shock;
	int struck_in;	   /* the vehicle aboard which it is about to take hits; see aboard.h */
	int shock_doubled; /* by the weapon whose damage is about to be rolled */
	/* These three come from a campaign's list, and play leaves them alone. */
	int recovering;	   /* men who miss this game */
	int establishment; /* 0 if it is not stated */
	int lost;	   /* a vehicle that has not been replaced */
};

struct leader {
	int rank;
	int wounds;
	int check;	 /* he is hit on a D6 of at most this; 0 if he has no check to make */
	int orders_used; /* on rallying, in this Phase */
	int deployed;
	int activated;
	int vacant;	/* he was lost in an earlier game, and nobody has his place */
	int recovering; /* he misses this game, and is back for the next */
	int orders;	/* in place of his rank's; or 0 */
};

struct item {
	int uses;
	/* These five are for a weapon against vehicles. */
	int ap;
	int ap_open; /* against a carrier or a soft hull, if that differs */
	int by_hand;
	int doubles_shock;
	int backfires;
	int cover; /* for troops who are in it */
	int role;  /* see coc_item_role */
	int tries; /* failed attempts to clear a minefield */
	/* These two are only for an item that no unit carries. */
	int deployed;
	int activated;
};

struct jop {
	int blocked_to_turn; /* a fifth column holds it until this Turn ends */
	int under_strike;
	int lost_to_capture;
};

struct objective_record {
	int held_by;
	int index; /* among the mission's objectives */
};

struct terrain {
	int ground;
	int soft;
	int obstacle;
	int see_through;
	int stream;
	int cover;
	int only_if_still;
	int sight;
	int building;
	int flammable;
};

/* Smoke, a bombardment or anything else that is placed on the table. Each kind uses the members it
 * needs. */
struct effect {
	int rounds;
	int uncounted; /* its rounds do not matter, as the Turn End stops it */
	int fired;     /* in this Phase */
	int lifting;   /* its last round has been fired, and the losses are not all in */
	int side;
	int phases;
	int turns;
	int length;
	int from_turn; /* rain limits sight from this Turn on */
	int objective; /* that the final countdown is for */
};

enum {
	GROUP_KINDS = KIND_BIT(KIND_SECTION) | KIND_BIT(KIND_SUPPORT_GROUP),
	TROOPS_KINDS = KIND_BIT(KIND_TEAM) | KIND_BIT(KIND_SUPPORT) | KIND_BIT(KIND_WHOLE_SECTION) |
		       KIND_BIT(KIND_VEHICLE),
	EFFECT_KINDS =
		KIND_BIT(KIND_COUNT) - KIND_BIT(KIND_SMOKE), /* smoke, and every kind after it */
};

GAME_RECORD(phase, coc_phase);
PIECE_RECORD(force_record, coc_force_of, KIND_BIT(KIND_SIDE) | KIND_BIT(KIND_PLATOON));
PIECE_RECORD(unit, coc_unit, GROUP_KINDS);
PIECE_RECORD(troops, coc_troops, TROOPS_KINDS);
PIECE_RECORD(leader, coc_leader, KIND_BIT(KIND_LEADER) | KIND_BIT(KIND_UNIT_LEADER));
PIECE_RECORD(item, coc_item, KIND_BIT(KIND_ITEM));
PIECE_RECORD(jop, coc_jop, KIND_BIT(KIND_JOP));
PIECE_RECORD(terrain, coc_terrain, KIND_BIT(KIND_TERRAIN));
PIECE_RECORD(objective_record, coc_objective, KIND_BIT(KIND_OBJECTIVE));
PIECE_RECORD(effect, coc_effect, EFFECT_KINDS);

static inline struct force_record *coc_force(const struct game *game, int force)
{
	return coc_force_of(&game->state->pieces[force]);
}

/* A force's own, or for a side that of its best fighting platoon. */
int coc_morale(const struct game *game, int side_or_force);

/* A team's full strength in a campaign. */
int coc_establishment(const struct piece *team);

bool coc_is_section(const struct piece *unit);

/* Its own if it has one, else its unit's, else its army's. Never QUALITY_UNSTATED. */
enum quality coc_quality(const struct game *game, const struct piece *piece);

/* Whether it is a support unit, or a team of one. */
bool coc_is_support(const struct game *game, const struct piece *piece);
bool coc_is_senior(const struct piece *leader);
/* The one that its list states; or else the one that it is named for, as "Minefield 2" is. */
enum item_role coc_item_role(const struct piece *item);
/* Whether its name, or the last word of it, is one of these. They are given in the singular. */
bool coc_name_ends_with(const struct piece *piece, const char *const *words);
bool coc_is_named_as_observer(const struct piece *piece);
/* Answers a question by passing it over. */
bool coc_skip_question(struct game *game, const struct args *args);

/* Whatever can fire, be fired at or move: a unit's path means all its standing teams. */
enum { TRAITS_OF_UNITS = TRAIT_GROUP | TRAIT_TROOPS };
enum { TRAITS_OF_MEN = TRAITS_OF_UNITS | TRAIT_LEADER };

/* Whether the piece's status is this word, such as "routed". */
bool coc_has_left_as(const struct game *game, const struct piece *piece, const char *status);
/* Takes it off the table with that status. Each kind numbers its statuses in its own way. */
void coc_retire_as(struct game *game, struct piece *piece, const char *status);
/* A vehicle's own leader, while he is with it; or NULL. */
struct piece *coc_commander(const struct game *game, const struct piece *vehicle);

bool coc_has_vehicles(const struct game *game);

/* The terrain that troops are in; NULL if they are in none, or are in a vehicle or the like. */
struct piece *coc_terrain_around(const struct game *game, const struct piece *troops);
