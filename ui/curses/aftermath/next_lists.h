/* A finished game's next army lists, one for each force, as the players amend and save them. */
#pragma once

#include "adjutant/aftermath.h"
#include "catalogue.h"

struct next_list {
	struct aftermath aftermath;
	/* The newest list that has been saved for this game, and its path; or NULL. */
	struct node *saved;
	char *path;
	/* That list was saved before the screen was opened, and is used instead of `aftermath`. */
	bool is_saved_earlier;
};

struct list_change {
	int index;
	struct aftermath before;
	bool was_saved_earlier;
};

struct next_lists {
	struct session *session;
	struct catalogue catalogue;
	struct next_list forces[2 * SIDE_MAX_PLATOONS];
	int count;
	struct list_change *steps; /* for undo */
	int step_count;
	int step_capacity;
	bool has_unsaved_changes;
	struct phrase message; /* what was last done, or why it could not be */
	bool refused;
};

void next_lists_begin(struct next_lists *lists, const struct session *session);
void next_lists_free(struct next_lists *lists);

/* Call before changing a force's losses, and next_lists_end_change after. */
struct aftermath *next_lists_begin_change(struct next_lists *lists, int index);

/* Keeps the change as a step that can be undone; or, given an error, drops it and says why. */
void next_lists_end_change(struct next_lists *lists, const struct phrase *error);

/* Returns the index of the force whose change was taken back, or -1 if there was none. */
int next_lists_undo(struct next_lists *lists);

/* Goes back to what the rules propose, setting aside any list from an earlier visit. */
void next_lists_start_again(struct next_lists *lists, int index);

void next_lists_say(struct next_lists *lists, const char *format, ...) PRINTF_LIKE(2);

/* Saves each list in the data folder under a new name, unless it is there already. */
bool next_lists_save(struct next_lists *lists);

/* A force's record with this game in it, as its next list has it. The caller frees it. */
void next_list_campaign_record(const struct next_list *force, struct campaign_record *record);

/* The last game of that record. */
struct past_game next_list_entry(const struct next_list *force);
