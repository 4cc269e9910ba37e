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

bool offer_insists(const struct seat *seat)
{
	return piece_is(&seat->game, seat_selected(seat), TRAIT_ON_TABLE);
}

static bool takes(const struct game *game, const struct command *command, const struct piece *piece)
{
	struct draft draft;

	draft_begin(&draft, game, command);
	bool is_taken = draft_offer_piece(&draft, piece, false);

	draft_free(&draft);
	return is_taken;
}

static bool takes_a_team(const struct game *game, const struct command *command,
			 const struct piece *unit)
{
	if (piece_is(game, unit, TRAIT_GROUP))
		FOR_STANDING (team, game, unit->ref, TRAIT_TROOPS)
			if (takes(game, command, team))
				return true;
	return false;
}

bool offer_fits(const struct seat *seat, const struct command *command)
{
	const struct piece *piece = seat_selected(seat);
	const struct arg *first = command->args;

	/* A draft would put the unit in the place of a team of it that has gone. */
	if (piece_is_gone(&seat->game, piece) && !first->gone_too)
		return false;
	return takes(&seat->game, command, piece) || takes_a_team(&seat->game, command, piece);
}

/* A suggestion is left out, so that it goes on following the slots before it. */
static bool is_given(const struct slot *slot)
{
	return slot->arg->type != ARG_LITERAL && !slot->suggested &&
	       (*slot->text || slot->arg->suggests);
}

void offer_form(const struct draft *draft, const struct piece *within, struct buffer *json)
{
	json_begin_object(json, "form");
	json_text(json, "command", command_usage(draft->command).text);
	if (within)
		json_text(json, "within", piece_path(draft->game, within).text);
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

static void offer_draft_within(struct draft *draft, const struct piece *within, bool skips_form,
			       struct buffer *json)
{
	struct buffer line = {0};

	draft_line(draft, &line);
	json_begin_object(json, NULL);
	json_text(json, "label", draft->command->title);
	json_text(json, "note", draft->command->help);
	if (skips_form && draft_is_complete(draft))
		json_text(json, "line", buffer_text(&line));
	else
		offer_form(draft, within, json);
	json_end_object(json);
	buffer_free(&line);
	draft_free(draft);
}

void offer_draft(struct draft *draft, bool skips_form, struct buffer *json)
{
	offer_draft_within(draft, NULL, skips_form, json);
}

void offer_command(const struct seat *seat, const struct command *command, bool skips_form,
		   struct buffer *json)
{
	const struct piece *piece = seat_selected(seat);
	struct draft draft;

	draft_begin(&draft, &seat->game, command);
	bool is_taken = draft_offer_piece(&draft, piece, skips_form && offer_insists(seat));

	offer_draft_within(&draft,
			   !is_taken && takes_a_team(&seat->game, command, piece) ? piece : NULL,
			   skips_form, json);
}
