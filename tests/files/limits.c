/* Each limit on a document: accepted at it, and refused one past it. */
#include "reading.h"

/* Each writes a document that has `amount` of what is limited. */

static void write_bytes(struct buffer *text, int amount)
{
	buffer_add(text, "a: 1");
	buffer_repeat(text, "\n", amount - (int)text->length);
}

static void write_line(struct buffer *text, int amount)
{
	buffer_repeat(text, "é", amount);
}

static void write_depth(struct buffer *text, int amount)
{
	buffer_repeat(text, "[", amount);
	buffer_repeat(text, "]", amount);
}

static void write_depth_by_alias(struct buffer *text, int amount)
{
	buffer_add(text, "- &deep ");
	write_depth(text, amount - 2);
	buffer_add(text, "\n- [*deep]\n");
}

static void write_nodes(struct buffer *text, int amount)
{
	buffer_repeat(text, "- x\n", amount - 1);
}

static void write_anchors(struct buffer *text, int amount)
{
	buffer_repeat(text, "- &a x\n", amount);
}

static void write_keys(struct buffer *text, int amount)
{
	for (int i = 0; i < amount; i++)
		buffer_format(text, "key%d: x\n", i);
}

static void write_key_bytes(struct buffer *text, int amount)
{
	buffer_repeat(text, "k", amount);
	buffer_add(text, ": x\n");
}

static const struct {
	void (*write)(struct buffer *text, int amount);
	int limit;
	const char *place;
	const char *words;
} limits[] = {
	{write_bytes, DOCUMENT_MAX_BYTES, "f:1:1:", "larger than 1 MB"},
	{write_line, DOCUMENT_MAX_LINE, "f:1:10001:", "longer than 10000 characters"},
	{write_depth, DOCUMENT_MAX_DEPTH, "f:1:21:", "more than 20 levels"},
	{write_depth_by_alias, DOCUMENT_MAX_DEPTH, "f:2:4:", "more than 20 levels"},
	{write_nodes, DOCUMENT_MAX_NODES, "f:50000:3:", "more than 50000 keys and values"},
	{write_anchors, DOCUMENT_MAX_ANCHORS, "f:201:3:", "more than 200 anchors"},
	{write_keys, DOCUMENT_MAX_KEYS, "f:201:", "more than 200 keys"},
	{write_key_bytes, DOCUMENT_MAX_KEY_BYTES, "f:1:1:", "at most 100 bytes"},
};

START_TEST(accepts_the_limit)
{
	struct buffer text = {0};

	limits[_i].write(&text, limits[_i].limit);
	node_free(parse(buffer_text(&text)));
	buffer_free(&text);
}

START_TEST(refuses_one_more)
{
	struct buffer text = {0};

	limits[_i].write(&text, limits[_i].limit + 1);
	expect_unreadable(buffer_text(&text), text.length, limits[_i].place, limits[_i].words);
	buffer_free(&text);
}

START_TEST(aliases_cannot_multiply_nodes)
{
	struct buffer text = {0};

	buffer_add(&text, "- &a [x, x, x, x, x, x, x, x, x, x]\n");
	for (int name = 'b'; name <= 'k'; name++) {
		buffer_format(&text, "- &%c [", name);
		buffer_repeat(&text, phrase_format("*%c, ", name - 1).text, 10);
		buffer_add(&text, "]\n");
	}
	expect_unreadable(buffer_text(&text), text.length, "f:5:", "what aliases repeat");
	buffer_free(&text);
}

START_TEST(aliases_cannot_multiply_text)
{
	struct buffer text = {0};

	buffer_add(&text, "- &a ");
	buffer_repeat(&text, "x", 8192);
	buffer_repeat(&text, "\n- *a", 200);
	expect_unreadable(buffer_text(&text), text.length, "f:129:", "bytes of text");
	buffer_free(&text);
}

START_TEST(a_file_of_open_brackets_stops_at_the_depth)
{
	struct buffer text = {0};

	buffer_repeat(&text, "[\n", DOCUMENT_MAX_BYTES / 2);
	expect_unreadable(buffer_text(&text), text.length, "f:21:1:", "levels");
	buffer_free(&text);
}

void add_tests(TCase *tests)
{
	tcase_add_loop_test(tests, accepts_the_limit, 0, COUNT_OF(limits));
	tcase_add_loop_test(tests, refuses_one_more, 0, COUNT_OF(limits));
	tcase_add_test(tests, aliases_cannot_multiply_nodes);
	tcase_add_test(tests, aliases_cannot_multiply_text);
	tcase_add_test(tests, a_file_of_open_brackets_stops_at_the_depth);
}
