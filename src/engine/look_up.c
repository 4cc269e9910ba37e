/* `look-up`, which gives a figure ahead of time, or corrects one. */
#include "adjutant/figure_question.h"
#include "adjutant/figures.h"
#include "adjutant/prices.h"
#include "adjutant/record.h"

/* Those of a piece's ratings that the players gave, in this game or in their book. */
struct given {
	struct phrase fields; /* "armour ap" */
	struct phrase values; /* "armour 6, AP 7" */
};

static struct given ratings_given(const struct game *game, const struct piece *piece)
{
	int force = piece_force(game, piece);
	struct buffer fields = {0};
	struct buffer values = {0};

	for (const struct field *field = piece_kind(game, piece)->fields; field && field->name;
	     field++) {
		int value = field->use & FIELD_RATING ? field_get(field, piece->data) : 0;

		if (!value || value != figure_given_rating(game, force, field->name,
							   figure_piece_name(game, piece).text))
			continue;
		buffer_list(&fields, " ", "%s", field->name);
		buffer_list(&values, ", ", "%s %d", field_label(field).text, value - field->bias);
	}
	return (struct given){phrase_take(&fields), phrase_take(&values)};
}

/* A list's own rating can also be given ahead of time. */
static struct given ratings_to_ask(const struct game *game, const struct piece *piece)
{
	const struct field *own = figure_list_rating(game->setup->ruleset);

	if (own && piece_is(game, piece, TRAIT_FORCE) && field_get(own, piece->data) == 0)
		return (struct given){phrase_format("%s", own->name),
				      phrase_format("%s %s", field_label(own).text,
						    price_offered(game, piece, own->name)
							    ? price_phrase(game, piece).text
							    : "missing")};
	return ratings_given(game, piece);
}

/* Copies of a piece share their ratings, so they are one choice. */
static void list_pieces(const struct game *game, int force, struct choices *choices)
{
	int first = choices->count;

	FOR_PIECES (piece, game, force, TRAIT_ANY) {
		struct given given = ratings_to_ask(game, piece);

		if (!*given.fields.text)
			continue;
		struct phrase name = piece->ref == force ? force_name(game, force)
							 : figure_piece_name(game, piece);
		bool is_new = true;

		for (int i = first; i < choices->count && is_new; i++)
			is_new = !text_same_name(choices->items[i].label, name.text);
		if (is_new)
			choices_add(choices, piece_path(game, piece).text, name.text,
				    phrase_format("%s: %s",
						  piece->ref == force
							  ? figure_list_name(game, force).text
							  : force_name(game, force).text,
						  given.values.text)
					    .text);
	}
}

static void list_figures(const struct game *game, const struct args *args, struct choices *choices)
{
	FOR_PIECES (force, game, 0, TRAIT_FORCE)
		list_pieces(game, force->ref, choices);
	for (const struct rule_spec *spec = game->setup->ruleset->rules; spec->name; spec++) {
		const char *standing = figure_standing(game, spec->name);

		if (standing)
			choices_add(choices, spec->name, spec->title, standing);
	}
}

static bool has_figures(const struct game *game)
{
	const struct rulebook *book = &game->setup->rulebook;

	for (int i = 0; i < book->rule_count; i++)
		if (rule_is_for_players(game, &book->rules[i]))
			return true;
	return book->rating_count > 0 || game->state->looked_up_end > 1;
}

static bool look_up_offered(struct game *game, const struct args *args)
{
	if (figure_is_known(game, game->state->offered))
		return game_refuse(game, "no figure is waiting to be looked up; the menu has them "
					 "all, under \"Look up a figure\"");
	return figure_ask_alone(game, game->state->offered, 0);
}

static bool refuse_name(struct game *game, const char *name)
{
	struct choices figures = {0};
	struct name_list labels = {0};

	list_figures(game, NULL, &figures);
	for (int i = 0; i < figures.count; i++)
		name_list_add(&labels, figures.items[i].label);
	choices_free(&figures);
	struct phrase all = name_list_take(&labels);

	return game_refuse(game, "'%s' is not a figure from your book; those that are: %s",
			   phrase_excerpt(name).text, *all.text ? all.text : "none");
}

static bool look_up(struct game *game, const struct args *args)
{
	const char *name = arg_text(args, "FIGURE");
	struct phrase error;

	for (const struct rule_spec *spec = game->setup->ruleset->rules; spec->name; spec++)
		if ((text_same_name(spec->name, name) || text_same_name(spec->title, name)) &&
		    figure_standing(game, spec->name))
			return figure_ask_alone(game, spec->name, 0);
	const struct piece *piece = piece_resolve(game, name, TRAIT_ON_TABLE | TRAIT_FORCE, &error);

	if (!piece)
		return refuse_name(game, name);
	struct given given = ratings_to_ask(game, piece);

	if (!*given.fields.text)
		return game_refuse_with(
			game,
			(struct remedy){"To change one of its own, correct the record.",
					"to change one of its own, use `set`"},
			"%s has no rating from your book", piece_label(game, piece).text);
	return figure_ask_alone(game, given.fields.text, piece->ref);
}

const struct command figure_commands[] = {
	{"look-up", "Look it up", "Give the figure that was last offered, from your book.",
	 COMMAND_HIDDEN, .run = look_up_offered},
	{"look-up", "Look up a figure",
	 "Give a figure from your book ahead of time, or correct a figure or a rating that you "
	 "gave.",
	 .args = {{ARG_TOKEN, "FIGURE", "Figure", .choices = list_figures}}, .run = look_up,
	 .offered = has_figures},
	{0},
};
