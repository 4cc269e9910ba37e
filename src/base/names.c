/* Ids, and matching what was typed against them. */
#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

#include "adjutant/memory.h"
#include "adjutant/text.h"
#include "utf8.h"

enum {
	CAPITAL_SIGMA = 0x3A3,
	FINAL_SIGMA = 0x3C2,
	LONGEST_COMPARED = 64,
	LONGEST_DECOMPOSITION = 8,
};

static bool is_ascii(const char *text)
{
	for (; *text; text++)
		if ((unsigned char)*text >= 0x80)
			return false;
	return true;
}

/* The result is the caller's to free. */
static char *normalised(const char *text, utf8proc_option_t options)
{
	struct buffer clean = {0};
	utf8proc_uint8_t *mapped = NULL;

	if (is_ascii(text))
		return memory_copy_text(text);
	text_add_clean(&clean, text);
	options |= UTF8PROC_NULLTERM | UTF8PROC_STABLE | UTF8PROC_COMPOSE;
	utf8proc_ssize_t length =
		utf8proc_map((const utf8proc_uint8_t *)buffer_text(&clean), 0, &mapped, options);

	if (length == UTF8PROC_ERROR_NOMEM)
		memory_give_up();
	if (length < 0)
		return buffer_take(&clean);
	buffer_free(&clean);
	return (char *)mapped;
}

static bool separates(int32_t code)
{
	if (code >= 0x80)
		return utf8proc_category(code) == UTF8PROC_CATEGORY_ZS;
	bool letter = (code >= 'a' && code <= 'z') || (code >= 'A' && code <= 'Z');

	return !letter && !(code >= '0' && code <= '9');
}

static int32_t lower_case(int32_t code, bool begins_word, const char *rest)
{
	int32_t next;

	if (code < 0x80)
		return code >= 'A' && code <= 'Z' ? code - 'A' + 'a' : code;
	utf8_decode(rest, &next);
	if (code == CAPITAL_SIGMA && !begins_word && separates(next))
		return FINAL_SIGMA;
	return utf8proc_tolower(code);
}

/* Soft hyphens, zero-width spaces, marks of direction, word joiners and byte order marks. */
static bool comes_unseen_with_a_paste(int32_t code)
{
	return code == 0xAD || code == 0x200B || code == 0x200E || code == 0x200F ||
	       code == 0x2060 || code == 0xFEFF;
}

static char *make_id(const char *name, utf8proc_option_t options)
{
	char *composed = normalised(name, options);
	struct buffer id = {0};
	bool gap = false;

	for (const char *at = composed; *at;) {
		int32_t code;

		at += utf8_decode(at, &code);
		if ((options & UTF8PROC_CASEFOLD) && comes_unseen_with_a_paste(code))
			continue;
		if (separates(code)) {
			gap = id.length > 0;
			continue;
		}
		if (gap)
			buffer_add_char(&id, '-');
		utf8_add(&id, lower_case(code, gap || id.length == 0, at));
		gap = false;
	}
	free(composed);
	/* A lower-case letter may compose with a mark where its capital did not. */
	composed = normalised(buffer_text(&id), 0);
	buffer_free(&id);
	return composed;
}

/* What make_id gives for ASCII, as every key of a file is, without its allocations. */
static struct phrase ascii_id(const char *name)
{
	struct phrase id = {""};
	size_t length = 0;

	for (const char *at = name; *at; at++) {
		if (separates(*at))
			continue;
		if (length > 0 && separates(at[-1]))
			id.text[length++] = '-';
		id.text[length++] = (char)lower_case(*at, false, at);
	}
	return id;
}

static struct phrase id_phrase(const char *name, utf8proc_option_t options)
{
	if (is_ascii(name) && strlen(name) < PHRASE_SIZE)
		return ascii_id(name);
	struct phrase phrase;
	char *id = make_id(name, options);

	text_copy(phrase.text, sizeof(phrase.text), id);
	free(id);
	return phrase;
}

struct phrase text_id(const char *name)
{
	return id_phrase(name, 0);
}

struct phrase text_key(const char *name)
{
	return id_phrase(name, UTF8PROC_CASEFOLD);
}

/* The letter or digit that a text begins with, without case or accents; 0 at its end, else -1. */
static int32_t first_letter(const char *text)
{
	int32_t parts[LONGEST_DECOMPOSITION];
	int32_t code;

	utf8_decode(text, &code);
	if (code == 0)
		return 0;
	if (code == UTF8_BROKEN || separates(code))
		return -1;
	if (code < 0x80)
		return lower_case(code, true, "");
	utf8proc_category_t category = utf8proc_category(code);

	if (category < UTF8PROC_CATEGORY_LU || category > UTF8PROC_CATEGORY_LO ||
	    utf8proc_decompose_char(code, parts, LONGEST_DECOMPOSITION,
				    UTF8PROC_CASEFOLD | UTF8PROC_DECOMPOSE, NULL) < 1)
		return -1;
	return parts[0];
}

bool text_initials_differ(const char *one, const char *other)
{
	int32_t letter = first_letter(one);
	int32_t other_letter = first_letter(other);

	return letter >= 0 && other_letter >= 0 && letter != other_letter;
}

/* Most names plainly differ where their bytes first do, and this spares making their keys. */
static bool differ_in_a_letter(const char *one, const char *other)
{
	size_t at = 0;

	while (one[at] && one[at] == other[at])
		at++;
	while (at > 0 && ((unsigned char)one[at] & 0xC0) == 0x80)
		at--;
	return text_initials_differ(one + at, other + at);
}

bool text_same_name(const char *one, const char *other)
{
	if (strcmp(one, other) == 0)
		return true;
	if (differ_in_a_letter(one, other))
		return false;
	return strcmp(text_key(one).text, text_key(other).text) == 0;
}

bool text_mentions(const char *text, const char *part)
{
	char *key = make_id(text, UTF8PROC_CASEFOLD);
	bool found = strstr(key, text_key(part).text) != NULL;

	free(key);
	return found;
}

int text_find_word(const char *word, const char *const *words)
{
	for (int i = 0; words[i]; i++)
		if (*words[i] && text_same_name(word, words[i]))
			return i;
	return -1;
}

/* Levenshtein's distance, with two neighbours swapped counted as one slip. */
int text_distance(const char *one, const char *other)
{
	struct phrase from = text_key(one);
	struct phrase to = text_key(other);
	int rows = (int)strnlen(from.text, LONGEST_COMPARED);
	int columns = (int)strnlen(to.text, LONGEST_COMPARED);
	int cost[LONGEST_COMPARED + 1][LONGEST_COMPARED + 1] = {{0}};

	for (int i = 0; i <= rows; i++)
		cost[i][0] = i;
	for (int j = 0; j <= columns; j++)
		cost[0][j] = j;
	for (int i = 1; i <= rows; i++) {
		for (int j = 1; j <= columns; j++) {
			int best = cost[i - 1][j - 1] + (from.text[i - 1] != to.text[j - 1]);
			bool swapped = i > 1 && j > 1 && from.text[i - 1] == to.text[j - 2] &&
				       from.text[i - 2] == to.text[j - 1];

			best = smaller_of(best, smaller_of(cost[i - 1][j], cost[i][j - 1]) + 1);
			cost[i][j] = swapped ? smaller_of(best, cost[i - 2][j - 2] + 1) : best;
		}
	}
	return cost[rows][columns];
}

const char *text_nearest_word(const char *word, const char *const *words)
{
	const char *nearest = NULL;
	int allowed = clamped((int)strnlen(word, LONGEST_COMPARED) / 3, 1, 3);

	for (; *words; words++) {
		int distance = text_distance(word, *words);

		if (**words && distance <= allowed) {
			nearest = *words;
			allowed = distance - 1;
		}
	}
	return nearest;
}

static bool has_words(const char *text, const char *part)
{
	return strstr(phrase_format("-%s-", text_key(text).text).text,
		      phrase_format("-%s-", text_key(part).text).text) != NULL;
}

static int count_shared_words(const char *one, const char *other)
{
	struct phrase key = text_key(one);
	char *rest = NULL;
	int count = 0;

	for (char *word = strtok_r(key.text, "-", &rest); word; word = strtok_r(NULL, "-", &rest))
		count += has_words(other, word);
	return count;
}

struct phrase text_likely_words(const char *word, const char *const *words)
{
	enum { MOST_LIKELY = 4 };
	const char *likely[MOST_LIKELY + 1] = {0};
	int most_shared = 1;
	int count = 0;

	for (const char *const *whole = words; *whole && count < MOST_LIKELY; whole++)
		if (**whole && has_words(*whole, word))
			likely[count++] = *whole;
	if (count == 0)
		likely[0] = text_nearest_word(word, words);
	if (likely[0])
		return phrase_words(likely);
	for (const char *const *other = words; *other; other++)
		most_shared = larger_of(most_shared, count_shared_words(*other, word));
	for (const char *const *other = words; *other && count < MOST_LIKELY; other++)
		if (count_shared_words(*other, word) == most_shared)
			likely[count++] = *other;
	return phrase_words(likely);
}

static int count_characters(const char *text)
{
	int count = 0;

	for (int width; *text; count++)
		text += text_next(text, &width);
	return count;
}

const char *text_name_problem(const char *name)
{
	const char *problem = text_problem(name);

	if (problem)
		return problem;
	struct phrase id = text_id(name);

	if (count_characters(name) > NAME_MAX_CHARACTERS)
		return "is longer than 60 characters";
	if (strlen(name) >= NAME_SIZE || strlen(id.text) >= NAME_SIZE)
		return "is longer than 191 bytes";
	if (text_width(id.text) == 0 || !*text_key(name).text)
		return "has no letter or digit";
	return NULL;
}
