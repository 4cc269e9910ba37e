#include "form_draw.h"

#include <string.h>

#include "adjutant/memory.h"
#include "curses/widgets/style.h"

enum {
	WIDEST = 110,
	USUAL_WIDTH = 80,
	CHOOSER_ROWS = 7,
	SMALL_PREVIEW = 3,
	LARGE_PREVIEW = 22,
};

bool form_is_ready(const struct form *form)
{
	return form->focus >= form->draft.count;
}

bool form_has_choices(const struct form *form)
{
	return form->chooser.choices.count > 0;
}

bool form_is_at_roll(const struct form *form)
{
	const struct draft *draft = &form->draft;

	/* Such a command shows a roll and its odds, and then opens the question for it. */
	const unsigned asks_for_dice = COMMAND_WAITS | COMMAND_REVIEW;

	if ((draft->command->flags & asks_for_dice) != asks_for_dice)
		return false;
	if (form_is_ready(form))
		return draft_first_gap(draft) < 0;
	int current = chooser_current(&form->chooser);

	/* A whole tag can have no digit after it, whereas a name can. */
	if (current < 0 ||
	    strcmp(form->chooser.choices.items[current].text, form->chooser.tagged.text) != 0)
		return false;
	struct draft trial;

	draft_copy(&trial, draft);
	draft_set(&trial, form->focus, form->chooser.tagged.text);
	bool is_last = draft_next_stop(&trial, form->focus + 1) == trial.count;

	draft_free(&trial);
	return is_last;
}

const char *form_pending(const struct form *form)
{
	const char *typed = editor_text(&form->chooser.filter);
	int current = chooser_current(&form->chooser);

	if (form_is_ready(form))
		return NULL;
	if (current >= 0)
		return form->chooser.choices.items[current].text;
	/* A tag stands for its own piece, never for another whose name begins so. */
	if (*form->chooser.tagged.text)
		return form->chooser.tagged.text;
	/* Text that matches no choice is still given to the command, which may accept more than is
	 * listed. */
	return *typed || !*form->draft.slots[form->focus].text ? typed : NULL;
}

static bool is_secret(const struct form *form)
{
	return form->draft.command->flags & COMMAND_SECRET;
}

/* A secret that is to be reviewed must be legible, so it relies on the other player looking away.
 */
static bool is_masked(const struct form *form)
{
	return is_secret(form) && !(form->draft.command->flags & COMMAND_REVIEW);
}

static struct phrase value_label(const struct form *form, const struct slot *slot, const char *text)
{
	const struct game *game = form->draft.game;
	const struct piece *piece = piece_find(game, text);

	if (is_masked(form))
		return phrase_format(EDITOR_UNSEEN);
	if (slot->arg->type == ARG_SWITCH)
		return phrase_format("yes");
	if (!piece || slot->arg->type == ARG_NAME || slot->arg->type == ARG_TEXT)
		return phrase_format("%s", text);
	/* A platoon's name would leave no room for the piece's, and the tag tells as much. */
	if (piece_is_in_platoon(game, piece) && !piece_is(game, piece, TRAIT_PLATOON))
		return phrase_format("%s %s", piece->tag, piece_short_label(game, piece).text);
	return piece_label(game, piece);
}

static const char *slot_label(const struct game *game, const struct arg *arg)
{
	if (arg->type == ARG_PIECE && arg->traits == TRAIT_FORCE && game_has_platoons(game))
		return "Platoon";
	return arg->label ? arg->label : arg->name;
}

static void show_slot(const struct form *form, const struct draft *trial, int index,
		      const struct outcome *preview, struct view *rows)
{
	const struct slot *slot = &trial->slots[index];
	const struct arg *arg = slot->arg;

	view_line(rows, TONE_PLAIN, "%s", slot_label(trial->game, arg));
	view_cell(rows);
	if (*slot->text)
		view_add(rows, TONE_STRONG, "%s", value_label(form, slot, slot->text).text);
	else if (*arg_default(arg, preview).text)
		view_add(rows, TONE_FAINT, "%s", arg_default(arg, preview).text);
	else if (arg->type == ARG_SWITCH)
		view_add(rows, TONE_FAINT, "no");
	else
		view_add(rows, TONE_FAINT, draft_needs(trial, index) ? "?" : "–");
}

/* A row for each slot that is not a literal word, and one for going ahead. */
static void show_slots(struct form *form, const struct draft *trial, const struct outcome *preview,
		       struct view *rows)
{
	for (int slot = 0; slot < trial->count; slot++) {
		if (slot == form->focus)
			form->slots.cursor = rows->count;
		if (trial->slots[slot].arg->type != ARG_LITERAL)
			show_slot(form, trial, slot, preview, rows);
	}
	if (form_is_ready(form))
		form->slots.cursor = rows->count;
	if (form_is_ready(form) || (form->draft.command->flags & COMMAND_REVIEW))
		view_line(rows, TONE_KEY, "[ Go ahead ]");
}

static struct phrase typing_hint(const struct arg *arg)
{
	if (arg->type == ARG_NUMBER)
		return phrase_format("Type a number from %d to %d.", arg->least, arg->most);
	if (arg->type == ARG_PIECE)
		return phrase_format("Nothing on the table fits here.");
	return phrase_format(arg->type == ARG_FACES ? "Type the faces." : "Type it, then Enter.");
}

static const char *const ready_hints[] = {
	[SEQUEL_OTHER] = "Enter goes ahead.",
	[SEQUEL_DICE] = "Enter, or just type your roll.",
	[SEQUEL_FIGURE] = "Enter asks for a figure first.",
};

static void draw_entry(struct form *form, enum sequel sequel, struct canvas *canvas,
		       struct rect room)
{
	struct rect typed = rect_inside(rect_row(room, 0), 0, 2);
	struct rect below = {room.y + 1, room.x, room.height - 1, room.width};
	bool empty = !*editor_text(&form->chooser.filter);

	if (form_is_ready(form)) {
		canvas_text(canvas, typed, TONE_PLAIN, ready_hints[sequel]);
		canvas_text(canvas, rect_inside(below, 0, 2), TONE_FAINT,
			    "↑↓ to change something.");
		return;
	}
	canvas_text(canvas, room, TONE_KEY, ">");
	if (empty && form_has_choices(form))
		canvas_text(canvas, typed, TONE_FAINT,
			    form->draft.slots[form->focus].arg->one_key ? "one key chooses"
			    : form->chooser.list.hides_cursor ? "pick one: ↑↓, a tag or a name"
							      : "a tag, or part of a name");
	if (is_masked(form))
		canvas_text(canvas, typed, TONE_STRONG,
			    empty ? "" : EDITOR_UNSEEN "                     ");
	else
		editor_draw(&form->chooser.filter, canvas, typed);
	if (form_has_choices(form))
		chooser_draw(&form->chooser, canvas, below);
	else
		canvas_text(canvas, rect_inside(below, 0, 2), TONE_FAINT,
			    typing_hint(form->draft.slots[form->focus].arg).text);
}

static void copy_with_pending(const struct form *form, struct draft *trial)
{
	draft_copy(trial, &form->draft);
	if (form_pending(form))
		draft_set(trial, form->focus, form_pending(form));
}

void form_preview(const struct form *form, struct outcome *outcome, struct buffer *line)
{
	struct draft trial;

	copy_with_pending(form, &trial);
	draft_preview(&trial, outcome);
	draft_line(&trial, line);
	draft_free(&trial);
}

static void show_outcome(const struct form *form, const struct outcome *outcome, struct view *lines)
{
	struct view said = {0};

	if (outcome->refused)
		show_refusal(form->console, outcome, &said);
	for (int i = 0; i < outcome->line_count && !outcome->refused; i++)
		view_line(&said, outcome->lines[i].tone, "%s", outcome->lines[i].text);
	view_layout(&said, lines->width, OVERFLOW_WRAP, lines);
	if (!outcome->refused)
		view_layout(&outcome->page, lines->width, OVERFLOW_WRAP, lines);
	view_free(&said);
}

static void show_preview(const struct form *form, const struct outcome *outcome, struct view *lines)
{
	struct view help = {0};

	view_layout(&form->refusal, lines->width, OVERFLOW_WRAP, lines);
	if (lines->count == 0)
		show_outcome(form, outcome, lines);
	view_line(&help, TONE_FAINT, "%s", form->draft.command->help);
	if (lines->count == 0)
		view_layout(&help, lines->width, OVERFLOW_WRAP, lines);
	view_free(&help);
}

static void draw_key_bar(const struct form *form, enum sequel sequel, struct canvas *canvas)
{
	struct hints hints = {0};

	hints_add(&hints, PRESS_ENTER, form_is_ready(form) ? "go ahead" : "accept");
	if (sequel == SEQUEL_DICE)
		hints_add_named(&hints, "0-9", "your roll");
	if (sequel == SEQUEL_DICE && form_is_ready(form))
		hints_add(&hints, 'r', "roll");
	hints_add_named(&hints, "↑↓",
			form_has_choices(form) && !form->browsing ? "choose" : "field");
	if (form_has_choices(form) && form->browsing)
		hints_add_named(&hints, "←→", "choose");
	hints_add(&hints, PRESS_TAB, "next field");
	hints_add(&hints, PRESS_ESCAPE, "cancel");
	canvas_key_bar(canvas, &hints);
}

static int entry_rows(const struct form *form)
{
	int rows = form->draft.parts ? clamped(form->draft.count + 1, 2, 2 * CHOOSER_ROWS) : 2;

	for (int i = 0; i < command_arg_count(form->draft.command); i++) {
		const struct arg *arg = &form->draft.command->args[i];
		bool chosen = arg->type == ARG_PIECE || arg->type == ARG_WORD || arg->choices;

		if (arg->applies && !arg->applies(form->draft.game))
			continue;
		rows = larger_of(rows, chosen || arg->repeats ? CHOOSER_ROWS + 1 : i + 2);
	}
	return rows;
}

void form_draw(struct layer *layer, struct canvas *canvas)
{
	struct form *form = (struct form *)layer;
	const struct command *command = form->draft.command;
	bool large = command->flags & (COMMAND_REVIEW | COMMAND_QUERY | COMMAND_ASIDE);
	int rows = entry_rows(form);
	struct rect box = canvas_centre(canvas, rows + 3 + (large ? LARGE_PREVIEW : SMALL_PREVIEW),
					large ? WIDEST : USUAL_WIDTH);
	struct rect left = {box.y, box.x, rows + 2, box.width * (rows > 2 ? 9 : 5) / 20};
	struct rect right = {box.y, box.x + left.width - 1, rows + 2, box.width - left.width + 1};
	struct rect below = {box.y + rows + 2, box.x + 2, box.height - rows - 3, box.width - 4};
	struct view preview = {.width = below.width, .height = below.height};
	struct outcome outcome = {.page = {.width = below.width, .height = below.height}};
	struct view slots = {0};
	struct draft trial;

	/* The form is shown as Enter would leave it, so the preview follows the cursor. */
	copy_with_pending(form, &trial);
	draft_preview(&trial, &outcome);
	enum sequel sequel = form_is_at_roll(form) ? outcome.sequel : SEQUEL_OTHER;

	canvas_dialog(canvas, box, "");
	canvas_frame(canvas, left, STYLE_FOCUS);
	canvas_frame(canvas, right, STYLE_FOCUS);
	canvas_caption(canvas, box, TONE_HEADING,
		       phrase_format("%s%s", trial.command->title,
				     is_secret(form) ? " (the other player looks away)" : "")
			       .text);
	show_slots(form, &trial, &outcome, &slots);
	list_draw(&form->slots, canvas, rect_inside(left, 1, 1), &slots);
	draw_entry(form, sequel, canvas, rect_inside(right, 1, 2));
	show_preview(form, &outcome, &preview);
	canvas_lines(canvas, below, &preview, 0);
	draw_key_bar(form, sequel, canvas);
	outcome_free(&outcome);
	draft_free(&trial);
	view_free(&slots);
	view_free(&preview);
}
