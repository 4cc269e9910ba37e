/* Adds a piece under the name that a file gives it. */
#include <string.h>

#include "loader.h"

static const struct node *name_node(const struct node *written)
{
	return written->type == NODE_MAP ? node_find(written, "name") : written;
}

/* YAML takes `- name:Bren` for a bare name, and runs an over-indented line into the one above. */
static bool is_whole_name(const struct source *source, const struct node *value, const char *name)
{
	const char *colon = strchr(name, ':');

	if (value->runs_on) {
		value_refuse_run_on(source, value, "the name");
		return false;
	}
	if (!value->key && colon &&
	    text_same_name(phrase_format("%.*s", (int)(colon - name), name).text, "name")) {
		source_error(source, value->at,
			     "a space is missing after the colon; write 'name: %s'",
			     phrase_excerpt(colon + 1).text);
		return false;
	}
	return true;
}

static bool read_name(const struct source *source, const struct node *value, int number,
		      struct phrase *name)
{
	if (!value || !value_wording(source, value, "the name", name) ||
	    !is_whole_name(source, value, name->text))
		return false;
	const char *problem = text_name_problem(name->text);

	if (!problem && number > 0) {
		*name = phrase_format("%s %d", name->text, number);
		problem = text_name_problem(name->text);
	}
	if (problem)
		source_error(source, value->at, "the name '%s' %s; choose another",
			     phrase_excerpt(name->text).text, problem);
	return !problem;
}

static bool is_free_name(struct loader *loader, const struct source *source,
			 const struct node *value, int kind, int parent, const char *name)
{
	const struct piece *namesake = piece_namesake(&loader->game, kind, parent, name);
	const struct node *other = namesake ? loader->written[namesake->ref] : NULL;

	if (kind == SIDE_KIND &&
	    (text_same_name(name, "terrain") || text_same_name(name, "table"))) {
		source_error(source, value->at,
			     "a side cannot be called %s, which begins other paths; choose another "
			     "name",
			     name);
		return false;
	}
	if (other)
		source_error(source, value->at,
			     "the name '%s' is used twice, here and as '%s' on line %d; "
			     "rename one",
			     name, namesake->name,
			     (name_node(other) ? name_node(other) : other)->at.line);
	else if (namesake)
		source_error(source, value->at, "the game already has a '%s'; choose another name",
			     name);
	return !namesake;
}

struct piece *loader_add_piece(struct loader *loader, const struct source *source,
			       const struct node *written, int kind, int parent, int number)
{
	const struct node *value = name_node(written);
	struct phrase name;

	if (loader->game.state->piece_end > STATE_MAX_PIECES) {
		source_error(
			source, written->at,
			"more than %d pieces, counting sides, units, teams, leaders and terrain; "
			"list fewer",
			STATE_MAX_PIECES);
		loader->full = true;
		return NULL;
	}
	if (!read_name(source, value, number, &name) ||
	    !is_free_name(loader, source, value, kind, parent, name.text))
		name = phrase_format("(unnamed %d)", loader->game.state->piece_end);
	struct piece *piece = piece_add(&loader->game, kind, parent, name.text);

	if (piece)
		loader->written[piece->ref] = written;
	else
		loader_report_refusal(loader, source, written->at);
	return piece;
}
