/* The open question: its box, and the keys that answer it. */
#include <string.h>

#include "curses/widgets/picker.h"
#include "parts.h"

enum { MOST_OPTIONS = 24, MOST_DIGITS = 9, MOST_BLANKS = 8, LONGEST_TYPED = 2 * DICE_MAX };

/* One way to answer, on a key if it has one. */
struct option {
	int key;
	const struct command *answer;
	struct phrase start; /* of the command, which may be all of it */
	struct phrase label;
};

struct options {
	struct option items[MOST_OPTIONS];
	int count;
	int last_digit;
};

static const struct command *usual_answer(const struct table *table)
{
	return question_kind(table->game, question_next(table->game, NULL))->answers;
}

static bool takes_faces(const struct table *table)
{
	return usual_answer(table)->args[0].type == ARG_FACES;
}

static bool takes_digits(const struct table *table)
{
	return takes_faces(table) || usual_answer(table)->args[0].type == ARG_NUMBER;
}

static struct option *add_option(struct options *options, const struct command *answer, int key,
				 const char *label)
{
	options->count = smaller_of(options->count + 1, MOST_OPTIONS);
	struct option *option = &options->items[options->count - 1];

	*option = (struct option){key, answer, {"answer"}, phrase_format("%s", label)};
	return option;
}

/* Its own, or else the next digit if digits are free; 0 if it must do without. */
static int key_for_answer(const struct table *table, struct options *options,
			  const struct command *answer)
{
	if (answer->key || takes_digits(table) || options->last_digit == MOST_DIGITS)
		return answer->key;
	return '0' + ++options->last_digit;
}

/* A piece is numbered among all of its kind on its side, so that its key stays as others drop out.
 */
static int number_of(const struct table *table, const struct command *answer,
		     const struct choices *choices, int index)
{
	const struct piece *piece = piece_at(table->game, choices->items[index].piece);
	int number = 0;

	if (!piece)
		return index + 1;
	FOR_PIECES (other, table->game, piece_side(table->game, piece), answer->args[0].traits)
		number += other->ref <= piece->ref;
	return number;
}

static bool numbers_rise_to_nine(const struct table *table, const struct command *answer,
				 const struct choices *choices)
{
	int last = 0;

	for (int i = 0; i < choices->count; i++) {
		if (number_of(table, answer, choices, i) <= last)
			return false;
		last = number_of(table, answer, choices, i);
	}
	return last > 0 && last <= MOST_DIGITS;
}

/* An answer that is one choice among few has a key for each choice. */
static bool add_each_choice(const struct table *table, struct options *options,
			    const struct command *answer)
{
	struct choices choices = {0};

	if (command_arg_count(answer) != 1 || answer->args[0].repeats ||
	    answer->args[0].type == ARG_LITERAL || takes_digits(table))
		return false;
	command_choices(table->game, answer, 0, "answer", &choices);
	bool few = options->last_digit == 0 && numbers_rise_to_nine(table, answer, &choices);

	for (int i = 0; few && i < choices.count; i++) {
		struct buffer line = {0};

		options->last_digit = number_of(table, answer, &choices, i);
		buffer_add(&line, "answer");
		command_add_arg(&line, &answer->args[0], choices.items[i].text);
		add_option(options, answer, '0' + options->last_digit, choices.items[i].label)
			->start = phrase_format("%s", buffer_text(&line));
		buffer_free(&line);
	}
	choices_free(&choices);
	return few;
}

static void gather_options(const struct table *table, struct options *options)
{
	const struct command *usual = usual_answer(table);

	options->count = 0;
	options->last_digit = 0;
	for (const struct command *answer = usual + takes_digits(table); answer->name; answer++) {
		if (answer->offered && !answer->offered(table->game))
			continue;
		if (!add_each_choice(table, options, answer))
			add_option(options, answer, key_for_answer(table, options, answer),
				   answer->title);
	}
}

/* Options run along the line, each kept whole. */
static void show_options(const struct table *table, struct view *lines)
{
	struct options options;
	int used = lines->width;

	gather_options(table, &options);
	for (const struct option *option = options.items; option < options.items + options.count;
	     option++) {
		struct phrase name = key_phrase(option->key ? option->key : PRESS_ENTER);
		int width = text_width(name.text) + 1 + text_width(option->label.text);

		if (used + width > lines->width) {
			view_row(lines);
			used = 0;
		}
		view_add(lines, TONE_KEY, "%s ", name.text);
		view_add(lines, TONE_PLAIN, "%s   ", option->label.text);
		used += width + 3;
	}
}

void question_show(const struct table *table, struct view *lines)
{
	const struct question *question = table_question(table);
	const struct question_kind *kind = question_kind(table->game, question);
	struct view part = {.width = lines->width};

	view_line(&part, TONE_STRONG, "%s", question->text);
	view_layout(&part, lines->width, OVERFLOW_WRAP, lines);
	view_free(&part);
	if (kind->show)
		kind->show(table->game, question, &part);
	view_layout(&part, lines->width, OVERFLOW_WRAP, lines);
	view_free(&part);
	show_options(table, lines);
}

void show_typed_faces(const char *typed, int wanted, struct view *view)
{
	int count = 0;

	for (const char *face = typed; *face; face++)
		count += *face != ' ' && *face != ',';
	bool compact = larger_of(count, wanted) > MOST_BLANKS;

	for (; *typed; typed++) {
		if (*typed == ' ' || *typed == ',')
			continue;
		view_add(view, TONE_DIE, compact ? "%c" : " %c ", *typed);
		view_add(view, TONE_PLAIN, compact ? "" : " ");
	}
	if (compact && wanted > 0)
		view_add(view, TONE_FAINT, " %d of %d ", count, wanted);
	for (; !compact && count < wanted; count++)
		view_add(view, TONE_FAINT, "[_] ");
}

void question_show_typing(const struct table *table, struct view *view)
{
	const struct question *question = table_question(table);
	const struct command *usual = usual_answer(table);
	const char *typed = buffer_text(&table->typed);

	if (takes_faces(table)) {
		view_line(view, TONE_STRONG,
			  "Type the %s: ", question->dice == 1 ? "face" : "faces");
		show_typed_faces(typed, question->dice, view);
		view_add(view, TONE_PLAIN, "and Enter, or r to roll");
	} else if (takes_digits(table)) {
		bool secret = usual->flags & COMMAND_SECRET;

		view_line(view, TONE_STRONG,
			  "Type %s%s: ", command_usage(usual).text + strlen("answer "),
			  secret ? ", unseen" : "");
		view_add(view, TONE_DIE, " %s ", secret && *typed ? EDITOR_UNSEEN : typed);
		view_add(view, TONE_PLAIN, " and Enter");
	} else {
		view_line(view, TONE_STRONG, "Press the key of an answer");
	}
}

bool type_digit(struct table *table, const struct event *event)
{
	struct buffer *typed = &table->typed;
	const char *text = event->text;
	bool digits = *text && !text[strspn(text, "0123456789 ,")];

	if (event->key == PRESS_BACKSPACE && typed->length > 0)
		buffer_truncate(typed, typed->length - 1);
	else if (!digits || (typed->length == 0 && strchr(" ,", *text)))
		return false;
	else if (typed->length + strlen(text) <= LONGEST_TYPED)
		buffer_add(typed, text);
	return true;
}

void run_with_typed(struct table *table, const char *command)
{
	struct buffer line = {0};

	buffer_format(&line, "%s %s", command, buffer_text(&table->typed));
	buffer_free(&table->typed);
	table_run(table, buffer_text(&line));
	buffer_free(&line);
}

static void take_option(struct table *table, const struct option *option)
{
	buffer_free(&table->typed);
	if (strcmp(option->start.text, "answer") == 0)
		form_open(table, option->answer, FORM_HURRY);
	else
		table_run(table, option->start.text);
}

static void take_picked(void *context, const struct choice *choice, int index)
{
	struct options options;

	gather_options(context, &options);
	take_option(context, &options.items[index]);
}

/* Answers that have no key of their own are reached by Enter. Otherwise a stray one does nothing.
 */
static void pick_an_answer(struct table *table, const struct options *options)
{
	struct choices choices = {0};
	bool all_have_keys = true;

	for (int i = 0; i < options->count; i++)
		all_have_keys &= options->items[i].key != 0;
	if (all_have_keys)
		return;
	for (int i = 0; i < options->count; i++)
		choices_add(&choices, "", options->items[i].label.text, "");
	picker_open(table->layer.screen, "Answer", &choices, take_picked, table);
}

bool question_handle(struct table *table, const struct event *event)
{
	struct options options;

	if (takes_digits(table) && type_digit(table, event))
		return true;
	gather_options(table, &options);
	for (int i = 0; i < options.count && event->key; i++) {
		if (options.items[i].key == event->key) {
			take_option(table, &options.items[i]);
			return true;
		}
	}
	if (event->key == 'r' && takes_faces(table)) {
		buffer_free(&table->typed);
		table_run(table, "answer roll");
	} else if (event->key == PRESS_ENTER && table->typed.length > 0) {
		run_with_typed(table, "answer");
	} else if (event->key == PRESS_ENTER) {
		pick_an_answer(table, &options);
	} else if (event->key == PRESS_ESCAPE && table->typed.length == 0) {
		table->question_aside = true;
	} else {
		return false;
	}
	return true;
}

void question_hints(const struct table *table, struct hints *hints)
{
	if (takes_faces(table)) {
		hints_add_named(hints, "1-6 Enter", "answer");
		hints_add(hints, 'r', "roll");
	} else if (takes_digits(table)) {
		hints_add_named(hints, "0-9 Enter", "answer");
	} else {
		hints_add_named(hints, "key", "answer");
	}
	hints_add(hints, PRESS_ESCAPE, "put aside");
}
