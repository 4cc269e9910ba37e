#include "unit_rows.h"

#include <limits.h>

#include "adjutant/marker.h"
#include "adjutant/memory.h"
#include "adjutant/piece.h"
#include "large_type.h"

enum { NAME, BADGES, LEAST_METER = 8, GAP = 2 };

static void add_badges(const struct game *game, const struct piece *piece, struct view *units)
{
	struct view condition = {0};

	view_row(&condition);
	if (piece_is(game, piece, TRAIT_OTHER))
		markers_show(game, piece, false, &condition);
	else
		game->setup->views.condition(game, piece, DETAIL_ALL, &condition);
	FOR_EACH (span, condition.rows->spans, condition.rows->count)
		if (span->role == ROLE_BADGE)
			view_add(units, span->tone, "%s", span->text);
	view_free(&condition);
}

/* Each row has the piece's name, and then its badges. */
struct view unit_rows_list(const struct game *game, int side)
{
	struct view units = {0};

	FOR_STANDING (piece, game, side, TRAIT_ON_TABLE) {
		const struct piece *unit = piece_unit(game, piece);
		struct view row = {0};

		if (game->setup->views.absence(game, unit))
			continue;
		view_line(&row, TONE_STRONG, "%s%s%s", unit == piece ? "" : unit->name,
			  unit == piece ? "" : " ", piece->name);
		add_badges(game, piece, &row);
		if (row.rows->count > BADGES || game->setup->views.meter(game, piece).most > 0 ||
		    (unit == piece && piece_is(game, piece, TRAIT_TROOPS))) {
			view_row(&units)->piece = piece->ref;
			view_append_spans(&units, row.rows);
		}
		view_free(&row);
	}
	return units;
}

/* Any badge counts for more than a full gauge. */
static double harm_to(const struct game *game, const struct row *unit)
{
	struct meter meter = game->setup->views.meter(game, piece_at(game, unit->piece));

	return (unit->count > BADGES ? 2 : 0) +
	       (meter.most ? (double)smaller_of(meter.value, meter.most) / meter.most : 0);
}

void unit_rows_trim(const struct game *game, int most, struct view *units)
{
	double harms[STATE_MAX_PIECES];
	struct view kept = {0};

	for (int i = 0; i < units->count; i++)
		harms[i] = harm_to(game, &units->rows[i]);
	for (int i = 0; i < units->count; i++) {
		int worse = 0;

		for (int other = 0; other < units->count; other++)
			worse += other < i ? harms[other] >= harms[i] : harms[other] > harms[i];
		if (worse >= most)
			continue;
		view_row(&kept)->piece = units->rows[i].piece;
		view_append_spans(&kept, &units->rows[i]);
	}
	view_free(units);
	*units = kept;
}

static bool belongs_to(const struct game *game, const struct row *unit, int force)
{
	return piece_force(game, piece_at(game, unit->piece)) == force;
}

int unit_rows_count(const struct game *game, const struct view *units, int force)
{
	int count = 0;

	for (int i = 0; i < units->count; i++)
		count += belongs_to(game, &units->rows[i], force);
	return count;
}

static int badges_width(const struct row *unit, int scale)
{
	int width = 0;

	for (int i = BADGES; i < unit->count; i++)
		width += smaller_of(large_width(unit->spans[i].text, scale),
				    INT_MAX / unit->count / 2) +
			 1;
	return width;
}

/* The columns that every unit's line shares. */
struct unit_columns {
	int name_scale;
	int name;
	int meter;
	int height;
	int width;
};

static struct unit_columns share_out(const struct view *units, int width, int pitch)
{
	/* A blank row keeps the units apart, once there are rows to spare. */
	struct unit_columns columns = {.height = pitch > 2 ? pitch - 1 : 1, .width = width};

	for (columns.name_scale = large_scale_within(columns.height);; columns.name_scale--) {
		columns.name = 0;
		for (int i = 0; i < units->count; i++)
			columns.name =
				larger_of(columns.name, large_width(units->rows[i].spans[NAME].text,
								    columns.name_scale));
		if (columns.name <= 2 * width / 5 || columns.name_scale == 0)
			break;
	}
	columns.name = smaller_of(columns.name, 2 * width / 5) + GAP;
	columns.meter = larger_of((width - columns.name) / 2 - 1, LEAST_METER);
	return columns;
}

/* Adds one row of a text that is centred in `height` rows. */
static void add_centred(struct view *lines, const struct span *span, int scale, int row, int height)
{
	large_add(lines, span->tone, span->text, scale, row - (height - large_height(scale)) / 2);
}

static void add_line(const struct game *game, const struct row *unit,
		     const struct unit_columns *columns, int row, struct view *lines)
{
	struct meter meter = game->setup->views.meter(game, piece_at(game, unit->piece));
	struct span name = unit->spans[NAME];
	struct phrase shortened = columns->name_scale
					  ? phrase_format("%s", name.text)
					  : phrase_shortened(name.text, columns->name - GAP);
	int left = columns->width - columns->name - (meter.most ? columns->meter + 1 : 0);
	int scale = large_scale_within(columns->height);

	name.text = shortened.text;
	view_row(lines);
	add_centred(lines, &name, columns->name_scale, row, columns->height);
	view_add(lines, TONE_PLAIN, "%*s",
		 columns->name - large_width(name.text, columns->name_scale), "");
	if (meter.most) {
		view_meter(lines, meter, columns->meter);
		view_add(lines, TONE_PLAIN, " ");
	}
	while (scale > 0 && badges_width(unit, scale) > left)
		scale--;
	for (int i = BADGES; i < unit->count; i++) {
		add_centred(lines, &unit->spans[i], scale, row, columns->height);
		view_add(lines, TONE_PLAIN, " ");
	}
}

void unit_rows_show(const struct game *game, const struct view *units, int force, int pitch,
		    struct view *lines)
{
	struct unit_columns columns = share_out(units, lines->width, pitch);

	for (int i = 0; i < units->count; i++) {
		for (int row = 0; row < pitch && belongs_to(game, &units->rows[i], force); row++) {
			if (row < columns.height)
				add_line(game, &units->rows[i], &columns, row, lines);
			else
				view_row(lines);
		}
	}
}
