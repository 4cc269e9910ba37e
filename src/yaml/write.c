/*
 * Writes a tree as a person would lay it out. libyaml's emitter does not indent lists, and would
 * not escape the characters that tidy.c removes.
 */
#include <string.h>
#include <strings.h>
#include <utf8proc.h>

#include "adjutant/document.h"
#include "adjutant/memory.h"
#include "adjutant/text.h"

enum {
	INDENT = 2,
	LINE_WIDTH = 100,
	LONGEST_LINE = 2000, /* bytes; longer text is folded, to stay within DOCUMENT_MAX_LINE */
};

static void write_block(struct buffer *yaml, const struct node *node, int indent);

/* Returns the first character's length. An invalid byte has length 1 and the code -1. */
static size_t next_character(const char *text, int32_t *code)
{
	utf8proc_ssize_t length = utf8proc_iterate((const utf8proc_uint8_t *)text,
						   (utf8proc_ssize_t)strnlen(text, 4), code);

	if (length > 0)
		return (size_t)length;
	*code = -1;
	return 1;
}

/* Invisible characters are escaped, except joiners, which several scripts use in spelling. */
static bool needs_escape(int32_t code)
{
	utf8proc_category_t category = utf8proc_category(code);

	if (code == ' ' || code == 0x200C || code == 0x200D)
		return false;
	return code < 0 || code == 0xFFFE || code == 0xFFFF || category == UTF8PROC_CATEGORY_CC ||
	       category == UTF8PROC_CATEGORY_CF || category == UTF8PROC_CATEGORY_ZS ||
	       category == UTF8PROC_CATEGORY_ZL || category == UTF8PROC_CATEGORY_ZP;
}

static bool shows_as_it_is(const char *text, size_t length)
{
	if (length > LONGEST_LINE)
		return false;
	for (const char *end = text + length; text < end;) {
		int32_t code;

		text += next_character(text, &code);
		if (needs_escape(code))
			return false;
	}
	return true;
}

#define DIGITS "0123456789"

/* Such as 010, +1.10, 1_000, 1e3 and 0x1F, and dates such as 1944-06-06. */
static bool looks_like_a_number(const char *text)
{
	text += *text == '+';
	if (!*text || !strchr(DIGITS ".", *text))
		return false;
	if (text[0] == '0' && text[1] && strchr("xob", text[1]))
		return true;
	if (strspn(text, DIGITS) == strlen("1944") && !text[strspn(text, DIGITS "-")])
		return true;
	text += strspn(text, DIGITS "_.,");
	if (*text == 'e' || *text == 'E')
		text += 1 + strspn(text + 1, DIGITS "+-");
	return !*text || strcasecmp(text, "inf") == 0;
}

/* Whether other YAML tools, which give a type to whatever is not quoted, would change the text. */
static bool would_be_retyped(const char *text)
{
	static const char *const words[] = {"null", "true", "false", "yes", "no",
					    "on",   "off",  "y",     "n",   "="};

	for (int i = 0; i < COUNT_OF(words); i++)
		if (strcasecmp(text, words[i]) == 0)
			return true;
	return looks_like_a_number(text);
}

/* Whether it is a flag, a whole number or a half, spelt as any tool would write it back. */
static bool is_usual_value(const char *text)
{
	const char *point = strchr(text, '.');
	int number;

	if (text_to_number(text, &number))
		return strcmp(text, phrase_format("%d", number).text) == 0;
	if (point && text_to_number(phrase_format("%.*s", (int)(point - text), text).text, &number))
		return strcmp(text, phrase_format("%s%d.5", *text == '-' ? "-" : "",
						  number < 0 ? -number : number)
					    .text) == 0;
	return strcmp(text, "true") == 0 || strcmp(text, "false") == 0;
}

static bool can_be_plain(const char *text, bool in_brackets)
{
	size_t length = strlen(text);

	if (is_usual_value(text))
		return true;
	if (length == 0 || strchr(" -?:,[]{}#&*!|>'\"%@`~<.", text[0]) || text[length - 1] == ' ')
		return false;
	if (strncmp(text, "“", strlen("“")) == 0 || strncmp(text, "‘", strlen("‘")) == 0)
		return false;
	if (would_be_retyped(text) || strpbrk(text, in_brackets ? ":#,[]{}?" : ":#"))
		return false;
	return shows_as_it_is(text, length);
}

static void write_quoted(struct buffer *yaml, const char *text, int indent)
{
	size_t line_start = yaml->length;

	buffer_add_char(yaml, '"');
	while (*text) {
		int32_t code;
		size_t length = next_character(text, &code);

		if (yaml->length - line_start > LONGEST_LINE) {
			buffer_format(yaml, "\\\n%*s%s", indent + INDENT, "",
				      code == ' ' ? "\\" : "");
			line_start = yaml->length;
		}
		if (code == '"' || code == '\\')
			buffer_format(yaml, "\\%c", code);
		else if (code == '\n')
			buffer_add(yaml, "\\n");
		else if (needs_escape(code))
			buffer_format(yaml, code > 0xFFFF ? "\\U%08X" : "\\u%04X",
				      code < 0 ? 0xFFFDU : (unsigned)code);
		else
			buffer_add_bytes(yaml, text, length);
		text += length;
	}
	buffer_add_char(yaml, '"');
}

static void write_text(struct buffer *yaml, const char *text, bool in_brackets, int indent)
{
	if (can_be_plain(text, in_brackets))
		buffer_add(yaml, text);
	else
		write_quoted(yaml, text, indent);
}

/* Whether the text has several lines, and would be read back unchanged from a | block. */
static bool suits_paragraphs(const char *text)
{
	size_t length = strlen(text);

	if (!strchr(text, '\n') || strchr(" \n", text[0]) || strstr(text, " \n"))
		return false;
	if (text[length - 1] == ' ' || strcmp(text + length - 2, "\n\n") == 0)
		return false;
	for (; *text; text += length + (text[length] == '\n')) {
		length = strcspn(text, "\n");
		if (!shows_as_it_is(text, length))
			return false;
	}
	return true;
}

static void write_paragraphs(struct buffer *yaml, const char *text, int indent)
{
	buffer_add(yaml, text[strlen(text) - 1] == '\n' ? "|\n" : "|-\n");
	for (size_t length; *text; text += length + (text[length] == '\n')) {
		length = strcspn(text, "\n");
		buffer_format(yaml, "%*s%.*s\n", length ? indent : 0, "", (int)length, text);
	}
}

static void write_brackets(struct buffer *yaml, const struct node *node)
{
	buffer_add_char(yaml, node->type == NODE_MAP ? '{' : '[');
	for (int i = 0; i < node->count; i++) {
		if (i > 0)
			buffer_add(yaml, ", ");
		if (node->type == NODE_MAP) {
			write_text(yaml, node->items[i]->key, true, 0);
			buffer_add(yaml, ": ");
		}
		write_text(yaml, node->items[i]->text, true, 0);
	}
	buffer_add_char(yaml, node->type == NODE_MAP ? '}' : ']');
}

/* Writes a list or map of plain values on the current line, if it fits there. */
static bool try_brackets(struct buffer *yaml, const struct node *node)
{
	size_t start = yaml->length;

	for (int i = 0; i < node->count; i++)
		if (node->items[i]->type != NODE_TEXT || strchr(node->items[i]->text, '\n'))
			return false;
	buffer_add_char(yaml, ' ');
	write_brackets(yaml, node);
	size_t line = yaml->length;

	while (line > 0 && yaml->bytes[line - 1] != '\n')
		line--;
	if (node->count > 0 &&
	    (yaml->length - start > LONGEST_LINE || text_width(yaml->bytes + line) > LINE_WIDTH)) {
		buffer_truncate(yaml, start);
		return false;
	}
	buffer_add_char(yaml, '\n');
	return true;
}

/* Writes what follows a key's colon or an item's dash. The key or dash is at `indent`. */
static void write_value(struct buffer *yaml, const struct node *node, int indent)
{
	if (node->type == NODE_TEXT) {
		buffer_add_char(yaml, ' ');
		if (suits_paragraphs(node->text)) {
			write_paragraphs(yaml, node->text, indent + INDENT);
			return;
		}
		write_text(yaml, node->text, false, indent);
		buffer_add_char(yaml, '\n');
	} else if (!try_brackets(yaml, node)) {
		if (node->key)
			buffer_format(yaml, "\n%*s", indent + INDENT, "");
		else
			buffer_add_char(yaml, ' ');
		write_block(yaml, node, indent + INDENT);
	}
}

/* Writes one item to a line. The caller has indented the first line. */
static void write_block(struct buffer *yaml, const struct node *node, int indent)
{
	for (int i = 0; i < node->count; i++) {
		if (i > 0)
			buffer_repeat(yaml, " ", indent);
		if (node->type == NODE_MAP)
			write_text(yaml, node->items[i]->key, false, indent);
		buffer_add_char(yaml, node->type == NODE_MAP ? ':' : '-');
		write_value(yaml, node->items[i], indent);
	}
}

void document_write(const struct node *root, struct buffer *yaml)
{
	if (root->count > 0) {
		write_block(yaml, root, 0);
		return;
	}
	if (root->type == NODE_TEXT)
		write_quoted(yaml, root->text, 0);
	else
		write_brackets(yaml, root);
	buffer_add_char(yaml, '\n');
}
