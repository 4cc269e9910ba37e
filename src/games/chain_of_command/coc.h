/*
 * Chain of Command: its records, and what each rule's file offers the others.
 *
 * Commands change figures, Shock and markers, and leave the consequences to coc_settle, which
 * judges every status and raises the Force Morale tests.
 */
#ifndef CHAIN_OF_COMMAND_COC_H
#define CHAIN_OF_COMMAND_COC_H

#include "adjutant/memory.h"
#include "adjutant/ruleset.h"

enum {
	COC_MAX_FIGURES = 99,
	COC_MAX_SHOCK = 999,
	COC_MAX_MORALE = 99,
	COC_MAX_POINTS = 9999,
	COC_MAX_COUNT = 999, /* rounds, uses, wounds and Phases */
	POINTS_IN_A_DIE = 6,
};

enum coc_kind {
	KIND_SIDE = 1,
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
	KIND_SMOKE,
	KIND_BOMBARDMENT,
	KIND_BARRAGE,
	KIND_COUNTDOWN,
	KIND_FIRE_SMOKE,
	KIND_RAIN,
	KIND_MORTAR_STRIKE,
	KIND_COUNT,
};

/* TRAIT_TROOPS is TRAIT_TEAM and TRAIT_VEHICLE together. */
enum coc_trait {
	TRAIT_TEAM = TRAIT_OWN << 0, /* it has figures */
	TRAIT_VEHICLE = TRAIT_OWN << 1,
	TRAIT_JOP = TRAIT_OWN << 2,
	TRAIT_ITEM = TRAIT_OWN << 3,
	TRAIT_ROUNDS = TRAIT_OWN << 4, /* a bombardment or a barrage */
};

enum team_status { TEAM_NORMAL, TEAM_PINNED, TEAM_BROKEN, TEAM_ROUTED, TEAM_WIPED_OUT };
enum vehicle_status { VEHICLE_NORMAL, VEHICLE_WRECKED };
enum leader_status { LEADER_FIT, LEADER_STUNNED, LEADER_ROUTED, LEADER_KILLED };
enum jop_status { JOP_HELD, JOP_REMOVED };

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
};

enum coc_question {
	QUESTION_STARTING_MORALE = 1,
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
	QUESTION_KIND_COUNT,
};

/* Each of these enums has a list of words, in the same order. A word of "" is "not stated". */
enum quality { QUALITY_UNSTATED, QUALITY_GREEN, QUALITY_REGULAR, QUALITY_ELITE };
enum rank { RANK_SENIOR, RANK_JUNIOR };
enum speed { SPEED_STANDARD, SPEED_SLOW, SPEED_FAST, SPEED_WHEELED };
enum ground { GROUND_OPEN, GROUND_BROKEN, GROUND_ROUGH, GROUND_HEAVY };
enum obstacle { OBSTACLE_NONE, OBSTACLE_MINOR, OBSTACLE_MEDIUM, OBSTACLE_MAJOR };
enum stream { STREAM_NONE, STREAM_ANKLE, STREAM_KNEE, STREAM_WAIST, STREAM_CHEST, STREAM_DEEP };
enum cover { COVER_UNSTATED, COVER_NONE, COVER_LIGHT, COVER_HARD, COVER_BUNKER };
enum sight { SIGHT_CLEAR, SIGHT_LIGHT, SIGHT_DENSE };
enum weapon {
	WEAPON_NONE,
	WEAPON_RIFLE,
	WEAPON_SEMI_AUTO_RIFLE,
	WEAPON_SMG,
	WEAPON_ASSAULT_RIFLE,
	WEAPON_BAR,
	WEAPON_MAGAZINE_LMG,
	WEAPON_BELT_LMG,
	WEAPON_TRIPOD_MG,
};

extern const char *const coc_quality_words[];
extern const char *const coc_rank_words[];
extern const char *const coc_speed_words[];
extern const char *const coc_ground_words[];
extern const char *const coc_obstacle_words[];
extern const char *const coc_stream_words[];
extern const char *const coc_cover_words[];
extern const char *const coc_sight_words[];
extern const char *const coc_weapon_words[];

/* The game's own data: the Phase in hand. Dice are counted by face, so index 0 is not used. */
struct phase {
	int rolled[7];	/* without the red die */
	int unspent[5]; /* with it */
	int red;	/* the red die's face, or 0 */
	int turn_ending;
	int reminders_read;
};

struct side {
	int force_morale;
	int points;
	int command_dice; /* as the army lists it: coc_hand_size gives the present hand */
	int red_die;
	int jump_off_points;
	int quality;
	int interrupted; /* in this Phase, as is the next */
	int ambushed;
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
	int deployed;
	int activated;
	int split;
	int scouting_for; /* the team that these scouts came from */
	int stuck_for_good;
	int volley_kills; /* rolled, and waiting for the rest of the volley; as is the next */
	int volley_shock;
};

struct leader {
	int rank;
	int wounds;
	int deployed;
	int activated;
};

struct item {
	int uses;
};

struct jop {
	int blocked_to_turn; /* a fifth column holds it until this Turn ends */
	int under_strike;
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

/* Anything on the table: each kind uses the members it needs. */
struct effect {
	int rounds;
	int side;
	int phases;
	int length;
	int from_turn; /* rain limits sight from this Turn on */
};

/* records.c */

extern const struct kind coc_kinds[KIND_COUNT];
extern const struct field coc_phase_fields[];

struct phase *coc_phase(const struct game *game);
struct side *coc_side(const struct game *game, int side);
struct troops *coc_troops(const struct piece *piece);
struct leader *coc_leader(const struct piece *piece);
struct item *coc_item(const struct piece *piece);
struct jop *coc_jop(const struct piece *piece);
struct terrain *coc_terrain(const struct piece *piece);
struct effect *coc_effect(const struct piece *piece);

/* Its own if it has one, else its unit's, else its army's. Never QUALITY_UNSTATED. */
enum quality coc_quality(const struct game *game, const struct piece *piece);

/* Whether it is a support unit, or a team of one. */
bool coc_is_support(const struct game *game, const struct piece *piece);

/* shock.c */

/* Standing teams that share their Shock. A vehicle is a group of one, with no figures. */
struct group {
	struct piece *first; /* NULL if none stands */
	int teams;
	int shock;
	int men;
	int leaders; /* attached and not stunned */
	int figures; /* men and leaders together */
};

/* The group of a team. For a unit with teams: those not split off, or else its first. */
struct group coc_group(const struct game *game, const struct piece *piece);
bool coc_in_group(const struct game *game, const struct group *group, const struct piece *team);

/* The group's next team after `after`, or with NULL its first. */
struct piece *coc_group_next(const struct game *game, const struct group *group,
			     const struct piece *after);

/* NOLINTBEGIN(bugprone-macro-parentheses) */
#define FOR_GROUP(each, game, group)                                                               \
	for (struct piece *each = coc_group_next(game, group, NULL); each;                         \
	     each = coc_group_next(game, group, each))
/* NOLINTEND(bugprone-macro-parentheses) */

/* "Section 1" for the body of a unit, or the team's own label for one that is apart. */
struct phrase coc_group_label(const struct game *game, const struct group *group);

enum team_status coc_status_for(int shock, int figures);

/* A team's own status; TEAM_NORMAL for anything else, as a vehicle is never Pinned or Broken. */
enum team_status coc_status(const struct game *game, const struct piece *piece);

/* Applies and logs kills and Shock. Kills beyond the team's figures are lost. */
void coc_hit(struct game *game, struct piece *troops, int kills, int shock);

void coc_settle(struct game *game);

/* forces.c */

/* Brings on the whole unit that the piece belongs to, with its leaders, if it is not on yet. */
void coc_deploy(struct game *game, struct piece *piece);
bool coc_is_deployed(const struct game *game, const struct piece *piece);

/* cover.c */

struct shelter {
	enum cover cover;     /* never COVER_UNSTATED */
	struct phrase reason; /* "Hedge, Tactical"; "" in the open */
};

/* What its terrain gives, bettered by Tactical or by being Pinned. */
struct shelter coc_cover(const struct game *game, const struct piece *troops);

/* The same, with `level` in place of what its terrain gives. */
struct shelter coc_cover_given(const struct game *game, const struct piece *troops,
			       enum cover level);

/* table.c */

/* The first thing of this kind on the table, or NULL. */
struct piece *coc_on_table(const struct game *game, enum coc_kind kind);

/* Whether rain limits sight in this Turn. */
bool coc_is_raining(const struct game *game);

#endif
