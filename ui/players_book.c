#include "players_book.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#include "adjutant/folders.h"
#include "adjutant/load_tree.h"
#include "adjutant/memory.h"
#include "adjutant/unload.h"
#include "data_folder.h"
#include "whole_file.h"

enum { LOCK_TRIES = 100, LOCK_PAUSE_NANOSECONDS = 10 * 1000 * 1000 };

void players_book_path(const char *edition, struct buffer *path)
{
	data_folder_path(path);
	buffer_format(path, "/book-%s.yaml", edition);
}

bool players_book_is(const char *path)
{
	const char *slash = strrchr(path, '/');
	bool is_book = false;

	for (int i = 0; slash && builtin_at(i) && !is_book; i++) {
		struct buffer own = {0};

		players_book_path(builtin_at(i)->name, &own);
		is_book = builtin_at(i)->type == FILE_RULES && !strcmp(buffer_text(&own), path);
		buffer_free(&own);
	}
	return is_book;
}

static bool is_absent(const char *path)
{
	struct stat status;

	return lstat(path, &status) != 0 && (errno == ENOENT || errno == ENOTDIR);
}

/* The tree of a book's bytes, or NULL with errors if it is not sound house rules for this edition.
 */
static struct node *parse_book(const char *path, const struct buffer *bytes, const char *edition,
			       struct problems *problems)
{
	struct node *book = document_parse(path, buffer_text(bytes), bytes->length, problems);

	if (book && problems->errors == 0 && !text_same_name(node_find_text(book, "base"), edition))
		problems_error(problems, (struct location){path},
			       "it must have the line 'base: %s'", edition);
	if (book && problems->errors == 0)
		setup_free(load_rules_file(path, book, problems));
	if (problems->errors == 0)
		return book;
	node_free(book);
	return NULL;
}

/* A book that is not there, or is empty, reads as one that has just been begun. */
static struct node *read_book(const char *path, const char *edition, struct buffer *bytes,
			      struct problems *problems)
{
	if (!is_absent(path) && !document_read_bytes(path, bytes, problems))
		return NULL;
	if (bytes->length == 0)
		buffer_format(bytes,
			      "# Every new game starts from these figures. `man adjutant-files` "
			      "explains the keys.\n"
			      "base: %s\n",
			      edition);
	return parse_book(path, bytes, edition, problems);
}

struct node *players_books_read(void)
{
	struct node *books = node_new_map();

	for (int i = 0; builtin_at(i); i++) {
		const char *edition = builtin_at(i)->name;
		struct problems problems = {0};
		struct buffer bytes = {0};
		struct buffer path = {0};

		players_book_path(edition, &path);
		if (builtin_at(i)->type == FILE_RULES && !is_absent(path.bytes)) {
			struct node *book = read_book(path.bytes, edition, &bytes, &problems);

			node_set(books, edition,
				 book ? book : node_new_text(problems_first_error(&problems)));
		}
		problems_free(&problems);
		buffer_free(&bytes);
		buffer_free(&path);
	}
	return books;
}

/*
 * The folder is locked, since the file is replaced whenever it is written. Another game holds the
 * lock for an instant, unless it has been suspended. Returns a descriptor to close, or -1.
 */
static int lock_folder_of(const char *path)
{
	char *folder = memory_copy_bytes(path, (size_t)(strrchr(path, '/') - path) + 1);
	int lock = open(folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);

	free(folder);
	for (int tries = 0; lock >= 0 && flock(lock, LOCK_EX | LOCK_NB) != 0; tries++) {
		/* Some network drives have no locks. */
		if (errno != EWOULDBLOCK)
			break;
		if (tries == LOCK_TRIES) {
			close(lock);
			errno = EBUSY;
			return -1;
		}
		nanosleep(&(struct timespec){0, LOCK_PAUSE_NANOSECONDS}, NULL);
	}
	return lock;
}

static struct phrase cannot_write(int cause)
{
	return phrase_format("it cannot be written (%s)", strerror(cause));
}

/* The file is not named, since this may be read on a phone. */
static struct phrase first_mistake(const struct problems *problems)
{
	FOR_EACH (each, problems->items, problems->count)
		if (!each->warning && each->line > 0)
			return phrase_format("at its line %d, %s", each->line, each->message);
		else if (!each->warning)
			return phrase_format("%s", each->message);
	return (struct phrase){""};
}

/* Replacing a file needs only the folder's leave, so the file's own is asked for too. */
static struct phrase write_book(const char *path, const struct buffer *text)
{
	struct stat old;
	bool exists = stat(path, &old) == 0;
	int cause =
		exists && access(path, W_OK) != 0
			? errno
			: whole_file_write(path, text, exists ? REPLACE_EXISTING : KEEP_EXISTING);

	if (cause)
		return cannot_write(cause);
	if (exists)
		chmod(path, old.st_mode & (S_IRWXU | S_IRWXG | S_IRWXO));
	return (struct phrase){""};
}

static struct phrase replace_book(const char *path, const char *edition, const struct buffer *bytes,
				  const struct node *old, const struct node *new)
{
	struct problems problems = {0};
	struct buffer text = {0};
	struct phrase trouble;

	if (!document_edit(bytes, old, new, &text)) {
		trouble =
			phrase_format("it can be added to only if each key has a line of its own");
	} else {
		node_free(parse_book(path, &text, edition, &problems));
		trouble = problems.errors ? first_mistake(&problems) : write_book(path, &text);
	}
	buffer_free(&text);
	problems_free(&problems);
	return trouble;
}

static struct phrase update_file(const char *path, const char *edition, struct node *kept,
				 const struct node *wanted)
{
	struct problems problems = {0};
	struct buffer bytes = {0};
	struct node *old = read_book(path, edition, &bytes, &problems);
	struct phrase trouble = first_mistake(&problems);

	if (old) {
		struct node *new = node_copy(old);
		struct node *made = node_copy(kept);
		int clashes = node_merge(new, made, wanted, RULE_MISSING);

		if (!node_equal(old, new))
			trouble = replace_book(path, edition, &bytes, old, new);
		if (!*trouble.text)
			node_splice(kept, 0, kept->count, made);
		if (!*trouble.text && clashes > 0)
			trouble = phrase_format("it has another figure there by now");
		node_free(new);
		node_free(made);
	}
	node_free(old);
	buffer_free(&bytes);
	problems_free(&problems);
	return trouble;
}

struct phrase players_book_update(const char *edition, struct node *kept, const struct node *wanted)
{
	struct buffer own = {0};

	players_book_path(edition, &own);
	/* A club may link each player's book to one that they share. */
	char *target = realpath(own.bytes, NULL);
	const char *path = target ? target : own.bytes;
	int cause = folders_make(path);
	int lock = cause ? -1 : lock_folder_of(path);
	struct phrase trouble = lock < 0 ? cannot_write(cause ? cause : errno)
					 : update_file(path, edition, kept, wanted);

	if (lock >= 0)
		close(lock);
	free(target);
	buffer_free(&own);
	return trouble;
}

/* What one game has looked up, and how much of that is in the book by its doing. */
struct follower {
	const char *edition;
	struct node *looked_up;
	struct node *kept;
};

static void follow_change(void *context, const struct game *game, struct outcome *outcome)
{
	struct follower *follower = context;
	struct node *looked_up = unload_looked_up(game);
	bool has_changed = !node_equal(looked_up, follower->looked_up);

	node_free(follower->looked_up);
	follower->looked_up = looked_up;
	if (!has_changed)
		return;
	struct phrase trouble = players_book_update(follower->edition, follower->kept, looked_up);

	if (!*trouble.text)
		return;
	outcome_add_line(outcome, TONE_BAD, "",
			 phrase_format("This game only, as your book is left alone: %s%s",
				       trouble.text, text_full_stop(trouble.text))
				 .text);
	/* It goes first, since it is in no log, and a small screen shows only two lines. */
	struct log_line warning = outcome->lines[outcome->line_count - 1];

	memmove(outcome->lines + 1, outcome->lines,
		(size_t)(outcome->line_count - 1) * sizeof(warning));
	outcome->lines[0] = warning;
}

/* The players may have mended the book since it last could not be written. */
static void stop_following(void *context)
{
	struct follower *follower = context;

	if (!node_equal(follower->kept, follower->looked_up))
		players_book_update(follower->edition, follower->kept, follower->looked_up);
	node_free(follower->looked_up);
	node_free(follower->kept);
	free(follower);
}

void players_book_follow(struct session *session)
{
	const struct game *game = session_game(session);
	struct follower *follower = memory_new(sizeof(*follower));

	*follower = (struct follower){unload_edition(&game->setup->rulebook),
				      unload_looked_up(game), unload_looked_up(game)};
	session_watch(session, (struct session_watcher){follow_change, stop_following, follower});
}
