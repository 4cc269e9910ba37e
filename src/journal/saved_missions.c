#include "saved_missions.h"

#include <stdlib.h>
#include <string.h>

#include "adjutant/memory.h"
#include "adjutant/mission.h"
#include "adjutant/ruleset.h"

void missions_write(struct journal *journal, const struct setup *setup)
{
	for (int i = 0; i < setup->mission_count; i++) {
		const struct mission *mission = setup->missions[i];

		line_begin(journal, "mission");
		line_add(journal, mission->briefing);
		line_add_fields(journal, mission_fields, mission);
		line_end(journal);
		for (int at = 0; at < mission->objective_count; at++) {
			line_begin(journal, "objective");
			line_add_fields(journal, objective_fields, &mission->objectives[at]);
			line_end(journal);
		}
		for (int at = 0; at < mission->condition_count; at++) {
			line_begin(journal, "condition");
			line_add_fields(journal, condition_fields, &mission->conditions[at]);
			line_end(journal);
		}
	}
}

bool is_mission_line(const struct line *line)
{
	return !strcmp(line->words[0], "mission") || !strcmp(line->words[0], "objective") ||
	       !strcmp(line->words[0], "condition");
}

static bool read_mission(struct setup *setup, const struct line *line, struct phrase *error)
{
	if (!setup->ruleset->missions || setup->mission_count == MISSIONS_ON_A_DIE ||
	    line->count < 2 || !line_word_is_plain(line->words[1]))
		return false;
	struct mission *mission = mission_add(setup);

	free(mission->briefing);
	mission->briefing = memory_copy_text(line->words[1]);
	return line_read_fields(line, 2, mission_fields, mission, error);
}

bool mission_line_read(struct setup *setup, const struct line *line, struct phrase *error)
{
	if (!strcmp(line->words[0], "mission"))
		return read_mission(setup, line, error);
	if (setup->mission_count == 0)
		return false;
	struct mission *last = setup->missions[setup->mission_count - 1];

	if (!strcmp(line->words[0], "objective"))
		return last->objective_count < MISSION_MAX_OBJECTIVES &&
		       line_read_fields(line, 1, objective_fields,
					&last->objectives[last->objective_count++], error);
	return last->condition_count < MISSION_MAX_CONDITIONS &&
	       line_read_fields(line, 1, condition_fields,
				&last->conditions[last->condition_count++], error);
}

bool missions_are_sound(const struct setup *setup)
{
	for (int i = 0; i < setup->mission_count; i++)
		if (!mission_is_sound(setup->missions[i]))
			return false;
	return setup->mission_count <= 1 || setup->mission_count == MISSIONS_ON_A_DIE;
}
