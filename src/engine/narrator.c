#include <stdlib.h>
#include <string.h>

#include "adjutant/memory.h"
#include "adjutant/narrator.h"
#include "adjutant/piece.h"

const struct deed plain_deed = {0};
const struct deed turning_deed = {.weight = WEIGHT_TURNING_POINT};
const struct deed fatal_deed = {.weight = WEIGHT_TURNING_POINT, .draws_blood = true};

const struct piece_change *story_next_change(const struct telling *telling,
					     const struct piece_change *change, unsigned traits)
{
	const struct piece_change *end = telling->changes + telling->change_count;

	for (change = change ? change + 1 : telling->changes; change < end; change++)
		if (change->was && piece_is(telling->after, change->now, traits))
			return change;
	return NULL;
}

bool story_command_is(const struct telling *telling, const char *name)
{
	return telling->args && strcmp(telling->args->command->name, name) == 0;
}

bool story_gains_marker(const struct piece_change *change, int marker)
{
	return change->now->markers[marker] && !change->was->markers[marker];
}

/* The position that the piece was taken from. */
static const struct game *home_of(const struct telling *telling, const struct piece *piece)
{
	return piece == &telling->before->state->pieces[piece->ref] ? telling->before
								    : telling->after;
}

struct phrase story_name(const struct telling *telling, const struct piece *piece)
{
	const struct game *game = home_of(telling, piece);
	const struct piece *unit = piece_unit(game, piece);
	struct phrase name = piece_full_name(game, piece);

	while (piece->ref != unit->ref) {
		piece = &game->state->pieces[piece->parent];
		name = phrase_format("%s %s", piece->name, name.text);
	}
	if (unit->parent && piece_has_lookalike(telling->story->end, unit))
		return phrase_format("%s %s", force_name(game, unit->parent).text, name.text);
	return name;
}

const struct piece *story_subject(const struct telling *telling, const struct piece *team,
				  size_t offset)
{
	const struct piece *unit = piece_unit(telling->after, team);

	FOR_PIECES (other, telling->after, unit->ref, TRAIT_TROOPS) {
		const struct piece *was = piece_at(telling->before, other->ref);

		if (!(was && piece_is_gone(telling->before, was)) &&
		    memcmp((const char *)other + offset, (const char *)team + offset,
			   sizeof(int)) != 0)
			return team;
	}
	return unit;
}

static void add_happening(const struct telling *telling, const struct piece *subject,
			  const struct deed *deed, const char *words, int amount)
{
	struct story *story = telling->story;
	struct happening happening = {
		.deed = deed,
		.subject = memory_copy_text(subject ? story_name(telling, subject).text : ""),
		.words = memory_copy_text(words),
		.amount = amount,
	};

	if (subject) {
		happening.piece = subject->ref;
		happening.unit = piece_unit(home_of(telling, subject), subject)->ref;
		happening.side = piece_side(home_of(telling, subject), subject);
	}
	if (deed->draws_blood && deed->one)
		story->lost[happening.unit] += amount;
	story->happenings =
		memory_grow(story->happenings, &story->capacity, story->count, sizeof(happening));
	story->happenings[story->count++] = happening;
}

void story_tell(const struct telling *telling, const struct piece *subject, const struct deed *deed,
		const char *format, ...)
{
	const struct story *story = telling->story;
	struct buffer words = {0};
	bool is_told = false;
	va_list values;

	va_start(values, format);
	buffer_vformat(&words, format, values);
	va_end(values);
	for (int i = story->step_start; i < story->count; i++) {
		const struct happening *told = &story->happenings[i];

		is_told |= told->piece == (subject ? subject->ref : 0) && told->deed == deed &&
			   strcmp(told->words, buffer_text(&words)) == 0;
	}
	if (!is_told)
		add_happening(telling, subject, deed, buffer_text(&words), 1);
	buffer_free(&words);
}

void story_count(const struct telling *telling, const struct piece *subject,
		 const struct deed *deed, int amount)
{
	if (amount < 0 && telling->is_correction)
		story_take_back(telling, subject, deed, -amount);
	else if (amount != 0)
		add_happening(telling, subject, deed, "", amount);
}

int story_take_back(const struct telling *telling, const struct piece *subject,
		    const struct deed *deed, int amount)
{
	struct story *story = telling->story;
	int found = 0;

	for (int i = story->count - 1; i >= 0 && found < amount; i--) {
		struct happening *told = &story->happenings[i];

		if (told->piece != subject->ref || told->deed != deed || told->amount <= 0)
			continue;
		int struck = smaller_of(told->amount, amount - found);

		told->amount -= struck;
		found += struck;
		if (deed->draws_blood && deed->one)
			story->lost[told->unit] -= struck;
	}
	return found;
}

void story_tell_fate(const struct telling *telling, const struct piece_change *change,
		     const char *words)
{
	bool was_gone = piece_is_gone(telling->before, change->was);
	bool is_gone = piece_is_gone(telling->after, change->now);

	if (is_gone && !was_gone)
		story_tell(telling, change->now, &fatal_deed, "%s", words);
	else if (was_gone && !is_gone)
		story_take_back(telling, change->now, &fatal_deed, 1);
}

void story_free(struct story *story)
{
	for (int i = 0; i < story->count; i++) {
		free(story->happenings[i].subject);
		free(story->happenings[i].words);
	}
	free(story->happenings);
	*story = (struct story){0};
}
