/* The players' own files: their lists and saved games, in the data folder or the current one. */
#pragma once

#include <time.h>

#include "adjutant/load.h"
#include "adjutant/session.h"

/* Adds $XDG_DATA_HOME/adjutant, or its default, to the path. It need not exist. */
void data_folder_path(struct buffer *path);

/* Adds an unused path in the data folder, which it creates: STEM.EXTENSION, or STEM-2 and so on. */
void data_folder_new_path(const char *stem, const char *extension, struct buffer *path);

/* Adds what to load for a name: itself if it is a file or built in, else a data folder path. */
void data_folder_locate(const char *name, struct buffer *source);

struct found_file {
	char *path;
	struct timespec changed;
};

struct found_files {
	struct found_file *items;
	int count;
	int capacity;
};

/* The YAML files in the data folder and then in the current one, each in order of name. */
void own_lists_find(struct found_files *lists);

/* The saved games in the data folder and the current one, newest first. */
void saved_games_find(struct found_files *games);
void found_files_free(struct found_files *found);

/* The day on which a save was last played, as 1944-06-06; today, if it has no file. */
struct phrase saved_game_date(const char *path);

/* Saves a new game in the data folder, under its title and today's date. */
bool data_folder_save(struct session *session, struct problems *problems);

/* Copies a save's undamaged part to `new_path`, or if that is NULL to an unused name beside it. */
struct session *saved_game_recover(const char *path, const char *new_path,
				   struct problems *problems);
