#include "glyphs.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "adjutant/memory.h"
#include "adjutant/text.h"

/* Each symbol and its stand-in are one column wide, so the layout is the same in ASCII. */
static const struct {
	const char *symbols;
	char ascii;
} stand_ins[] = {
	{"·–─╌▏▎▍—", '-'},
	{"•●", '*'},
	{"○°", 'o'},
	{"✓", '+'},
	{"✗×", 'x'},
	{"▸▶→", '>'},
	{"◀←", '<'},
	{"▲↑", '^'},
	{"▼↓", 'v'},
	{"…", '~'},
	{"█▓▉▊▋▌", '#'},
	{"▄", '_'},
	{"▒┊", ':'},
	{"░", '.'},
	{"│┃", '|'},
	{"━", '='},
	{"┌┐└┘├┤┬┴┼╭╮╰╯", '+'},
	{"‘’", '\''},
	{"“”▀", '"'},
};

static bool names_utf8(const char *locale)
{
	for (; *locale; locale++)
		if (strncasecmp(locale, "utf-8", 5) == 0 || strncasecmp(locale, "utf8", 4) == 0)
			return true;
	return false;
}

bool glyphs_wanted_in_ascii(void)
{
	static const char *const names[] = {"LC_ALL", "LC_CTYPE", "LANG"};

	for (int i = 0; i < COUNT_OF(names); i++) {
		const char *locale = getenv(names[i]);

		if (locale && *locale)
			return !names_utf8(locale);
	}
	return true;
}

/* Returns 0 if the character is not one of our symbols. */
static char stand_in_for(const char *character)
{
	for (int i = 0; i < COUNT_OF(stand_ins); i++)
		if (strstr(stand_ins[i].symbols, character))
			return stand_ins[i].ascii;
	return 0;
}

static void add_replaced(struct buffer *buffer, const char *text, bool only_ascii)
{
	while (*text) {
		int width;
		size_t length = text_next(text, &width);
		char character[16] = "";
		char ascii = *text;

		if (length > 1 || (unsigned char)*text >= 0x80) {
			memcpy(character, text, length < sizeof(character) ? length : 4);
			ascii = stand_in_for(character);
		}
		if (!ascii && only_ascii)
			ascii = text_base_letter(text);
		for (int i = 0; ascii && i < width; i++)
			buffer_add_char(buffer, ascii);
		if (!ascii)
			buffer_add_bytes(buffer, text, length);
		text += length;
	}
}

void glyphs_add_ascii(struct buffer *buffer, const char *text)
{
	add_replaced(buffer, text, false);
}

void glyphs_add_only_ascii(struct buffer *buffer, const char *text)
{
	add_replaced(buffer, text, true);
}
