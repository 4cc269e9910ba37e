#include "store.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "adjutant/folders.h"
#include "adjutant/memory.h"

#ifdef __APPLE__
#define st_mtim st_mtimespec
#endif

enum { MOST_RESCUES = 100, FILE_MODE = 0666 };

static bool fail(struct phrase *error, const char *doing)
{
	*error = phrase_format("%s: %s", doing, strerror(errno));
	return false;
}

static bool write_from(int fd, const struct buffer *text, size_t offset)
{
	while (offset < text->length) {
		ssize_t written =
			pwrite(fd, text->bytes + offset, text->length - offset, (off_t)offset);

		if (written == 0)
			errno = ENOSPC;
		if (written <= 0 && errno != EINTR)
			return false;
		if (written > 0)
			offset += (size_t)written;
	}
	return true;
}

static bool sync_now(int fd)
{
#ifdef F_FULLFSYNC
	/* On macOS, fsync stops at the drive's cache. */
	return fcntl(fd, F_FULLFSYNC) == 0 || fsync(fd) == 0;
#else
	return fdatasync(fd) == 0;
#endif
}

/* flock, since a lock by fcntl is lost when any descriptor of the file is closed. */
static bool lock(int fd)
{
	/* Some network file systems have no locks, and that should not stop a game. */
	return flock(fd, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK;
}

/* Returns the locked descriptor, or -1 with errno set and no file left. */
static int write_new_file(const char *path, const struct buffer *text)
{
	int fd = open(path, O_RDWR | O_CREAT | O_EXCL | O_CLOEXEC, FILE_MODE);

	if (fd < 0 || (lock(fd) && write_from(fd, text, 0) && sync_now(fd)))
		return fd;
	int cause = errno;

	close(fd);
	unlink(path);
	errno = cause;
	return -1;
}

/* The file takes its name only once it is whole, so being killed cannot leave half of one. */
static int write_and_link(const char *path, const struct buffer *text)
{
	struct buffer draft = {0};

	buffer_format(&draft, "%s.%ld~", path, (long)getpid());
	int fd = write_new_file(buffer_text(&draft), text);

	if (fd >= 0) {
		bool linked = link(buffer_text(&draft), path) == 0;

		unlink(buffer_text(&draft));
		if (!linked) {
			close(fd);
			fd = -1;
		}
	}
	buffer_free(&draft);
	return fd;
}

/*
 * On a Windows drive under WSL, fstat fails on a descriptor whose name has been unlinked, and the
 * save would seem to be lost at every command. So the draft's descriptor only holds the lock, and
 * the file is opened again by its own name. If that fails, the draft's has to do for everything.
 */
static int open_by_final_name(const char *path, int draft_fd)
{
	int fd = open(path, O_RDWR | O_CLOEXEC | O_NONBLOCK | O_NOFOLLOW);

	if (fd < 0)
		return draft_fd;
	/* The draft's lock refuses this one, unless the file system locks each name by itself. */
	lock(fd);
	return fd;
}

bool store_create(struct store *store, const char *path, const struct buffer *text,
		  struct phrase *error)
{
	int lock_fd = write_and_link(path, text);
	int fd;

	/* FAT has no links. If linking failed for another reason, this fails too and says why. */
	if (lock_fd < 0)
		fd = lock_fd = write_new_file(path, text);
	else
		fd = open_by_final_name(path, lock_fd);
	if (fd < 0 && errno == EEXIST) {
		*error =
			phrase_format("it exists already, and is never overwritten; choose another "
				      "name");
		return false;
	}
	if (fd < 0)
		return fail(error, "the save cannot be written");
	folders_sync(path);
	/* `left` has no time, so the first append checks that the name led to what we wrote. */
	struct store made = {memory_copy_text(path),
			     lock_fd,
			     fd,
			     .writable = true,
			     .left.st_size = (off_t)text->length,
			     .stored = text->length,
			     .rescues = store->rescues,
			     .spare_folder = store->spare_folder};

	store->spare_folder = NULL;
	store_close(store);
	*store = made;
	return true;
}

static bool read_all(int fd, struct buffer *text, struct phrase *error)
{
	struct stat status;

	if (fstat(fd, &status) != 0)
		return fail(error, "cannot read it");
	if (!S_ISREG(status.st_mode) || status.st_size > STORE_MAX_BYTES) {
		*error = phrase_format("a saved game is an ordinary file of at most 128 MB");
		return false;
	}
	size_t size = (size_t)status.st_size;

	*text = (struct buffer){.bytes = memory_resize(NULL, size + 1), .capacity = size + 1};
	while (text->length < size) {
		ssize_t got = pread(fd, text->bytes + text->length, size - text->length,
				    (off_t)text->length);

		if (got == 0)
			break;
		if (got < 0 && errno != EINTR)
			return fail(error, "cannot read it");
		if (got > 0)
			text->length += (size_t)got;
	}
	text->bytes[text->length] = '\0';
	return true;
}

static bool refuse_second_writer(struct phrase *error)
{
	*error = phrase_format("this game is open in another Adjutant; close that one first");
	return false;
}

bool store_open(struct store *store, const char *path, struct buffer *text, struct phrase *error)
{
	/* Without O_NONBLOCK, opening a FIFO would wait for ever. */
	int fd = store ? open(path, O_RDWR | O_CLOEXEC | O_NONBLOCK) : -1;
	bool writable = fd >= 0;

	if (!writable)
		fd = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK);
	if (fd < 0)
		return fail(error, "cannot open it");
	bool opened =
		(!store || lock(fd) || refuse_second_writer(error)) && read_all(fd, text, error);

	if (!opened || !store) {
		close(fd);
		return opened;
	}
	*store = (struct store){memory_copy_text(path), fd, fd, writable, .stored = text->length};
	fstat(fd, &store->left);
	return true;
}

static bool is_same_file(const struct stat *one, const struct stat *other)
{
	return one->st_dev == other->st_dev && one->st_ino == other->st_ino;
}

/* A file that was read-only when the game was opened may have been made writable since. */
static bool make_writable(struct store *store, struct phrase *error)
{
	int fd = open(store->path, O_RDWR | O_CLOEXEC | O_NONBLOCK);
	struct stat named;

	if (fd < 0)
		return fail(error, "the save cannot be written");
	if (fstat(fd, &named) != 0 || !is_same_file(&named, &store->left)) {
		close(fd);
		*error = phrase_format("another file has taken the save's place");
		return false;
	}
	store->fd = fd;
	store->writable = true;
	return true;
}

static bool still_holds(const struct store *store, const struct buffer *text)
{
	struct buffer found = {0};
	struct phrase ignored;
	bool same = read_all(store->fd, &found, &ignored) && found.length >= store->stored &&
		    memcmp(found.bytes, text->bytes, store->stored) == 0;

	buffer_free(&found);
	return same;
}

/*
 * Whether what we append would be found under the save's name, after all that came before it. An
 * open file can be written to just as well in the wastebasket, or as an editor's backup.
 */
static bool is_intact(const struct store *store, const struct buffer *text)
{
	const struct stat *left = &store->left;
	struct stat held;
	struct stat named;

	if (fstat(store->fd, &held) != 0 || stat(store->path, &named) != 0)
		return errno == EACCES;
	if (!is_same_file(&held, &named) || held.st_size != left->st_size)
		return false;
	bool touched = held.st_mtim.tv_sec != left->st_mtim.tv_sec ||
		       held.st_mtim.tv_nsec != left->st_mtim.tv_nsec;

	return !touched || still_holds(store, text);
}

/* Writes the whole text under this name, or if that is taken under a numbered one beside it. */
static bool create_near(struct store *store, const char *wanted, const struct buffer *text,
			struct phrase *error)
{
	struct buffer path = {0};
	const char *extension = strrchr(wanted, '.');
	int stem = (int)strlen(wanted);
	struct stat taken;

	if (extension && !strchr(extension, '/'))
		stem = (int)(extension - wanted);
	buffer_add(&path, wanted);
	for (int n = 2; n < MOST_RESCUES && lstat(buffer_text(&path), &taken) == 0; n++) {
		buffer_truncate(&path, 0);
		buffer_format(&path, "%.*s-%d%s", stem, wanted, n, wanted + stem);
	}
	bool saved = store_create(store, buffer_text(&path), text, error);

	buffer_free(&path);
	return saved;
}

/* The save's own folder is never made again, since it may have been on a drive that has gone. */
static bool rescue(struct store *store, const struct buffer *text, struct phrase *error)
{
	bool saved = create_near(store, store->path, text, error);

	if (!saved && store->spare_folder) {
		const char *slash = strrchr(store->path, '/');
		struct buffer spare = {0};
		struct phrase ignored;

		buffer_format(&spare, "%s/%s", store->spare_folder,
			      slash ? slash + 1 : store->path);
		saved = folders_make(buffer_text(&spare)) == 0 &&
			create_near(store, buffer_text(&spare), text, &ignored);
		buffer_free(&spare);
	}
	store->rescues += saved;
	return saved;
}

bool store_confirm(struct store *store, const struct buffer *text, struct phrase *error)
{
	struct buffer found = {0};
	bool whole = store_open(NULL, store->path, &found, error) &&
		     (found.length == store->stored ||
		      (store->ragged && found.length > store->stored)) &&
		     memcmp(found.bytes, text->bytes, store->stored) == 0;

	buffer_free(&found);
	return whole || rescue(store, text, error);
}

bool store_append(struct store *store, const struct buffer *text, struct phrase *error)
{
	if (text->length > STORE_MAX_BYTES) {
		*error = phrase_format("a saved game holds at most 128 MB");
		return false;
	}
	if (!is_intact(store, text))
		return rescue(store, text, error);
	if (!store->writable && !make_writable(store, error))
		return false;
	int fd = store->fd;
	bool saved = (!store->ragged || ftruncate(fd, (off_t)store->stored) == 0) &&
		     write_from(fd, text, store->stored) && sync_now(fd);

	if (saved)
		store->stored = text->length;
	else
		fail(error, "the save cannot be written");
	/* What could not be saved whole is cut off, now or before the next append. */
	store->ragged = !saved && ftruncate(fd, (off_t)store->stored) != 0;
	fstat(fd, &store->left);
	return saved;
}

void store_close(struct store *store)
{
	free(store->spare_folder);
	store->spare_folder = NULL;
	if (!store->path)
		return;
	if (store->fd != store->lock_fd)
		close(store->fd);
	close(store->lock_fd);
	free(store->path);
	*store = (struct store){0};
}

bool store_peek(const char *path, char *start, size_t size)
{
	struct stat status;

	if (stat(path, &status) != 0 || !S_ISREG(status.st_mode))
		return false;
	int fd = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK);

	if (fd < 0)
		return false;
	ssize_t got = read(fd, start, size - 1);

	close(fd);
	start[got > 0 ? got : 0] = '\0';
	return got > 0;
}
