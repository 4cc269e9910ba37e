#include "data_folder.h"

#include <dirent.h>
#include <pwd.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>
#include <unistd.h>

#include "adjutant/folders.h"
#include "adjutant/memory.h"

#ifdef __APPLE__
#define st_mtim st_mtimespec
#endif

enum { MOST_NAMESAKES = 10000, STEM_SIZE = 100 };

static const char *const save_extensions[] = {".game", NULL};
/* Notepad adds .txt to whatever name it is given. */
static const char *const list_extensions[] = {".yaml", ".yml", ".yaml.txt", ".yml.txt", NULL};

void data_folder_path(struct buffer *path)
{
	const char *data = getenv("XDG_DATA_HOME");
	const char *home = getenv("HOME");

	/* The XDG specification says to ignore a relative path. */
	if (data && *data == '/') {
		buffer_format(path, "%s/adjutant", data);
		return;
	}
	if (!home || !*home) {
		const struct passwd *user = getpwuid(getuid());

		home = user ? user->pw_dir : ".";
	}
	buffer_format(path, "%s/.local/share/adjutant", home);
}

static bool exists(const char *path)
{
	struct stat status;

	return lstat(path, &status) == 0;
}

/* Adds the extension to a path, after a number if that name is already taken. */
static void make_unique(struct buffer *path, const char *extension)
{
	size_t stem_end = path->length;

	buffer_format(path, ".%s", extension);
	for (int n = 2; n < MOST_NAMESAKES && exists(buffer_text(path)); n++) {
		buffer_truncate(path, stem_end);
		buffer_format(path, "-%d.%s", n, extension);
	}
}

void data_folder_new_path(const char *stem, const char *extension, struct buffer *path)
{
	char id[STEM_SIZE];

	text_copy(id, sizeof(id), text_id(stem).text);
	data_folder_path(path);
	buffer_format(path, "/%s", *id ? id : "untitled");
	folders_make(path->bytes);
	make_unique(path, extension);
}

void data_folder_locate(const char *name, struct buffer *source)
{
	static const char *const extensions[] = {"", ".yaml", ".yml"};
	bool found = exists(name) || builtin_find(name) || strchr(name, '/');

	for (int i = 0; i < COUNT_OF(extensions) && !found; i++) {
		data_folder_path(source);
		buffer_format(source, "/%s%s", name, extensions[i]);
		if (exists(buffer_text(source)))
			return;
		buffer_truncate(source, 0);
	}
	buffer_add(source, name);
}

static bool has_extension(const char *name, const char *const *extensions)
{
	for (size_t length = strlen(name); *extensions; extensions++)
		if (length > strlen(*extensions) &&
		    strcasecmp(name + length - strlen(*extensions), *extensions) == 0)
			return true;
	return false;
}

static void search_folder(const char *folder, const char *const *extensions,
			  struct found_files *found)
{
	struct dirent **entries = NULL;
	int count = scandir(folder, &entries, NULL, alphasort);

	for (int i = 0; i < count; i++) {
		const char *name = entries[i]->d_name;
		struct buffer path = {0};
		struct stat status;

		buffer_format(&path, "%s/%s", folder, name);
		if (*name != '.' && has_extension(name, extensions) &&
		    stat(buffer_text(&path), &status) == 0 && S_ISREG(status.st_mode)) {
			found->items = memory_grow(found->items, &found->capacity, found->count,
						   sizeof(*found->items));
			found->items[found->count++] =
				(struct found_file){buffer_take(&path), status.st_mtim};
		}
		buffer_free(&path);
		free(entries[i]);
	}
	free(entries);
}

static void find_own_files(const char *const *extensions, struct found_files *found)
{
	struct buffer folder = {0};
	struct stat data;
	struct stat here;

	data_folder_path(&folder);
	bool same = stat(buffer_text(&folder), &data) == 0 && stat(".", &here) == 0 &&
		    data.st_dev == here.st_dev && data.st_ino == here.st_ino;

	search_folder(buffer_text(&folder), extensions, found);
	if (!same)
		search_folder(".", extensions, found);
	buffer_free(&folder);
}

void own_lists_find(struct found_files *lists)
{
	find_own_files(list_extensions, lists);
}

static int newest_first(const void *one, const void *other)
{
	const struct timespec *first = &((const struct found_file *)one)->changed;
	const struct timespec *second = &((const struct found_file *)other)->changed;

	if (first->tv_sec != second->tv_sec)
		return first->tv_sec > second->tv_sec ? -1 : 1;
	return (first->tv_nsec < second->tv_nsec) - (first->tv_nsec > second->tv_nsec);
}

static void find_newest_first(const char *const *extensions, struct found_files *found)
{
	find_own_files(extensions, found);
	if (found->count > 1)
		qsort(found->items, (size_t)found->count, sizeof(*found->items), newest_first);
}

void saved_games_find(struct found_files *games)
{
	find_newest_first(save_extensions, games);
}

void found_files_free(struct found_files *found)
{
	for (int i = 0; i < found->count; i++)
		free(found->items[i].path);
	free(found->items);
	*found = (struct found_files){0};
}

static struct phrase date_of(time_t moment)
{
	struct phrase date = {""};
	struct tm day;

	if (localtime_r(&moment, &day))
		strftime(date.text, sizeof(date.text), "%Y-%m-%d", &day);
	return date;
}

struct phrase saved_game_date(const char *path)
{
	struct stat status;

	return date_of(path && stat(path, &status) == 0 ? status.st_mtime : time(NULL));
}

bool data_folder_save(struct session *session, struct problems *problems)
{
	struct buffer path = {0};

	data_folder_new_path(phrase_format("%s %s", date_of(time(NULL)).text,
					   session_game(session)->setup->title)
				     .text,
			     "game", &path);
	int cause = folders_make(path.bytes);
	bool saved = !cause && session_save_as(session, buffer_text(&path), problems);

	if (cause)
		problems_error(problems, (struct location){buffer_text(&path)},
			       "its folder cannot be made: %s; put that right, or give --save GAME",
			       strerror(cause));
	buffer_free(&path);
	return saved;
}

struct session *saved_game_recover(const char *path, const char *new_path,
				   struct problems *problems)
{
	struct session *session = session_open(path, SESSION_SALVAGE, problems);
	size_t stem = strlen(path) - (has_extension(path, save_extensions) ? strlen(".game") : 0);
	struct buffer beside = {0};

	buffer_format(&beside, "%.*s-recovered", (int)stem, path);
	make_unique(&beside, "game");
	if (session && !session_save_as(session, new_path ? new_path : beside.bytes, problems)) {
		session_free(session);
		session = NULL;
	}
	buffer_free(&beside);
	return session;
}
