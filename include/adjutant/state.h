/*
 * A game's position: plain data with no pointers, so that it can be copied, compared and saved.
 *
 * Records keep their slots for life. A free slot is all zeros, and slot 0 is always free, so a
 * "ref" (a slot's number) of 0 means none. Slots 1 and 2 are the sides, any platoons come
 * next, and a piece always comes after its parent.
 */
#pragma once

#include "adjutant/text.h"

enum {
	STATE_MAX_PIECES = 600,
	STATE_MAX_QUESTIONS = 300,
	STATE_MAX_MARKERS = 40, /* kinds of marker, the house rules' included */
	STATE_MAX_LOOKED_UP = 300,
	STATE_MAX_COUNT = 999999,
	SIDE_MAX_PLATOONS = 4,
	MISSIONS_ON_A_DIE = 6,
	SUPPORT_MAX_COST = 999,
	PRICE_EDITIONS = 2,
	PICK_LIST_SIZE = 120,
	PICK_COSTS_SIZE = 240,
	PIECE_DATA_INTS = 36,
	QUESTION_DATA_INTS = 13,
	GAME_DATA_INTS = 64,
	QUESTION_TEXT_SIZE = 384,
	QUESTION_LINE_SIZE = 512,
	QUESTION_LAST_SERIAL = 999999999,
	WORD_SIZE = 48,
	NOTE_MAX_BYTES = 300,
	FIRST_SIDE = 1,
	SECOND_SIDE = 2,
	STATE_FORCE_END = SECOND_SIDE + 2 * SIDE_MAX_PLATOONS + 1, /* past every side and platoon */
};

struct piece {
	int kind; /* an index into the ruleset's kinds, from 1 */
	int ref;
	int parent; /* a side, platoon or unit; 0 for sides, terrain and things on the table */
	int status; /* an index into the kind's statuses */
	int with;   /* the troops that a leader is with */
	int in;	    /* the terrain that troops are in; or a TRAIT_HOLDER, for leaders too */
	int cost;   /* of a support; 0 if it is not known */
	int prices[PRICE_EDITIONS];	/* what its list gives for each edition; see prices.h */
	int markers[STATE_MAX_MARKERS]; /* 0 if absent, else the Phases or Turns it has left */
	int data[PIECE_DATA_INTS];	/* the kind's own struct */
	char tag[8];			/* what selects it on the screen, for the whole game */
	char name[NAME_SIZE];
	char id[NAME_SIZE];
	char label[NAME_SIZE];	       /* the players' own words on it */
	char note[NOTE_MAX_BYTES + 4]; /* what its list says of it; a whole number of ints */
};

struct question {
	int kind;      /* an index into the ruleset's questions, from 1 */
	int side;      /* who answers; 0 if both do */
	int subject;   /* the piece it is about, or 0 */
	int dice;      /* how many faces answer it; 0 if it is not a roll */
	int platoon;   /* which of the side's platoons answers, or 0 */
	int overtaken; /* a revision opened it, and play has gone on past it */
	int from_turn; /* the Turn in which that happened, or 0 */
	/* No other question of the game has had this number, even one that was undone. It is 0 in a
	 * save from before questions were numbered. */
	int serial;
	int data[QUESTION_DATA_INTS]; /* the kind's own struct */
	char heading[WORD_SIZE];      /* the checklist entry that asked it */
	char text[QUESTION_TEXT_SIZE];
	/* For a `figure`: the line to run after it, and the serial of any question that it answers.
	 */
	char then[QUESTION_LINE_SIZE];
	int asker;
};

/* A row of the rules, or a piece's rating, that the players have given from their book. */
struct looked_up {
	int kind;		    /* 1, as it has no others */
	int force;		    /* whose piece it rates; 0 for a row */
	char key[WORD_SIZE];	    /* the table, or the rating's field */
	char row[NAME_SIZE];	    /* or the piece's name */
	char values[2 * WORD_SIZE]; /* with spaces between */
};

/*
 * What a force has picked for a mission; see picks.h. A list has the refs of its supports, with
 * spaces between. A COMMAND_APART changes only the members before `brought`, which are secret, and
 * no other command changes those. So picks can be made and undone whatever else is done.
 */
struct picks {
	char chosen[PICK_LIST_SIZE];
	char drawn[PICK_LIST_SIZE];   /* at random, so its own side does not see them either */
	int drawn_points;	      /* what was left to be spent on those */
	char costs[PICK_COSTS_SIZE];  /* from the players' book: a ref and its cost, and so on */
	int asked;		      /* the support whose pick waits for its cost, or 0 */
	int anyway;		      /* that pick may go over the budget */
	char brought[PICK_LIST_SIZE]; /* those of the picks that have been added */
	int ready;		      /* it has said that it has finished picking */
};

struct state {
	int turn;
	int phase; /* from 1 in each Turn; a game without Phases counts its steps */
	int step;  /* an index into the ruleset's steps; 0 is none */
	int active;
	int attacker;
	int first;
	int winner;
	int drawn;		  /* never together with a winner */
	int victory;		  /* how the winner won; see mission.h */
	int mission_roll;	  /* the face that chose the mission, if it is rolled for */
	int data[GAME_DATA_INTS]; /* the ruleset's own struct */
	char offered[WORD_SIZE];  /* the figure that `look-up` asks for */
	struct picks picks[STATE_FORCE_END]; /* by force */
	/* One past the last slot in use, and so at least 1. */
	int piece_end;
	int question_end;
	int looked_up_end;
	/* For each piece, one past the last slot of all that is under it, so that looking through a
	 * unit need not look through the whole game. state_trim works it out. */
	short part_ends[STATE_MAX_PIECES + 2];
	struct piece pieces[STATE_MAX_PIECES + 1];
	struct question questions[STATE_MAX_QUESTIONS + 1]; /* oldest first */
	struct looked_up looked_up[STATE_MAX_LOOKED_UP + 1];
};

/* An empty state, to be released with free(). Slots never used cost no memory. */
struct state *state_new(void);
void state_copy(struct state *to, const struct state *from);
bool state_equal(const struct state *one, const struct state *other);

/* Brings the ends up to date, after slots have been filled or freed. */
void state_trim(struct state *state);

/* NULL if the players have not given it in this game. */
struct looked_up *state_looked_up(const struct state *state, int force, const char *key,
				  const char *row);
/* One of its values, or -1 if it has none there. */
int looked_up_value(const struct looked_up *figure, int column);
