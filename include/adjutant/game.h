/* What a rule has to work with: the set-up, the position, and somewhere to say what happened. */
#ifndef ADJUTANT_GAME_H
#define ADJUTANT_GAME_H

#include "adjutant/dice.h"
#include "adjutant/rulebook.h"
#include "adjutant/state.h"
#include "adjutant/view.h"

struct ruleset;

/* All that is settled before the first command. It owns what it points to. */
struct setup {
	const struct ruleset *ruleset;
	char *title;
	char *briefing; /* may have newlines; "" if there is none */
	struct rulebook rulebook;
	struct state *opening;
	struct state *supports; /* the two sides again, each with the pieces it may `add` */
};

/* With empty texts and states, and a rulebook just begun. */
struct setup *setup_new(const struct ruleset *ruleset);
void setup_free(struct setup *setup);

struct log_line {
	char *text;
	enum tone tone;
	char heading[WORD_SIZE]; /* the checklist entry it belongs under, or "" */
};

/* Six-sided dice that a side rolled, on the table or here, kept for the report. */
struct dice_record {
	int side;
	char purpose[WORD_SIZE];
	char *faces; /* a digit for each die */
};

/* What one command had to say. A zeroed outcome is empty. */
struct outcome {
	bool refused;
	bool unsaved; /* it was refused because the save could not be written */
	struct buffer error;
	struct log_line *lines; /* public, always: a secret is simply never logged */
	int line_count;
	int line_capacity;
	struct dice_record *rolls;
	int roll_count;
	int roll_capacity;
	struct view page;     /* an answer too long or too passing for the log: a chart, help */
	struct buffer result; /* the members of the JSON `result`, written with json.h */
	struct buffer brief;  /* a few words for each thing done, for "the Turn End would..." */
	bool secret;	      /* the command's text must not be shown or remembered on screen */
	bool wanted_dice;     /* a preview came to a roll, so what it says means nothing */
	char heading[WORD_SIZE];
};

void outcome_add_line(struct outcome *outcome, enum tone tone, const char *heading,
		      const char *text);
void outcome_add_roll(struct outcome *outcome, int side, const char *purpose, const char *faces);
void outcome_free(struct outcome *outcome);

struct game {
	const struct setup *setup;
	struct state *state;
	struct state
		*spare; /* for a copy to borrow, since clearing a new one is slow; may be NULL */
	/* The rest are set only while a command runs. */
	const struct state *before;
	struct outcome *outcome;
	struct generator *generator; /* NULL in a preview */
	bool quiet;		     /* a correction: questions asked now are not opened */
	bool umpire; /* not typed on the shared screen, so it may name secret pieces */
};

/*
 * Refuses the command: whatever it changed is dropped. The first refusal stands, even if the
 * caller carries on. Say what is wrong and what would be right. Returns false.
 */
bool game_refuse(struct game *game, const char *format, ...) PRINTF_LIKE(2);

/* One public sentence with its numbers. Use the present tense: previews show it beforehand. */
void game_log(struct game *game, enum tone tone, const char *format, ...) PRINTF_LIKE(3);

/* Files what is logged and asked from now on under a checklist entry's key; "" stops that. */
void game_heading(struct game *game, const char *key);

/* Adds to the outcome's brief: "rout Squad 2". */
void game_brief(struct game *game, const char *format, ...) PRINTF_LIKE(2);

/* Rolls six-sided dice. A preview gets ones, and draws nothing. */
void game_roll(struct game *game, int count, struct faces *faces);

/* The core records the answers to dice questions; a command that takes faces calls this. */
void game_record_dice(struct game *game, int side, const char *purpose, const struct faces *faces);

/* Lets the ruleset judge the position and drops stale questions. Every command ends with it. */
void game_settle(struct game *game);

/* A game to try things on, with no dice to draw and no secrets to tell. One at a time. */
struct game game_copy(const struct game *game, struct outcome *outcome);
void game_drop_copy(const struct game *game, struct game *copy);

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

/* The umpire's view, secrets included. */
void game_json(const struct game *game, const char *key, struct buffer *json);

#endif
