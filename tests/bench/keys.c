#include "keys.h"

#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "adjutant/memory.h"
#include "adjutant/piece.h"
#include "frame.h"
#include "games.h"
#include "verdicts.h"

enum { PRESSES = 120, LONG_GAME = 20000 };

struct press {
	const char *key;
	const char *after; /* keys that lead up to it, and are not timed */
};

/* Its presses are made in turn, again and again. */
struct play {
	const char *name;
	const struct match *match;
	const struct press *presses;
	int count;
	void (*after_key)(const void *context); /* may be NULL */
	const void *context;
};

static const struct press tallies[] = {{"s"}, {"s"}, {"S"}, {"u"}};

/* Command Dice, a volley with its three rolls, and the next Phase; then all are undone. */
static const struct press phase[] = {
	{"\r", "12346"},   {"\r", ":fire british/section-1/bren german/squad-1 effective"},
	{"\r", "6661111"}, {"\r", "63"},
	{"\r", "6"},	   {"n"},
	{"u", "uuuuu"},
};

static const struct press club_phase[] = {
	{"\r", "12346"},   {"\r", ":fire b-platoon/section-1/bren zug-3/squad-1 effective"},
	{"\r", "6661111"}, {"\r", "63"},
	{"\r", "6"},	   {"n"},
	{"u", "uuuuu"},
};

static size_t size_of(const char *path)
{
	struct stat status;

	return stat(path, &status) == 0 ? (size_t)status.st_size : 0;
}

struct probe open_table_in(const char *save, const struct match *match, int commands, int width,
			   int height)
{
	struct session *opening = game_of(match, 0);
	const struct piece *rifles = piece_find(
		session_game(opening), phrase_format("%s/section-1/rifles", match->british).text);

	unlink(save);
	save_game_of(match, commands, save);
	struct probe probe = probe_start(phrase_format("adjutant %s", save).text, width, height);

	probe_await(&probe, "to the table");
	probe_press(&probe, phrase_format("\rg%s", rifles->tag).text);
	session_free(opening);
	return probe;
}

struct probe open_table(const struct match *match, int commands, int width, int height)
{
	return open_table_in("table.save", match, commands, width, height);
}

static struct screen_cell cell_on(const struct probe *probe, int row, int column)
{
	VTermScreenCell seen;

	vterm_screen_get_cell(vterm_obtain_screen(probe->emulator), (VTermPos){row, column}, &seen);
	struct screen_cell cell = {
		.row = row,
		.column = column,
		.character = seen.chars[0] ? (wchar_t)seen.chars[0] : L' ',
		.bold = seen.attrs.bold,
		.reverse = seen.attrs.reverse,
		.underline = seen.attrs.underline,
		.foreground = VTERM_COLOR_IS_DEFAULT_FG(&seen.fg) ? -1 : seen.fg.indexed.idx,
		.background = VTERM_COLOR_IS_DEFAULT_BG(&seen.bg) ? -1 : seen.bg.indexed.idx,
	};

	/* A blank shows neither of these, and ncurses may erase it with either in force. */
	if (cell.character == L' ' && !cell.reverse && !cell.underline) {
		cell.bold = 0;
		cell.foreground = -1;
	}
	return cell;
}

/* Lists the cells of Adjutant's screen that the bare program's does not match, and counts them. */
static size_t find_changes(const struct probe *table, const struct probe *bare,
			   struct screen_cell changes[MOST_CELLS])
{
	size_t count = 0;
	int height;
	int width;

	vterm_get_size(table->emulator, &height, &width);
	for (int row = 0; row < height; row++) {
		for (int column = 0; column < width; column++) {
			struct screen_cell wanted = cell_on(table, row, column);
			struct screen_cell shown = cell_on(bare, row, column);

			if (memcmp(&wanted, &shown, sizeof(wanted)) != 0)
				changes[count++] = wanted;
		}
	}
	return count;
}

/* Has the bare program save a line this long and paint what Adjutant shows. Returns its time. */
static double repeat_bare(const struct probe *table, const struct probe *bare, size_t line_length)
{
	static struct screen_cell changes[MOST_CELLS];
	size_t count = find_changes(table, bare, changes);
	FILE *file = fopen(FRAME_FILE, "wb");

	/* The frame is synced here, so that none of its cost falls on the sync that is timed. */
	if (!file || fwrite(&line_length, sizeof(line_length), 1, file) != 1 ||
	    fwrite(changes, sizeof(*changes), count, file) != count || fflush(file) != 0 ||
	    fsync(fileno(file)) != 0 || fclose(file) != 0)
		give_up("the frame cannot be written");
	probe_press(bare, LOAD_KEY);
	double time = probe_press(bare, PAINT_KEY);

	if (find_changes(table, bare, changes) > 0)
		give_up("the bare program's screen differs from Adjutant's");
	return time;
}

static void compare_play(const char *what, const struct play *play, const struct probe *table)
{
	int width;
	int height;

	vterm_get_size(table->emulator, &height, &width);
	struct probe bare = probe_start("bare-ncurses", width, height);
	struct samples ours = {0};
	struct samples yardstick = {0};

	probe_await(&bare, READY_TEXT);
	probe_follow_screen(&bare, width, height);
	/* Ctrl-L makes Adjutant send its whole screen. */
	probe_press(table, "\f");
	repeat_bare(table, &bare, 0);
	for (int i = 0; i < PRESSES; i++) {
		const struct press *press = &play->presses[i % play->count];

		if (press->after) {
			probe_press(table, press->after);
			repeat_bare(table, &bare, 0);
		}
		size_t before = size_of("table.save");

		samples_add(&ours, probe_press(table, press->key));
		if (size_of("table.save") == before)
			give_up("a key saved nothing");
		if (play->after_key)
			play->after_key(play->context);
		samples_add(&yardstick, repeat_bare(table, &bare, size_of("table.save") - before));
	}
	probe_end(&bare);
	report(what, "ms", median(&ours), median(&yardstick), 3 * median(&yardstick));
}

void compare_shock_keys(const char *what, const struct probe *table,
			void (*after_key)(const void *context), const void *context)
{
	compare_play(what,
		     &(struct play){.presses = tallies, COUNT_OF(tallies), after_key, context},
		     table);
}

static void compare_keys(const struct play *play, int commands, int width, int height)
{
	struct probe table = open_table(play->match, commands, width, height);

	probe_follow_screen(&table, width, height);
	compare_play(phrase_format("Key to paint, %s, %dx%d, %d commands / bare", play->name, width,
				   height, commands)
			     .text,
		     play, &table);
	probe_end(&table);
}

void measure_keys(void)
{
	static const struct play plays[] = {
		{"Shock", &duel, tallies, COUNT_OF(tallies)},
		{"Phase", &duel, phase, COUNT_OF(phase)},
		{"Shock, 8 platoons", &club_night, tallies, COUNT_OF(tallies)},
		{"Phase, 8 platoons", &club_night, club_phase, COUNT_OF(club_phase)},
	};

	for (const struct play *play = plays; play < plays + COUNT_OF(plays); play++) {
		compare_keys(play, 0, 80, 24);
		compare_keys(play, LONG_GAME, 160, 50);
	}
}
