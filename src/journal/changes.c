#include "changes.h"

#include <stdlib.h>
#include <string.h>

#include "adjutant/memory.h"
#include "adjutant/record.h"

/* Pieces, questions and figures are saved alike: numbered slots, each with a kind and its fields.
 */
struct record_array {
	char letter;
	int most;
	size_t size;
	size_t records; /* offsets in struct state */
	size_t end;
};

static const struct record_array pieces = {'p', STATE_MAX_PIECES, sizeof(struct piece),
					   offsetof(struct state, pieces),
					   offsetof(struct state, piece_end)};
static const struct record_array questions = {'q', STATE_MAX_QUESTIONS, sizeof(struct question),
					      offsetof(struct state, questions),
					      offsetof(struct state, question_end)};
static const struct record_array figures = {'f', STATE_MAX_LOOKED_UP, sizeof(struct looked_up),
					    offsetof(struct state, looked_up),
					    offsetof(struct state, looked_up_end)};

/* Every record begins with its kind. */
union record {
	int kind;
	struct piece piece;
	struct question question;
	struct looked_up figure;
};

static const union record blank;

static union record *record_at(const struct state *state, const struct record_array *array,
			       int slot)
{
	return (union record *)((char *)state + array->records + (size_t)slot * array->size);
}

static int *end_of(const struct state *state, const struct record_array *array)
{
	return (int *)((char *)state + array->end);
}

/* "" for none, and NULL past the last. */
static const char *kind_name(const struct ruleset *ruleset, const struct record_array *array,
			     int kind)
{
	if (kind == 0)
		return "";
	if (array == &figures)
		return kind == 1 ? "figure" : NULL;
	if (array == &pieces)
		return kind < ruleset->kind_count ? ruleset->kinds[kind].name : NULL;
	return kind < ruleset->question_count ? question_kind_at(ruleset, kind)->name : NULL;
}

static void fields_of(const struct ruleset *ruleset, const struct record_array *array, int kind,
		      struct record_fields *all)
{
	if (array == &pieces)
		fields_of_piece(&ruleset->kinds[kind], all);
	else if (array == &figures)
		fields_of_looked_up(all);
	else
		fields_of_question(question_kind_at(ruleset, kind), all);
}

static struct field marker_field(const struct rulebook *book, int marker)
{
	return (struct field){
		.name = book->markers[marker].name,
		.offset = offsetof(struct piece, markers) + (size_t)marker * sizeof(int),
		.size = sizeof(int),
	};
}

static void write_value(struct journal *journal, const struct setup *setup,
			const struct field *field, const void *record)
{
	if (field->type == FIELD_TEXT)
		line_add(journal, (const char *)record + field->offset);
	else if (field->type == FIELD_WORD)
		line_add(journal, field_words(setup, field)[field_get(field, record)]);
	else
		line_add_number(journal, field_get(field, record));
}

static void write_change(struct journal *journal, const struct setup *setup, const char *prefix,
			 const struct field *field, const void *from, const void *to)
{
	if (!memcmp((const char *)from + field->offset, (const char *)to + field->offset,
		    field->size))
		return;
	line_add(journal, "set");
	line_add(journal, prefix);
	line_extend(journal, field->name);
	write_value(journal, setup, field, from);
	write_value(journal, setup, field, to);
}

struct change_writer {
	struct journal *journal;
	const struct setup *setup;
	const struct record_array *array;
	int slot;
};

static void write_fields(const struct change_writer *writer, int kind, const void *from,
			 const void *to)
{
	const struct rulebook *book = &writer->setup->rulebook;
	struct phrase prefix = phrase_format("%c%d.", writer->array->letter, writer->slot);
	struct record_fields all;

	if (kind == 0)
		return;
	fields_of(writer->setup->ruleset, writer->array, kind, &all);
	for (const struct field *field = all.fields; field->name; field++)
		write_change(writer->journal, writer->setup, prefix.text, field, from, to);
	prefix = phrase_format("p%d+", writer->slot);
	for (int marker = 0; writer->array == &pieces && marker < book->marker_count; marker++) {
		struct field field = marker_field(book, marker);

		write_change(writer->journal, writer->setup, prefix.text, &field, from, to);
	}
}

/* A slot is emptied before it changes kind, so that undo can apply the changes in reverse. */
static void write_record(const struct change_writer *writer, const union record *from,
			 const union record *to)
{
	const struct ruleset *ruleset = writer->setup->ruleset;

	if (from->kind == to->kind) {
		write_fields(writer, to->kind, from, to);
		return;
	}
	write_fields(writer, from->kind, from, &blank);
	line_add(writer->journal, "set");
	line_add(writer->journal, phrase_format("%c%d", writer->array->letter, writer->slot).text);
	line_add(writer->journal, kind_name(ruleset, writer->array, from->kind));
	line_add(writer->journal, kind_name(ruleset, writer->array, to->kind));
	write_fields(writer, to->kind, &blank, to);
}

static void write_array(struct change_writer writer, const struct state *from,
			const struct state *to)
{
	int end = larger_of(*end_of(from, writer.array), *end_of(to, writer.array));

	for (writer.slot = 1; writer.slot < end; writer.slot++) {
		const void *was = record_at(from, writer.array, writer.slot);
		const void *is = record_at(to, writer.array, writer.slot);

		if (memcmp(was, is, writer.array->size) != 0)
			write_record(&writer, was, is);
	}
}

/* Each force's picks are always there, so that no step depends on another for having begun them. */
enum { PICKS_LETTER = 's' };

static void write_picks(struct journal *journal, const struct setup *setup,
			const struct state *from, const struct state *to)
{
	for (int force = 1; force < STATE_FORCE_END; force++) {
		if (memcmp(&from->picks[force], &to->picks[force], sizeof(*to->picks)) == 0)
			continue;
		for (const struct field *field = picks_fields; field->name; field++)
			write_change(journal, setup,
				     phrase_format("%c%d.", PICKS_LETTER, force).text, field,
				     &from->picks[force], &to->picks[force]);
	}
}

void changes_write(struct journal *journal, const struct setup *setup, const struct state *from,
		   const struct state *to)
{
	struct record_fields all;

	fields_of_game(setup->ruleset, &all);
	for (const struct field *field = all.fields; field->name; field++)
		write_change(journal, setup, "", field, from, to);
	write_array((struct change_writer){journal, setup, &pieces}, from, to);
	write_array((struct change_writer){journal, setup, &questions}, from, to);
	write_array((struct change_writer){journal, setup, &figures}, from, to);
	write_picks(journal, setup, from, to);
}

struct field_change {
	const struct setup *setup;
	const char *key;
	const char *from;
	const char *to;
};

static bool read_value(const struct setup *setup, const struct field *field, const char *text,
		       int *value)
{
	const char *const *words = field_words(setup, field);

	if (field->type != FIELD_WORD)
		return text_to_number(text, value);
	for (*value = 0; words[*value]; ++*value)
		if (strcmp(words[*value], text) == 0)
			return true;
	return false;
}

static bool apply_to_field(const struct field *field, void *record,
			   const struct field_change *change)
{
	char *text = (char *)record + field->offset;
	int from;
	int to;

	if (field->type == FIELD_TEXT) {
		if (strcmp(text, change->from) != 0 || strlen(change->to) >= field->size)
			return false;
		text_copy(text, field->size, change->to);
		return true;
	}
	if (!read_value(change->setup, field, change->from, &from) ||
	    !read_value(change->setup, field, change->to, &to) || field_get(field, record) != from)
		return false;
	field_put(field, record, to);
	return true;
}

static bool apply_by_name(const struct record_fields *all, const char *name, void *record,
			  const struct field_change *change)
{
	for (const struct field *field = all->fields; field->name; field++)
		if (strcmp(field->name, name) == 0)
			return apply_to_field(field, record, change);
	return false;
}

static bool apply_to_marker(const struct rulebook *book, const char *name, void *piece,
			    const struct field_change *change)
{
	for (int marker = 0; marker < book->marker_count; marker++) {
		struct field field = marker_field(book, marker);

		if (strcmp(field.name, name) == 0)
			return apply_to_field(&field, piece, change);
	}
	return false;
}

static bool apply_kind(const struct ruleset *ruleset, const struct record_array *array, int slot,
		       struct state *state, const struct field_change *change)
{
	union record *record = record_at(state, array, slot);
	int kind = 0;

	if (strcmp(kind_name(ruleset, array, record->kind), change->from) != 0)
		return false;
	for (; kind_name(ruleset, array, kind); kind++)
		if (strcmp(kind_name(ruleset, array, kind), change->to) == 0)
			break;
	if (!kind_name(ruleset, array, kind))
		return false;
	memset(record, 0, array->size);
	record->kind = kind;
	if (kind && array == &pieces)
		record->piece.ref = slot;
	*end_of(state, array) = larger_of(*end_of(state, array), slot + 1);
	return true;
}

static bool apply_to_record(const struct setup *setup, const struct record_array *array,
			    struct state *state, const struct field_change *change)
{
	char *rest;
	long slot = strtol(change->key + 1, &rest, 10);
	struct record_fields all;

	if (slot < 1 || slot > array->most)
		return false;
	if (!*rest)
		return apply_kind(setup->ruleset, array, (int)slot, state, change);
	union record *record = record_at(state, array, (int)slot);

	if (record->kind == 0)
		return false;
	if (*rest == '+' && array == &pieces)
		return apply_to_marker(&setup->rulebook, rest + 1, record, change);
	fields_of(setup->ruleset, array, record->kind, &all);
	return *rest == '.' && apply_by_name(&all, rest + 1, record, change);
}

static bool apply_to_picks(struct state *state, const struct field_change *change)
{
	char *rest;
	long force = strtol(change->key + 1, &rest, 10);
	const struct field *field = *rest == '.' ? field_find(picks_fields, rest + 1) : NULL;

	return field && force >= 1 && force < STATE_FORCE_END &&
	       apply_to_field(field, &state->picks[force], change);
}

static bool apply_change(const struct setup *setup, struct state *state,
			 const struct field_change *change)
{
	const char *key = change->key;
	bool numbered = *key && key[1] >= '0' && key[1] <= '9';
	struct record_fields all;

	if (numbered && *key == pieces.letter)
		return apply_to_record(setup, &pieces, state, change);
	if (numbered && *key == questions.letter)
		return apply_to_record(setup, &questions, state, change);
	if (numbered && *key == figures.letter)
		return apply_to_record(setup, &figures, state, change);
	if (numbered && *key == PICKS_LETTER)
		return apply_to_picks(state, change);
	fields_of_game(setup->ruleset, &all);
	return apply_by_name(&all, key, state, change);
}

bool changes_apply(const struct line *line, int first, enum direction direction,
		   const struct setup *setup, struct state *state)
{
	int items = (line->count - first) / ITEM_WORDS;
	bool forwards = direction == FORWARDS;

	if (line->count < first || (line->count - first) % ITEM_WORDS != 0)
		return false;
	for (int i = 0; i < items; i++) {
		char *const *item =
			line->words + first + ITEM_WORDS * (forwards ? i : items - 1 - i);
		struct field_change change = {setup, item[1], item[forwards ? 2 : 3],
					      item[forwards ? 3 : 2]};

		if (strcmp(item[0], "set") == 0 && !apply_change(setup, state, &change))
			return false;
	}
	state_trim(state);
	return true;
}

bool changes_touch(const struct line *line, int first, const struct state *state, int unit)
{
	for (int at = first; at + ITEM_WORDS <= line->count; at += ITEM_WORDS) {
		const char *key = line->words[at + 1];
		long slot = *key == pieces.letter ? strtol(key + 1, NULL, 10) : 0;

		if (strcmp(line->words[at], "set") == 0 && slot > 0 && slot < state->piece_end &&
		    slot_is_within(state, (int)slot, unit))
			return true;
	}
	return false;
}
