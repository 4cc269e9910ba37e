/* What a rule has to work with: the set-up, the position, and somewhere to say what happened. */
#pragma once

#include "adjutant/outcome.h"
#include "adjutant/rulebook.h"
#include "adjutant/views.h"

struct kind;
struct ruleset;
struct service;

/* All that is settled before the first command. It owns what it points to. */
struct setup {
	const struct ruleset *ruleset;
	const struct kind *kinds; /* the ruleset's */
	char *title;
	char *briefing; /* may have newlines; "" if there is none */
	struct rulebook rulebook;
	struct views
		views; /* the game's own, with the defaults in place of any that it leaves out */
	struct state *opening;
	struct state *supports; /* the sides and platoons again, with the pieces they may `add` */
	struct state *preview;	/* kept for game_preview, since a new state is slow to clear */
	/* Most set-ups have neither of these. See service.h. */
	struct state *roll;
	struct service *services; /* by the force's ref */
};

/* With empty texts and states, and a rulebook just begun. */
struct setup *setup_new(const struct ruleset *ruleset);
void setup_free(struct setup *setup);

/* Who is looking at the game, or giving a command. */
enum viewer {
	VIEWER_PUBLIC, /* a screen that both sides can see */
	VIEWER_FIRST_SIDE = FIRST_SIDE,
	VIEWER_SECOND_SIDE = SECOND_SIDE,
	VIEWER_UMPIRE,
};

/* A side's own seat, such as a phone's, is one of several that wait on the same program. So it may
 * ask only for what is quick. */
static inline bool viewer_is_side(enum viewer viewer)
{
	return viewer == VIEWER_FIRST_SIDE || viewer == VIEWER_SECOND_SIDE;
}

/* Whether the viewer may know a secret of this side's. Only the umpire knows those of side 0. */
static inline bool viewer_knows(enum viewer viewer, int side)
{
	return viewer == VIEWER_UMPIRE || (side != 0 && (int)viewer == side);
}

/* How a step went the first time, for playing it again after an earlier step has been revised. */
struct step_replay {
	const struct question *question; /* the one that it answers; NULL for the oldest */
	const char *rolled; /* the faces that the program rolled for it, or "" to roll afresh */
	bool took_rolled;   /* set once the step has used those faces */
	bool keeps_hand;    /* a hand stands, however many dice are due */
	bool overtakes;	    /* open questions do not hold it up */
	const struct state *end; /* the position that it led to; NULL for a new command */
	bool paused;	   /* if it does several steps of a Turn, a question stopped it there */
	bool paused_again; /* set once it has stopped there although no question made it */
};

struct game {
	const struct setup *setup;
	struct state *state;
	enum viewer viewer; /* a command may name only the secret pieces that he knows */
	int answering;	    /* the slot of the question that an answer is for; 0 for the oldest */
			    /* The rest are set only while a command runs. */
	const struct state *before;
	struct outcome *outcome;
	struct generator *generator; /* NULL in a preview */
	struct step_replay *replay;  /* NULL except in a revision */
	bool quiet;		     /* a correction: questions asked now are not opened */
};

/*
 * Refuses the command: whatever it changed is dropped. The first refusal stands, even if the
 * caller carries on. Say what is wrong and what would be right. Returns false.
 */
bool game_refuse(struct game *game, const char *format, ...) PRINTF_LIKE(2);

/* Follows a refusal that rests on a rule, with the command that overrules it. Returns false. */
bool game_overrule(struct game *game, const char *format, ...) PRINTF_LIKE(2);
/* The same, with a correction after which the refused command can be given again. */
bool game_unblock(struct game *game, const char *format, ...) PRINTF_LIKE(2);
/* One public sentence with its numbers. Use the present tense: previews show it beforehand. */
void game_log(struct game *game, enum tone tone, const char *format, ...) PRINTF_LIKE(3);

/* Files what is logged and asked from now on under a checklist entry's key; "" stops that. */
void game_heading(struct game *game, const char *key);

/* Prompts the players about a piece, in place of any prompt that this command has given about it.
 */
void game_remind(struct game *game, const struct piece *piece, const char *text);
/* Adds a brief to the outcome. */
void game_brief(struct game *game, int rank, const char *format, ...) PRINTF_LIKE(3);

/* Rolls six-sided dice. A preview gets ones, and draws nothing. A step that is played again gets
 * the faces that it had, which may be more or fewer than `count`. */
void game_roll(struct game *game, int count, struct faces *faces);

void game_roll_dice(struct game *game, const struct dice *dice, struct faces *faces);
/* The core records the answers to dice questions; a command that takes faces calls this. */
void game_record_dice(struct game *game, int side, const char *purpose, const struct faces *faces);

/* Whether it has been won or drawn. */
bool game_is_over(const struct game *game);

/* Lets the ruleset judge the position and drops stale questions. Every command ends with it. */
void game_settle(struct game *game);

/* A game to try things on, which has no dice to draw. The caller frees its state. */
struct game game_copy(const struct game *game, struct outcome *outcome);

/* Runs real rules on a copy of the position, which is then dropped. */
void game_preview(const struct game *game, void (*play)(struct game *copy),
		  struct outcome *outcome);

/* Goes to a step, counting it in `phase`. For games that have steps and no Phases. */
void game_go_to_step(struct game *game, int step, int active);

/* Begins the next Turn, at Phase 1. */
void game_begin_turn(struct game *game);

/* Logs each of the house rules' reminders, for games with no step for them. */
void game_log_reminders(struct game *game);

/* Checks ranges, references and the ruleset's invariants. */
bool game_check(const struct game *game, struct phrase *error);

/* The same for the pieces alone, as a list of supports has. */
bool game_check_pieces(const struct game *game, struct phrase *error);

/* All that the position holds. To leave secrets out, give it a seat's game. */
void game_json(const struct game *game, const char *key, struct buffer *json);
