/* What one command had to say. A zeroed outcome is empty. */
#pragma once

#include "adjutant/state.h"
#include "adjutant/view.h"

struct arg;
struct command;

struct log_line {
	char *text;
	enum tone tone;
	char heading[WORD_SIZE]; /* the checklist entry it belongs under, or "" */
};

/* A few words on one thing that was done, such as "rout Squad 2". */
struct brief {
	char *text;
	int rank; /* on the game's own scale, where 0 matters most */
};

/* Six-sided dice that a side rolled, on the table or here, kept for the report. */
struct dice_record {
	int side;
	char purpose[WORD_SIZE];
	char *faces; /* a digit for each die */
};

enum { MOST_OVERRULES = 2 };

/* A way to have a refused command done after all. */
struct overrule {
	char *words;   /* what it will change, as a sentence */
	char *command; /* that does so */
};

/* A figure for want of which a command was refused. See figures.h. */
struct figure_wanted {
	char key[WORD_SIZE]; /* "" for none; with a piece, the ratings that it lacks */
	int piece;
};

/* What the players would be asked for straight after a command. */
enum sequel { SEQUEL_OTHER, SEQUEL_DICE, SEQUEL_FIGURE };

enum { MOST_NUMBERS_USED = 4 };

struct number_used {
	const struct arg *arg;
	int number;
};

struct outcome {
	const struct command *command; /* the one that the line gave, or NULL */
	bool refused;
	bool was_read;	       /* its arguments were sound, so any refusal is the rules' own */
	bool names_gone_piece; /* they were not, as one has left the table */
	bool unsaved;	       /* it was refused because the save could not be written */
	struct buffer error;   /* the reason, in a player's words */
	const char *advice;    /* what the players can do about it, or NULL; see struct remedy */
	struct buffer script_error; /* what a script is told in place of those two, if anything */
	struct figure_wanted wanted;
	struct overrule overrules[MOST_OVERRULES];
	int overrule_count;
	struct buffer objection; /* the first rule that it broke; see game_object */
	struct buffer waived;	 /* what overruling every such rule changes */
	/* It may be meant in place of the step that gave this piece what it has; and how to offer
	 * that. See game_offer_replacing. */
	int replaces_for;
	struct buffer replacing;
	int goes_back_for; /* see game_go_back */
	int *origins;	   /* see game_note_origin */
	int origin_count;
	int origin_capacity;
	struct buffer kept;	/* see game_keeps */
	const char *offer;	/* the action that the players are likely to want next, or NULL */
	const char *due;	/* an action that it has made due, or NULL */
	int selects;		/* the piece that they are likely to act on next, or 0 */
	struct log_line *lines; /* public, always: a secret is simply never logged */
	int line_count;
	int line_capacity;
	char **tasks; /* see game_task */
	int task_count;
	int task_capacity;
	struct dice_record *rolls;
	int roll_count;
	int roll_capacity;
	struct view page;     /* an answer too long or too passing for the log: a chart, help */
	struct buffer result; /* the members of the JSON `result`, written with json.h */
	struct brief *briefs;
	int brief_count;
	int brief_capacity;
	bool secret;	  /* the command's text must not be shown or remembered on screen */
	int secret_side;  /* whose secret that is, or 0 */
	bool wanted_dice; /* a preview came to a roll, so what it says means nothing */
	struct number_used numbers_used[MOST_NUMBERS_USED]; /* see arg_note_used */
	int used_count;
	enum sequel sequel;	 /* set only by a preview */
	char heading[WORD_SIZE]; /* for the lines still to come */
};

void outcome_add_line(struct outcome *outcome, enum tone tone, const char *heading,
		      const char *text);
void outcome_add_task(struct outcome *outcome, const char *text);
void outcome_add_roll(struct outcome *outcome, int side, const char *purpose, const char *faces);
/* Does nothing if there are MOST_OVERRULES already. */
void outcome_add_overrule(struct outcome *outcome, const char *words, const char *command);
/* Adds a row with the reason for a refusal as a sentence, and then any advice. */
void outcome_show_refusal(const struct outcome *outcome, const char *sign, struct view *view);
/* The reason for a refusal, and then each way to overrule it, as a script is told. */
void outcome_explain_refusal(const struct outcome *outcome, struct buffer *text);
/* Takes over what a later command had to say in the same step, after this one's lines. */
void outcome_carry_on(struct outcome *outcome, struct outcome *later);
/* Drops all that a refused command had to say, since none of it happened. Returns false. */
bool outcome_keep_refusal(struct outcome *outcome);
/* The same, with this reason. */
bool outcome_refuse(struct outcome *outcome, const char *reason);
void outcome_free(struct outcome *outcome);

/*
 * A rule labels every first-edition figure that it uses, without knowing what will be shown with
 * it. These leave only the first label of an accepted command, or of a view. Each step of a
 * checklist counts as a result of its own.
 */
void outcome_label_edition_once(struct outcome *outcome);
void view_label_edition_once(struct view *view);
/* For words that are shown beside, or quoted from, something that has the label. */
struct phrase without_edition_label(const char *text);
