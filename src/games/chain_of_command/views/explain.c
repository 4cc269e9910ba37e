/* Why a piece is as it is, what it may not do, and what would change that. */
#include "../ground/cover.h"
#include "../rules/bombardment.h"
#include "../rules/departures.h"
#include "../rules/deployment.h"
#include "../rules/hand.h"
#include "../rules/items.h"
#include "../rules/leader_check.h"
#include "../rules/leaders.h"
#include "../rules/markers.h"
#include "../rules/morale.h"
#include "../rules/passengers.h"
#include "../rules/pre_game_barrage.h"
#include "../rules/tables.h"
#include "adjutant/marker.h"
#include "adjutant/memory.h"
#include "condition.h"
#include "views.h"

static const char *shout(enum team_status status)
{
	return status == TEAM_BROKEN ? "BROKEN" : "PINNED";
}

/* What it would take to change the group's status, as one short sentence. */
static struct phrase outlook(const struct game *game, const struct group *group,
			     enum team_status status)
{
	enum team_status due = coc_status_for(group->shock, group->figures);
	int to_pin = group->figures + 1 - group->shock;
	int to_break = 2 * group->figures - group->shock;

	if (due == TEAM_BROKEN)
		return phrase_format("Rally %d or it routs at Turn End.", 1 - to_break);
	if (due == TEAM_NORMAL && coc_group_status_due(game, group) == TEAM_PINNED)
		return phrase_format("It stays Pinned under the bombardment.");
	if (due == TEAM_PINNED && status == TEAM_BROKEN)
		return phrase_format("It eases to Pinned at Turn End.");
	if (due == TEAM_PINNED)
		return phrase_format("Rally %d and it lifts at Turn End.", 1 - to_pin);
	if (status != TEAM_NORMAL)
		return phrase_format("It lifts at Turn End.");
	if (to_pin >= to_break)
		return phrase_format("%d more breaks it.", to_break);
	return phrase_format("%d more Pins it, %d breaks it.", to_pin, to_break);
}

static void explain_limits(const struct group *group, enum team_status status, struct view *view)
{
	int figures = group->figures;

	if (status == TEAM_PINNED)
		view_line(view, TONE_CAUTION,
			  "It cannot move or be Tactical, and fires half its dice. Its cover "
			  "counts one level better, up to hard.");
	else if (status == TEAM_BROKEN)
		view_line(view, TONE_BAD, "It cannot activate, move, fire or be Tactical.");
	view_line(view, TONE_PLAIN, "Its figures are %s and %s.",
		  phrase_count(group->men, "man", "men").text,
		  phrase_count(group->leaders, "leader", "leaders").text);
	view_add(view, TONE_PLAIN, " It is free on %d Shock or less, ", figures);
	if (figures > 1)
		view_add(view, TONE_PLAIN, "Pinned from %d, ", figures + 1);
	view_add(view, TONE_PLAIN, "and Broken from %d.", 2 * figures);
}

/* Adds the ratings that its list gives: " AP 9, HE 4." */
static void add_ratings(const struct troops *troops, struct view *view)
{
	const char *const names[] = {"Armour", "AP", "HE"};
	const int ratings[] = {troops->armour, troops->ap, troops->he};
	struct buffer known = {0};

	for (int i = 0; i < COUNT_OF(ratings); i++)
		if (ratings[i] > 0)
			buffer_list(&known, ", ", "%s %d", names[i], ratings[i]);
	if (known.length > 0)
		view_add(view, TONE_STRONG, " %s.", buffer_text(&known));
	buffer_free(&known);
}

static void explain_ride(const struct game *game, const struct piece *piece, struct view *view)
{
	const struct piece *vehicle = coc_vehicle_of(game, piece);

	if (vehicle)
		view_line(view, TONE_PLAIN, "Aboard %s, whose damage can hit its passengers.",
			  vehicle->name);
}

static void explain_own_state(const struct game *game, const struct piece *piece, struct view *view)
{
	struct shelter shelter = coc_cover(game, piece);
	const char *quality = coc_quality_words[coc_quality(game, piece)];

	view_line(view, TONE_PLAIN, "%s: %s, %d Shock. Cover: %s", piece->name, quality,
		  coc_troops(piece)->shock, coc_cover_words[shelter.cover]);
	if (*shelter.reason.text)
		view_add(view, TONE_PLAIN, " (%s)", shelter.reason.text);
	view_add(view, TONE_PLAIN, ".");
	markers_show(game, piece, false, view);
	explain_ride(game, piece, view);
	if (coc_troops(piece)->under)
		view_line(view, TONE_CAUTION, "It is under %s%s.",
			  piece_at(game, coc_troops(piece)->under)->name,
			  piece_is(game, piece, TRAIT_TEAM) ? ". Once it is not, its Pin lifts at "
							      "a Turn End as any does (our reading)"
							    : "");
	if (coc_troops(piece)->in_strike)
		view_line(view, TONE_CAUTION, "It cannot move while the mortar strike lasts.");
}

static void explain_troops(const struct game *game, const struct piece *piece, struct view *view)
{
	struct group group = coc_group(game, piece);
	enum team_status status = coc_group_status(game, &group);
	struct phrase label = coc_group_label(game, &group);

	if (status == TEAM_NORMAL)
		view_line(view, TONE_PLAIN, "%s: %s.", label.text, coc_group_score(&group).text);
	else
		view_line(view, status == TEAM_BROKEN ? TONE_BAD : TONE_CAUTION, "%s is %s: %s.",
			  label.text, shout(status), coc_group_score(&group).text);
	view_add(view, TONE_PLAIN, " %s", outlook(game, &group, status).text);
	FOR_GROUP (team, game, &group)
		add_ratings(coc_troops(team), view);
	explain_limits(&group, status, view);
	FOR_GROUP (team, game, &group)
		explain_own_state(game, team, view);
	if (group.first && coc_troops(group.first)->split)
		view_line(view, TONE_PLAIN, "It is split from its unit, so shares no Shock.");
	if (!coc_is_deployed(game, piece))
		view_line(view, TONE_FAINT, "It is off the table: anything it does brings it on.");
}

static void explain_vehicle(const struct game *game, const struct piece *piece, struct view *view)
{
	const struct troops *vehicle = coc_troops(piece);
	int limit = coc_crew_limit(game, piece);

	view_line(view, TONE_PLAIN, "%s has %d Shock%s.", piece_label(game, piece).text,
		  vehicle->shock,
		  limit ? phrase_format(", and its crew bails out on %d", limit + 1).text : "");
	add_ratings(vehicle, view);
	for (int marker = MARKER_MUST_ENGAGE; marker <= MARKER_ORDER_FEWER; marker++)
		if (marker_applies(game, piece, marker))
			view_line(view, TONE_CAUTION, "%s: %s%s.", marker_label(game, marker),
				  coc_damage_meaning(marker), coc_damage_label(game));
	view_line(view, TONE_PLAIN,
		  "A vehicle is never Pinned or Broken, but Shock spoils its aim. A hit on it uses "
		  "the "
		  "%s tables, and a kill wrecks it.%s",
		  coc_hull_words[vehicle->hull],
		  limit ? ""
			: " When it takes Shock, you can look up how much its crew will stand.");
	if (piece->markers[MARKER_IMMOBILISED])
		view_line(view, TONE_CAUTION, "It is immobilised, and cannot move %s.",
			  vehicle->stuck_for_good ? "again" : "until a Turn End test frees it");
	if (coc_next_passenger(game, piece, NULL))
		view_line(view, TONE_PLAIN, "Aboard: %s.", coc_passenger_names(game, piece).text);
	explain_own_state(game, piece, view);
}

static void explain_leader(const struct game *game, const struct piece *piece, struct view *view)
{
	const struct leader *leader = coc_leader(piece);
	const struct piece *troops = piece_at(game, piece->with);
	const char *rank = coc_rank_words[leader->rank];
	struct phrase label = piece_label(game, piece);

	if (piece->status == LEADER_STUNNED)
		view_line(view, TONE_CAUTION,
			  "%s is STUNNED: no orders, and not a figure, until Turn End.",
			  label.text);
	else
		view_line(view, TONE_PLAIN, "%s: %s, %s within %d\"%s; activates on a %d.",
			  label.text, rank,
			  phrase_count(coc_orders(game, piece), "order", "orders").text,
			  rule_value(game, "leaders", rank, LEADER_INCHES),
			  rule_label(game, "leaders", rank),
			  coc_is_senior(piece) ? FACE_SENIOR : FACE_JUNIOR);
	if (leader->check > 0)
		view_line(view, TONE_BAD,
			  "His men have had a kill. On a D6 of %s he is hit in the place of one.",
			  coc_check_faces(piece).text);
	if (leader->orders_used > 0)
		view_line(view, TONE_NOTICE, "He %s in this Phase.",
			  coc_orders_phrase(game, piece).text);
	if (leader->wounds > 0)
		view_line(view, TONE_BAD, "He has %s; each costs an order for good.",
			  phrase_count(leader->wounds, "wound", "wounds").text);
	if (troops)
		view_line(view, TONE_PLAIN, "He is with %s, and counts as a figure unless stunned.",
			  piece_label(game, troops).text);
	else
		view_line(view, TONE_PLAIN, "He is alone, so he steadies no team.");
	explain_ride(game, piece, view);
}

static void explain_jop(const struct game *game, const struct piece *piece, struct view *view)
{
	const struct jop *jop = coc_jop(piece);
	struct phrase label = piece_label(game, piece);

	if (piece->markers[MARKER_CAPTURED])
		view_line(view, TONE_BAD, "%s is CAPTURED: retake it or lose it at Turn End.",
			  label.text);
	else if (!piece->markers[MARKER_BLOCKED])
		view_line(view, TONE_PLAIN, "%s is held. Mark it if the enemy captures it.",
			  label.text);
	if (piece->markers[MARKER_BLOCKED])
		view_line(view, TONE_CAUTION, "%s is blocked: no deploying from it, no moving it.",
			  label.text);
	if (coc_jops_owed(game, piece_force(game, piece)) > 0)
		view_line(view, TONE_CAUTION,
			  "Force Morale is so low that the enemy picks a point to remove.");
	if (jop->blocked_to_turn)
		view_line(view, TONE_PLAIN, "A fifth column holds it to the end of Turn %d.",
			  jop->blocked_to_turn);
	if (jop->under_strike)
		view_line(view, TONE_PLAIN, "It is under the mortar strike until that lifts.");
}

static void explain_force(const struct game *game, const struct piece *piece, struct view *view)
{
	const struct force_record *force = coc_force_of(piece);

	view_line(view, TONE_PLAIN, "%s: Force Morale %d, %s, %s.", piece_label(game, piece).text,
		  force->force_morale,
		  phrase_count(coc_hand_size(game, piece->ref), "Command Die", "Command Dice").text,
		  phrase_count(force->points, "point", "points").text);
	view_line(view, TONE_PLAIN,
		  "Low Force Morale costs Command Dice, and at 0 %s. Six points make a Chain of "
		  "Command Die.",
		  piece->parent ? "the platoon withdraws" OUR_READING : "the game is lost");
}

static void explain_company(const struct game *game, const struct piece *piece, struct view *view)
{
	view_line(view, TONE_PLAIN, "%s has %s fighting, and loses with its last" OUR_READING ".",
		  piece->name,
		  phrase_count(pieces_standing(game, piece->ref, TRAIT_PLATOON), "platoon",
			       "platoons")
			  .text);
}

static void explain_terrain(const struct game *game, const struct piece *piece, struct view *view)
{
	const struct terrain *terrain = coc_terrain(piece);

	view_line(view, TONE_PLAIN, "%s: %s, cover %s", piece->name,
		  terrain->building
			  ? "a building"
			  : phrase_format("%s ground", coc_ground_words[terrain->ground]).text,
		  coc_cover_words[terrain->cover]);
	if (terrain->obstacle != OBSTACLE_NONE)
		view_add(view, TONE_PLAIN, ", a %s obstacle",
			 coc_obstacle_words[terrain->obstacle]);
	view_add(view, TONE_PLAIN, ".");
	markers_show(game, piece, false, view);
	if (piece->markers[MARKER_UNSTABLE] || piece->markers[MARKER_COLLAPSING])
		view_line(view, TONE_CAUTION, "Each team inside tests at every Turn End.");
}

/* Its list's note follows this, and says the rule in its own words if there is one. */
static void explain_item(const struct game *game, const struct piece *piece, struct view *view)
{
	static const char *const rules[] = {
		[ITEM_PLAIN] = "",
		[ITEM_ADJUTANT] = "While he is off the table, units deploy without a roll.",
		[ITEM_MINEFIELD] = "It is 6\" square.",
		[ITEM_WIRE] = "It is 6\" by 2\", and only a fully tracked vehicle can cross it.",
		[ITEM_ROADBLOCK] = "No vehicle can pass it. Infantry cross it as a minor obstacle.",
		[ITEM_PRE_GAME_BARRAGE] =
			"Until the first Turn ends, each enemy unit must roll to deploy.",
	};
	const struct item *item = coc_item(piece);
	enum item_role role = coc_item_role(piece);

	view_line(view, TONE_PLAIN, "%s", piece_label(game, piece).text);
	if (role == ITEM_PRE_GAME_BARRAGE)
		view_add(view, TONE_PLAIN, " %s",
			 coc_pre_game_barrage_lasts(game, piece) ? "is falling" : "has lifted");
	else if (piece_unit(game, piece) == piece)
		view_add(view, TONE_PLAIN, " is %s the table", item->deployed ? "on" : "off");
	if (role == ITEM_PLAIN && item->cover <= COVER_NONE)
		view_add(view, TONE_PLAIN, "%s has %s left",
			 piece_unit(game, piece) == piece ? ", and" : "",
			 phrase_count(item->uses, "use", "uses").text);
	view_add(view, TONE_PLAIN, ".");
	if (item->cover > COVER_NONE)
		view_add(view, TONE_PLAIN, " Cover for troops in it: %s.",
			 coc_cover_words[item->cover]);
	if (item->ap > 0)
		view_add(view, TONE_STRONG, " AP %d%s.", item->ap,
			 item->by_hand ? ", by hand" : "");
	if (role == ITEM_MINEFIELD)
		view_add(view, TONE_PLAIN, " The next try at clearing it needs %d or more.",
			 coc_clearing_score(game, piece));
	if (!*piece->note && role != ITEM_PLAIN)
		view_line(view, TONE_PLAIN, "%s", rules[role]);
}

static void explain_effect(const struct game *game, const struct piece *piece, struct view *view)
{
	static const char *const notes[KIND_COUNT] = {
		[KIND_SMOKE] = "Sight through it is obscured.",
		[KIND_BOMBARDMENT] = "Each use and each Turn End costs a round.",
		[KIND_BARRAGE] = "Each use and each Turn End costs a round.",
		[KIND_COUNTDOWN] = "It drops by one as each Phase ends.",
		[KIND_TURN_COUNTDOWN] = "It drops by one as each new Turn begins.",
		[KIND_FINAL_COUNTDOWN] = "Three sixes in a hand end it at once.",
		[KIND_FIRE_SMOKE] = "It blocks sight for the rest of the game.",
		[KIND_RAIN] = "It may stop at the end of each wet Turn.",
		[KIND_MORTAR_STRIKE] = "It lifts when the Phase after it ends.",
		[KIND_AIRCRAFT] = "They go when the Phase after their arrival ends.",
	};

	view_line(view, TONE_PLAIN, "%s: %s. %s", piece->name, coc_effect_phrase(game, piece).text,
		  piece_is(game, piece, TRAIT_ROUNDS) &&
				  rule_setting(game, "barrages_end_with_turn")
			  ? "Each use costs a round, and it goes at the Turn End."
			  : notes[piece->kind]);
	if (piece_is(game, piece, TRAIT_BOMBARDMENT) && *coc_bombardment_targets(game, piece).text)
		view_line(view, TONE_CAUTION, "To continue it%s.",
			  coc_bombardment_targets(game, piece).text);
}

void coc_explain(const struct game *game, const struct piece *piece, struct view *view)
{
	if (piece_is_gone(game, piece))
		view_line(view, TONE_FAINT, "%s has left the table: %s.",
			  piece_label(game, piece).text, coc_fate(game, piece));
	else if (piece_is(game, piece, TRAIT_GROUP | TRAIT_TEAM))
		explain_troops(game, piece, view);
	else if (piece_is(game, piece, TRAIT_VEHICLE))
		explain_vehicle(game, piece, view);
	else if (piece_is(game, piece, TRAIT_LEADER))
		explain_leader(game, piece, view);
	else if (piece_is(game, piece, TRAIT_JOP))
		explain_jop(game, piece, view);
	else if (piece_is(game, piece, TRAIT_FORCE))
		explain_force(game, piece, view);
	else if (piece_is(game, piece, TRAIT_SIDE))
		explain_company(game, piece, view);
	else if (piece_is(game, piece, TRAIT_TERRAIN))
		explain_terrain(game, piece, view);
	else if (piece_is(game, piece, TRAIT_ITEM))
		explain_item(game, piece, view);
	else if (piece_is(game, piece, TRAIT_EFFECT))
		explain_effect(game, piece, view);
	else if (piece_is(game, piece, TRAIT_OBJECTIVE))
		view_line(view, TONE_PLAIN, "%s is an objective, %s.", piece->name,
			  coc_holder_phrase(game, piece).text);
	if (!coc_must_roll_to_deploy(game, piece))
		return;
	if (coc_must_roll(game, piece_force(game, piece), DEPLOY_UNDER_BARRAGE))
		view_line(view, TONE_NOTICE,
			  "Under the pre-game barrage, it needs a D6 of %s to deploy.",
			  coc_deploy_score(game, DEPLOY_UNDER_BARRAGE).text);
	if (coc_must_roll(game, piece_force(game, piece), DEPLOY_UNSENT))
		view_line(view, TONE_NOTICE,
			  "No senior leader or Adjutant is off the table, so it deploys on a D6 of "
			  "%s.",
			  coc_deploy_score(game, DEPLOY_UNSENT).text);
}
