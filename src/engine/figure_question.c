#include "adjutant/figure_question.h"

#include <string.h>

#include "adjutant/figures.h"
#include "adjutant/prices.h"
#include "adjutant/record.h"

/* A key of the rules; or, if the question has a subject, the ratings of that piece. */
struct asking {
	char figure[WORD_SIZE];
};

QUESTION_RECORD(asking, asking_of, QUESTION_FIGURE);

/* All the numbers that a question asks for, in the order in which they are given. */
struct blanks {
	int count;
	struct arg_part parts[ARG_MAX_PARTS];
	struct blank {
		const struct rule *rule; /* NULL for a rating */
		int column;
		const struct field *rating;
		char name[2 * WORD_SIZE]; /* of its row or rating, for a sentence */
	} of[ARG_MAX_PARTS];
};

static struct phrase column_label(const struct rule *rule, int column)
{
	struct phrase row = phrase_heading(rule_row_label(rule).text);

	if (rule_columns(rule->spec) == 1)
		return row;
	const char *heading = rule->spec->columns[column];

	if (text_to_number(heading, &(int){0}))
		return phrase_format("%s, on a %s", row.text, heading);
	return phrase_format("%s: %s", row.text, heading);
}

static void add_row(const struct game *game, const struct rule *rule, struct blanks *blanks)
{
	int columns = rule_columns(rule->spec);

	/* A table that is too large for one question is asked for in several. */
	if (blanks->count + columns > ARG_MAX_PARTS)
		return;
	for (int column = 0; column < columns; column++) {
		struct arg_part *part = &blanks->parts[blanks->count];

		blanks->of[blanks->count] = (struct blank){rule, column};
		text_copy(blanks->of[blanks->count++].name, sizeof(blanks->of->name),
			  rule_row_label(rule).text);
		*part = (struct arg_part){.least = rule_bounds(rule).least,
					  .most = rule_bounds(rule).most,
					  .is_dice = rule->spec->holds_dice,
					  .has_value = rule->edition != EDITION_MISSING ||
						       rule_is_known(game, rule)};
		if (part->has_value)
			part->value = rule_value(game, rule->spec->name, rule->row, column);
		text_copy(part->label, sizeof(part->label), column_label(rule, column).text);
	}
}

/* Once all of a table has been given, it is asked for only to be corrected, and so is asked whole.
 */
static void add_table(const struct game *game, const char *key, struct blanks *blanks)
{
	const struct rulebook *book = &game->setup->rulebook;
	bool corrects = figure_is_known(game, key);

	FOR_EACH (rule, book->rules, book->rule_count)
		if (rule_has_key(rule, key) && rule_is_for_players(game, rule) &&
		    (corrects || !rule_is_known(game, rule)))
			add_row(game, rule, blanks);
}

static void add_ratings(const struct game *game, const struct piece *piece, const char *ratings,
			struct blanks *blanks)
{
	struct phrase names = phrase_format("%s", ratings);
	struct record_fields all;
	char *rest = NULL;

	fields_of_piece(piece_kind(game, piece), &all);
	for (char *name = strtok_r(names.text, " ", &rest); name;
	     name = strtok_r(NULL, " ", &rest)) {
		const struct field *field = field_find(all.fields, name);
		struct arg_part *part = &blanks->parts[blanks->count];

		if (!field || !(field->use & FIELD_RATING))
			continue;
		blanks->of[blanks->count] = (struct blank){
			.rating = figure_rating_field(game->setup->ruleset, field->name)};
		text_copy(blanks->of[blanks->count++].name, sizeof(blanks->of->name),
			  field_label(field).text);
		*part = (struct arg_part){.least = field->bias ? field->least : 1,
					  .most = field_most_asked(field),
					  .value = field_get(field, piece)};
		if (!part->value)
			part->value = price_offered(game, piece, field->name);
		if (!part->value)
			part->value = figure_rating_elsewhere(game, field->name,
							      figure_piece_name(game, piece).text);
		part->has_value = part->value > 0;
		part->value -= part->has_value ? field->bias : 0;
		text_copy(part->label, sizeof(part->label),
			  phrase_heading(field_label(field).text).text);
	}
}

static void gather(const struct game *game, const char *key, int subject, struct blanks *blanks)
{
	blanks->count = 0;
	blanks->of[0].rule = NULL;
	if (piece_at(game, subject))
		add_ratings(game, piece_at(game, subject), key, blanks);
	else
		add_table(game, key, blanks);
}

static void blanks_of(const struct game *game, const struct question *question,
		      struct blanks *blanks)
{
	gather(game, asking_of(question)->figure, question->subject, blanks);
}

static int count_with_values(const struct blanks *blanks)
{
	int count = 0;

	for (int i = 0; i < blanks->count; i++)
		count += blanks->parts[i].has_value;
	return count;
}

/* "armour, AP"; or with their values, "armour 7, AP 9". A setting's values need no name. */
static struct phrase list_blanks(const struct blanks *blanks, bool with_values)
{
	struct buffer list = {0};

	for (int i = 0; i < blanks->count; i++) {
		const struct blank *blank = &blanks->of[i];

		if (with_values && !blanks->parts[i].has_value)
			continue;
		if (blank->column == 0 && (!with_values || !blank->rule || *blank->rule->row))
			buffer_list(&list, ", ", "%s", blank->name);
		if (with_values)
			buffer_list(&list, " ", "%s", arg_part_phrase(&blanks->parts[i]).text);
	}
	return phrase_take(&list);
}

static struct phrase topic_of(const struct game *game, int subject, const struct blanks *blanks)
{
	if (blanks->of[0].rule)
		return phrase_format("%s", blanks->of[0].rule->spec->title);
	if (piece_is(game, piece_at(game, subject), TRAIT_FORCE))
		return figure_list_name(game, subject);
	return piece_label(game, piece_at(game, subject));
}

/* The question that was just added goes ahead of the others, which wait for it. */
static struct question *bring_to_front(struct state *state)
{
	struct question last = state->questions[state->question_end - 1];

	memmove(&state->questions[2], &state->questions[1],
		(size_t)(state->question_end - 2) * sizeof(last));
	state->questions[1] = last;
	return &state->questions[1];
}

void figure_ask(struct game *game, const struct figure_wanted *wanted, const char *line, int asker)
{
	struct asking asking;
	struct blanks blanks;

	text_copy(asking.figure, sizeof(asking.figure), wanted->key);
	gather(game, wanted->key, wanted->piece, &blanks);
	const struct rule *rule = blanks.of[0].rule;
	const struct ask ask = {QUESTION_FIGURE, .subject = wanted->piece, .data = &asking};
	struct phrase topic = topic_of(game, wanted->piece, &blanks);

	if (!rule && blanks.count == 1 &&
	    price_offered(game, piece_at(game, wanted->piece), wanted->key))
		question_ask(game, ask,
			     "Check %s against your book, just this once. We have %s, but that is "
			     "from the %s",
			     topic.text, list_blanks(&blanks, true).text,
			     price_offered_label(game));
	else if (!rule && count_with_values(&blanks) > 0)
		question_ask(game, ask, "Check %s against your book: its %s. %s %s.", topic.text,
			     list_blanks(&blanks, false).text,
			     *line ? "Another list has" : "It now has",
			     list_blanks(&blanks, true).text);
	else if (!rule)
		question_ask(game, ask, "Look up %s in your book, just this once: its %s.",
			     topic.text, list_blanks(&blanks, false).text);
	else if (count_with_values(&blanks) == blanks.count)
		question_ask(game, ask, "%s: check this against your book, just this once. %s",
			     topic.text, rule->spec->help);
	else
		question_ask(game, ask, "%s: look this up in your book, just this once. %s",
			     topic.text, rule->spec->help);
	if (game->outcome->refused)
		return;
	struct question *question = bring_to_front(game->state);

	question->asker = asker;
	if (strlen(line) < sizeof(question->then))
		text_copy(question->then, sizeof(question->then), line);
}

struct question *figure_asker(const struct game *game, const struct question *question)
{
	FOR_QUESTIONS (other, game)
		if (question->asker && other->serial == question->asker)
			return other;
	return NULL;
}

/* Forces that took a rating from one place in the book are corrected together, and those that have
 * the same list share its own rating. */
static void keep_rating(struct game *game, const struct piece *piece, const char *field,
			const char *value)
{
	struct phrase name = figure_piece_name(game, piece);
	int own = piece_force(game, piece);
	struct phrase heading = figure_rating_heading(game, own, field, name.text);

	FOR_PIECES (force, game, 0, TRAIT_FORCE)
		if (force->ref == own ||
		    ((!*name.text || figure_given_rating(game, force->ref, field, name.text)) &&
		     text_same_name(figure_rating_heading(game, force->ref, field, name.text).text,
				    heading.text)))
			figure_put(game, force->ref, field, name.text, value);
}

/* Keeps every rating and row that has its values. */
static bool keep_values(struct game *game, const struct question *question,
			const struct blanks *blanks)
{
	const struct piece *piece = piece_at(game, question->subject);
	struct phrase values = {""};

	for (int i = 0; i < blanks->count; i++) {
		const struct blank *blank = &blanks->of[i];
		const struct rule *rule = blank->rule;

		if (!blanks->parts[i].has_value)
			continue;
		values = blank->column ? phrase_format("%s %d", values.text, blanks->parts[i].value)
				       : phrase_format("%d", blanks->parts[i].value);
		if (!rule)
			keep_rating(
				game, piece, blank->rating->name,
				phrase_format("%d", blanks->parts[i].value + blank->rating->bias)
					.text);
		else if (blank->column == rule_columns(rule->spec) - 1)
			figure_put(game, 0, rule->spec->name, rule->row, values.text);
	}
	game_log(game, TONE_GOOD, "%s, from your book: %s.",
		 topic_of(game, question->subject, blanks).text, list_blanks(blanks, true).text);
	game->gave_figure = true;
	return !game->outcome->refused;
}

/* Numbers of one digit may be run together, as faces are. Two could be taken for one number. */
static struct phrase spaced_out(const char *text, int count)
{
	struct buffer spaced = {0};

	if (count < 3 || (int)strlen(text) != count || (int)strspn(text, "0123456789") != count)
		return phrase_format("%s", text);
	for (; *text; text++)
		buffer_list(&spaced, " ", "%c", *text);
	return phrase_take(&spaced);
}

static bool answer_numbers(struct game *game, const struct args *args)
{
	struct blanks blanks;
	struct phrase error;
	char *rest = NULL;
	int count = 0;

	blanks_of(game, args->question, &blanks);
	struct phrase text = spaced_out(arg_text(args, "FIGURES"), blanks.count);

	for (char *word = strtok_r(text.text, " ,", &rest); word;
	     word = strtok_r(NULL, " ,", &rest)) {
		if (count++ < blanks.count &&
		    !arg_part_read(&blanks.parts[count - 1], word, &error))
			return game_refuse(game, "%s", error.text);
	}
	if (count != blanks.count)
		return game_refuse(game, "that is %s, and this takes %d: %s",
				   phrase_count(count, "number", "numbers").text, blanks.count,
				   list_blanks(&blanks, false).text);
	return keep_values(game, args->question, &blanks);
}

static bool answer_keep(struct game *game, const struct args *args)
{
	struct blanks blanks;

	blanks_of(game, args->question, &blanks);
	if (count_with_values(&blanks) == 0)
		return game_refuse(game, "we have no figures here to keep; give yours, or skip");
	return keep_values(game, args->question, &blanks);
}

static bool answer_skip(struct game *game, const struct args *args)
{
	struct blanks blanks;

	blanks_of(game, args->question, &blanks);
	game_log(game, TONE_FAINT, "%s: not looked up, so this is left to you.",
		 topic_of(game, args->question->subject, &blanks).text);
	return true;
}

static bool has_values_to_keep(const struct game *game)
{
	struct blanks blanks;

	blanks_of(game, question_in_hand(game), &blanks);
	return count_with_values(&blanks) > 0;
}

static int list_parts(const struct game *game, struct arg_part *parts)
{
	struct blanks blanks;

	blanks_of(game, question_in_hand(game), &blanks);
	memcpy(parts, blanks.parts, (size_t)blanks.count * sizeof(*parts));
	return blanks.count;
}

static void show_value(const struct arg_part *part, struct view *view)
{
	if (part->has_value)
		view_add(view, TONE_STRONG, "%s", arg_part_phrase(part).text);
	else
		view_add(view, TONE_CAUTION, "?");
}

/* A table of one column has two of its rows to a line, so that the question stays short. */
static void show(const struct game *game, const struct question *question, struct view *view)
{
	struct blanks blanks;

	blanks_of(game, question, &blanks);
	if (!blanks.of[0].rule || (blanks.count == 1 && !blanks.parts[0].has_value))
		return;
	const struct rule_spec *spec = blanks.of[0].rule->spec;
	int columns = rule_columns(spec);
	int per_line = columns == 1 && !view->flows ? 2 : columns;

	if (columns > 1)
		view_row(view);
	for (int i = 0; columns > 1 && i < columns; i++) {
		view_cell(view);
		view_add(view, TONE_FAINT, "%s", spec->columns[i]);
	}
	for (int i = 0; i < blanks.count; i++) {
		if (i % per_line == 0)
			view_row(view);
		else if (blanks.of[i].column == 0)
			view_cell(view);
		if (blanks.of[i].column == 0)
			view_add(view, TONE_PLAIN, "%s%s", i % per_line ? "   " : "",
				 phrase_heading(blanks.of[i].name).text);
		view_cell(view);
		show_value(&blanks.parts[i], view);
	}
}

bool figure_question_is_sound(const struct game *game, const struct question *question)
{
	struct blanks blanks;

	blanks_of(game, question, &blanks);
	return blanks.count > 0 &&
	       (!question->subject || piece_force(game, piece_at(game, question->subject)) != 0);
}

static const struct field fields[] = {{TEXT_FIELD(asking, figure)}, {0}};

static const struct command answers[] = {
	{"answer", "Give your book's figures",
	 "Give each as your book has it. It is remembered, and not asked for again.",
	 .args = {{ARG_TEXT, "FIGURES", "Figures", .parts = list_parts}}, .run = answer_numbers},
	{"answer", "Keep these", "Your book has the same, or you will play with these.",
	 .args = {{ARG_LITERAL, "keep"}}, .run = answer_keep, .offered = has_values_to_keep},
	WORD_ANSWER("skip", "Skip", answer_skip),
	{0},
};

const struct question_kind figure_question = {
	"figure",    .title = "From your book", fields, sizeof(struct asking), .answers = answers,
	.show = show};

const char *figure_standing(const struct game *game, const char *key)
{
	struct blanks blanks;

	gather(game, key, 0, &blanks);
	if (blanks.count == 0)
		return NULL;
	if (figure_is_known(game, key))
		return "from your book";
	return count_with_values(&blanks) > 0 ? "unchecked" : "missing";
}

bool figure_ask_alone(struct game *game, const char *key, int piece)
{
	struct figure_wanted wanted = {.piece = piece};

	FOR_QUESTIONS (question, game)
		if (question->kind == QUESTION_FIGURE && question->subject == piece &&
		    !strcmp(asking_of(question)->figure, key))
			return game_refuse(game, "that is being asked already");
	text_copy(wanted.key, sizeof(wanted.key), key);
	figure_ask(game, &wanted, "", 0);
	return true;
}
