/* Flank marches, which are ordered in secret and announced when their notice begins. */
#include "periods.h"

const char *const flank_edges[] = {"left", "right", NULL};

static const char flank_name[] = "Flank";

bool flank_is_secret(const struct piece *flank)
{
	return flank->status == FLANK_SECRET;
}

static struct piece *flank_of_side(const struct game *game, int side)
{
	struct piece *flank = piece_namesake(game, KIND_FLANK, side, flank_name);

	return flank && flank->kind == KIND_FLANK ? flank : NULL;
}

const struct piece *flank_known(const struct game *game, int side)
{
	const struct piece *flank = flank_of_side(game, side);

	return flank && !flank_is_secret(flank) ? flank : NULL;
}

const struct piece *flank_seen(const struct game *game, int side)
{
	return (int)game->viewer == side ? flank_of_side(game, side) : flank_known(game, side);
}

static bool is_flanking(const struct game *game, const struct piece *unit)
{
	return unit_of(unit)->flanking;
}

bool flank_has_revealed(const struct game *game, const struct piece *unit)
{
	const struct piece *flank = flank_known(game, unit->parent);

	return flank && flank->status == FLANK_ANNOUNCED && flank_of(flank)->revealed &&
	       is_flanking(game, unit);
}

bool flank_units_are_known(const struct game *game, const struct piece *unit)
{
	const struct piece *flank = flank_known(game, unit->parent);

	return flank && (flank->status == FLANK_ARRIVED || flank_of(flank)->revealed);
}

static bool is_viewers_own(const struct game *game, const struct piece *piece)
{
	return (int)game->viewer == piece_side(game, piece);
}

/* Whether it is a flank march or one of its units, and the enemy does not yet know who went. */
static bool is_hidden_part(const struct game *game, const struct piece *piece)
{
	return (piece->kind == KIND_FLANK ||
		(piece->kind == KIND_UNIT && is_flanking(game, piece))) &&
	       flank_of_side(game, piece->parent) && !flank_units_are_known(game, piece);
}

bool flank_is_seen_to_have(const struct game *game, const struct piece *unit)
{
	return flank_has_revealed(game, unit) ||
	       (is_viewers_own(game, unit) && is_hidden_part(game, unit));
}

bool secret_label_is_secret(const struct piece *label)
{
	return true;
}

static struct piece *secret_label_on(const struct game *game, const struct piece *piece)
{
	FOR_PIECES (label, game, piece->parent, TRAIT_OTHER)
		if (label->kind == KIND_SECRET_LABEL && secret_label_of(label)->on == piece->ref)
			return label;
	return NULL;
}

/* The label belongs to the march, so that it goes if the march does. "" takes it off. */
static void keep_label(struct game *game, const struct piece *piece, const char *text)
{
	const struct piece *flank = flank_of_side(game, piece->parent);
	struct piece *label = secret_label_on(game, piece);

	if (label)
		piece_erase(game, label);
	if (!*text)
		return;
	label = piece_add(
		game, KIND_SECRET_LABEL, flank->ref,
		piece_free_name(game, KIND_SECRET_LABEL, flank->ref, "Secret label").text);
	if (!label)
		return;
	secret_label_of(label)->on = piece->ref;
	text_copy(label->label, sizeof(label->label), text);
}

bool flank_label_in_secret(struct game *game, struct piece *piece, const char *text)
{
	/* A revision plays a step that was secret as the umpire. */
	bool was_secret = game_repeats_step(game) && game->viewer == VIEWER_UMPIRE;

	if (piece_is_secret(game, piece) || !(was_secret || is_viewers_own(game, piece)))
		return false;
	if (is_hidden_part(game, piece) && (*text || secret_label_on(game, piece))) {
		keep_label(game, piece, text);
		return true;
	}
	if (was_secret)
		game_refuse(game, "%s is on no secret flank march.", piece->name);
	return was_secret;
}

void flank_show_secret_label(const struct game *game, const struct piece *piece, struct view *view)
{
	const struct piece *label = secret_label_on(game, piece);

	if (label && is_viewers_own(game, piece))
		piece_show_label(view, label);
}

/* The enemy is told of a march before he is told who is in it, and its label might say who. */
static void hide_own_label(struct game *game, struct piece *flank)
{
	keep_label(game, flank, flank->label);
	flank->label[0] = '\0';
}

static void bring_labels_out(struct game *game)
{
	FOR_PIECES (label, game, 0, TRAIT_OTHER) {
		if (label->kind != KIND_SECRET_LABEL ||
		    !flank_units_are_known(game, piece_at(game, label->parent)))
			continue;
		struct piece *piece = piece_at(game, secret_label_of(label)->on);

		if (piece)
			text_copy(piece->label, sizeof(piece->label), label->label);
		piece_erase(game, label);
	}
}

static bool may_outflank(const struct game *game, int side)
{
	return force_of(game, side)->initiative >= INITIATIVE_FLANK;
}

static bool is_time_to_order(const struct game *game, int side)
{
	return force_of(game, side)->long_range ? game->state->turn == 1
						: periods_of(game)->contact;
}

static bool may_order(const struct game *game, int side)
{
	return may_outflank(game, side) && is_time_to_order(game, side) && !flank_known(game, side);
}

/* A side's own seat is offered nothing that only the enemy may do. */
static bool is_viewers_business(const struct game *game, int side)
{
	return !viewer_is_side(game->viewer) || (int)game->viewer == side;
}

bool flank_is_open(const struct game *game)
{
	for (int side = FIRST_SIDE; side <= SECOND_SIDE; side++)
		if (is_viewers_business(game, side) && may_order(game, side) &&
		    !flank_seen(game, side))
			return true;
	return false;
}

bool flank_awaits_contact(const struct game *game)
{
	for (int side = FIRST_SIDE; side <= SECOND_SIDE; side++)
		if (may_outflank(game, side) && !force_of(game, side)->long_range)
			return !periods_of(game)->contact;
	return false;
}

struct phrase flank_phrase(const struct game *game, const struct piece *piece)
{
	const struct flank *flank = flank_of(piece);
	bool arrived = piece->status == FLANK_ARRIVED;
	struct phrase units = units_named(game, piece->parent, is_flanking);
	bool told = (arrived || flank->revealed) && units.text[0];

	return phrase_format("%s's flank march %s on its %s in period %d%s%s",
			     side_name(game, piece->parent), arrived ? "arrives" : "will arrive",
			     flank_edges[flank->edge], flank->arrives, told ? ": " : "",
			     told ? units.text : "");
}

static enum flank_status status_due(const struct game *game, const struct piece *piece)
{
	int periods_left = flank_of(piece)->arrives - game->state->turn;

	if (periods_left <= 0)
		return FLANK_ARRIVED;
	if (flank_of(piece)->revealed || periods_left <= force_of(game, piece->parent)->notice)
		return FLANK_ANNOUNCED;
	return FLANK_SECRET;
}

void flank_settle(struct game *game)
{
	for (int side = FIRST_SIDE; side <= SECOND_SIDE; side++) {
		struct piece *flank = flank_of_side(game, side);

		if (!flank || flank->status >= (int)status_due(game, flank))
			continue;
		if (flank_is_secret(flank))
			hide_own_label(game, flank);
		flank->status = (int)status_due(game, flank);
		game_heading(game, "");
		game_log(game, TONE_WARNING, "%s.", flank_phrase(game, flank).text);
	}
	bring_labels_out(game);
}

/* The march goes back only to being announced, since the enemy already knows of it. */
void flank_postpone(struct game *game)
{
	for (int side = FIRST_SIDE; side <= SECOND_SIDE; side++) {
		struct piece *flank = flank_of_side(game, side);

		if (flank && flank->status == FLANK_ARRIVED &&
		    status_due(game, flank) != FLANK_ARRIVED)
			flank->status = FLANK_ANNOUNCED;
	}
}

/* These objections use only what both players know, so they give no secret away. */
static void check_entitled(struct game *game, const struct piece *side)
{
	const char *waived = "Give the order all the same.";

	if (!may_outflank(game, side->ref))
		game_object(game, waived, "%s may not outflank: that takes over 2:1 in recce.",
			    side->name);
	else if (!is_time_to_order(game, side->ref) && force_of(game, side->ref)->long_range)
		game_object(game, waived,
			    "With long-range recce the order is given in period 1. Without, it is "
			    "given after contact.");
	else if (!is_time_to_order(game, side->ref))
		game_object(game, waived,
			    "Without long-range recce the order must wait for contact. When the "
			    "forces have met, record the contact.");
}

static bool run_flank(struct game *game, const struct args *args)
{
	const struct piece *side = arg_piece(args, "SIDE");
	bool sound = !flank_of_side(game, side->ref);

	check_entitled(game, side);
	for (int i = 0; i < args->round_count; i++) {
		struct piece *unit = round_piece(args, i, "UNIT");

		sound = sound && unit->parent == side->ref;
		unit_of(unit)->flanking = true;
	}
	/* Both faults get the same refusal, so that it does not reveal an earlier order. */
	if (!sound)
		return game_refuse(game, "A side makes one flank march, with its own units. To "
					 "change an order, undo it.");
	struct piece *flank = piece_add(game, KIND_FLANK, side->ref, flank_name);

	if (!flank)
		return false;
	flank_of(flank)->edge = arg_number(args, "FLANK");
	flank_of(flank)->arrives = game->state->turn + arg_number(args, "PERIODS");
	return true;
}

static bool run_contact(struct game *game, const struct args *args)
{
	if (periods_of(game)->contact)
		return game_refuse_with(
			game,
			(struct remedy){"To take it back, undo it or correct the record.",
					"to take it back, set contact no."},
			"Contact has been made already");
	periods_of(game)->contact = true;
	game_log(game, TONE_NOTICE, "The forces make contact in period %d.", game->state->turn);
	return true;
}

static bool run_reveal(struct game *game, const struct args *args)
{
	const struct piece *side = arg_piece(args, "SIDE");
	struct piece *flank = flank_of_side(game, side->ref);

	if (viewer_is_side(game->viewer) && !viewer_knows(game->viewer, side->ref))
		return game_refuse(game, "Only %s can reveal its flank march, if it has one.",
				   side->name);
	/* A preview, which has no generator, is not shown secret pieces. So it must not say that
	 * there is no flank march. */
	if (!game->generator) {
		game_log(game, TONE_NOTICE, "Both players see %s's flank march, if it has one.",
			 side->name);
		return true;
	}
	if (!flank || flank->status == FLANK_ARRIVED || flank_of(flank)->revealed)
		return game_refuse(game, "%s has no flank march to reveal.", side->name);
	flank_of(flank)->revealed = true;
	flank->status = FLANK_ANNOUNCED;
	game_log(game, TONE_WARNING, "Recce finds that %s.", flank_phrase(game, flank).text);
	return true;
}

static bool offers_outflanker(const struct game *game, const struct args *args,
			      const struct piece *side)
{
	return is_viewers_business(game, side->ref) && may_outflank(game, side->ref);
}

static struct phrase suggests_outflanker(const struct game *game, const struct args *args)
{
	for (int side = FIRST_SIDE; side <= SECOND_SIDE; side++)
		if (may_outflank(game, side))
			return piece_path(game, piece_at(game, side));
	return (struct phrase){0};
}

static bool offers_own_unit(const struct game *game, const struct args *args,
			    const struct piece *unit)
{
	const struct piece *side = arg_piece(args, "SIDE");

	return side ? unit->parent == side->ref : may_outflank(game, unit->parent);
}

static bool either_may_outflank(const struct game *game)
{
	FOR_PIECES (side, game, 0, TRAIT_SIDE)
		if (offers_outflanker(game, NULL, side))
			return true;
	return false;
}

#define OUTFLANKER_ARG                                                                             \
	{                                                                                          \
		ARG_PIECE, "SIDE", "Side", .traits = TRAIT_SIDE, .offers = offers_outflanker,      \
					   .suggests = suggests_outflanker,                        \
	}

const struct command flank_commands[] = {
	{"flank", "Order a flank march",
	 "Only a side with over 2:1 in recce may send units round a flank, in secret.",
	 COMMAND_SECRET | COMMAND_REVIEW | COMMAND_IN_PLAY,
	 .args = {OUTFLANKER_ARG,
		  {ARG_WORD, "FLANK", "Flank", .words = flank_edges},
		  {ARG_NUMBER, "PERIODS", "Periods on the way", .least = 0, .most = LONGEST_DELAY},
		  {ARG_PIECE, "UNIT", "Unit", .repeats = true, .traits = TRAIT_TROOPS,
		   .offers = offers_own_unit}},
	 .run = run_flank, .offered = flank_is_open},
	{"contact", "Declare contact",
	 "The forces have met, so a side without long-range recce may now outflank.",
	 .run = run_contact, .offered = flank_awaits_contact},
	{"reveal", "Reveal a flank march",
	 "Shows a side's flank march and its units, when enemy recce has met it.",
	 .args = {OUTFLANKER_ARG}, .run = run_reveal, .offered = either_may_outflank},
	{0},
};
