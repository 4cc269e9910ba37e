/* A finished game's casualty returns, one for each force, as the players amend and save them. */
#pragma once

#include "adjutant/aftermath.h"
#include "catalogue.h"

struct force_return {
	struct aftermath aftermath;
	/* The newest list that has been saved for this game, and its path; or NULL. */
	struct node *saved;
	char *path;
	/* That list is from an earlier visit, and stands in place of the aftermath. */
	bool is_settled;
};

struct return_step {
	int index;
	struct aftermath before;
	bool was_settled;
};

struct returns {
	struct session *session;
	struct catalogue catalogue;
	struct force_return forces[2 * SIDE_MAX_PLATOONS];
	int count;
	struct return_step *steps; /* for undo */
	int step_count;
	int step_capacity;
	bool has_unsaved_changes;
	int files_written;
	struct phrase message; /* what was last done, or why it could not be */
	bool refused;
};

void returns_begin(struct returns *returns, const struct session *session);
void returns_free(struct returns *returns);

/* Call before changing a force's return, and returns_end_change after. */
struct aftermath *returns_begin_change(struct returns *returns, int index);
/* Keeps the change as a step that can be undone; or, given an error, drops it and says why. */
void returns_end_change(struct returns *returns, const struct phrase *error);
/* Returns the index of the force whose change was taken back, or -1 if there was none. */
int returns_undo(struct returns *returns);

void returns_say(struct returns *returns, const char *format, ...) PRINTF_LIKE(2);

/* Saves each list in the data folder under a new name, unless it is there already. */
bool returns_save(struct returns *returns);

/* A force's record with this game in it, as its next list has it. The caller frees it. */
void return_campaign_record(const struct force_return *force, struct campaign_record *record);
/* The last game of that record. */
struct past_game return_entry(const struct force_return *force);
