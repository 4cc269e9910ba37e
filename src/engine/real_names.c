/* The names that players know an open word by, as MG42 is a belt-lmg. */
#include <string.h>

#include "adjutant/memory.h"
#include "adjutant/rulebook.h"

/* Nobody agrees where the spaces go in MG 42, and a team may have a Sten or Stens. */
static struct phrase bare_name(const char *name)
{
	struct phrase key = text_key(name);
	char *end = key.text;

	for (const char *at = key.text; *at; at++)
		if (*at != '-' && (at[1] || *at != 's'))
			*end++ = *at;
	*end = '\0';
	return key;
}

static int count_words(const struct rulebook *book)
{
	int count = 0;

	while (book->open_words[count])
		count++;
	return count;
}

/* Later words and names come from house rules, so both searches run backwards. */
int rulebook_find_word(const struct rulebook *book, const char *name)
{
	int exact = text_find_word(name, (const char *const *)book->open_words);

	if (exact >= 0)
		return exact;
	struct phrase wanted = bare_name(name);

	for (int word = count_words(book) - 1; word > 0; word--)
		if (strcmp(bare_name(book->open_words[word]).text, wanted.text) == 0)
			return word;
	for (int i = book->real_name_count - 1; i >= 0; i--)
		if (strcmp(bare_name(book->real_names[i].name).text, wanted.text) == 0)
			return book->real_names[i].word;
	return -1;
}

struct phrase rulebook_likely_words(const struct rulebook *book, const char *name)
{
	struct phrase likely = text_likely_words(name, (const char *const *)book->open_words);
	const char *names[RULEBOOK_MAX_REAL_NAMES + 1] = {0};

	for (int i = 0; i < book->real_name_count; i++)
		names[i] = book->real_names[i].name;
	return *likely.text ? likely : text_likely_words(name, names);
}

bool rulebook_add_real_name(struct rulebook *book, const char *word, const char *name,
			    bool is_house, struct phrase *error)
{
	int index = text_find_word(word, (const char *const *)book->open_words);
	const char *problem = text_name_problem(name);

	if (index < 0 || problem) {
		*error = problem ? phrase_format("the name '%s' %s", phrase_excerpt(name).text,
						 problem)
				 : phrase_format("no table has a row '%s'",
						 phrase_excerpt(word).text);
		return false;
	}
	if (book->real_name_count == RULEBOOK_MAX_REAL_NAMES) {
		*error = phrase_format("there may be at most %d such names, with those built in",
				       RULEBOOK_MAX_REAL_NAMES);
		return false;
	}
	/* A copy of the built-in file repeats every name, and none of those is a house rule. */
	if (is_house && rulebook_find_word(book, name) == index)
		return true;
	book->real_names = memory_grow(book->real_names, &book->real_name_capacity,
				       book->real_name_count, sizeof(*book->real_names));
	book->real_names[book->real_name_count++] =
		(struct real_name){memory_copy_text(name), index, is_house};
	return true;
}
