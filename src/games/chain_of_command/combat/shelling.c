/* One round of a barrage: what it does to each team and vehicle beneath it. */
#include "../rules/bombardment.h"
#include "../rules/casualties.h"
#include "../rules/effects.h"
#include "../rules/hand.h"
#include "../rules/passengers.h"
#include "adjutant/consult.h"
#include "adjutant/figures.h"
#include "adjutant/memory.h"
#include "barrage.h"
#include "volley.h"

bool barrage_is_due(const struct game *game, const struct piece *piece)
{
	return piece_is(game, piece, TRAIT_BOMBARDMENT) && !coc_effect(piece)->fired &&
	       coc_effect(piece)->side == game->state->active && coc_in_phase(game) &&
	       !game_is_over(game);
}

const struct piece *barrage_next_due(const struct game *game)
{
	FOR_PIECES (bombardment, game, 0, TRAIT_BOMBARDMENT)
		if (barrage_is_due(game, bombardment))
			return bombardment;
	return NULL;
}

/* Shells hit as fire does at close range. */
static struct to_hit shell_aim(const struct game *game, const struct piece *team)
{
	int quality = (int)coc_quality(game, team) - QUALITY_GREEN;

	return (struct to_hit){.needs = rule_value(game, "to_hit", "close", quality),
			       .cover_lost = rule_setting(game, "bombardment_cover")};
}

static void ask_shelling(struct game *game, const struct piece *bombardment,
			 const struct piece *team)
{
	int side = coc_effect(bombardment)->side;
	int dice = rule_setting(game, "bombardment_dice");
	const char *label = rule_label(game, "bombardment_dice", "");

	question_ask(game,
		     (struct ask){QUESTION_SHELLING,
				  side ? side : other_side(piece_side(game, team)), team->ref},
		     "Shells on %s: %s, hitting on %d+%s.", piece_label(game, team).text,
		     phrase_count(dice, "die", "dice").text, shell_aim(game, team).needs,
		     *label ? label : rule_label(game, "to_hit", "close"));
}

/* An unchecked figure is shown with its label, for the players to judge. */
void barrage_show_shelling(const struct game *game, const struct question *question,
			   struct view *view)
{
	const struct piece *team = piece_at(game, question->subject);
	struct to_hit aim = shell_aim(game, team);
	enum cover cover = volley_shelter(game, &aim, team).cover;
	int kills = 0;
	int shock = 0;

	if (volley_knows_cover(game, cover))
		view_line(view, TONE_PLAIN, "Effect in %s cover%s: %s.",
			  cover == COVER_NONE ? "no" : coc_cover_words[cover],
			  rule_label(game, "bombardment_cover", ""),
			  volley_effect_words(game, &aim, cover).text);
	FOR_STANDING (other, game, 0, TRAIT_TEAM) {
		kills += coc_troops(other)->volley_kills;
		shock += coc_troops(other)->volley_shock;
	}
	if (kills + shock > 0)
		view_line(view, TONE_CAUTION,
			  "So far %s and %d Shock, which land after the last team.",
			  phrase_count(kills, "kill", "kills").text, shock);
}

/* Passengers are hit only by way of their vehicle's table. */
static bool is_shelled(const struct game *game, const struct piece *bombardment,
		       const struct piece *troops)
{
	return coc_troops(troops)->under == bombardment->ref && !coc_vehicle_of(game, troops);
}

/* Shells that are played again fall on the teams that they fell on at the table. */
static void shell_teams_as_before(struct game *game, const struct piece *bombardment)
{
	const struct question *was = NULL;
	int others = 0;
	bool is_same = true;

	FOR_STANDING (team, game, 0, TRAIT_TEAM)
		others += is_shelled(game, bombardment, team);
	while ((was = question_asked_before(game, QUESTION_SHELLING, was))) {
		const struct piece *team = piece_at(game, was->subject);

		if (!piece_is(game, team, TRAIT_TEAM) || coc_has_gone_since(game, team))
			continue;
		is_same = is_same && is_shelled(game, bombardment, team);
		others--;
		ask_shelling(game, bombardment, team);
	}
	if (!is_same || others != 0)
		game_keeps(game, "still falls on the teams that it fell on");
}

static bool shell_vehicles(struct game *game, const struct piece *bombardment)
{
	FOR_STANDING (vehicle, game, 0, TRAIT_VEHICLE) {
		struct phrase table =
			phrase_format("barrage-%s", coc_hull_words[coc_troops(vehicle)->hull]);

		if (is_shelled(game, bombardment, vehicle) &&
		    !results_consult(game, results_find(&game->setup->rulebook, table.text),
				     vehicle))
			return false;
	}
	/* Each question shows its own table, so a page of them all would only be in the way. */
	view_free(&game->outcome->page);
	return true;
}

static bool has_losses_to_come(const struct game *game, const struct piece *bombardment)
{
	FOR_QUESTIONS (question, game) {
		const struct piece *troops = piece_at(game, question->subject);

		if ((question->kind == QUESTION_SHELLING || question->kind == QUESTION_TABLE) &&
		    !question->overtaken && piece_is(game, troops, TRAIT_TROOPS) &&
		    !piece_is_gone(game, troops) && coc_troops(troops)->under == bombardment->ref)
			return true;
	}
	return false;
}

bool barrage_lift(struct game *game)
{
	FOR_PIECES (bombardment, game, 0, TRAIT_BOMBARDMENT) {
		if (!coc_effect(bombardment)->lifting || has_losses_to_come(game, bombardment))
			continue;
		coc_effect(bombardment)->lifting = false;
		coc_fire_round(game, bombardment);
		return true;
	}
	return false;
}

static bool run_shell(struct game *game, const struct args *args)
{
	struct piece *bombardment = arg_piece(args, "BOMBARDMENT");
	struct phrase names = coc_names_under(game, bombardment);

	game_log(game, TONE_CAUTION, "%s falls%s on %s.", bombardment->name,
		 coc_effect(bombardment)->fired ? " again in this Phase," : "",
		 *names.text ? names.text : "empty ground");
	if (questions_are_repeated(game))
		shell_teams_as_before(game, bombardment);
	else
		FOR_STANDING (team, game, 0, TRAIT_TEAM)
			if (is_shelled(game, bombardment, team))
				ask_shelling(game, bombardment, team);
	if (!shell_vehicles(game, bombardment))
		return false;
	struct effect *effect = coc_effect(bombardment);

	if (effect->rounds == 1 && !effect->uncounted)
		effect->fired = effect->lifting = true;
	else
		coc_fire_round(game, bombardment);
	return true;
}

/* The losses wait with the team until the last one is known, as those of a volley do. */
static void hold_losses(struct piece *team, int kills, int shock)
{
	struct troops *troops = coc_troops(team);

	troops->volley_kills = smaller_of(troops->volley_kills + kills, DICE_MAX);
	troops->volley_shock = smaller_of(troops->volley_shock + shock, DICE_MAX);
}

static bool answer_losses(struct game *game, const struct args *args)
{
	struct piece *team = piece_at(game, args->question->subject);
	int kills = arg_number(args, "KILLS");
	int shock = arg_number(args, "SHOCK");
	int dice = rule_setting(game, "bombardment_dice");

	if (kills + shock > dice)
		game_object(game, "Record them all the same.", "%s cannot cause %s and %d Shock.",
			    phrase_count(dice, "die", "dice").text,
			    phrase_count(kills, "kill", "kills").text, shock);
	game_log(game, TONE_PLAIN, "Shells on %s: %s, %d Shock.", piece_label(game, team).text,
		 phrase_count(kills, "kill", "kills").text, shock);
	hold_losses(team, kills, shock);
	return true;
}

static struct faces take_faces(const struct faces *rolled, int first, int count)
{
	struct faces faces = {.count = count};

	for (int i = 0; i < count; i++)
		faces.face[i] = rolled->face[first + i];
	return faces;
}

/* From `first` on, `rolled` has the team's dice to hit, and then as many for the effect. */
static bool roll_at(struct game *game, const struct question *question, const struct faces *rolled,
		    int first)
{
	struct piece *team = piece_at(game, question->subject);
	struct to_hit aim = shell_aim(game, team);
	enum cover cover = volley_shelter(game, &aim, team).cover;
	int dice = rule_setting(game, "bombardment_dice");
	int harm[HARM_COUNT] = {0};

	if (!volley_need_cover(game, cover))
		return false;
	struct hit_effect effect = volley_effect(game, &aim, cover);
	struct faces to_hit = take_faces(rolled, first, dice);
	struct faces effects = take_faces(rolled, first + dice, faces_at_least(&to_hit, aim.needs));

	for (int i = 0; i < effects.count; i++)
		harm[volley_harm(&effect, effects.face[i])]++;
	game_record_dice(game, question->side, "shelling", &to_hit);
	game_record_dice(game, question->side, "effect", &effects);
	if (effects.count == 0)
		game_log(game, TONE_PLAIN, "Shells on %s, %s: no hits.",
			 piece_label(game, team).text, faces_phrase(&to_hit).text);
	else
		game_log(game, TONE_PLAIN, "Shells on %s, %s; then %s in %s cover: %s, %d Shock.",
			 piece_label(game, team).text, faces_phrase(&to_hit).text,
			 faces_phrase(&effects).text,
			 cover == COVER_NONE ? "no" : coc_cover_words[cover],
			 phrase_count(harm[HARM_KILL], "kill", "kills").text, harm[HARM_SHOCK]);
	hold_losses(team, harm[HARM_KILL], harm[HARM_SHOCK]);
	return true;
}

static bool is_of_same_shelling(const struct question *one, const struct question *other)
{
	return other->kind == QUESTION_SHELLING && other->overtaken == one->overtaken;
}

/* Each team has a die for every hit that it could take, so that a revision which changes one team's
 * hits leaves the others' dice as they were. */
static bool answer_roll(struct game *game, const struct args *args)
{
	int each = 2 * rule_setting(game, "bombardment_dice");
	int teams = 1;
	int first = 0;
	struct faces rolled;

	if (!figure_need(game, "bombardment_cover"))
		return false;
	FOR_QUESTIONS (question, game)
		teams += is_of_same_shelling(args->question, question);
	game_roll(game, smaller_of(teams * each, DICE_MAX), &rolled);
	if (rolled.count < each)
		return game_refuse(game, "that is %s, and this takes %d",
				   phrase_count(rolled.count, "die", "dice").text, each);
	if (!roll_at(game, args->question, &rolled, first))
		return false;
	FOR_QUESTIONS (question, game) {
		if (!is_of_same_shelling(args->question, question) ||
		    first + 2 * each > rolled.count)
			continue;
		first += each;
		if (!roll_at(game, question, &rolled, first))
			return false;
		question_close(game, question);
	}
	return true;
}

static void list_counts(const struct game *game, const struct args *args, struct choices *choices)
{
	choices_add_counts(choices, rule_setting(game, "bombardment_dice"));
}

const struct command barrage_shelling_commands[] = {
	{"shell", "Fire a round of a bombardment",
	 "Spends a round, and asks what it does to each team and vehicle beneath it.",
	 COMMAND_WAITS,
	 .args = {{ARG_PIECE, "BOMBARDMENT", "Bombardment", .traits = TRAIT_BOMBARDMENT}},
	 .run = run_shell, .offered = coc_has_bombardment},
	{0},
};

const struct command barrage_shelling_answers[] = {
	{"answer", "Kills and Shock", "Give what the shells did to this team.",
	 .args = {{ARG_NUMBER, "KILLS", "Kills", .one_key = true, .most = COC_MAX_FIGURES,
		   .choices = list_counts},
		  {ARG_NUMBER, "SHOCK", "Shock", .one_key = true, .most = COC_MAX_FIGURES,
		   .choices = list_counts}},
	 .run = answer_losses},
	WORD_ANSWER("roll", "Roll for this team and the rest", answer_roll),
	WORD_ANSWER("skip", "Skip", coc_skip_question),
	{0},
};
