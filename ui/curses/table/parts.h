/* What the files of the table-side screen share. */
#ifndef UI_TABLE_PARTS_H
#define UI_TABLE_PARTS_H

#include "adjutant/memory.h"
#include "curses/widgets/editor.h"
#include "table.h"

/* The parts of the screen in which things can be selected. */
enum zone { ZONE_FIRST_SIDE, ZONE_SECOND_SIDE, ZONE_PANEL, ZONE_COUNT };

enum { SIDE_LINE = -1, MOST_MESSAGE_ROWS = 3 };

struct selection {
	int piece;
	const char *field; /* one of the piece's numbers, or NULL */
};

/* Something selectable, as it was last laid out. */
struct spot {
	struct selection selects;
	enum zone zone;
	int line;	/* in its zone, or SIDE_LINE */
	struct rect at; /* of no height while it is scrolled out of sight */
};

struct scroll {
	struct rect at;
	int top;
};

struct table {
	struct layer layer;
	struct session *session;
	const struct game *game;
	const struct ruleset *ruleset;

	struct selection selected;
	int selected_panel_line; /* a piece may be in a roster and the panel too; -1 for the roster
				  */
	bool follow_selection;	 /* scroll to it at the next drawing */
	struct spot *spots;
	int spot_count;
	int spot_capacity;
	struct scroll zones[ZONE_COUNT];
	struct scroll checklist;
	bool follow_checklist;

	struct view message;
	struct buffer typed; /* faces, or a number for the question */
	bool going;	     /* `g` has been pressed, and `tag` is what has followed */
	struct buffer tag;
	struct burst burst;
	bool question_aside;
	bool forces_wanted;   /* over a checklist that would take their place */
	bool checklist_leads; /* these two as they were last drawn */
	bool forces_hidden;
	int page_width;
	bool save_failed;

	const struct panel *page_panel; /* the one last opened as a page */
	struct buffer last_roll;
	char **history; /* of the prompt, oldest first */
	int history_count;
	int history_capacity;
	int entries_recalled;	     /* the entries before this are in the history already */
	const struct lesson *lesson; /* in hand, or NULL outside the tutorial */
};

/* table.c */
bool table_run(struct table *table, const char *line);

/* Whether the key would amend the last step, and doing so. */
bool table_amends(const struct table *table, const struct key *key);
void table_amend(struct table *table);
void table_burst(struct table *table, const struct key *key);
void table_say(struct table *table, enum tone tone, const char *format, ...) PRINTF_LIKE(3);
struct piece *table_selected(const struct table *table);

/* The open question, unless it has been put aside. */
const struct question *table_question(const struct table *table);

/* A refusal as the screen shows it: a sentence. */
void show_refusal(const char *reason, struct view *view);

/* keys.c */
void keys_handle(struct table *table, const struct event *event);
void keys_press(struct table *table, int pressed);

/* Adds what only a key does, each with that key as its text. */
void keys_add_to_menu(const struct ruleset *ruleset, struct choices *choices);
void keys_draw_bar(const struct table *table, struct canvas *canvas);

/* The key that runs a command as it stands, or 0. */
int key_for_command(const struct ruleset *ruleset, const struct command *command);

/* selection.c */
void selection_set(struct table *table, struct selection selection);
void selection_begin(struct table *table);
bool selection_is(const struct table *table, const struct spot *spot);

/* After drawing: whether the selected piece has turned up on another line, which is now its own. */
bool selection_find_again(struct table *table);
void selection_move(struct table *table, int key);
void selection_click(struct table *table, int y, int x);
void selection_go_to(struct table *table, const struct event *event);
void selection_adjust(struct table *table, int amount);

/* The digit that selects one of the sides' numbers, or 0. */
int selection_digit(const struct table *table, struct selection selection);

/* layout.c */
struct frames {
	struct rect lesson;
	struct rect sides[2];
	struct rect left;
	struct rect right;
	struct rect strip;
	struct rect checklist;
	struct rect log;
	struct rect question;
	struct rect whole;
	struct rect message;
};

/* How much room each part would like. */
struct wants {
	int lesson;
	int roster;
	int question;
	int message;
	int checklist;
	bool checklist_leads;
};

/* Frames that are not to be drawn have no height. */
struct frames frames_for(struct rect screen, const struct wants *wants);

/* The width of the frames that hold the forces, which is known before the rest. */
int frames_main_width(struct rect screen);

/* The rows that are kept for the message, whatever its length. */
int frames_message_rows(struct rect screen);

/* draw.c */
void table_draw(struct table *table, struct canvas *canvas);

/* zones.c */
void zone_draw(struct table *table, struct canvas *canvas, enum zone zone, struct rect frame,
	       const struct view *view);
void zone_draw_side_line(struct table *table, struct canvas *canvas, int side, struct rect frame);

/* log.c: adds the last entries, until there are at least `rows` rows. */
void log_show(const struct table *table, int rows, struct view *view);

/* question.c */
void question_show(const struct table *table, struct view *lines);
void question_show_typing(const struct table *table, struct view *view);
bool question_handle(struct table *table, const struct event *event);
void question_hints(const struct table *table, struct hints *hints);

/* Digits as dice, with blanks for those still `wanted`. */
void show_typed_faces(const char *typed, int wanted, struct view *view);

/* Digits, spaces and commas add to what is typed, and Backspace takes away. */
bool type_digit(struct table *table, const struct event *event);

/* Runs a command with what is typed after it. */
void run_with_typed(struct table *table, const char *command);

/* form.c */
enum form_opening {
	FORM_BLANK,
	FORM_OFFER_SELECTED, /* begins with the selected piece, if that suits */
	FORM_HURRY, /* acts on the selected piece, and runs at once if it needs nothing more */
};

void form_open(struct table *table, const struct command *command, enum form_opening opening);

/* menu.c */
void menu_open(struct table *table);
void menu_open_markers(struct table *table);

/* Goes on from the start of a command, through a menu if several begin so. */
void menu_begin_command(struct table *table, const char *start);

/* prompt.c */
void prompt_open(struct table *table);

/* help.c */
void help_open(struct table *table);

/* pages.c */
void pages_greet(struct table *table);
void pages_open_log(struct table *table);
void pages_open_checklist(struct table *table);
void pages_open_explanation(struct table *table);
void pages_open_summary(struct table *table);
void pages_open_panel(struct table *table, const struct panel *panel);

#endif
