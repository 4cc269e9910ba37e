#include "leaders.h"

#include "adjutant/piece.h"

enum { TRAITS_LED = TRAIT_GROUP | TRAIT_TROOPS, MOST_SUGGESTIONS = 20 };

/* Whether the text is the piece's path or the end of it. Spaces may stand for slashes. */
static bool is_called(const struct game *game, const struct piece *piece, const char *text)
{
	struct phrase path = phrase_format("%s", piece->name);

	while (!text_same_name(path.text, text)) {
		piece = piece_at(game, piece->parent);
		if (!piece)
			return false;
		path = phrase_format("%s/%s", piece->name, path.text);
	}
	return true;
}

static void refuse_unknown(const struct game *game, const struct source *source,
			   const struct node *with, const char *name, int within)
{
	struct words names = {0};

	/* Finding the nearest name is slow, so only the first errors get a suggestion. */
	if (source->problems->errors - source->errors_before < MOST_SUGGESTIONS)
		FOR_PIECES (troops, game, within, TRAITS_LED)
			words_add(&names, troops->name);
	source_error(source, with->at, "there is no unit or team '%s' for him to be with; %s",
		     phrase_excerpt(name).text,
		     names.items[0] ? words_suggest(name, names.items).text
				    : "list it under units");
}

/* Names in a file cannot be abbreviated, so that adding a unit never changes what one means. */
static struct piece *find_troops(const struct game *game, const struct source *source,
				 const struct node *with, const char *name, int within)
{
	struct piece *found = NULL;
	struct piece *rival = NULL;

	FOR_PIECES (troops, game, within, TRAITS_LED) {
		if (troops->ref == within || !is_called(game, troops, name))
			continue;
		/* A unit with this name is preferred to a team with it. */
		if (troops->parent == within)
			return troops;
		if (found)
			rival = troops;
		else
			found = troops;
	}
	if (!found)
		refuse_unknown(game, source, with, name, within);
	else if (rival)
		source_error(source, with->at,
			     "more than one team is called '%s'; say which, as in '%s/%s'",
			     found->name, piece_unit(game, found)->name, found->name);
	return rival ? NULL : found;
}

void leader_attach(struct loader *loader, const struct source *source, struct piece *leader,
		   const struct node *with, int within)
{
	const struct game *game = &loader->game;
	struct phrase name;

	if (!with || source_is_swamped(source) || !value_wording(source, with, "with", &name))
		return;
	struct piece *named = find_troops(game, source, with, name.text, within);
	/* Naming a group means its first team. */
	struct piece *troops = named ? piece_next(game, NULL, named->ref, TRAIT_TROOPS) : NULL;

	if (troops)
		leader->with = troops->ref;
}
