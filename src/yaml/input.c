#include "input.h"

void input_error(const struct input *input, struct position at, const char *format, ...)
{
	va_list values;

	va_start(values, format);
	problems_verror(input->problems, (struct location){input->file, at.line, at.column}, format,
			values);
	va_end(values);
}

const char *cursor_seek(struct cursor *cursor, struct position to)
{
	struct position *at = &cursor->at;

	while (*cursor->text &&
	       (at->line < to.line || (at->line == to.line && at->column < to.column))) {
		if (*cursor->text++ == '\n')
			*at = (struct position){at->line + 1, 1};
		else
			at->column++;
		while (is_continuation_byte(*cursor->text))
			cursor->text++;
	}
	return cursor->text;
}
