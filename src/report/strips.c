/*
 * The chart for a game with platoons. Eight lines on one pair of axes could not be told apart, so
 * each force has a strip of its own, with its gauge written in wherever it changes.
 */
#include <ctype.h>
#include <string.h>

#include "adjutant/memory.h"
#include "adjutant/ruleset.h"
#include "chronicle.h"

enum { WIDEST_NAME = 20, ROOM_FOR_LAST = 3, MOST_COLUMNS = 96 };

/* Nothing can be escaped in Markdown's code fence, and blogs obey some markup even there. */
static struct phrase plain_name(const struct piece *piece, const char *indent)
{
	struct buffer name = {0};

	buffer_add(&name, indent);
	for (const char *at = piece->name; *at; at++)
		if (!ispunct((unsigned char)*at) || strchr("-.,'()/", *at))
			buffer_add_char(&name, *at);
	return phrase_shortened(phrase_take(&name).text, WIDEST_NAME);
}

static struct phrase label_of(const struct piece *force)
{
	return plain_name(force, force->parent ? "  " : "");
}

/* A figure that has no room is left out, and the line stops where the gauge is spent. */
static void draw_line(const struct chronicle *chronicle, int index, int columns, enum tone tone,
		      struct view *view)
{
	int shown = -1;

	for (int column = 0, free_from = 0; column < columns;) {
		int gauge = chart_reading(chronicle, column, columns)->gauge[index];
		struct phrase figure = phrase_format("%d", gauge);
		int end = column + text_width(figure.text);

		if (gauge != shown && column >= free_from && end <= columns) {
			view_add(view, TONE_STRONG, "%s", figure.text);
			shown = gauge;
			column = end;
			free_from = end + 1;
		} else {
			view_add(view, tone, "%s", shown == 0 ? " " : "─");
			column++;
		}
	}
	view_add(view, TONE_STRONG, "%*d", ROOM_FOR_LAST,
		 chronicle->readings[chronicle->reading_count - 1].gauge[index]);
}

void strips_draw(const struct chronicle *chronicle, struct view *view)
{
	const struct game *game = chronicle->game;
	int label_width = text_width(game->setup->ruleset->turn_word);

	for (int i = 0; i < chronicle->force_count; i++)
		label_width =
			larger_of(label_width, text_width(label_of(chronicle->forces[i]).text));
	int columns = clamped(view->width - label_width - 2 - ROOM_FOR_LAST, 2, MOST_COLUMNS);

	for (int i = 0; i < chronicle->force_count; i++) {
		const struct piece *force = chronicle->forces[i];
		enum tone tone = side_tone(piece_side(game, force));
		struct phrase label = label_of(force);

		if (force->parent && force == piece_next(game, NULL, force->parent, TRAIT_FORCE))
			view_line(view, tone, "%s",
				  plain_name(piece_at(game, force->parent), "").text);
		view_line(view, force->parent ? TONE_PLAIN : tone, "%s", label.text);
		view_add(view, TONE_FAINT, "%*s ┤", label_width - text_width(label.text), "");
		draw_line(chronicle, i, columns, tone, view);
	}
	chart_draw_turns(chronicle, label_width, columns, view);
}
