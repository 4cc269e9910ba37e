/* Which of a game's rules and ratings came from the players' book. */
#include <string.h>

#include "adjutant/figures.h"
#include "adjutant/memory.h"
#include "adjutant/piece.h"

void rulebook_add_rating(struct rulebook *book, const struct rating *rating)
{
	book->ratings = memory_grow(book->ratings, &book->rating_capacity, book->rating_count,
				    sizeof(*book->ratings));
	book->ratings[book->rating_count++] = *rating;
}

void rulebook_add_book_entry(struct rulebook *book, const char *key, const char *row,
			     bool was_in_doubt)
{
	book->book_entries = memory_grow(book->book_entries, &book->book_entry_capacity,
					 book->book_entry_count, sizeof(*book->book_entries));
	struct from_book *entry = &book->book_entries[book->book_entry_count++];

	text_copy(entry->key, sizeof(entry->key), key);
	text_copy(entry->row, sizeof(entry->row), row);
	entry->was_in_doubt = was_in_doubt;
}

static bool is_named(const char *one, const char *other)
{
	if (!*one || !*other)
		return !*one && !*other;
	return !text_initials_differ(one, other) && text_same_name(one, other);
}

const struct from_book *rulebook_book_entry(const struct rulebook *book, const char *key,
					    const char *row)
{
	char kept[NAME_SIZE];

	text_copy(kept, sizeof(kept), row);
	for (int i = 0; i < book->book_entry_count; i++) {
		const struct from_book *entry = &book->book_entries[i];

		if (is_named(entry->key, key) &&
		    (!strcmp(entry->row, kept) || is_named(entry->row, kept)))
			return entry;
	}
	return NULL;
}

bool rule_is_for_players(const struct game *game, const struct rule *rule)
{
	const struct from_book *entry =
		rulebook_book_entry(&game->setup->rulebook, rule->spec->name, rule->row);

	return rule_is_in_doubt(rule) || (entry && entry->was_in_doubt);
}

bool figure_heading_suits(const char *heading, const char *title)
{
	return is_named(heading, title) ||
	       is_named(heading, phrase_format("%.*s", (int)strcspn(title, " "), title).text);
}

/* Those for its own list come before those for its nation, and a later file's before an earlier
 * one's. */
const struct rating *figure_opening_rating(const struct game *game, int force, const char *field,
					   const char *name)
{
	const struct rulebook *book = &game->setup->rulebook;
	const struct rating *for_nation = NULL;
	struct phrase list = figure_list_name(game, force);

	for (int i = book->rating_count - 1; i >= 0; i--) {
		const struct rating *rating = &book->ratings[i];

		if (strcmp(rating->field, field) != 0 || !is_named(rating->piece, name))
			continue;
		if (is_named(rating->list, list.text))
			return rating;
		if (!for_nation && figure_heading_suits(rating->list, list.text))
			for_nation = rating;
	}
	return for_nation;
}

int figure_given_rating(const struct game *game, int force, const char *field, const char *name)
{
	const struct looked_up *figure = state_looked_up(game->state, force, field, name);
	const struct rating *rating = figure_opening_rating(game, force, field, name);

	if (figure)
		return looked_up_value(figure, 0);
	return rating ? rating->value : 0;
}

struct phrase figure_rating_heading(const struct game *game, int force, const char *field,
				    const char *name)
{
	const struct rating *rating = figure_opening_rating(game, force, field, name);

	return rating && rating->is_from_book ? phrase_format("%s", rating->list)
					      : figure_list_name(game, force);
}

/* What has been looked up in this game is newer than the book with which it began. */
int figure_rating_elsewhere(const struct game *game, const char *field, const char *name)
{
	const struct rulebook *book = &game->setup->rulebook;
	int found = 0;

	/* One list's own rating says nothing about another's. */
	if (!*name)
		return 0;
	FOR_PIECES (force, game, 0, TRAIT_FORCE) {
		int value = figure_given_rating(game, force->ref, field, name);

		if (value && found && value != found)
			return 0;
		found = value ? value : found;
	}
	if (found)
		return found;
	FOR_EACH (rating, book->ratings, book->rating_count) {
		if (strcmp(rating->field, field) != 0 || !is_named(rating->piece, name))
			continue;
		if (found && rating->value != found)
			return 0;
		found = rating->value;
	}
	return found;
}
