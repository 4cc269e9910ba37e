#include "departures.h"

#include "adjutant/figures.h"
#include "deployment.h"
#include "group.h"
#include "morale.h"
#include "passengers.h"

/* `ref` is the team, vehicle or unit that goes. If it is 0, every Broken team does. */
static bool is_going(const struct game *game, const struct piece *troops, int ref)
{
	if (!piece_is(game, troops, TRAIT_TROOPS) || piece_is_gone(game, troops))
		return false;
	if (!ref)
		return coc_status(game, troops) == TEAM_BROKEN;
	return troops->ref == ref ||
	       (troops->parent == ref && piece_is(game, piece_at(game, ref), TRAIT_GROUP));
}

static void retire_troops(struct game *game, int ref, const char *status)
{
	FOR_STANDING (troops, game, 0, TRAIT_TROOPS)
		if (is_going(game, troops, ref))
			coc_retire_as(game, troops, status);
}

/* A support group tests once, however many of its teams rout. */
static bool leads_rout(const struct game *game, const struct piece *troops, int ref)
{
	struct group group = coc_group(game, troops);

	FOR_GROUP (each, game, &group)
		if (is_going(game, each, ref))
			return each == troops;
	return false;
}

static void rout(struct game *game, int ref)
{
	FOR_STANDING (piece, game, 0, TRAIT_TROOPS | TRAIT_LEADER) {
		bool is_support =
			coc_is_support(game, piece) || piece_is(game, piece, TRAIT_VEHICLE);

		if (is_going(game, piece_at(game, piece->with), ref)) {
			game_log(game, TONE_BAD, "%s routs too.", piece_label(game, piece).text);
			piece_task_take_off(game, piece);
			coc_retire_as(game, piece, "routed");
			coc_test_morale(game,
					coc_is_senior(piece) ? EVENT_SENIOR_ROUTS
							     : EVENT_JUNIOR_ROUTS,
					piece);
		} else if (is_support && leads_rout(game, piece, ref)) {
			coc_test_morale(game, EVENT_SUPPORT_ROUTS, piece);
		}
	}
	retire_troops(game, ref, "routed");
}

void coc_rout_broken(struct game *game)
{
	rout(game, 0);
}

static void bail_out(struct game *game, struct piece *vehicle, const char *why)
{
	struct phrase label = piece_label(game, vehicle);

	coc_deploy(game, vehicle);
	game_log(game, TONE_BAD,
		 "The crew of %s bails out%s, which counts as a rout" OUR_READING ".", label.text,
		 why);
	game_task(game, "Mark %s as abandoned.", label.text);
	rout(game, vehicle->ref);
}

int coc_crew_limit(const struct game *game, const struct piece *vehicle)
{
	const char *quality = coc_quality_words[coc_quality(game, vehicle)];

	if (!figure_is_known(game, phrase_format("bail_out.%s", quality).text))
		return 0;
	return rule_figure(game, "bail_out", quality);
}

void coc_judge_crews(struct game *game)
{
	FOR_STANDING (vehicle, game, 0, TRAIT_VEHICLE) {
		int shock = coc_troops(vehicle)->shock;
		int limit = shock > 0 ? coc_crew_limit(game, vehicle) : 0;

		if (limit > 0 && shock > limit)
			bail_out(game, vehicle, phrase_format(" on %d Shock", shock).text);
	}
}

static bool run_bail_out(struct game *game, const struct args *args)
{
	bail_out(game, arg_piece(args, "VEHICLE"), "");
	return true;
}

static bool run_rout(struct game *game, const struct args *args)
{
	struct piece *piece = arg_piece(args, "TEAM|UNIT");

	coc_deploy(game, piece);
	game_log(game, TONE_BAD, "%s routs: take it off.", piece_label(game, piece).text);
	game_task(game, "%s routs: take it off the table.", piece_label(game, piece).text);
	rout(game, piece->ref);
	return true;
}

static void exit_table(struct game *game, struct piece *piece)
{
	if (piece_is(game, piece, TRAIT_LEADER))
		piece_retire(game, piece, piece_kind(game, piece)->exited);
	FOR_STANDING (leader, game, 0, TRAIT_LEADER) {
		if (!is_going(game, piece_at(game, leader->with), piece->ref))
			continue;
		game_log(game, TONE_PLAIN, "%s goes with it.", leader->name);
		piece_retire(game, leader, piece_kind(game, leader)->exited);
	}
	retire_troops(game, piece->ref, "exited");
}

static bool run_exit(struct game *game, const struct args *args)
{
	struct piece *piece = arg_piece(args, "PATH");
	struct phrase names = coc_passenger_names(game, piece);

	coc_deploy(game, piece);
	game_log(game, TONE_NOTICE, "%s leaves the table in good order%s%s.",
		 piece_label(game, piece).text, *names.text ? ", carrying " : "", names.text);
	if (piece_is(game, piece, TRAIT_VEHICLE))
		FOR_PASSENGERS(passenger, game, piece)
	if (!passenger->with)
		exit_table(game, passenger);
	exit_table(game, piece);
	return true;
}

static void surrender_leaders(struct game *game, const struct piece *piece)
{
	FOR_STANDING (leader, game, 0, TRAIT_LEADER) {
		if (!is_going(game, piece_at(game, leader->with), piece->ref))
			continue;
		game_log(game, TONE_BAD, "%s surrenders too.", piece_label(game, leader).text);
		piece_task_take_off(game, leader);
		coc_retire_as(game, leader, "surrendered");
		coc_test_morale(game,
				coc_is_senior(leader) ? EVENT_SENIOR_KILLED : EVENT_JUNIOR_KILLED,
				leader);
	}
}

static bool run_surrender_vehicle(struct game *game, const struct args *args)
{
	struct piece *vehicle = arg_piece(args, "VEHICLE");

	coc_deploy(game, vehicle);
	game_log(game, TONE_BAD, "%s surrenders: take it off.", piece_label(game, vehicle).text);
	piece_task_take_off(game, vehicle);
	coc_test_morale(game, EVENT_SUPPORT_KILLED, vehicle);
	surrender_leaders(game, vehicle);
	retire_troops(game, vehicle->ref, "surrendered");
	return true;
}

static bool run_surrender(struct game *game, const struct args *args)
{
	struct piece *piece = arg_piece(args, "TEAM|UNIT");
	const struct piece *unit = piece_unit(game, piece);
	const struct piece *teams[STATE_MAX_PIECES];
	int count = 0;

	coc_deploy(game, piece);
	game_log(game, TONE_BAD, "%s surrenders: take it off.", piece_label(game, piece).text);
	piece_task_take_off(game, piece);
	surrender_leaders(game, piece);
	FOR_TROOPS_OF (team, game, piece)
		teams[count++] = team;
	retire_troops(game, piece->ref, "surrendered");
	if (coc_is_section(unit) && !coc_has_men_left(game, unit))
		coc_test_morale(game, EVENT_SECTION_WIPED_OUT, unit);
	else
		for (int i = 0; i < count; i++)
			coc_test_morale(game,
					coc_is_support(game, unit) ? EVENT_SUPPORT_KILLED
								   : EVENT_TEAM_WIPED_OUT,
					teams[i]);
	return true;
}

/* A vehicle has its own variants of `rout` and `surrender`, so that it never makes a shortened path
 * ambiguous. */
const struct command coc_departure_commands[] = {
	{"rout", "Rout", "A team or unit has run off the table, with its leaders.",
	 .args = {{ARG_PIECE, "TEAM|UNIT", "Who", .traits = TRAIT_TEAM | TRAIT_GROUP}},
	 .run = run_rout},
	{"rout", "Bail out",
	 "A vehicle's crew has bailed out, whatever its Shock. It counts as a rout.",
	 .args = {{ARG_PIECE, "VEHICLE", "Vehicle", .traits = TRAIT_VEHICLE}}, .run = run_bail_out,
	 .offered = coc_has_vehicles},
	{"exit", "Exit the table",
	 "It has left in good order, with its leaders and passengers: no test, and no loss.",
	 .args = {{ARG_PIECE, "PATH", "Who", .traits = TRAITS_OF_UNITS | TRAIT_LEADER}},
	 .run = run_exit},
	{"surrender", "Surrender",
	 "It and its leaders are taken, and test as if wiped out and killed.",
	 .args = {{ARG_PIECE, "TEAM|UNIT", "Who", .traits = TRAIT_TEAM | TRAIT_GROUP}},
	 .run = run_surrender},
	{"surrender", "Surrender a vehicle",
	 "It and its leader are taken, and test as if wrecked and killed.",
	 .args = {{ARG_PIECE, "VEHICLE", "Vehicle", .traits = TRAIT_VEHICLE}},
	 .run = run_surrender_vehicle, .offered = coc_has_vehicles},
	{0},
};
