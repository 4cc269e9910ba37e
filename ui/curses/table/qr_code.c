/* Fonts leave gaps between block characters, which spoil a code. So cells are coloured spaces, and
 * a block is used only where a cell's halves differ. */
#include "qr_code.h"

#include "curses/widgets/style.h"

enum { MARGIN = 2 };

struct rect qr_code_size(const struct share_code *code, bool large)
{
	int modules = code->width + 2 * MARGIN;

	return large ? (struct rect){0, 0, modules, 2 * modules}
		     : (struct rect){0, 0, (modules + 1) / 2, modules};
}

/* The row and column count from the corner of the margin. */
static bool is_dark(const struct share_code *code, int row, int column)
{
	return rect_has((struct rect){MARGIN, MARGIN, code->width, code->width}, row, column) &&
	       code->dark[row - MARGIN][column - MARGIN];
}

void qr_code_draw(struct canvas *canvas, struct rect at, const struct share_code *code, bool large,
		  bool inverted)
{
	struct rect size = qr_code_size(code, large);

	for (int y = 0; y < size.height; y++) {
		for (int x = 0; x < size.width; x++) {
			bool upper = large ? is_dark(code, y, x / 2) : is_dark(code, 2 * y, x);
			bool lower = large ? upper : is_dark(code, 2 * y + 1, x);

			canvas_text(canvas, (struct rect){at.y + y, at.x + x, 1, 1},
				    upper != inverted ? STYLE_WHITE_ON_BLACK : STYLE_BLACK_ON_WHITE,
				    upper == lower ? " " : "▄");
		}
	}
}
