/* What the players see of a mission's steps before the first Phase. */
#include "../rules/preparation.h"

#include <string.h>

#include "../rules/allowances.h"
#include "../rules/hand.h"
#include "../rules/morale.h"
#include "../rules/starting_morale.h"
#include "../rules/step_order.h"
#include "../rules/turn_end.h"
#include "adjutant/picks.h"
#include "views.h"

static bool is_settled(const struct game *game, enum coc_step step)
{
	return game->state->step > (int)step ||
	       (game->state->step == (int)step && coc_step_is_prepared(game) &&
		!question_holding_up(game));
}

/* "British 11, German 5", with the attacker first. */
static struct phrase list_forces(const struct game *game,
				 int (*number)(const struct force_record *))
{
	struct buffer list = {0};

	for (int side = game->state->attacker, i = 0; i < 2; side = other_side(side), i++)
		FOR_STANDING (force, game, side, TRAIT_FORCE)
			buffer_list(&list, ", ", "%s %d", force_name(game, force->ref).text,
				    number(coc_force_of(force)));
	return phrase_take(&list);
}

static int budget_of(const struct force_record *force)
{
	return force->support_points;
}

static int morale_of(const struct force_record *force)
{
	return force->force_morale;
}

/* The opening briefing came before the roll, so the mission's own is here while there is room. */
static struct phrase mission_note(const struct game *game)
{
	const struct mission *mission = game_mission(game);

	if (!mission)
		return phrase_format("A D6 chooses it.");
	if (game->state->step == STEP_PATROL)
		return phrase_format("%s.", mission->title);
	return phrase_format("%s. %s", mission->title, phrase_trimmed(mission->briefing).text);
}

static struct phrase support_note(const struct game *game)
{
	if (is_settled(game, STEP_SUPPORT))
		return phrase_format("%s.", list_forces(game, budget_of).text);
	return phrase_format("From the mission's dice and the Force Ratings.");
}

static struct phrase picks_note(const struct game *game)
{
	if (game->state->step > STEP_PICKS)
		return phrase_format("They stay secret until they are brought on.");
	for (int side = FIRST_SIDE; side <= SECOND_SIDE; side++)
		if (picks_are_finished(game, side))
			return phrase_format("%s is ready, and %s is still picking.",
					     side_name(game, side),
					     side_name(game, other_side(side)));
	return phrase_format("Each side picks its own, in secret.");
}

static struct phrase morale_note(const struct game *game)
{
	if (!is_settled(game, STEP_MORALE))
		return phrase_format("A D6 for each force, and then any starting points.");
	return phrase_format("%s. %s has the first Phase.", list_forces(game, morale_of).text,
			     side_name(game, coc_first_side(game)));
}

static struct phrase markers_phrase(int markers)
{
	return markers ? phrase_format("%d", markers) : phrase_format("3 or 4");
}

static struct phrase patrol_note(const struct game *game)
{
	const struct mission *mission = game_mission(game);
	const char *attacker = side_name(game, game->state->attacker);
	int free_moves = coc_phase(game)->preparation.free_moves;
	struct buffer note = {0};

	if (game->state->step != STEP_PATROL || !mission)
		return phrase_format("Played on the table, to place the Jump-Off Points.");
	if (!mission->attacker_markers && !mission->defender_markers)
		buffer_format(&note, "Each side has 3 or 4 markers, as it chooses.");
	else
		buffer_format(&note, "%s has %s %s, and %s %s.", attacker,
			      markers_phrase(mission->attacker_markers).text,
			      mission->attacker_markers == 1 ? "marker" : "markers",
			      side_name(game, other_side(game->state->attacker)),
			      markers_phrase(mission->defender_markers).text);
	if (*mission->patrol_note)
		buffer_format(&note, " %s%s", mission->patrol_note,
			      text_full_stop(mission->patrol_note));
	if (free_moves > 0)
		buffer_format(&note, " %s makes %s. Then", attacker,
			      phrase_count(free_moves, "free move", "free moves").text);
	if (is_settled(game, STEP_PATROL))
		buffer_format(&note, " %s moves first.", side_name(game, coc_patrol_starter(game)));
	return phrase_take(&note);
}

static const char *const wedge[] = {
	"○       ○  enemy markers",
	" \\     /",
	"  \\   /",
	"   \\ /",
	"    ●      your marker",
	"   / \\",
	"  /   \\    at least 6\"",
	" /░░░░░\\",
	"/░░░░░░░\\  place it here",
};

static void show_patrol_rules(const struct game *game, struct view *view)
{
	view_line(view, TONE_PLAIN,
		  "Take turns to move one marker up to 12\", keeping it within 12\" of another of "
		  "your own.");
	view_line(view, TONE_PLAIN,
		  "Opposing markers that come within 12\" are both locked. It ends when all of one "
		  "side's are.");
	view_line(view, TONE_PLAIN,
		  "Then take turns to place Jump-Off Points. Lines from the two nearest enemy "
		  "markers make a wedge behind each of yours. Place one in a wedge, at least 6\" "
		  "back, and in or behind cover%s.",
		  rulebook_is_first_edition(&game->setup->rulebook) ? ""
								    : edition_label(EDITION_FIRST));
	view_line(view, TONE_PLAIN, "Units deploy within 6\" of a Jump-Off Point.");
}

/* On a wide terminal the drawing is beside the rules, so that 24 rows hold both. */
static void show_patrol_guide(const struct game *game, struct view *view)
{
	enum { DRAWING_WIDTH = 27, LEAST_BESIDE = 45 };
	bool is_beside = view->width >= DRAWING_WIDTH + LEAST_BESIDE;
	struct view rules = {0};
	struct buffer drawing = {0};

	show_patrol_rules(game, is_beside ? &rules : view);
	if (view->flows) {
		for (int i = 0; i < COUNT_OF(wedge); i++)
			buffer_list(&drawing, "\n", "%s", wedge[i]);
		view_line(view, TONE_NOTICE, "%s", phrase_take(&drawing).text);
		view_role(view, ROLE_DRAWING);
		return;
	}
	view_wrap(&rules, view->width - DRAWING_WIDTH);
	view_row(view);
	for (int i = 0; i < larger_of(rules.count, COUNT_OF(wedge)); i++) {
		const char *line = i < COUNT_OF(wedge) ? wedge[i] : "";

		view_line(view, TONE_NOTICE, "%s%*s", line, DRAWING_WIDTH - text_width(line), "");
		if (i < rules.count)
			view_append_spans(view, &rules.rows[i]);
	}
	view_free(&rules);
}

/* A step that is done gives up its logged lines for its note, to leave room for the one in hand. */
static void list_step(const struct game *game, struct checklist *list, enum coc_step step,
		      struct phrase note)
{
	enum progress progress =
		game_mission(game) ? progress_of((int)step, game->state->step) : PROGRESS_TO_COME;

	checklist_add(list, progress == PROGRESS_DONE ? "done" : coc_step_words[step],
		      coc_step_title(step), progress)
		->note = note;
}

void coc_preparation_checklist(const struct game *game, struct checklist *list)
{
	const struct mission *mission = game_mission(game);

	list->leads = true;
	list->title =
		phrase_format("%s: before the first Phase", mission ? mission->title : "A mission");
	list->guide = game->state->step == STEP_PATROL ? show_patrol_guide : NULL;
	if (game_rolls_mission(game))
		checklist_add(list, "mission", "Mission",
			      mission ? PROGRESS_DONE : PROGRESS_IN_HAND)
			->note = mission_note(game);
	list_step(game, list, STEP_SUPPORT, support_note(game));
	list_step(game, list, STEP_PICKS, picks_note(game));
	list_step(game, list, STEP_MORALE, morale_note(game));
	list_step(game, list, STEP_PATROL, patrol_note(game));
}

void coc_show_preparation_waiting(const struct game *game, struct view *view)
{
	if (game->state->step == STEP_PATROL)
		view_add(view, TONE_PLAIN, "Play the Patrol Phase; then %s rolls to begin.",
			 side_name(game, coc_first_side(game)));
	else if (picks_are_open(game) && !picks_are_finished(game, FIRST_SIDE) &&
		 !picks_are_finished(game, SECOND_SIDE))
		view_add(view, TONE_PLAIN, "Pick your supports, and then say that you are ready.");
	else if (picks_are_open(game))
		view_add(view, TONE_PLAIN, "%s", picks_note(game).text);
	else
		view_add(view, TONE_PLAIN, "When you are ready, go on to %s.",
			 coc_step_title((enum coc_step)(game->state->step + 1)));
}
