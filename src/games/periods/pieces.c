#include "pieces.h"

#include "../common/units.h"
#include "adjutant/json.h"
#include "flank.h"
#include "markers.h"

static const char *const battles[] = {"attack-defence", "encounter", NULL};
static const char *const initiatives[] = {
	"none", "edge-or-order", "edge-and-order", "flank", "secret-flank", NULL,
};
static const char *const recce_words[] = {"", "close", "long-range", NULL};
static const char *const moved_words[] = {"none", "half", "full", NULL};
static const char *const flank_statuses[] = {"secret", "announced", "arrived", NULL};

const struct field periods_fields[] = {
	{WORD_FIELD(periods, battle, battles), .use = FIELD_IN_FILE,
	 .help = "in an encounter, recce settles the initiative"},
	{PIECE_FIELD(periods, edge, TRAIT_SIDE), .told = "has its table edge picked by",
	 .help = "the side that picks its table edge"},
	{FLAG_FIELD(periods, contact), .told = "has come to contact",
	 .help = "the forces have met"},
	{0},
};

static const struct field force_fields[] = {
	{NUMBER_FIELD(force, recce_halves, 0, STATE_MAX_COUNT), .use = FIELD_UNLISTED,
	 .help = "twice its recce score"},
	{FLAG_FIELD(force, long_range), .told = "has got long-range recce",
	 .help = "it began with long-range recce"},
	{WORD_FIELD(force, initiative, initiatives), .help = "what its recce has won"},
	{NUMBER_FIELD(force, notice, 0, LONGEST_DELAY),
	 .help = "periods of warning that its flank march gives"},
	{0},
};

static const struct field unit_fields[] = {
	{WORD_FIELD(periods_unit, recce, recce_words), .use = FIELD_IN_FILE,
	 .help = "if it is a reconnaissance unit"},
	{NUMBER_FIELD(periods_unit, elements, 1, 99), .initial = 1, .use = FIELD_IN_FILE,
	 .singular = "element", .help = "its sections, half sections or vehicles"},
	{WORD_FIELD(periods_unit, moved, moved_words), .label = "last move",
	 .help = "in its last move step"},
	{FLAG_FIELD(periods_unit, fired), .told = "has fired", .help = "in this step"},
	{FLAG_FIELD(periods_unit, flanking), .use = FIELD_SECRET, .help = "part of the flank march",
	 .is_known = flank_units_are_known},
	{0},
};

static const struct field flank_fields[] = {
	{WORD_FIELD(flank, edge, flank_edges), .help = "the flank it comes in on"},
	{NUMBER_FIELD(flank, arrives, 1, STATE_MAX_COUNT), .initial = 1, .help = "the period"},
	{FLAG_FIELD(flank, revealed), .help = "the enemy knows its units"},
	{0},
};

static const struct field mission_fields[] = {
	{NUMBER_FIELD(mission, due, 1, STATE_MAX_COUNT), .initial = 1, .help = "the period"},
	{PIECE_FIELD(mission, side, TRAIT_SIDE), .told = "is called by",
	 .help = "who called for it"},
	{0},
};

/* The name is kept free at all times, or a clash with it would give a flank march away. */
static const char *name_fault(const char *name)
{
	if (text_same_name(name, "flank"))
		return "the name Flank is kept for a flank march; give the unit another";
	return NULL;
}

static const char *finish_unit(struct game *game, struct piece *unit)
{
	return name_fault(unit->name);
}

static void force_json(const struct game *game, const struct piece *side, struct buffer *json)
{
	json_real(json, "recce", force_of(game, side->ref)->recce_halves / 2.0);
}

static void unit_json(const struct game *game, const struct piece *unit, struct buffer *json)
{
	json_begin_object(json, "periods_left");
	for (int marker = MARKER_SUPPRESSED; marker <= MARKER_DISPERSED; marker++)
		if (unit->markers[marker])
			json_number(json, periods_markers[marker].name, unit->markers[marker]);
	json_end_object(json);
}

static void flank_json(const struct game *game, const struct piece *flank, struct buffer *json)
{
	json_begin_array(json, "units");
	FOR_STANDING (unit, game, flank->parent, TRAIT_TROOPS)
		if (unit_of(unit)->flanking)
			json_text(json, NULL, piece_path(game, unit).text);
	json_end_array(json);
}

const struct kind periods_kinds[KIND_COUNT] = {
	[KIND_SIDE] = {.name = "side",
		       .traits = TRAIT_SIDE | TRAIT_FORCE,
		       .fields = force_fields,
		       .json = force_json},
	[KIND_UNIT] = {.name = "unit",
		       .traits = TRAIT_TROOPS,
		       .listed = LISTED_IN_UNITS | LISTED_IN_SUPPORTS,
		       .fields = unit_fields,
		       .statuses = unit_statuses,
		       .first_gone = UNIT_REMOVED,
		       .finish = finish_unit,
		       .json = unit_json},
	[KIND_FLANK] = {.name = "flank",
			.traits = TRAIT_OTHER,
			.fields = flank_fields,
			.statuses = flank_statuses,
			.adjusts = "arrives",
			.json = flank_json,
			.is_secret = flank_is_secret},
	[KIND_STRIKE] = {.name = "strike",
			 .traits = TRAIT_PLACED,
			 .fields = mission_fields,
			 .adjusts = "due"},
	[KIND_FIRE_MISSION] = {.name = "fire-mission",
			       .traits = TRAIT_PLACED,
			       .fields = mission_fields,
			       .adjusts = "due"},
	[KIND_SCREEN] = {.name = "screen", .traits = TRAIT_PLACED},
	[KIND_TERRAIN] = PLAIN_TERRAIN_KIND,
};

static bool run_add_unit(struct game *game, const struct args *args)
{
	const char *name = arg_text(args, "NAME");

	if (name_fault(name))
		return game_refuse(game, "That will not do: %s.", name_fault(name));
	return units_join(game, KIND_UNIT, arg_piece(args, "SIDE"), name) != NULL;
}

const struct command periods_piece_commands[] = {
	{"add", "Add a new unit", "A unit that is in no list joins a side.",
	 .args = {JOINING_ARGS("unit")}, .run = run_add_unit},
	{0},
};
