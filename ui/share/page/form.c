/*
 * Forms. The server keeps none: the phone sends all that has been filled in, and is told how the
 * form then stands. A form that mends a step of the log is filled in for the game as it stood
 * before that step.
 */
#include <stdlib.h>
#include <string.h>

#include "adjutant/interpreter.h"
#include "adjutant/json.h"
#include "adjutant/memory.h"
#include "offers.h"
#include "page.h"
#include "toned.h"

/* Each line makes the form work out its choices again, so they must be few. */
enum { MOST_LINES = 64 };

static const struct command *find_command(const struct game *game, const char *usage)
{
	const struct command *command;

	if (game->answering) {
		const struct question *question = question_in_hand(game);

		for (command = question_kind(game, question)->answers; command->name; command++)
			if (strcmp(command_usage(command).text, usage) == 0)
				return command;
	}
	for (int i = 0; (command = command_at(game->setup->ruleset, i)); i++)
		if (strcmp(command_usage(command).text, usage) == 0)
			return command;
	return NULL;
}

static bool fill_slot(struct draft *draft, char *line)
{
	char *space = strchr(line, ' ');
	int slot = 0;

	if (!space || text_problem(line))
		return false;
	*space = '\0';
	if (!text_to_number(line, &slot) || slot < 0)
		return false;
	/* A later round of arguments is gone if an earlier one has been emptied. */
	if (slot < draft->count && draft->slots[slot].arg->type != ARG_LITERAL)
		draft_set(draft, slot, space + 1);
	return true;
}

static bool fill_slots(struct draft *draft, const char *body)
{
	char *lines = memory_copy_text(body);
	char *rest = NULL;
	bool is_sound = true;
	int count = 0;

	for (char *line = strtok_r(lines, "\n", &rest); line && is_sound;
	     line = strtok_r(NULL, "\n", &rest))
		is_sound = ++count <= MOST_LINES && fill_slot(draft, line);
	free(lines);
	return is_sound;
}

static const char *entry_for(const struct arg *arg)
{
	if (arg->type == ARG_NUMBER)
		return "number";
	if (arg->type == ARG_FACES)
		return "faces";
	bool is_free = arg->type == ARG_NAME || arg->type == ARG_TOKEN || arg->type == ARG_TEXT;

	return is_free ? "text" : "choice";
}

/* A value is shown as its choice was, since the command may have an internal name for it. */
static struct phrase shown_value(const struct draft *draft, int at, const struct outcome *preview)
{
	const struct slot *slot = &draft->slots[at];
	const struct arg *arg = slot->arg;
	const struct piece *piece = piece_find(draft->game, slot->text);
	struct phrase shown = phrase_format("%s", slot->text);
	struct choices choices = {0};

	if (arg->type == ARG_SWITCH)
		return phrase_format(*slot->text ? "yes" : "no");
	if (!*slot->text && arg->type == ARG_NUMBER)
		return arg_default(arg, preview);
	if (piece && arg->type != ARG_NAME && arg->type != ARG_TEXT)
		return piece_label(draft->game, piece);
	if (*slot->text)
		draft_choices(draft, at, &choices);
	for (int i = 0; i < choices.count; i++)
		if (text_same_name(choices.items[i].text, slot->text))
			shown = phrase_format("%s", choices.items[i].label);
	choices_free(&choices);
	return shown;
}

/* Of arguments that repeat together, the later ones are shown once the first has been given. */
static bool awaits_its_round(const struct draft *draft, int at)
{
	const struct slot *slot = &draft->slots[at];

	return at > 0 && slot->arg->repeats && slot[-1].arg->repeats &&
	       slot[-1].round == slot->round && !*slot[-1].text && !*slot->text;
}

static void add_slots(const struct draft *draft, const struct outcome *preview, struct buffer *json)
{
	json_begin_array(json, "slots");
	for (int at = 0; at < draft->count; at++) {
		const struct slot *slot = &draft->slots[at];
		const struct arg *arg = slot->arg;

		if (arg->type == ARG_LITERAL || awaits_its_round(draft, at))
			continue;
		json_begin_object(json, NULL);
		json_number(json, "slot", at);
		json_text(json, "label", arg->label ? arg->label : arg->name);
		json_text(json, "entry", entry_for(arg));
		json_text(json, "text", slot->text);
		json_text(json, "shown", shown_value(draft, at, preview).text);
		json_flag(json, "ordered", arg->is_never_default);
		json_flag(json, "needed", draft_needs(draft, at));
		json_number(json, "least", arg->least);
		json_number(json, "most", arg->most);
		json_end_object(json);
	}
	json_end_array(json);
}

static bool is_first_slot(const struct draft *draft, int at)
{
	while (at > 0 && draft->slots[at - 1].arg->type == ARG_LITERAL)
		at--;
	return at == 0;
}

static void add_choices(const struct draft *draft, int focus, const struct piece *within,
			struct buffer *json)
{
	const struct game *game = draft->game;
	struct choices choices = {0};

	if (focus < draft->count)
		draft_choices(draft, focus, &choices);
	json_number(json, "focus", focus);
	json_begin_array(json, "choices");
	FOR_EACH (each, choices.items, choices.count) {
		const struct piece *piece = piece_at(game, each->piece);
		int force = piece_is(game, piece, TRAIT_ON_TABLE) ? piece_force(game, piece) : 0;

		if (within && piece && is_first_slot(draft, focus) &&
		    piece_unit(game, piece) != within)
			continue;
		json_begin_object(json, NULL);
		json_text(json, "text", each->text);
		json_text(json, "label", force ? piece_short_label(game, piece).text : each->label);
		json_text(json, "note", each->note);
		json_text(json, "force", force ? piece_path(game, piece_at(game, force)).text : "");
		json_end_object(json);
	}
	json_end_array(json);
	choices_free(&choices);
}

/* The step that a form is to take the place of. */
struct mending {
	int step; /* 0 for an ordinary form */
	struct game before;
	struct entry entry;
};

static void add_preview(const struct game *game, struct outcome *outcome, struct buffer *json)
{
	json_begin_object(json, "preview");
	toned_outcome(game, outcome, json);
	json_end_object(json);
	outcome_free(outcome);
}

/* Adds what the step `was`, the `line` that puts a command in its place, and what that would
 * change. A command of "" strikes the step out, and NULL is one that is not finished. */
static void add_revision(const struct seat *seat, const struct mending *mending,
			 const char *command, struct buffer *json)
{
	bool stays_overruled = command && *command && command_is_overruled(mending->entry.command);
	struct outcome outcome = {0};
	struct view was = PAGE_VIEW;
	struct buffer line = {0};
	int step = 0;

	for (int i = 0; i < mending->entry.outcome.line_count; i++)
		view_line(&was, TONE_PLAIN, "%s", mending->entry.outcome.lines[i].text);
	toned_view(&seat->game, "was", &was, json);
	buffer_format(&line, "revise %d %s%s", mending->step, stays_overruled ? "overrule " : "",
		      command ? command : "");
	json_text(json, "line", command ? buffer_text(&line) : "");
	if (command)
		session_preview_revision(seat->session, seat->game.viewer, mending->step,
					 command_in_revision(buffer_text(&line), &step), &outcome);
	add_preview(&seat->game, &outcome, json);
	buffer_free(&line);
}

static void show_form(const struct call *call, const struct draft *draft,
		      const struct mending *mending, struct buffer *json)
{
	const char *unit = request_query(call->request, "within");
	const struct piece *within = unit ? piece_find(draft->game, unit) : NULL;
	int from = clamped(call_number(call, "from", 0), 0, draft->count);
	int focus = call_number(call, "focus", -1);
	bool is_ready = draft_first_gap(draft) < 0;
	struct outcome preview = {.page = PAGE_VIEW};
	struct buffer line = {0};

	draft_line(draft, &line);
	json_begin_object(json, NULL);
	json_text(json, "title", draft->command->title);
	json_text(json, "help", draft->command->help);
	json_flag(json, "secret", draft->command->flags & COMMAND_SECRET);
	json_flag(json, "ready", is_ready);
	offer_form(draft, within, json);
	if (!mending->step)
		draft_preview(draft, &preview);
	add_slots(draft, &preview, json);
	add_choices(draft, focus < 0 ? draft_next_stop(draft, from) : focus, within, json);
	if (mending->step) {
		add_revision(&call->phone->seat, mending, is_ready ? buffer_text(&line) : NULL,
			     json);
	} else {
		json_text(json, "line", buffer_text(&line));
		add_preview(draft->game, &preview, json);
	}
	json_end_object(json);
	buffer_free(&line);
}

static void fill_form(const struct call *call, const struct game *game,
		      const struct mending *mending)
{
	const char *usage = request_query(call->request, "command");
	const struct command *command = usage ? find_command(game, usage) : NULL;
	struct draft draft;

	if (!command) {
		respond_with_error(call->response, MHD_HTTP_NOT_FOUND,
				   "that command is not on offer now");
		return;
	}
	draft_begin(&draft, game, command);
	if (fill_slots(&draft, buffer_text(&call->request->body)))
		show_form(call, &draft, mending, &call->response->body);
	else
		respond_with_error(
			call->response, MHD_HTTP_BAD_REQUEST,
			phrase_format(
				"a form is at most %d lines, each a slot's number and plain text",
				MOST_LINES)
				.text);
	draft_free(&draft);
}

/* If the query's `step` cannot be mended, it answers the call and returns false. */
static bool mending_begin(struct mending *mending, const struct call *call)
{
	struct outcome outcome = {0};

	mending->step = call_number(call, "step", 0);
	bool found =
		seat_look_back(&call->phone->seat, mending->step, &mending->before, &mending->entry,
			       &outcome) ||
		respond_with_error(call->response, MHD_HTTP_NOT_FOUND, buffer_text(&outcome.error));

	outcome_free(&outcome);
	return found;
}

static void mending_free(struct mending *mending)
{
	free(mending->before.state);
	entry_free(&mending->entry);
}

void form_show(const struct call *call)
{
	int question = call_number(call, "question", 0);
	struct game game = call->phone->seat.game;
	struct mending mending = {0};

	if (!request_query(call->request, "step")) {
		game.answering = question_at(&game, question) ? question : 0;
		fill_form(call, &game, &mending);
	} else if (mending_begin(&mending, call)) {
		const struct question *answered = question_in_hand(&mending.before);

		if (answered)
			mending.before.answering =
				(int)(answered - mending.before.state->questions);
		fill_form(call, &mending.before, &mending);
		mending_free(&mending);
	}
}

static bool has_slots_to_change(const struct draft *draft)
{
	for (int at = 0; at < draft->count; at++)
		if (draft->slots[at].arg->type != ARG_LITERAL)
			return true;
	return false;
}

void form_show_step(const struct call *call)
{
	struct buffer *json = &call->response->body;
	struct mending mending;
	struct draft draft;

	if (!mending_begin(&mending, call))
		return;
	json_begin_object(json, NULL);
	add_revision(&call->phone->seat, &mending, "", json);
	if (draft_read(&draft, &mending.before, mending.entry.command) &&
	    has_slots_to_change(&draft) && !(draft.command->flags & COMMAND_TYPED))
		offer_form(&draft, NULL, json);
	json_end_object(json);
	draft_free(&draft);
	mending_free(&mending);
}
