#include "offers.h"

#include "adjutant/acting.h"
#include "adjutant/interpreter.h"
#include "adjutant/json.h"
#include "toned.h"

struct seat seat_selecting(const struct seat *seat, int piece)
{
	struct seat other = *seat;

	other.selected = (struct selection){piece};
	return other;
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
	const struct piece *selected = seat_selected(seat);
	const struct piece *subject = action->subject ? action_subject(seat, action) : NULL;

	json_begin_object(json, NULL);
	json_text(json, "label", phrase_heading(action->label).text);
	/* The button says whom it is for, and is for nobody else by the time that it is tapped. */
	if (subject && subject != selected)
		json_text(json, "whom", piece_label(&seat->game, subject).text);
	toned_advice(&seat->game, "note", action->help, json);
	json_text(json, "action", action->command);
	json_text(json, "piece", piece_path(&seat->game, subject ? subject : selected).text);
	json_end_object(json);
}

void offer_draft(struct draft *draft, bool skips_form, struct buffer *json)
{
	struct buffer line = {0};

	draft_line(draft, &line);
	json_begin_object(json, NULL);
	json_text(json, "label", draft->command->title);
	json_text(json, "note", draft->command->help);
	if (skips_form && draft_is_complete(draft))
		json_text(json, "line", buffer_text(&line));
	else
		offer_form(draft, json);
	json_end_object(json);
	buffer_free(&line);
	draft_free(draft);
}
