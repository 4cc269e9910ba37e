/* A list's record: its past games and its tracks. */
#include "adjutant/service.h"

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

const struct service *service_of(const struct setup *setup, int force)
{
	bool has_one = setup->services && force < STATE_FORCE_END && *setup->services[force].army;

	return has_one ? &setup->services[force] : NULL;
}

struct service *service_begin(struct setup *setup, int force)
{
	if (!setup->services)
		setup->services = memory_new(STATE_FORCE_END * sizeof(*setup->services));
	return &setup->services[force];
}

struct past_game *service_add_game(struct service *service)
{
	service->games = memory_grow(service->games, &service->game_capacity, service->game_count,
				     sizeof(*service->games));
	return memset(&service->games[service->game_count++], 0, sizeof(*service->games));
}

bool service_add_track(struct service *service, const char *name, int value, struct phrase *error)
{
	const char *problem = text_name_problem(name);

	if (!problem && strlen(name) > TRACK_MAX_NAME)
		problem = "is too long";
	for (int i = 0; i < service->track_count && !problem; i++)
		if (text_same_name(service->tracks[i].name, name))
			problem = "is taken";
	if (problem) {
		*error = phrase_format("the name '%s' %s; choose another",
				       phrase_excerpt(name).text, problem);
		return false;
	}
	if (service->track_count == SERVICE_MAX_TRACKS) {
		*error = phrase_format("a list has at most %d tracks", SERVICE_MAX_TRACKS);
		return false;
	}
	struct track *track = &service->tracks[service->track_count++];

	text_copy(track->name, sizeof(track->name), name);
	track->value = value;
	return true;
}

void service_remove_track(struct service *service, int index)
{
	service->track_count--;
	memmove(&service->tracks[index], &service->tracks[index + 1],
		(size_t)(service->track_count - index) * sizeof(*service->tracks));
}

void service_copy(struct service *to, const struct service *from)
{
	*to = *from;
	to->games = NULL;
	to->game_count = to->game_capacity = 0;
	for (int i = 0; i < from->game_count; i++)
		*service_add_game(to) = from->games[i];
}

void service_free(struct service *service)
{
	free(service->games);
	*service = (struct service){0};
}
