#include "loader.h"

#include <stdlib.h>
#include <string.h>

#include "adjutant/figures.h"
#include "adjutant/load_tree.h"
#include "adjutant/memory.h"
#include "adjutant/prices.h"

void loader_begin(struct loader *loader, const struct setup *setup, struct state *state)
{
	*loader = (struct loader){0};
	loader->game = (struct game){
		.setup = setup,
		.state = state,
		.before = state,
		.outcome = &loader->outcome,
	};
}

void loader_end(struct loader *loader)
{
	outcome_free(&loader->outcome);
}

void loader_report_refusal(struct loader *loader, const struct source *source, struct position at)
{
	source_error(source, at, "%s", buffer_text(&loader->outcome.error));
	buffer_free(&loader->outcome.error);
	loader->outcome.refused = false;
}

int load_field_least(const struct field *field)
{
	return field->use & FIELD_POSITIVE ? larger_of(field->least, 1) : field->least;
}

bool load_field_suits_support(const struct field *field)
{
	return !(field->use & FIELD_CARRIED) &&
	       (field->type != FIELD_PIECE || (field->traits & TRAIT_SIDE));
}

static void read_field(struct loader *loader, const struct source *source,
		       const struct field *field, const struct node *value, void *record)
{
	struct phrase text;
	struct phrase error;
	int number;

	if (loader->game.state == loader->game.setup->supports &&
	    !load_field_suits_support(field)) {
		source_error(source, value->key_at,
			     "a support cannot have '%s', since it %s; remove that key, or list "
			     "this under 'units'",
			     field->name,
			     field->use & FIELD_CARRIED ? "is never carried to the next game"
							: "may join after the game has begun");
		return;
	}
	if (field->type == FIELD_NUMBER) {
		if (value_number(source, value, field->name, load_field_least(field), field->most,
				 &number))
			field_put(field, record, number + field->bias);
		return;
	}
	if (!(field->type == FIELD_TEXT ? value_wording : value_text)(source, value, field->name,
								      &text))
		return;
	/* Without a scenario, there is no way to check that the piece it names exists. */
	if (field->type == FIELD_PIECE && loader->alone)
		field_put(field, record, field->traits & TRAIT_SIDE ? FIRST_SIDE : 0);
	else if (!field_parse(&loader->game, field, record, text.text, &error))
		source_error(source, value->at, "%s", error.text);
}

const struct node *load_carried_key(const struct field *fields, const struct node *item)
{
	for (const struct field *field = fields; field && field->name; field++)
		if ((field->use & FIELD_CARRIED) && node_find(item, field->name))
			return node_find(item, field->name);
	return NULL;
}

void loader_read_fields(struct loader *loader, const struct mapping *mapping,
			const struct field *fields, unsigned use, void *record)
{
	const struct node *carried = load_carried_key(fields, mapping->map);

	for (const struct field *field = fields; field && field->name; field++) {
		/* A list's own rating is a price, which loader_read_price reads. */
		if (!(field->use & use) ||
		    ((field->use & FIELD_RATING) && (field->use & FIELD_IN_ARMY)))
			continue;
		const struct node *value = field->use & FIELD_REQUIRED
						   ? mapping_require(mapping, field->name)
						   : node_find(mapping->map, field->name);
		struct field as_read = *field;

		if (carried)
			as_read.use &= ~(unsigned)FIELD_POSITIVE;
		if (value)
			read_field(loader, mapping->source, &as_read, value, record);
	}
}

static void read_one_price(const struct source *source, const struct node *value,
			   const struct field *field, int *held)
{
	int number;

	if (value && value_number(source, value, field->name, field->least, field->most, &number))
		*held = number + field->bias;
}

void loader_read_price(struct loader *loader, const struct mapping *mapping, struct piece *piece)
{
	const struct game *game = &loader->game;
	const struct field *field = price_field(game, piece);
	const struct node *value = field ? node_find(mapping->map, field->name) : NULL;

	if (!value)
		return;
	memset(piece->prices, 0, sizeof(piece->prices));
	/* The small games, which rate no lists, have one edition each. */
	if (value->type != NODE_MAP || !figure_list_rating(game->setup->ruleset)) {
		read_one_price(mapping->source, value, field, price_held(game, piece));
		return;
	}
	struct phrase what = phrase_format("a %s by edition", field_label(field).text);
	struct mapping editions = {mapping->source, value, what.text};

	for (int edition = 0; edition < PRICE_EDITIONS; edition++) {
		words_add(&editions.keys, price_keys[edition]);
		read_one_price(mapping->source, node_find(value, price_keys[edition]), field,
			       &piece->prices[edition]);
	}
	mapping_check_keys(&editions);
	*price_held(game, piece) = price_listed(game, piece, field->name);
}

void loader_read_note(const struct mapping *mapping, struct piece *piece)
{
	const struct node *value = node_find(mapping->map, "note");
	struct phrase text;

	if (value && !node_is_blank(value) &&
	    value_paragraph(mapping->source, value, "the note", &text))
		text_copy(piece->note, sizeof(piece->note), text.text);
}

static const struct node *name_node(const struct node *written)
{
	return written->type == NODE_MAP ? node_find(written, "name") : written;
}

static bool read_name(const struct source *source, const struct node *value, int number,
		      struct phrase *name)
{
	if (!value || !value_wording(source, value, "the name", name))
		return false;
	/* YAML joins a line that is indented too far to the one above. */
	if (value->runs_on)
		value_warn_of_run_on(source, value, "the name");
	/* YAML reads `- name:Bren` as one bare name. */
	const char *colon = strchr(name->text, ':');

	if (!value->key && colon &&
	    text_same_name(phrase_format("%.*s", (int)(colon - name->text), name->text).text,
			   "name")) {
		source_error(source, value->at,
			     "a space is missing after the colon; write 'name: %s'",
			     phrase_excerpt(colon + 1).text);
		return false;
	}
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

	if ((loader->game.setup->ruleset->kinds[kind].traits & TRAIT_SIDE) &&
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
