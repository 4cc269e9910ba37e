/* Whom a leader starts with. */
#include "loader.h"

enum { TRAITS_LED = TRAIT_GROUP | TRAIT_TROOPS, MOST_SUGGESTIONS = 20 };

struct piece *leader_default_troops(const struct game *game, struct piece *unit)
{
	return piece_next(game, NULL, unit->ref, TRAIT_TROOPS);
}

/* Whether the text is the piece's path, with any leading parts left off and spaces for slashes. */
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

	/* Finding the nearest name is slow, and after so many errors nobody is reading. */
	if (source->problems->errors - source->errors_before < MOST_SUGGESTIONS)
		FOR_PIECES (troops, game, within, TRAITS_LED)
			words_add(&names, troops->name);
	source_error(source, with->at, "there is no unit or team '%s' for him to be with; %s",
		     phrase_excerpt(name).text,
		     names.count ? words_suggest(name, names.items).text : "list it under units");
}

/* Unlike a typed path, a name in a file is never shortened: a new unit must not change its sense.
 */
static struct piece *find_troops(const struct game *game, const struct source *source,
				 const struct node *with, const char *name, int within)
{
	struct piece *found = NULL;
	struct piece *rival = NULL;

	FOR_PIECES (troops, game, within, TRAITS_LED) {
		if (troops->ref == within || !is_called(game, troops, name))
			continue;
		/* A unit's own name is its whole path, which beats the end of a team's. */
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
	struct piece *troops = named ? leader_default_troops(game, named) : NULL;

	if (troops)
		leader->with = troops->ref;
}
