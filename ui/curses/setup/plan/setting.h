/* One thing that the players can change about an entry: its name, its kind, or a field. */
#pragma once

#include "plan.h"

enum { MOST_SETTINGS = 40 };

struct setting {
	struct plan *plan;
	int part;
	int index;
	const struct field *field; /* a field of the game's, or one of the loader's keys */
};

/* Keys that every game has, described as fields so that they can be edited in the same way. */
extern const struct field setting_name;
extern const struct field setting_cost;

/* Lists an entry's settings, beginning with its name. Returns how many. */
int settings_list(struct plan *plan, int part, int index, struct setting settings[MOST_SETTINGS]);

const struct outline_entry *setting_entry(const struct setting *setting);
struct phrase setting_label(const struct setting *setting);
struct phrase setting_help(const struct setting *setting);

/* The value as setting_put takes it, and the value as the players read it. */
struct phrase setting_text(const struct setting *setting);
struct phrase setting_phrase(const struct setting *setting);

/* Whether the tree gives the value, rather than leaving it to a default. */
bool setting_is_stated(const struct setting *setting);

/* Whether it is typed, as a name or a number is, rather than chosen. */
bool setting_is_typed(const struct setting *setting);
void setting_choices(const struct setting *setting, struct choices *choices);

/* Sets the value, and commits. "" restores the default. */
bool setting_put(const struct setting *setting, const char *text);

/* Moves to the next or previous number or choice, and commits. */
bool setting_step(const struct setting *setting, int by);
