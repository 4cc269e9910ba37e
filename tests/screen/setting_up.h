/* Steps that the tests of the set-up screens share. */
#pragma once

#include <stdio.h>
#include <string.h>

#include "terminal_test.h"

#define DELETE "\033[3~"

static inline void launch_start_screen(void)
{
	launch(80, 24, "--seed 1 --save test.game");
	see("New game");
}

/* As far as the overview, with the cursor on the way in. */
static inline void set_up_scenario(const char *title)
{
	launch_start_screen();
	press("n");
	press(title);
	press(ENTER);
	see("Begin the game");
}

/* British v German. */
static inline void set_up_armies(void)
{
	launch_start_screen();
	press("n" ENTER ENTER ENTER);
	see("Begin the game");
}

/* Moves the cursor to the first row with this text, which must not be the cursor's own. */
static inline void point_at(const char *text)
{
	int row;
	int column;

	see(text);
	find_on_screen(text, &row, &column);
	click(row, column);
}

static inline void back_to_overview(void)
{
	press(ESCAPE);
	see("Begin the game");
}

/* From the overview. `expect` then looks at the game. */
static inline void begin_game(void)
{
	press("b");
	see("Enter to the table");
	read_save("test.game");
}

/* A file of the data folder, without its first line, which is a comment. */
static inline void expect_saved(const char *name, const char *text)
{
	FILE *file = fopen(scratch_path(phrase_format("data/adjutant/%s", name).text).text, "r");
	char bytes[4096] = "";

	ck_assert_msg(file != NULL, "%s was not saved", name);
	ck_assert_uint_gt(fread(bytes, 1, sizeof(bytes) - 1, file), 0);
	fclose(file);
	ck_assert_str_eq(bytes + strcspn(bytes, "\n") + 1, text);
}
