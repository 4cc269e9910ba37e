/* Spending the hand on teams, sections, vehicles and leaders. */
#include "adjutant/marker.h"
#include "adjutant/memory.h"
#include "commands.h"
#include "deployment.h"
#include "group.h"
#include "hand.h"
#include "leaders.h"

enum { MOST_DICE_IN_A_SUM = 4 };

/* Every way to make a score, with the fewest dice first. */
static const int sums[][MOST_DICE_IN_A_SUM] = {
	{1}, {2}, {3}, {4}, {1, 1}, {2, 1}, {3, 1}, {2, 2}, {1, 1, 1}, {2, 1, 1}, {1, 1, 1, 1},
};

static bool hand_has(const struct hand *hand, const struct faces *faces)
{
	for (int face = 1; face <= 6; face++) {
		int unspent = face <= FACE_SENIOR ? hand->unspent[face] : 0;

		if (faces_showing(faces, face) > unspent)
			return false;
	}
	return true;
}

bool coc_dice_making(const struct hand *hand, int score, int least, struct faces *faces)
{
	for (int i = 0; i < COUNT_OF(sums); i++) {
		faces->count = 0;
		for (int die = 0; die < MOST_DICE_IN_A_SUM && sums[i][die]; die++)
			faces->face[faces->count++] = sums[i][die];
		if (faces->count >= least && faces_total(faces) == score && hand_has(hand, faces))
			return true;
	}
	return false;
}

static int score_for(const struct game *game, const struct piece *piece)
{
	if (piece_is(game, piece, TRAIT_LEADER))
		return coc_is_senior(piece) ? FACE_SENIOR : FACE_JUNIOR;
	if (piece_is(game, piece, TRAIT_VEHICLE))
		return coc_commander(game, piece) ? score_for(game, coc_commander(game, piece))
						  : FACE_JUNIOR;
	if (coc_is_section(piece))
		return FACE_SECTION;
	return FACE_TEAM;
}

/* The vehicle that this is, or that this leader commands; or NULL. The two activate as one. */
static struct piece *vehicle_of(const struct game *game, const struct piece *piece)
{
	struct piece *unit = piece_unit(game, piece);

	bool goes_with_it = unit->ref == piece->ref || coc_commander(game, unit) == piece;

	return goes_with_it && piece_is(game, unit, TRAIT_VEHICLE) ? unit : NULL;
}

static bool is_interrupting(const struct game *game, const struct piece *piece)
{
	return piece_side(game, piece) != game->state->active && coc_in_phase(game) &&
	       coc_force(game, piece_force(game, piece))->interrupting;
}

static bool has_ambush(const struct game *game, const struct piece *piece)
{
	return coc_in_phase(game) && coc_force(game, piece_force(game, piece))->ambushing;
}

/* Why this piece cannot be the one that springs an ambush, or NULL. */
static const char *bar_to_ambush(const struct game *game, const struct piece *piece)
{
	if (!piece_is(game, piece, TRAIT_TEAM | TRAIT_GROUP) || coc_is_section(piece))
		return "cannot ambush: that takes one team or a support unit";
	struct group group = coc_group(game, piece);
	enum team_status status = piece_is(game, piece, TRAIT_GROUP)
					  ? coc_group_status(game, &group)
					  : coc_status(game, piece);

	return status == TEAM_PINNED ? "is Pinned, so cannot ambush" : NULL;
}

static bool is_ambushing(const struct game *game, const struct piece *piece)
{
	return has_ambush(game, piece) && !bar_to_ambush(game, piece);
}

static int *activated_flag(const struct game *game, const struct piece *piece)
{
	if (piece_is(game, piece, TRAIT_ITEM))
		return &coc_item(piece)->activated;
	return piece_is(game, piece, TRAIT_LEADER) ? &coc_leader(piece)->activated
						   : &coc_troops(piece)->activated;
}

/* Why a leader, team, vehicle or item cannot activate, or NULL. */
static const char *own_objection(const struct game *game, const struct piece *piece)
{
	bool is_leader = piece_is(game, piece, TRAIT_LEADER);

	if (is_leader && piece->status == LEADER_STUNNED)
		return "is stunned";
	if (coc_status(game, piece) == TEAM_BROKEN)
		return "is Broken";
	if (is_interrupting(game, piece) && is_leader && !vehicle_of(game, piece))
		return "is a leader, and an interrupt activates a team, a section or a vehicle";
	if (is_interrupting(game, piece) && coc_status(game, piece) == TEAM_PINNED)
		return "is Pinned, so cannot interrupt";
	if (vehicle_of(game, piece) &&
	    marker_applies(game, vehicle_of(game, piece), MARKER_COMMANDER_PANICS))
		return "sits out while its commander panics";
	if (*activated_flag(game, piece))
		return "has activated in this Phase";
	return NULL;
}

/* A unit can activate while any team of its group can. */
static const char *objection_to(const struct game *game, const struct piece *piece)
{
	const char *objection = "has left the table";

	if (piece_side(game, piece) != game->state->active && !is_interrupting(game, piece) &&
	    !is_ambushing(game, piece))
		return has_ambush(game, piece) ? bar_to_ambush(game, piece)
					       : "is not of the active side";
	if (!piece_is(game, piece, TRAIT_GROUP))
		return own_objection(game, piece);
	struct group group = coc_group(game, piece);

	FOR_GROUP (team, game, &group) {
		objection = own_objection(game, team);
		if (!objection)
			break;
	}
	return objection;
}

static void activate_troops(struct game *game, struct piece *troops)
{
	coc_troops(troops)->activated = true;
	if (!troops->markers[MARKER_OVERWATCH])
		return;
	troops->markers[MARKER_OVERWATCH] = 0;
	game_log(game, TONE_NOTICE, "%s comes off Overwatch.", piece_label(game, troops).text);
}

static void activate(struct game *game, struct piece *piece, const char *how)
{
	struct phrase label = piece_label(game, piece);

	struct piece *vehicle = vehicle_of(game, piece);

	coc_deploy(game, piece);
	if (vehicle && coc_commander(game, vehicle))
		coc_leader(coc_commander(game, vehicle))->activated = true;
	if (piece_is(game, piece, TRAIT_LEADER)) {
		coc_leader(piece)->activated = true;
		game_log(game, TONE_PLAIN, "%s activates %s, with %s%s.", label.text, how,
			 phrase_count(coc_orders(game, piece), "order", "orders").text,
			 rule_label(game, "leaders", coc_rank_words[coc_leader(piece)->rank]));
		if (vehicle)
			activate_troops(game, vehicle);
		return;
	}
	if (piece_is(game, piece, TRAIT_ITEM)) {
		coc_item(piece)->activated = true;
		game_log(game, TONE_PLAIN, "%s activates %s, as a team would" OUR_READING ".",
			 label.text, how);
		return;
	}
	game_log(game, TONE_PLAIN, "%s activates %s.", label.text, how);
	if (!piece_is(game, piece, TRAIT_GROUP)) {
		activate_troops(game, piece);
		return;
	}
	struct group group = coc_group(game, piece);

	FOR_GROUP (team, game, &group)
		if (!own_objection(game, team))
			activate_troops(game, team);
}

/* Picks the dice if none were named. Returns why they will not do, or "". */
static struct phrase choose_dice(const struct game *game, const struct piece *piece,
				 struct faces *faces)
{
	const struct hand *hand = coc_hand(game, piece_force(game, piece));
	int score = score_for(game, piece);

	if (!coc_in_phase(game) || !coc_is_rolled(hand))
		return phrase_format("needs a %d, and no Command Dice are in hand", score);
	if (faces->count == 0 && !coc_dice_making(hand, score, 1, faces))
		return phrase_format("needs a %d, which the hand cannot make", score);
	if (faces_total(faces) != score)
		return phrase_format("needs a %d, not %d", score, faces_total(faces));
	if (!hand_has(hand, faces))
		return phrase_format("cannot have %s, which the hand lacks",
				     faces_phrase(faces).text);
	return (struct phrase){0};
}

static bool run_activate(struct game *game, const struct args *args)
{
	struct piece *piece = arg_piece(args, "PATH");
	const char *objection = objection_to(game, piece);
	struct faces faces = args->faces;
	bool interrupts = is_interrupting(game, piece);
	/* In its own Phase a side keeps its ambush for another team by naming the dice to spend. */
	bool ambushes = is_ambushing(game, piece) &&
			(faces.count == 0 || piece_side(game, piece) != game->state->active);
	struct phrase shortage =
		interrupts || ambushes ? (struct phrase){""} : choose_dice(game, piece, &faces);

	if ((objection || *shortage.text) && !arg_given(args, "anyway"))
		game_object(game,
			    *shortage.text || piece_side(game, piece) != game->state->active
				    ? "Activate it without a die."
				    : "Activate it all the same.",
			    "%s %s.", piece_label(game, piece).text,
			    objection ? objection : shortage.text);
	/* An ambush is used before an interrupt, which more kinds of unit can take. */
	if (ambushes) {
		coc_force(game, piece_force(game, piece))->ambushing = false;
		activate(game, piece, "from ambush");
		return true;
	}
	if (interrupts) {
		coc_force(game, piece_force(game, piece))->interrupting = false;
		activate(game, piece, "on the interrupt");
		return true;
	}
	if (*shortage.text || piece_side(game, piece) != game->state->active) {
		activate(game, piece, "without a die");
		return true;
	}
	for (int i = 0; i < faces.count; i++)
		coc_hand(game, piece_force(game, piece))->unspent[faces.face[i]]--;
	activate(game, piece, phrase_format("on %s", faces_phrase(&faces).text).text);
	return true;
}

static bool can_activate(const struct game *game, const struct args *args,
			 const struct piece *piece)
{
	struct faces faces;

	/* Most items are only equipment, so one is offered once it has been put on the table. */
	if (piece_is(game, piece, TRAIT_ITEM) &&
	    (!coc_item(piece)->deployed || coc_item(piece)->cover > COVER_NONE ||
	     coc_item_role(piece) != ITEM_PLAIN))
		return false;
	return !objection_to(game, piece) &&
	       (is_interrupting(game, piece) || is_ambushing(game, piece) ||
		coc_dice_making(coc_hand(game, piece_force(game, piece)), score_for(game, piece), 1,
				&faces));
}

const struct command coc_activation_commands[] = {
	{"activate", "Activate", "Spend Command Dice on a team, a unit or a leader.",
	 .args = {{ARG_PIECE, "PATH", "Who", .traits = TRAITS_OF_MEN | TRAIT_ITEM,
		   .prefers = TRAITS_OF_MEN, .offers = can_activate},
		  {ARG_FACES, "FACES", "With which dice", .optional = true},
		  {ARG_SWITCH, "anyway", "Whatever the rules say"}},
	 .run = run_activate},
	{0},
};
