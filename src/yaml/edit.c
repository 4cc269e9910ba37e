/*
 * Changing a file that a person may have written, line by line, so that his comments and layout
 * stay. The result is read again, and is used only if it says just what was wanted.
 */
#include <stdlib.h>
#include <string.h>

#include "adjutant/memory.h"
#include "adjutant/text.h"
#include "input.h"

static const char byte_order_mark[] = "\xEF\xBB\xBF";

struct editing {
	const char **lines; /* where each begins, from 1; the last is the end of the text */
	int line_count;
	int line_capacity;
	int next;		 /* the first line that has been neither copied nor dropped */
	const char *line_ending; /* the file's own */
	struct buffer *text;
};

static void find_lines(struct editing *editing, const char *text)
{
	for (int line = 0;; line++) {
		editing->lines = memory_grow(editing->lines, &editing->line_capacity, line,
					     sizeof(*editing->lines));
		editing->lines[line] = text;
		if (line == 0)
			continue;
		if (!*text)
			break;
		editing->line_count = line;
		text += strcspn(text, "\r\n");
		if (line == 1 && *text == '\r')
			editing->line_ending = text[1] == '\n' ? "\r\n" : "\r";
		text += *text == '\r';
		text += *text == '\n';
	}
}

static size_t margin_of(const struct editing *editing, int line)
{
	return strspn(editing->lines[line], " \t");
}

static void copy_lines_before(struct editing *editing, int end)
{
	for (; editing->next < end && editing->next <= editing->line_count; editing->next++) {
		const char *line = editing->lines[editing->next];

		buffer_add_bytes(editing->text, line, strcspn(line, "\r\n"));
		buffer_add(editing->text, editing->line_ending);
	}
}

static int last_line_within(const struct node *node)
{
	int last = larger_of(node->key_at.line, node_is_blank(node) ? 0 : node->at.line);

	for (int i = 0; i < node->count; i++)
		last = larger_of(last, last_line_within(node->items[i]));
	return last;
}

/* The line after an entry. A long text or a closing bracket may follow its last value. */
static int end_of_entry(const struct editing *editing, const struct node *entry)
{
	int line = last_line_within(entry) + 1;

	for (; line <= editing->line_count; line++) {
		char first = editing->lines[line][margin_of(editing, line)];

		if (strchr("#\r\n", first) ||
		    (margin_of(editing, line) <= margin_of(editing, entry->key_at.line) &&
		     !strchr("]}", first)))
			break;
	}
	return line;
}

/* NULL if the line has none. */
static const char *comment_in(const char *line)
{
	const char *end = line + strcspn(line, "\r\n");
	bool is_quoted = false;

	for (const char *at = line; at < end; at++) {
		is_quoted ^= *at == '"';
		if (*at == '#' && !is_quoted && (at == line || strchr(" \t", at[-1])))
			return at;
	}
	return NULL;
}

/* The comments among an entry's lines outlive it, on lines of their own. */
static void drop_entry(struct editing *editing, const struct node *entry, const char *margin)
{
	copy_lines_before(editing, entry->key_at.line);
	for (int end = end_of_entry(editing, entry); editing->next < end; editing->next++) {
		const char *comment = comment_in(editing->lines[editing->next]);

		if (comment)
			buffer_format(editing->text, "%s%.*s%s", margin,
				      (int)strcspn(comment, "\r\n"), comment, editing->line_ending);
	}
}

static void add_entry(struct editing *editing, const struct node *entry, const char *margin)
{
	struct node *items[] = {(struct node *)entry};
	struct buffer yaml = {0};

	document_write(&(struct node){.type = NODE_MAP, .items = items, .count = 1}, &yaml);
	for (const char *line = buffer_text(&yaml); *line; line += strcspn(line, "\n") + 1)
		buffer_format(editing->text, "%s%.*s%s", margin, (int)strcspn(line, "\n"), line,
			      editing->line_ending);
	buffer_free(&yaml);
}

/* Whether each entry of a map begins a line, as it does unless the map is in brackets. */
static bool is_one_to_a_line(const struct editing *editing, const struct node *map)
{
	if (map->type != NODE_MAP || map->count == 0)
		return false;
	int last = map->key_at.line;

	for (int i = 0; i < map->count; i++) {
		int line = map->items[i]->key_at.line;

		if (line <= last || line > editing->line_count)
			return false;
		last = line;
	}
	return map->at.line == map->items[0]->key_at.line &&
	       editing->lines[map->at.line][margin_of(editing, map->at.line)] != '{';
}

static void edit_map(struct editing *editing, const struct node *old, const struct node *new)
{
	int first = old->items[0]->key_at.line;
	struct phrase margin =
		phrase_format("%.*s", (int)margin_of(editing, first), editing->lines[first]);

	for (int i = 0; i < old->count; i++) {
		const struct node *was = old->items[i];
		const struct node *is = node_find(new, was->key);

		if (is && node_equal(was, is))
			continue;
		if (is && is->type == NODE_MAP && is->count > 0 && is_one_to_a_line(editing, was)) {
			edit_map(editing, was, is);
			continue;
		}
		drop_entry(editing, was, margin.text);
		if (is)
			add_entry(editing, is, margin.text);
	}
	copy_lines_before(editing, end_of_entry(editing, old->items[old->count - 1]));
	for (int i = 0; i < new->count; i++)
		if (!node_find(old, new->items[i]->key))
			add_entry(editing, new->items[i], margin.text);
}

static bool reads_as(const struct buffer *text, const struct node *wanted)
{
	struct problems problems = {0};
	struct node *read = document_parse("", buffer_text(text), text->length, &problems);
	bool same = read && problems.errors == 0 && node_equal(read, wanted);

	node_free(read);
	problems_free(&problems);
	return same;
}

bool document_edit(const struct buffer *bytes, const struct node *old, const struct node *new,
		   struct buffer *edited)
{
	struct problems problems = {0};
	struct input input = {"", &problems};
	struct editing editing = {.next = 1, .line_ending = "\n", .text = edited};
	bool is_text = decode_bytes(&input, buffer_text(bytes), bytes->length);
	const char *text = buffer_text(&input.text);

	if (strncmp(text, byte_order_mark, strlen(byte_order_mark)) == 0) {
		buffer_add(edited, byte_order_mark);
		text += strlen(byte_order_mark);
	}
	find_lines(&editing, text);
	bool can_edit = is_text && is_one_to_a_line(&editing, old);

	if (can_edit) {
		edit_map(&editing, old, new);
		copy_lines_before(&editing, editing.line_count + 1);
	}
	free(editing.lines);
	buffer_free(&input.text);
	problems_free(&problems);
	return can_edit && reads_as(edited, new);
}
