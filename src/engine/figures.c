/* What the players have looked up in this game, and how an aid says that it needs more. */
#include "adjutant/figures.h"

#include <stdlib.h>
#include <string.h>

#include "adjutant/prices.h"
#include "adjutant/record.h"

bool rule_is_in_doubt(const struct rule *rule)
{
	return rule->edition == EDITION_UNCHECKED || rule->edition == EDITION_MISSING;
}

bool rule_is_known(const struct game *game, const struct rule *rule)
{
	return !rule_is_in_doubt(rule) ||
	       state_looked_up(game->state, 0, rule->spec->name, rule->row);
}

bool rule_has_key(const struct rule *rule, const char *key)
{
	size_t length = strcspn(key, ".");

	return strncmp(rule->spec->name, key, length) == 0 && !rule->spec->name[length] &&
	       (!key[length] || strcmp(rule->row, key + length + 1) == 0);
}

static const struct rule *next_unknown(const struct game *game, const struct rule *after,
				       const char *key)
{
	const struct rulebook *book = &game->setup->rulebook;

	for (const struct rule *rule = after ? after + 1 : book->rules;
	     rule < book->rules + book->rule_count; rule++)
		if (!rule_is_known(game, rule) && rule_has_key(rule, key))
			return rule;
	return NULL;
}

bool figure_is_known(const struct game *game, const char *key)
{
	return next_unknown(game, NULL, key) == NULL;
}

/* The same field of the piece's own record, or NULL if its kind has none. */
static int *rating_in(const struct game *game, const struct piece *piece, const char *name)
{
	struct record_fields all;

	fields_of_piece(piece_kind(game, piece), &all);
	const struct field *field = field_find(all.fields, name);

	return field && field->type == FIELD_NUMBER ? (int *)((char *)piece + field->offset) : NULL;
}

static bool has_unit_named(const struct game *game, int force, const char *name)
{
	const struct game list = {.setup = game->setup, .state = game->setup->supports};

	FOR_PIECES (unit, game, force, TRAIT_ON_TABLE)
		if (text_same_name(unit->name, name))
			return true;
	FOR_PIECES (support, &list, force, TRAIT_ON_TABLE)
		if (text_same_name(support->name, name))
			return true;
	return false;
}

/* "Sherman 2" is a copy only if there is a "Sherman" or a "Sherman 1". "Pak 40" is none. */
static struct phrase name_without_copy_number(const struct game *game, const struct piece *piece)
{
	const char *space = strrchr(piece->name, ' ');
	int force = piece_force(game, piece);
	int number = 0;

	if (!space || !text_to_number(space + 1, &number) || number < 1)
		return phrase_format("%s", piece->name);
	struct phrase stem = phrase_format("%.*s", (int)(space - piece->name), piece->name);
	int neighbour = number == 1 ? 2 : number - 1;
	bool has_first = has_unit_named(game, force, stem.text) ||
			 has_unit_named(game, force, phrase_format("%s 1", stem.text).text);
	bool is_in_a_run =
		number == 2 ||
		has_unit_named(game, force, phrase_format("%s %d", stem.text, neighbour).text);

	return has_first && is_in_a_run ? stem : phrase_format("%s", piece->name);
}

/* Many units have a team called "Gun", so a team goes by its unit's name too. */
struct phrase figure_piece_name(const struct game *game, const struct piece *piece)
{
	if (piece_is(game, piece, TRAIT_FORCE))
		return (struct phrase){""};
	const struct piece *parent = piece_at(game, piece->parent);
	struct phrase name = name_without_copy_number(game, piece);
	char kept[NAME_SIZE];

	if (piece_is(game, piece, TRAIT_TROOPS) && piece_is(game, parent, TRAIT_GROUP))
		name = phrase_format("%s %s", name_without_copy_number(game, parent).text,
				     name.text);
	text_copy(kept, sizeof(kept), name.text);
	return phrase_format("%s", kept);
}

struct phrase figure_list_name(const struct game *game, int force)
{
	const char *title = game->setup->list_names[force];

	return *title ? phrase_format("%s", title) : force_name(game, force);
}

/* Kinds are taken from the last, since those with the most ratings, such as vehicles, come late. */
void figure_rating_fields(const struct ruleset *ruleset, struct rating_fields *ratings)
{
	struct record_fields all;

	ratings->count = 0;
	for (int kind = ruleset->kind_count - 1; kind > 0; kind--) {
		if (!(ruleset->kinds[kind].traits & (TRAIT_TROOPS | TRAIT_SIDE)))
			continue;
		fields_of_piece(&ruleset->kinds[kind], &all);
		for (const struct field *field = all.fields; field->name; field++) {
			bool is_new = (field->use & FIELD_RATING) && !(field->use & FIELD_IN_ARMY);

			for (int i = 0; i < ratings->count && is_new; i++)
				is_new = strcmp(ratings->items[i].name, field->name) != 0;
			assert(!is_new || ratings->count < MOST_RATING_FIELDS);
			if (is_new)
				ratings->items[ratings->count++] = *field;
		}
	}
}

/* Every game's kinds begin with the side. */
const struct field *figure_list_rating(const struct ruleset *ruleset)
{
	for (const struct field *field = ruleset->kinds[1].fields; field && field->name; field++)
		if (field->use & FIELD_RATING)
			return field;
	return NULL;
}

const struct field *figure_rating_field(const struct ruleset *ruleset, const char *name)
{
	for (int kind = ruleset->kind_count - 1; kind > 0; kind--)
		for (const struct field *field = ruleset->kinds[kind].fields; field && field->name;
		     field++)
			if ((field->use & FIELD_RATING) && strcmp(field->name, name) == 0)
				return field;
	return strcmp(name, piece_cost_field->name) == 0 ? piece_cost_field : NULL;
}

struct phrase figure_values(const struct game *game, const struct looked_up *figure)
{
	if (figure->force)
		return phrase_format(
			"%d", looked_up_value(figure, 0) -
				      figure_rating_field(game->setup->ruleset, figure->key)->bias);
	const struct rule rule = figure_as_rule(game, figure);
	struct buffer dice = {0};

	if (!rule.spec || !rule.spec->holds_dice)
		return phrase_format("%s", figure->values);
	for (int column = 0; column < rule.count; column++)
		buffer_list(&dice, " ", "%s", rule_value_phrase(&rule, column).text);
	return phrase_take(&dice);
}

struct rule figure_as_rule(const struct game *game, const struct looked_up *figure)
{
	const struct rule *found = rulebook_find(&game->setup->rulebook, figure->key, figure->row);
	struct rule rule =
		found ? *found : (struct rule){rule_spec_find(game->setup->ruleset, figure->key)};

	text_copy(rule.row, sizeof(rule.row), figure->row);
	for (rule.count = 0; rule.spec && rule.count < rule_columns(rule.spec); rule.count++)
		rule.values[rule.count] = looked_up_value(figure, rule.count);
	return rule;
}

bool figure_next_row(const struct game *game, const char *table, int *at, struct rule *row)
{
	const struct rulebook *book = &game->setup->rulebook;

	while (*at < book->rule_count) {
		*row = book->rules[(*at)++];
		if (rule_has_key(row, table) && !state_looked_up(game->state, 0, table, row->row))
			return true;
	}
	while (*at - book->rule_count < game->state->looked_up_end) {
		const struct looked_up *figure =
			&game->state->looked_up[(*at)++ - book->rule_count];

		if (figure->kind && !figure->force && strcmp(figure->key, table) == 0) {
			*row = figure_as_rule(game, figure);
			return true;
		}
	}
	return false;
}

struct phrase figure_label(const struct game *game, const struct looked_up *figure)
{
	if (!figure->force) {
		const struct rule rule = figure_as_rule(game, figure);

		return *rule.row ? phrase_format("%s: %s", rule.spec->title,
						 rule_row_label(&rule).text)
				 : rule_row_label(&rule);
	}
	return phrase_format(
		"%s: %s", *figure->row ? figure->row : figure_list_name(game, figure->force).text,
		field_label(figure_rating_field(game->setup->ruleset, figure->key)).text);
}

static bool is_about(const struct game *game, const struct looked_up *figure,
		     const struct piece *piece)
{
	if (!*figure->row || piece_is(game, piece, TRAIT_SIDE | TRAIT_PLATOON))
		return !*figure->row && piece->ref == figure->force;
	const struct piece *unit = piece_unit(game, piece);

	/* Working out a name is slow, and a list may have hundreds of ratings and of pieces. */
	if (text_initials_differ(piece->name, figure->row) &&
	    text_initials_differ(unit->name, figure->row))
		return false;
	return figure->force && piece_force(game, piece) == figure->force &&
	       text_same_name(figure_piece_name(game, piece).text, figure->row);
}

/* A rating that the piece has from its list or from `set` stays. One from the book gives way, and
 * so does a price that the list takes from an edition. */
static bool give_rating(const struct game *game, const struct looked_up *figure,
			const struct piece *piece)
{
	int *rating = is_about(game, figure, piece) ? rating_in(game, piece, figure->key) : NULL;

	if (!rating)
		return false;
	const struct rating *opening =
		figure_opening_rating(game, figure->force, figure->key, figure->row);

	if (*rating == 0 || (opening && *rating == opening->value) ||
	    *rating == price_listed(game, piece, figure->key))
		*rating = looked_up_value(figure, 0);
	return true;
}

bool figure_rate_pieces(const struct game *game, const struct looked_up *figure)
{
	bool has_any = false;

	FOR_PIECES (piece, game, figure->force, TRAIT_ANY)
		has_any |= give_rating(game, figure, piece);
	return has_any;
}

static void take_back_rating(const struct game *game, const struct looked_up *figure)
{
	FOR_PIECES (piece, game, figure->force, TRAIT_ANY) {
		int *rating =
			is_about(game, figure, piece) ? rating_in(game, piece, figure->key) : NULL;

		if (rating && *rating == looked_up_value(figure, 0))
			*rating = 0;
	}
}

bool figure_put(struct game *game, int force, const char *key, const char *row, const char *values)
{
	struct state *state = game->state;
	struct looked_up *figure = state_looked_up(state, force, key, row);

	if (!figure && state->looked_up_end > STATE_MAX_LOOKED_UP)
		return game_refuse(game, "a game keeps at most %d figures from your book",
				   STATE_MAX_LOOKED_UP);
	if (figure)
		take_back_rating(game, figure);
	else
		figure = &state->looked_up[state->looked_up_end++];
	*figure = (struct looked_up){.kind = 1, .force = force};
	text_copy(figure->key, sizeof(figure->key), key);
	text_copy(figure->row, sizeof(figure->row), row);
	text_copy(figure->values, sizeof(figure->values), values);
	figure_rate_pieces(game, figure);
	return true;
}

void figures_rate_newcomers(struct game *game)
{
	const struct state *state = game->state;

	for (int slot = 1; slot < state->looked_up_end; slot++)
		FOR_PIECES (piece, game, state->looked_up[slot].force, TRAIT_ON_TABLE)
			if (!game->before->pieces[piece->ref].kind)
				give_rating(game, &state->looked_up[slot], piece);
}

/*
 * A revision may strike out the step that looked a figure up. A later step that was played with
 * that figure still stands, so it takes the figure from the position that it first led to.
 */
static void recall(struct game *game, int force, const char *key, const char *row)
{
	const struct looked_up *figure =
		game_repeats_step(game) ? state_looked_up(game->replay->end, force, key, row)
					: NULL;

	if (figure)
		figure_put(game, force, key, row, figure->values);
}

static bool want(struct game *game, const char *key, const struct piece *piece, const char *what)
{
	struct figure_wanted *wanted = &game->outcome->wanted;

	if (game->outcome->refused)
		return false;
	text_copy(wanted->key, sizeof(wanted->key), key);
	wanted->piece = piece ? piece->ref : 0;
	return game_refuse(game, "This needs a figure from your book first: %s.", what);
}

bool figure_need(struct game *game, const char *key)
{
	for (const struct rule *rule = next_unknown(game, NULL, key); rule;
	     rule = next_unknown(game, rule, key))
		recall(game, 0, rule->spec->name, rule->row);
	const struct rule *unknown = next_unknown(game, NULL, key);

	return !unknown || want(game, key, NULL, unknown->spec->title);
}

bool figure_need_ratings(struct game *game, const struct piece *piece, const char *ratings)
{
	struct phrase names = phrase_format("%s", ratings);
	struct buffer lacking = {0};
	char *rest = NULL;

	for (char *name = strtok_r(names.text, " ", &rest); name;
	     name = strtok_r(NULL, " ", &rest)) {
		const int *rating = rating_in(game, piece, name);

		assert(rating);
		if (*rating == 0)
			recall(game, piece_force(game, piece), name,
			       figure_piece_name(game, piece).text);
		if (*rating == 0)
			buffer_list(&lacking, " ", "%s", name);
	}
	struct phrase key = phrase_take(&lacking);

	return !*key.text ||
	       want(game, key.text, piece,
		    phrase_format("the ratings of %s", piece_label(game, piece).text).text);
}

bool figure_need_to_ask(struct game *game, const char *key, const struct question *question,
			void (*ask)(struct game *game, const struct question *was))
{
	int last_serial = game->last_serial;

	if (!figure_need(game, key))
		return false;
	ask(game, question);
	FOR_QUESTIONS (other, game) {
		const struct question was = *other;

		if (was.kind != question->kind || was.serial > last_serial ||
		    was.from_turn != question->from_turn)
			continue;
		question_close(game, other);
		ask(game, &was);
	}
	return true;
}

void figure_offer(struct game *game, const char *key, const char *format, ...)
{
	va_list values;

	if (game->quiet || figure_is_known(game, key))
		return;
	va_start(values, format);
	game_log(game, TONE_PROMPT, "%s", phrase_vformat(format, values).text);
	va_end(values);
	text_copy(game->state->offered, sizeof(game->state->offered), key);
	game->outcome->offer = "look-up";
}

static bool is_sound(const struct game *game, const struct looked_up *figure)
{
	if (text_problem(figure->key) || text_problem(figure->row) || text_problem(figure->values))
		return false;
	if (figure->force)
		return piece_is(game, piece_at(game, figure->force), TRAIT_FORCE) &&
		       figure_rating_field(game->setup->ruleset, figure->key) &&
		       looked_up_value(figure, 0) > 0;
	const struct rule rule = figure_as_rule(game, figure);

	if (!rule.spec || rule.spec->type == RULE_WORDS)
		return false;
	if (rule.spec->more_rows == ROWS_NAMED
		    ? rule_name_problem(figure->row) != NULL
		    : !rulebook_find(&game->setup->rulebook, figure->key, figure->row))
		return false;
	for (int column = 0; column < rule.count; column++)
		if (rule.values[column] < rule_bounds(&rule).least ||
		    rule.values[column] > rule_bounds(&rule).most)
			return false;
	return true;
}

bool figures_are_sound(const struct game *game)
{
	for (int slot = 1; slot < game->state->looked_up_end; slot++) {
		const struct looked_up *figure = &game->state->looked_up[slot];
		bool is_old = game->before &&
			      memcmp(figure, &game->before->looked_up[slot], sizeof(*figure)) == 0;

		if (!is_old && !is_sound(game, figure))
			return false;
	}
	return true;
}
