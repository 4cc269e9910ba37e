#include "campaign_records.h"

#include <stdlib.h>
#include <string.h>

#include "adjutant/ruleset.h"

static void begin_line(struct journal *journal, const char *kind, int force)
{
	line_begin(journal, kind);
	line_add_number(journal, force);
}

static void write_game(struct journal *journal, int force, const struct past_game *game)
{
	begin_line(journal, "fought", force);
	for (const struct field *field = past_game_fields; field->name; field++) {
		line_add(journal, field->name);
		line_add(journal, field_phrase(NULL, field, game).text);
	}
	line_end(journal);
}

void campaign_records_write(struct journal *journal, const struct setup *setup)
{
	for (int force = FIRST_SIDE; force < STATE_FORCE_END; force++) {
		const struct campaign_record *record = campaign_record_of(setup, force);

		if (!record)
			continue;
		begin_line(journal, "army", force);
		line_add(journal, record->army);
		line_end(journal);
		for (int i = 0; i < record->game_count; i++)
			write_game(journal, force, &record->games[i]);
		for (int i = 0; i < record->track_count; i++) {
			begin_line(journal, "track", force);
			line_add(journal, record->tracks[i].name);
			line_add_number(journal, record->tracks[i].value);
			line_end(journal);
		}
	}
}

static bool read_game(struct past_game *game, const struct line *line, struct phrase *error)
{
	for (int at = 2; at + 1 < line->count; at += 2) {
		const struct field *field = field_find(past_game_fields, line->words[at]);

		if (!field || !field_parse(NULL, field, game, line->words[at + 1], error))
			return false;
	}
	return true;
}

bool campaign_records_read(struct setup *setup, const struct line *line, struct phrase *error)
{
	const char *kind = line->words[0];
	int force;
	int value;

	if (line->count < 3 || !text_to_number(line->words[1], &force) || force < FIRST_SIDE ||
	    force >= STATE_FORCE_END || !setup->ruleset->aftermath)
		return false;
	struct campaign_record *record = campaign_record_begin(setup, force);

	if (strcmp(kind, "fought") == 0)
		return read_game(campaign_record_add_game(record), line, error);
	if (strcmp(kind, "track") == 0)
		return line->count > 3 && text_to_number(line->words[3], &value) &&
		       abs(value) <= TRACK_MAX_VALUE &&
		       campaign_record_add_track(record, line->words[2], value, error);
	if (strcmp(kind, "army") != 0 || text_problem(line->words[2]))
		return false;
	text_copy(record->army, sizeof(record->army), line->words[2]);
	return true;
}
