/* Turns libyaml's complaints into the slip that was made, on the line where it was made. */
#include <string.h>

#include "adjutant/memory.h"
#include "adjutant/text.h"
#include "stages.h"

static const char key_characters[] =
	"abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-. ";

/* The tidied text ends each line with a newline, and so does this unless it is past the end. */
static const char *line_at(const struct draft *draft, int line)
{
	struct cursor cursor = {buffer_text(&draft->text), {1, 1}};

	return cursor_seek(&cursor, (struct position){line, 1});
}

static const char *text_at(const struct draft *draft, struct position at)
{
	struct cursor cursor = {buffer_text(&draft->text), {1, 1}};

	return cursor_seek(&cursor, at);
}

static int indent_of(const struct draft *draft, int line)
{
	return (int)strspn(line_at(draft, line), " ");
}

/* The last line before this one that is not blank or a comment, or 0. */
static int line_before(const struct draft *draft, int line)
{
	const char *text = buffer_text(&draft->text);
	int found = 0;

	for (int number = 1; number < line && *text; number++) {
		text += strspn(text, " ");
		if (*text != '\n' && *text != '#')
			found = number;
		text += strcspn(text, "\n") + 1;
	}
	return found;
}

/* Past the indentation and any dashes that begin items. */
static const char *content_of(const char *line)
{
	line += strspn(line, " ");
	while (line[0] == '-' && line[1] == ' ')
		line += 1 + strspn(line + 1, " ");
	return line;
}

static struct phrase rest_of_line(const char *text)
{
	return phrase_excerpt(phrase_format("%.*s", (int)strcspn(text, "\n"), text).text);
}

void syntax_report_no_space(const struct draft *draft, struct position at, const char *text)
{
	int key = (int)strcspn(text, ":");

	problems_error(draft->problems, draft_place(draft, at),
		       "a space is missing after the colon; write '%s: %s'",
		       phrase_excerpt(phrase_format("%.*s", key, text).text).text,
		       rest_of_line(text + key + 1).text);
}

static void replace(struct draft *draft, const char *at, size_t length, const char *with)
{
	const char *text = buffer_text(&draft->text);
	struct buffer mended = {0};

	buffer_add_bytes(&mended, text, (size_t)(at - text));
	buffer_add(&mended, with);
	buffer_add(&mended, at + length);
	buffer_free(&draft->text);
	draft->text = mended;
}

/* The length of what a word processor puts in place of an item's dash, or 0. */
static size_t bullet_length(const char *text)
{
	static const char *const bullets[] = {"– ", "— ", "• ", "* "};

	for (int i = 0; i < COUNT_OF(bullets); i++)
		if (strncmp(text, bullets[i], strlen(bullets[i])) == 0)
			return strlen(bullets[i]);
	return 0;
}

static bool mend_line(struct draft *draft, int number)
{
	const char *line = line_at(draft, number);
	const char *content = content_of(line);
	struct position at = {number, (int)(content - line) + 1};
	const char *colon = content + strspn(content, key_characters);

	if (bullet_length(content) > 0) {
		problems_error(draft->problems, draft_place(draft, at),
			       "an item of a list begins with a plain hyphen; write '- '");
		replace(draft, content, bullet_length(content), "- ");
	} else if (content[0] == '-' && !strchr("-\n", content[1])) {
		problems_error(draft->problems, draft_place(draft, at),
			       "a space is missing after the dash; write '- %s'",
			       rest_of_line(content + 1).text);
		replace(draft, content, 1, "- ");
	} else if (colon > content && colon[0] == ':' && !strchr(" \n", colon[1])) {
		syntax_report_no_space(draft, at, content);
		replace(draft, colon, 1, ": ");
	} else {
		return false;
	}
	return true;
}

static bool says(const char *message, const char *words)
{
	return strstr(message, words) != NULL;
}

/* A quote left open runs on to the next one, and the fault is found just after that. */
static bool follows_open_quote(const struct syntax_fault *fault)
{
	return fault->quote_at.line > 0 && fault->quote_end_line == fault->problem_at.line;
}

bool syntax_mend(struct draft *draft, const struct syntax_fault *fault)
{
	if (says(fault->context, "quoted") || says(fault->context, "flow") ||
	    follows_open_quote(fault))
		return false;
	if (says(fault->context, "simple key"))
		return mend_line(draft, fault->context_at.line);
	if (mend_line(draft, fault->problem_at.line))
		return true;
	/* A line with no key of its own shows as a fault on the next. A deeper one may be prose. */
	int before = line_before(draft, fault->problem_at.line);

	return before > 0 && indent_of(draft, before) <= indent_of(draft, fault->problem_at.line) &&
	       mend_line(draft, before);
}

static bool has_comment(const char *text)
{
	for (; *text && *text != '\n'; text++)
		if (text[0] == ' ' && text[1] == '#')
			return true;
	return false;
}

static struct phrase explain_bracket(const struct draft *draft, const struct syntax_fault *fault)
{
	const char *opening = text_at(draft, fault->context_at);
	char closing = says(fault->context, "mapping") ? '}' : ']';

	if (has_comment(opening))
		return phrase_format("a # hides the rest of this line, and the %c with it; "
				     "put text that has a # in quotes",
				     closing);
	return phrase_format("this bracket is not closed, or a comma is missing inside it; "
			     "part its items with commas, and end with %c",
			     closing);
}

/* Whether the line already has its `key: ` before this column. */
static bool is_second_colon(const struct draft *draft, struct position at)
{
	const char *first = strstr(line_at(draft, at.line), ": ");

	return first && first < text_at(draft, at);
}

static const char *explain_colon(const struct draft *draft, struct position *at)
{
	if (is_second_colon(draft, *at))
		return "a second colon on one line; give each key its own line, or put text that "
		       "has a colon in quotes";
	int before = line_before(draft, at->line);
	const char *line = line_at(draft, before);

	if (before > 0 && line[strcspn(line, ":\n")] != ':') {
		*at = (struct position){before, (int)(content_of(line) - line) + 1};
		return "this line has no key, but the next does; write it as 'key: value'";
	}
	at->column = indent_of(draft, at->line) + 1;
	return "this line is indented further than the one above; line their keys up";
}

static const char *explain_layout(const struct draft *draft, struct position at)
{
	if (at.column > indent_of(draft, at.line) + 1)
		return "there is more here after the value has ended; put the whole of it in "
		       "quotes";
	return "this line does not line up with those above; indent the keys of one item, and "
	       "the dashes of one list, equally";
}

static struct phrase explain(const struct draft *draft, const struct syntax_fault *fault,
			     struct position *at)
{
	const char *text = NULL;

	*at = fault->problem_at;
	if (says(fault->problem, "escape") || says(fault->problem, "hexdecimal")) {
		text = "a \\ has a special meaning between double quotes; use 'single quotes'";
	} else if (says(fault->context, "quoted") || follows_open_quote(fault)) {
		*at = says(fault->context, "quoted") ? fault->context_at : fault->quote_at;
		text = "this quote is not closed; end the text with the same kind of quote";
	} else if (says(fault->context, "flow mapping") || says(fault->context, "flow sequence")) {
		*at = fault->context_at;
		return explain_bracket(draft, fault);
	} else if (says(fault->context, "simple key")) {
		*at = fault->context_at;
		text = "this line has no colon; write it as 'key: value', or begin it with # "
		       "if it is a comment";
	} else if (says(fault->problem, "mapping values")) {
		text = explain_colon(draft, at);
	} else if (says(fault->context, "block mapping") ||
		   says(fault->context, "block collection") ||
		   says(fault->problem, "document start")) {
		text = explain_layout(draft, *at);
	} else if (says(fault->problem, "sequence entries")) {
		text = "a list cannot begin on its key's line; move the dash to the next line";
	} else if (says(fault->context, "flow node")) {
		text = "a value is missing here; look for a comma too many, or a bracket left open";
	} else if (says(fault->context, "block scalar")) {
		text = "text after | or > begins on the next line, with every line indented "
		       "equally";
	} else {
		return phrase_format("this is not YAML (%s); put text that begins with "
				     "punctuation in quotes",
				     fault->problem);
	}
	return phrase_format("%s", text);
}

void syntax_explain(const struct draft *draft, const struct syntax_fault *fault)
{
	struct position at;
	struct phrase message = explain(draft, fault, &at);

	/* The end of the file is on a line that no editor shows. */
	if (!*line_at(draft, at.line))
		at = (struct position){larger_of(line_before(draft, at.line), 1), 1};
	problems_error(draft->problems, draft_place(draft, at), "%s", message.text);
}
