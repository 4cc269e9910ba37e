#include "turn_end.h"

#include "adjutant/marker.h"
#include "effects.h"
#include "hand.h"
#include "hazards.h"
#include "phase.h"
#include "pre_game_barrage.h"
#include "step_order.h"
#include "steps.h"
#include "victory.h"

static int reminders_left(const struct game *game)
{
	return game->setup->rulebook.reminder_count - coc_phase(game)->reminders_read;
}

static void test_rain(struct game *game)
{
	const struct piece *rain = coc_effect_of_kind(game, KIND_RAIN);

	if (!coc_is_raining(game))
		return;
	game_log(game, TONE_NOTICE, "Roll to see whether the rain stops.");
	game_brief(game, BRIEF_TEST, "The rain might stop");
	question_ask(game, (struct ask){QUESTION_RAIN, game->state->active, rain->ref, 1},
		     "Roll a D6: the rain stops on 3 to 6.");
}

static void read_reminder(struct game *game)
{
	if (reminders_left(game) > 0)
		game_log(game, TONE_NOTICE, "%s",
			 game->setup->rulebook.reminders[coc_phase(game)->reminders_read++]);
}

static void lift_fifth_column(struct game *game)
{
	FOR_STANDING (jop, game, 0, TRAIT_JOP) {
		struct jop *record = coc_jop(jop);

		if (record->blocked_to_turn == 0 || record->blocked_to_turn > game->state->turn)
			continue;
		record->blocked_to_turn = 0;
		coc_unblock(game, jop);
		game_brief(game, BRIEF_OTHER, "%s would be unblocked", piece_label(game, jop).text);
	}
}

static void begin_turn(struct game *game)
{
	int side = coc_next_side(game);

	lift_fifth_column(game);
	coc_lift_pre_game_barrages(game);
	coc_count_turns_down(game);
	coc_count_phases(game);
	game_heading(game, "");
	game_begin_turn(game);
	coc_begin_phase(game, side);
	if (coc_is_raining(game))
		game_log(game, TONE_NOTICE, "It is raining: sight is %d\" at most.",
			 rule_figure(game, "sight_limits", "in-rain"));
}

/* A step with nothing recorded logs `otherwise`, since the table may have markers that were never
 * entered. */
static const struct {
	const char *title;
	const char *otherwise;
	void (*carry_out)(struct game *game);
} steps[] = {
	[STEP_NONE] = {"", "", NULL},
	[STEP_LEADERS] = {"Stunned leaders", "Any stunned leaders recover.", coc_recover_leaders},
	[STEP_SMOKE] = {"Smoke", "Take off all smoke, except from barrages and fires.",
			coc_clear_smoke},
	[STEP_AMMUNITION] = {"Ammunition", "Each bombardment and barrage loses a round.",
			     coc_spend_ammunition},
	[STEP_MARKERS] = {"Markers", "Take off Tactical, Overwatch and Suppressing.",
			  coc_clear_markers},
	[STEP_JOPS] = {"Jump-Off Points", "A captured Jump-Off Point is lost.",
		       coc_lose_captured_jops},
	[STEP_UNITS] = {"Pinned, Broken", "Pins may lift, and troops still Broken rout.",
			coc_judge_units},
	[STEP_VEHICLES] = {"Immobilised", "Test any immobilised vehicle.", coc_test_vehicles},
	[STEP_BUILDINGS] = {"Buildings", "Test any team in an unsafe building.",
			    coc_test_buildings},
	[STEP_RAIN] = {"Rain", "It is not raining.", test_rain},
	[STEP_REMINDER] = {"House rule", "There are no more reminders.", read_reminder},
	[STEP_NEW_TURN] = {"New Turn", "", begin_turn},
	[STEP_SUPPORT] = {"Support points"},
	[STEP_PICKS] = {"Picking supports"},
	[STEP_MORALE] = {"Force Morale"},
	[STEP_PATROL] = {"Patrol Phase"},
};

const char *coc_step_title(enum coc_step step)
{
	return steps[step].title;
}

const char *coc_step_note(const struct game *game, enum coc_step step)
{
	if (step == STEP_AMMUNITION && rule_setting(game, "barrages_end_with_turn"))
		return "None recorded: take off any bombardment or barrage.";
	if (step == STEP_MARKERS && rule_setting(game, "covering_fire"))
		return "None recorded: Tactical, Overwatch, Covering Fire go.";
	return steps[step].otherwise;
}

static int step_after(const struct game *game, int step)
{
	int place = coc_step_place(game, (enum coc_step)step);

	if (step < STEP_RAIN && coc_ordered_step(game, place) && coc_ordered_step(game, place + 1))
		return (int)coc_ordered_step(game, place + 1);
	if (step < STEP_RAIN && coc_is_raining(game))
		return STEP_RAIN;
	return reminders_left(game) > 0 ? STEP_REMINDER : STEP_NEW_TURN;
}

struct phrase coc_reminder_key(int index)
{
	return phrase_format("reminder-%d", index + 1);
}

void coc_do_step(struct game *game)
{
	int step = game->state->step;
	int lines = game->outcome->line_count;

	if (step == STEP_REMINDER)
		game_heading(game, coc_reminder_key(coc_phase(game)->reminders_read).text);
	else
		game_heading(game, coc_step_words[step]);
	steps[step].carry_out(game);
	if (game->outcome->line_count == lines)
		game_log(game, TONE_FAINT, "%s", coc_step_note(game, (enum coc_step)step));
	game_heading(game, "");
	if (step != STEP_NEW_TURN)
		game->state->step = step_after(game, step);
}

/* `now` is NULL if it has gone. Smoke and barrages that go have said so in their own steps. */
static void brief_effect(struct game *game, const struct piece *was, const struct piece *now)
{
	const struct effect *before = coc_effect(was);

	if (!now) {
		if (was->kind == KIND_COUNTDOWN || was->kind == KIND_TURN_COUNTDOWN)
			game_brief(game, BRIEF_OTHER, "%s would run out", was->name);
		else if (was->kind == KIND_MORTAR_STRIKE)
			game_brief(game, BRIEF_OTHER, "%s would lift", was->name);
		return;
	}
	const struct effect *after = coc_effect(now);

	if (after->rounds < before->rounds)
		game_brief(game, BRIEF_OTHER, "%s would lose a round", now->name);
	else if (after->phases < before->phases || after->turns < before->turns)
		game_brief(game, BRIEF_OTHER, "%s would have %s", now->name,
			   coc_time_left(now).text);
	else if (after->length > before->length)
		game_brief(game, BRIEF_OTHER, "%s would grow", now->name);
	else if (now->kind == KIND_RAIN && after->from_turn == game->state->turn)
		game_brief(game, BRIEF_OTHER, "The rain would begin");
}

/* Markers and effects run down at several points of a Turn End, so the two positions are compared.
 */
static void brief_what_runs_down(struct game *game)
{
	const struct game before = game_before(game);
	int gone = 0;
	int shortened = 0;

	FOR_PIECES (was, &before, 0, TRAIT_EFFECT)
		brief_effect(game, was, piece_at(game, was->ref));
	FOR_STANDING (piece, game, 0, TRAIT_ANY) {
		const int *had = before.state->pieces[piece->ref].markers;

		for (int marker = 0; marker < game->setup->rulebook.marker_count; marker++) {
			if (piece->markers[marker] >= had[marker] ||
			    marker_at(game, marker)->lasts == LASTS_GAME)
				continue;
			gone += piece->markers[marker] == 0;
			shortened += piece->markers[marker] > 0;
		}
	}
	if (gone > 0)
		game_brief(game, BRIEF_OTHER, "%s would go",
			   phrase_count(gone, "marker", "markers").text);
	if (shortened > 0)
		game_brief(game, BRIEF_OTHER, "%s would count down",
			   phrase_count(shortened, "marker", "markers").text);
}

void coc_look_ahead(struct game *game)
{
	if (coc_before_play(game))
		return;
	/* A Turn cannot end without its Phase, so this begins as `end-turn` does. */
	if (coc_in_phase(game)) {
		coc_phase(game)->turn_ending = true;
		coc_end_phase(game);
		FOR_QUESTIONS (question, game)
			if (question->kind == QUESTION_RANDOM_EVENT)
				game_brief(game, BRIEF_TEST, "%s would have a Random Event",
					   force_name(game, question_force(question)).text);
	}
	while (!coc_in_phase(game)) {
		question_close_all(game);
		if (game->state->step == STEP_NEW_TURN)
			coc_judge_victory(game);
		coc_do_step(game);
	}
	brief_what_runs_down(game);
}
