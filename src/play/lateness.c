#include "adjutant/lateness.h"

#include "adjutant/interpreter.h"
#include "adjutant/mending.h"

/* The changes that spoil what a player meant. */
struct spoilers {
	bool any;
	bool moves_on;
	bool alters_past;
	const char *same_line;	     /* somebody else has given this command already */
	const struct piece *hand_of; /* somebody else has given this side or platoon a hand */
	int seat;		     /* another phone has played for this seat */
};

static bool gave_line(const struct seat *seat, const struct change *change, const char *line)
{
	struct entry entry;

	if (change->kind != CHANGE_ENTRY || change->entry < 0 ||
	    !session_entry(seat->session, seat->game.viewer, change->entry, &entry))
		return false;
	bool is_same = commands_are_same(entry.command, line);

	entry_free(&entry);
	return is_same;
}

static bool spoils(const struct seat *seat, const struct change *change,
		   const struct spoilers *spoilers)
{
	return spoilers->any || (spoilers->moves_on && change->moves_on) ||
	       (spoilers->same_line && gave_line(seat, change, spoilers->same_line)) ||
	       (spoilers->hand_of &&
		session_change_gives_hand(seat->session, change, spoilers->hand_of)) ||
	       (spoilers->alters_past && change->alters_past) ||
	       (spoilers->seat && change->by.force == spoilers->seat);
}

static struct phrase say_quicker(const struct seat *seat, const struct change *change)
{
	struct phrase phone = phone_name(&seat->game, change->by.force);
	struct outcome said = {0};
	struct buffer text = {0};

	session_tell_change(seat->session, change, &said);
	buffer_format(&text, "%s was quicker%s", *phone.text ? phone.text : "the laptop",
		      said.line_count > 0 ? ":" : "");
	for (int i = 0; i < smaller_of(said.line_count, 2); i++)
		buffer_format(&text, " %s", said.lines[i].text);
	outcome_free(&said);
	return phrase_take(&text);
}

static struct phrase lateness(const struct seat *seat, struct sighting seen,
			      const struct spoilers *spoilers)
{
	int revision = session_revision(seat->session, seat->game.viewer);

	if (seen.revision > revision)
		return phrase_format("the game has just changed; look again");
	for (int number = session_change_end(seat->session) - 1;
	     number >= 0 && revision > seen.revision; number--) {
		const struct change *change =
			session_change(seat->session, seat->game.viewer, number);

		if (!change)
			continue;
		revision--;
		bool is_own = change->by.force == seen.by.force && change->by.page == seen.by.page;

		if (!is_own && spoils(seat, change, spoilers))
			return say_quicker(seat, change);
	}
	return (struct phrase){0};
}

/* Whose hand the line would give, or NULL. A side's seat rolls for any of its platoons. */
static const struct piece *hand_given(const struct seat *seat, int force, const char *line)
{
	const struct game *game = &seat->game;
	struct outcome preview = {0};

	command_preview(game, line, &preview);
	const struct piece *roller =
		preview.origin_count > 0 ? piece_at(game, preview.origins[0]) : NULL;

	outcome_free(&preview);
	if (!piece_is(game, roller, TRAIT_FORCE))
		return NULL;
	return force && slot_is_within(game->state, roller->ref, force) ? piece_at(game, force)
									: roller;
}

struct phrase lateness_of_command(const struct seat *seat, struct sighting seen, const char *line)
{
	const struct command *command = command_given(&seat->game, line);
	unsigned flags = command ? command->flags : 0;

	if (seen.revision == session_revision(seat->session, seat->game.viewer))
		return (struct phrase){0};
	if (flags & (COMMAND_UNDO | COMMAND_REDO))
		return lateness(seat, seen, &(struct spoilers){.any = true});
	if (flags & COMMAND_REVISE)
		return lateness(seat, seen, &(struct spoilers){.alters_past = true});
	if ((flags & COMMAND_ADVANCES) != COMMAND_ADVANCES)
		return (struct phrase){0};
	/* A hand that says whose it is stays good while others give theirs, or end the Phase. */
	const struct piece *roller =
		command->args[0].type == ARG_PIECE ? hand_given(seat, seen.by.force, line) : NULL;

	if (roller)
		return lateness(seat, seen, &(struct spoilers){.hand_of = roller});
	return lateness(seat, seen, &(struct spoilers){.moves_on = true, .same_line = line});
}

struct phrase lateness_of_own_undo(const struct seat *seat, struct sighting seen)
{
	int force = seen.by.force;
	bool is_own = session_undoable(seat->session, seat->game.viewer, force).phone == force;

	return lateness(seat, seen,
			&(struct spoilers){.any = !is_own, .alters_past = true, .seat = force});
}
