/* The part of a picture that shows the open questions, and the ways to answer each. */
#include "../seats.h"
#include "adjutant/answers.h"
#include "adjutant/interpreter.h"
#include "adjutant/json.h"
#include "offers.h"
#include "page.h"
#include "toned.h"

/* Whether the question is put to this side or platoon, and not just open to it as a friend. */
static bool is_put_to(const struct game *game, const struct piece *force,
		      const struct question *question)
{
	return !question->side || question_force(question) == force->ref ||
	       (piece_side(game, force) == question->side &&
		(!question->platoon || force->ref == question->side));
}

static bool viewer_may_answer(const struct game *game, const struct question *question)
{
	if (game->viewer == VIEWER_PUBLIC)
		return false;
	FOR_PIECES (force, game, (int)game->viewer, TRAIT_SIDE | TRAIT_PLATOON)
		if (force_may_answer(game, force->ref, question))
			return true;
	return false;
}

static void add_seats(const struct game *game, const struct question *question, struct buffer *json)
{
	json_begin_object(json, "seats");
	FOR_PIECES (force, game, (int)game->viewer, TRAIT_SIDE | TRAIT_PLATOON)
		if (force_may_answer(game, force->ref, question))
			json_text(json, piece_path(game, force).text,
				  is_put_to(game, force, question) ? "asked" : "may");
	json_end_object(json);
}

/* Each count may be as high as it could be if those before it were 0. */
static void add_counts(const struct game *game, const struct answers *answers, struct buffer *json)
{
	const struct command *usual = answers->usual;
	struct phrase line = command_opening(usual);

	json_begin_array(json, "counts");
	for (int i = (int)(answers->typed_arg - usual->args); i < command_arg_count(usual); i++) {
		struct choices choices = {0};

		command_choices(game, usual, i, line.text, &choices);
		json_begin_object(json, NULL);
		json_text(json, "label", usual->args[i].label);
		json_number(json, "most", choices.count - 1);
		json_end_object(json);
		choices_free(&choices);
		line = phrase_format("%s 0", line.text);
	}
	json_end_array(json);
}

static void add_pad(const struct game *game, const struct answers *answers, struct buffer *json)
{
	json_begin_object(json, "pad");
	json_text(json, "start", command_opening(answers->usual).text);
	if (answers->typed == TYPED_NUMBER) {
		json_text(json, "label", answers->typed_arg->label);
		json_number(json, "least", answers->typed_arg->least);
	} else {
		json_number(json, "dice", answers->dice);
		json_number(json, "sides", answers->sides);
	}
	if (answers->typed == TYPED_COUNTS)
		add_counts(game, answers, json);
	json_end_object(json);
}

/* A pad takes counts or one value, so an answer that needs more has a form instead. */
static bool fits_a_pad(const struct answers *answers)
{
	const struct command *usual = answers->usual;

	if (answers->typed == TYPED_COUNTS)
		return true;
	if (usual->args->parts)
		return answers->typed == TYPED_NUMBER;
	return answers->typed != TYPED_NOTHING &&
	       command_needs_nothing_after(usual,
					   phrase_format("%s 1", command_opening(usual).text).text);
}

static void add_answers(const struct game *game, struct buffer *json)
{
	struct answers answers;

	answers_gather(game, &answers);
	if (fits_a_pad(&answers))
		add_pad(game, &answers, json);
	json_begin_array(json, "answers");
	if (answers.typed != TYPED_NOTHING && !fits_a_pad(&answers)) {
		struct draft draft;

		draft_begin(&draft, game, answers.usual);
		offer_draft(&draft, true, json);
	}
	FOR_EACH (answer, answers.items, answers.count) {
		struct draft draft;

		if (answer->number) {
			offer_line(answer->label.text, answer->line.text, json);
			continue;
		}
		draft_begin(&draft, game, answer->command);
		offer_draft(&draft, true, json);
	}
	json_end_array(json);
}

/* The question's text is sent by itself, but a label of the edition in it need not be repeated. */
static void add_more(const struct game *game, const struct question *question, struct buffer *json)
{
	const struct question_kind *kind = question_kind(game, question);
	struct view whole = PAGE_VIEW;
	struct view more = PAGE_VIEW;

	view_line(&whole, TONE_STRONG, "%s", question->text);
	if (kind->show)
		kind->show(game, question, &whole);
	view_label_edition_once(&whole);
	view_append(&more, &(struct view){.rows = whole.rows + 1, .count = whole.count - 1});
	toned_view(game, "more", &more, json);
	view_free(&whole);
}

static void add_question(const struct game *seen, const struct question *question, bool is_open,
			 struct buffer *json)
{
	const struct question_kind *kind = question_kind(seen, question);
	struct game game = *seen;

	game.answering = (int)(question - game.state->questions);
	json_begin_object(json, NULL);
	json_number(json, "slot", game.answering);
	json_number(json, "serial", question->serial);
	json_text(json, "title", kind->title);
	json_text(json, "who",
		  question->side ? force_name(&game, question_force(question)).text : "Both sides");
	json_text(json, "text", question->text);
	if (is_open) {
		json_flag(json, "secret", question_is_secret(&game, question));
		add_seats(&game, question, json);
		add_more(&game, question, json);
		add_answers(&game, json);
	}
	json_end_object(json);
}

void asked_json(const struct game *game, struct buffer *json)
{
	json_begin_array(json, "questions");
	FOR_QUESTIONS (question, game) {
		bool is_open = viewer_may_answer(game, question);

		if (is_open || question == question_next(game, NULL))
			add_question(game, question, is_open, json);
	}
	json_end_array(json);
}
