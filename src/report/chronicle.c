/* Replaying a game for its gauges and its dice. */
#include "chronicle.h"

#include <stdlib.h>
#include <string.h>

#include "adjutant/memory.h"
#include "adjutant/ruleset.h"

/*
 * Adds a reading only if it differs from the last. One for each command would reveal secret ones.
 */
static void take_reading(struct chronicle *chronicle, const struct game *game)
{
	struct reading reading = {game->state->turn, game->state->phase};
	int count = chronicle->reading_count;

	for (int side = FIRST_SIDE; side <= SECOND_SIDE; side++)
		reading.gauge[side] = larger_of(0, game->setup->views.gauge(game, side));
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

static void visit(void *context, const struct game *after, const struct entry *entry)
{
	struct chronicle *chronicle = context;

	take_reading(chronicle, after);
	chronicle->setting_up = chronicle->setting_up && has_opening_question(after);
	for (int i = 0; entry && i < entry->outcome.roll_count; i++)
		if (*entry->outcome.rolls[i].faces)
			count_roll(chronicle, &entry->outcome.rolls[i]);
}

void chronicle_gather(const struct session *session, struct chronicle *chronicle)
{
	*chronicle = (struct chronicle){.game = session_game(session), .setting_up = true};
	session_replay(session, visit, chronicle);
}

void chronicle_free(struct chronicle *chronicle)
{
	free(chronicle->readings);
	*chronicle = (struct chronicle){0};
}
