#include "escape.h"

#include <string.h>
#include <strings.h>

#include "adjutant/text.h"

/* Braces, $ and ^ are included because blogs use them for templates, maths and superscripts. */
static const char always_markup[] = "\\`*_[]|~#{}$^";

/* These become entities, because older dialects print the backslash of "\<" and obey the tag. */
static const char *replacement_for(const char *at)
{
	switch (*at) {
	case '&':
		return "&amp;";
	case '<':
		return "&lt;";
	case '>':
		return "&gt;";
	case '@':
		/* E-mail addresses become links even when escaped; a word joiner prevents it. */
		return at[1] && at[1] != ' ' ? "@&#8288;" : NULL;
	default:
		return NULL;
	}
}

/* `marker` is the first character after any leading digits, where a list's marker would end. */
static bool is_markup(const char *text, const char *marker, const char *at)
{
	bool ends_word = !at[1] || at[1] == ' ';

	if (strchr(always_markup, *at))
		return true;
	if (at == text && (*at == '-' || *at == '+'))
		return at[1] < '0' || at[1] > '9';
	if (at == marker && at > text && (*at == '.' || *at == ')'))
		return ends_word;
	if (*at == '=')
		return at == text || at[1] == '=';
	/* Bare links such as http://example.org, and :emoji: codes. */
	if (*at == ':')
		return !ends_word && (at[1] < '0' || at[1] > '9');
	return *at == '.' && at - text >= 3 && strncasecmp(at - 3, "www", 3) == 0;
}

void markdown_escape(struct buffer *markdown, const char *text)
{
	struct buffer clean = {0};

	text_add_clean(&clean, text + strspn(text, " "));
	while (clean.length > 0 && clean.bytes[clean.length - 1] == ' ')
		buffer_truncate(&clean, clean.length - 1);
	text = buffer_text(&clean);
	const char *marker = text + strspn(text, "0123456789");

	for (const char *at = text; *at; at++) {
		const char *replacement = replacement_for(at);

		if (replacement)
			buffer_add(markdown, replacement);
		else if (is_markup(text, marker, at))
			buffer_format(markdown, "\\%c", *at);
		else
			buffer_add_char(markdown, *at);
	}
	buffer_free(&clean);
}

void markdown_begin_block(struct buffer *markdown)
{
	if (markdown->length > 0)
		buffer_add_char(markdown, '\n');
}

void markdown_block(struct buffer *markdown, const char *before, const char *text,
		    const char *after)
{
	markdown_begin_block(markdown);
	buffer_add(markdown, before);
	markdown_escape(markdown, text);
	buffer_format(markdown, "%s\n", after);
}

void html_escape(struct buffer *html, const char *text)
{
	static const char special[] = "&<>\"";
	static const char *const entities[] = {"&amp;", "&lt;", "&gt;", "&quot;"};
	struct buffer clean = {0};

	text_add_clean(&clean, text);
	for (const char *at = buffer_text(&clean); *at; at++) {
		const char *found = strchr(special, *at);

		if (found)
			buffer_add(html, entities[found - special]);
		else
			buffer_add_char(html, *at);
	}
	buffer_free(&clean);
}
