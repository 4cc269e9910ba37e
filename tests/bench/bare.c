/*
 * The yardstick for key to paint: an ncurses program with no game in it. For each key it appends
 * and syncs a line, and paints cells that were made ready beforehand.
 */
#define NCURSES_WIDECHAR 1

#include <curses.h>
#include <fcntl.h>
#include <locale.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "frame.h"

static char line[65536];
static size_t line_length;
static struct screen_cell cells[MOST_CELLS];
static cchar_t glyphs[MOST_CELLS];
static size_t cell_count;

static bool load_frame(void)
{
	FILE *file = fopen(FRAME_FILE, "rb");

	if (!file)
		return false;
	bool has_length = fread(&line_length, sizeof(line_length), 1, file) == 1;

	cell_count = has_length ? fread(cells, sizeof(*cells), MOST_CELLS, file) : 0;
	fclose(file);
	for (size_t i = 0; i < cell_count; i++) {
		const struct screen_cell *cell = &cells[i];
		bool coloured = cell->foreground >= 0 || cell->background >= 0;
		int pair = coloured ? alloc_pair(cell->foreground, cell->background) : 0;
		attr_t attributes = (cell->bold ? A_BOLD : 0) | (cell->reverse ? A_REVERSE : 0) |
				    (cell->underline ? A_UNDERLINE : 0);

		setcchar(&glyphs[i], (wchar_t[]){cell->character, 0}, attributes, (short)pair,
			 NULL);
	}
	return has_length && line_length <= sizeof(line) && write(STDOUT_FILENO, "\a", 1) == 1;
}

static bool save_and_paint(int save)
{
	if (line_length > 0 && (write(save, line, line_length) < 0 || fdatasync(save) != 0))
		return false;
	for (size_t i = 0; i < cell_count; i++)
		mvadd_wchnstr(cells[i].row, cells[i].column, &glyphs[i], 1);
	return refresh() == OK;
}

int main(void)
{
	int save = open("bare.save", O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, 0600);

	setlocale(LC_CTYPE, "");
	initscr();
	/* As in Adjutant: without this, ncurses makes a separate write for every cursor move. */
	endwin();
	doupdate();
	cbreak();
	noecho();
	curs_set(0);
	leaveok(stdscr, TRUE);
	typeahead(-1);
	start_color();
	use_default_colors();
	addstr(READY_TEXT);
	refresh();
	/* The benchmark follows the screen from the first frame on, so that one is sent whole. */
	clearok(curscr, TRUE);
	for (int key = getch(); key != ERR; key = getch())
		if (!(key == *LOAD_KEY ? load_frame() : save_and_paint(save)))
			break;
	endwin();
	return EXIT_FAILURE;
}
