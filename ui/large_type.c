#include "large_type.h"

#include <ctype.h>
#include <limits.h>
#include <string.h>

#include "adjutant/text.h"

enum { DOTS_HIGH = 5, ASCII = 128 };

/* Each character's five rows of dots, from the top. */
static const char *const glyphs[ASCII] = {
	['A'] = ".#. #.# ### #.# #.#",
	['B'] = "##. #.# ##. #.# ##.",
	['C'] = "### #.. #.. #.. ###",
	['D'] = "##. #.# #.# #.# ##.",
	['E'] = "### #.. ##. #.. ###",
	['F'] = "### #.. ##. #.. #..",
	['G'] = ".### #... #.## #..# .###",
	['H'] = "#.# #.# ### #.# #.#",
	['I'] = "### .#. .#. .#. ###",
	['J'] = "..# ..# ..# #.# ###",
	['K'] = "#.# #.# ##. #.# #.#",
	['L'] = "#.. #.. #.. #.. ###",
	['M'] = "#...# ##.## #.#.# #...# #...#",
	['N'] = "#..# ##.# #.## #..# #..#",
	['O'] = ".##. #..# #..# #..# .##.",
	['P'] = "### #.# ### #.. #..",
	['Q'] = ".##. #..# #..# #.#. .#.#",
	['R'] = "##. #.# ##. #.# #.#",
	['S'] = ".## #.. .#. ..# ##.",
	['T'] = "### .#. .#. .#. .#.",
	['U'] = "#.# #.# #.# #.# ###",
	['V'] = "#.# #.# #.# #.# .#.",
	['W'] = "#...# #...# #.#.# ##.## #...#",
	['X'] = "#.# #.# .#. #.# #.#",
	['Y'] = "#.# #.# .#. .#. .#.",
	['Z'] = "### ..# .#. #.. ###",
	['0'] = "### #.# #.# #.# ###",
	['1'] = ".#. ##. .#. .#. ###",
	['2'] = "### ..# ### #.. ###",
	['3'] = "### ..# .## ..# ###",
	['4'] = "#.# #.# ### ..# ..#",
	['5'] = "### #.. ### ..# ###",
	['6'] = "### #.. ### #.# ###",
	['7'] = "### ..# ..# ..# ..#",
	['8'] = "### #.# ### #.# ###",
	['9'] = "### #.# ### ..# ###",
	[' '] = ". . . . .",
	['?'] = "### ..# .## ... .#.",
	['-'] = ".. .. ## .. ..",
	['+'] = "... .#. ### .#. ...",
	['.'] = ". . . . #",
	[':'] = ". # . # .",
	['/'] = "..# ..# .#. #.. #..",
	['\''] = "# # . . .",
	['"'] = "#.# #.# ... ... ...",
};

/* Accents are left off, and there are only capitals. Moves `text` on to the next character. */
static const char *next_glyph(const char **text)
{
	int ignored;
	int letter = (unsigned char)**text < ASCII ? **text : text_base_letter(*text);
	bool is_unknown = letter == '?' && **text != '?';

	if (strncmp(*text, "·", strlen("·")) == 0) {
		*text += strlen("·");
		return ". . # . .";
	}
	*text += text_next(*text, &ignored);
	return is_unknown ? NULL : glyphs[toupper(letter) % ASCII];
}

static int dots_wide(const char *glyph)
{
	return (int)strcspn(glyph, " ");
}

static bool has_dot(const char *glyph, int across, int half_row, int scale)
{
	return half_row >= 0 && half_row < DOTS_HIGH * scale &&
	       glyph[half_row / scale * (dots_wide(glyph) + 1) + across] == '#';
}

int large_height(int scale)
{
	return scale ? (DOTS_HIGH * scale + 1) / 2 : 1;
}

int large_scale_within(int rows)
{
	return 2 * rows / DOTS_HIGH;
}

int large_width(const char *text, int scale)
{
	int dots = 0;

	if (scale == 0 || !*text)
		return text_width(text);
	while (*text) {
		const char *glyph = next_glyph(&text);

		if (!glyph)
			return INT_MAX;
		dots += dots_wide(glyph) + 1;
	}
	return (dots - 1) * scale;
}

void large_add(struct view *view, enum tone tone, const char *text, int scale, int row)
{
	static const char *const blocks[] = {" ", "▀", "▄", "█"};
	struct buffer line = {0};

	if (scale == 0) {
		view_add(view, tone, "%*s", row == 0 ? 0 : text_width(text), row == 0 ? text : "");
		return;
	}
	while (*text) {
		const char *glyph = next_glyph(&text);
		/* A glyph of an odd height starts half a row down, which keeps it clear of what is
		 * above. */
		int top = 2 * row - scale % 2;

		for (int across = 0; glyph && across < dots_wide(glyph); across++)
			buffer_repeat(&line,
				      blocks[has_dot(glyph, across, top, scale) +
					     2 * has_dot(glyph, across, top + 1, scale)],
				      scale);
		buffer_repeat(&line, " ", *text ? scale : 0);
	}
	view_add_bytes(view, tone, buffer_text(&line), line.length);
	buffer_free(&line);
}
