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

bool campaign_record_add_track(struct campaign_record *record, const char *name, int value,
			       struct phrase *error)
{
	const char *problem = text_name_problem(name);

	if (!problem && strlen(name) > TRACK_MAX_NAME)
		problem = "is too long";
	for (int i = 0; i < record->track_count && !problem; i++)
		if (text_same_name(record->tracks[i].name, name))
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
	struct track *track = &record->tracks[record->track_count++];

	text_copy(track->name, sizeof(track->name), name);
	track->value = value;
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
