/*
 * A save is text: a first line that gives the format, then lines of tab-separated words. Each
 * begins with a checksum of itself and of all the lines before it, so a line that is changed, lost
 * or moved is found.
 */
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "adjutant/buffer.h"
#include "adjutant/field.h"

#define SAVE_MAGIC "adjutant-save "

enum { SAVE_FORMAT = 1 };

/* The text of a save, and the checksum that its next line continues from. */
struct journal {
	struct buffer text;
	uint32_t checksum;
	size_t line_start; /* of the line being written */
};

void line_begin(struct journal *journal, const char *kind);
void line_add(struct journal *journal, const char *word);
/* Adds to the last word. */
void line_extend(struct journal *journal, const char *word);
void line_add_number(struct journal *journal, long long number);
void line_end(struct journal *journal);

/* Whether these bytes, without their newline, are a sound next line. If so, moves the sum on. */
bool line_verify(const char *bytes, size_t length, uint32_t *checksum);

/* A line's words, without its checksum. A zeroed one is ready, and can be used again and again. */
struct line {
	struct buffer bytes;
	char **words;
	int count;
	int capacity;
};

/* Splits a verified line, which ends at a newline. There is always at least one word. */
void line_split(struct line *line, const char *start);
/* Where the words of the line that starts here begin. */
const char *line_words(const char *start);
/* Splits any run of a line's words. */
void line_split_words(struct line *line, const char *words, size_t length);
/* Passes over this many words, and the tab after each, but never past `end`. */
const char *line_skip(const char *words, const char *end, int count);
void line_free(struct line *line);

/* A word that is a seed or a count of draws: digits alone. */
bool line_read_count(const char *word, uint64_t *count);

/* Whether a word is plain text, but for newlines and tabs, as a briefing is. */
bool line_word_is_plain(const char *word);

/* Adds each of a record's fields, which name no pieces, as its name and its value. */
void line_add_fields(struct journal *journal, const struct field *fields, const void *record);
/* Reads such pairs, from the word at `from` on. */
bool line_read_fields(const struct line *line, int from, const struct field *fields, void *record,
		      struct phrase *error);
