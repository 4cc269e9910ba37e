/* A list's record: its past games and its tracks. */
#include "adjutant/campaign_record.h"

#include <stdlib.h>
#include <string.h>

#include "adjutant/memory.h"

const char *const ending_words[] = {"", "won", "lost", "drawn", "unfinished", NULL};

#define COUNT_FIELD(member)                                                                        \
	NUMBER_FIELD(past_game, member, 0, STATE_MAX_COUNT), .use = FIELD_IN_FILE

const struct field past_game_fields[] = {
	{TEXT_FIELD(past_game, date), .use = FIELD_IN_FILE},
	{TEXT_FIELD(past_game, scenario), .use = FIELD_IN_FILE},
	{WORD_FIELD(past_game, result, ending_words), .use = FIELD_IN_FILE},
	{COUNT_FIELD(points)},
	{COUNT_FIELD(strength) | FIELD_SPELT_OUT},
	{COUNT_FIELD(losses) | FIELD_SPELT_OUT},
	{COUNT_FIELD(dead) | FIELD_SPELT_OUT},
	{COUNT_FIELD(recovering) | FIELD_SPELT_OUT},
	{COUNT_FIELD(promoted)},
	{COUNT_FIELD(fit) | FIELD_SPELT_OUT},
	{COUNT_FIELD(leaders_lost)},
	{TEXT_FIELD(past_game, id), .use = FIELD_IN_FILE},
	{0},
};

const struct campaign_record *campaign_record_of(const struct setup *setup, int force)
{
	bool has_one = setup->campaign_records && force < STATE_FORCE_END &&
		       *setup->campaign_records[force].army;

	return has_one ? &setup->campaign_records[force] : NULL;
}

struct campaign_record *campaign_record_begin(struct setup *setup, int force)
{
	if (!setup->campaign_records)
		setup->campaign_records =
			memory_new(STATE_FORCE_END * sizeof(*setup->campaign_records));
	return &setup->campaign_records[force];
}

struct past_game *campaign_record_add_game(struct campaign_record *record)
{
	record->games = memory_grow(record->games, &record->game_capacity, record->game_count,
				    sizeof(*record->games));
	return memset(&record->games[record->game_count++], 0, sizeof(*record->games));
}

/* Reads "2", "2.5", "-.50" or "2½" as a count of halves. */
static bool read_halves(const char *text, int *halves)
{
	const char *digits = text + (*text == '-' || *text == '+');
	int length = (int)strspn(digits, "0123456789");
	const char *rest = digits + length;
	int whole = 0;
	bool has_half = strcmp(rest, "½") == 0 || strncmp(rest, ".5", 2) == 0;

	if (length > 0 ? !text_to_number(phrase_format("%.*s", length, digits).text, &whole)
		       : !has_half)
		return false;
	if (has_half)
		rest += *rest == '.' ? strlen(".5") : strlen("½");
	else if (*rest == '.')
		rest++;
	*halves = (*text == '-' ? -1 : 1) * (2 * whole + has_half);
	return rest[strspn(rest, "0")] == '\0';
}

static bool put_halves(struct track *track, int halves, struct phrase *error)
{
	if (abs(halves) > 2 * TRACK_MAX_VALUE) {
		*error = phrase_format("a track runs from %d to %d", -TRACK_MAX_VALUE,
				       TRACK_MAX_VALUE);
		return false;
	}
	text_copy(track->value, sizeof(track->value),
		  phrase_format("%s%d%s", halves < 0 ? "-" : "", abs(halves) / 2,
				halves % 2 ? ".5" : "")
			  .text);
	return true;
}

bool track_set(struct track *track, const char *value, struct phrase *error)
{
	int halves;

	if (read_halves(value, &halves))
		return put_halves(track, halves, error);
	/* A number such as 2.25 would pass for a word, and then could not be added to. */
	if (value[strspn(value, "+-0123456789.,/ ")] == '\0' || text_name_problem(value)) {
		*error = phrase_format("%s cannot be '%s'; give a number such as 3 or 2.5, from %d "
				       "to %d, or a word of up to %d characters",
				       phrase_excerpt(track->name).text, phrase_excerpt(value).text,
				       -TRACK_MAX_VALUE, TRACK_MAX_VALUE, NAME_MAX_CHARACTERS);
		return false;
	}
	text_copy(track->value, sizeof(track->value), value);
	return true;
}

bool track_step(struct track *track, int by, struct phrase *error)
{
	int halves;

	if (read_halves(track->value, &halves))
		return put_halves(track, halves + 2 * by, error);
	*error = phrase_format("%s is a word, so it cannot be added to", track->name);
	return false;
}

struct track *campaign_record_find_track(struct campaign_record *record, const char *name)
{
	for (int i = 0; i < record->track_count; i++)
		if (text_same_name(record->tracks[i].name, name))
			return &record->tracks[i];
	return NULL;
}

bool campaign_record_add_track(struct campaign_record *record, const char *name, const char *value,
			       struct phrase *error)
{
	const char *problem = text_name_problem(name);

	if (!problem && strlen(name) > TRACK_MAX_NAME)
		problem = "is too long";
	if (!problem && campaign_record_find_track(record, name))
		problem = "is taken";
	if (problem) {
		*error = phrase_format("the name '%s' %s; choose another",
				       phrase_excerpt(name).text, problem);
		return false;
	}
	if (record->track_count == CAMPAIGN_MAX_TRACKS) {
		*error = phrase_format("a list has at most %d tracks", CAMPAIGN_MAX_TRACKS);
		return false;
	}
	struct track *track = &record->tracks[record->track_count];

	text_copy(track->name, sizeof(track->name), name);
	if (!track_set(track, value, error))
		return false;
	record->track_count++;
	return true;
}

void campaign_record_remove_track(struct campaign_record *record, int index)
{
	record->track_count--;
	memmove(&record->tracks[index], &record->tracks[index + 1],
		(size_t)(record->track_count - index) * sizeof(*record->tracks));
}

void campaign_record_copy(struct campaign_record *to, const struct campaign_record *from)
{
	*to = *from;
	to->games = NULL;
	to->game_count = to->game_capacity = 0;
	for (int i = 0; i < from->game_count; i++)
		*campaign_record_add_game(to) = from->games[i];
}

void campaign_record_free(struct campaign_record *record)
{
	free(record->games);
	*record = (struct campaign_record){0};
}
