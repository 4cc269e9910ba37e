#include "prose.h"

#include <string.h>

#include "adjutant/ruleset.h"
#include "happenings.h"

/* The most things that one sentence says of its subject, and lists after one verb. */
enum { MOST_CLAUSES = 4, MOST_OBJECTS = 12 };

/* Goes through the happenings of one passage. */
struct reciter {
	const struct story *story;
	int at;
	int scene;
	bool turning_points_only;
};

/* The next happening to be told, or NULL if there is none. */
static const struct happening *peek_any(struct reciter *reciter)
{
	for (; reciter->at < reciter->story->count; reciter->at++) {
		const struct happening *next = &reciter->story->happenings[reciter->at];

		if (next->amount > 0 && (next->is_turning_point || !reciter->turning_points_only))
			return next;
	}
	return NULL;
}

/* The same, if it belongs in this passage. */
static const struct happening *peek(struct reciter *reciter)
{
	const struct happening *next = peek_any(reciter);

	return next && next->scene == reciter->scene && next->deed != &note_deed ? next : NULL;
}

/* The same, if it can go on with a sentence that began with `first`. */
static const struct happening *peek_alike(struct reciter *reciter, const struct happening *first)
{
	const struct happening *next = peek(reciter);
	bool alike = next && first->piece && next->piece == first->piece && !next->is_first_blood;

	return alike && next->deed != &gauge_deed && first->deed != &gauge_deed ? next : NULL;
}

/* "A, B and C". */
static void add_series(struct buffer *text, const char *const *items, int count)
{
	for (int i = 0; i < count; i++)
		buffer_format(text, "%s%s", i == 0 ? "" : (i == count - 1 ? " and " : ", "),
			      items[i]);
}

static void add_clause(struct reciter *reciter, const struct happening *first, struct buffer *text)
{
	const struct deed *deed = first->deed;
	const char *objects[MOST_OBJECTS] = {first->words};
	int count = 1;

	reciter->at++;
	if (deed == &gauge_deed) {
		buffer_format(text, "%s from %d to %d",
			      reciter->story->end->setup->ruleset->narrator->gauge_falls,
			      first->gauge, first->gauge - first->amount);
		return;
	}
	if (deed->verb)
		buffer_format(text, "%s ", deed->verb);
	if (deed->one) {
		buffer_add(text, phrase_count(first->amount, deed->one, deed->many).text);
		return;
	}
	for (const struct happening *next;
	     deed->verb && !deed->is_attack && count < MOST_OBJECTS &&
	     (next = peek_alike(reciter, first)) && next->deed == deed;
	     reciter->at++)
		if (strcmp(next->words, objects[count - 1]) != 0)
			objects[count++] = next->words;
	add_series(text, objects, count);
}

/* Adds all that is said of one subject. Returns the first happening of its last clause. */
static const struct happening *add_predicate(struct reciter *reciter, const struct happening *first,
					     struct view *view)
{
	struct buffer clauses[MOST_CLAUSES] = {0};
	const char *texts[MOST_CLAUSES] = {0};
	struct buffer predicate = {0};
	const struct happening *last = first;
	int count = 0;

	for (const struct happening *next = first; next && count < MOST_CLAUSES;
	     next = peek_alike(reciter, first)) {
		add_clause(reciter, next, &clauses[count]);
		last = next;
		texts[count] = buffer_text(&clauses[count]);
		if (count > 0 && strcmp(texts[count], texts[count - 1]) == 0)
			buffer_free(&clauses[count]);
		else
			count++;
	}
	add_series(&predicate, texts, count);
	view_add(view, TONE_PLAIN, "%s", buffer_text(&predicate));
	buffer_free(&predicate);
	for (int i = 0; i < count; i++)
		buffer_free(&clauses[i]);
	return last;
}

static void add_sentence(struct reciter *reciter, const struct happening *first, struct view *view)
{
	if (view->count > 0)
		view_add(view, TONE_PLAIN, " ");
	if (first->is_first_blood)
		view_add(view, TONE_BAD, "First blood: ");
	if (first->piece) {
		view_add(view, first->side ? side_tone(first->side) : TONE_PLAIN, "%s",
			 first->subject);
		view_add(view, TONE_PLAIN, " ");
	}
	const struct happening *last = add_predicate(reciter, first, view);
	const struct happening *next = peek(reciter);

	/* "A fires on B, which loses 2 men." */
	if (next && next->piece && !next->is_first_blood && last->deed->is_attack &&
	    strcmp(last->words, next->subject) == 0) {
		view_add(view, TONE_PLAIN, ", which ");
		add_predicate(reciter, next, view);
	}
	view_add(view, TONE_PLAIN, ".");
}

static void recite(struct reciter *reciter, struct passage *passage)
{
	for (const struct happening *next; (next = peek(reciter));) {
		passage->reading = next->reading;
		add_sentence(reciter, next, &passage->text);
	}
	passage->next = reciter->at;
}

bool prose_next_turning_point(const struct chronicle *chronicle, struct passage *passage)
{
	struct reciter reciter = {&chronicle->story, passage->next, .turning_points_only = true};
	const struct happening *first = peek_any(&reciter);

	view_free(&passage->text);
	if (!first)
		return false;
	const struct scene *scene = &chronicle->scenes[first->scene];

	passage->number++;
	passage->title = phrase_format("%s %d%s%s", chronicle->game->setup->ruleset->turn_word,
				       scene->turn, *scene->title ? ", " : "", scene->title);
	reciter.scene = first->scene;
	recite(&reciter, passage);
	return true;
}

bool prose_next_passage(const struct chronicle *chronicle, int scene_end, struct passage *passage)
{
	struct reciter reciter = {&chronicle->story, passage->next};
	const struct happening *first = peek_any(&reciter);

	view_free(&passage->text);
	passage->next = reciter.at;
	if (!first || first->scene >= scene_end)
		return false;
	passage->is_note = first->deed == &note_deed;
	if (passage->is_note) {
		view_line(&passage->text, TONE_PLAIN, "%s", first->words);
		passage->next++;
		return true;
	}
	passage->title = phrase_format(
		"%s", first->scene < passage->titled ? "" : chronicle->scenes[first->scene].title);
	passage->titled = first->scene + 1;
	reciter.scene = first->scene;
	recite(&reciter, passage);
	return true;
}
