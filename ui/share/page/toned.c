#include "toned.h"

#include <string.h>

#include "adjutant/json.h"
#include "adjutant/memory.h"

/* Each is a class in the page's style sheet. */
static const char *const tone_names[TONE_COUNT] = {
	[TONE_PLAIN] = "plain",	    [TONE_FAINT] = "faint",	[TONE_STRONG] = "strong",
	[TONE_HEADING] = "heading", [TONE_KEY] = "key",		[TONE_GOOD] = "good",
	[TONE_NOTICE] = "notice",   [TONE_CAUTION] = "caution", [TONE_BAD] = "bad",
	[TONE_WARNING] = "warning", [TONE_ALARM] = "alarm",	[TONE_DIE] = "die",
	[TONE_RED_DIE] = "red-die", [TONE_PROMPT] = "prompt",	[TONE_HARM] = "harm",
};

static const char *role_name(enum role role)
{
	static const char *const names[] = {
		[ROLE_BADGE] = "badge", [ROLE_MARKER] = "marker",   [ROLE_DIE] = "face",
		[ROLE_LABEL] = "label", [ROLE_FIGURE] = "figure",   [ROLE_POINTS] = "figure",
		[ROLE_BAR] = "bar",	[ROLE_DRAWING] = "drawing",
	};

	return (int)role < COUNT_OF(names) ? names[role] : NULL;
}

static struct phrase button_for(const struct game *game, const char *name)
{
	const struct action *action = action_find(game->setup->ruleset, name);

	if (action)
		return phrase_heading(action->label);
	return phrase_heading(strcmp(name, "roll-wanted") == 0 ? "dice" : name);
}

void toned_advice(const struct game *game, const char *key, const char *advice, struct buffer *json)
{
	struct buffer filled = {0};

	for (const char *open; (open = strchr(advice, '{')) && strchr(open, '}');) {
		int length = (int)strcspn(open + 1, "}");

		buffer_add_bytes(&filled, advice, (size_t)(open - advice));
		buffer_format(&filled, "“%s”",
			      button_for(game, phrase_format("%.*s", length, open + 1).text).text);
		advice = open + length + 2;
	}
	buffer_add(&filled, advice);
	json_text(json, key, buffer_text(&filled));
	buffer_free(&filled);
}

/* The spaces that line a figure up on a terminal mean nothing here. */
static void add_text(const struct span *span, struct buffer *json)
{
	struct buffer text = {0};

	for (const char *at = span->text; *at; at++)
		if (*at != ' ' || at[1] != ' ' || span->role == ROLE_DRAWING)
			buffer_add_char(&text, *at);
	json_text(json, NULL, buffer_text(&text));
	buffer_free(&text);
}

static void add_span(const struct game *game, const struct span *span, bool selects,
		     struct buffer *json)
{
	const struct piece *piece = selects ? piece_at(game, span->piece) : NULL;
	const char *role = role_name(span->role);
	bool is_bare = span->tone == TONE_PLAIN && !piece && !role;

	/* A phone has no keys to type a tag with, and the scoreboard has no buttons to advise on.
	 */
	if (span->role == ROLE_TAG || (span->role == ROLE_ADVICE && game->viewer == VIEWER_PUBLIC))
		return;
	if (!is_bare)
		json_begin_array(json, NULL);
	if (span->role == ROLE_ADVICE)
		toned_advice(game, NULL, span->text, json);
	else
		add_text(span, json);
	if (is_bare)
		return;
	json_text(json, NULL,
		  role ? phrase_format("%s %s", tone_names[span->tone], role).text
		       : tone_names[span->tone]);
	if (span->role == ROLE_BAR)
		json_real(json, NULL, (int)(span->share * 100 + 0.5) / 100.0);
	else if (piece)
		json_text(json, NULL, piece_path(game, piece).text);
	json_end_array(json);
}

void toned_cell(const struct game *game, const char *key, const struct row *row, int cell,
		struct buffer *json)
{
	json_begin_array(json, key);
	for (int i = 0; i < row->count; i++)
		if (cell < 0 || row->spans[i].cell == cell)
			add_span(game, &row->spans[i], true, json);
	json_end_array(json);
}

void toned_line(const struct game *game, const char *key, struct view *view, struct buffer *json)
{
	json_begin_array(json, key);
	FOR_EACH (row, view->rows, view->count)
		for (int i = 0; i < row->count; i++)
			add_span(game, &row->spans[i], false, json);
	json_end_array(json);
	view_free(view);
}

void toned_view(const struct game *game, const char *key, struct view *view, struct buffer *json)
{
	json_begin_array(json, key);
	FOR_EACH (row, view->rows, view->count) {
		json_begin_array(json, NULL);
		for (int cell = 0; cell <= row->last_cell; cell++)
			toned_cell(game, NULL, row, cell, json);
		json_end_array(json);
	}
	json_end_array(json);
	view_free(view);
}

void toned_panel(const struct game *game, const struct panel *panel, struct buffer *json)
{
	struct view view = PAGE_VIEW;

	panel->fill(game, &view);
	json_text(json, "title", panel->title);
	toned_view(game, "rows", &view, json);
}

void toned_meter(struct meter meter, struct buffer *json)
{
	if (meter.most == 0)
		return;
	json_begin_array(json, "meter");
	json_number(json, NULL, meter.value);
	json_number(json, NULL, meter.most);
	json_number(json, NULL, meter.mark);
	json_text(json, NULL, tone_names[meter.tone]);
	json_end_array(json);
}

void toned_outcome(const struct game *game, struct outcome *outcome, struct buffer *json)
{
	struct view said = {0};

	if (outcome->refused) {
		json_text(json, "refusal", buffer_text(&outcome->error));
		toned_advice(game, "advice", outcome->advice ? outcome->advice : "", json);
		view_free(&outcome->page);
	}
	for (int i = 0; i < outcome->line_count && !outcome->refused; i++)
		view_line(&said, outcome->lines[i].tone, "%s", outcome->lines[i].text);
	toned_view(game, "said", &said, json);
	toned_view(game, "page", &outcome->page, json);
}
