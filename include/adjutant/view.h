/*
 * Rows of toned text: all that a game says about its looks. The screen, `run` and the report each
 * draw them in their own way.
 *
 * A row is one or more cells. Cells line up in columns with those of the other rows; a row of one
 * cell takes the whole width. Where there is too little room the last cell wraps or is clipped,
 * so put what matters first.
 *
 * Besides the players' own text, use only ASCII and these, which have ASCII stand-ins:
 * · • ● ○ ✓ ✗ ▸ ▶ ◀ ▲ ▼ → ← ↑ ↓ × ° … – █ ▓ ▒ ░ ▏ ▎ ▍ ▌ ▋ ▊ ▉ ─ │ ┌ ┐ └ ┘ ├ ┤ ┬ ┴ ┼ ╭ ╮ ╰ ╯ ━ ┃ ╌ ┊
 */
#pragma once

#include <stdbool.h>

#include "adjutant/buffer.h"

/* What a text means. The front end picks the colours; never let the tone alone carry a fact. */
enum tone {
	TONE_PLAIN,
	TONE_FAINT,   /* gone, off the table, or by the way */
	TONE_STRONG,  /* the figure to read from a metre away */
	TONE_HEADING, /* titles, and the step in hand */
	TONE_KEY,     /* a key to press */
	TONE_GOOD,
	TONE_NOTICE,  /* markers and reminders */
	TONE_CAUTION, /* Shock */
	TONE_BAD,     /* losses and refusals */
	TONE_WARNING, /* a badge: PINNED */
	TONE_ALARM,   /* a badge: BROKEN */
	TONE_HARM,    /* a badge for any other harm: GUN OUT */
	TONE_DIE,     /* the face of a die */
	TONE_RED_DIE,
	TONE_PROMPT, /* something to do now, which is no part of the story */
	TONE_COUNT,
};

/* What a text is, for a front end that treats some kinds apart. It never has to guess from looks.
 */
enum role {
	ROLE_TEXT,
	ROLE_ADVICE,	/* see view_advice */
	ROLE_TAG,	/* the keys that select a piece */
	ROLE_BADGE,	/* a state that must be seen from afar: PINNED */
	ROLE_MARKER,	/* a lesser one, which still has a marker on the table: Overwatch */
	ROLE_DIE,	/* a face, in a view that flows; its tone says if it is red or spent */
	ROLE_AWAITED,	/* what the game waits for a player to do: "to roll" */
	ROLE_SEPARATOR, /* between the parts of a headline */
	ROLE_LABEL,	/* of one of a force's numbers */
	ROLE_FIGURE,	/* that number itself */
	ROLE_POINTS,	/* that number, if it is the one that a force saves up and spends */
	ROLE_TASK,	/* see game_task */
	ROLE_BAR,	/* see view_bar */
	ROLE_DRAWING,	/* in a view that flows: a picture in characters, with its own line ends */
};

enum { VIEW_MAX_CELLS = 12 };

struct span {
	char *text;
	enum tone tone;
	int cell;
	int piece;	   /* the piece that selecting this span selects, or 0 */
	const char *field; /* which of the piece's numbers it selects, or NULL */
	enum role role;
	double share; /* of a bar, from 0 to 1 */
};

struct row {
	struct span *spans;
	int count;
	int capacity;
	int last_cell;
	bool is_current; /* a front end should keep it in sight, as with the step in hand */
	int piece;	 /* in a roster: the piece whose condition is to follow, or 0 */
	int run; /* in a roster: neighbours with the same run, if it is not 0, may share a line */
};

/* A zeroed view is empty. */
struct view {
	struct row *rows;
	int count;
	int capacity;
	/* The columns and rows on offer, for drawings such as charts. 0 is no limit. */
	int width;
	int height;
	/*
	 * The front end lays it out, as the phone page does, and gives no width or height. So line
	 * things up with cells and not with spaces, break no lines, and draw only with view_bar or
	 * ROLE_DRAWING.
	 */
	bool flows;
};

/* An empty view with the same room. */
struct view view_like(const struct view *view);

/* How freely a game may word what it puts in a view. */
enum room { ROOM_TIGHT, ROOM_FAIR, ROOM_GOOD, ROOM_AMPLE, ROOM_VAST };

enum room view_room(const struct view *view);

/* Begins a row and returns it. The others add to the last row, beginning one if there is none. */
struct row *view_row(struct view *view);
void view_cell(struct view *view);
void view_add(struct view *view, enum tone tone, const char *format, ...) PRINTF_LIKE(3);

/* The same for a text that needs no formatting. */
void view_add_bytes(struct view *view, enum tone tone, const char *text, size_t length);

/* A whole row of one span. */
void view_line(struct view *view, enum tone tone, const char *format, ...) PRINTF_LIKE(3);

/* Adds one of our own English words in capitals, with a space at each end. */
void view_badge(struct view *view, enum tone tone, const char *word);
/* A whole row of two cells. */
void view_pair(struct view *view, enum tone tone, const char *first, const char *second);
/* Adds a row for each line of the text, and a blank row between paragraphs. If the text has blank
 * lines, they separate its paragraphs; otherwise each line that ends a sentence ends one. */
void view_paragraphs(struct view *view, enum tone tone, const char *text);

/*
 * Adds advice: the game's own words, in which {NAME} stands for however the front end offers the
 * action of that name. A player's text is never advice, so its braces stay as they are.
 */
void view_advice(struct view *view, enum tone tone, const char *text);
/* Makes advice of all that is in the view. */
void view_make_advice(struct view *view);
/* Adds the dot that separates two parts of a headline. */
void view_separate(struct view *view);
/* Gives the last span added a role. */
void view_role(struct view *view, enum role role);
/* Makes the last span added selectable. `field` must be a static string, or NULL. */
void view_selects(struct view *view, int piece, const char *field);

/* A bar `share` (0 to 1) of `width` columns long, padded to that width. In a view that flows it
 * has no text, and the front end draws it. */
void view_bar(struct view *view, enum tone tone, double share, int width);

/* How far something has gone towards its limit. */
struct meter {
	int value;
	int most; /* 0 if there is nothing to measure */
	int mark; /* passing this matters too, as with the Shock that Pins; or 0 */
	enum tone tone;
};

/* Draws it `width` columns long. It is full only at its limit, and past its mark only if the value
 * is. */
void view_meter(struct view *view, struct meter meter, int width);

/* Adds another view's rows below these, or one of its rows' spans to the last row. */
void view_append(struct view *view, const struct view *other);
void view_append_spans(struct view *view, const struct row *row);

enum overflow {
	OVERFLOW_CLIP,	    /* the first column gives way, and then the last is cut */
	OVERFLOW_CLIP_LAST, /* the last is cut, and the first only if it takes most of the width */
	OVERFLOW_WRAP,
};

/* Adds to `lines` rows of one cell, none wider than `width`, with the columns lined up. If
 * `lines` flows, the rows are added as they are. */
void view_layout(const struct view *view, int width, enum overflow overflow, struct view *lines);

/* Replaces a view with its wrapped lines, and returns how many they are. */
int view_wrap(struct view *view, int width);

int row_width(const struct row *row);
/* The first span that has the role, or NULL. */
const struct span *row_span(const struct row *row, enum role role);

/* The text of one cell, or with a cell of -1 of them all, a space apart. */
void row_text(const struct row *row, int cell, struct buffer *text);

/* The view laid out and wrapped as plain text, each line ended. */
void view_text(const struct view *view, int width, struct buffer *text);

/* Empties the view, keeping its room. */
void view_free(struct view *view);
