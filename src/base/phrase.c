/* Numbers and words, to and from short texts. */
#include <stdio.h>
#include <string.h>

#include "adjutant/memory.h"
#include "adjutant/text.h"

enum { EXCERPT_COLUMNS = 60, EXCERPT_BYTES = 200, MOST_DIGITS = 9, NAME_LIST_BYTES = 360 };

struct phrase phrase_vformat(const char *format, va_list values)
{
	static const char ellipsis[] = "…";
	struct phrase phrase = {0};

	if (vsnprintf(phrase.text, sizeof(phrase.text), format, values) >= PHRASE_SIZE) {
		text_copy(phrase.text, sizeof(phrase.text) - strlen(ellipsis), phrase.text);
		memcpy(phrase.text + strlen(phrase.text), ellipsis, sizeof(ellipsis));
	}
	return phrase;
}

struct phrase phrase_format(const char *format, ...)
{
	va_list values;

	va_start(values, format);
	struct phrase phrase = phrase_vformat(format, values);

	va_end(values);
	return phrase;
}

struct phrase phrase_take(struct buffer *buffer)
{
	struct phrase phrase = phrase_format("%s", buffer_text(buffer));

	buffer_free(buffer);
	return phrase;
}

void name_list_add(struct name_list *list, const char *name)
{
	if (list->left_out > 0 ||
	    (list->shown.length > 0 && list->shown.length + strlen(name) > NAME_LIST_BYTES))
		list->left_out++;
	else
		buffer_list(&list->shown, ", ", "%s", name);
}

struct phrase name_list_take(struct name_list *list)
{
	if (list->left_out > 0)
		buffer_format(&list->shown, " and %d more", list->left_out);
	list->left_out = 0;
	return phrase_take(&list->shown);
}

struct phrase phrase_heading(const char *text)
{
	struct phrase phrase = phrase_format("%s", text);

	if (*text >= 'a' && *text <= 'z')
		phrase.text[0] += 'A' - 'a';
	return phrase;
}

struct phrase phrase_spaced(const char *id)
{
	struct phrase phrase = phrase_format("%s", id);

	for (char *hyphen = strchr(phrase.text, '-'); hyphen; hyphen = strchr(hyphen, '-'))
		*hyphen = ' ';
	return phrase;
}

struct phrase phrase_trimmed(const char *text)
{
	struct phrase phrase = phrase_format("%s", text + strspn(text, " \n"));

	for (size_t end = strlen(phrase.text); end > 0 && strchr(" \n", phrase.text[end - 1]);
	     end--)
		phrase.text[end - 1] = '\0';
	return phrase;
}

struct phrase phrase_shortened(const char *name, int width)
{
	enum { LONGEST_END = 8 };
	const char *end = name;
	int ignored;

	if (text_width(name) <= width)
		return phrase_format("%s", name);
	while (*end && text_width(end) > smaller_of((width - 1) / 2, LONGEST_END))
		end += text_next(end, &ignored);
	/* It is better to begin at a word than in the middle of one. */
	if (end[-1] != ' ' && strchr(end, ' '))
		end = strchr(end, ' ');
	return phrase_format("%.*s…%s", (int)text_fit(name, width - 1 - text_width(end)), name,
			     end);
}

struct phrase phrase_count(int count, const char *one, const char *many)
{
	return phrase_format("%d %s", count, count == 1 ? one : many);
}

struct phrase phrase_words(const char *const *words)
{
	struct buffer list = {0};

	for (; *words; words++)
		if (**words)
			buffer_list(&list, words[1] ? ", " : " or ", "%s", *words);
	return phrase_take(&list);
}

struct phrase phrase_percent(double chance)
{
	/* A sum of chances may fall just short of what it should be: of 1, or of 37.5%. */
	const double rounding = 1e-12;
	int percent = (int)((chance + rounding) * 100 + 0.5);

	if (percent == 0 && chance > 0)
		return phrase_format("<1%%");
	if (percent == 100 && chance < 1 - rounding)
		return phrase_format(">99%%");
	return phrase_format("%d%%", percent);
}

struct phrase phrase_excerpt(const char *text)
{
	char start[EXCERPT_BYTES];
	struct buffer clean = {0};

	text_copy(start, sizeof(start), text);
	start[text_fit(start, EXCERPT_COLUMNS)] = '\0';
	text_add_clean(&clean, start);
	if (text[strlen(start)])
		buffer_add(&clean, "...");
	return phrase_take(&clean);
}

bool text_to_number(const char *text, int *number)
{
	int sign = *text == '-' ? -1 : 1;
	int value = 0;

	if (*text == '-' || *text == '+')
		text++;
	size_t digits = strspn(text, "0123456789");

	if (digits == 0 || digits > MOST_DIGITS || text[digits])
		return false;
	for (; *text; text++)
		value = 10 * value + (*text - '0');
	*number = sign * value;
	return true;
}

bool text_to_flag(const char *text, bool *flag)
{
	static const char *const yes[] = {"true", "yes", "on", "y", NULL};
	static const char *const no[] = {"false", "no", "off", "n", NULL};

	*flag = text_find_word(text, yes) >= 0;
	return *flag || text_find_word(text, no) >= 0;
}

const char *text_full_stop(const char *text)
{
	return !*text || strchr(".?!", text[strlen(text) - 1]) ? "" : ".";
}
