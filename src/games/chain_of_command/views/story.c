#include "story.h"

#include <string.h>

#include "../combat/assault_answers.h"
#include "../combat/shot.h"
#include "../rules/deployment.h"
#include "../rules/events.h"
#include "../rules/hand.h"
#include "adjutant/marker.h"
#include "adjutant/memory.h"

static const struct deed deploys = {"deploys"};
static const struct deed fires = {"fires on", .is_attack = true};
static const struct deed attacks = {"attacks", .is_attack = true};
static const struct deed uses = {"uses"};
static const struct deed loses_men = {"loses", "man", "men", .draws_blood = true};
static const struct deed gains_men = {"is reinforced by", "man", "men"};
static const struct deed takes_shock = {"takes", "Shock", "Shock"};
static const struct deed pinned = {.weight = WEIGHT_FIRST_TIME};
static const struct deed stunned = {.weight = WEIGHT_TURNING_POINT, .draws_blood = true};
static const struct deed wounded = {.weight = WEIGHT_TURNING_POINT, .draws_blood = true};
/* An objective changes hands. */
static const struct deed falls = {.weight = WEIGHT_TURNING_POINT};
/* A piece leaves the table with no blood drawn. */
static const struct deed departs = {.weight = WEIGHT_TURNING_POINT};

struct phrase coc_scene(const struct game *game)
{
	if (coc_before_play(game))
		return phrase_format("Before the game");
	if (!coc_in_phase(game))
		return phrase_format("Turn End");
	return phrase_format("Phase %d (%s)", game->state->phase,
			     side_name(game, game->state->active));
}

static void tell_deployment(const struct telling *telling)
{
	FOR_CHANGES (change, telling, TRAIT_TROOPS | TRAIT_LEADER | TRAIT_ITEM) {
		const struct piece *unit = piece_unit(telling->after, change->now);

		/* Using an item brings it on, and is told by itself. */
		if (piece_is(telling->after, change->now, TRAIT_ITEM) &&
		    coc_item(change->now)->uses < coc_item(change->was)->uses)
			continue;
		if (!coc_is_deployed(telling->before, piece_unit(telling->before, change->was)) &&
		    coc_is_deployed(telling->after, unit))
			story_tell(telling, piece_at(telling->after, unit->parent), &deploys, "%s",
				   unit->name);
	}
}

/* The kills that this answer to a close combat scored; -1 if it was skipped. */
static int kills_scored(const struct telling *telling)
{
	int kill_on = rule_figure(telling->after, "assault_hits", "kill");
	const struct arg *first = &telling->args->command->args[0];
	int kills = 0;

	if (first->type == ARG_LITERAL)
		return strcmp(first->name, "scored") == 0
			       ? arg_number(telling->args, "FIVES") +
					 arg_number(telling->args, "SIXES")
			       : -1;
	for (const char *face = telling->faces; *face; face++)
		kills += *face - '0' >= kill_on;
	return kills;
}

static void tell_close_combat(const struct telling *telling)
{
	const struct assault *assault = coc_assault(telling->answered);
	const struct piece *attacker = piece_at(telling->before, assault->attacker);
	const struct piece *defender = piece_at(telling->before, assault->defender);
	int kills = kills_scored(telling);
	int margin = assault->defending ? assault->kills - kills : kills;
	const char *verdict = margin > 0 ? "wins" : "loses";

	if (!attacker || !defender || (kills >= 0 && !assault->defending && assault->defender_dice))
		return;
	story_tell(telling, attacker, &turning_deed, "%s %s%s",
		   assault->round > 1 ? "fights on against" : "charges",
		   story_name(telling, defender).text, kills < 0 ? " in close combat" : "");
	if (kills >= 0)
		story_tell(telling, attacker, &turning_deed, "%s the close combat",
			   margin == 0 ? "draws" : verdict);
}

static void tell_shelling(const struct telling *telling)
{
	const struct piece *bombardment = arg_piece(telling->args, "BOMBARDMENT");

	FOR_STANDING (troops, telling->before, 0, TRAIT_TROOPS)
		if (coc_troops(troops)->under == bombardment->ref)
			story_tell(telling, piece_unit(telling->before, troops), &plain_deed,
				   "is shelled");
}

static bool is_new(const struct telling *telling, const struct question *question)
{
	FOR_QUESTIONS (old, telling->before)
		if (questions_are_same(old, question))
			return false;
	return true;
}

/* A shot has failed if an answer, other than leaving it to the players, leads to no further roll.
 */
static void tell_failed_shot(const struct telling *telling)
{
	const struct question *answered = telling->answered;
	const struct arg *first = &telling->args->command->args[0];
	const struct piece *vehicle = piece_at(telling->after, answered->subject);

	if (!vehicle || (first->type == ARG_LITERAL && strcmp(first->name, "skip") == 0))
		return;
	FOR_QUESTIONS (question, telling->after)
		if (question->subject == vehicle->ref && is_new(telling, question))
			return;
	story_tell(telling, vehicle, &plain_deed, "%s",
		   answered->kind == QUESTION_AIM ? "is missed" : "is hit but unharmed");
}

/* A shot is known by the questions that it opens, since it may begin as a figure is given. */
static void tell_shot(const struct telling *telling)
{
	const struct game *game = telling->after;
	bool is_under_way = telling->answered && question_is_of_shot(telling->answered);

	if (is_under_way)
		tell_failed_shot(telling);
	FOR_QUESTIONS (question, game) {
		const struct piece *vehicle = piece_at(game, question->subject);

		if (is_under_way && question->kind == QUESTION_TABLE && is_new(telling, question))
			story_tell(telling, vehicle, &plain_deed, "is hit");
		if (is_under_way || !question_is_of_shot(question) || !is_new(telling, question))
			continue;
		const struct piece *firer = piece_at(game, coc_shot(question)->firer);

		if (piece_is(game, firer, TRAIT_ITEM))
			firer = piece_at(game, firer->parent);
		if (firer)
			story_tell(telling, firer, coc_shot(question)->needs ? &fires : &attacks,
				   "%s", story_name(telling, vehicle).text);
	}
}

static void tell_command(const struct telling *telling)
{
	const struct args *args = telling->args;
	int answered = telling->answered ? telling->answered->kind : 0;

	if (story_command_is(telling, "fire"))
		story_tell(telling, arg_piece(args, "FIRER"), &fires, "%s",
			   story_name(telling, arg_piece(args, "TARGET")).text);
	if (story_command_is(telling, "damage"))
		story_tell(telling, arg_piece(args, "VEHICLE"), &plain_deed, "is hit");
	if (story_command_is(telling, "shell"))
		tell_shelling(telling);
	tell_shot(telling);
	if (answered == QUESTION_ASSAULT)
		tell_close_combat(telling);
	if (answered == QUESTION_RANDOM_EVENT && *telling->faces)
		story_tell(telling, NULL, &turning_deed, "Random Event for %s: %s",
			   force_name(telling->after, question_force(telling->answered)).text,
			   coc_event_title(telling->after, *telling->faces - '0'));
	FOR_CHANGES (change, telling, TRAIT_FORCE) {
		const struct force_record *was = coc_force(telling->before, change->now->ref);
		const struct force_record *now = coc_force(telling->after, change->now->ref);

		if (now->interrupted && !was->interrupted)
			story_tell(telling, change->now, &plain_deed, "interrupts");
		if (now->ambushed && !was->ambushed)
			story_tell(telling, change->now, &plain_deed, "springs an ambush");
	}
	FOR_CHANGES (change, telling, TRAIT_ITEM)
		if (coc_item(change->now)->uses < coc_item(change->was)->uses)
			story_tell(telling, piece_at(telling->after, change->now->parent), &uses,
				   "its %s", change->now->name);
}

/* Those that end, or else those that begin. */
static void tell_barrages(const struct telling *telling, bool ending)
{
	for (int i = 0; i < telling->change_count; i++) {
		const struct piece *was = telling->changes[i].was;
		const struct piece *now = telling->changes[i].now;
		const struct piece *piece = now ? now : was;
		const char *what = piece->kind == KIND_BARRAGE ? "smoke barrage" : "bombardment";

		if ((ending ? now : was) || !piece_is(telling->after, piece, TRAIT_ROUNDS))
			continue;
		const struct piece *side = piece_at(telling->after, coc_effect(piece)->side);
		struct phrase named = text_same_name(piece->name, what)
					      ? phrase_format("%s", what)
					      : phrase_format("%s (%s)", what, piece->name);

		if (was)
			story_tell(telling, NULL, &plain_deed, "The %s lifts", named.text);
		else
			story_tell(telling, side,
				   piece->kind == KIND_BARRAGE ? &plain_deed : &turning_deed,
				   side ? "calls down a %s" : "A %s begins", named.text);
	}
}

static void tell_who_comes_under(const struct telling *telling)
{
	FOR_CHANGES (change, telling, TRAIT_TROOPS) {
		size_t under = offsetof(struct piece, data) + offsetof(struct troops, under);

		if (coc_troops(change->now)->under && !coc_troops(change->was)->under)
			story_tell(telling, story_subject(telling, change->now, under), &plain_deed,
				   "comes under the bombardment");
	}
}

/* Below 0 for men who are put back. A released save may have left `killed` as it was for those. */
static int men_lost(const struct telling *telling, const struct piece_change *change)
{
	const struct troops *was = coc_troops(change->was);
	const struct troops *now = coc_troops(change->now);
	int gone = was->figures - now->figures;

	if (!telling->is_correction)
		return clamped(now->killed - was->killed, 0, gone);
	if (gone < 0)
		return -smaller_of(clamped(was->strength - was->figures, 0, -gone),
				   was->figures > 0 ? was->killed : was->strength);
	return now->figures == 0 && gone > 0 ? gone : now->killed - was->killed;
}

static void tell_hits(const struct telling *telling, const struct piece *unit)
{
	bool is_reinforced = telling->answered && telling->answered->kind == QUESTION_REINFORCE;
	int lost = 0;
	int shock = 0;

	FOR_CHANGES (change, telling, TRAIT_TROOPS) {
		const struct troops *was = coc_troops(change->was);
		const struct troops *now = coc_troops(change->now);

		if (piece_unit(telling->after, change->now) != unit)
			continue;
		lost += men_lost(telling, change);
		if (is_reinforced)
			story_count(telling, unit, &gains_men, now->figures - was->figures);
		/* Scouts bring their Shock home with them, and troops that go take theirs away. */
		if (now->figures <= was->figures && !piece_is_gone(telling->after, change->now))
			shock += now->shock - was->shock;
	}
	story_count(telling, unit, &loses_men, lost);
	/* Rallying is too slight to tell. */
	if (shock > 0 || telling->is_correction)
		story_count(telling, unit, &takes_shock, shock);
}

/* Whatever its status now says, a piece that had gone did not go as was told. */
static void take_back_departure(const struct telling *telling, const struct piece *piece)
{
	const struct piece *unit = piece_unit(telling->after, piece);

	if (story_take_back(telling, piece, &fatal_deed, 1) ||
	    story_take_back(telling, piece, &departs, 1) ||
	    !piece_is(telling->after, piece, TRAIT_TEAM))
		return;
	if (!story_take_back(telling, unit, &fatal_deed, 1))
		story_take_back(telling, unit, &departs, 1);
}

static void tell_departure(const struct telling *telling, const struct piece *piece,
			   const struct piece *subject)
{
	const struct game *game = telling->after;
	bool is_vehicle = piece_is(game, piece, TRAIT_VEHICLE);

	if (coc_has_left_as(game, piece, "wiped-out"))
		story_tell(telling, subject, &fatal_deed,
			   is_vehicle ? "is wrecked" : "is wiped out");
	else if (coc_has_left_as(game, piece, "killed"))
		story_tell(telling, subject, &fatal_deed, "is killed");
	else if (coc_has_left_as(game, piece, "routed"))
		story_tell(telling, subject, &departs,
			   is_vehicle ? "is abandoned by its crew" : "routs");
	else if (coc_has_left_as(game, piece, "surrendered"))
		story_tell(telling, subject, &departs, "surrenders");
	else if (coc_has_left_as(game, piece, "cleared"))
		story_tell(telling, subject, &departs, "is cleared");
	else if (piece_has_exited(game, piece))
		story_tell(telling, subject, &departs, "leaves the table in good order");
	else
		story_tell(telling, subject, &departs, "is lost");
}

static void tell_status(const struct telling *telling, const struct piece_change *change)
{
	const struct piece *piece = change->now;
	const struct piece *subject = piece;
	const struct piece *force = piece_at(telling->after, piece_force(telling->after, piece));
	bool is_team = piece_is(telling->after, piece, TRAIT_TEAM);
	bool was_gone = piece_is_gone(telling->before, change->was);
	int was = change->was->status;

	/* A platoon's withdrawal is told once, and not for each of its pieces. */
	if (piece->status == was || (force && piece_is_gone(telling->after, force) &&
				     piece_has_exited(telling->after, piece)))
		return;
	if (is_team && !was_gone)
		subject = story_subject(telling, piece, offsetof(struct piece, status));
	if (was_gone)
		take_back_departure(telling, piece);
	if (piece_is_gone(telling->after, piece))
		tell_departure(telling, piece, subject);
	else if (was_gone)
		return;
	else if (is_team && piece->status == TEAM_BROKEN)
		story_tell(telling, subject, &turning_deed, "breaks");
	else if (is_team && was == TEAM_NORMAL)
		story_tell(telling, subject, &pinned, "is Pinned");
	else if (is_team)
		story_tell(telling, subject, &plain_deed, "%s",
			   piece->status == TEAM_PINNED ? "steadies but stays Pinned" : "recovers");
	else if (piece->status == LEADER_STUNNED)
		story_tell(telling, piece, &stunned, "is stunned");
	else if (telling->is_correction)
		story_take_back(telling, piece, &stunned, 1);
}

static void tell_wounds(const struct telling *telling, const struct piece_change *change)
{
	int wounds = coc_leader(change->now)->wounds - coc_leader(change->was)->wounds;

	if (wounds > 0)
		story_tell(telling, change->now, &wounded, "is wounded%s",
			   coc_leader(change->was)->wounds ? " again" : "");
	else
		story_take_back(telling, change->now, &wounded, -wounds);
}

bool coc_was_wounded(const struct story *story, const struct piece *leader)
{
	return story_has_told(story, leader, &wounded);
}

static void tell_markers(const struct telling *telling, const struct piece_change *change)
{
	static const struct {
		int marker;
		const struct deed *deed;
		const char *words;
	} tellings[] = {
		{MARKER_IMMOBILISED, &turning_deed, "is immobilised"},
		{MARKER_GUN_OUT, &turning_deed, "has its gun knocked out"},
		{MARKER_MG_OUT, &plain_deed, "has its machine gun knocked out"},
		{MARKER_DRIVER_DEAD, &fatal_deed, "loses its driver"},
		{MARKER_GUNNER_DEAD, &fatal_deed, "loses its gunner"},
		{MARKER_ENGINE_DAMAGED, &plain_deed, "has its engine damaged"},
		{MARKER_SIGHTS_DAMAGED, &plain_deed, "has its sights damaged"},
		{MARKER_DRIVER_PANICS, &plain_deed, "has its driver panic"},
		{MARKER_GUNNER_PANICS, &plain_deed, "has its gunner panic"},
		{MARKER_COMMANDER_PANICS, &plain_deed, "has its commander panic"},
		{MARKER_CAPTURED, &plain_deed, "is captured"},
		{MARKER_BLOCKED, &plain_deed, "is blocked"},
		{MARKER_UNSTABLE, &plain_deed, "becomes unstable"},
		{MARKER_COLLAPSING, &plain_deed, "begins to collapse"},
	};

	for (int i = 0; i < COUNT_OF(tellings); i++)
		if (story_gains_marker(change, tellings[i].marker) &&
		    marker_applies(telling->after, change->now, tellings[i].marker))
			story_tell(telling, change->now, tellings[i].deed, "%s", tellings[i].words);
}

/* An objective that a correction hands back was never taken. */
static void tell_objectives(const struct telling *telling)
{
	const struct game *game = telling->after;

	FOR_CHANGES (change, telling, TRAIT_OBJECTIVE) {
		int holder = coc_objective(change->now)->held_by;

		if (holder == coc_objective(change->was)->held_by ||
		    (telling->is_correction && story_take_back(telling, change->now, &falls, 1)))
			continue;
		story_tell(telling, change->now, &falls, "is %s",
			   holder ? phrase_format("taken by %s", side_name(game, holder)).text
				  : "given up");
	}
}

void coc_tell(const struct telling *telling)
{
	tell_deployment(telling);
	tell_command(telling);
	tell_barrages(telling, false);
	tell_who_comes_under(telling);

	FOR_PIECES (unit, telling->after, 0, TRAITS_OF_UNITS)
		if (piece_unit(telling->after, unit) == unit)
			tell_hits(telling, unit);
	FOR_CHANGES (change, telling, TRAIT_TROOPS | TRAIT_JOP | TRAIT_TERRAIN | TRAIT_ITEM) {
		tell_markers(telling, change);
		tell_status(telling, change);
	}
	FOR_CHANGES (change, telling, TRAIT_LEADER) {
		tell_wounds(telling, change);
		tell_status(telling, change);
	}
	tell_barrages(telling, true);
	tell_objectives(telling);
}
