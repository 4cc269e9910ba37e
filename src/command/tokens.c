/* Splitting a line into words, and putting one together. */
#include "tokens.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "adjutant/interpreter.h"
#include "adjutant/memory.h"

/* The length of the space at `text`, counting the no-break one that pasted text brings. */
static size_t space_at(const char *text)
{
	if (*text == ' ')
		return 1;
	return strncmp(text, "\xC2\xA0", 2) == 0 ? 2 : 0;
}

static bool read_quoted(const char *line, struct token *token)
{
	struct buffer text = {0};
	size_t at = token->start + 1;

	for (; line[at] && line[at] != '"'; at++) {
		if (line[at] == '\\' && (line[at + 1] == '"' || line[at + 1] == '\\'))
			at++;
		buffer_add_char(&text, line[at]);
	}
	if (!line[at]) {
		buffer_free(&text);
		return false;
	}
	token->text = buffer_take(&text);
	token->end = at + 1;
	token->quoted = true;
	return true;
}

static struct token read_token(const char *line, size_t start)
{
	struct token token = {.start = start, .end = start};

	if (line[start] == '"' && read_quoted(line, &token))
		return token;
	while (line[token.end] && !space_at(line + token.end))
		token.end++;
	token.text = memory_copy_bytes(line + start, token.end - start);
	return token;
}

void tokens_split(struct tokens *tokens, const char *line)
{
	*tokens = (struct tokens){.line = line};
	for (size_t at = 0; line[at];) {
		if (space_at(line + at)) {
			at += space_at(line + at);
			continue;
		}
		tokens->items = memory_grow(tokens->items, &tokens->capacity, tokens->count,
					    sizeof(*tokens->items));
		struct token token = read_token(line, at);

		at = token.end;
		if (tokens->count == 0 && strcasecmp(token.text, "overrule") == 0) {
			tokens->overrules = true;
			free(token.text);
		} else {
			tokens->items[tokens->count++] = token;
		}
	}
}

void tokens_free(struct tokens *tokens)
{
	for (int i = 0; i < tokens->count; i++)
		free(tokens->items[i].text);
	free(tokens->items);
	*tokens = (struct tokens){0};
}

const char *command_trimmed(const char *line)
{
	while (space_at(line))
		line += space_at(line);
	return line;
}

bool commands_are_same(const char *one, const char *other)
{
	struct tokens ones;
	struct tokens others;

	tokens_split(&ones, one);
	tokens_split(&others, other);
	bool same = ones.count == others.count && ones.overrules == others.overrules;

	for (int i = 0; same && i < ones.count; i++)
		same = strcmp(ones.items[i].text, others.items[i].text) == 0;
	tokens_free(&ones);
	tokens_free(&others);
	return same;
}

bool command_is_overruled(const char *line)
{
	struct tokens tokens;

	tokens_split(&tokens, line);
	bool overrules = tokens.overrules;

	tokens_free(&tokens);
	return overrules;
}

static void add_quoted(struct buffer *line, const char *text)
{
	buffer_add_char(line, '"');
	for (; *text; text++) {
		if (*text == '"' || *text == '\\')
			buffer_add_char(line, '\\');
		buffer_add_char(line, *text);
	}
	buffer_add_char(line, '"');
}

void command_add_arg(struct buffer *line, const struct arg *arg, const char *text)
{
	bool takes_spaces = arg->type == ARG_TEXT || arg->type == ARG_FACES;
	bool has_space = strchr(text, ' ') || strstr(text, "\xC2\xA0");

	if (arg->keyword)
		buffer_format(line, " %s", arg->keyword);
	buffer_add_char(line, (char)(arg->joiner ? arg->joiner : ' '));
	if (!takes_spaces && !arg->joiner && (has_space || *text == '"'))
		add_quoted(line, text);
	else
		buffer_add(line, text);
}
