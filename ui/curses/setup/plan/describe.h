/* Armies, terrain, supports and files in words, as rows for the set-up screens. */
#ifndef UI_DESCRIBE_H
#define UI_DESCRIBE_H

#include "plan.h"

/* Adds to the last row what an entry comes to: "3 figures · magazine-lmg". */
void describe_entry(const struct ruleset *ruleset, const struct outline_entry *entry,
		    struct view *view);

/* A row for each entry: the list that it begins, if it does, then its name and description. */
void describe_army(const struct ruleset *ruleset, const struct outline *army, struct view *view);

/* The leaders and units alone. */
void describe_forces(const struct ruleset *ruleset, const struct outline *army, struct view *view);

/* The game's pages, in which describe_feature looks for the game's own words. */
void describe_pages(const struct plan *plan, struct view *pages);

/* Adds to the last row what a feature counts as. */
void describe_feature(const struct plan *plan, const struct view *pages,
		      const struct outline_entry *feature, struct view *view);

/* The supports that a side has picked, and what they come to. */
void describe_bill(const struct plan *plan, int side, struct view *view);

/* What is in a file that has no errors. */
void describe_file(const char *source, const struct file_summary *summary, struct view *view);

#endif
