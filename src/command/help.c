#include <stdlib.h>
#include <string.h>

#include "adjutant/help.h"
#include "adjutant/interpreter.h"
#include "adjutant/marker.h"
#include "adjutant/memory.h"

enum { USUAL_WIDTH = 76, TITLE_SCORE = 10 };

struct article *articles_add(struct articles *articles, const char *section, const char *title)
{
	articles->items = memory_grow(articles->items, &articles->capacity, articles->count,
				      sizeof(*articles->items));
	struct article *article = &articles->items[articles->count++];

	*article = (struct article){.title = memory_copy_text(title), .section = section};
	return article;
}

static void add_topic(const struct setup *setup, const struct topic *topic,
		      struct articles *articles)
{
	struct article *article = articles_add(articles, "Rules", topic->title);

	view_paragraphs(&article->body, TONE_PLAIN, topic->text);
	view_make_advice(&article->body);
	if (topic->table)
		rulebook_show(&setup->rulebook, rule_spec_find(setup->ruleset, topic->table),
			      &article->table);
}

static void add_table(const struct setup *setup, const struct rule_spec *spec,
		      struct articles *articles)
{
	struct phrase title = phrase_format("%s: %s", spec->columns ? "Table" : "Setting",
					    spec->title ? spec->title : spec->name);
	struct article *article = articles_add(articles, "In force", title.text);

	if (spec->help)
		view_paragraphs(&article->body, TONE_PLAIN, spec->help);
	rulebook_show(&setup->rulebook, spec, &article->table);
}

static void add_result_table(const struct rulebook *book, const struct result_table *table,
			     struct articles *articles)
{
	static const char *const sources[] = {"", " Its figures are from the first edition.",
					      " It is a house rule."};
	struct article *article =
		articles_add(articles, "In force", phrase_format("Table: %s", table->title).text);

	view_line(&article->body, TONE_PLAIN, "The result table %s is rolled on %s.%s", table->name,
		  dice_phrase(&table->dice).text, sources[table->edition]);
	results_show(book, table, &article->table);
}

static void add_markers(const struct game *game, struct articles *articles)
{
	static const char *const lifetimes[] = {
		[LASTS_PHASE] = "to the end of this Phase or step",
		[LASTS_NEXT_PHASE] = "to the end of the next Phase or step",
		[LASTS_TURN] = "to the end of the Turn",
		[LASTS_GAME] = "until it is taken off",
		[LASTS_COUNTED] = "for as long as the players say",
	};
	const struct rulebook *book = &game->setup->rulebook;

	if (book->marker_count == 0)
		return;
	struct view *table =
		&articles_add(articles, "In force", "Table: How long markers last")->table;

	for (int marker = 0; marker < book->marker_count; marker++) {
		const struct marker *type = marker_at(game, marker);

		view_line(table, TONE_NOTICE, "%s", marker_label(game, marker));
		view_cell(table);
		view_add(table, TONE_PLAIN, "%s%s", lifetimes[type->lasts],
			 type->ends_with_turn ? ", or of the Turn" : "");
		if (type->is_house)
			view_add(table, TONE_FAINT, "  house rule");
	}
}

static void add_note(const struct game *game, const struct piece *piece, struct view *table)
{
	view_line(table, TONE_STRONG, "%s", piece_short_label(game, piece).text);
	view_cell(table);
	view_add(table, TONE_PLAIN, "%s", piece->note);
}

/* Whether a piece of the force that comes before slot `end` has this note. */
static bool has_note(const struct game *game, int force, int end, const char *note)
{
	FOR_PIECES (piece, game, force, TRAIT_ON_TABLE)
		if (piece->ref < end && strcmp(piece->note, note) == 0)
			return true;
	return false;
}

/* A note is given once, however many copies of its piece there are. */
static void add_notes(const struct game *game, const struct piece *force, struct articles *articles)
{
	const struct game list = {.setup = game->setup, .state = game->setup->supports};
	struct view table = {0};

	FOR_PIECES (piece, game, force->ref, TRAIT_ON_TABLE)
		if (*piece->note && !has_note(game, force->ref, piece->ref, piece->note) &&
		    !has_note(&list, force->ref, list.state->piece_end, piece->note))
			add_note(game, piece, &table);
	FOR_PIECES (support, &list, force->ref, TRAIT_ON_TABLE)
		if (*support->note)
			add_note(&list, support, &table);
	if (table.count == 0 && !*force->note)
		return;
	struct article *article = articles_add(
		articles, "Lists",
		phrase_format("%s: supports and notes", force_name(game, force->ref).text).text);

	if (*force->note)
		view_line(&article->body, TONE_PLAIN, "%s", force->note);
	article->table = table;
}

static void add_command(const struct command *command, struct articles *articles)
{
	struct phrase title = phrase_format(":%s", command->name);
	struct article *article = NULL;

	for (int i = 0; i < articles->count && !article; i++)
		if (strcmp(articles->items[i].title, title.text) == 0)
			article = &articles->items[i];
	if (article)
		view_row(&article->body);
	else
		article = articles_add(articles, "Commands", title.text);
	view_line(&article->body, TONE_STRONG, "%s", command_usage(command).text);
	view_line(&article->body, TONE_PLAIN, "%s", command->help);
}

void help_gather(const struct game *game, struct articles *articles)
{
	const struct ruleset *ruleset = game->setup->ruleset;

	for (const struct topic *topic = ruleset->topics; topic && topic->title; topic++)
		add_topic(game->setup, topic, articles);
	FOR_PIECES (force, game, 0, TRAIT_FORCE)
		add_notes(game, force, articles);
	for (const struct rule_spec *spec = ruleset->rules; spec && spec->name; spec++)
		add_table(game->setup, spec, articles);
	for (int i = 0; i < game->setup->rulebook.result_table_count; i++)
		add_result_table(&game->setup->rulebook, &game->setup->rulebook.result_tables[i],
				 articles);
	add_markers(game, articles);
	for (int i = 0; command_at(ruleset, i); i++)
		add_command(command_at(ruleset, i), articles);
}

static void add_words(const struct view *view, struct buffer *words)
{
	for (int i = 0; i < view->count; i++) {
		row_text(&view->rows[i], -1, words);
		buffer_add_char(words, ' ');
	}
}

int help_score(const struct article *article, const char *search)
{
	struct phrase words = text_key(search);
	struct buffer text = {0};
	char *rest = NULL;
	int score = text_same_name(article->title, search) ? TITLE_SCORE : 1;

	add_words(&article->body, &text);
	add_words(&article->table, &text);
	for (char *word = strtok_r(words.text, "-", &rest); word && score > 0;
	     word = strtok_r(NULL, "-", &rest)) {
		if (text_mentions(article->title, word))
			score += TITLE_SCORE;
		else if (!text_mentions(buffer_text(&text), word))
			score = 0;
	}
	buffer_free(&text);
	return score;
}

void help_show(const struct article *article, struct view *view)
{
	int width = view->width > 0 ? view->width : USUAL_WIDTH;

	view_append(view, &article->body);
	if (article->body.count > 0 && article->table.count > 0)
		view_row(view);
	view_layout(&article->table, width, OVERFLOW_WRAP, view);
}

void articles_free(struct articles *articles)
{
	for (int i = 0; i < articles->count; i++) {
		free(articles->items[i].title);
		view_free(&articles->items[i].body);
		view_free(&articles->items[i].table);
	}
	free(articles->items);
	*articles = (struct articles){0};
}
