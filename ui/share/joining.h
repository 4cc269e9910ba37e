/* What to tell players whose phones cannot join. */
#pragma once

#include "adjutant/view.h"
#include "network.h"

/* The way from a phone to the game. */
struct way_in {
	struct endpoint shown; /* by the links */
	struct endpoint listening;
	enum wsl wsl;
};

/* Adds a row for each thing that is known to stop every phone. `remedy` is a sentence that says how
 * to share on another address. */
void joining_add_obstacles(const struct way_in *way, const char *remedy, struct view *view);

/* Adds a heading, and a row for each thing that may be stopping a phone. */
void joining_add_checks(const struct way_in *way, struct view *view);

/* Under WSL, adds what to do in Windows, and a blank row. Commands fit in 78 columns. */
void joining_add_wsl_steps(const struct way_in *way, struct view *view);
