/*
 * Signals are blocked except while we sleep, and their handlers only set a flag. So none can cut a
 * command in two, and none is missed between looking and sleeping.
 */
#include "terminal.h"

#include <curses.h>
#include <errno.h>
#include <langinfo.h>
#include <locale.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <termios.h>
#include <unistd.h>

#include "adjutant/memory.h"
#include "crash.h"
#include "glyphs.h"
#include "keyboard.h"

#define PASTE_MARKS_ON "\033[?2004h"
#define PASTE_MARKS_OFF "\033[?2004l"

enum { PASTE_PATIENCE_MS = 3000, MOST_EMPTY_WAKES = 100 };

struct terminal {
	SCREEN *curses;
	struct keyboard keyboard;
	sigset_t mask_before;
	int64_t last_read; /* when input last came, by waiting_clock */
	bool ascii;
	bool needs_paste_marks; /* bracketed paste must be turned on again after the next repaint */
};

static const int caught_signals[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGTSTP, SIGCONT, SIGWINCH};

static volatile sig_atomic_t told_to_quit;
static volatile sig_atomic_t told_to_suspend;
static volatile sig_atomic_t told_to_redraw;

static void note_signal(int number)
{
	if (number == SIGTSTP)
		told_to_suspend = 1;
	else if (number == SIGWINCH || number == SIGCONT)
		told_to_redraw = 1;
	else
		told_to_quit = 1;
}

static void handle(int number, void (*handler)(int))
{
	struct sigaction action = {.sa_handler = handler};

	sigaction(number, &action, NULL);
}

/* Call this before curses starts, so that curses installs no handlers of its own. */
static void catch_signals(sigset_t *mask_before)
{
	sigset_t caught;

	sigemptyset(&caught);
	for (int i = 0; i < COUNT_OF(caught_signals); i++) {
		sigaddset(&caught, caught_signals[i]);
		handle(caught_signals[i], note_signal);
	}
	sigprocmask(SIG_BLOCK, &caught, mask_before);
}

static void send_raw(const char *sequence)
{
	fputs(sequence, stdout);
	fflush(stdout);
}

static bool is_utf8(void)
{
	return strcmp(nl_langinfo(CODESET), "UTF-8") == 0;
}

/* Returns whether the terminal can show only ASCII. */
static bool choose_locale(void)
{
	const char *type = getenv("TERM");

	setlocale(LC_CTYPE, "");
	/* The user may have asked for a UTF-8 locale that this machine does not have. */
	if (!is_utf8() && !glyphs_wanted_in_ascii())
		setlocale(LC_CTYPE, "C.UTF-8");
	return !is_utf8() || (type && strncmp(type, "vt", 2) == 0 && type[2] != 'e');
}

/* Ctrl-S is easily typed in place of `s`, and flow control would make the game seem frozen. */
static void disable_flow_control(void)
{
	struct termios modes;

	if (tcgetattr(STDIN_FILENO, &modes) != 0)
		return;
	modes.c_iflag &= ~(tcflag_t)IXON;
	tcsetattr(STDIN_FILENO, TCSANOW, &modes);
	def_prog_mode();
}

static bool read_size(struct winsize *size)
{
	return ioctl(STDOUT_FILENO, TIOCGWINSZ, size) == 0 && size->ws_row > 0 && size->ws_col > 0;
}

static bool start_curses(struct terminal *terminal, struct phrase *error)
{
	const char *type = getenv("TERM");
	struct winsize size;

	/* Curses prefers these variables to the window's real size, but they may be stale. */
	if (read_size(&size)) {
		unsetenv("LINES");
		unsetenv("COLUMNS");
	}
	terminal->curses = newterm(NULL, stdout, stdin);
	if (terminal->curses && tigetstr("cup"))
		return true;
	if (terminal->curses) {
		endwin();
		delscreen(terminal->curses);
	}
	*error = phrase_format(
		"a terminal of type '%s' cannot show the screen; try TERM=xterm-256color, "
		"or use 'adjutant run'",
		phrase_excerpt(type ? type : "").text);
	return false;
}

struct terminal *terminal_open(struct phrase *error)
{
	if (!isatty(STDIN_FILENO) || !isatty(STDOUT_FILENO)) {
		*error =
			phrase_format("the screen needs a terminal; to give commands from a script "
				      "or a pipe, use 'adjutant run FILE'");
		return NULL;
	}
	struct terminal *terminal = memory_new(sizeof(*terminal));

	terminal->ascii = choose_locale();
	/* If started in the background we stop here, where `kill` can still end us. */
	tcdrain(STDOUT_FILENO);
	crash_note_modes();
	catch_signals(&terminal->mask_before);
	if (!start_curses(terminal, error)) {
		sigprocmask(SIG_SETMASK, &terminal->mask_before, NULL);
		free(terminal);
		return NULL;
	}
	/* ncurses makes a write for every cursor move until it has been ended and resumed once. */
	endwin();
	doupdate();
	cbreak();
	noecho();
	nonl();
	curs_set(0);
	/* Otherwise curses leaves a screen half drawn whenever a key is waiting. */
	typeahead(-1);
	disable_flow_control();
	keyboard_begin();
	crash_guard_begin(PASTE_MARKS_OFF);
	send_raw(PASTE_MARKS_ON);
	return terminal;
}

bool terminal_is_ascii(const struct terminal *terminal)
{
	return terminal->ascii;
}

static void give_back(void)
{
	sigset_t background;
	sigset_t before;

	if (isendwin())
		return;
	/* A script that started us may have stopped first, and so put us in the background. */
	sigemptyset(&background);
	sigaddset(&background, SIGTTOU);
	sigprocmask(SIG_BLOCK, &background, &before);
	send_raw(PASTE_MARKS_OFF);
	endwin();
	sigprocmask(SIG_SETMASK, &before, NULL);
}

void terminal_close(struct terminal *terminal)
{
	give_back();
	crash_guard_end();
	delscreen(terminal->curses);
	sigprocmask(SIG_SETMASK, &terminal->mask_before, NULL);
	buffer_free(&terminal->keyboard.text);
	free(terminal);
}

/* Whoever had the terminal meanwhile may have resized it, drawn on it or changed its modes. */
static void take_back(struct terminal *terminal)
{
	struct winsize size;

	told_to_redraw = 0;
	if (read_size(&size))
		resize_term(size.ws_row, size.ws_col);
	reset_prog_mode();
	clearok(curscr, TRUE);
	terminal->needs_paste_marks = true;
}

static sigset_t waking_mask(const struct terminal *terminal)
{
	sigset_t mask = terminal->mask_before;

	for (int i = 0; i < COUNT_OF(caught_signals); i++)
		sigdelset(&mask, caught_signals[i]);
	return mask;
}

static void let_signals_in(const struct terminal *terminal)
{
	sigset_t waking = waking_mask(terminal);
	sigset_t working;

	sigprocmask(SIG_SETMASK, &waking, &working);
	sigprocmask(SIG_SETMASK, &working, NULL);
}

/* Stops until `fg`, `bg` or `kill`, and notes any signal that came meanwhile. */
static void stop(const struct terminal *terminal)
{
	handle(SIGTSTP, SIG_DFL);
	raise(SIGTSTP);
	let_signals_in(terminal);
	handle(SIGTSTP, note_signal);
}

static bool is_in_background(void)
{
	pid_t foreground = tcgetpgrp(STDIN_FILENO);

	return foreground > 0 && foreground != getpgrp();
}

static void suspend(const struct terminal *terminal)
{
	give_back();
	do {
		told_to_redraw = 0;
		stop(terminal);
	} while (told_to_redraw && !told_to_quit && is_in_background());
	/* With no shell left to stop for, nothing can bring us to the foreground. */
	if (is_in_background())
		told_to_quit = 1;
	told_to_suspend = 0;
	told_to_redraw = 1;
}

enum waking { WOKEN_BY_INPUT, WOKEN_TO_DRAW, WOKEN_FOR_NOTHING };

/* `until` is by waiting_clock, or WAIT_FOR_EVER. A key comes before the idle work, since it was
 * pressed for the screen as it stands. */
static enum waking sleep_once(const struct terminal *terminal, int64_t until,
			      const struct idle_work *idle_work)
{
	sigset_t mask = waking_mask(terminal);
	struct waiting waiting;

	waiting_begin(&waiting);
	waiting_add_input(&waiting, STDIN_FILENO);
	if (idle_work->prepare)
		idle_work->prepare(idle_work->context, &waiting);
	if (until != WAIT_FOR_EVER)
		waiting_limit(&waiting, until - waiting_clock());
	if (waiting_sleep(&waiting, &mask) < 0)
		return errno == EINTR ? WOKEN_FOR_NOTHING : WOKEN_BY_INPUT;
	if (FD_ISSET(STDIN_FILENO, &waiting.reading))
		return WOKEN_BY_INPUT;
	if (!idle_work->serve)
		return WOKEN_FOR_NOTHING;
	/* A sleep that finds something ready takes no signal, so steady idle work would keep them
	 * out.
	 */
	let_signals_in(terminal);
	return idle_work->serve(idle_work->context) ? WOKEN_TO_DRAW : WOKEN_FOR_NOTHING;
}

/* Ctrl-L is dealt with here, and is no event. */
static bool read_event(struct terminal *terminal, struct event *event)
{
	unsigned long codes_read = terminal->keyboard.codes_read;
	bool has_event = keyboard_read(&terminal->keyboard, event);

	if (terminal->keyboard.codes_read != codes_read)
		terminal->last_read = waiting_clock();
	if (!has_event || event->key != PRESS_CONTROL('L'))
		return has_event;
	told_to_redraw = 1;
	return false;
}

struct event terminal_wait(struct terminal *terminal, int milliseconds,
			   const struct idle_work *idle_work)
{
	const struct event redraw = {EVENT_NONE, .text = ""};
	int64_t due = milliseconds ? waiting_clock() + milliseconds : WAIT_FOR_EVER;
	struct keyboard *keyboard = &terminal->keyboard;
	unsigned long codes_read = keyboard->codes_read;
	struct event event;

	if (terminal->needs_paste_marks)
		send_raw(PASTE_MARKS_ON);
	terminal->needs_paste_marks = false;
	/* A dead terminal is always ready, with nothing to read: without a bound we would spin. */
	for (int empty_wakes = 0; !told_to_quit && empty_wakes < MOST_EMPTY_WAKES;) {
		if (told_to_suspend || (told_to_redraw && is_in_background())) {
			suspend(terminal);
			continue;
		}
		if (told_to_redraw) {
			take_back(terminal);
			return redraw;
		}
		if (read_event(terminal, &event))
			return event;
		if (told_to_redraw)
			continue;
		int64_t until = keyboard->pasting ? terminal->last_read + PASTE_PATIENCE_MS : due;

		if (until != WAIT_FOR_EVER && waiting_clock() >= until)
			return keyboard->pasting ? keyboard_end_paste(keyboard) : redraw;
		enum waking waking = sleep_once(terminal, until, idle_work);

		if (waking == WOKEN_TO_DRAW)
			return redraw;
		if (waking == WOKEN_BY_INPUT)
			empty_wakes = keyboard->codes_read == codes_read ? empty_wakes + 1 : 0;
		codes_read = keyboard->codes_read;
	}
	return (struct event){EVENT_QUIT, .text = ""};
}
