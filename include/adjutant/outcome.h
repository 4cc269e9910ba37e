/* What one command had to say. A zeroed outcome is empty. */
#pragma once

#include "adjutant/state.h"
#include "adjutant/view.h"

struct command;

struct log_line {
	char *text;
	enum tone tone;
	char heading[WORD_SIZE]; /* the checklist entry it belongs under, or "" */
	int reminds_of;		 /* the piece that it is a reminder about, or 0 */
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

struct outcome {
	const struct command *command; /* the one that the line gave, or NULL */
	bool refused;
	bool unsaved; /* it was refused because the save could not be written */
	struct buffer error;
	struct buffer overrule; /* the command that overrules the refusal, or its start; or empty */
	size_t reason_length;	/* with an overrule: how much of the error comes before the words
				   about it */
	bool then_retry;	/* the overrule only clears the way for the refused command */
	const char *offer;	/* the action that the players are likely to want next, or NULL */
	int offer_piece;	/* a piece that it might be for, or 0 */
	int selects;		/* the piece that they are likely to act on next, or 0 */
	struct log_line *lines; /* public, always: a secret is simply never logged */
	int line_count;
	int line_capacity;
	struct dice_record *rolls;
	int roll_count;
	int roll_capacity;
	struct view page;     /* an answer too long or too passing for the log: a chart, help */
	struct buffer result; /* the members of the JSON `result`, written with json.h */
	struct brief *briefs;
	int brief_count;
	int brief_capacity;
	bool secret;		 /* the command's text must not be shown or remembered on screen */
	int secret_side;	 /* whose secret that is, or 0 */
	bool wanted_dice;	 /* a preview came to a roll, so what it says means nothing */
	char heading[WORD_SIZE]; /* for the lines still to come */
};

void outcome_add_line(struct outcome *outcome, enum tone tone, const char *heading,
		      const char *text);
void outcome_add_roll(struct outcome *outcome, int side, const char *purpose, const char *faces);
void outcome_free(struct outcome *outcome);
