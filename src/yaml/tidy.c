/* Cleans up what libyaml would refuse or misread: line ends, odd spaces, tabs, Markdown fences. */
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

#include "adjutant/buffer.h"
#include "adjutant/memory.h"
#include "adjutant/text.h"
#include "input.h"

/* A line's margin has one byte for each space that begins it: one of these, or else ' '. */
enum { MARGIN_TAB = '\t', MARGIN_WIDE = 'W' };

/* A zeroed one is outside any such text. */
struct block_text {
	bool open;
	size_t owner_indent; /* of the key or dash that the text belongs to */
	size_t indent;	     /* of the text; 0 until that is known */
};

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

/*
 * Takes each line that is not blank. The line is the end of `text`, from `start`, and its margin
 * has been written there as plain spaces. Whatever part of the margin is text is put back in the
 * line, and taken out of `margin`.
 */
static void block_text_take_line(struct block_text *block, struct buffer *text, size_t start,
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

enum { END_OF_FILE_MARK = 0x1A, IDEOGRAPHIC_SPACE = 0x3000, MOST_TABS_REPORTED = 20 };

struct tidier {
	const struct input *input;
	struct buffer text;
	struct position at;
	size_t line_start;
	struct buffer margin; /* this line's indentation, as block_text.h describes it */
	struct block_text block;
	bool in_braces; /* the whole file is, as JSON is, so its indentation means nothing */
	bool in_indentation;
	bool control_reported; /* on this line */
	int tabs_reported;
	int first_content; /* the first line that is not blank or a comment, or 0 */
	bool fence_opened;
	bool fence_closed;
	size_t fence_indent;
	bool hopeless;
};

/* Soft hyphens, zero-width spaces, word joiners and byte order marks. */
static bool is_invisible(int32_t code)
{
	return code == 0xAD || code == 0x200B || code == 0x2060 || code == 0xFEFF;
}

static bool is_space(int32_t code)
{
	if (code < 0x80)
		return code == ' ' || code == '\t';
	return utf8proc_category(code) == UTF8PROC_CATEGORY_ZS;
}

static bool is_control(int32_t code, const char *bytes, size_t length)
{
	char character[sizeof(code) + 1] = {0};

	if (code < 0x80)
		return code < ' ' || code == 0x7F;
	memcpy(character, bytes, length);
	return text_problem(character) || code == 0xFFFE || code == 0xFFFF;
}

static void report_control(struct tidier *tidier, int32_t code)
{
	if (code == 0) {
		input_error(tidier->input, tidier->at,
			    "a NUL control character, so this is not a text file; "
			    "save it as plain text in UTF-8");
		tidier->hopeless = true;
	} else if (!tidier->control_reported) {
		input_error(tidier->input, tidier->at,
			    "a control character (U+%04X), which may not show; "
			    "delete it, or retype the line",
			    (unsigned)code);
	}
	tidier->control_reported = true;
}

static char margin_mark(int32_t space)
{
	if (space == IDEOGRAPHIC_SPACE)
		return MARGIN_WIDE;
	return space == '\t' ? MARGIN_TAB : ' ';
}

static void add_character(struct tidier *tidier, int32_t code, const char *bytes, size_t length)
{
	if (is_invisible(code))
		return;
	if (is_space(code)) {
		if (tidier->in_indentation)
			buffer_add_char(&tidier->margin, margin_mark(code));
		buffer_add_char(&tidier->text, ' ');
	} else if (is_control(code, bytes, length)) {
		report_control(tidier, code);
	} else {
		tidier->in_indentation = false;
		buffer_add_bytes(&tidier->text, bytes, length);
	}
	if (tidier->at.column > DOCUMENT_MAX_LINE) {
		input_error(tidier->input, tidier->at,
			    "this line is longer than %d characters; break it up",
			    DOCUMENT_MAX_LINE);
		tidier->hopeless = true;
	}
	tidier->at.column++;
}

/* A fence that is indented further than the first is part of some text, such as a briefing. */
static bool is_fence(const struct tidier *tidier, const char *content, size_t indent)
{
	if (strncmp(content, "```", 3) != 0 && strncmp(content, "~~~", 3) != 0)
		return false;
	return !tidier->first_content || indent <= tidier->fence_indent;
}

static void check_content(struct tidier *tidier, const char *line)
{
	if (tidier->fence_closed) {
		/* If text came before the only fence so far, that text is what lies outside. */
		int outside = tidier->fence_opened ? tidier->at.line : tidier->first_content;

		input_error(tidier->input, (struct position){outside, 1},
			    "this is outside the ``` fence; delete it, or put a # in front");
		tidier->hopeless = true;
		return;
	}
	/* %TAG directives serve only tags, and libyaml takes quadratic time over many. */
	if (strncmp(line, "%TAG", strlen("%TAG")) == 0) {
		input_error(tidier->input, (struct position){tidier->at.line, 1},
			    "tags are not used in these files; remove this line");
		tidier->hopeless = true;
	}
	if (!tidier->first_content) {
		tidier->first_content = tidier->at.line;
		tidier->in_braces = line[0] == '{';
	}
	const char *margin = buffer_text(&tidier->margin);
	const char *tab = strchr(margin, MARGIN_TAB);

	if (tab && !tidier->in_braces && tidier->tabs_reported++ < MOST_TABS_REPORTED)
		input_error(
			tidier->input, (struct position){tidier->at.line, (int)(tab - margin) + 1},
			"this line is indented with a tab, which has no fixed width; use spaces");
}

static void end_line(struct tidier *tidier)
{
	const char *line = buffer_text(&tidier->text) + tidier->line_start;
	size_t indent = strspn(line, " ");
	bool fence = is_fence(tidier, line + indent, indent);

	if (fence && !tidier->fence_opened && !tidier->first_content) {
		tidier->fence_opened = true;
		tidier->fence_indent = indent;
	} else if (fence) {
		tidier->fence_closed = true;
	}
	if (fence || !line[indent]) {
		buffer_truncate(&tidier->text, tidier->line_start);
	} else {
		bool is_comment = line[indent] == '#';

		block_text_take_line(&tidier->block, &tidier->text, tidier->line_start,
				     &tidier->margin);
		if (!is_comment)
			check_content(tidier, buffer_text(&tidier->text) + tidier->line_start);
	}
	buffer_add_char(&tidier->text, '\n');
	tidier->line_start = tidier->text.length;
	tidier->at = (struct position){tidier->at.line + 1, 1};
	buffer_truncate(&tidier->margin, 0);
	tidier->in_indentation = true;
	tidier->control_reported = false;
}

/* Tidies the next character or line end, and returns its length in bytes. */
static size_t take_next(struct tidier *tidier, const char *text, size_t left)
{
	int32_t code = (unsigned char)*text;
	size_t length = 1;

	if (code == '\n' || code == '\r') {
		end_line(tidier);
		return code == '\r' && text[1] == '\n' ? 2 : 1;
	}
	if (code >= 0x80)
		length = (size_t)utf8proc_iterate((const utf8proc_uint8_t *)text,
						  (utf8proc_ssize_t)left, &code);
	if (code != END_OF_FILE_MARK || left > 1)
		add_character(tidier, code, text, length);
	return length;
}

bool tidy_text(struct input *input)
{
	struct tidier tidier = {.input = input, .at = {1, 1}, .in_indentation = true};
	const char *text = buffer_text(&input->text);

	for (size_t at = 0; at < input->text.length && !tidier.hopeless;)
		at += take_next(&tidier, text + at, input->text.length - at);
	if (!tidier.hopeless && tidier.text.length > tidier.line_start)
		end_line(&tidier);
	buffer_free(&tidier.margin);
	buffer_free(&input->text);
	input->text = tidier.text;
	return !tidier.hopeless && tidier.tabs_reported == 0;
}
