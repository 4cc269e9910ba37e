/* The stamp beside each line of the log agrees with what the line says. */
#include <stdlib.h>
#include <string.h>

#include "adjutant/memory.h"
#include "playing.h"
#include "random_command.h"

enum { COMMANDS = 1500 };

static const char *const scenarios[] = {"crossroads", "hold-the-ridge", "relay-station",
					"road-to-olmutz"};

/* The number after these words at the start of the text, or 0. Moves the text past it. */
static int number_after(const char **text, const char *words)
{
	char *end = NULL;

	if (strncmp(*text, words, strlen(words)) != 0)
		return 0;
	int number = (int)strtol(*text + strlen(words), &end, 10);

	*text = end;
	return number;
}

/* Returns whether the line names a Turn, and so was checked. */
static bool check_line(const struct entry *entry, int line)
{
	const char *whole = entry->outcome.lines[line].text;
	const char *text = whole;
	struct moment when = entry_moment(entry, line);
	int turn = number_after(&text, "Turn ") + number_after(&text, "Period ");
	int phase = number_after(&text, ", Phase ") + number_after(&text, ", step ");

	ck_assert_msg(!turn || (turn == when.turn && (!phase || phase == when.phase)),
		      "%d.%d is beside '%s', from %s", when.turn, when.phase, whole,
		      entry->command);
	return turn > 0;
}

static void play_on(struct generator *dice)
{
	struct outcome outcome = {0};
	struct buffer line = {0};

	if (random_below(dice, 3) == 0)
		buffer_add(&line, random_below(dice, 3) ? "next" : "next all");
	else
		random_command(session_game(playing()), dice, &line);
	/* A win would end the game early, and a correction can put the clock anywhere. */
	if (strncmp(line.bytes, "set", 3) != 0 && strncmp(line.bytes, "adjust", 6) != 0 &&
	    strncmp(line.bytes, "win", 3) != 0 && strncmp(line.bytes, "draw", 4) != 0)
		session_run(playing(), buffer_text(&line), &outcome);
	outcome_free(&outcome);
	buffer_free(&line);
}

START_TEST(a_line_that_names_a_turn_or_a_phase_is_stamped_with_it)
{
	struct generator dice = {.seed = 1};
	struct entry entry;
	int checked = 0;

	start(scenarios[_i]);
	for (int i = 0; i < COMMANDS; i++)
		play_on(&dice);
	for (int number = 0; number < session_entry_end(playing()); number++) {
		if (!session_entry(playing(), VIEWER_PUBLIC, number, &entry))
			continue;
		for (int line = 0; line < entry.outcome.line_count; line++)
			checked += check_line(&entry, line);
		entry_free(&entry);
	}
	ck_assert_int_ge(checked, 3);
}
END_TEST

void add_tests(TCase *tests)
{
	tcase_add_loop_test(tests, a_line_that_names_a_turn_or_a_phase_is_stamped_with_it, 0,
			    COUNT_OF(scenarios));
}
