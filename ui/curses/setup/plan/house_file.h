/* Rules as the tree of a file: putting rows in, taking them out, and choosing what to save. */
#pragma once

#include "plan.h"

void house_file_put_row(struct node *file, const struct rule *rule);

/* Takes a row out of a file, or with "" all under the key; and the table, if that empties it. */
void house_file_remove_row(struct node *file, const char *key, const char *row);

/* A set-up with only the rules that the file names as its `base`, for the caller to free. */
struct setup *house_file_load_base(const struct node *rules);

/* The plan's house rules as a file of their own, with only what differs from their base. */
struct node *house_file(const struct plan *plan, const char *title);
