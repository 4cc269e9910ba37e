/* Where the players' files are: their lists in the data folder and here, and their saved games. */
#ifndef UI_SHELF_H
#define UI_SHELF_H

#include <time.h>

#include "adjutant/load.h"
#include "adjutant/session.h"

/* Adds $XDG_DATA_HOME/adjutant, or its default, to the path. It need not exist. */
void shelf_folder(struct buffer *path);

/* A name in the data folder, which is made if need be, that no file has: STEM.EXTENSION, STEM-2...
 */
void shelf_new_path(const char *stem, const char *extension, struct buffer *path);

/* What to load for a name: itself if it is a file or built in, else a list in the data folder. */
void shelf_locate(const char *name, struct buffer *source);

struct shelf_file {
	char *source; /* a built-in name, or a path */
	bool own;
	struct file_summary summary;
	char *error; /* the first, or NULL */
};

/* A zeroed shelf is empty. */
struct shelf {
	struct shelf_file *files;
	int count;
	int capacity;
};

/* The players' own lists, broken ones included, and then those built in. */
void shelf_gather(struct shelf *shelf);
void shelf_free(struct shelf *shelf);

struct saved_game {
	char *path;
	struct timespec changed;
};

struct saved_games {
	struct saved_game *items;
	int count;
	int capacity;
};

/* Those in the data folder and the current one, newest first. */
void shelf_saved_games(struct saved_games *games);
void saved_games_free(struct saved_games *games);

/* Saves a new game in the data folder, under its title and today's date. */
bool shelf_save(struct session *session, struct problems *problems);

/* Copies a save's good part to `new_path`, or if that is NULL to a free name beside it. */
struct session *shelf_recover(const char *path, const char *new_path, struct problems *problems);

#endif
