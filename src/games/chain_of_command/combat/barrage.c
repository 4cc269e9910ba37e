/* Calling a barrage down: its rounds, its aim and how far it strays. */
#include "barrage.h"

#include "../rules/deployment.h"
#include "../rules/effects.h"
#include "../rules/group.h"
#include "adjutant/figures.h"
#include "adjutant/json.h"

#define AIM_TABLE "mortar-aim"

static bool is_observer(const struct game *game, const struct piece *piece)
{
	return piece_is(game, piece, TRAIT_TEAM) && !piece_is_gone(game, piece) &&
	       coc_troops(piece)->observer;
}

bool barrage_may_observe(const struct game *game, const struct piece *piece)
{
	return is_observer(game, piece) ||
	       (piece_is(game, piece, TRAIT_TEAM) && !piece_is_gone(game, piece) &&
		coc_is_named_as_observer(piece));
}

static const struct result_table *aim_table(const struct game *game)
{
	return results_find(&game->setup->rulebook, AIM_TABLE);
}

/* A second press of the key must not begin a second barrage. */
static void object_to_observer(struct game *game, struct piece *observer)
{
	struct phrase label = piece_label(game, observer);
	int side = piece_side(game, observer);
	int idle = 0;

	if (!is_observer(game, observer))
		game_object(game, "Make it an observer, and call the fire.",
			    "%s is not an observer.", label.text);
	coc_troops(observer)->observer = true;
	if (coc_status(game, observer) == TEAM_BROKEN)
		game_object(game, "Call the fire all the same.", "%s is Broken.", label.text);
	FOR_STANDING (team, game, side, TRAIT_TEAM)
		idle += is_observer(game, team);
	FOR_PIECES (bombardment, game, 0, TRAIT_BOMBARDMENT)
		if (coc_effect(bombardment)->side == side && --idle == 0)
			game_object(game, "Begin another as well.", "%s is still falling.",
				    bombardment->name);
}

static bool run_call(struct game *game, const struct args *args)
{
	const struct result_table *table = aim_table(game);
	struct piece *observer = arg_piece(args, "OBSERVER");
	bool is_given = arg_given(args, "rounds");
	/* Where the Turn End stops every barrage, the book has no count of rounds to look up. */
	bool is_uncounted = !is_given && rule_setting(game, "barrages_end_with_turn");

	object_to_observer(game, observer);
	if (!is_given && !is_uncounted && !figure_need(game, "bombardment_rounds"))
		return false;
	struct piece *bombardment = coc_place(game, KIND_BOMBARDMENT, "Bombardment");

	if (!bombardment)
		return false;
	struct effect *effect = coc_effect(bombardment);

	effect->side = piece_side(game, observer);
	effect->uncounted = is_uncounted;
	if (!is_uncounted)
		effect->rounds = is_given ? arg_number(args, "rounds")
					  : rule_setting(game, "bombardment_rounds");
	if (!is_uncounted)
		arg_note_used(game, args, "rounds", effect->rounds);
	coc_deploy(game, observer);
	game_log(game, TONE_NOTICE, "%s calls down %s, %s.", piece_label(game, observer).text,
		 bombardment->name,
		 is_uncounted ? "to the Turn End"
			      : phrase_format("with %s",
					      phrase_count(effect->rounds, "round", "rounds").text)
					.text);
	question_ask(game,
		     (struct ask){QUESTION_MORTAR_AIM, piece_force(game, observer),
				  bombardment->ref, dice_count(&table->dice),
				  &(struct mortar_aim){AIM_TABLE}},
		     "Mark the point that %s is aimed at, and roll %s%s.", bombardment->name,
		     dice_phrase(&table->dice).text, edition_label(table->edition));
	return true;
}

static bool ask_who_is_under(struct game *game, const struct args *args)
{
	const struct piece *bombardment = piece_at(game, args->question->subject);

	question_ask(game,
		     (struct ask){QUESTION_UNDER, question_force(args->question), bombardment->ref},
		     "Which teams and vehicles are under %s?", bombardment->name);
	return true;
}

/* The table's last row is on target, and each point short of it is a D6 of inches astray. */
static bool take_aim(struct game *game, const struct args *args, int total)
{
	const struct result_table *table = aim_table(game);
	const struct result *row = results_row(table, total);
	const struct piece *bombardment = piece_at(game, args->question->subject);
	int short_by = table->rows[table->count - 1].least - total;

	if (!row)
		return game_refuse(game, "The table has rows for %d to %d.", table->lowest,
				   table->highest);
	json_number(&game->outcome->result, "total", total);
	game_log(game, TONE_STRONG, "The aim is %d: %s %s.", total, bombardment->name,
		 short_by > 0 ? "strays" : "is on target");
	if (short_by <= 0)
		return ask_who_is_under(game, args);
	question_ask(game,
		     (struct ask){QUESTION_STRAY, question_force(args->question), bombardment->ref,
				  short_by},
		     "Roll %dD6 for the inches that %s strays.", short_by, bombardment->name);
	return true;
}

static bool answer_aim(struct game *game, const struct args *args)
{
	return take_aim(game, args, dice_total(&aim_table(game)->dice, &args->faces));
}

static bool answer_aim_total(struct game *game, const struct args *args)
{
	return take_aim(game, args, arg_number(args, "N"));
}

static bool stray(struct game *game, const struct args *args, int inches)
{
	const struct piece *bombardment = piece_at(game, args->question->subject);
	int dice = args->question->dice;

	if (inches < dice || inches > 6 * dice)
		return game_refuse(game, "%dD6 come to between %d and %d.", dice, dice, 6 * dice);
	game_log(game, TONE_STRONG, "%s strays %d\".", bombardment->name, inches);
	game_task(game, "Move the marker for %s %d\" from where it was aimed.", bombardment->name,
		  inches);
	json_number(&game->outcome->result, "inches", inches);
	return ask_who_is_under(game, args);
}

static bool answer_stray(struct game *game, const struct args *args)
{
	return stray(game, args, faces_total(&args->faces));
}

static bool answer_stray_total(struct game *game, const struct args *args)
{
	return stray(game, args, arg_number(args, "N"));
}

static bool answer_skip_aim(struct game *game, const struct args *args)
{
	return coc_skip_question(game, args) && ask_who_is_under(game, args);
}

struct dice barrage_aim_dice(const struct game *game, const struct question *question)
{
	return aim_table(game)->dice;
}

void barrage_show_aim(const struct game *game, const struct question *question, struct view *view)
{
	results_show(&game->setup->rulebook, aim_table(game), view);
}

static bool offers_observer(const struct game *game, const struct args *args,
			    const struct piece *piece)
{
	return barrage_may_observe(game, piece);
}

static bool has_observer(const struct game *game)
{
	FOR_STANDING (team, game, 0, TRAIT_TEAM)
		if (barrage_may_observe(game, team))
			return true;
	return false;
}

const struct command barrage_commands[] = {
	{"call", "Call down a barrage",
	 "An observer rolls for his aim, and begins a bombardment for his side.", COMMAND_WAITS,
	 .args = {{ARG_PIECE, "OBSERVER", "Observer", .traits = TRAIT_TEAM,
		   .offers = offers_observer},
		  {ARG_NUMBER, "N", "Rounds", "rounds", .optional = true, .least = 1,
		   .most = COC_MAX_COUNT}},
	 .run = run_call, .offered = has_observer},
	{0},
};

const struct field barrage_aim_fields[] = {{TEXT_FIELD(mortar_aim, table)}, {0}};

/* clang-format off */
#define TOTAL_ANSWER(function) \
	{"answer", "Give the total", "Give what the dice came to.", \
	 .args = {{ARG_LITERAL, "total"}, {ARG_NUMBER, "N", "Total", .most = 6 * RESULTS_MAX_TOTALS}}, \
	 .run = (function)}
/* clang-format on */

const struct command barrage_aim_answers[] = {
	DICE_ANSWER(answer_aim),
	TOTAL_ANSWER(answer_aim_total),
	WORD_ANSWER("skip", "Skip", answer_skip_aim),
	{0},
};

const struct command barrage_stray_answers[] = {
	DICE_ANSWER(answer_stray),
	TOTAL_ANSWER(answer_stray_total),
	WORD_ANSWER("skip", "Skip", answer_skip_aim),
	{0},
};
