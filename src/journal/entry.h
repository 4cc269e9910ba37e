/* Writing and reading one entry of a save. history.h gives its syntax. */
#pragma once

#include "history.h"

/* Adds an item that has one word to it. */
void entry_write_item(struct journal *journal, const char *kind, const char *word);
void entry_write(struct journal *journal, const char *command, const struct outcome *outcome);

/* Reads an entry, whether it stands or not. */
void entry_read(const struct session *session, enum viewer viewer, int number, struct entry *entry);

/* Adds the session's signature, if it has one, to the line that is being written. */
void entry_sign(struct session *session);
