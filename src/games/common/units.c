#include "units.h"

#include "adjutant/marker.h"

const char *const unit_statuses[] = {"normal", "removed", NULL};

static int first_kind_with(const struct game *game, enum trait trait)
{
	int kind = 1;

	while (!(game->setup->kinds[kind].traits & trait))
		kind++;
	return kind;
}

static bool add_piece(struct game *game, const struct args *args, enum trait trait)
{
	const struct piece *side = arg_piece(args, "SIDE");
	struct piece *piece =
		piece_add(game, first_kind_with(game, trait), side->ref, arg_text(args, "NAME"));

	if (!piece)
		return false;
	const struct kind *kind = piece_kind(game, piece);

	for (int i = 0; i < command_arg_count(args->command); i++) {
		const struct arg *arg = &args->command->args[i];

		if (arg->type == ARG_NUMBER)
			field_put(field_find(kind->fields, text_key(arg->name).text), piece->data,
				  arg_number(args, arg->name));
	}
	const char *fault = kind->finish ? kind->finish(game, piece) : NULL;

	if (fault)
		return game_refuse(game, "That will not do: %s.", fault);
	game_log(game, TONE_GOOD, "%s is joined by %s.", side->name, piece->name);
	return true;
}

bool units_add(struct game *game, const struct args *args)
{
	return add_piece(game, args, TRAIT_TROOPS);
}

bool units_add_leader(struct game *game, const struct args *args)
{
	return add_piece(game, args, TRAIT_LEADER);
}

struct phrase units_named(const struct game *game, int side, unit_test *test)
{
	struct name_list names = {0};

	FOR_STANDING (unit, game, side, TRAIT_TROOPS)
		if (test(game, unit))
			name_list_add(&names, piece_label(game, unit).text);
	return name_list_take(&names);
}

int units_count(const struct game *game, int side, unit_test *test)
{
	int count = 0;

	FOR_STANDING (unit, game, side, TRAIT_TROOPS)
		count += test(game, unit);
	return count;
}

bool units_selected(const struct game *game, const struct piece *selected)
{
	return piece_is(game, selected, TRAIT_TROOPS) && !piece_is_gone(game, selected);
}

void units_muster(const struct game *game, const struct piece *piece, int total_if_gone,
		  struct muster *muster)
{
	muster->survives = !piece_is_gone(game, piece);
	if (muster->survives)
		return;
	muster->totals[total_if_gone]++;
	buffer_add(&muster->harm, piece_is(game, piece, TRAIT_LEADER) ? "lost" : "destroyed");
}

void units_muster_markers(const struct game *game, const struct piece *unit, int first, int last,
			  struct muster *muster)
{
	for (int marker = first; marker <= last; marker++)
		if (unit->markers[marker])
			buffer_list(&muster->state, "; ", "%s", marker_label(game, marker));
}
