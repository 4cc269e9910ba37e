/* The views that a game gets unless it gives its own, drawn from its tables. */
#include <string.h>

#include "adjutant/marker.h"
#include "adjutant/memory.h"
#include "adjutant/ruleset.h"

void default_headline(const struct game *game, struct view *view)
{
	const struct ruleset *ruleset = game->setup->ruleset;
	const struct state *state = game->state;

	view_line(view, TONE_STRONG, "%s %d", ruleset->turn_word, state->turn);
	if (ruleset->step_title) {
		view_separate(view);
		view_add(view, TONE_HEADING, "%s", ruleset->step_title(state->step));
	}
	if (state->active) {
		view_separate(view);
		view_add(view, TONE_PLAIN, "%s", side_name(game, state->active));
	}
}

void default_side(const struct game *game, int side, enum detail detail, struct view *view)
{
	const struct piece *piece = piece_at(game, side);
	const struct kind *kind = piece_kind(game, piece);
	struct phrase title = phrase_format("%s", game->setup->ruleset->gauge_title);

	if (detail < DETAIL_WORDS)
		title.text[strcspn(title.text, " ")] = '\0';
	side_add(view, side, NULL, title.text, TONE_STRONG,
		 phrase_format("%d", game->setup->views.gauge(game, side)).text);
	if (!kind->adjusts)
		return;
	const struct field *field = field_find(kind->fields, kind->adjusts);

	side_add(view, side, field->name, phrase_heading(field_label(field).text).text, TONE_STRONG,
		 field_phrase(game, field, piece->data).text);
}

static void default_roster(const struct game *game, int side, enum detail detail, struct view *view)
{
	FOR_PIECES (piece, game, side, TRAIT_LEADER | TRAIT_TROOPS) {
		if (detail == DETAIL_ALL && view->count > 0)
			view_row(view);
		roster_add(game, piece, piece->name, view);
		view->rows[view->count - 1].run = detail <= DETAIL_PIPS ? side : 0;
	}
}

static struct meter default_meter(const struct game *game, const struct piece *piece)
{
	return (struct meter){0};
}

const char *default_absence(const struct game *game, const struct piece *unit)
{
	return pieces_standing(game, unit->ref, TRAIT_ANY & ~TRAIT_OTHER) == 0 &&
			       piece_is_gone(game, unit)
		       ? "Gone"
		       : NULL;
}

void show_brief_fields(const struct game *game, const struct piece *piece, enum detail detail,
		       struct view *view)
{
	for (const struct field *field = piece_kind(game, piece)->fields; field && field->name;
	     field++)
		if (field->brief)
			view_add(view, TONE_PLAIN, "%s %s ",
				 detail >= DETAIL_WORDS ? field_label(field).text : field->brief,
				 field_phrase(game, field, piece->data).text);
}

void show_situation(const struct game *game, const struct piece *piece, enum detail detail,
		    struct view *view)
{
	const struct piece *terrain = piece_at(game, piece->in);
	const struct piece *troops = piece_at(game, piece->with);

	markers_show(game, piece, detail < DETAIL_WORDS, view);
	if (terrain)
		view_add(view, TONE_PLAIN, " in %s", terrain->name);
	if (troops)
		view_add(view, TONE_PLAIN, " with %s", troops->name);
}

void default_condition(const struct game *game, const struct piece *piece, enum detail detail,
		       struct view *view)
{
	if (piece_is_gone(game, piece)) {
		view_add(view, TONE_FAINT, "removed");
		return;
	}
	show_brief_fields(game, piece, detail, view);
	show_situation(game, piece, detail, view);
}

void default_waiting(const struct game *game, struct view *view)
{
	const struct state *state = game->state;

	if (state->winner)
		view_line(view, TONE_GOOD, "%s has won.", side_name(game, state->winner));
	else if (state->drawn)
		view_line(view, TONE_GOOD, "The game is a draw.");
	else if (state->active)
		view_line(view, TONE_PLAIN, "%s to play.", side_name(game, state->active));
}

static void default_checklist(const struct game *game, struct checklist *list)
{
	list->title = phrase_format("%s %d", game->setup->ruleset->turn_word, game->state->turn);
}

static void explain_terrain(const struct game *game, const struct piece *terrain, struct view *view)
{
	struct buffer names = {0};

	FOR_STANDING (unit, game, 0, TRAIT_TROOPS)
		if (unit->in == terrain->ref)
			buffer_list(&names, ", ", "%s", piece_label(game, unit).text);
	view_line(view, TONE_PLAIN, "In %s: %s.", terrain->name,
		  names.length ? buffer_text(&names) : "nobody");
	buffer_free(&names);
}

void default_explain(const struct game *game, const struct piece *piece, struct view *view)
{
	if (piece_is(game, piece, TRAIT_TERRAIN)) {
		explain_terrain(game, piece, view);
		return;
	}
	if (piece_has_markers(game, piece)) {
		view_line(view, TONE_PLAIN, "Markers:");
		markers_show(game, piece, false, view);
	}
	if (piece->in)
		view_line(view, TONE_PLAIN, "It is in %s.", piece_at(game, piece->in)->name);
	FOR_STANDING (leader, game, piece->parent, TRAIT_LEADER)
		if (leader->with == piece->ref)
			view_line(view, TONE_PLAIN, "%s is with it.", leader->name);
}

void default_on_table(const struct game *game, struct view *view)
{
	FOR_PIECES (piece, game, 0, TRAIT_TROOPS | TRAIT_LEADER) {
		bool gone = piece_is_gone(game, piece);

		if (!gone && !piece->in && !piece->with && !piece_has_markers(game, piece) &&
		    !*piece->label)
			continue;
		view_line(view, TONE_PLAIN, "%s:", piece_label(game, piece).text);
		if (gone)
			view_add(view, TONE_FAINT, " removed");
		show_situation(game, piece, DETAIL_ALL, view);
		piece_show_label(view, piece);
	}
}

int default_gauge(const struct game *game, int side)
{
	return pieces_standing(game, side, TRAIT_TROOPS);
}

static void no_stakes(const struct game *game, enum detail detail, struct view *view)
{
}

static void no_terms(const struct game *game, struct view *view)
{
}

void stakes_fit(const struct game *game, struct view *lines)
{
	static const enum detail details[] = {DETAIL_MOST, DETAIL_WORDS, DETAIL_SHORT};
	struct view rows = {0};

	for (int i = 0; i < COUNT_OF(details) && (i == 0 || lines->count > rows.count); i++) {
		view_free(&rows);
		view_free(lines);
		game->setup->views.stakes(game, details[i], &rows);
		view_layout(&rows, lines->width, OVERFLOW_WRAP, lines);
	}
	if (lines->count > lines->height) {
		view_free(lines);
		view_layout(&rows, lines->width, OVERFLOW_CLIP_LAST, lines);
	}
	view_free(&rows);
}

void stakes_in_a_line(const struct game *game, struct view *line)
{
	struct view rows = {0};

	game->setup->views.stakes(game, DETAIL_LEAST, &rows);
	view_row(line);
	FOR_EACH (row, rows.rows, rows.count) {
		if (row > rows.rows)
			view_add(line, TONE_FAINT, " │ ");
		for (int i = 0; i < row->count; i++)
			view_add(line, row->spans[i].tone, "%s%s", i == 1 ? " " : "",
				 row->spans[i].text);
	}
	view_free(&rows);
}

struct views views_with_defaults(struct views views)
{
	return (struct views){
		.headline = views.headline ? views.headline : default_headline,
		.side = views.side ? views.side : default_side,
		.roster = views.roster ? views.roster : default_roster,
		.condition = views.condition ? views.condition : default_condition,
		.meter = views.meter ? views.meter : default_meter,
		.absence = views.absence ? views.absence : default_absence,
		.terms_of_entry = views.terms_of_entry,
		.waiting = views.waiting ? views.waiting : default_waiting,
		.checklist = views.checklist ? views.checklist : default_checklist,
		.explain = views.explain ? views.explain : default_explain,
		.on_table = views.on_table ? views.on_table : default_on_table,
		.stakes = views.stakes ? views.stakes : no_stakes,
		.terms = views.terms ? views.terms : no_terms,
		.gauge = views.gauge ? views.gauge : default_gauge,
		.score = views.score ? views.score : default_score,
	};
}
