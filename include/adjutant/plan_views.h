/* Armies, terrain, supports and files in words, as rows for the set-up screens. */
#pragma once

#include "adjutant/load.h"
#include "adjutant/plan_edits.h"

/* Adds a summary of an entry to the last row: "3 figures · magazine-lmg". */
void describe_entry(const struct ruleset *ruleset, const struct outline_entry *entry,
		    struct view *view);

/* A row for each entry: a heading if it is first in its list, then its name and summary. */
void describe_army(const struct ruleset *ruleset, const struct outline *army, struct view *view);

/* The leaders and units alone. */
void describe_forces(const struct ruleset *ruleset, const struct outline *army, struct view *view);

/* Adds a row for each likely mistake that the loader would warn of in an entry. */
void describe_mistakes(const struct plan *plan, int part, int index, struct view *view);

/* Adds the game's reference pages, in which describe_feature looks up what a feature counts as. */
void describe_pages(const struct plan *plan, struct view *pages);

/* Adds to the last row what a feature counts as. */
void describe_feature(const struct plan *plan, const struct view *pages,
		      const struct outline_entry *feature, struct view *view);

/* What a side or a platoon fields: the title of its list, or "2 platoons". */
struct phrase describe_command(const struct plan *plan, int owner);

/* Adds to the last row how a bill stands against its budget: "2 left", "over by 3". */
void describe_balance(struct bill bill, struct view *view);

/* The supports that a force has picked, their cost, and its budget. */
void describe_bill(const struct plan *plan, int force, struct view *view);

/* A preview of a file that has no errors. */
void describe_file(const char *source, const struct file_summary *summary, struct view *view);
/* The first paragraph of a built-in army's opening comment, which gives its sources. */
void describe_origin(const struct builtin *army, struct view *view);
