#include <stdlib.h>
#include <string.h>

#include "adjutant/picks.h"
#include "adjutant/seat.h"

/* `whole` has every secret, and says which of them have come out. */
static void hide_fields(const struct game *whole, struct piece *piece)
{
	for (const struct field *field = piece_kind(whole, piece)->fields; field && field->name;
	     field++) {
		bool known = field->is_known && field->is_known(whole, piece_at(whole, piece->ref));

		if ((field->use & FIELD_SECRET) && !known)
			memset((char *)piece->data + field->offset, 0, field->size);
	}
}

/* Fills the game's state with all of `whole` that its viewer may know. */
static void copy_without_secrets(struct game *game, const struct game *whole)
{
	state_copy(game->state, whole->state);
	FOR_PIECES (piece, game, 0, TRAIT_ANY) {
		if (viewer_knows(game->viewer, piece_side(game, piece)))
			continue;
		if (piece_is_secret(game, piece))
			piece_erase(game, piece);
		else
			hide_fields(whole, piece);
	}
	picks_hide(game);
}

bool seat_look_back(const struct seat *seat, int step, struct game *earlier, struct entry *entry,
		    struct outcome *outcome)
{
	struct game whole = {seat->game.setup, state_new()};
	bool found = session_before_step(seat->session, seat->game.viewer, step, whole.state, entry,
					 outcome);

	if (found) {
		*earlier =
			(struct game){whole.setup, state_new(), seat->game.viewer, entry->answered};
		copy_without_secrets(earlier, &whole);
	}
	free(whole.state);
	return found;
}

void seat_refresh(struct seat *seat)
{
	struct game *game = &seat->game;

	copy_without_secrets(game, session_game(seat->session));
	if (game->setup->ruleset->hooks.ask_in_secret)
		game->setup->ruleset->hooks.ask_in_secret(game);
	seat->revision = session_revision(seat->session, game->viewer);
	/* A revision from another seat may have put a piece of another kind in its place. */
	if (seat_selected(seat) && seat->selected.field &&
	    !field_find(piece_kind(game, seat_selected(seat))->fields, seat->selected.field))
		seat->selected.field = NULL;
	if (seat_selected(seat))
		return;
	int side = game->state->active ? game->state->active : FIRST_SIDE;
	const struct piece *first = piece_next_standing(game, NULL, side, TRAIT_TROOPS);
	const struct piece *troops = first;

	while (troops && game->setup->views.absence(game, piece_unit(game, troops)))
		troops = piece_next_standing(game, troops, side, TRAIT_TROOPS);
	seat->selected = (struct selection){troops ? troops->ref : first ? first->ref : side};
}

void seat_begin(struct seat *seat, struct session *session, enum viewer viewer)
{
	*seat = (struct seat){session, {session_game(session)->setup, state_new(), viewer}};
	seat_refresh(seat);
}

void seat_free(struct seat *seat)
{
	free(seat->game.state);
	buffer_free(&seat->repeatable);
}

struct piece *seat_selected(const struct seat *seat)
{
	return piece_at(&seat->game, seat->selected.piece);
}

bool selection_equal(struct selection one, struct selection other)
{
	if (one.piece != other.piece || !one.field != !other.field)
		return false;
	return !one.field || strcmp(one.field, other.field) == 0;
}

bool seat_run(struct seat *seat, const char *line, struct outcome *outcome)
{
	if (!session_answer_as(seat->session, seat->game.viewer, seat->game.answering, line,
			       outcome))
		return false;
	seat->game.answering = 0;
	if ((outcome->command->flags & COMMAND_REPEATS) && line != seat->repeatable.bytes) {
		buffer_truncate(&seat->repeatable, 0);
		buffer_add(&seat->repeatable, line);
	}
	if (outcome->selects)
		seat->selected = (struct selection){outcome->selects};
	seat_refresh(seat);
	return true;
}

bool seat_overrule(struct seat *seat, const char *line, const char *words, struct outcome *outcome)
{
	if (session_try(seat->session, seat->game.viewer, seat->game.answering, line, outcome)) {
		outcome_free(outcome);
		return outcome_refuse(outcome,
				      "the game has changed, and there is nothing to overrule "
				      "now; give it again if it is still wanted");
	}
	for (int i = 0; i < outcome->overrule_count; i++) {
		if (strcmp(outcome->overrules[i].words, words) != 0)
			continue;
		char *command = memory_copy_text(outcome->overrules[i].command);

		outcome_free(outcome);
		bool accepted = seat_run(seat, command, outcome);

		free(command);
		return accepted;
	}
	return false;
}
