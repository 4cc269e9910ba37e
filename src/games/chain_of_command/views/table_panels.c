/* Views of what lies on the table, and of what a Turn End would do to it. */
#include "../rules/deployment.h"
#include "../rules/effects.h"
#include "../rules/group.h"
#include "../rules/hand.h"
#include "../rules/turn_end.h"
#include "adjutant/marker.h"
#include "adjutant/memory.h"
#include "condition.h"
#include "status.h"
#include "views.h"

enum { SIDE_WIDTH = 46, PLATOON_WIDTH = 40 };

struct phrase coc_effect_phrase(const struct game *game, const struct piece *piece)
{
	const struct effect *effect = coc_effect(piece);

	switch (piece->kind) {
	case KIND_BOMBARDMENT:
	case KIND_BARRAGE:
		return effect->uncounted ? phrase_format("to Turn End")
					 : phrase_count(effect->rounds, "round", "rounds");
	case KIND_COUNTDOWN:
	case KIND_TURN_COUNTDOWN:
	case KIND_FINAL_COUNTDOWN:
		return coc_time_left(piece);
	case KIND_FIRE_SMOKE:
		return phrase_format("%d\" long", effect->length);
	case KIND_RAIN:
		return coc_is_raining(game)
			       ? phrase_format("sight %d\"",
					       rule_figure(game, "sight_limits", "in-rain"))
			       : phrase_format("from Turn %d", effect->from_turn);
	case KIND_MORTAR_STRIKE:
	case KIND_AIRCRAFT:
		return phrase_format("no movement");
	default:
		return phrase_format("to Turn End");
	}
}

struct phrase coc_holder_phrase(const struct game *game, const struct piece *objective)
{
	int side = coc_objective(objective)->held_by;

	return phrase_format("held by %s", side ? side_name(game, side) : "nobody");
}

static void begin_labelled(const struct piece *piece, struct phrase label, struct view *view)
{
	view_line(view, TONE_PLAIN, "%s", label.text);
	view_selects(view, piece->ref, NULL);
	view_cell(view);
}

static void begin_entry(const struct game *game, const struct piece *piece, struct view *view)
{
	begin_labelled(piece, piece_label(game, piece), view);
}

/* Under a platoon's heading, its own pieces need not repeat its name. */
static struct phrase label_under(const struct game *game, const struct piece *fellow,
				 const struct piece *piece)
{
	bool is_own = piece_is_in_platoon(game, piece) &&
		      piece_force(game, piece) == piece_force(game, fellow);

	return is_own ? piece_short_label(game, piece) : piece_label(game, piece);
}

static void list_markers(const struct game *game, const struct piece *piece, struct buffer *list)
{
	for (int marker = 0; marker < game->setup->rulebook.marker_count; marker++)
		if (piece->markers[marker])
			buffer_list(list, ", ", "%s", marker_label(game, marker));
}

static void show_marked(const struct game *game, unsigned traits, struct view *view)
{
	FOR_STANDING (piece, game, 0, traits) {
		struct buffer markers = {0};

		list_markers(game, piece, &markers);
		if (markers.length > 0) {
			begin_entry(game, piece, view);
			view_add(view, piece->markers[MARKER_CAPTURED] ? TONE_BAD : TONE_NOTICE,
				 "%s", buffer_text(&markers));
		}
		buffer_free(&markers);
	}
}

static void show_things(const struct game *game, unsigned marked, struct view *view)
{
	FOR_PIECES (piece, game, 0, TRAIT_EFFECT) {
		begin_entry(game, piece, view);
		view_add(view, TONE_NOTICE, "%s", coc_effect_phrase(game, piece).text);
		piece_show_label(view, piece);
	}
	show_marked(game, marked, view);
}

/* The markers on troops and Jump-Off Points are in the rosters. */
void coc_show_markers(const struct game *game, struct view *view)
{
	int rows = view->count;

	show_things(game, TRAIT_TERRAIN, view);
	if (view->count > rows)
		return;
	view_line(view, TONE_FAINT, "No smoke or bombardment");
	view_row(view);
	view_advice(view, TONE_FAINT, "{place} places one, or a countdown");
}

/* The row may be cut short, so what would hurt most goes first, whatever its step. */
void coc_show_turn_end(const struct game *game, struct view *view)
{
	static const enum tone tones[] = {
		[BRIEF_VICTORY] = TONE_WARNING, [BRIEF_ROUT] = TONE_BAD,
		[BRIEF_LOSS] = TONE_BAD,	[BRIEF_EASING] = TONE_CAUTION,
		[BRIEF_STEADYING] = TONE_GOOD,	[BRIEF_UNPINNING] = TONE_GOOD,
		[BRIEF_REVIVAL] = TONE_GOOD,	[BRIEF_TEST] = TONE_NOTICE,
		[BRIEF_OTHER] = TONE_PLAIN,
	};
	struct outcome outcome = {0};
	int shown = 0;

	game_preview(game, coc_look_ahead, &outcome);
	bool one_a_row = view->flows || outcome.brief_count <= view->height;

	view_row(view);
	for (int rank = 0; rank < COUNT_OF(tones); rank++) {
		for (int i = 0; i < outcome.brief_count; i++) {
			if (outcome.briefs[i].rank != rank)
				continue;
			if (shown > 0 && one_a_row)
				view_row(view);
			else if (shown > 0)
				view_add(view, TONE_FAINT, " · ");
			shown++;
			view_add(view, tones[rank], "%s", outcome.briefs[i].text);
		}
	}
	if (shown == 0)
		view_add(view, TONE_FAINT, "Nothing that is recorded would change");
	outcome_free(&outcome);
}

static void show_troops_on_table(const struct game *game, const struct piece *piece,
				 struct view *view)
{
	const struct troops *troops = coc_troops(piece);
	const struct piece *terrain = piece_at(game, piece->in);
	struct buffer facts = {0};

	if (piece_is(game, piece, TRAIT_TEAM))
		buffer_add(&facts, phrase_count(troops->figures, "man", "men").text);
	if (troops->shock > 0)
		buffer_list(&facts, ", ", "%d Shock", troops->shock);
	list_markers(game, piece, &facts);
	if (troops->under)
		buffer_list(&facts, ", ", "under %s", piece_at(game, troops->under)->name);
	if (*piece->label)
		buffer_list(&facts, ", ", "\"%s\"", piece->label);
	if (troops->split)
		buffer_list(&facts, ", ", "split off");
	if (terrain)
		buffer_list(&facts, ", ", "in %s", terrain->name);
	begin_labelled(piece, label_under(game, piece, piece), view);
	view_add(view, troops->shock ? TONE_CAUTION : TONE_PLAIN, "%s ",
		 facts.length ? buffer_text(&facts) : "on the table");
	coc_show_badge(coc_status(game, piece), view);
	buffer_free(&facts);
}

static void show_leader_on_table(const struct game *game, const struct piece *leader,
				 struct view *view)
{
	const struct piece *troops = piece_at(game, leader->with);

	begin_labelled(leader, label_under(game, leader, leader), view);
	if (troops)
		view_add(view, TONE_PLAIN, "with %s", label_under(game, leader, troops).text);
	else
		view_add(view, TONE_PLAIN, "alone");
	if (leader->in)
		view_add(view, TONE_PLAIN, ", in %s", piece_at(game, leader->in)->name);
	if (coc_leader(leader)->wounds > 0)
		view_add(view, TONE_BAD, ", %s",
			 phrase_count(coc_leader(leader)->wounds, "wound", "wounds").text);
	if (leader->status == LEADER_STUNNED)
		view_add(view, TONE_BAD, ", stunned");
}

/* A unit's own leader goes back with it, and is worth a row only if he is hurt or away. */
static bool needs_mention(const struct game *game, const struct piece *leader)
{
	return leader->kind != KIND_UNIT_LEADER || !leader->with || leader->status != LEADER_FIT ||
	       coc_leader(leader)->wounds > 0;
}

static void show_force_on_table(const struct game *game, int force, struct view *view)
{
	view_line(view, TONE_HEADING, "%s", force_name(game, force).text);
	view_cell(view);
	if (piece_is_gone(game, piece_at(game, force)))
		coc_show_platoon(game, piece_at(game, force), view);
	else
		side_show(game, force, game_has_platoons(game) ? PLATOON_WIDTH : SIDE_WIDTH, view);
	FOR_STANDING (piece, game, force, TRAIT_TROOPS | TRAIT_LEADER) {
		if (!coc_is_deployed(game, piece))
			continue;
		if (piece_is(game, piece, TRAIT_TROOPS))
			show_troops_on_table(game, piece, view);
		else if (needs_mention(game, piece))
			show_leader_on_table(game, piece, view);
	}
}

static void show_hand_on_table(const struct game *game, const struct piece *force,
			       struct view *view)
{
	struct faces faces;

	coc_hand_faces(coc_hand(game, force->ref), &faces);
	if (faces.count == 0 || !coc_in_phase(game))
		return;
	if (force->parent)
		view_add(view, TONE_PLAIN, " %s has %s.", force->name, faces_phrase(&faces).text);
	else
		view_add(view, TONE_PLAIN, " The dice show %s.", faces_phrase(&faces).text);
}

void coc_show_on_table(const struct game *game, struct view *view)
{
	struct view things = {0};

	view_row(view);
	coc_show_waiting(game, view);
	FOR_PIECES (force, game, game->state->active, TRAIT_FORCE)
		show_hand_on_table(game, force, view);
	for (int side = FIRST_SIDE; side <= SECOND_SIDE; side++)
		FOR_PIECES (force, game, side, TRAIT_FORCE)
			show_force_on_table(game, force->ref, view);
	FOR_PIECES (objective, game, 0, TRAIT_OBJECTIVE) {
		begin_entry(game, objective, &things);
		view_add(&things, TONE_NOTICE, "%s", coc_holder_phrase(game, objective).text);
	}
	show_things(game, TRAIT_JOP | TRAIT_TERRAIN, &things);
	if (things.count > 0)
		view_line(view, TONE_HEADING, "On the table");
	view_append(view, &things);
	view_free(&things);
}
