#include "block_text.h"

#include <stdlib.h>
#include <string.h>

#include "adjutant/memory.h"

/* Opens a block if the line ends with a | or > that is the value of a key or an item. */
static void look_for_opening(struct block_text *block, const char *line)
{
	const char *value = line + strspn(line, " ");
	const char *owner = NULL;

	while (value[0] == '-' && value[1] == ' ') {
		owner = value;
		value += 1 + strspn(value + 1, " ");
	}
	const char *colon = strchr("#|>", *value) ? NULL : strstr(value, ": ");

	if (colon) {
		owner = value;
		value = colon + 1 + strspn(colon + 1, " ");
	}
	if (!owner || (*value != '|' && *value != '>'))
		return;
	/* A digit after the mark states the indentation. A sign is about the last line's end. */
	char digit = value[1 + strspn(value + 1, "+-")];

	*block = (struct block_text){true, (size_t)(owner - line)};
	if (digit >= '1' && digit <= '9')
		block->indent = block->owner_indent + (size_t)(digit - '0');
}

/* A first line's plain spaces are the indentation, if there are enough of them for that. */
static size_t indent_of_first_line(const struct block_text *block, const struct buffer *margin)
{
	size_t plain = strspn(buffer_text(margin), " ");

	return plain > block->owner_indent ? plain : margin->length;
}

void block_text_take_line(struct block_text *block, struct buffer *text, size_t start,
			  struct buffer *margin)
{
	bool is_first = block->indent == 0;

	if (!block->open || margin->length <= block->owner_indent ||
	    margin->length < block->indent) {
		block->open = false;
		look_for_opening(block, buffer_text(text) + start);
		return;
	}
	if (is_first)
		block->indent = indent_of_first_line(block, margin);
	char *words = memory_copy_text(buffer_text(text) + start + margin->length);

	buffer_truncate(text, start + block->indent);
	for (const char *mark = buffer_text(margin) + block->indent; *mark; mark++) {
		/* libyaml would take a space that begins the first line for more indentation. */
		if (*mark == MARGIN_WIDE)
			buffer_add(text, "\u3000");
		else if (!is_first)
			buffer_add_char(text, ' ');
	}
	buffer_add(text, words);
	buffer_truncate(margin, block->indent);
	free(words);
}
