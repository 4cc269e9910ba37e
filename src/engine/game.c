/* A game's life: its set-up, its opening, and what follows every command. */
#include <stdlib.h>
#include <string.h>

#include "adjutant/campaign_record.h"
#include "adjutant/figure_question.h"
#include "adjutant/figures.h"
#include "adjutant/memory.h"
#include "adjutant/mission.h"
#include "adjutant/ruleset.h"
#include "tags.h"

struct setup *setup_new(const struct ruleset *ruleset)
{
	struct setup *setup = memory_new(sizeof(*setup));

	setup->ruleset = ruleset;
	setup->kinds = ruleset->kinds;
	setup->views = views_with_defaults(ruleset->views);
	setup->title = memory_copy_text("");
	setup->briefing = memory_copy_text("");
	setup->opening = state_new();
	setup->supports = state_new();
	setup->preview = state_new();
	fields_initialise(ruleset->fields, setup->opening->data);
	rulebook_begin(&setup->rulebook, ruleset);
	return setup;
}

void setup_free(struct setup *setup)
{
	if (!setup)
		return;
	rulebook_free(&setup->rulebook);
	free(setup->title);
	free(setup->briefing);
	for (int i = 0; i < setup->mission_count; i++) {
		free(setup->missions[i]->briefing);
		free(setup->missions[i]);
	}
	free(setup->opening);
	free(setup->supports);
	free(setup->preview);
	free(setup->as_listed);
	for (int force = 0; setup->campaign_records && force < STATE_FORCE_END; force++)
		campaign_record_free(&setup->campaign_records[force]);
	free(setup->campaign_records);
	free(setup);
}

static void drop_stale_questions(struct game *game)
{
	for (int slot = 1; slot < game->state->question_end; slot++) {
		struct question *question = &game->state->questions[slot];
		const struct piece *subject = piece_at(game, question->subject);
		const struct piece *platoon = piece_at(game, question->platoon);
		/* A wreck's ratings can still be corrected, for its copies and for the book. */
		bool is_correction = question->kind == QUESTION_FIGURE && !*question->then;

		if ((platoon && piece_is_gone(game, platoon)) ||
		    (question->asker && !figure_asker(game, question)) ||
		    (subject && piece_is_gone(game, subject) && !is_correction &&
		     !question_kind(game, question)->outlives_subject))
			question_close(game, question);
	}
}

/* A piece that `set` has taken off the table must lose its markers and leaders like any other. */
static void tidy_the_gone(struct game *game)
{
	FOR_PIECES (piece, game, 0, TRAIT_ANY)
		if (!piece_is(game, piece, TRAIT_GROUP) && piece_is_gone(game, piece))
			piece_retire(game, piece, piece->status);
}

bool game_is_over(const struct game *game)
{
	return game->state->winner || game->state->drawn;
}

/* A win and a draw replace each other, however they were given. */
static void keep_latest_ending(struct state *state, const struct state *before)
{
	if (state->winner && state->drawn && before->drawn)
		state->drawn = false;
	else if (state->drawn)
		state->winner = 0;
}

void game_settle(struct game *game)
{
	void (*settle)(struct game *) = game->setup->ruleset->hooks.settle;

	/* Stale questions are dropped twice: first because some rules wait for their last question
	 * to close, and then for the pieces that the rules have just removed. */
	drop_stale_questions(game);
	keep_latest_ending(game->state, game->before);
	figures_rate_newcomers(game);
	if (settle)
		settle(game);
	tidy_the_gone(game);
	drop_stale_questions(game);
	questions_date(game);
	tags_assign(game);
}

bool game_open(struct game *game)
{
	struct state *before = state_new();
	struct phrase error;

	if (game->setup->ruleset->begin(game)) {
		game_leave_out_unfit(game);
		state_copy(before, game->state);
		game->before = before;
		game_settle(game);
		game->before = NULL;
	}
	free(before);
	if (!game->outcome->refused && !game_check(game, &error))
		return game_refuse(game, "%s", error.text);
	return !game->outcome->refused;
}

static struct game copy_into(struct state *state, const struct game *game, struct outcome *outcome)
{
	state_copy(state, game->state);
	return (struct game){game->setup,	    state,
			     game->viewer,	    game->answering,
			     .before = game->state, .outcome = outcome};
}

struct game game_copy(const struct game *game, struct outcome *outcome)
{
	return copy_into(state_new(), game, outcome);
}

void game_preview(const struct game *game, void (*play)(struct game *copy), struct outcome *outcome)
{
	assert(game->state != game->setup->preview);
	struct game copy = copy_into(game->setup->preview, game, outcome);

	play(&copy);
}

void game_go_to_step(struct game *game, int step, int active)
{
	/* A Turn's first step is Phase 1, which game_begin_turn or the opening has set. */
	bool same_turn = game->before && game->before->turn == game->state->turn;

	if (same_turn && game->state->step != 0)
		game->state->phase++;
	game->state->step = step;
	game->state->active = active;
}

void game_begin_turn(struct game *game)
{
	game->state->turn++;
	game->state->phase = 1;
}

void game_log_reminders(struct game *game)
{
	const struct rulebook *book = &game->setup->rulebook;

	for (int i = 0; i < book->reminder_count; i++)
		game_log(game, TONE_NOTICE, "Reminder: %s", book->reminders[i]);
}

struct checklist_entry *checklist_add(struct checklist *list, const char *key, const char *title,
				      enum progress progress)
{
	list->count = smaller_of(list->count + 1, CHECKLIST_MAX);
	struct checklist_entry *entry = &list->entries[list->count - 1];

	*entry = (struct checklist_entry){.progress = progress};
	text_copy(entry->key, sizeof(entry->key), key);
	text_copy(entry->title, sizeof(entry->title), title);
	return entry;
}
