/* Starting a session, from a set-up or from a save. */
#include <stdlib.h>
#include <string.h>

#include "adjutant/memory.h"
#include "history.h"
#include "opening.h"

enum { PEEK_SIZE = 48 };

struct session *session_new(struct setup *setup, uint64_t seed)
{
	struct session *session = history_new(setup, seed);

	opening_write(&session->journal, setup, seed);
	return session;
}

bool session_save_as(struct session *session, const char *path, struct problems *problems)
{
	struct phrase error;

	if (store_create(&session->store, path, &session->journal.text, &error))
		return true;
	problems_error(problems, (struct location){path}, "%s", error.text);
	return false;
}

void session_set_spare_folder(struct session *session, const char *folder)
{
	free(session->store.spare_folder);
	session->store.spare_folder = memory_copy_text(folder);
}

bool session_confirm_save(struct session *session, struct problems *problems)
{
	struct store *store = &session->store;
	int rescues = store->rescues;
	struct phrase error;

	if (!store->path)
		return true;
	char *path = memory_copy_text(store->path);
	bool saved = store_confirm(store, &session->journal.text, &error);

	if (!saved)
		problems_error(problems, (struct location){path}, "it was moved or changed, and %s",
			       error.text);
	else if (store->rescues != rescues)
		problems_warn(problems, (struct location){path},
			      "it was moved or changed, so the whole game is saved afresh in %s",
			      store->path);
	free(path);
	return saved;
}

const struct game *session_game(const struct session *session)
{
	return &session->game;
}

const char *session_path(const struct session *session)
{
	return session->store.path;
}

const char *session_text(const struct session *session)
{
	return buffer_text(&session->journal.text);
}

/* An editor may have put a byte order mark in front. */
static const char *after_magic(const char *text)
{
	if (strncmp(text, "\xEF\xBB\xBF", 3) == 0)
		text += 3;
	return strncmp(text, SAVE_MAGIC, strlen(SAVE_MAGIC)) == 0 ? text + strlen(SAVE_MAGIC)
								  : NULL;
}

/* A save whose first line is damaged still has its second: a checksum, then `game`. */
static bool has_game_line(const char *start, size_t length)
{
	for (size_t at = 0; at < length; at++)
		if (strspn(start + at, "0123456789abcdef") == 8 &&
		    strncmp(start + at + 8, "\tgame\t", 6) == 0)
			return true;
	return false;
}

static bool begins_as_a_save(const char *text, size_t length)
{
	return after_magic(text) || has_game_line(text, length < PEEK_SIZE ? length : PEEK_SIZE);
}

bool session_is_save(const char *path)
{
	char start[PEEK_SIZE + 1] = "";

	return store_peek(path, start, sizeof(start)) && begins_as_a_save(start, PEEK_SIZE);
}

enum save_ending { ENDS_WHOLE, ENDS_TORN, ENDS_DAMAGED };

struct save_reader {
	struct buffer text;
	size_t limit; /* lines from here on are left unread */
	size_t at;    /* the start of the line in hand */
	struct location location;
	uint32_t checksum;
	struct opening opening;
	struct session *session; /* once the opening is complete */
	bool checks_each;	 /* every position, and not only the last */
	struct phrase error;
};

static size_t line_length(const struct save_reader *reader)
{
	const char *start = reader->text.bytes + reader->at;
	const char *end = memchr(start, '\n', reader->limit - reader->at);

	return end ? (size_t)(end - start) : reader->limit - reader->at;
}

/* Only a newer format stops a salvage: any other first line is damage that can be passed over. */
static bool read_format(struct save_reader *reader, enum session_access access)
{
	size_t length = line_length(reader);
	const char *start = buffer_text(&reader->text);
	const char *digits = memchr(start, '\0', length) ? NULL : after_magic(start);
	struct phrase word = phrase_format("%.*s", digits ? (int)strcspn(digits, "\r\n") : 0,
					   digits ? digits : "");
	int format = 0;
	bool resembles_one = begins_as_a_save(start, reader->limit);
	bool may_pass_over = access == SESSION_SALVAGE && resembles_one;

	if (text_to_number(word.text, &format) && format > SAVE_FORMAT) {
		reader->error = phrase_format("this game was saved in format %d, and this version "
					      "reads up to %d; open it with a newer Adjutant",
					      format, SAVE_FORMAT);
		return false;
	}
	reader->error = phrase_format(
		"%s", resembles_one
			      ? "this is not how a saved game begins; 'adjutant recover' copies it "
				"to a new file"
			      : "this is not a saved game; give a file that 'adjutant play' made");
	if (length == reader->limit || (format != SAVE_FORMAT && !may_pass_over))
		return false;
	reader->at = length + 1;
	reader->location.line++;
	return true;
}

static bool follow_line(struct save_reader *reader)
{
	struct line line = {0};

	if (reader->session)
		return history_follow(reader->session, reader->at) &&
		       (!reader->checks_each || game_check(&reader->session->game, &reader->error));
	line_split(&line, reader->text.bytes + reader->at);
	bool read = opening_read(&reader->opening, &line, &reader->error);

	line_free(&line);
	if (reader->opening.complete) {
		reader->session = history_new(reader->opening.setup, reader->opening.seed);
		/* On loan until the whole text has been read. */
		reader->session->journal.text = reader->text;
		reader->opening.setup = NULL;
	}
	return read;
}

/* A line as long as a revision's takes several sectors, and the disk may write them in any order.
 */
static bool lacks_a_sector(const char *start, size_t length)
{
	static const char sector[512];
	const char *zero = memchr(start, '\0', length);

	return zero && (size_t)(start + length - zero) >= sizeof(sector) &&
	       memcmp(zero, sector, sizeof(sector)) == 0;
}

/* A write cut short leaves the start of a line; a power cut can leave zeros in it. */
static bool looks_torn(const struct save_reader *reader, size_t length)
{
	const char *start = reader->text.bytes + reader->at;
	bool last = reader->at + length + 1 >= reader->limit;
	bool unended = reader->at + length == reader->limit;

	return reader->session && last &&
	       (unended || *start == '\0' || lacks_a_sector(start, length));
}

static enum save_ending read_lines(struct save_reader *reader)
{
	const struct phrase unknown = {"it holds something that this version does not know"};

	for (; reader->at < reader->limit; reader->location.line++) {
		size_t length = line_length(reader);

		if (!line_verify(reader->text.bytes + reader->at, length, &reader->checksum)) {
			reader->error = phrase_format("its checksum is wrong");
			return looks_torn(reader, length) ? ENDS_TORN : ENDS_DAMAGED;
		}
		reader->error = unknown;
		if (!follow_line(reader))
			return ENDS_DAMAGED;
		reader->at += length + 1;
	}
	reader->error = phrase_format("the file ends before the game begins");
	return reader->session ? ENDS_WHOLE : ENDS_DAMAGED;
}

static void forget_game(struct save_reader *reader)
{
	if (reader->session)
		reader->session->journal.text = (struct buffer){0};
	session_free(reader->session);
	setup_free(reader->opening.setup);
	*reader = (struct save_reader){.text = reader->text,
				       .location = {reader->location.file, 1, 1}};
}

/* A line that failed may have been half applied, so the good part is read afresh. */
static enum save_ending read_again_to(struct save_reader *reader, size_t limit, bool checks_each)
{
	forget_game(reader);
	reader->limit = limit;
	reader->checks_each = checks_each;
	read_format(reader, SESSION_SALVAGE);
	return read_lines(reader);
}

/* Checking every position is slow, so it is done only to find where an impossible one began. */
static enum save_ending find_ending(struct save_reader *reader, enum session_access access)
{
	enum save_ending ending = read_lines(reader);
	struct phrase ignored;

	if (!reader->session || (ending == ENDS_DAMAGED && access != SESSION_SALVAGE))
		return ending;
	if (ending == ENDS_DAMAGED || !game_check(&reader->session->game, &ignored))
		return read_again_to(reader, reader->limit, true);
	return ending;
}

static bool accept_damage(struct save_reader *reader, enum session_access access,
			  struct problems *problems)
{
	if (!reader->session) {
		problems_error(problems, reader->location,
			       "the set-up of this saved game is damaged: %s; "
			       "open a copy, if you have one",
			       reader->error.text);
		return false;
	}
	if (access != SESSION_SALVAGE) {
		problems_error(problems, reader->location,
			       "this line is damaged: %s; 'adjutant recover' copies the game up to "
			       "here into a new file",
			       reader->error.text);
		return false;
	}
	problems_warn(problems, reader->location,
		      "this line is damaged: %s; the game stops before it", reader->error.text);
	read_again_to(reader, reader->at, false);
	return true;
}

static bool read_save(struct save_reader *reader, enum session_access access,
		      struct problems *problems)
{
	if (!read_format(reader, access)) {
		problems_error(problems, reader->location, "%s", reader->error.text);
		return false;
	}
	enum save_ending ending = find_ending(reader, access);

	if (ending == ENDS_DAMAGED)
		return accept_damage(reader, access, problems);
	if (ending == ENDS_TORN)
		problems_warn(problems, reader->location,
			      "the last line was cut short; the game is at the last whole command");
	return true;
}

/* A salvaged game gets a sound first line, which moves every entry along. */
static void mend_first_line(struct session *session)
{
	struct buffer *text = &session->journal.text;
	size_t old_length = (size_t)((char *)memchr(text->bytes, '\n', text->length) - text->bytes);
	struct buffer mended = {0};

	buffer_format(&mended, SAVE_MAGIC "%d", SAVE_FORMAT);
	for (int i = 0; i < session->entry_count; i++)
		session->entries[i].offset =
			session->entries[i].offset + mended.length - old_length;
	buffer_add_bytes(&mended, text->bytes + old_length, text->length - old_length);
	buffer_free(text);
	*text = mended;
}

/* Takes over the text and the store. */
static struct session *session_from(const char *name, struct buffer text, struct store store,
				    enum session_access access, struct problems *problems)
{
	struct save_reader reader = {.text = text, .limit = text.length, .location = {name, 1, 1}};

	if (!read_save(&reader, access, problems)) {
		forget_game(&reader);
		buffer_free(&text);
		store_close(&store);
		return NULL;
	}
	struct session *session = reader.session;
	struct buffer *kept = &session->journal.text;

	session->journal.checksum = reader.checksum;
	session->store = store;
	session->store.ragged = reader.at < text.length;
	buffer_truncate(kept, reader.at);
	session->store.stored = kept->length;
	/* A last line that lacks only its newline is whole. The next write adds it. */
	if (reader.at > text.length)
		buffer_add_char(kept, '\n');
	if (access == SESSION_SALVAGE)
		mend_first_line(session);
	return session;
}

struct session *session_parse(const char *name, const char *bytes, size_t length,
			      enum session_access access, struct problems *problems)
{
	struct buffer text = {0};

	buffer_add_bytes(&text, bytes, length);
	return session_from(name, text, (struct store){0}, access, problems);
}

struct session *session_open(const char *path, enum session_access access,
			     struct problems *problems)
{
	struct store store = {0};
	struct buffer text = {0};
	struct phrase error;

	if (store_open(access == SESSION_PLAY ? &store : NULL, path, &text, &error))
		return session_from(path, text, store, access, problems);
	buffer_free(&text);
	problems_error(problems, (struct location){path}, "%s", error.text);
	return NULL;
}
