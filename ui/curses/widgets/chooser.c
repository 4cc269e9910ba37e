#include "chooser.h"

#include <stdlib.h>
#include <string.h>

#include "adjutant/memory.h"
#include "adjutant/piece.h"

/* How closely a choice fits what has been typed, closest first. */
enum fit { FIT_SHORTCUT, FIT_START, FIT_LABEL, FIT_ANYWHERE, FIT_NONE };

static bool has_every_word(const char *text, const char *search)
{
	struct phrase words = text_key(search);
	char *rest = NULL;

	for (char *word = strtok_r(words.text, "-", &rest); word; word = strtok_r(NULL, "-", &rest))
		if (!text_mentions(text, word))
			return false;
	return true;
}

static bool has_word_beginning(const char *text, const char *letter)
{
	return strstr(phrase_format("-%s", text_key(text).text).text,
		      phrase_format("-%s", letter).text) != NULL;
}

static enum fit fit_of(const struct chooser *chooser, int index)
{
	const struct choice *choice = &chooser->choices.items[index];
	const char *search = editor_text(&chooser->filter);
	struct phrase key = text_key(search);

	if (!*search || strcmp(search, chooser->shortcuts[index]) == 0)
		return FIT_SHORTCUT;
	/* A platoon's tag is the start of those of all its pieces. */
	if (*chooser->tagged.text)
		return strncmp(chooser->shortcuts[index], search, strlen(search)) == 0 ? FIT_START
										       : FIT_NONE;
	if (strncmp(text_key(choice->label).text, key.text, strlen(key.text)) == 0)
		return FIT_START;
	/* One letter is somewhere in almost anything, so it must begin a word of the label. */
	if (strlen(key.text) == 1)
		return has_word_beginning(choice->label, key.text) ? FIT_LABEL : FIT_NONE;
	if (has_every_word(choice->label, search))
		return FIT_LABEL;
	/* A piece's note is its side and status. Any other note in a form is only a remark. */
	bool skips_note = chooser->in_game && !choice->piece;
	struct phrase all = phrase_format("%s %s %s", choice->label, choice->text,
					  skips_note ? "" : choice->note);

	return has_every_word(all.text, search) ? FIT_ANYWHERE : FIT_NONE;
}

static void narrow(struct chooser *chooser)
{
	enum fit *fits = memory_new((size_t)chooser->choices.count * sizeof(*fits));

	const struct piece *tagged =
		chooser->game ? piece_with_tag(chooser->game, editor_text(&chooser->filter)) : NULL;

	chooser->tagged = tagged ? piece_path(chooser->game, tagged) : (struct phrase){""};
	for (int i = 0; i < chooser->choices.count; i++)
		fits[i] = fit_of(chooser, i);
	chooser->shown_count = 0;
	for (enum fit fit = FIT_SHORTCUT; fit < FIT_NONE; fit++)
		for (int i = 0; i < chooser->choices.count; i++)
			if (fits[i] == fit)
				chooser->shown[chooser->shown_count++] = i;
	chooser->list.cursor = 0;
	chooser->list.hides_cursor = !*editor_text(&chooser->filter) &&
				     chooser->choices.count > 0 &&
				     chooser->choices.items[0].is_never_default;
	free(fits);
}

void chooser_fill(struct chooser *chooser, struct choices *choices, const struct game *game)
{
	size_t count = (size_t)choices->count;

	chooser_free(chooser);
	chooser->choices = *choices;
	*choices = (struct choices){0};
	chooser->in_game = game != NULL;
	chooser->shortcuts = memory_new(count * sizeof(*chooser->shortcuts));
	chooser->shown = memory_new(count * sizeof(*chooser->shown));
	for (int i = 0; game && i < chooser->choices.count; i++) {
		const struct piece *piece = piece_at(game, chooser->choices.items[i].piece);

		if (piece && *piece->tag) {
			chooser_set_shortcut(chooser, i, piece->tag);
			chooser->game = game;
		}
	}
	narrow(chooser);
}

void chooser_set_shortcut(struct chooser *chooser, int choice, const char *shortcut)
{
	text_copy(chooser->shortcuts[choice], sizeof(*chooser->shortcuts), shortcut);
}

void chooser_point_at(struct chooser *chooser, const char *text)
{
	for (int i = 0; i < chooser->shown_count; i++) {
		if (strcmp(chooser->choices.items[chooser->shown[i]].text, text) != 0)
			continue;
		chooser->list.cursor = i;
		chooser->list.hides_cursor = false;
	}
}

int chooser_current(const struct chooser *chooser)
{
	if (chooser->shown_count == 0 || chooser->list.hides_cursor)
		return -1;
	return chooser->shown[clamped(chooser->list.cursor, 0, chooser->shown_count - 1)];
}

enum list_result chooser_handle(struct chooser *chooser, const struct event *event)
{
	if (!editor_handle(&chooser->filter, event))
		return list_handle(&chooser->list, chooser->shown_count, event);
	narrow(chooser);
	return LIST_MOVED;
}

void chooser_draw(struct chooser *chooser, struct canvas *canvas, struct rect at)
{
	struct view items = {0};
	int widest = 0;

	for (int i = 0; i < chooser->choices.count; i++)
		widest = larger_of(widest, (int)strlen(chooser->shortcuts[i]));
	for (int i = 0; i < chooser->shown_count; i++) {
		const struct choice *choice = &chooser->choices.items[chooser->shown[i]];

		view_line(&items, TONE_KEY, "%-*s", widest ? widest + 1 : 0,
			  chooser->shortcuts[chooser->shown[i]]);
		view_add(&items, TONE_PLAIN, "%s", choice->label);
		view_cell(&items);
		view_add(&items, TONE_FAINT, "%s", choice->note);
	}
	list_draw(&chooser->list, canvas, at, &items);
	const struct piece *tagged =
		*chooser->tagged.text ? piece_find(chooser->game, chooser->tagged.text) : NULL;

	if (chooser->shown_count == 0 && tagged)
		canvas_text(
			canvas, at, TONE_NOTICE,
			phrase_format("That tag is %s.", piece_label(chooser->game, tagged).text)
				.text);
	else if (chooser->shown_count == 0)
		canvas_text(canvas, at, TONE_FAINT,
			    chooser->choices.count ? "Nothing matches."
						   : "There is nothing to choose.");
	view_free(&items);
}

void chooser_free(struct chooser *chooser)
{
	choices_free(&chooser->choices);
	editor_free(&chooser->filter);
	free(chooser->shortcuts);
	free(chooser->shown);
	*chooser = (struct chooser){0};
}
