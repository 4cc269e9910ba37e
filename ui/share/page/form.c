/*
 * Forms. The server keeps none: the phone sends all that has been filled in, and is told how the
 * form then stands.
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

static struct phrase shown_value(const struct game *game, const struct slot *slot)
{
	const struct arg *arg = slot->arg;
	const struct piece *piece = piece_find(game, slot->text);

	if (arg->type == ARG_SWITCH)
		return phrase_format(*slot->text ? "yes" : "no");
	if (!*slot->text && arg->type == ARG_NUMBER && arg->optional && arg->initial > 0)
		return phrase_format("%d", arg->initial);
	if (piece && arg->type != ARG_NAME && arg->type != ARG_TEXT)
		return piece_label(game, piece);
	return phrase_format("%s", slot->text);
}

static void add_slots(const struct draft *draft, struct buffer *json)
{
	json_begin_array(json, "slots");
	for (int at = 0; at < draft->count; at++) {
		const struct slot *slot = &draft->slots[at];
		const struct arg *arg = slot->arg;

		if (arg->type == ARG_LITERAL)
			continue;
		json_begin_object(json, NULL);
		json_number(json, "slot", at);
		json_text(json, "label", arg->label ? arg->label : arg->name);
		json_text(json, "entry", entry_for(arg));
		json_text(json, "text", slot->text);
		json_text(json, "shown", shown_value(draft->game, slot).text);
		json_flag(json, "needed", draft_needs(draft, at));
		json_number(json, "least", arg->least);
		json_number(json, "most", arg->most);
		json_end_object(json);
	}
	json_end_array(json);
}

static void add_choices(const struct draft *draft, int focus, struct buffer *json)
{
	const struct game *game = draft->game;
	struct choices choices = {0};

	if (focus < draft->count)
		draft_choices(draft, focus, &choices);
	json_number(json, "focus", focus);
	json_begin_array(json, "choices");
	for (const struct choice *each = choices.items; each < choices.items + choices.count;
	     each++) {
		const struct piece *piece = piece_at(game, each->piece);
		int force = piece_is(game, piece, TRAIT_ON_TABLE) ? piece_force(game, piece) : 0;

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

static void add_preview(const struct draft *draft, struct buffer *json)
{
	struct outcome outcome = {.page.width = PAGE_WIDTH};

	draft_preview(draft, &outcome);
	json_begin_object(json, "preview");
	toned_outcome(draft->game, &outcome, json);
	json_end_object(json);
	outcome_free(&outcome);
}

static void show_form(const struct call *call, const struct draft *draft, struct buffer *json)
{
	int from = clamped(call_number(call, "from", 0), 0, draft->count);
	int focus = call_number(call, "focus", -1);
	struct buffer line = {0};

	draft_line(draft, &line);
	json_begin_object(json, NULL);
	json_text(json, "title", draft->command->title);
	json_text(json, "help", draft->command->help);
	json_flag(json, "secret", draft->command->flags & COMMAND_SECRET);
	json_text(json, "line", buffer_text(&line));
	json_flag(json, "ready", draft_first_gap(draft) < 0);
	offer_form(draft, json);
	add_slots(draft, json);
	add_choices(draft, focus < 0 ? draft_next_stop(draft, from) : focus, json);
	add_preview(draft, json);
	json_end_object(json);
	buffer_free(&line);
}

void form_show(const struct call *call)
{
	const char *usage = request_query(call->request, "command");
	int question = call_number(call, "question", 0);
	struct game game = call->phone->seat.game;
	struct draft draft;

	game.answering = question_at(&game, question) ? question : 0;
	const struct command *command = usage ? find_command(&game, usage) : NULL;

	if (!command) {
		respond_with_error(call->response, MHD_HTTP_NOT_FOUND,
				   "that command is not on offer now");
		return;
	}
	draft_begin(&draft, &game, command);
	if (fill_slots(&draft, buffer_text(&call->request->body)))
		show_form(call, &draft, &call->response->body);
	else
		respond_with_error(
			call->response, MHD_HTTP_BAD_REQUEST,
			phrase_format(
				"a form is at most %d lines, each a slot's number and plain text",
				MOST_LINES)
				.text);
	draft_free(&draft);
}
