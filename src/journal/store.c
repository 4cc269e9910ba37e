#include "store.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "adjutant/memory.h"

enum { MOST_RESCUES = 100, FILE_MODE = 0666 };

static bool fail(struct phrase *error, const char *doing)
{
	*error = phrase_format("%s: %s", doing, strerror(errno));
	return false;
}

static int sync_data(int fd)
{
#ifdef F_FULLFSYNC
	/* On macOS, fsync stops at the drive's cache. */
	return fcntl(fd, F_FULLFSYNC) == 0 ? 0 : fsync(fd);
#else
	return fdatasync(fd);
#endif
}

static bool write_from(int fd, const struct buffer *text, size_t offset)
{
	while (offset < text->length) {
		ssize_t written =
			pwrite(fd, text->bytes + offset, text->length - offset, (off_t)offset);

		if (written < 0 && errno != EINTR)
			return false;
		if (written > 0)
			offset += (size_t)written;
	}
	return sync_data(fd) == 0;
}

/* flock, since a lock by fcntl is lost when any descriptor of the file is closed. */
static bool lock(int fd)
{
	/* Some network file systems have no locks, and that should not stop a game. */
	return flock(fd, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK;
}

/* A new name is not safe until its folder is synced. Not every file system can do that. */
static void sync_folder(const char *path)
{
	const char *slash = strrchr(path, '/');
	char *folder =
		slash ? memory_copy_bytes(path, (size_t)(slash - path) + 1) : memory_copy_text(".");
	int fd = open(folder, O_RDONLY | O_CLOEXEC);

	if (fd >= 0) {
		fsync(fd);
		close(fd);
	}
	free(folder);
}

/* Returns the locked descriptor, or -1 with errno set and no file left. */
static int write_new_file(const char *path, const struct buffer *text)
{
	int fd = open(path, O_RDWR | O_CREAT | O_EXCL | O_CLOEXEC, FILE_MODE);

	if (fd < 0 || (lock(fd) && write_from(fd, text, 0)))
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

bool store_create(struct store *store, const char *path, const struct buffer *text,
		  struct phrase *error)
{
	int fd = write_and_link(path, text);

	/* FAT has no links. Where the cause is another, this meets it again and reports it. */
	if (fd < 0)
		fd = write_new_file(path, text);
	if (fd < 0 && errno == EEXIST) {
		*error =
			phrase_format("it exists already, and is never overwritten; choose another "
				      "name");
		return false;
	}
	if (fd < 0)
		return fail(error, "cannot save here");
	sync_folder(path);
	char *kept_path = memory_copy_text(path);

	store_close(store);
	*store = (struct store){kept_path, fd, fd, .writable = true, .stored = text->length};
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
		ssize_t got = read(fd, text->bytes + text->length, size - text->length);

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

	if (opened && store)
		*store = (struct store){memory_copy_text(path), fd, fd, writable,
					.stored = text->length};
	else
		close(fd);
	return opened;
}

/* A file that was read-only when the game was opened may have been made writable since. */
static bool make_writable(struct store *store, struct phrase *error)
{
	int fd = open(store->path, O_RDWR | O_CLOEXEC | O_NONBLOCK);
	struct stat held;
	struct stat named;

	if (fd < 0)
		return fail(error, "the save cannot be written");
	if (fstat(store->fd, &held) != 0 || fstat(fd, &named) != 0 || held.st_ino != named.st_ino) {
		close(fd);
		*error = phrase_format("another file has taken the save's place");
		return false;
	}
	/* The lock stays with the first descriptor, so that it is never let go. */
	store->write_fd = fd;
	store->writable = true;
	return true;
}

/* Whether what we append would still be found, with all that came before it. */
static bool is_intact(const struct store *store)
{
	struct stat status;

	if (fstat(store->fd, &status) != 0)
		return true;
	return status.st_nlink > 0 && (size_t)status.st_size >= store->stored;
}

static bool rescue(struct store *store, const struct buffer *text, struct phrase *error)
{
	struct buffer path = {0};
	const char *extension = strrchr(store->path, '.');
	int stem = (int)strlen(store->path);

	if (extension && !strchr(extension, '/'))
		stem = (int)(extension - store->path);
	buffer_add(&path, store->path);
	for (int n = 2; n < MOST_RESCUES && access(buffer_text(&path), F_OK) == 0; n++) {
		buffer_truncate(&path, 0);
		buffer_format(&path, "%.*s-%d%s", stem, store->path, n, store->path + stem);
	}
	bool saved = store_create(store, buffer_text(&path), text, error);

	buffer_free(&path);
	return saved;
}

bool store_append(struct store *store, const struct buffer *text, struct phrase *error)
{
	if (text->length > STORE_MAX_BYTES) {
		*error = phrase_format("a saved game holds at most 128 MB");
		return false;
	}
	if (!is_intact(store))
		return rescue(store, text, error);
	if (!store->writable && !make_writable(store, error))
		return false;
	int fd = store->write_fd;

	if ((!store->ragged || ftruncate(fd, (off_t)store->stored) == 0) &&
	    write_from(fd, text, store->stored)) {
		store->ragged = false;
		store->stored = text->length;
		return true;
	}
	fail(error, "the save cannot be written");
	store->ragged = ftruncate(fd, (off_t)store->stored) != 0;
	return false;
}

void store_close(struct store *store)
{
	if (!store->path)
		return;
	if (store->writable && store->write_fd != store->fd)
		close(store->write_fd);
	close(store->fd);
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
