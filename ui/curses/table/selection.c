/* What is selected, and the ways of changing that. */
#include <stdlib.h>
#include <string.h>

#include "adjutant/record.h"
#include "parts.h"

enum { MOST_DIGITS = 4 };

static bool same_selection(struct selection one, struct selection other)
{
	if (one.piece != other.piece || !one.field != !other.field)
		return false;
	return !one.field || strcmp(one.field, other.field) == 0;
}

bool selection_is(const struct table *table, const struct spot *spot)
{
	int panel_line = spot->zone == ZONE_PANEL ? spot->line : -1;

	return spot->selects.piece && same_selection(table->selected, spot->selects) &&
	       panel_line == table->selected_panel_line;
}

/* Whatever has just been selected says in a line how it stands. */
static void explain_selected(struct table *table)
{
	const struct piece *piece = table_selected(table);
	struct view all = {0};

	view_free(&table->message);
	if (table->selected.field) {
		const struct field *field =
			field_find(piece_kind(table->game, piece)->fields, table->selected.field);

		table_say(table, TONE_PLAIN, "%s, %s: + and - correct it.",
			  piece_label(table->game, piece).text,
			  field ? field_label(field).text : table->selected.field);
		return;
	}
	table->ruleset->views.explain(table->game, piece, &all);
	if (all.count > 0)
		view_append_spans(&table->message, &all.rows[0]);
	view_free(&all);
}

void selection_set(struct table *table, struct selection selection)
{
	table->selected = selection;
	table->selected_panel_line = -1;
	table->follow_selection = true;
	table->forces_wanted = true;
	explain_selected(table);
}

void selection_begin(struct table *table)
{
	int side = table->game->state->active ? table->game->state->active : FIRST_SIDE;
	const struct piece *piece = piece_next_standing(table->game, NULL, side, TRAIT_TROOPS);

	table->selected = (struct selection){piece ? piece->ref : side};
	table->selected_panel_line = -1;
	table->follow_selection = true;
}

static void select_spot(struct table *table, const struct spot *spot)
{
	selection_set(table, spot->selects);
	if (spot->zone == ZONE_PANEL)
		table->selected_panel_line = spot->line;
}

static const struct spot *selected_spot(const struct table *table)
{
	for (int i = 0; i < table->spot_count; i++)
		if (selection_is(table, &table->spots[i]))
			return &table->spots[i];
	return NULL;
}

bool selection_find_again(struct table *table)
{
	if (selected_spot(table))
		return false;
	for (const struct spot *spot = table->spots; spot < table->spots + table->spot_count;
	     spot++) {
		if (same_selection(table->selected, spot->selects)) {
			table->selected_panel_line = spot->zone == ZONE_PANEL ? spot->line : -1;
			return true;
		}
	}
	return false;
}

/* The first spot of the zone's line that is nearest to `line`, in a direction or, with 0, either.
 */
static const struct spot *nearest_line(const struct table *table, enum zone zone, int line,
				       int direction)
{
	const struct spot *best = NULL;

	for (const struct spot *spot = table->spots; spot < table->spots + table->spot_count;
	     spot++) {
		if (spot->zone != zone || (direction && (spot->line - line) * direction <= 0))
			continue;
		if (!best || abs(spot->line - line) < abs(best->line - line))
			best = spot;
	}
	return best;
}

static const struct spot *up_or_down(const struct table *table, const struct spot *from,
				     int direction)
{
	const struct spot *to = nearest_line(table, from->zone, from->line, direction);

	if (to)
		return to;
	if (direction > 0 && from->zone != ZONE_PANEL)
		return nearest_line(table, ZONE_PANEL, 0, 0);
	if (direction < 0 && from->zone == ZONE_PANEL)
		return nearest_line(table, ZONE_SECOND_SIDE, STATE_MAX_COUNT, 0);
	return NULL;
}

/* The spot that stands level with this one in the next zone that has any. */
static const struct spot *across(const struct table *table, const struct spot *from, int direction,
				 int zones)
{
	for (int step = 1; step < zones; step++) {
		int zone = ((int)from->zone + zones + direction * step) % zones;
		int line = from->line - table->zones[from->zone].top + table->zones[zone].top;
		const struct spot *to = nearest_line(table, (enum zone)zone,
						     from->line == SIDE_LINE ? SIDE_LINE : line, 0);

		if (to)
			return to;
	}
	return NULL;
}

static const struct spot *sideways(const struct table *table, const struct spot *from,
				   int direction)
{
	ptrdiff_t index = from - table->spots + direction;

	if (index >= 0 && index < table->spot_count && table->spots[index].zone == from->zone &&
	    table->spots[index].line == from->line)
		return &table->spots[index];
	return from->zone == ZONE_PANEL ? NULL : across(table, from, direction, ZONE_PANEL);
}

static const struct spot *moved_to(const struct table *table, const struct spot *from, int key)
{
	int page = table->zones[from->zone].at.height;

	switch (key) {
	case PRESS_UP:
	case PRESS_DOWN:
		return up_or_down(table, from, key == PRESS_UP ? -1 : 1);
	case PRESS_LEFT:
	case PRESS_RIGHT:
		return sideways(table, from, key == PRESS_LEFT ? -1 : 1);
	case PRESS_PAGE_UP:
	case PRESS_PAGE_DOWN:
		return nearest_line(
			table, from->zone,
			larger_of(from->line + (key == PRESS_PAGE_UP ? -page : page), 0), 0);
	default:
		return across(table, from, key == PRESS_TAB ? 1 : -1, ZONE_COUNT);
	}
}

void selection_move(struct table *table, int key)
{
	const struct spot *from = selected_spot(table);
	const struct spot *to =
		from ? moved_to(table, from, key) : nearest_line(table, ZONE_FIRST_SIDE, 0, 0);

	table->forces_wanted = true;
	if (to)
		select_spot(table, to);
}

/* A click anywhere on a line selects what it is on, or else what is nearest to its left. */
void selection_click(struct table *table, int y, int x)
{
	const struct spot *best = NULL;

	for (const struct spot *spot = table->spots; spot < table->spots + table->spot_count;
	     spot++) {
		struct rect zone = table->zones[spot->zone].at;
		bool level = spot->at.height > 0 && spot->at.y == y;

		if (level && x >= zone.x && x < zone.x + zone.width && (!best || spot->at.x <= x))
			best = spot;
	}
	if (best)
		select_spot(table, best);
}

/* The sides' own numbers are 1 to 4, in the order that they are shown. */
static struct selection side_number(const struct table *table, int wanted)
{
	struct selection found = {0};
	int number = 0;

	for (int side = FIRST_SIDE; side <= SECOND_SIDE; side++) {
		struct selection last = {0};
		struct view line = {0};

		table->ruleset->views.side(table->game, side, &line);
		for (int i = 0; line.count > 0 && i < line.rows[0].count; i++) {
			const struct span *span = &line.rows[0].spans[i];
			struct selection selects = {span->piece, span->field};

			if (span->piece && !same_selection(selects, last) && ++number == wanted)
				found = selects;
			last = span->piece ? selects : last;
		}
		view_free(&line);
	}
	return found;
}

int selection_digit(const struct table *table, struct selection selection)
{
	for (int number = 1; number <= MOST_DIGITS; number++)
		if (same_selection(side_number(table, number), selection))
			return '0' + number;
	return 0;
}

static struct selection tagged(const struct table *table, const char *tag)
{
	if (*tag >= '1' && *tag <= '0' + MOST_DIGITS)
		return side_number(table, *tag - '0');
	FOR_PIECES (piece, table->game, 0, TRAIT_ANY)
		if (strcmp(piece->tag, tag) == 0)
			return (struct selection){piece->ref};
	return (struct selection){0};
}

static bool begins_a_tag(const struct table *table, const char *start)
{
	FOR_PIECES (piece, table->game, 0, TRAIT_ANY)
		if (strncmp(piece->tag, start, strlen(start)) == 0)
			return true;
	return false;
}

void selection_go_to(struct table *table, const struct event *event)
{
	bool typed = event->type == EVENT_KEY && *event->text;

	buffer_add(&table->tag, typed ? event->text : "");
	const char *tag = buffer_text(&table->tag);
	struct selection found = typed ? tagged(table, tag) : (struct selection){0};

	if (typed && !found.piece && begins_a_tag(table, tag))
		return;
	if (found.piece)
		selection_set(table, found);
	else if (typed)
		table_say(table, TONE_BAD, "✗ Nothing has the tag %s.", tag);
	table->going = false;
	buffer_free(&table->tag);
}

static bool stepped_value(const struct field *field, const struct piece *piece, int amount,
			  struct phrase *value)
{
	int now = field_get(field, piece);

	if (field->type == FIELD_NUMBER) {
		*value = phrase_format("%d", now + amount);
		return true;
	}
	if (field->type != FIELD_WORD || now + amount < 0 || !field->words[now + amount])
		return false;
	*value = phrase_format("%s", field->words[now + amount]);
	return true;
}

void selection_adjust(struct table *table, int amount)
{
	const struct piece *piece = table_selected(table);
	const struct kind *kind = piece_kind(table->game, piece);
	const char *name = table->selected.field ? table->selected.field : kind->adjusts;
	struct record_fields all;
	struct buffer line = {0};
	struct phrase value;

	fields_of_piece(kind, &all);
	const struct field *field = name ? field_find(all.fields, name) : NULL;

	if (!field || !stepped_value(field, piece, amount, &value)) {
		table_say(table, TONE_BAD, "✗ %s has nothing for %c to correct.",
			  piece_label(table->game, piece).text, amount > 0 ? '+' : '-');
		return;
	}
	buffer_format(&line, "set %s.%s %s", piece_path(table->game, piece).text, field->name,
		      value.text);
	table_run(table, buffer_text(&line));
	buffer_free(&line);
}
