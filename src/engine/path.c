/* Paths, and looking pieces up by a path as a player shortens it. */
#include <string.h>

#include "adjutant/ruleset.h"

enum { MOST_PARTS = 5, MOST_CANDIDATES = 6, FEW_SLIPS = 2 };

/* From worst to best. */
enum match { MATCH_NONE, MATCH_SHORTENED, MATCH_WHOLE_PARTS, MATCH_WHOLE_PATH };

/* The keys of a typed path's parts, the last part first. */
struct typed_path {
	struct phrase parts[MOST_PARTS];
	int count;
};

static const char *folder_of(const struct kind *kind)
{
	if (kind->traits & TRAIT_TERRAIN)
		return "terrain";
	return kind->traits & TRAIT_PLACED ? "table" : NULL;
}

/* The ids along a piece's path, the last first. */
static int ids_of(const struct game *game, const struct piece *piece, const char **ids)
{
	const char *folder = folder_of(piece_kind(game, piece));
	int count = 0;

	for (; piece && count < MOST_PARTS; piece = piece_at(game, piece->parent))
		ids[count++] = piece->id;
	if (folder && count < MOST_PARTS)
		ids[count++] = folder;
	return count;
}

struct phrase piece_path(const struct game *game, const struct piece *piece)
{
	const char *ids[MOST_PARTS];
	struct buffer path = {0};
	struct phrase phrase;

	for (int i = ids_of(game, piece, ids) - 1; i >= 0; i--)
		buffer_list(&path, "/", "%s", ids[i]);
	text_copy(phrase.text, sizeof(phrase.text), buffer_text(&path));
	buffer_free(&path);
	return phrase;
}

struct piece *piece_find(const struct game *game, const char *path)
{
	const char *slash = strrchr(path, '/');
	const char *id = slash ? slash + 1 : path;

	FOR_PIECES (piece, game, 0, ~0U)
		if (strcmp(piece->id, id) == 0 && strcmp(piece_path(game, piece).text, path) == 0)
			return piece;
	return NULL;
}

struct piece *piece_namesake(const struct game *game, int kind, int parent, const char *name)
{
	const char *folder = folder_of(&game->setup->ruleset->kinds[kind]);
	struct phrase key = text_key(name);

	FOR_PIECES (piece, game, parent, ~0U)
		if (piece->parent == parent && folder_of(piece_kind(game, piece)) == folder &&
		    text_same_name(piece->id, key.text))
			return piece;
	return NULL;
}

static bool split_path(const char *text, struct typed_path *typed)
{
	struct phrase rest = phrase_format("%s", text);

	for (typed->count = 0; typed->count < MOST_PARTS;) {
		char *slash = strrchr(rest.text, '/');
		struct phrase *part = &typed->parts[typed->count++];

		*part = text_key(slash ? slash + 1 : rest.text);
		if (!*part->text)
			return false;
		if (!slash)
			return true;
		*slash = '\0';
	}
	return false;
}

static enum match match_of(const struct game *game, const struct piece *piece,
			   const struct typed_path *typed)
{
	if (text_initials_differ(piece->id, typed->parts[0].text))
		return MATCH_NONE;
	const char *ids[MOST_PARTS];
	int count = ids_of(game, piece, ids);
	bool shortened = false;

	if (typed->count > count)
		return MATCH_NONE;
	for (int i = 0; i < typed->count; i++) {
		struct phrase key = text_key(ids[i]);
		size_t length = strlen(typed->parts[i].text);

		if (strncmp(key.text, typed->parts[i].text, length) != 0)
			return MATCH_NONE;
		shortened |= key.text[length] != '\0';
	}
	bool whole_path = !shortened && typed->count == count;

	if (piece_is_secret(game, piece) &&
	    !(whole_path && viewer_knows(game->viewer, piece_side(game, piece))))
		return MATCH_NONE;
	if (whole_path)
		return MATCH_WHOLE_PATH;
	return shortened ? MATCH_SHORTENED : MATCH_WHOLE_PARTS;
}

struct search {
	enum match best;
	bool yields; /* so do all that have been found; see struct kind */
	int count;
	struct piece *found[MOST_CANDIDATES];
};

static void note_candidate(struct search *search, struct piece *piece)
{
	if (search->count < MOST_CANDIDATES)
		search->found[search->count] = piece;
	search->count++;
}

static struct search search_for(const struct game *game, const struct typed_path *typed,
				unsigned traits)
{
	struct search search = {0};

	FOR_PIECES (piece, game, 0, traits) {
		enum match match = match_of(game, piece, typed);
		bool yields = piece_kind(game, piece)->yields_name;

		if (match > search.best || (match == search.best && search.yields && !yields))
			search = (struct search){.best = match, .yields = yields};
		if (match == search.best && yields == search.yields && match != MATCH_NONE)
			note_candidate(&search, piece);
	}
	return search;
}

/*
 * A name may have slashes of its own, as T-34/85 does. If the text names nothing as a path, this
 * finds which of its slashes must be read as part of a name, and makes hyphens of them.
 */
static struct phrase with_names_joined(const struct game *game, const char *text)
{
	enum { MOST_SLASHES = 6 };
	size_t slashes[MOST_SLASHES];
	struct phrase as_typed = phrase_format("%s", text);
	struct typed_path path;
	int count = 0;

	for (size_t at = 1; at + 1 < strlen(as_typed.text) && count < MOST_SLASHES; at++)
		if (text[at] == '/' && text[at - 1] != '/' && text[at + 1] != '/')
			slashes[count++] = at;
	for (unsigned joined = 0; count > 0 && joined < 1U << count; joined++) {
		struct phrase reading = as_typed;

		for (int i = 0; i < count; i++)
			if (joined & (1U << i))
				reading.text[slashes[i]] = '-';
		if (split_path(reading.text, &path) && search_for(game, &path, ~0U).count > 0)
			return reading;
	}
	return as_typed;
}

/* How an error names pieces: piece_path or piece_label. */
typedef struct phrase piece_namer(const struct game *game, const struct piece *piece);

static struct phrase list_candidates(const struct game *game, const struct search *search,
				     piece_namer *name)
{
	struct phrase list = name(game, search->found[0]);

	for (int i = 1; i < search->count && i < MOST_CANDIDATES; i++)
		list = phrase_format("%s%s%s", list.text, i + 1 == search->count ? " or " : ", ",
				     name(game, search->found[i]).text);
	if (search->count > MOST_CANDIDATES)
		list = phrase_format("%s or %d more", list.text, search->count - MOST_CANDIDATES);
	return list;
}

/* What would do instead: the parts of a piece of the wrong kind, or else names nearly the same. */
static struct search alternatives(const struct game *game, const struct piece *wrong,
				  const char *last_part, unsigned traits)
{
	struct search near = {0};
	struct search all = {0};

	FOR_STANDING (piece, game, wrong ? wrong->ref : 0, traits) {
		if (piece_is_secret(game, piece))
			continue;
		note_candidate(&all, piece);
		if (text_distance(piece->id, last_part) <= FEW_SLIPS)
			note_candidate(&near, piece);
	}
	return near.count > 0 && !wrong ? near : all;
}

static struct phrase explain_miss(const struct game *game, const char *text,
				  const struct piece *wrong, unsigned traits, piece_namer *name)
{
	const char *slash = strrchr(text, '/');
	struct search others = alternatives(game, wrong, slash ? slash + 1 : text, traits);
	struct phrase reason =
		phrase_format("nothing that fits here is called '%s'",
			      phrase_excerpt(slash && name != piece_path ? slash + 1 : text).text);

	if (wrong)
		reason = phrase_format("'%s' is not the kind of piece that fits here",
				       name(game, wrong).text);
	if (others.count == 0)
		return reason;
	return phrase_format("%s; try %s", reason.text, list_candidates(game, &others, name).text);
}

static struct piece *resolve(const struct game *game, const char *typed, unsigned traits,
			     piece_namer *name, struct phrase *error)
{
	struct typed_path path;

	if (!split_path(with_names_joined(game, typed).text, &path)) {
		*error = explain_miss(game, typed, NULL, traits, name);
		return NULL;
	}
	struct search fitting = search_for(game, &path, traits);

	/* A saved game may have two paths that differ only by a character that does not show. */
	if (fitting.best == MATCH_WHOLE_PATH && fitting.count > 1 &&
	    piece_find(game, typed) == fitting.found[1])
		return fitting.found[1];
	if (fitting.best == MATCH_WHOLE_PATH)
		return fitting.found[0];
	/* The whole path of a section must not be taken as short for some other unit's team. */
	struct search any = search_for(game, &path, ~0U);
	bool names_another = any.best == MATCH_WHOLE_PATH && path.count > 1;

	if (fitting.count == 0 || (names_another && !piece_is_secret(game, any.found[0]))) {
		bool known = any.count == 1 && !piece_is_secret(game, any.found[0]);

		*error = explain_miss(game, typed, known ? any.found[0] : NULL, traits, name);
		return NULL;
	}
	if (fitting.count == 1)
		return fitting.found[0];
	*error = phrase_format("'%s' could be %s", phrase_excerpt(typed).text,
			       list_candidates(game, &fitting, name).text);
	return NULL;
}

struct piece *piece_resolve(const struct game *game, const char *typed, unsigned traits,
			    struct phrase *error)
{
	return resolve(game, typed, traits, piece_path, error);
}

struct phrase piece_why_unresolved(const struct game *game, const char *typed, unsigned traits)
{
	struct phrase error = {""};

	resolve(game, typed, traits, piece_label, &error);
	return error;
}
