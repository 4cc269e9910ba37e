/* Taking the game in hand on to the next, through its save and the text of its lists. */
#pragma once

#include <string.h>

#include "adjutant/aftermath.h"
#include "adjutant/load.h"
#include "adjutant/memory.h"
#include "saving.h"

#define TEST_DATE "1944-06-07"

static struct aftermath after;

/* Begins a force's aftermath, from nothing but the save's text. */
static inline void reckon(const char *force)
{
	struct phrase error;

	reopen();
	int ref = aftermath_find_force(session_game(playing()), force, &error);

	ck_assert_msg(ref, "%s", error.text);
	aftermath_free(&after);
	aftermath_begin(&after, playing(), ref, TEST_DATE);
}

static inline int team_index(const char *label)
{
	for (int i = 0; i < after.losses.team_count; i++)
		if (strcmp(aftermath_label(&after, after.losses.teams[i].piece).text, label) == 0)
			return i;
	ck_assert_str_eq(label, "all");
	return ALL_TEAMS;
}

/* "killed captured: dead recovering back: fit", of a team or of "all". */
static inline struct phrase numbers_of(const char *label)
{
	const struct team_losses team = aftermath_team(&after, team_index(label));

	return phrase_format("%d %d: %d %d %d: %d", team.men[FATE_KILLED], team.men[FATE_CAPTURED],
			     team.men[FATE_DEAD], team.men[FATE_RECOVERING], team.men[FATE_BACK],
			     team_fit(&team));
}

#define expect_men(label, numbers) expect_same(numbers_of(label), numbers)
#define expect_same(phrase_value, wanted)                                                          \
	do {                                                                                       \
		struct phrase found_ = (phrase_value);                                             \
		ck_assert_str_eq(found_.text, wanted);                                             \
	} while (0)

/* Writes the next list in the scratch folder, checks it, and returns its text until the next call.
 */
static inline const char *write_list(const char *name)
{
	static struct buffer yaml;
	struct node *list = aftermath_list(&after);
	struct problems problems = {0};
	struct file_summary summary;

	buffer_free(&yaml);
	aftermath_write(list, &yaml);
	node_free(list);
	write_scratch_file(name, buffer_text(&yaml));
	load_check(scratch_path(name).text, &summary, &problems);
	ck_assert_msg(problems.count == 0, "%s\n%s", problems.items[0].text, buffer_text(&yaml));
	return buffer_text(&yaml);
}

/* Starts a game in which Blue has this list, a path or a map. `more` is the scenario's other keys.
 */
static inline void start_with(const char *army, const char *more)
{
	struct buffer scenario = {0};

	buffer_format(&scenario,
		      "scenario: Next\n%ssides:\n- name: Blue\n  force_morale: 9\n  army: %s\n"
		      "- {name: Red, army: german-infantry, force_morale: 9}\n",
		      more, army);
	start(buffer_text(&scenario));
	buffer_free(&scenario);
}

/* The force that was reckoned goes on to another game, as Blue. */
static inline void play_on(void)
{
	write_list("next.yaml");
	start_with(scratch_path("next.yaml").text, "");
}
