#include <string.h>

#include "adjutant/acting.h"
#include "adjutant/draft.h"
#include "adjutant/interpreter.h"
#include "adjutant/marker.h"

bool action_matters(const struct seat *seat, const struct action *action)
{
	const struct game *game = &seat->game;
	const struct piece *piece = seat_selected(seat);

	if (action->steps && !(action->steps & STEP_BIT(game->state->step)))
		return false;
	if (action->traits && !piece_is(game, piece, action->traits))
		return false;
	return action->when ? action->when(game, piece) : action->steps || action->traits;
}

const struct action *outright_action(const struct game *game)
{
	for (const struct action *action = game->setup->ruleset->actions; action->command;
	     action++) {
		struct choices commands = {0};

		if (action->outright)
			action->outright(game, &commands);
		bool has_any = commands.count > 0;

		choices_free(&commands);
		if (has_any)
			return action;
	}
	return NULL;
}

const struct piece *action_subject(const struct seat *seat, const struct action *action)
{
	const struct piece *selected = seat_selected(seat);

	if (action->subject)
		return action->subject(&seat->game, selected);
	return action->passes_to_troops && selected->with ? piece_at(&seat->game, selected->with)
							  : selected;
}

bool action_take_at_once(struct seat *seat, const struct action *action, int times,
			 struct outcome *outcome)
{
	const struct piece *piece = action_subject(seat, action);

	/* An action that opens a form acts on the selection, so move the selection to the troops.
	 */
	if (!action->burst_traits && action->passes_to_troops && piece != seat_selected(seat))
		seat->selected = (struct selection){piece->ref};
	if (!piece_is(&seat->game, piece, action->burst_traits))
		return false;
	session_burst(seat->session, action, piece->ref, times, outcome);
	seat_refresh(seat);
	return true;
}

static bool start_is_whole(const struct seat *seat, const char *start)
{
	const struct command *command;

	for (int i = 0; (command = command_at(seat->game.setup->ruleset, i)); i++)
		if (command_begins_with(command, start) &&
		    command_needs_nothing_after(command, start) &&
		    !(command->flags & COMMAND_REVIEW))
			return true;
	return false;
}

enum availability { ON_OFFER, NOT_NOW, HIDDEN };

static enum availability availability_of(const struct seat *seat, const struct command *command)
{
	if (command->flags & COMMAND_HIDDEN)
		return HIDDEN;
	return !command->offered || command->offered(&seat->game) ? ON_OFFER : NOT_NOW;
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

static bool has_literal(const struct command *command)
{
	for (int i = 0; i < command_arg_count(command); i++)
		if (command->args[i].type == ARG_LITERAL)
			return true;
	return false;
}

/* The plain form of a command is the one that is most often wanted, so it comes first. */
static void add_variants(const struct seat *seat, const char *start, enum availability availability,
			 struct choices *choices)
{
	const struct command *command;

	for (int special = 0; special <= 1; special++)
		for (int i = 0; (command = command_at(seat->game.setup->ruleset, i)); i++)
			if (command_begins_with(command, start) &&
			    has_literal(command) == special &&
			    availability_of(seat, command) == availability)
				add_command(choices, command);
}

void offer_commands_begun(const struct seat *seat, const char *start, struct choices *choices)
{
	const struct command *command = plainly_meant(seat, start);

	if (command)
		add_command(choices, command);

	for (enum availability worst = ON_OFFER; worst <= HIDDEN && choices->count == 0; worst++)
		add_variants(seat, start, worst, choices);
}

void command_for_start(const struct seat *seat, const char *start, int count, bool insist,
		       struct buffer *line, struct choices *commands)
{
	struct draft draft;

	if (start_is_whole(seat, start)) {
		buffer_add(line, start);
		return;
	}
	offer_commands_begun(seat, start, commands);
	if (commands->count != 1)
		return;
	draft_begin(&draft, &seat->game, commands->items[0].command);
	draft_offer_piece(&draft, seat_selected(seat), insist);
	if (count > 1)
		draft_offer_number(&draft, count);
	if (draft_is_complete(&draft))
		draft_line(&draft, line);
	draft_free(&draft);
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
			if (availability_of(seat, command) == ON_OFFER &&
			    suits_selection(seat, command) == suited)
				add_command(choices, command);
}

void offer_markers(const struct seat *seat, struct choices *choices)
{
	const struct game *game = &seat->game;
	const struct piece *piece = seat_selected(seat);

	for (int marker = 0; marker < game->setup->rulebook.marker_count; marker++)
		if (!piece_is_gone(game, piece) && marker_fits(game, piece, marker))
			choices_add(
				choices, marker_at(game, marker)->name, marker_label(game, marker),
				marker_is_on_all(game, piece, marker) ? "✓ on: takes it off" : "");
}

void write_marker_toggle(const struct seat *seat, const char *marker, struct buffer *line)
{
	const struct game *game = &seat->game;
	const struct piece *piece = seat_selected(seat);
	bool on =
		marker_is_on_all(game, piece, rulebook_find_marker(&game->setup->rulebook, marker));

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
	buffer_format(line, "adjust %s.%s %d", piece_path(&seat->game, piece).text, field->name,
		      amount);
	return true;
}
