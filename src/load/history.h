/* An army's `history` and `tracks`. */
#pragma once

#include "adjutant/load.h"
#include "loader.h"

/* Allows those keys, if the game has campaigns. */
void history_allow_keys(const struct loader *loader, struct mapping *army);

/* Keeps the title of a force's list, with its history and tracks, if the game has campaigns. */
void history_read(struct loader *loader, const struct source *source, int force, const char *title);

void history_summarise(const struct node *army, struct file_summary *summary);
