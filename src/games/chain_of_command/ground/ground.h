/* The optional aids of Chain of Command: terrain, sight, fire and movement. */
#ifndef CHAIN_OF_COMMAND_GROUND_H
#define CHAIN_OF_COMMAND_GROUND_H

#include "../coc.h"

/* Whatever can fire, be fired at or move: a unit's path means all its standing teams. */
enum { TRAITS_OF_UNITS = TRAIT_GROUP | TRAIT_TROOPS };

/* The questions' own data. */

struct to_hit {
	int needs;
	int cover; /* in place of the terrain's, or COVER_UNSTATED */
};

/* The lowest faces that cause Shock, and that kill. */
struct hit_effect {
	int shock_on;
	int kill_on;
};

struct move {
	int pace;
	int ground;   /* the worst on the way */
	int obstacle; /* the highest */
};

/* terrain.c */

/* A stream that is given no height is a minor obstacle. */
enum obstacle terrain_obstacle(const struct terrain *terrain);

/* An obstacle's height so far as sight goes: none for wire or a stream. */
enum obstacle terrain_screen(const struct terrain *terrain);

/* What a feature does to each, in plain words; "" if nothing. */
struct phrase terrain_going_words(const struct terrain *terrain);
struct phrase terrain_sight_words(const struct game *game, const struct terrain *terrain);

void terrain_panel(const struct game *game, struct view *view);

/* ground.c */

/* The columns that a page may use. */
int ground_page_width(const struct view *page);

/* The rows of a form's preview that the log and the page so far have not used. */
int ground_rows_left(const struct outcome *outcome);

/* Takes off a marker, if it is on, for a deed such as "moving". */
void ground_lift(struct game *game, struct piece *troops, int marker, const char *deed);

/* Whether a question is about the sort of piece that its answers take for granted. */
bool ground_question_is_sound(const struct game *game, const struct question *question);

/* sight_command.c */

extern const struct command sight_commands[];

/* fire.c and fire_answers.c */

extern const struct command fire_commands[];
extern const struct command fire_to_hit_answers[];
extern const struct command fire_effect_answers[];
extern const struct field fire_to_hit_fields[];
extern const struct field fire_effect_fields[];

void fire_show_to_hit(const struct game *game, const struct question *question, struct view *view);
void fire_show_effect(const struct game *game, const struct question *question, struct view *view);

/* Once no effect is left to roll, applies a volley's kills and Shock. True if there were any. */
bool fire_land(struct game *game);

/* The last effect roll again, with a leader taking one of its kills. */
void fire_amend(const struct game *before, const struct amendment *amendment,
		struct buffer *command);

/* move.c */

extern const struct command move_commands[];
extern const struct command move_answers[];
extern const struct field move_fields[];

void move_show(const struct game *game, const struct question *question, struct view *view);

/* help.c */

extern const char ground_terrain_help[];
extern const char ground_sight_help[];
extern const char ground_heights_help[];
extern const char ground_fire_help[];
extern const char ground_movement_help[];

#endif
