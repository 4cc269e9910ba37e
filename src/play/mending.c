#include "adjutant/mending.h"

#include <stdlib.h>
#include <string.h>

#include "adjutant/memory.h"

static bool share_a_phase(const struct logged *one, const struct logged *other)
{
	struct moment first = entry_moment(&one->entry, one->entry.outcome.line_count);
	struct moment second = entry_moment(&other->entry, other->entry.outcome.line_count);

	return first.turn == second.turn && first.phase == second.phase;
}

static bool ends_a_phase(const struct log_walk *walk, int index)
{
	return index == walk->count - 1 ||
	       !share_a_phase(&walk->items[index], &walk->items[index + 1]);
}

void log_walk_phases(struct log_walk *walk, int count)
{
	int direction = count < 0 ? -1 : 1;

	for (int at = walk->cursor + direction; count != 0 && at >= 0 && at < walk->count;
	     at += direction) {
		walk->cursor = at;
		if (ends_a_phase(walk, at))
			count -= direction;
	}
}

const char *logged_why_fixed(const struct logged *logged)
{
	if (logged->step)
		return NULL;
	if (logged->entry.is_step)
		return "This step is a secret, so it cannot be changed on this screen.";
	return "This entry is only a line of the log, so it stays as it is.";
}

/* A word of the command may be a piece's path, or a key such as PATH.shock. */
void offer_other_pieces(const struct seat *seat, const char *command, struct choices *choices)
{
	const struct game *game = &seat->game;
	const struct piece *named = NULL;
	const char *word = command + strspn(command, " ");
	struct phrase ignored;
	int length = 0;

	while (!named && *word) {
		word += strcspn(word, " ");
		word += strspn(word, " ");
		length = (int)strcspn(word, " .");
		if (length > 1)
			named = piece_resolve(game, phrase_format("%.*s", length, word).text,
					      TRAIT_ANY, &ignored);
	}
	if (!named)
		return;
	unsigned traits = piece_kind(game, named)->traits & TRAIT_ANY;

	/* Most commands that take a leader or a group take troops too. */
	if (traits & (TRAIT_GROUP | TRAIT_LEADER | TRAIT_TROOPS))
		traits |= TRAIT_TROOPS | TRAIT_LEADER;
	FOR_PIECES (piece, game, 0, traits) {
		struct buffer line = {0};

		choices_add_piece(choices, game, piece);
		struct choice *choice = &choices->items[choices->count - 1];

		buffer_format(&line, "%.*s%s%s", (int)(word - command), command, choice->text,
			      word + length);
		free(choice->text);
		choice->text = buffer_take(&line);
	}
}
