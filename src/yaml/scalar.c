/* A value's text: what escapes can smuggle in, and what YAML does to text that is not quoted. */
#include <string.h>

#include "adjutant/memory.h"
#include "adjutant/text.h"
#include "stages.h"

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

/* `Squad #2` and `Squad # 2`, but not `Squad # the best one`. */
static bool comment_looks_like_text(const char *rest)
{
	rest += strspn(rest, " ");
	if (*rest++ != '#')
		return false;
	if (!strchr(" #\n", *rest))
		return true;
	rest += strspn(rest, " ");
	size_t digits = strspn(rest, "0123456789");

	return digits > 0 && rest[digits] == '\n';
}

/* A word processor curls the quotes that were typed round a value. */
static void strip_curly_quotes(char *text)
{
	static const char *const pairs[][2] = {{"“", "”"}, {"‘", "’"}};
	const size_t mark = strlen(pairs[0][0]);
	size_t length = strlen(text);

	for (int i = 0; i < COUNT_OF(pairs) && length >= 2 * mark; i++) {
		if (strncmp(text, pairs[i][0], mark) != 0 ||
		    strstr(text, pairs[i][1]) != text + length - mark)
			continue;
		memmove(text, text + mark, length - 2 * mark);
		text[length - 2 * mark] = '\0';
		return;
	}
}

/* Tabs become spaces, as they do outside quotes. Newlines are for the loader to judge. */
static bool make_plain_text(char *text)
{
	bool plain = true;

	for (char *tab = strchr(text, '\t'); tab; tab = strchr(tab, '\t'))
		*tab = ' ';
	while (*text) {
		char *end = text + strcspn(text, "\n");
		char ending = *end;

		*end = '\0';
		plain &= !text_problem(text);
		*end = ending;
		text = ending ? end + 1 : end;
	}
	return plain;
}

struct node *scalar_node(const struct draft *draft, struct cursor *cursor,
			 const struct scalar *scalar)
{
	struct node *node = node_new_text(scalar->bytes);

	if (scalar->plain) {
		if (strcmp(node->text, "~") == 0 || strcmp(node->text, "null") == 0)
			node->text[0] = '\0';
		strip_curly_quotes(node->text);
		node->runs_on = scalar->length > 0 && scalar->end.line > scalar->start.line;
		node->cut_short = comment_looks_like_text(cursor_seek(cursor, scalar->end));
	} else if (strlen(node->text) < scalar->length || !make_plain_text(node->text)) {
		struct buffer clean = {0};

		problems_error(draft->problems, draft_place(draft, scalar->start),
			       "a \\ between double quotes makes a control character here; remove "
			       "it, or use 'single quotes'");
		text_add_clean(&clean, node->text);
		node_free(node);
		node = node_new_text(buffer_text(&clean));
		buffer_free(&clean);
	}
	return node;
}
