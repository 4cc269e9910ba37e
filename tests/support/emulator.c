#include "emulator.h"

#include <string.h>
#include <vterm.h>

static struct {
	VTerm *terminal;
	int width;
	int height;
	struct buffer unfed; /* the start of a character whose end is still to come */
	struct buffer screen;
} emulator;

void emulator_begin(int width, int height)
{
	emulator.width = width;
	emulator.height = height;
	emulator.terminal = vterm_new(height, width);
	vterm_set_utf8(emulator.terminal, 1);
	vterm_screen_enable_altscreen(vterm_obtain_screen(emulator.terminal), 1);
	vterm_screen_reset(vterm_obtain_screen(emulator.terminal), 1);
}

void emulator_end(void)
{
	if (emulator.terminal)
		vterm_free(emulator.terminal);
	emulator.terminal = NULL;
	buffer_free(&emulator.unfed);
}

bool emulator_resize(int width, int height)
{
	if (width == emulator.width && height == emulator.height)
		return false;
	emulator.width = width;
	emulator.height = height;
	vterm_set_size(emulator.terminal, height, width);
	return true;
}

/* How many bytes at the end are a UTF-8 character that is not whole. */
static size_t unfinished_length(const struct buffer *text)
{
	for (size_t back = 1; back <= 3 && back <= text->length; back++) {
		unsigned byte = (unsigned char)text->bytes[text->length - back];
		size_t whole = 1U + (byte >= 0xC0) + (byte >= 0xE0) + (byte >= 0xF0);

		if ((byte & 0xC0) != 0x80)
			return whole > back ? back : 0;
	}
	return 0;
}

/* libvterm 0.1 spoils a character that comes in two writes, as reads may split it. */
void emulator_feed(const char *bytes, size_t count)
{
	struct buffer all = emulator.unfed;

	buffer_add_bytes(&all, bytes, count);
	size_t whole = all.length - unfinished_length(&all);

	vterm_input_write(emulator.terminal, all.bytes, whole);
	emulator.unfed = (struct buffer){0};
	buffer_add_bytes(&emulator.unfed, all.bytes + whole, all.length - whole);
	buffer_free(&all);
}

static void add_row(struct buffer *text, int row, int columns)
{
	char bytes[8192];
	VTermRect rect = {row, row + 1, 0, columns};
	size_t length = vterm_screen_get_text(vterm_obtain_screen(emulator.terminal), bytes,
					      sizeof(bytes), rect);

	while (length > 0 && bytes[length - 1] == ' ')
		length--;
	buffer_add_bytes(text, bytes, length);
	buffer_add_char(text, '\n');
}

const char *emulator_text(void)
{
	buffer_truncate(&emulator.screen, 0);
	for (int row = 0; row < emulator.height; row++)
		add_row(&emulator.screen, row, emulator.width);
	return buffer_text(&emulator.screen);
}

static void add_colour(struct buffer *look, const char *part, const VTermColor *colour)
{
	if (VTERM_COLOR_IS_INDEXED(colour))
		buffer_list(look, " ", "%s %d", part, colour->indexed.idx);
}

struct phrase look_at(int row, int column)
{
	struct buffer look = {0};
	VTermScreenCell cell;

	vterm_screen_get_cell(vterm_obtain_screen(emulator.terminal), (VTermPos){row, column},
			      &cell);
	if (cell.attrs.bold)
		buffer_list(&look, " ", "bold");
	if (cell.attrs.reverse)
		buffer_list(&look, " ", "reverse");
	if (cell.attrs.underline)
		buffer_list(&look, " ", "underline");
	if (!VTERM_COLOR_IS_DEFAULT_FG(&cell.fg))
		add_colour(&look, "text", &cell.fg);
	if (!VTERM_COLOR_IS_DEFAULT_BG(&cell.bg))
		add_colour(&look, "ground", &cell.bg);
	return phrase_take(&look);
}

static unsigned rgb_of(VTermColor colour, bool is_default, unsigned usual)
{
	vterm_screen_convert_color_to_rgb(vterm_obtain_screen(emulator.terminal), &colour);
	return is_default
		       ? usual
		       : (unsigned)(colour.rgb.red << 16 | colour.rgb.green << 8 | colour.rgb.blue);
}

struct screen_cell screen_cell_at(int row, int column)
{
	VTermScreen *screen = vterm_obtain_screen(emulator.terminal);
	VTermScreenCell cell;

	vterm_screen_get_cell(screen, (VTermPos){row, column}, &cell);
	unsigned text = rgb_of(cell.fg, VTERM_COLOR_IS_DEFAULT_FG(&cell.fg), 0xe5e5e5);
	unsigned ground = rgb_of(cell.bg, VTERM_COLOR_IS_DEFAULT_BG(&cell.bg), 0x101010);
	struct screen_cell seen = {"", cell.attrs.reverse ? ground : text,
				   cell.attrs.reverse ? text : ground, cell.attrs.bold};

	vterm_screen_get_text(screen, seen.text, sizeof(seen.text) - 1,
			      (VTermRect){row, row + 1, column, column + 1});
	return seen;
}

static int index_of(const VTermColor *colour, bool is_default)
{
	return is_default || !VTERM_COLOR_IS_INDEXED(colour) ? 0 : 1 + colour->indexed.idx;
}

/* All that look_at describes, as a number, which is far quicker to make and to compare. */
static int look_number(const VTermScreenCell *cell)
{
	return index_of(&cell->fg, VTERM_COLOR_IS_DEFAULT_FG(&cell->fg)) << 12 |
	       index_of(&cell->bg, VTERM_COLOR_IS_DEFAULT_BG(&cell->bg)) << 3 |
	       (cell->attrs.bold != 0) << 2 | (cell->attrs.reverse != 0) << 1 |
	       (cell->attrs.underline != 0);
}

/* Each place where the look changes along a row. A wide character's is that of its left half. */
char *emulator_looks(void)
{
	VTermScreen *screen = vterm_obtain_screen(emulator.terminal);
	struct buffer looks = {0};
	VTermScreenCell cell;

	for (int row = 0; row < emulator.height; row++) {
		int last = 0;

		for (int column = 0; column < emulator.width; column += cell.width) {
			vterm_screen_get_cell(screen, (VTermPos){row, column}, &cell);
			int look = look_number(&cell);

			if (look != last)
				buffer_format(&looks, "%d,%d: %s\n", row, column,
					      look_at(row, column).text);
			last = look;
		}
	}
	return buffer_take(&looks);
}
