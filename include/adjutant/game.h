/* What a rule has to work with: the set-up, the position, and somewhere to say what happened. */
#pragma once

#include "adjutant/outcome.h"
#include "adjutant/rulebook.h"
#include "adjutant/views.h"

struct kind;
struct mission;
struct ruleset;
struct campaign_record;

/* All that is settled before the first command. It owns what it points to. */
struct setup {
	const struct ruleset *ruleset;
	const struct kind *kinds; /* the ruleset's */
	char *title;
	char *briefing; /* may have newlines; "" if there is none */
	struct rulebook rulebook;
	char list_names[STATE_FORCE_END][NAME_SIZE]; /* by force; see figure_list_name */
	struct views
		views; /* the game's own, with the defaults in place of any that it leaves out */
	/* There is none, or one, or one for each face of the die that chooses it. See game_mission.
	 */
	struct mission *missions[MISSIONS_ON_A_DIE];
	int mission_count;
	struct state *opening;
	struct state *supports; /* the sides and platoons again, with the pieces they may `add` */
	struct state *preview;	/* kept for game_preview, since a new state is slow to clear */
	/* Most set-ups have neither of these. See campaign_record.h. */
	struct state *as_listed;
	struct campaign_record *campaign_records; /* by the force's ref */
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
	const char *rolled;  /* the faces that the program rolled for it, or "" to roll afresh */
	bool took_rolled;    /* set once the step has used those faces */
	bool overtakes;	     /* open questions do not hold it up */
	const int *foreseen; /* see game_is_foreseen; ends with 0, and may be NULL */

	/* The rest are left zero for the new command of a revision. */
	const struct state *end; /* the position that it led to */
	int step_before;	 /* the step of the Turn in which it was given */
	int origin;   /* the first piece that it gave to game_note_origin; 0 if that is not known */
	bool went_on; /* a later step took the game further */
	/* The questions that it asked, ending with a zeroed one, and naming pieces as the new
	 * position does. NULL if it answers a question that the revision has changed. */
	const struct question *asked;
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
	int last_serial;	     /* the highest that any question has had */
	bool overruling;	     /* the players have overruled whatever the rules object to */
	bool quiet;		     /* a correction: questions asked now are not opened */
	bool carries_on;	     /* the command was given before, and waited for a figure */
	bool gave_figure;	     /* the command has answered `figure`, and did not skip it */
};

/*
 * Refuses the command: whatever it changed is dropped. The first refusal stands, even if the
 * caller carries on. Say what is wrong and what would be right. Returns false.
 */
bool game_refuse(struct game *game, const char *format, ...) PRINTF_LIKE(2);

/* What to do about a refusal, where that takes a key or a button for players and a command for a
 * script. */
struct remedy {
	const char *advice; /* whole sentences in a static string, or NULL; see view_advice */
	const char *typed;  /* follows the reason after a semicolon */
};

/* The same, for a reason that has no full stop and names no command, key or path. */
bool game_refuse_with(struct game *game, struct remedy remedy, const char *format, ...)
	PRINTF_LIKE(3);

/*
 * Says that the command breaks a rule, which the players may overrule. The caller carries on as if
 * they had, and the command is refused only at its end, so the offer is known to work. `waived` is
 * a sentence that says what overruling changes; the rest gives the reason.
 */
void game_object(struct game *game, const char *waived, const char *format, ...) PRINTF_LIKE(3);

/* Whether a revision is playing this step again, so that it has been done on the table already. */
static inline bool game_repeats_step(const struct game *game)
{
	return game->replay && game->replay->end;
}

/* For such a step: says how it now departs from the rules, to stay true to the table. The words
 * follow "Step 7 at 1.2 (...)", and are named among the revision's differences. */
void game_keeps(struct game *game, const char *format, ...) PRINTF_LIKE(2);

/*
 * A command can reach back to an earlier step. That step calls game_note_origin for the piece to
 * which it gave something, such as a hand of dice. A later command may then do one of two things.
 */
void game_note_origin(struct game *game, const struct piece *piece);
/* If this command is refused, and that step is in this Phase, the players are offered the command
 * in its place, in these words. */
void game_offer_replacing(struct game *game, const struct piece *piece, const char *words);
/* The game is played again from that step, in which game_is_foreseen is then true of the piece. */
void game_go_back(struct game *game, const struct piece *piece);
bool game_is_foreseen(const struct game *game, const struct piece *piece);

/* One public sentence with its numbers. Use the present tense: previews show it beforehand. */
void game_log(struct game *game, enum tone tone, const char *format, ...) PRINTF_LIKE(3);

/*
 * Something that the players must now do with their hands, as an order that makes sense by itself:
 * "Take 2 men off Squad 1, leaving 4." It is public and is no part of the log. Phones keep it in
 * view until the Phase ends.
 */
void game_task(struct game *game, const char *format, ...) PRINTF_LIKE(2);

/* Files what is logged and asked from now on under a checklist entry's key; "" stops that. */
void game_heading(struct game *game, const char *key);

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
