/* For wcwidth. */
#ifndef _XOPEN_SOURCE
#define _XOPEN_SOURCE 700 /* NOLINT(bugprone-reserved-identifier) */
#endif
/* For the wide-character functions of curses. */
#define NCURSES_WIDECHAR 1

#include "emoji.h"

#include <curses.h>
#include <stdlib.h>
#include <string.h>
#include <wchar.h>

#include "adjutant/memory.h"

struct held_emoji {
	int y;
	int x;
	cchar_t cell;
};

/* The other wide characters are Chinese, Japanese and Korean, on whose width all agree. */
static bool is_emoji(const cchar_t *cell)
{
	wchar_t characters[CCHARW_MAX + 1] = {0};
	attr_t attributes;
	short pair;

	getcchar(cell, characters, &attributes, &pair, NULL);
	wchar_t first = *characters;

	return ((first >= 0x2300 && first <= 0x2BFF) || (first >= 0x1F000 && first <= 0x1FFFF)) &&
	       wcwidth(first) == 2;
}

/* Whether curses will leave the row alone. */
static bool is_on_terminal(int y)
{
	size_t size = (size_t)(COLS + 1) * sizeof(cchar_t);
	cchar_t *wanted = memory_new(size);
	cchar_t *shown = memory_new(size);
	int cursor_y;
	int cursor_x;

	getyx(curscr, cursor_y, cursor_x);
	mvin_wchnstr(y, 0, wanted, COLS);
	mvwin_wchnstr(curscr, y, 0, shown, COLS);
	wmove(curscr, cursor_y, cursor_x);
	bool same = !is_cleared(curscr) && memcmp(wanted, shown, size) == 0;

	free(wanted);
	free(shown);
	return same;
}

static void put_blanks_for(const struct held_emoji *emoji)
{
	wchar_t characters[CCHARW_MAX + 1];
	attr_t attributes;
	short pair;

	getcchar(&emoji->cell, characters, &attributes, &pair, NULL);
	attr_set(attributes & ~A_COLOR, pair, NULL);
	mvaddstr(emoji->y, emoji->x, "  ");
}

void emoji_send_apart(void)
{
	struct held_emoji *held = NULL;
	int capacity = 0;
	int count = 0;

	for (int y = 0; y < LINES; y++) {
		if (is_on_terminal(y))
			continue;
		for (int x = 0; x < COLS; x++) {
			struct held_emoji emoji = {y, x};

			mvin_wch(y, x, &emoji.cell);
			if (!is_emoji(&emoji.cell))
				continue;
			held = memory_grow(held, &capacity, count, sizeof(*held));
			held[count++] = emoji;
			put_blanks_for(&emoji);
		}
	}
	refresh();
	attr_set(A_NORMAL, 0, NULL);
	for (int i = 0; i < count; i++) {
		const struct held_emoji *emoji = &held[i];

		mvadd_wch(emoji->y, emoji->x, &emoji->cell);
		refresh();
		/* Curses no longer knows where the cursor is, so put it somewhere known. */
		mvcur(-1, -1, emoji->y, emoji->x);
		/* Unlike the rest of curses, mvcur writes through stdio. */
		fflush(stdout);
	}
	free(held);
}
