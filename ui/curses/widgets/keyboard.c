/* We decode UTF-8 ourselves: get_wch swallows the keys after a byte that it cannot decode. */
#include "keyboard.h"

#include <curses.h>
#include <stdlib.h>
#include <string.h>

#include "adjutant/memory.h"
#include "canvas.h"

#define MOUSE_BEGINS "[<"
#define OLD_MOUSE_BEGINS "[M" /* then a byte each for the button, the column and the row */
#define PASTE_BEGINS "[200~"
#define PASTE_ENDS "\033[201~"

enum {
	LONGEST_PASTE = 16384,
	ESCAPE_DELAY_MS = 25,
	SCROLL_LINES = 3,
	/* Key codes that curses has no use for. */
	CODE_WORD_LEFT = KEY_MAX - 2,
	CODE_WORD_RIGHT,
};

static const struct event no_event = {EVENT_NONE, .text = ""};

static const struct {
	int code;
	int key;
} named_keys[] = {
	{KEY_UP, PRESS_UP},
	{KEY_DOWN, PRESS_DOWN},
	{KEY_LEFT, PRESS_LEFT},
	{KEY_RIGHT, PRESS_RIGHT},
	{KEY_PPAGE, PRESS_PAGE_UP},
	{KEY_NPAGE, PRESS_PAGE_DOWN},
	{KEY_HOME, PRESS_HOME},
	{KEY_END, PRESS_END},
	{KEY_DC, PRESS_DELETE},
	{KEY_BTAB, PRESS_BACK_TAB},
	{KEY_BACKSPACE, PRESS_BACKSPACE},
	{'\b', PRESS_BACKSPACE},
	{KEY_ENTER, PRESS_ENTER},
	{'\r', PRESS_ENTER},
	{CODE_WORD_LEFT, PRESS_WORD_LEFT},
	{CODE_WORD_RIGHT, PRESS_WORD_RIGHT},
};

/* What a key means with Meta (Alt, or Option on a Mac). With any other key it means nothing. */
static const struct {
	int key;
	int meaning;
} meta_keys[] = {
	{'b', PRESS_WORD_LEFT},
	{'f', PRESS_WORD_RIGHT},
	{PRESS_LEFT, PRESS_WORD_LEFT},
	{PRESS_RIGHT, PRESS_WORD_RIGHT},
	{PRESS_BACKSPACE, PRESS_CONTROL('W')},
};

static void redefine(const char *sequence, int code)
{
	define_key(sequence, 0);
	define_key(sequence, code);
}

/* Curses puts the numeric keypad in a mode where it sends these, and terminfo seldom has them all.
 */
static void define_keypad(void)
{
	static const char finals[] = "pqrstuvwxyjklmnoXM";
	static const char keys[] = "0123456789*+,-./=\r";

	for (int i = 0; keys[i]; i++)
		redefine((const char[]){'\033', 'O', finals[i], '\0'}, keys[i]);
}

/* The arrows with Alt (3), Ctrl (5) or Meta (9). */
static void define_word_keys(void)
{
	for (const char *modifier = "359"; *modifier; modifier++) {
		redefine(phrase_format("\033[1;%cD", *modifier).text, CODE_WORD_LEFT);
		redefine(phrase_format("\033[1;%cC", *modifier).text, CODE_WORD_RIGHT);
	}
}

void keyboard_begin(void)
{
	keypad(stdscr, TRUE);
	nodelay(stdscr, TRUE);
	if (!getenv("ESCDELAY"))
		set_escdelay(ESCAPE_DELAY_MS);
	define_keypad();
	define_word_keys();
	/*
	 * Curses turns mouse reports on and off, but we parse them. After an unwanted button or
	 * half a report, the parser in curses waits for the next key, which holds up every signal.
	 */
	mousemask(BUTTON1_PRESSED, NULL);
	keyok(KEY_MOUSE, FALSE);
}

static struct event key_event(int key)
{
	return (struct event){EVENT_KEY, key, ""};
}

/* The arguments are the terminal's own numbers, so the column and row count from 1. */
static struct event mouse_event(int button, int column, int row)
{
	enum { LEFT_BUTTON = 0, WHEEL_UP = 64, WHEEL_DOWN = 65, SHIFT_ALT_CONTROL = 4 | 8 | 16 };
	struct event event = {.text = "", .y = row - 1, .x = column - 1};

	button &= ~SHIFT_ALT_CONTROL;
	if (!rect_has((struct rect){0, 0, LINES, COLS}, event.y, event.x))
		return event;
	if (button == LEFT_BUTTON)
		event.type = EVENT_CLICK;
	if (button == WHEEL_UP || button == WHEEL_DOWN) {
		event.type = EVENT_SCROLL;
		event.lines = button == WHEEL_UP ? -SCROLL_LINES : SCROLL_LINES;
	}
	return event;
}

/* "0;12;5M" is a press, and a release ends in m. */
static struct event read_mouse(char *report)
{
	int numbers[3];

	for (int i = 0; i < COUNT_OF(numbers); i++) {
		const char *word = strsep(&report, i + 1 < COUNT_OF(numbers) ? ";" : "M");

		if (!report || !text_to_number(word, &numbers[i]))
			return no_event;
	}
	return mouse_event(numbers[0], numbers[1], numbers[2]);
}

static bool sequence_begins(const struct keyboard *keyboard, const char *start)
{
	return strncmp(keyboard->sequence, start, strlen(start)) == 0;
}

static struct event continue_old_mouse(struct keyboard *keyboard, int code)
{
	const unsigned char *bytes = (unsigned char *)keyboard->sequence + strlen(OLD_MOUSE_BEGINS);
	/* Curses turns a DEL byte into a key code. A NUL means a position too large to report. */
	int byte = code > 0xFF ? PRESS_BACKSPACE : larger_of(code, 1);

	keyboard->sequence[strlen(keyboard->sequence)] = (char)byte;
	if (!bytes[2])
		return no_event;
	struct event event = mouse_event(bytes[0] - ' ', bytes[1] - ' ', bytes[2] - ' ');

	memset(keyboard->sequence, 0, sizeof(keyboard->sequence));
	return event;
}

static bool begins_sequence(int code)
{
	return code == '[' || code == 'O';
}

static int peek(void)
{
	int code = getch();

	if (code != ERR)
		ungetch(code);
	return code;
}

/* Whether the code begins a key that types, edits or moves. */
static bool can_have_meta(int code)
{
	bool begins_character = (code >= ' ' && code <= 0x7F) || (code >= 0xC2 && code <= 0xF4);

	return begins_character || code > 0xFF || code == '\r' || code == '\n' || code == '\t';
}

/* Curses has waited a moment after the ESC. Whatever came in that time was sent by the same key. */
static struct event escape_event(struct keyboard *keyboard)
{
	int code = getch();

	if (begins_sequence(code)) {
		keyboard->sequence[0] = (char)code;
		return no_event;
	}
	keyboard->meta = can_have_meta(code) || (code == PRESS_ESCAPE && begins_sequence(peek()));
	if (code != ERR)
		ungetch(code);
	return keyboard->meta ? no_event : key_event(PRESS_ESCAPE);
}

static struct event end_sequence(struct keyboard *keyboard, int final)
{
	static const int arrows[] = {PRESS_UP, PRESS_DOWN, PRESS_RIGHT, PRESS_LEFT};
	/* The Linux console's function keys, ESC [ [ A and so on, end in the arrows' letters. */
	bool is_arrow = final >= 'A' && final <= 'D' && !sequence_begins(keyboard, "[[");
	struct event event = no_event;

	if (sequence_begins(keyboard, OLD_MOUSE_BEGINS))
		return event;
	if (sequence_begins(keyboard, PASTE_BEGINS)) {
		buffer_truncate(&keyboard->text, 0);
		keyboard->pasting = true;
	} else if (sequence_begins(keyboard, MOUSE_BEGINS)) {
		event = read_mouse(keyboard->sequence + strlen(MOUSE_BEGINS));
	} else if (is_arrow) {
		event = key_event(arrows[final - 'A']);
	} else if (final == 'Z') {
		event = key_event(PRESS_BACK_TAB);
	}
	memset(keyboard->sequence, 0, sizeof(keyboard->sequence));
	return event;
}

/*
 * A sequence that terminfo lacks, such as Ctrl and an arrow, must not run as its letters. Nor must
 * one that comes in pieces over a slow line, so there is no limit on the time that it may take.
 */
static struct event continue_sequence(struct keyboard *keyboard, int byte)
{
	size_t length = strlen(keyboard->sequence);
	/* rxvt ends its shifted keys with a dollar. */
	bool ends = (byte >= '@' && byte != '[') || byte == '$';

	if (length + 1 < sizeof(keyboard->sequence))
		keyboard->sequence[length] = (char)byte;
	return ends ? end_sequence(keyboard, byte) : no_event;
}

static int bytes_after(int lead)
{
	if (lead >= 0xF0)
		return 3;
	return lead >= 0xE0 ? 2 : lead >= 0xC0;
}

/* Returns whether the byte completes a character. */
static bool decode(struct keyboard *keyboard, int byte)
{
	bool continues = (byte & 0xC0) == 0x80;

	if (continues && keyboard->bytes_due == 0)
		return false;
	if (continues) {
		keyboard->character = keyboard->character << 6 | (byte & 0x3F);
		keyboard->bytes_due--;
	} else {
		buffer_truncate(&keyboard->text, 0);
		keyboard->bytes_due = bytes_after(byte);
		keyboard->character = byte < 0x80 ? byte : byte & (0x3F >> keyboard->bytes_due);
	}
	buffer_add_char(&keyboard->text, (char)byte);
	return keyboard->bytes_due == 0;
}

static struct event character_event(struct keyboard *keyboard, int byte)
{
	if (!decode(keyboard, byte))
		return no_event;
	if (!text_problem(buffer_text(&keyboard->text)))
		return (struct event){EVENT_KEY, keyboard->character, buffer_text(&keyboard->text)};
	return byte < 0x80 ? key_event(byte) : no_event;
}

struct event keyboard_end_paste(struct keyboard *keyboard)
{
	struct buffer clean = {0};

	text_add_clean(&clean, buffer_text(&keyboard->text));
	while (clean.length > 0 && clean.bytes[clean.length - 1] == ' ')
		buffer_truncate(&clean, clean.length - 1);
	buffer_free(&keyboard->text);
	*keyboard = (struct keyboard){.text = clean, .codes_read = keyboard->codes_read};
	return (struct event){EVENT_PASTE, .text = buffer_text(&keyboard->text)};
}

/* A paste is one line of text: its newlines must not act as Enter. */
static void add_to_paste(struct keyboard *keyboard, int code)
{
	if (code <= 0xFF && keyboard->text.length < LONGEST_PASTE)
		buffer_add_char(&keyboard->text, (char)(code < ' ' ? ' ' : code));
}

static struct event continue_paste(struct keyboard *keyboard, int code)
{
	if (code != PASTE_ENDS[keyboard->end_matched]) {
		for (int i = 0; i < keyboard->end_matched; i++)
			add_to_paste(keyboard, PASTE_ENDS[i]);
		keyboard->end_matched = 0;
	}
	if (code != PASTE_ENDS[keyboard->end_matched])
		add_to_paste(keyboard, code);
	else if (!PASTE_ENDS[++keyboard->end_matched])
		return keyboard_end_paste(keyboard);
	return no_event;
}

static struct event event_for(struct keyboard *keyboard, int code)
{
	if (keyboard->pasting)
		return continue_paste(keyboard, code);
	if (sequence_begins(keyboard, OLD_MOUSE_BEGINS))
		return continue_old_mouse(keyboard, code);
	if (*keyboard->sequence && code >= ' ' && code <= '~')
		return continue_sequence(keyboard, code);
	memset(keyboard->sequence, 0, sizeof(keyboard->sequence));
	if (code < 0x80 || code > 0xFF)
		keyboard->bytes_due = 0;
	if (code == PRESS_ESCAPE)
		return escape_event(keyboard);
	for (int i = 0; i < COUNT_OF(named_keys); i++)
		if (named_keys[i].code == code)
			return key_event(named_keys[i].key);
	return code <= 0xFF ? character_event(keyboard, code) : no_event;
}

static struct event with_meta(struct event event)
{
	for (int i = 0; i < COUNT_OF(meta_keys); i++)
		if (meta_keys[i].key == event.key)
			return key_event(meta_keys[i].meaning);
	return event.type == EVENT_KEY ? no_event : event;
}

bool keyboard_read(struct keyboard *keyboard, struct event *event)
{
	for (int code = getch(); code != ERR; code = getch()) {
		bool meta = keyboard->meta;

		keyboard->codes_read++;
		*event = event_for(keyboard, code);
		if (meta) {
			*event = with_meta(*event);
			keyboard->meta = *keyboard->sequence || keyboard->bytes_due > 0;
		}
		if (event->type != EVENT_NONE)
			return true;
	}
	return false;
}
