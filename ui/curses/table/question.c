#include "question.h"

#include <string.h>

#include "adjutant/answers.h"
#include "adjutant/interpreter.h"
#include "adjutant/memory.h"
#include "curses/widgets/list.h"
#include "curses/widgets/picker.h"
#include "form.h"

enum { MOST_BLANKS = 8, LONGEST_TYPED = 2 * DICE_MAX };

/* A piece is chosen by its tag, unless that key is needed while the question is open. */
static int tag_key(const struct console *console, const struct answer *answer, int ref)
{
	const struct piece *piece = piece_at(&console->seat.game, ref);
	int key = piece && strlen(piece->tag) == 1 ? *piece->tag : 0;
	const struct action *action = keymap_action(&console->keymap, key);

	if (!key || (action && action_outranks_question(action)) ||
	    key == keymap_key(&console->keymap, "undo"))
		return 0;
	for (const struct command *other =
		     question_kind(&console->seat.game, console_question(console))->answers;
	     other->name; other++)
		if (other != answer->command && key_for_answer(other) == key)
			return 0;
	return key;
}

/* Whether the answer may be a piece of some platoon. Such a piece's tag begins with a digit, which
 * therefore cannot be an answer's number too. */
static bool wants_platoon_tag(const struct game *game, const struct answers *answers)
{
	const struct command *command = answers->usual;
	struct choices choices = {0};
	bool in_platoons = false;

	if (command->args[0].type != ARG_PIECE)
		return false;
	command_choices(game, command, 0, command->name, &choices);
	for (int i = 0; i < choices.count; i++)
		in_platoons |= piece_is_in_platoon(game, piece_at(game, choices.items[i].piece));
	choices_free(&choices);
	return in_platoons;
}

static bool takes_list(const struct command *answer)
{
	return answer->args->type == ARG_PIECE && answer->args->repeats;
}

static bool can_be_rolled(const struct answers *answers)
{
	return answers->typed == TYPED_FACES || answers->typed == TYPED_COUNTS;
}

/* An answer with a key of 0 is reached by Enter. */
static int key_of(const struct answer *answer)
{
	return answer->number ? '0' + answer->number : key_for_answer(answer->command);
}

void question_show_box(const struct console *console, struct view *lines)
{
	struct answers answers;
	int used = lines->width;

	question_show(&console->seat.game, console_question(console), lines);
	answers_gather(&console->seat.game, &answers);
	/* The answers run along the line, and each is kept whole. */
	FOR_EACH (answer, answers.items, answers.count) {
		int tag = tag_key(console, answer, answer->piece);
		int key = tag ? tag : key_of(answer);
		const struct piece *piece = piece_at(&console->seat.game, answer->piece);
		struct phrase name = piece_is_in_platoon(&console->seat.game, piece)
					     ? phrase_format("%s", piece->tag)
					     : key_phrase(key ? key : PRESS_ENTER);
		int width = text_width(name.text) + 1 + text_width(answer->label.text);

		if (used + width > lines->width) {
			view_row(lines);
			used = 0;
		}
		view_add(lines, TONE_KEY, "%s ", name.text);
		view_add(lines, TONE_PLAIN, "%s   ", answer->label.text);
		used += width + 3;
	}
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

bool type_digit(struct buffer *typed, const struct event *event)
{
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

static void show_typed_counts(const struct console *console, const struct answers *answers,
			      struct view *view)
{
	const char *typed = buffer_text(&console->typed);
	struct typed_counts read = answers_read_counts(&console->seat.game, answers, typed);

	view_row(view);
	if (read.has_more || (read.could_be_faces && !read.could_be_counts)) {
		view_add(view, TONE_STRONG, "Faces: ");
		show_typed_faces(typed, answers->dice, view);
		view_add(view, TONE_PLAIN, "and Enter");
		return;
	}
	for (int i = 0; i < read.wanted; i++) {
		view_add(view, TONE_STRONG, "%s: ", answers->typed_arg[i].label);
		if (*read.counts[i].text)
			view_add(view, TONE_DIE, " %s ", read.counts[i].text);
		else
			view_add(view, TONE_FAINT, "[_]");
		view_add(view, TONE_PLAIN, " ");
	}
	if (answers->dice == 0) {
		view_add(view, TONE_PLAIN, "%sor r to roll the rest",
			 answers_read_counts(&console->seat.game, answers, "00").are_final
				 ? ""
				 : "and Enter, ");
		return;
	}
	view_add(view, TONE_PLAIN, "and Enter, or %s, or r to roll",
		 answers->dice == 1 ? "its face"
				    : phrase_format("all %d faces", answers->dice).text);
}

void question_show_typing(const struct console *console, struct view *view)
{
	const char *typed = buffer_text(&console->typed);
	struct answers answers;

	answers_gather(&console->seat.game, &answers);
	if (console_guards_figure(console)) {
		view_line(view, TONE_STRONG,
			  "This is not a roll. Press Enter, and then type your book's figure");
	} else if (answers.typed == TYPED_FACES) {
		view_line(view, TONE_STRONG, "Type the %s: ", answers.dice == 1 ? "face" : "faces");
		if (answers.sides > 6) {
			view_add(view, TONE_DIE, " %s ", typed);
			view_add(view, TONE_PLAIN, " ");
		} else {
			show_typed_faces(typed, answers.dice, view);
		}
		view_add(view, TONE_PLAIN, "and Enter, or r to roll");
	} else if (answers.typed == TYPED_COUNTS) {
		show_typed_counts(console, &answers, view);
	} else if (answers.typed == TYPED_NUMBER) {
		bool secret = answers.usual->flags & COMMAND_SECRET;

		view_line(view, TONE_STRONG, "%s%s: ", answers.typed_arg->label,
			  secret ? ", unseen" : "");
		view_add(view, TONE_DIE, " %s ", secret && *typed ? EDITOR_UNSEEN : typed);
		view_add(view, TONE_PLAIN, " Type it, and press Enter");
	} else if (answers.usual->args->parts) {
		view_line(view, TONE_STRONG,
			  "Type the figures in turn, or press the key of an answer");
	} else if (wants_platoon_tag(&console->seat.game, &answers) || takes_list(answers.usual)) {
		view_line(view, TONE_STRONG, "Type a tag and Enter, or press the key of an answer");
	} else {
		view_line(view, TONE_STRONG, "Press the key of an answer");
	}
}

static void give(struct console *console, const struct answer *answer)
{
	buffer_free(&console->typed);
	if (answer->number)
		console_run(console, answer->line.text);
	else
		form_open(console, answer->command, FORM_ON_SELECTED);
}

/* Of pieces too many to be answers of their own, the one that the box shows with this tag. */
static const struct piece *shown_with_tag(const struct console *console,
					  const struct answer *answer, int key)
{
	const struct game *game = &console->seat.game;
	const struct piece *found = NULL;
	struct view lines = {.width = PHRASE_SIZE};

	if (answer->number || answer->command->args[0].type != ARG_PIECE)
		return NULL;
	question_show(game, console_question(console), &lines);
	FOR_EACH (row, lines.rows, lines.count)
		for (int i = 0; i < row->count; i++)
			if (tag_key(console, answer, row->spans[i].piece) == key)
				found = piece_at(game, row->spans[i].piece);
	view_free(&lines);
	return found;
}

/* Returns whether the key stood for this answer. */
static bool give_by_key(struct console *console, const struct answer *answer, int key)
{
	const struct piece *shown = shown_with_tag(console, answer, key);

	if (shown)
		console_run(console,
			    phrase_format("answer %s", piece_path(&console->seat.game, shown).text)
				    .text);
	else if (key_of(answer) == key || tag_key(console, answer, answer->piece) == key)
		give(console, answer);
	else
		return false;
	return true;
}

static void give_picked(void *context, const struct choice *choice, int index)
{
	struct console *console = context;
	struct answers answers;

	answers_gather(&console->seat.game, &answers);
	give(console, &answers.items[index]);
}

/* If every answer has a key of its own, a stray Enter does nothing. */
static void pick_an_answer(struct console *console, const struct answers *answers)
{
	struct choices choices = {0};
	bool all_have_keys = true;

	for (int i = 0; i < answers->count; i++)
		all_have_keys &= key_of(&answers->items[i]) != 0;
	if (all_have_keys)
		return;
	for (int i = 0; i < answers->count; i++)
		choices_add(&choices, "", answers->items[i].label.text, "");
	layer_close_on_change(
		&picker_open(console->screen, "Answer", &choices, give_picked, console)->layer,
		&console->question_changes);
}

static void run_picked(void *console, const struct choice *choice, int index)
{
	console_run(console, choice->text);
}

static void ask_which_was_meant(struct console *console, const struct answers *answers,
				const struct typed_counts *read)
{
	const char *typed = buffer_text(&console->typed);
	struct choices choices = {0};
	struct buffer counts = {0};

	for (int i = 0; i < read->wanted; i++)
		buffer_list(&counts, ", ", "%s: %s", answers->typed_arg[i].label,
			    read->counts[i].text);
	choices_add(&choices, read->line.text, phrase_take(&counts).text, "");
	choices_add(&choices, phrase_format("answer %s", typed).text,
		    phrase_format("%s: %s", answers->dice == 1 ? "Face" : "Faces", typed).text, "");
	buffer_free(&console->typed);
	layer_close_on_change(
		&picker_open(console->screen, "Which did you mean?", &choices, run_picked, console)
			 ->layer,
		&console->question_changes);
}

static void give_counts(struct console *console, const struct answers *answers)
{
	struct typed_counts read =
		answers_read_counts(&console->seat.game, answers, buffer_text(&console->typed));

	if (read.are_all_counts && read.are_all_faces) {
		ask_which_was_meant(console, answers, &read);
	} else if (read.are_all_faces || (read.has_more && read.could_be_faces)) {
		console_run_typed(console, "answer");
	} else if (read.has_more) {
		buffer_free(&console->typed);
		console_say(
			console, TONE_BAD,
			"✗ That is too many digits. After a count of 10 or more, type a space.");
	} else if (!*read.counts[read.wanted - 1].text) {
		console_say(console, TONE_NOTICE, "Type the %s too, even if that is 0.",
			    answers->typed_arg[read.wanted - 1].label);
	} else {
		buffer_free(&console->typed);
		console_run(console, read.line.text);
	}
}

static void press_enter(struct console *console, const struct answers *answers)
{
	if (console->typed.length == 0)
		pick_an_answer(console, answers);
	else if (answers->typed == TYPED_COUNTS)
		give_counts(console, answers);
	else
		console_run_typed(console, command_opening(answers->usual).text);
}

/* Whether the answer is a list of pieces, and the key is the tag of one that may be in it. */
static bool begins_list(const struct console *console, const struct answers *answers, int key)
{
	const struct game *game = &console->seat.game;
	const struct command *command = answers->usual;
	const struct piece *piece =
		key > ' ' && key <= '~' ? piece_with_tag(game, (char[]){(char)key, '\0'}) : NULL;

	return piece && takes_list(command) &&
	       tag_key(console, &(struct answer){command}, piece->ref) == key &&
	       command_offers_piece(game, command, 0, command->name, piece->ref);
}

static void put_aside(struct console *console)
{
	if (question_is_optional(console_question(console)))
		console_run(console, "answer skip");
	else
		console->question_aside = true;
}

/* A number that may be below zero can begin with its sign, as a book prints it. */
static bool is_sign(const struct console *console, const struct answers *answers, int key)
{
	return (key == '-' || key == '+') && answers->typed == TYPED_NUMBER &&
	       answers->typed_arg->least < 0 && console->typed.length == 0;
}

bool question_handle(struct console *console, const struct event *event)
{
	struct answers answers;

	answers_gather(&console->seat.game, &answers);
	if (is_sign(console, &answers, event->key)) {
		buffer_add(&console->typed, event->text);
		return true;
	}
	if (answers.typed != TYPED_NOTHING && type_digit(&console->typed, event)) {
		if (answers.typed == TYPED_COUNTS &&
		    answers_read_counts(&console->seat.game, &answers, buffer_text(&console->typed))
			    .are_final)
			give_counts(console, &answers);
		return true;
	}
	if (event->key >= '0' && event->key <= '9' &&
	    (answers.usual->args->parts || wants_platoon_tag(&console->seat.game, &answers))) {
		form_open_typing(console, answers.usual, event);
		return true;
	}
	for (int i = 0; i < answers.count && event->key; i++)
		if (give_by_key(console, &answers.items[i], event->key))
			return true;
	if (begins_list(console, &answers, event->key)) {
		form_open_typing(console, answers.usual, event);
	} else if (event->key == 'r' && can_be_rolled(&answers)) {
		buffer_free(&console->typed);
		console->rolled_now = console_run(console, "answer roll");
	} else if (answers.typed == TYPED_COUNTS && event->key == key_for_answer(answers.usual)) {
		give(console, &(struct answer){answers.usual});
	} else if (event->key == PRESS_ENTER) {
		press_enter(console, &answers);
	} else if (console->question_overflows && scroll_distance(event, 1)) {
		console->question_box.top +=
			scroll_distance(event, console->question_box.at.height);
	} else if (event->key == key_for_skipping()) {
		console_say(console, TONE_PLAIN,
			    "This question cannot be skipped. Esc puts it aside.");
	} else if (event->key == PRESS_ESCAPE && console->typed.length == 0) {
		put_aside(console);
	} else {
		return false;
	}
	return true;
}

static struct phrase keys_that_answer(const struct answers *answers)
{
	if (answers->typed == TYPED_NOTHING)
		return phrase_format("key");
	if (answers->typed == TYPED_FACES && answers->sides <= 6)
		return phrase_format("1-%d Enter", answers->sides);
	return phrase_format(answers->typed == TYPED_COUNTS && answers->dice == 0 ? "0-9"
										  : "0-9 Enter");
}

void question_hints(const struct console *console, struct hints *hints)
{
	struct answers answers;

	answers_gather(&console->seat.game, &answers);
	if (console_guards_figure(console))
		hints_add(hints, PRESS_ENTER, "give the figure");
	else
		hints_add_named(hints, keys_that_answer(&answers).text, "answer");
	if (can_be_rolled(&answers))
		hints_add(hints, 'r', "roll");
	if (console->question_overflows)
		hints_add_named(hints, "↑↓", "scroll");
	hints_add(hints, PRESS_ESCAPE,
		  question_is_optional(console_question(console)) ? "not now" : "put aside");
}
