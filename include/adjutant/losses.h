/* What a game has cost one force, and a game's rules for working that out. */
#pragma once

#include "adjutant/campaign_record.h"
#include "adjutant/piece.h"

/* What became of a man. Each who was killed on the table is then dead, recovering or back. */
enum fate { FATE_CAPTURED, FATE_KILLED, FATE_DEAD, FATE_RECOVERING, FATE_BACK, FATE_COUNT };

/* Each `piece` here is a ref among the pieces as listed; see campaign_record.h. */
struct team_losses {
	int piece;
	int had;	   /* as the game began */
	int rejoining;	   /* they missed this game, and are fit for the next */
	int establishment; /* its full strength */
	int men[FATE_COUNT];
	int promoted;
	int routed;	/* see team_routed */
	int stragglers; /* those of the routed who miss the next game */
};

/* The men who are neither killed nor captured. */
static inline int team_unharmed(const struct team_losses *team)
{
	return team->had - team->men[FATE_KILLED] - team->men[FATE_CAPTURED];
}

/* The men who routed, less any whom the players have since counted as killed or captured. */
static inline int team_routed(const struct team_losses *team)
{
	return team->routed < team_unharmed(team) ? team->routed : team_unharmed(team);
}

/* All who miss the next game. */
static inline int team_recovering(const struct team_losses *team)
{
	return team->men[FATE_RECOVERING] + team->stragglers;
}

static inline int team_fit(const struct team_losses *team)
{
	return team->had + team->rejoining - team->men[FATE_CAPTURED] - team->men[FATE_DEAD] -
	       team_recovering(team) - team->promoted;
}

/* adjutant-files(5) states this. */
enum { LEADER_MAX_ORDERS = 9 };

/* A leader's orders in the next game. */
struct leader_orders {
	int given;
	int usual; /* for his rank */
};

/* A leader who lives, but is not as usual: he was hurt or away, or has orders of his own. */
struct leader_fate {
	int piece;
	const char *cause; /* "wounded"; NULL if it is only his orders that are unusual */
	bool misses_game;
	struct leader_orders orders;
};

/* What the players have done about a gap. */
enum filling { GAP_LEFT, GAP_REPLACED, GAP_PROMOTED };

/* A leader or a vehicle that the list now lacks. */
struct gap {
	int piece;
	const char *cause; /* "killed"; NULL if it was lost in an earlier game */
	enum filling filling;
	int from;		     /* the index of the team that gives up a man to be promoted */
	char name[NAME_SIZE];	     /* of whoever fills it */
	struct leader_orders orders; /* his, if it is a leader's place */
};

struct losses {
	int force;
	struct team_losses *teams;
	int team_count;
	int team_capacity;
	struct gap *gaps;
	int gap_count;
	int gap_capacity;
	struct leader_fate *leaders;
	int leader_count;
	int leader_capacity;
	/* By each unit's ref, the men who joined it for this game alone. */
	int lent[STATE_MAX_PIECES + 1];
};

struct team_losses *losses_add_team(struct losses *losses, const struct piece *team);
struct gap *losses_add_gap(struct losses *losses, const struct piece *piece, const char *cause);
void losses_add_leader(struct losses *losses, struct leader_fate leader);
int losses_total(const struct losses *losses, enum fate fate);
void losses_copy(struct losses *to, const struct losses *from);
void losses_free(struct losses *losses);

/* What the rules make of the men who were killed. */
struct proposal {
	int dead;
	int recovering;
	struct phrase working; /* how they came to that, in a sentence or two */
};

/* A game that can be played as a campaign has one of these. */
struct aftermath_rules {
	const char *force_word; /* "platoon" */
	/* The force's fields that the players set between games. It ends with NULL. */
	const char *const *bonuses;
	/* Whether a piece, as its list gives it, cannot take part. */
	bool (*is_unfit)(const struct game *as_listed, const struct piece *piece);
	/* Is shown each step that was taken with a question open, to note any men who were lent. */
	void (*follow)(const struct game *step, struct losses *losses);
	/* Then adds the force's gaps and leaders, and its teams with what befell their men. */
	void (*count)(const struct game *game, const struct game *as_listed, struct losses *losses);
	struct proposal (*propose)(const struct game *game, int force, int killed);
	/* Changes the force's pieces as listed to those of its next list. */
	void (*carry)(const struct losses *losses, struct game *as_listed);
};
