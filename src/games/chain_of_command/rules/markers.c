#include "markers.h"

#include "adjutant/marker.h"
#include "records.h"

enum { FAMILY_POSTURE = 1, FAMILY_DAMAGE };

#define DAMAGE(lasts) TRAIT_VEHICLE, (lasts), .is_badge = true, .yields = true

const struct marker coc_markers[] = {
	[MARKER_TACTICAL] = {"tactical", "Tactical", "Tact", TRAIT_TEAM, LASTS_TURN,
			     .family = FAMILY_POSTURE},
	[MARKER_OVERWATCH] = {"overwatch", "Overwatch", "Watch", TRAIT_TROOPS, LASTS_TURN,
			      .family = FAMILY_POSTURE},
	[MARKER_SUPPRESSING] = {"suppressing", "Suppressing", "Supp", TRAIT_TROOPS,
				LASTS_NEXT_PHASE, .ends_with_turn = true,
				.other_label_if = "covering_fire", .other_label = "Covering Fire"},
	[MARKER_MOVED] = {"moved", "Moved", NULL, TRAIT_TROOPS, LASTS_NEXT_PHASE},
	[MARKER_IMMOBILISED] = {"immobilised", "Immobilised", "Immob", TRAIT_VEHICLE, LASTS_GAME,
				.is_badge = true},
	[MARKER_CAPTURED] = {"captured", "Captured", NULL, TRAIT_JOP, LASTS_GAME, .is_badge = true},
	[MARKER_BLOCKED] = {"blocked", "Blocked", NULL, TRAIT_JOP, LASTS_GAME},
	[MARKER_UNSTABLE] = {"unstable", "Unstable", NULL, TRAIT_TERRAIN, LASTS_GAME,
			     .family = FAMILY_DAMAGE},
	[MARKER_COLLAPSING] = {"collapsing", "Collapsing", NULL, TRAIT_TERRAIN, LASTS_GAME,
			       .family = FAMILY_DAMAGE},
	[MARKER_SPOTTED] = {"spotted", "Spotted", "Seen", TRAIT_TEAM, LASTS_GAME, .yields = true},
	[MARKER_MUST_ENGAGE] = {"must-engage", "Must engage", "Engage", DAMAGE(LASTS_NEXT_PHASE)},
	[MARKER_DRIVER_PANICS] = {"driver-panics", "Driver panics", NULL, DAMAGE(LASTS_NEXT_PHASE)},
	[MARKER_GUNNER_PANICS] = {"gunner-panics", "Gunner panics", NULL, DAMAGE(LASTS_NEXT_PHASE)},
	[MARKER_COMMANDER_PANICS] = {"commander-panics", "Commander panics", "Cmdr panics",
				     DAMAGE(LASTS_NEXT_PHASE)},
	[MARKER_DRIVER_DEAD] = {"driver-dead", "Driver dead", NULL, DAMAGE(LASTS_GAME)},
	[MARKER_GUNNER_DEAD] = {"gunner-dead", "Gunner dead", NULL, DAMAGE(LASTS_GAME)},
	[MARKER_ENGINE_DAMAGED] = {"engine-damaged", "Engine damaged", "Engine",
				   DAMAGE(LASTS_GAME)},
	[MARKER_SIGHTS_DAMAGED] = {"sights-damaged", "Sights damaged", "Sights",
				   DAMAGE(LASTS_GAME)},
	[MARKER_MG_OUT] = {"mg-out", "MG out", NULL, DAMAGE(LASTS_GAME)},
	[MARKER_GUN_OUT] = {"gun-out", "Gun out", NULL, DAMAGE(LASTS_GAME)},
	[MARKER_ORDER_FEWER] = {"order-fewer", "An order fewer", "-1 order",
				DAMAGE(LASTS_NEXT_PHASE)},
	{""},
};

const char *coc_damage_meaning(int marker)
{
	static const char *const meanings[] = {
		[MARKER_MUST_ENGAGE] =
			"it must stop and shoot back, before its side does anything else",
		[MARKER_DRIVER_PANICS] = "it cannot move until the next Phase ends",
		[MARKER_GUNNER_PANICS] = "it cannot fire until the next Phase ends",
		[MARKER_COMMANDER_PANICS] = "it can do nothing until the next Phase ends",
		[MARKER_DRIVER_DEAD] = "it cannot move until two activations put a man in his seat",
		[MARKER_GUNNER_DEAD] = "it cannot fire until two activations put a man in his seat",
		[MARKER_ENGINE_DAMAGED] =
			"it has only the two faster paces, without the lowest die",
		[MARKER_SIGHTS_DAMAGED] = "it needs one more to hit",
		[MARKER_MG_OUT] = "its machine gun cannot fire",
		[MARKER_GUN_OUT] = "its main gun cannot fire",
		[MARKER_ORDER_FEWER] = "its commander has one order less until the next Phase ends",
	};

	return meanings[marker];
}

const char *coc_damage_label(const struct game *game)
{
	return edition_label(results_find(&game->setup->rulebook, "tank-1")->edition);
}

/* A vehicle that acts without its driver or gunner has had another man put in his seat. */
static void object_to_damage(struct game *game, struct piece *troops, int marker)
{
	bool is_replaced = marker == MARKER_DRIVER_DEAD || marker == MARKER_GUNNER_DEAD;
	const char *label = marker_label(game, marker);
	struct phrase waived = is_replaced
				       ? phrase_format("Take %s off for good, and go ahead.", label)
				       : phrase_format("Go ahead this once; %s stays.", label);

	game_object(game, waived.text, "%s is marked %s: %s%s.", piece_label(game, troops).text,
		    label, coc_damage_meaning(marker), coc_damage_label(game));
	if (is_replaced)
		coc_lift_marker(game, troops, marker, "replacing him");
}

void coc_object_to_damage(struct game *game, const struct piece *troops, const int *markers)
{
	for (; *markers; markers++)
		if (marker_applies(game, troops, *markers))
			object_to_damage(game, piece_at(game, troops->ref), *markers);
}

void coc_lift_marker(struct game *game, struct piece *troops, int marker, const char *deed)
{
	if (!troops->markers[marker])
		return;
	troops->markers[marker] = 0;
	game_log(game, TONE_NOTICE, "%s loses %s by %s.", piece_label(game, troops).text,
		 marker_label(game, marker), deed);
}

void coc_spot_firer(struct game *game, struct piece *troops)
{
	const struct piece *terrain = coc_terrain_around(game, troops);

	if (!terrain || !coc_terrain(terrain)->building || troops->markers[MARKER_SPOTTED] ||
	    marker_at(game, MARKER_SPOTTED)->is_house || !marker_fits(game, troops, MARKER_SPOTTED))
		return;
	marker_put(game, troops, MARKER_SPOTTED);
	game_log(game, TONE_NOTICE, "%s is Spotted by firing from %s" OUR_READING ".",
		 piece_label(game, troops).text, terrain->name);
}
