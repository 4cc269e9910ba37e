/* The tables that describe Periods to the core, and what follows from a correction. */
#include "adjutant/json.h"
#include "periods.h"

static const char *const battles[] = {"attack-defence", "encounter", NULL};
static const char *const initiatives[] = {
	"none", "edge-or-order", "edge-and-order", "flank", "secret-flank", NULL,
};
static const char *const recce_words[] = {"", "close", "long-range", NULL};
static const char *const moved_words[] = {"none", "half", "full", NULL};
static const char *const flank_statuses[] = {"secret", "announced", "arrived", NULL};

static const struct field game_fields[] = {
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

static const struct field secret_label_fields[] = {
	{PIECE_FIELD(secret_label, on, TRAIT_TROOPS | TRAIT_OTHER), .use = FIELD_FIXED,
	 .help = "the piece that it will go on"},
	{0},
};

static const struct field mission_fields[] = {
	{NUMBER_FIELD(strike_call, due, 1, STATE_MAX_COUNT), .initial = 1, .help = "the period"},
	{PIECE_FIELD(strike_call, side, TRAIT_SIDE), .told = "is called by",
	 .help = "who called for it"},
	{0},
};

/* No unit may ever be called Flank, or a clash of names would reveal a secret flank march. */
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

static const struct kind kinds[KIND_COUNT] = {
	[KIND_SIDE] = {.name = "side",
		       .traits = TRAIT_SIDE | TRAIT_FORCE,
		       .fields = force_fields,
		       .json = force_json},
	[KIND_UNIT] = {UNIT_KIND, .fields = unit_fields, .finish = finish_unit, .json = unit_json},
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
	[KIND_TERRAIN] = {TERRAIN_KIND},
	[KIND_SECRET_LABEL] = {.name = "secret-label",
			       .traits = TRAIT_OTHER,
			       .fields = secret_label_fields,
			       .is_secret = secret_label_is_secret},
};

/* The name is checked first, since a refusal for being taken would give a flank march away. */
static bool run_add_unit(struct game *game, const struct args *args)
{
	const char *name = arg_text(args, "NAME");

	if (name_fault(name))
		return game_refuse(game, "That will not do: %s.", name_fault(name));
	return units_add(game, args);
}

static const struct command piece_commands[] = {
	{"add", "Add a new unit", "A unit that is in no list joins a side.",
	 .args = {JOINING_ARGS("unit")}, .run = run_add_unit},
	{0},
};

static const struct topic topics[] = {
	{"The fourteen steps",
	 "Each period opens with five steps for both sides: aircraft, plotting fire, signals, AA "
	 "overwatch and indirect fire. In these either side may go first.\n"
	 "The first player then moves, the second replies with fire, and the first fires. The "
	 "second player moves, the first replies, and the second fires.\n"
	 "Air attacks, morale and markers close the period, again for both sides.\n"
	 "Adjutant keeps the order of play and counts down. Delays, hits, the length of a marker "
	 "and the results of morale tests come from your own tables."},
	{"Initiative and recce",
	 "In an attack on a defence the attacker is the first player. In an encounter each side "
	 "scores its recce elements, whatever they cost: a section, a half section or the load of "
	 "one vehicle is one element. Close recce scores 1, and long-range 1.5 (our reading).\n"
	 "At 3:1 or more the stronger side picks its table edge and the move order, and may "
	 "outflank in secret. Over 2:1 it has the same, but its flank march gives notice. Over 3:2 "
	 "it picks edge and order but may not outflank. At exactly 3:2 it picks one of them; if "
	 "that is the edge, the enemy picks the order (our reading).\n"
	 "Closer than that the sides roll off. The winner picks the edge, and the loser moves "
	 "first.",
	 "long_range_halves"},
	{"Flank marches",
	 "A side that won the right makes one flank march. With long-range recce it gives the "
	 "order "
	 "in period 1. Without, it waits for contact and sends units that it kept off the table, "
	 "counting the periods they need to go round the table's edge.\n"
	 "The other player looks away while you give the order and check it. Afterwards the screen "
	 "is just as it was: the units look as they did, so take care not to move them. To bluff, "
	 "open the order and leave it with Esc.\n"
	 "Under 3:1 the enemy has notice: a period for each whole 0.2 short of 3:1, and at least "
	 "one "
	 "(our reading). The notice gives the flank and the period, but neither size nor kind. If "
	 "enemy recce leaves the table and meets the march, reveal it.",
	 "least_notice"},
	{"Moving and firing",
	 "A unit that moves up to half its speed may still fire. One that moves further may not "
	 "until its side's next move step begins. So a full move by the second player also costs "
	 "the unit its reply in the following period.\n"
	 "A unit fires once in each of its side's two fire steps.\n"
	 "A unit must test its morale before it charges, or leaves cover while being shot at. "
	 "Smoke "
	 "screens are laid and lifted in the move steps."},
	{"Aircraft and indirect fire",
	 "A strike or a fire mission is due in the period of the call plus its delay. The delay "
	 "may "
	 "be 0 while its step is still to come.\n"
	 "Fire missions fall in step 5. Strikes come in step 12, after fighter patrols intercept, "
	 "the aircraft move in, and AA fires. Those due are listed, and go as the step ends."},
	{"Suppressed, neutralised and dispersed",
	 "Mark a unit for as many periods as your tables say; the default is one. Each marker "
	 "loses "
	 "a period as step 14 ends, and comes off at 0. Adjutant lists these units for the morale "
	 "step, and leaves the markers' effects to you.\n"
	 "AA overwatch lasts for the period in which it is marked (our reading)."},
	{0},
};

static const struct rule_spec rules[] = {
	{"long_range_halves", "Long-range recce",
	 "What a long-range recce element scores, in half points; a close one scores 2.",
	 RULE_NUMBER, .least = 0, .most = 10},
	{"least_notice", "Least notice",
	 "The fewest periods of notice that a flank march gives, when it gives any.", RULE_NUMBER,
	 .least = 0, .most = LONGEST_DELAY},
	{0},
};

static const struct command *const commands[] = {
	periods_sequence_commands,
	fighting_commands,
	mission_commands,
	flank_commands,
	periods_marker_commands,
	piece_commands,
	NULL,
};

static bool begin(struct game *game)
{
	initiative_begin(game);
	return true;
}

/* Setting the first player or the step before the first period settles the initiative by hand. */
static bool correct_sequence(struct game *game)
{
	struct state *state = game->state;

	if (game->before->step == STEP_INITIATIVE && (state->first || state->step)) {
		question_close_all(game);
		state->first = state->first ? state->first : state->attacker;
		state->step = larger_of(state->step, STEP_AIRCRAFT);
	}
	if ((state->step == STEP_INITIATIVE) != (state->first == 0))
		return game_refuse(game, "A period needs a step and a first player. Name one, or "
					 "undo to settle the initiative again.");
	if (state->step != game->before->step)
		FOR_PIECES (unit, game, 0, TRAIT_TROOPS)
			unit_of(unit)->fired = false;
	state->active = sequence_actor(game, &periods_sequence);
	state->phase = larger_of(state->step, 1);
	return true;
}

static void correct_initiative(struct game *game, struct force *force)
{
	if (force->initiative != INITIATIVE_FLANK)
		force->notice = 0;
	else
		force->notice = larger_of(force->notice, rule_setting(game, "least_notice"));
	/* Any open question was about the old initiative, and `next` will ask the right one. */
	question_close_all(game);
}

static bool correct_piece(struct game *game, struct piece *piece, const void *member)
{
	if (piece->kind == KIND_SIDE) {
		struct force *force = force_of(game, piece->ref);

		if (member == &force->initiative)
			correct_initiative(game, force);
		else if (member == &force->recce_halves)
			initiative_rejudge(game);
	} else if (piece->kind == KIND_UNIT) {
		if (member == &unit_of(piece)->recce || member == &unit_of(piece)->elements)
			initiative_recount(game);
	} else if (piece->kind == KIND_FLANK && member == &flank_of(piece)->arrives) {
		flank_postpone(game);
	}
	return true;
}

static bool corrected(struct game *game, struct piece *piece, const void *member)
{
	struct state *state = game->state;

	if (piece)
		return correct_piece(game, piece, member);
	if (member == &state->step || member == &state->first)
		return correct_sequence(game);
	if (member == &periods_of(game)->battle)
		initiative_rejudge(game);
	if (member == &state->turn)
		flank_postpone(game);
	if (state->active != sequence_actor(game, &periods_sequence))
		return game_refuse(
			game, "The step says who is active, so correct the step or who is first.");
	return true;
}

static bool added(struct game *game, struct piece *piece)
{
	if (piece->kind == KIND_UNIT && unit_of(piece)->recce != RECCE_NONE)
		initiative_recount(game);
	return true;
}

/* Taking a flank march away leaves its side free to order another. */
static bool removing(struct game *game, struct piece *piece)
{
	if (piece->kind == KIND_FLANK)
		FOR_PIECES (unit, game, piece->parent, TRAIT_TROOPS)
			unit_of(unit)->flanking = false;
	return true;
}

static bool is_sound(const struct game *game, const struct question *question)
{
	return question->kind == QUESTION_ROLL_OFF ? question->dice == 2 : question->side != 0;
}

static const char *check(const struct game *game)
{
	const struct state *state = game->state;

	if (state->step != STEP_INITIATIVE && !state->first)
		return "a period has begun with no first player";
	if (step_is_among(game, MOVE_STEPS | FIRE_STEPS) && !state->active)
		return "no side is active in a step that belongs to one";
	return sequence_check_questions(game, is_sound);
}

const struct ruleset periods_ruleset = {
	.name = "periods",
	.title = "Periods",
	.turn_word = "Period",
	.gauge_title = "Units in action",
	.fields = game_fields,
	.steps = periods_steps,
	.kinds = kinds,
	.kind_count = KIND_COUNT,
	.questions = periods_questions,
	.question_count = QUESTION_COUNT,
	.markers = periods_markers,
	.rules = rules,
	.commands = commands,
	.begin = begin,
	.hooks = {.removing = removing,
		  .label_in_secret = flank_label_in_secret,
		  .added = added,
		  .corrected = corrected,
		  .settle = flank_settle,
		  .check = check},
	.views = {.headline = periods_headline,
		  .side = periods_side,
		  .condition = periods_condition,
		  .waiting = periods_waiting,
		  .checklist = periods_checklist,
		  .explain = periods_explain,
		  .on_table = periods_on_table},
	.narrator = &periods_narrator,
	.panels = periods_panels,
	.actions = periods_actions,
	.topics = topics,
};
