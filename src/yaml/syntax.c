#include "syntax.h"

#include <string.h>

#include "adjutant/memory.h"
#include "adjutant/text.h"

static const char key_characters[] =
	"abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-. ";

static const char *text_at(const struct input *input, struct position at)
{
	struct cursor cursor = {buffer_text(&input->text), {1, 1}};

	return cursor_seek(&cursor, at);
}

/* Every line of the tidied text ends with a newline. Past the last line, this returns "". */
static const char *line_at(const struct input *input, int line)
{
	return text_at(input, (struct position){line, 1});
}

static int indent_of(const struct input *input, int line)
{
	return (int)strspn(line_at(input, line), " ");
}

/* The last line before this one that is not blank or a comment, or 0. */
static int line_before(const struct input *input, int line)
{
	const char *text = buffer_text(&input->text);
	int found = 0;

	for (int number = 1; number < line && *text; number++) {
		text += strspn(text, " ");
		if (*text != '\n' && *text != '#')
			found = number;
		text += strcspn(text, "\n") + 1;
	}
	return found;
}

/* The rest of a line, after its indentation and any dashes that begin items. */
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

void syntax_report_no_space(const struct input *input, struct position at, const char *text)
{
	int key = (int)strcspn(text, ":");

	input_error(input, at, "a space is missing after the colon; write '%s: %s'",
		    phrase_excerpt(phrase_format("%.*s", key, text).text).text,
		    rest_of_line(text + key + 1).text);
}

static void replace(struct input *input, const char *at, size_t length, const char *with)
{
	const char *text = buffer_text(&input->text);
	struct buffer mended = {0};

	buffer_add_bytes(&mended, text, (size_t)(at - text));
	buffer_add(&mended, with);
	buffer_add(&mended, at + length);
	buffer_free(&input->text);
	input->text = mended;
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

static bool mend_line(struct input *input, int number)
{
	const char *line = line_at(input, number);
	const char *content = content_of(line);
	struct position at = {number, (int)(content - line) + 1};
	const char *colon = content + strspn(content, key_characters);

	if (bullet_length(content) > 0) {
		input_error(input, at, "an item of a list begins with a plain hyphen; write '- '");
		replace(input, content, bullet_length(content), "- ");
	} else if (content[0] == '-' && !strchr("-\n", content[1])) {
		input_error(input, at, "a space is missing after the dash; write '- %s'",
			    rest_of_line(content + 1).text);
		replace(input, content, 1, "- ");
	} else if (colon > content && colon[0] == ':' && !strchr(" \n", colon[1])) {
		syntax_report_no_space(input, at, content);
		replace(input, colon, 1, ": ");
	} else {
		return false;
	}
	return true;
}

/* An unclosed quote runs on to the next quote, and libyaml fails just after that one. */
static bool follows_open_quote(const struct syntax_fault *fault)
{
	return fault->quote_at.line > 0 && fault->quote_end_line == fault->problem_at.line;
}

bool syntax_mend(struct input *input, const struct syntax_fault *fault)
{
	if (strstr(fault->context, "quoted") || strstr(fault->context, "flow") ||
	    follows_open_quote(fault))
		return false;
	if (strstr(fault->context, "simple key"))
		return mend_line(input, fault->context_at.line);
	if (mend_line(input, fault->problem_at.line))
		return true;
	/*
	 * libyaml notices a malformed key only on the next line, so try the line before. If that is
	 * indented further it may be prose, and is left alone.
	 */
	int before = line_before(input, fault->problem_at.line);

	return before > 0 && indent_of(input, before) <= indent_of(input, fault->problem_at.line) &&
	       mend_line(input, before);
}

static struct phrase explain_bracket(const struct input *input, const struct syntax_fault *fault)
{
	const char *opening = text_at(input, fault->context_at);
	const char *comment = strstr(opening, " #");
	char closing = strstr(fault->context, "mapping") ? '}' : ']';

	if (comment && comment < opening + strcspn(opening, "\n"))
		return phrase_format("a # hides the rest of this line, and the %c with it; "
				     "put text that has a # in quotes",
				     closing);
	return phrase_format("this bracket is not closed, or a comma is missing inside it; "
			     "separate its items with commas, and end with %c",
			     closing);
}

static const char *explain_colon(const struct input *input, struct position *at)
{
	const char *first = strstr(line_at(input, at->line), ": ");

	if (first && first < text_at(input, *at))
		return "a second colon on one line; give each key its own line, or put text that "
		       "has a colon in quotes";
	int before = line_before(input, at->line);
	const char *line = line_at(input, before);

	if (before > 0 && line[strcspn(line, ":\n")] != ':') {
		*at = (struct position){before, (int)(content_of(line) - line) + 1};
		return "this line has no key, but the next does; write it as 'key: value'";
	}
	at->column = indent_of(input, at->line) + 1;
	return "this line is indented further than the one above; line their keys up";
}

static struct phrase explain(const struct input *input, const struct syntax_fault *fault,
			     struct position *at)
{
	const char *text = NULL;

	*at = fault->problem_at;
	if (strstr(fault->problem, "escape") || strstr(fault->problem, "hexdecimal")) {
		text = "a \\ has a special meaning between double quotes; use 'single quotes'";
	} else if (strstr(fault->context, "quoted") || follows_open_quote(fault)) {
		*at = strstr(fault->context, "quoted") ? fault->context_at : fault->quote_at;
		text = "this quote is not closed; end the text with the same kind of quote";
	} else if (strstr(fault->context, "flow mapping") ||
		   strstr(fault->context, "flow sequence")) {
		*at = fault->context_at;
		return explain_bracket(input, fault);
	} else if (strstr(fault->context, "simple key")) {
		*at = fault->context_at;
		text = "this line has no colon; write it as 'key: value', or begin it with # "
		       "if it is a comment";
	} else if (strstr(fault->problem, "mapping values")) {
		text = explain_colon(input, at);
	} else if (strstr(fault->context, "block mapping") ||
		   strstr(fault->context, "block collection") ||
		   strstr(fault->problem, "document start")) {
		if (at->column > indent_of(input, at->line) + 1)
			text = "there is more here after the value has ended; put the whole of it "
			       "in quotes";
		else
			text = "this line does not line up with those above; indent the keys of "
			       "one item, and the dashes of one list, equally";
	} else if (strstr(fault->problem, "sequence entries")) {
		text = "a list cannot begin on its key's line; move the dash to the next line";
	} else if (strstr(fault->context, "flow node")) {
		text = "a value is missing here; look for a comma too many, or a bracket left open";
	} else if (strstr(fault->context, "block scalar")) {
		text = "text after | or > begins on the next line, with every line indented "
		       "equally";
	} else {
		return phrase_format("this is not YAML (%s); put text that begins with "
				     "punctuation in quotes",
				     fault->problem);
	}
	return phrase_format("%s", text);
}

void syntax_explain(const struct input *input, const struct syntax_fault *fault)
{
	struct position at;
	struct phrase message = explain(input, fault, &at);

	/* The end of the file is on a line that no editor shows. */
	if (!*line_at(input, at.line))
		at = (struct position){larger_of(line_before(input, at.line), 1), 1};
	input_error(input, at, "%s", message.text);
}
