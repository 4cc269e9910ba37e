/* The room that a command has for its page of odds, which a form shows as a preview. */
#pragma once

#include "adjutant/outcome.h"
#include "cover.h"

/* Adds a level of cover as a badge, which cannot be missed. */
void preview_show_cover(struct view *view, enum cover cover);
/* Whether a chance is large enough to be worth a row: one that would round to 0% is not. */
bool preview_could_happen(double chance);
/* A row of three cells: what may happen, its chance, and a bar that leaves `beside` columns. */
void preview_show_chance(struct view *view, const char *label, enum tone tone, double chance,
			 int beside);

/* The columns that a page may use. */
int preview_width(const struct view *page);
/* The rows of a form's preview that the log and the page so far have not used. A page that flows
 * has no end of them. */
int preview_rows_left(const struct outcome *outcome);
