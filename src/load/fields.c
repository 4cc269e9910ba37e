/* Fills a record from a map, by its table of fields. */
#include "adjutant/memory.h"
#include "loader.h"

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

void fields_list(const struct field *fields, unsigned use, struct words *keys)
{
	for (const struct field *field = fields; field && field->name; field++)
		if (field->use & use)
			words_add(keys, field->name);
}

const struct node *form_require(const struct form *form, const char *key)
{
	return key_require(form->source, form->map, form->what.text, key, &form->keys);
}

int load_field_least(const struct field *field)
{
	return field->use & FIELD_POSITIVE ? larger_of(field->least, 1) : field->least;
}

static void read_number(const struct source *source, const struct field *field,
			const struct node *value, void *record)
{
	int number;

	if (value_number(source, value, field->name, load_field_least(field), field->most, &number))
		field_put(field, record, number);
}

static void read_field(struct loader *loader, const struct source *source,
		       const struct field *field, const struct node *value, void *record)
{
	struct phrase text;
	struct phrase error;

	if (field->type == FIELD_NUMBER) {
		read_number(source, field, value, record);
		return;
	}
	if (!(field->type == FIELD_TEXT ? value_wording : value_text)(source, value, field->name,
								      &text))
		return;
	/* Only a scenario can say whether the piece that it names is there. */
	if (field->type == FIELD_PIECE && loader->alone)
		field_put(field, record, field->traits & TRAIT_SIDE ? FIRST_SIDE : 0);
	else if (!field_parse(&loader->game, field, record, text.text, &error))
		source_error(source, value->at, "%s", error.text);
}

void form_read_fields(const struct form *form, struct loader *loader, const struct field *fields,
		      unsigned use, void *record)
{
	for (const struct field *field = fields; field && field->name; field++) {
		if (!(field->use & use))
			continue;
		const struct node *value = field->use & FIELD_REQUIRED
						   ? form_require(form, field->name)
						   : node_find(form->map, field->name);

		if (value)
			read_field(loader, form->source, field, value, record);
	}
}
