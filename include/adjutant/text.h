/* UTF-8 text: names, ids, matching and widths. Nothing here depends on the locale. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

#include "adjutant/buffer.h"

enum {
	NAME_MAX_CHARACTERS = 60,
	NAME_SIZE = 192, /* bytes that hold any name or id */
	PHRASE_SIZE = 640,
};

/*
 * A short text returned by value, so that it needs no freeing. `f().text` lasts to the end of the
 * full expression: keep the struct, not the pointer, to use it for longer.
 */
struct phrase {
	char text[PHRASE_SIZE];
};

/* Too long a result is cut at a whole character, and ends with "…" to show it. */
struct phrase phrase_format(const char *format, ...) PRINTF_LIKE(1);
struct phrase phrase_vformat(const char *format, va_list values) VPRINTF_LIKE(1);

/* The buffer's text. The buffer is freed. */
struct phrase phrase_take(struct buffer *buffer);

/* Names that must fit in a phrase, with room for a sentence around them. A zeroed list is empty. */
struct name_list {
	struct buffer shown;
	int left_out;
};

void name_list_add(struct name_list *list, const char *name);

/* "A, B, C", or if they are too long "A, B and 5 more". The list is freed. */
struct phrase name_list_take(struct name_list *list);

/* The text with its first letter made a capital. */
struct phrase phrase_heading(const char *text);

/* An id with spaces for its hyphens. */
struct phrase phrase_spaced(const char *id);

/* The text without the spaces and line ends around it. */
struct phrase phrase_trimmed(const char *text);

/* The full stop that a text needs to end a sentence, or "" if it has ended one. */
const char *text_full_stop(const char *text);

/* A name cut to a width. It keeps its end, where its number is: "Panzergren… 2". */
struct phrase phrase_shortened(const char *name, int width);

/* "1 man", "3 men". */
struct phrase phrase_count(int count, const char *one, const char *many);

/* "green, regular or elite". Word lists end with NULL, and empty words are passed over. */
struct phrase phrase_words(const char *const *words);

/* "42%". Only the impossible is 0% and only the certain 100%; the rest are "<1%" and ">99%". */
struct phrase phrase_percent(double chance);

/* Any bytes made fit to quote in a message: shortened, with what cannot be shown replaced. */
struct phrase phrase_excerpt(const char *text);

/* Copies whole characters and zeroes the rest, so that equal texts are equal bytes. */
void text_copy(char *to, size_t size, const char *from);

/* Lower case and NFC, with each run of spaces and ASCII punctuation made one inner hyphen. */
struct phrase text_id(const char *name);

/*
 * The id with its case fully folded (ß is ss), and without characters that nobody can see to type,
 * such as soft hyphens. Equal keys mean the same name.
 */
struct phrase text_key(const char *name);
/* A quick test: if it is true, the keys of the two names begin with different letters. */
bool text_initials_differ(const char *one, const char *other);

bool text_same_name(const char *one, const char *other);

/* Whether `part` occurs in a text of any length, whatever the case and punctuation. */
bool text_mentions(const char *text, const char *part);

/* The index of the word with the same key, or -1. */
int text_find_word(const char *word, const char *const *words);

/* The word that a slip of the fingers most likely meant, or NULL if none is close. */
const char *text_nearest_word(const char *word, const char *const *words);

/*
 * What to suggest for an unknown word: those that it is a part of ("magazine-lmg or belt-lmg" for
 * LMG), or else the nearest, or else those that share most words with it, or else "".
 */
struct phrase text_likely_words(const char *word, const char *const *words);

/* How many single-character slips lie between two names' keys. */
int text_distance(const char *one, const char *other);

/* A whole decimal number of at most nine digits, with an optional sign and nothing else. */
bool text_to_number(const char *text, int *number);

/* true, yes, on, y and their opposites, in any case. */
bool text_to_flag(const char *text, bool *flag);

/* Why this is not plain text ("has a control character"), or NULL. Newlines count as control. */
const char *text_problem(const char *text);

/* Why this cannot be a name, or NULL. */
const char *text_name_problem(const char *name);

/* Adds the text with control characters and broken UTF-8 replaced by U+FFFD. */
void text_add_clean(struct buffer *buffer, const char *text);

/*
 * Adds the text cleaned, at the same width, in the form that terminals best agree on: joined emoji
 * as their parts, a flag as its two letters, and Korean as whole syllables.
 */
void text_add_drawable(struct buffer *buffer, const char *text);

/* The length in bytes of the first character with its combining marks, and its columns. */
size_t text_next(const char *text, int *width);

/* The first character as an ASCII letter, without its accents, or '?' if it is not one. */
char text_base_letter(const char *text);

/* Terminal columns. */
int text_width(const char *text);

/* How many bytes fit in `width` columns without separating a character from its marks. */
size_t text_fit(const char *text, int width);
