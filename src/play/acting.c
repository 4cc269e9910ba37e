#include <string.h>

#include "adjutant/acting.h"
#include "adjutant/interpreter.h"
#include "adjutant/marker.h"

static bool matters_for(const struct seat *seat, const struct action *action,
			const struct piece *piece)
{
	const struct game *game = &seat->game;

	if (action->steps && !(action->steps & STEP_BIT(game->state->step)))
		return false;
	if (action->traits && !piece_is(game, piece, action->traits))
		return false;
	return action->when ? action->when(game, piece, &seat->burst)
			    : action->steps || action->traits;
}

/* The piece that an action is for. That is the selected one, unless the action follows up something
 * that the burst did to another, as a leader's check follows a kill. */
static const struct piece *subject_of(const struct seat *seat, const struct action *action)
{
	const struct piece *selected = seat_selected(seat);

	if (!action->amends || matters_for(seat, action, selected))
		return selected;
	for (int i = seat->burst.count - 1; i >= 0; i--) {
		const struct piece *piece = piece_at(&seat->game, seat->burst.tallies[i].piece);

		if (piece && matters_for(seat, action, piece))
			return piece;
	}
	return selected;
}

bool action_matters(const struct seat *seat, const struct action *action)
{
	return matters_for(seat, action, subject_of(seat, action));
}

bool action_amends(const struct seat *seat, const struct action *action)
{
	return action->amends && session_may_amend(seat->session, seat->selected.piece);
}

bool action_take_at_once(struct seat *seat, const struct action *action, struct outcome *outcome)
{
	const struct piece *piece = subject_of(seat, action);

	if (action->passes_to_troops && piece->with)
		piece = piece_at(&seat->game, piece->with);
	/* An action that opens a form acts on the selection, so move the selection to the troops.
	 */
	if (!action->burst_traits && piece != seat_selected(seat))
		seat->selected = (struct selection){piece->ref};
	if (action_amends(seat, action))
		session_amend(seat->session, seat->selected.piece, outcome);
	else if (piece_is(&seat->game, piece, action->burst_traits))
		session_burst(seat->session, &seat->burst, action, piece->ref, outcome);
	else
		return false;
	seat_refresh(seat);
	return true;
}

bool start_is_whole(const struct seat *seat, const char *start)
{
	const struct command *command;

	for (int i = 0; (command = command_at(seat->game.setup->ruleset, i)); i++)
		if (command_begins_with(command, start) &&
		    command_needs_nothing_after(command, start) &&
		    !(command->flags & COMMAND_REVIEW))
			return true;
	return false;
}

static bool is_listed(const struct seat *seat, const struct command *command)
{
	return !(command->flags & COMMAND_HIDDEN) &&
	       (!command->offered || command->offered(&seat->game));
}

static void add_command(struct choices *choices, const struct command *command)
{
	choices_add(choices, command->name, command->title, command->help)->command = command;
}

/* The command that begins with just these words, if there are several of them. Otherwise the only
 * one that begins so and whose first argument takes the selected piece; or NULL. */
static const struct command *plainly_meant(const struct seat *seat, const char *start)
{
	const struct command *command;
	const struct command *found = NULL;
	int count = 0;

	for (int i = 0; (command = command_at(seat->game.setup->ruleset, i)); i++) {
		if (strchr(start, ' ') && strcmp(command_opening(command).text, start) == 0)
			return command;
		if (command_begins_with(command, start) &&
		    piece_is(&seat->game, seat_selected(seat), command->args[0].traits)) {
			found = command;
			count++;
		}
	}
	return count == 1 ? found : NULL;
}

void offer_commands_begun(const struct seat *seat, const char *start, struct choices *choices)
{
	const struct command *command = plainly_meant(seat, start);

	if (command)
		add_command(choices, command);

	for (int strict = 1; strict >= 0 && choices->count == 0; strict--)
		for (int i = 0; (command = command_at(seat->game.setup->ruleset, i)); i++)
			if (command_begins_with(command, start) &&
			    (!strict || is_listed(seat, command)))
				add_command(choices, command);
}

/* Whether the selected piece is what the command would act on first. */
static bool suits_selection(const struct seat *seat, const struct command *command)
{
	return command->args[0].type == ARG_PIECE &&
	       command_offers_piece(&seat->game, command, 0, command->name, seat->selected.piece);
}

void offer_all_commands(const struct seat *seat, struct choices *choices)
{
	const struct command *command;

	for (int suited = 1; suited >= 0; suited--)
		for (int i = 0; (command = command_at(seat->game.setup->ruleset, i)); i++)
			if (is_listed(seat, command) && suits_selection(seat, command) == suited)
				add_command(choices, command);
}

void offer_markers(const struct seat *seat, struct choices *choices)
{
	const struct game *game = &seat->game;
	const struct piece *piece = seat_selected(seat);

	for (int marker = 0; marker < game->setup->rulebook.marker_count; marker++)
		if (!piece_is_gone(game, piece) && marker_fits(game, piece, marker))
			choices_add(choices, marker_at(game, marker)->name,
				    marker_label(game, marker),
				    marker_is_on(game, piece, marker) ? "✓ on: takes it off" : "");
}

void write_marker_toggle(const struct seat *seat, const char *marker, struct buffer *line)
{
	const struct game *game = &seat->game;
	const struct piece *piece = seat_selected(seat);
	bool on = marker_is_on(game, piece, rulebook_find_marker(&game->setup->rulebook, marker));

	buffer_format(line, "%s %s %s", on ? "unmark" : "mark", piece_path(game, piece).text,
		      marker);
}

bool write_adjustment(const struct seat *seat, int amount, struct buffer *line)
{
	const struct piece *piece = seat_selected(seat);
	const struct kind *kind = piece_kind(&seat->game, piece);
	const char *name = seat->selected.field ? seat->selected.field : kind->adjusts;
	const struct field *field = name ? field_find(kind->fields, name) : NULL;

	if (!field || field->type != FIELD_NUMBER)
		return false;
	buffer_format(line, "set %s.%s %d", piece_path(&seat->game, piece).text, field->name,
		      field_get(field, piece->data) + amount);
	return true;
}
