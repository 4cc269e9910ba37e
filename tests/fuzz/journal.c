/*
 * A libFuzzer harness for saved games. An input is opened as it is, and again with its checksums
 * put right, so that the fuzzer reaches what lies behind them. Whatever opens must be safe to look
 * at, to play on and to undo.
 */
#include <string.h>

#include "../../src/journal/line.h"
#include "../support/random_command.h"
#include "harness.h"

enum { SUM_AND_TAB = 9, COMMANDS = 6, MOST_UNDOS = 20 };

size_t LLVMFuzzerMutate(uint8_t *bytes, size_t length, size_t room);
size_t LLVMFuzzerCustomMutator(uint8_t *bytes, size_t length, size_t room, unsigned seed);

static void add_line(struct journal *journal, const char *line, size_t length)
{
	if (journal->text.length == 0 || length <= SUM_AND_TAB) {
		buffer_add_bytes(&journal->text, line, length);
		buffer_add_char(&journal->text, '\n');
		return;
	}
	line_begin(journal, "");
	buffer_add_bytes(&journal->text, line + SUM_AND_TAB, length - SUM_AND_TAB);
	line_end(journal);
}

static struct buffer with_right_checksums(const char *bytes, size_t length)
{
	struct journal journal = {0};

	for (size_t at = 0; at < length;) {
		const char *end = memchr(bytes + at, '\n', length - at);
		size_t line_length = end ? (size_t)(end - bytes) - at : length - at;

		add_line(&journal, bytes + at, line_length);
		at += line_length + 1;
	}
	return journal.text;
}

static struct session *open_save(const char *bytes, size_t length, enum session_access access)
{
	struct problems problems = {0};
	struct session *session = session_parse("save", bytes, length, access, &problems);

	require((session == NULL) == (problems.errors > 0));
	for (int i = 0; i < problems.count; i++)
		require(problems.items[i].line > 0 && !text_problem(problems.items[i].text));
	problems_free(&problems);
	return session;
}

static void play_on(struct session *session, uint64_t seed)
{
	struct generator generator = {.seed = seed};

	harness_look(session);
	harness_run(session, "redo");
	for (int i = 0; i < COMMANDS; i++)
		harness_run_random(session, &generator);
	for (int i = 0; i < MOST_UNDOS && harness_run(session, "undo"); i++)
		continue;
	harness_run(session, "state");
	harness_resume(session);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length)
{
	struct buffer mended = with_right_checksums((const char *)bytes, length);
	struct session *session = open_save(buffer_text(&mended), mended.length, SESSION_SALVAGE);

	if (session && harness_is_thorough(bytes, length))
		play_on(session, length);
	session_free(session);
	session_free(open_save((const char *)bytes, length, SESSION_READ));
	buffer_free(&mended);
	return 0;
}

struct word {
	size_t start;
	size_t end;
};

static struct word random_word(const uint8_t *bytes, size_t length, struct generator *generator)
{
	size_t thousands = (size_t)random_below(generator, 1000);
	size_t at = 1000 * thousands + (size_t)random_below(generator, 1000);
	struct word word = {at % length, at % length};

	while (word.start > 0 && bytes[word.start - 1] != '\t' && bytes[word.start - 1] != '\n')
		word.start--;
	while (word.end < length && bytes[word.end] != '\t' && bytes[word.end] != '\n')
		word.end++;
	return word;
}

static bool is_number(const uint8_t *bytes, struct word word)
{
	return word.start < word.end && word.end - word.start < 4 && bytes[word.start] >= '0' &&
	       bytes[word.start] <= '9';
}

/* Most changes to bytes only spoil a name, so half the time a whole word is replaced instead. */
size_t LLVMFuzzerCustomMutator(uint8_t *bytes, size_t length, size_t room, unsigned seed)
{
	enum { TRIES_FOR_A_NUMBER = 20, LARGEST_NUMBER = 40 };
	struct generator generator = {.seed = seed};

	if (length == 0 || seed % 2 == 0)
		return LLVMFuzzerMutate(bytes, length, room);
	struct word old = random_word(bytes, length, &generator);
	struct word other = random_word(bytes, length, &generator);
	struct phrase new = phrase_format("%.*s", (int)(other.end - other.start),
					  (const char *)bytes + other.start);

	for (int i = 0; seed % 4 == 1 && i < TRIES_FOR_A_NUMBER && !is_number(bytes, old); i++)
		old = random_word(bytes, length, &generator);
	if (is_number(bytes, old))
		new = phrase_format("%d", random_below(&generator, LARGEST_NUMBER) - 1);
	size_t size = strlen(new.text);
	size_t new_length = length - (old.end - old.start) + size;

	if (new_length > room)
		return length;
	memmove(bytes + old.start + size, bytes + old.end, length - old.end);
	memcpy(bytes + old.start, new.text, size);
	return new_length;
}
