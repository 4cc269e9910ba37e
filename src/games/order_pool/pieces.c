#include "pieces.h"

#include "../common/units.h"
#include "bids.h"

const char *const pool_morale_words[] = {
	"confident", "steady", "nervous", "wavering", "broken", NULL,
};

const struct field pool_game_fields[] = {
	{FLAG_FIELD(order_pool, passed), .told = "is one pass from the end of the Turn",
	 .help = "another pass would end the Turn"},
	{0},
};

static bool bid_is_known(const struct game *game, const struct piece *side)
{
	return bids_are_known(game, side->ref);
}

static const struct field side_fields[] = {
	{NUMBER_FIELD(pool, orders, 0, MOST_ORDERS), .told = "in its pool",
	 .help = "left in its pool"},
	{NUMBER_FIELD(pool, pool, 0, MOST_ORDERS), .use = FIELD_UNTOLD,
	 .help = "the orders it began the Turn with"},
	{NUMBER_FIELD(pool, bid, 0, MOST_ORDERS), .use = FIELD_SECRET, .help = "this Turn",
	 .is_known = bid_is_known},
	{FLAG_FIELD(pool, has_bid), .told = "has bid", .use = FIELD_FIXED},
	{0},
};

static const struct field unit_fields[] = {
	{NUMBER_FIELD(pool_unit, command, 0, WORST_RATING), .use = FIELD_IN_FILE | FIELD_REQUIRED,
	 .brief = "cmd", .help = "its rating; lower is better"},
	{NUMBER_FIELD(pool_unit, orders, 0, MOST_ORDERS), .told = "of its orders carried out",
	 .help = "its successes this Turn"},
	{WORD_FIELD(pool_unit, morale, pool_morale_words), .use = FIELD_IN_FILE,
	 .help = "from confident down to broken"},
	{0},
};

static const struct field general_fields[] = {
	{NUMBER_FIELD(pool_general, command, 0, WORST_RATING),
	 .use = FIELD_IN_FILE | FIELD_REQUIRED, .brief = "cmd",
	 .help = "his rating; lower is better"},
	{0},
};

const struct kind pool_kinds[KIND_COUNT] = {
	[KIND_SIDE] = {.name = "side",
		       .traits = TRAIT_SIDE | TRAIT_FORCE,
		       .fields = side_fields,
		       .adjusts = "orders"},
	[KIND_UNIT] = {.name = "unit",
		       .traits = TRAIT_TROOPS,
		       .listed = LISTED_IN_UNITS | LISTED_IN_SUPPORTS,
		       .fields = unit_fields,
		       .statuses = unit_statuses,
		       .first_gone = UNIT_REMOVED,
		       .adjusts = "orders"},
	[KIND_GENERAL] = {.name = "leader",
			  .traits = TRAIT_LEADER,
			  .listed = LISTED_IN_LEADERS | LISTED_IN_SUPPORTS,
			  .fields = general_fields,
			  .statuses = unit_statuses,
			  .first_gone = UNIT_REMOVED},
	[KIND_TERRAIN] = PLAIN_TERRAIN_KIND,
};

static bool shift_morale(struct game *game, struct piece *piece, int by)
{
	struct pool_unit *unit = unit_of(piece);
	int morale = unit->morale + by;

	if (morale < MORALE_CONFIDENT || morale > MORALE_BROKEN)
		return game_refuse(game, "%s: already %s, and morale goes no %s.",
				   piece_label(game, piece).text, pool_morale_words[unit->morale],
				   by > 0 ? "lower" : "higher");
	game_log(game, by > 0 ? TONE_CAUTION : TONE_GOOD, "%s: morale %s from %s to %s.",
		 piece_label(game, piece).text, by > 0 ? "falls" : "rises",
		 pool_morale_words[unit->morale], pool_morale_words[morale]);
	unit->morale = morale;
	return true;
}

static bool run_shake(struct game *game, const struct args *args)
{
	return shift_morale(game, arg_piece(args, "UNIT"), 1);
}

static bool run_rally(struct game *game, const struct args *args)
{
	return shift_morale(game, arg_piece(args, "UNIT"), -1);
}

static bool run_add_unit(struct game *game, const struct args *args)
{
	struct piece *unit =
		units_join(game, KIND_UNIT, arg_piece(args, "SIDE"), arg_text(args, "NAME"));

	if (unit)
		unit_of(unit)->command = arg_number(args, "COMMAND");
	return unit != NULL;
}

static bool run_add_general(struct game *game, const struct args *args)
{
	struct piece *general =
		units_join(game, KIND_GENERAL, arg_piece(args, "SIDE"), arg_text(args, "NAME"));

	if (general)
		general_of(general)->command = arg_number(args, "COMMAND");
	return general != NULL;
}

#define RATING_ARG                                                                                 \
	{                                                                                          \
		ARG_NUMBER, "COMMAND", "Command rating", .least = 0, .most = WORST_RATING,         \
	}

const struct command pool_piece_commands[] = {
	{"shake", "Lower a unit's morale", "Takes a unit's morale one step down, towards broken.",
	 .args = {{ARG_PIECE, "UNIT", "Unit", .traits = TRAIT_TROOPS}}, .run = run_shake},
	{"rally", "Raise a unit's morale", "Takes a unit's morale one step up, towards confident.",
	 .args = {{ARG_PIECE, "UNIT", "Unit", .traits = TRAIT_TROOPS}}, .run = run_rally},
	{"add", "Add a new unit", "A unit that is in no list joins a side.",
	 .args = {JOINING_ARGS("unit"), RATING_ARG}, .run = run_add_unit},
	{"add", "Add a new General",
	 "A General who is in no list joins a side, and counts in its next pool.",
	 .args = {JOINING_ARGS("general"), RATING_ARG}, .run = run_add_general},
	{0},
};
