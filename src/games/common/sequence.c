#include "sequence.h"

#include <stdlib.h>

#include "adjutant/marker.h"

static const char reminders_key[] = "reminders";

static const struct step_rule *rule_in_hand(const struct game *game,
					    const struct sequence *sequence)
{
	return &sequence->steps[game->state->step];
}

struct stage sequence_stage(const struct game *game, const struct sequence *sequence)
{
	return (struct stage){game->state->step, sequence->swapped && *sequence->swapped(game)};
}

static struct stage stage_after(const struct game *game, const struct sequence *sequence,
				struct stage stage)
{
	if (sequence->stage_after)
		return sequence->stage_after(game, stage);
	return (struct stage){stage.step + 1};
}

static int stage_actor(const struct game *game, const struct sequence *sequence, struct stage stage)
{
	enum player player = sequence->steps[stage.step].player;
	int first = sequence->attacker_is_first ? game->state->attacker : game->state->first;

	if (player == PLAYER_BOTH || !first)
		return 0;
	if (stage.swapped)
		first = other_side(first);
	return player == PLAYER_FIRST ? first : other_side(first);
}

int sequence_actor(const struct game *game, const struct sequence *sequence)
{
	return stage_actor(game, sequence, sequence_stage(game, sequence));
}

static struct phrase stage_title(const struct game *game, const struct sequence *sequence,
				 struct stage stage)
{
	const struct step_rule *rule = &sequence->steps[stage.step];
	int actor = stage_actor(game, sequence, stage);

	if (rule->verb && actor)
		return phrase_format("%s %s", side_name(game, actor), rule->verb);
	if (rule->verb)
		return phrase_format("%s player %s",
				     rule->player == PLAYER_FIRST ? "First" : "Second", rule->verb);
	if (actor)
		return phrase_format("%s: %s", rule->title, side_name(game, actor));
	return phrase_format("%s", rule->title);
}

struct phrase sequence_title(const struct game *game, const struct sequence *sequence)
{
	return stage_title(game, sequence, sequence_stage(game, sequence));
}

/* Saves file their log lines under these keys, so the keys must not change. */
static struct phrase stage_key(const struct game *game, struct stage stage)
{
	return phrase_format("%s%s", game->setup->ruleset->steps[stage.step],
			     stage.swapped ? "-swapped" : "");
}

void sequence_heading(struct game *game, const struct sequence *sequence)
{
	game_heading(game, stage_key(game, sequence_stage(game, sequence)).text);
}

/* "Resolve the fire now due: Guns.", or "" if the step has nothing due. */
static struct phrase due_sentence(const struct game *game, const struct step_rule *rule)
{
	struct phrase names = rule->due ? rule->due(game) : (struct phrase){0};

	return names.text[0] ? phrase_format("%s: %s.", rule->due_note, names.text) : names;
}

static void ask_each_unit(struct game *game, const struct unit_roll *roll)
{
	FOR_STANDING (unit, game, game->state->active, TRAIT_TROOPS)
		if (roll->is_due(game, unit) && !(roll->is_skipped && roll->is_skipped(game, unit)))
			unit_roll_ask(game, roll, unit);
}

void sequence_begin_step(struct game *game, const struct sequence *sequence, int step)
{
	const struct step_rule *rule = &sequence->steps[step];
	struct stage stage = {step, sequence_stage(game, sequence).swapped};

	game_go_to_step(game, step, stage_actor(game, sequence, stage));
	if (sequence->forget)
		sequence->forget(game);
	sequence_heading(game, sequence);
	if (rule->begin)
		rule->begin(game);
	if (rule->roll)
		ask_each_unit(game, rule->roll);
}

void sequence_end_step(struct game *game, const struct sequence *sequence)
{
	const struct step_rule *rule = rule_in_hand(game, sequence);
	struct stage next = stage_after(game, sequence, sequence_stage(game, sequence));

	sequence_heading(game, sequence);
	if (rule->end)
		rule->end(game);
	markers_end_phase(game);
	if (next.step > sequence->last_step) {
		markers_end_turn(game);
		game_heading(game, reminders_key);
		game_log_reminders(game);
		game_begin_turn(game);
		next = (struct stage){.step = 1};
	}
	if (sequence->swapped)
		*sequence->swapped(game) = next.swapped;
	sequence_begin_step(game, sequence, next.step);
}

static bool has_something_to_do(const struct game *game, const struct sequence *sequence)
{
	const struct step_rule *rule = rule_in_hand(game, sequence);

	/* The last step is where the house rules' reminders are shown. */
	if (game->state->step == sequence->last_step && game->setup->rulebook.reminder_count > 0)
		return true;
	return (rule->stops && rule->stops(game)) || due_sentence(game, rule).text[0];
}

static void announce(struct game *game, const struct sequence *sequence)
{
	const struct state *state = game->state;
	const struct step_rule *rule = rule_in_hand(game, sequence);
	struct phrase number = phrase_format(", step %d", state->step);
	struct phrase due = due_sentence(game, rule);

	game_log(game, TONE_HEADING, "%s %d%s. %s.", game->setup->ruleset->turn_word, state->turn,
		 sequence->numbers_steps ? number.text : "", sequence_title(game, sequence).text);
	if (due.text[0])
		game_log(game, TONE_NOTICE, "%s", due.text);
	if (rule->announce)
		rule->announce(game);
}

bool sequence_next(struct game *game, const struct sequence *sequence, const struct args *args)
{
	bool all = arg_given(args, "all");
	int turn = game->state->turn;

	do {
		const struct step_rule *rule = rule_in_hand(game, sequence);

		if (rule->instead_of_next)
			rule->instead_of_next(game);
		else
			sequence_end_step(game, sequence);
	} while (all && game->state->turn == turn && !game->outcome->refused &&
		 !has_something_to_do(game, sequence) && !questions_pause(game));
	/* The steps that were passed over go unmentioned, and step 0 is no part of a Turn. */
	game_heading(game, "");
	if (game->state->step > 0)
		announce(game, sequence);
	return true;
}

bool always_stops(const struct game *game)
{
	return true;
}

bool sequence_can_go_on(const struct game *game, const struct piece *selected)
{
	return !game_is_over(game) && question_count(game, 0) == 0;
}
void unit_roll_ask(struct game *game, const struct unit_roll *roll, const struct piece *unit)
{
	question_ask(game, (struct ask){roll->kind, unit->parent, unit->ref, roll->dice}, "%s",
		     roll->text(game, unit).text);
}

/* Every step is searched, since a revision can leave a question open after its own has gone by. */
static const struct unit_roll *roll_of(const struct sequence *sequence,
				       const struct question *question)
{
	for (int step = 1; step <= sequence->last_step; step++) {
		const struct unit_roll *roll = sequence->steps[step].roll;

		if (roll && roll->kind == question->kind)
			return roll;
	}
	return NULL;
}

bool sequence_roll_stands(const struct game *game, const struct sequence *sequence,
			  const struct question *question)
{
	const struct unit_roll *roll = roll_of(sequence, question);
	const struct piece *unit = piece_at(game, question->subject);

	if (!roll || roll->dice != question->dice || !piece_is(game, unit, TRAIT_TROOPS))
		return false;
	if (!question->overtaken)
		return roll == rule_in_hand(game, sequence)->roll && roll->is_due(game, unit);
	return roll->is_still_owed ? roll->is_still_owed(game, unit) : roll->is_due(game, unit);
}

void sequence_settle_rolls(struct game *game, const struct sequence *sequence)
{
	FOR_QUESTIONS (question, game) {
		const struct piece *unit = piece_at(game, question->subject);

		if (question->kind < QUESTION_OWN)
			continue;
		if (sequence_roll_stands(game, sequence, question) && !piece_is_gone(game, unit))
			text_copy(question->text, sizeof(question->text),
				  roll_of(sequence, question)->text(game, unit).text);
		else
			question_close(game, question);
	}
}

void sequence_show_roll(const struct game *game, const struct sequence *sequence,
			const struct question *question, struct view *view)
{
	const struct unit_roll *roll = roll_of(sequence, question);
	const struct piece *unit = piece_at(game, question->subject);

	view_row(view);
	for (int face = 1; face <= 6; face++) {
		view_add(view, TONE_DIE, "[%d]", face);
		if (face < 6)
			view_cell(view);
	}
	view_row(view);
	for (int face = 1; face <= 6; face++) {
		view_add(view, TONE_PLAIN, "%s", roll->outcome(game, unit, face).text);
		if (face < 6)
			view_cell(view);
	}
}

const char *sequence_check_questions(const struct game *game,
				     bool (*is_sound)(const struct game *, const struct question *))
{
	FOR_QUESTIONS (question, game)
		if (question->kind >= QUESTION_OWN && !is_sound(game, question))
			return "a question lacks its side, its subject or its dice";
	return NULL;
}

static struct phrase stage_note(const struct game *game, const struct sequence *sequence,
				struct stage stage)
{
	const struct step_rule *rule = &sequence->steps[stage.step];
	struct phrase note = due_sentence(game, rule);

	if (!note.text[0] && sequence->special_note)
		note = sequence->special_note(game, stage);
	return note.text[0] ? note : phrase_format("%s", rule->note);
}

static enum progress stage_progress(struct stage stage, struct stage now)
{
	if (stage.swapped != now.swapped)
		return stage.swapped ? PROGRESS_TO_COME : PROGRESS_DONE;
	if (stage.step != now.step)
		return stage.step > now.step ? PROGRESS_TO_COME : PROGRESS_DONE;
	return PROGRESS_IN_HAND;
}

static void add_reminders(const struct game *game, struct checklist *list)
{
	const struct rulebook *book = &game->setup->rulebook;
	struct buffer all = {0};

	if (book->reminder_count == 0)
		return;
	for (int i = 0; i < book->reminder_count; i++)
		buffer_list(&all, " · ", "%s", book->reminders[i]);
	struct checklist_entry *entry =
		checklist_add(list, reminders_key, "Reminders", PROGRESS_TO_COME);

	entry->note = phrase_take(&all);
	entry->is_reminder = true;
}

void sequence_checklist(const struct game *game, const struct sequence *sequence,
			struct checklist *list)
{
	struct stage now = sequence_stage(game, sequence);

	list->title = phrase_format("%s %d", game->setup->ruleset->turn_word, game->state->turn);
	for (struct stage stage = {.step = 1}; stage.step <= sequence->last_step;
	     stage = stage_after(game, sequence, stage)) {
		struct checklist_entry *entry = checklist_add(
			list, stage_key(game, stage).text, stage_title(game, sequence, stage).text,
			stage_progress(stage, now));

		if (entry->progress != PROGRESS_DONE)
			entry->note = stage_note(game, sequence, stage);
	}
	add_reminders(game, list);
}

/* "Blue", or "both sides" if each has a question of this one's kind. */
static const char *who_must_answer(const struct game *game, const struct question *asked)
{
	FOR_QUESTIONS (question, game)
		if (question->kind == asked->kind && question->side != asked->side)
			return "both sides";
	return asked->side ? side_name(game, asked->side) : "both sides";
}

void sequence_waiting(const struct game *game, const struct sequence *sequence, struct view *view)
{
	const struct step_rule *rule = rule_in_hand(game, sequence);
	const struct question *oldest = question_next(game, NULL);
	int active = game->state->active;

	if (game_is_over(game))
		default_waiting(game, view);
	else if (oldest)
		view_line(view, TONE_PLAIN, "%s: %s to answer.", question_kind(game, oldest)->title,
			  who_must_answer(game, oldest));
	else if (rule->task)
		view_line(view, TONE_PLAIN, "%s to %s.",
			  active ? side_name(game, active) : "Both sides", rule->task);
	else if (rule->status)
		view_line(view, TONE_PLAIN, "%s", rule->status);
	else
		view_line(view, TONE_PLAIN, "%s: nothing more to ask.", rule->title);
}

static void show_track(const struct checklist *list, struct view *view)
{
	for (int i = 0; i < list->count; i++) {
		const struct checklist_entry *entry = &list->entries[i];

		if (entry->progress == PROGRESS_IN_HAND)
			view_add(view, TONE_HEADING, "▶");
		else if (entry->progress == PROGRESS_DONE)
			view_add(view, TONE_GOOD, "●");
		else if (!entry->is_reminder)
			view_add(view, TONE_FAINT, "·");
	}
}

static void show_step(const struct checklist *list, int index, struct view *view)
{
	const struct checklist_entry *next =
		index + 1 < list->count ? &list->entries[index + 1] : NULL;

	view_row(view);
	/* Reminders come first, so that they are not lost if the row is clipped. */
	if (next && next->is_reminder)
		view_add(view, TONE_NOTICE, "Remember: %s. ", next->note.text);
	view_add(view, TONE_PLAIN, "%s", list->entries[index].note.text);
	if (view->height == 1)
		return;
	view_row(view);
	show_track(list, view);
	if (next && !next->is_reminder)
		view_add(view, TONE_PLAIN, " → %s", next->title);
}

void sequence_outlook(const struct game *game, struct view *view)
{
	struct checklist *list = memory_new(sizeof(*list));

	game->setup->views.checklist(game, list);
	for (int i = 0; i < list->count; i++)
		if (list->entries[i].progress == PROGRESS_IN_HAND)
			show_step(list, i, view);
	free(list);
}
