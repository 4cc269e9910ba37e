/* Acting on a seat's selection: what is on offer, and the command that each offer comes to. */
#pragma once

#include "adjutant/seat.h"

/* Whether the action is worth putting in front of the players now. */
bool action_matters(const struct seat *seat, const struct action *action);
/* The action that is offered beside the stakes, if it has a command to offer now; or NULL. */
const struct action *outright_action(const struct game *game);
/* The piece that the action is for, which is most often the selected one; or NULL if the players
 * must say. */
const struct piece *action_subject(const struct seat *seat, const struct action *action);
/*
 * Takes the action, so many times over, if it adds to a burst, and fills the outcome, refused or
 * not. Returns false if it does not, and is only the start of a command.
 */
bool action_take_at_once(struct seat *seat, const struct action *action, int times,
			 struct outcome *outcome);

/*
 * Writes the whole command that the start of one, such as an action's, comes to with the selected
 * piece and a count. If the player has more to say, it writes nothing, and `commands` are those
 * that he may mean. `insist` is as for draft_offer_piece.
 */
void command_for_start(const struct seat *seat, const char *start, int count, bool insist,
		       struct buffer *line, struct choices *commands);
/* Adds the commands that begin so, or just the one that takes the selected piece. If none is on
 * offer they are added anyway, to say why not. */
void offer_commands_begun(const struct seat *seat, const char *start, struct choices *choices);
/* Adds every command that is on offer, first those that would act on the selected piece. */
void offer_all_commands(const struct seat *seat, struct choices *choices);
/* Adds the markers that fit the selected piece, each with its name as the text. */
void offer_markers(const struct seat *seat, struct choices *choices);

/* Writes the command that puts a marker on the selected piece, or takes it off if it is on. */
void write_marker_toggle(const struct seat *seat, const char *marker, struct buffer *line);
/* Writes the command that corrects the selected number by an amount. False if there is none. */
bool write_adjustment(const struct seat *seat, int amount, struct buffer *line);
