#include "offers.h"

#include <stdlib.h>
#include <string.h>

#include "adjutant/acting.h"
#include "adjutant/interpreter.h"
#include "adjutant/json.h"
#include "adjutant/memory.h"
#include "toned.h"

struct seat seat_selecting(const struct seat *seat, int piece)
{
	struct seat other = *seat;

	other.selected = (struct selection){piece};
	return other;
}

bool draft_is_settled(const struct draft *draft)
{
	return !(draft->command->flags & COMMAND_REVIEW) &&
	       draft_next_stop(draft, 0) == draft->count;
}

/* A suggestion is left out, so that it goes on following the slots before it. */
static bool is_given(const struct slot *slot)
{
	return slot->arg->type != ARG_LITERAL && !slot->suggested &&
	       (*slot->text || slot->arg->suggests);
}

void offer_form(const struct draft *draft, struct buffer *json)
{
	json_begin_object(json, "form");
	json_text(json, "command", command_usage(draft->command).text);
	json_begin_array(json, "given");
	for (int slot = 0; slot < draft->count; slot++) {
		if (!is_given(&draft->slots[slot]))
			continue;
		json_begin_array(json, NULL);
		json_number(json, NULL, slot);
		json_text(json, NULL, draft->slots[slot].text);
		json_end_array(json);
	}
	json_end_array(json);
	json_end_object(json);
}

void offer_line(const char *label, const char *line, struct buffer *json)
{
	json_begin_object(json, NULL);
	json_text(json, "label", label);
	json_text(json, "line", line);
	json_end_object(json);
}

void offer_action(const struct seat *seat, const struct action *action, struct buffer *json)
{
	json_begin_object(json, NULL);
	json_text(json, "label", phrase_heading(action->label).text);
	toned_advice(&seat->game, "note", action->help, json);
	json_text(json, "action", action->command);
	json_text(json, "piece", piece_path(&seat->game, seat_selected(seat)).text);
	json_end_object(json);
}

void offer_draft(struct draft *draft, bool hurry, struct buffer *json)
{
	struct buffer line = {0};

	draft_line(draft, &line);
	json_begin_object(json, NULL);
	json_text(json, "label", draft->command->title);
	json_text(json, "note", draft->command->help);
	if (hurry && draft_is_settled(draft))
		json_text(json, "line", buffer_text(&line));
	else
		offer_form(draft, json);
	json_end_object(json);
	buffer_free(&line);
	draft_free(draft);
}

/* `start` is a command's name, and then a word for each of its first arguments. */
static void offer_form_begun(const struct seat *seat, const char *start, struct buffer *json)
{
	char *words = memory_copy_text(start);
	struct choices choices = {0};
	struct draft draft;
	char *rest = NULL;
	int slot = 0;

	offer_commands_begun(seat, start, &choices);
	draft_begin(&draft, &seat->game, choices.items[0].command);
	strtok_r(words, " ", &rest);
	for (char *word; slot < draft.count && (word = strtok_r(NULL, " ", &rest)); slot++)
		draft_set(&draft, slot, word);
	offer_form(&draft, json);
	draft_free(&draft);
	choices_free(&choices);
	free(words);
}

void offer_overrule(const struct seat *seat, const struct outcome *outcome, struct buffer *json)
{
	const char *start = buffer_text(&outcome->overrule);

	if (!*start)
		return;
	json_begin_object(json, "overrule");
	json_text(json, "label", "Overrule");
	if (start_is_whole(seat, start))
		json_text(json, "line", start);
	else
		offer_form_begun(seat, start, json);
	json_flag(json, "retry", outcome->then_retry);
	json_end_object(json);
}
