#include "foresight.h"

#include <stdlib.h>
#include <string.h>

#include "adjutant/piece.h"

/* Each try settles at least one step, except in a game so odd that two answers chase each other. */
enum { MOST_TRIES = 8 };

static bool has_origin(const struct origins *origins, struct origin origin)
{
	for (int i = 0; i < origins->count; i++)
		if (origins->items[i].entry == origin.entry &&
		    strcmp(origins->items[i].path, origin.path) == 0)
			return true;
	return false;
}

static void add_origin(struct origins *origins, int entry, const char *path)
{
	origins->items = memory_grow(origins->items, &origins->capacity, origins->count,
				     sizeof(*origins->items));
	origins->items[origins->count++] = (struct origin){entry, memory_copy_text(path)};
}

static void free_origins(struct origins *origins)
{
	for (int i = 0; i < origins->count; i++)
		free(origins->items[i].path);
	free(origins->items);
	*origins = (struct origins){0};
}

/* Assumes that the old entries from `first` up to `end` go back as they did before. */
static void assume_as_before(struct foresight *foresight, int first, int end)
{
	const struct session *session = foresight->session;

	for (int entry = first; entry < end; entry++) {
		const char *item = session->entries[entry].stands
					   ? entry_item(session, entry, "went-back")
					   : NULL;

		if (!item)
			continue;
		struct phrase path = phrase_format("%s", item);
		int origin = entry_of_origin(session, path.text, entry);

		if (origin >= 0)
			add_origin(&foresight->assumed, origin, path.text);
	}
}

void foresight_begin(struct foresight *foresight, const struct session *session, int entry)
{
	*foresight = (struct foresight){session, entry};
	assume_as_before(foresight, entry, session->entry_count);
}

const int *foresight_of_step(struct foresight *foresight, const struct game *game, int entry)
{
	const struct origins *assumed = &foresight->assumed;
	int count = 0;

	foresight->refs =
		memory_resize(foresight->refs, (size_t)(assumed->count + 1) * sizeof(int));
	for (int i = 0; i < assumed->count; i++) {
		const struct piece *piece = assumed->items[i].entry == entry
						    ? piece_find(game, assumed->items[i].path)
						    : NULL;

		if (piece)
			foresight->refs[count++] = piece->ref;
	}
	foresight->refs[count] = 0;
	return foresight->refs;
}

static int last_origin(const struct foresight *foresight, const char *path)
{
	for (int i = foresight->noted.count - 1; i >= 0; i--)
		if (strcmp(foresight->noted.items[i].path, path) == 0)
			return foresight->noted.items[i].entry;
	return entry_of_origin(foresight->session, path, foresight->first);
}

void foresight_note_step(struct foresight *foresight, const struct game *game, int entry)
{
	const struct outcome *outcome = game->outcome;

	if (outcome->goes_back_for) {
		struct phrase path = piece_path(game, piece_at(game, outcome->goes_back_for));
		int origin = last_origin(foresight, path.text);

		if (origin >= 0)
			add_origin(&foresight->gone_back, origin, path.text);
	}
	for (int i = 0; i < outcome->origin_count; i++)
		add_origin(&foresight->noted, entry,
			   piece_path(game, piece_at(game, outcome->origins[i])).text);
}

/* The earliest entry among some origins that the others lack, or `earliest` if that is earlier. */
static int earliest_unmatched(const struct origins *some, const struct origins *others,
			      int earliest)
{
	for (int i = 0; i < some->count; i++)
		if (!has_origin(others, some->items[i]))
			earliest = smaller_of(earliest, some->items[i].entry);
	return earliest;
}

bool foresight_learn(struct foresight *foresight, bool reached_end)
{
	int none = foresight->session->entry_count + 1;
	int wrong = earliest_unmatched(&foresight->gone_back, &foresight->assumed, none);
	int first = foresight->first;

	/* A try that stopped short says nothing of the steps that it did not come to. */
	if (reached_end)
		wrong = earliest_unmatched(&foresight->assumed, &foresight->gone_back, wrong);
	if (wrong == none || ++foresight->tries == MOST_TRIES)
		return false;
	if (reached_end)
		free_origins(&foresight->assumed);
	for (int i = 0; i < foresight->gone_back.count; i++)
		add_origin(&foresight->assumed, foresight->gone_back.items[i].entry,
			   foresight->gone_back.items[i].path);
	free_origins(&foresight->gone_back);
	free_origins(&foresight->noted);
	foresight->first = smaller_of(first, wrong);
	assume_as_before(foresight, foresight->first, first);
	return true;
}

void foresight_free(struct foresight *foresight)
{
	free_origins(&foresight->assumed);
	free_origins(&foresight->noted);
	free_origins(&foresight->gone_back);
	free(foresight->refs);
}
