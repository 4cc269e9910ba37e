/* Replaying a game for its gauges, its dice and its story. */
#include "chronicle.h"

#include <stdlib.h>
#include <string.h>

#include "adjutant/interpreter.h"
#include "adjutant/memory.h"
#include "adjutant/mission.h"
#include "happenings.h"

struct replay {
	struct chronicle *chronicle;
	struct game before; /* the position after the last entry that the public can see */
	const struct entry *entry;
	struct telling telling;
};

/*
 * Adds a reading only if it differs from the last. One for each command would reveal secret ones.
 */
static void take_reading(struct chronicle *chronicle, const struct game *game)
{
	struct reading reading = {game->state->turn, game->state->phase};
	int count = chronicle->reading_count;

	for (int i = 0; i < chronicle->force_count; i++)
		reading.gauge[i] =
			larger_of(0, game->setup->views.gauge(game, chronicle->forces[i]->ref));
	/* A gauge may be rolled for during set-up, so until then the first reading is replaced. */
	if (chronicle->setting_up && count == 1 && game->state->phase == 1 &&
	    reading.turn == chronicle->readings[0].turn)
		count = 0;
	if (count > 0 && memcmp(&reading, &chronicle->readings[count - 1], sizeof(reading)) == 0)
		return;
	chronicle->readings = memory_grow(chronicle->readings, &chronicle->reading_capacity, count,
					  sizeof(reading));
	chronicle->readings[count] = reading;
	chronicle->reading_count = count + 1;
}

static bool has_opening_question(const struct game *game)
{
	const struct game opening = {.setup = game->setup, .state = game->setup->opening};
	const struct question *oldest = question_next(game, NULL);

	FOR_QUESTIONS (question, &opening)
		if (oldest && oldest->kind == question->kind && oldest->side == question->side)
			return true;
	return false;
}

/* A mission has other steps to take before it asks for the gauges. */
static bool awaits_gauge(const struct chronicle *chronicle, const struct game *game)
{
	for (int i = 0; i < chronicle->force_count && game_has_mission(game); i++)
		if (chronicle->readings[0].gauge[i] == 0)
			return true;
	return false;
}

/* Dice that answered a question are saved under its internal name; players see its title. */
static const char *purpose_title(const struct ruleset *ruleset, const char *purpose)
{
	for (int kind = 1; kind < ruleset->question_count; kind++)
		if (strcmp(question_kind_at(ruleset, kind)->name, purpose) == 0)
			return question_kind_at(ruleset, kind)->title;
	return purpose;
}

static struct dice_count *count_for(struct side_dice *dice, const char *title)
{
	char purpose[WORD_SIZE];

	text_copy(purpose, sizeof(purpose), title);
	if (*purpose >= 'a' && *purpose <= 'z')
		*purpose = (char)(*purpose - 'a' + 'A');
	for (int i = 0; i < dice->purpose_count; i++)
		if (strcmp(dice->purposes[i].purpose, purpose) == 0)
			return &dice->purposes[i];
	dice->purpose_count = smaller_of(dice->purpose_count + 1, MOST_PURPOSES);
	struct dice_count *count = &dice->purposes[dice->purpose_count - 1];

	text_copy(count->purpose, sizeof(count->purpose),
		  dice->purpose_count < MOST_PURPOSES ? purpose : "Others");
	return count;
}

static void count_roll(struct chronicle *chronicle, const struct dice_record *roll)
{
	struct side_dice *dice = &chronicle->dice[roll->side];
	struct dice_count *count =
		count_for(dice, purpose_title(chronicle->game->setup->ruleset, roll->purpose));

	for (const char *face = roll->faces; *face; face++) {
		count->showing[*face - '0']++;
		dice->all.showing[*face - '0']++;
	}
}

static void note_gauges(struct chronicle *chronicle)
{
	memcpy(chronicle->scenes[chronicle->scene_count - 1].gauge,
	       chronicle->readings[chronicle->reading_count - 1].gauge,
	       sizeof(chronicle->scenes->gauge));
}

static void enter_scene(struct chronicle *chronicle, const struct game *game)
{
	const struct narrator *narrator = game->setup->ruleset->narrator;
	struct phrase title = narrator->scene ? narrator->scene(game) : (struct phrase){""};
	int count = chronicle->scene_count;

	if (count > 0 && chronicle->scenes[count - 1].turn == game->state->turn &&
	    strcmp(chronicle->scenes[count - 1].title, title.text) == 0)
		return;
	chronicle->scenes = memory_grow(chronicle->scenes, &chronicle->scene_capacity, count,
					sizeof(struct scene));
	chronicle->scenes[chronicle->scene_count++] =
		(struct scene){game->state->turn, memory_copy_text(title.text)};
	note_gauges(chronicle);
}

/* Says when the happenings that have just been told took place. */
static void date_happenings(struct replay *replay)
{
	struct chronicle *chronicle = replay->chronicle;
	struct story *story = &chronicle->story;
	const struct game *before = &replay->before;

	for (; story->step_start < story->count; story->step_start++) {
		struct happening *happening = &story->happenings[story->step_start];

		happening->scene = chronicle->scene_count - 1;
		happening->reading = chronicle->reading_count - 1;
		if (happening->deed == &gauge_deed)
			happening->gauge = before->setup->views.gauge(before, happening->piece);
	}
}

static void enlist(struct chronicle *chronicle, const struct game *game, const struct piece *unit,
		   int turn)
{
	struct enlistment *line = &chronicle->enlisted[unit->ref];
	struct buffer details = {0};

	free(line->details);
	*line = (struct enlistment){.turn = turn};
	if (unit->parent && !piece_is(game, unit, TRAIT_PLATOON) &&
	    game->setup->ruleset->narrator->describe(game, unit, &details))
		line->details = memory_copy_text(buffer_text(&details));
	buffer_free(&details);
}

/* A correction in the first scene, to a unit that has lost nothing, is one to its list. */
static void enlist_changes(struct chronicle *chronicle, const struct telling *telling)
{
	for (int i = 0; i < telling->change_count; i++) {
		const struct piece_change *change = &telling->changes[i];
		const struct piece *unit =
			change->now ? piece_unit(telling->after, change->now) : NULL;

		if (unit && !change->was && unit == change->now)
			enlist(chronicle, telling->after, unit, telling->after->state->turn);
		else if (unit && telling->is_correction && chronicle->scene_count == 1 &&
			 chronicle->story.lost[unit->ref] == 0)
			enlist(chronicle, telling->after, unit,
			       chronicle->enlisted[unit->ref].turn);
	}
}

static void tell_entry(void *context, const struct args *args)
{
	struct replay *replay = context;
	struct chronicle *chronicle = replay->chronicle;
	struct telling *telling = &replay->telling;
	const struct narrator *narrator = chronicle->game->setup->ruleset->narrator;
	const struct outcome *outcome = &replay->entry->outcome;

	telling->args = args;
	if (story_command_is(telling, "note"))
		story_tell(telling, NULL, &note_deed, "Note: %s", arg_text(args, "TEXT"));
	if (!replay->entry->is_step)
		return;
	telling->faces = outcome->roll_count > 0 ? outcome->rolls->faces : "";
	telling->answered = args ? question_answered_by(telling->before, args->command) : NULL;
	telling->is_correction = args && (args->command->flags & COMMAND_QUIET);
	happenings_tell_step(telling, !chronicle->setting_up);
	enlist_changes(chronicle, telling);
	date_happenings(replay);
	note_gauges(chronicle);
	enter_scene(chronicle, telling->after);
	if (narrator->tell_next)
		narrator->tell_next(telling);
}

/* Scenes follow the replay's Turn, not the entry's, because a note stays when its Turn is undone.
 */
static void visit(void *context, const struct game *after, const struct entry *entry)
{
	struct replay *replay = context;
	struct chronicle *chronicle = replay->chronicle;

	take_reading(chronicle, after);
	replay->telling.after = after;
	if (!entry) {
		enter_scene(chronicle, after);
		FOR_PIECES (unit, after, 0, TRAIT_ANY)
			if (piece_unit(after, unit) == unit && !piece_is_secret(after, unit))
				enlist(chronicle, after, unit, 0);
	} else {
		/* After a revision, an answer may have gone past an older question. */
		struct step_replay step = {
			.question = question_at(&replay->before, entry->answered), .rolled = ""};

		replay->entry = entry;
		replay->before.replay = &step;
		command_read(&replay->before, entry->command, tell_entry, replay);
		replay->before.replay = NULL;
	}
	date_happenings(replay);
	state_copy(replay->before.state, after->state);
	chronicle->setting_up = chronicle->setting_up &&
				(has_opening_question(after) || awaits_gauge(chronicle, after));
	for (int i = 0; entry && i < entry->outcome.roll_count; i++)
		if (*entry->outcome.rolls[i].faces)
			count_roll(chronicle, &entry->outcome.rolls[i]);
}

void chronicle_gather(const struct session *session, struct chronicle *chronicle)
{
	const struct game *game = session_game(session);
	struct replay replay = {chronicle, {.setup = game->setup, .state = state_new()}};
	int opening[STATE_MAX_PIECES + 1] = {0};

	*chronicle = (struct chronicle){.game = game, .setting_up = true, .story.end = game};
	for (int side = FIRST_SIDE; side <= SECOND_SIDE; side++)
		FOR_PIECES (force, game, side, TRAIT_FORCE)
			chronicle->forces[chronicle->force_count++] = force;
	replay.telling.story = &chronicle->story;
	replay.telling.before = &replay.before;
	session_replay(session, visit, &replay);
	for (int i = 0; i < chronicle->force_count; i++)
		opening[chronicle->forces[i]->ref] = chronicle->readings[0].gauge[i];
	happenings_condense(&chronicle->story, opening);
	free(replay.before.state);
}

void chronicle_free(struct chronicle *chronicle)
{
	for (int i = 0; i < chronicle->scene_count; i++)
		free(chronicle->scenes[i].title);
	for (int ref = 0; ref <= STATE_MAX_PIECES; ref++)
		free(chronicle->enlisted[ref].details);
	free(chronicle->scenes);
	free(chronicle->readings);
	story_free(&chronicle->story);
	*chronicle = (struct chronicle){0};
}
