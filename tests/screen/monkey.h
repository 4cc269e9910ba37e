/* Seeded random keys and commands, for each game. MONKEY_SEED tries others. */
#pragma once

#include <stdlib.h>
#include <string.h>

#include "adjutant/memory.h"
#include "random_command.h"
#include "saving.h"
#include "terminal_test.h"

static const char *const scenarios[] = {"crossroads",	 "hold-the-ridge",
					"relay-station", "road-to-olmutz",
					"hill-farm",	 "tests/fixtures/battalions.yaml"};

static inline struct generator monkey_dice(int number)
{
	const char *chosen = getenv("MONKEY_SEED");

	return (struct generator){.seed = (chosen ? strtoull(chosen, NULL, 10) : 1) * 10 +
					  (unsigned)number};
}

static inline struct generator launch_for_monkey(int number)
{
	const char *scenario = scenarios[number];

	launch_game(strchr(scenario, '/') ? source_path(scenario).text : scenario);
	return monkey_dice(number);
}

static inline struct phrase random_key(struct generator *dice)
{
	static const char *const common[] = {
		ENTER,	   ENTER,     ENTER,	 ENTER,	  ENTER,     DOWN,     DOWN,
		UP,	   LEFT,      RIGHT,	 TAB,	  BACKSPACE, " ",      "n",
		"n",	   "r",	      "1",	 "6",	  "é",	     "東",     "\xE2",
		PAGE_DOWN, "\033[5~", "\033[3~", "\027",  "\033[Z",  "\033OH", "\033OF",
		ESCAPE,	   ESCAPE,    ESCAPE,	 "\033b", "\033f"};
	int kind = random_below(dice, 20);
	int letter = ' ' + random_below(dice, '~' - ' ' + 1);
	int button = random_below(dice, 3) ? 0 : 64 + random_below(dice, 2);
	int column = 1 + random_below(dice, 90);
	int row = 1 + random_below(dice, 30);

	if (kind == 0)
		return phrase_format("\033[<%d;%d;%dM", button, column, row);
	if (kind == 1)
		return phrase_format("\033[200~%c \"%d\r東\033[201~", letter, column);
	if (kind < 9 && letter != 'q')
		return phrase_format("%c", letter);
	return phrase_format("%s", common[random_below(dice, COUNT_OF(common))]);
}

/* As read_save, but a save is not opened again while it holds just what it did. */
static inline void catch_up_with_save(void)
{
	screen_text();
	struct buffer saved = file_bytes("test.game");

	if (!playing() || strcmp(buffer_text(&saved), session_text(playing())) != 0)
		reopen_from(buffer_text(&saved));
	buffer_free(&saved);
}

/* Keys alone would seldom get far into a game. */
static inline void give_command(struct generator *dice)
{
	struct buffer line = {0};

	catch_up_with_save();
	random_command(session_game(playing()), dice, &line);
	press(ESCAPE ESCAPE ESCAPE ":");
	paste(buffer_text(&line));
	press(ENTER);
	screen_text();
	buffer_free(&line);
}
