/* One thing that the players can change about an entry: its name, its kind, or a field. */
#ifndef UI_SETTING_H
#define UI_SETTING_H

#include "adjutant/command.h"
#include "plan.h"

enum { MOST_SETTINGS = 40 };

struct setting {
	struct plan *plan;
	int part;
	int index;
	const struct field *field; /* the game's own, or one of those below */
};

/* Keys that the loader reads itself, described as a game's fields are. */
extern const struct field setting_name;
extern const struct field setting_cost;

/* All of an entry's, beginning with its name. Returns how many. */
int settings_list(struct plan *plan, int part, int index, struct setting settings[MOST_SETTINGS]);

const struct outline_entry *setting_entry(const struct setting *setting);
struct phrase setting_label(const struct setting *setting);
struct phrase setting_help(const struct setting *setting);

/* As setting_put takes it, and as the players read it. */
struct phrase setting_text(const struct setting *setting);
struct phrase setting_phrase(const struct setting *setting);

/* Whether the tree says, rather than leaving it to a default. */
bool setting_is_stated(const struct setting *setting);

/* Whether it is typed, as a name or a number is, rather than chosen. */
bool setting_is_typed(const struct setting *setting);
void setting_choices(const struct setting *setting, struct choices *choices);

/* These commit. "" leaves it to its default. */
bool setting_put(const struct setting *setting, const char *text);

/* To the next number or choice, up or down. */
bool setting_step(const struct setting *setting, int by);

#endif
