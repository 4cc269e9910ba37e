#include "seating.h"

static struct seat seat;

struct seat *sit(enum viewer viewer)
{
	seat_free(&seat);
	seat_begin(&seat, playing(), viewer);
	return &seat;
}

void choose(const char *path)
{
	seat_refresh(&seat);
	const struct piece *piece = piece_find(&seat.game, path);

	ck_assert_msg(piece, "there is no %s", path);
	seat.selected = (struct selection){piece->ref};
}

const struct command *command_begun(const char *start)
{
	const struct command *command;

	for (int i = 0; (command = command_at(seat.game.setup->ruleset, i)); i++)
		if (command_begins_with(command, start))
			break;
	ck_assert_msg(command, "no command begins '%s'", start);
	return command;
}

struct phrase texts_of(struct choices *choices)
{
	struct buffer texts = {0};

	for (int i = 0; i < choices->count; i++)
		buffer_format(&texts, "%s%s", i ? "," : "", choices->items[i].text);
	choices_free(choices);
	return phrase_take(&texts);
}
