#include "terminal_test.h"

#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/wait.h>
#include <unistd.h>
#ifdef __APPLE__
#include <util.h>
#else
#include <pty.h>
#endif

/* The patience is only for giving up on a test that has failed. */
enum { PATIENCE_MS = 30000 };

static struct {
	pid_t id;
	int terminal;
	struct buffer output;
	struct buffer taken;
	bool ends_at_exit;
	bool holding; /* output is kept from the emulator for now */
} program = {.terminal = -1};

void hang_up(void)
{
	if (program.terminal >= 0)
		close(program.terminal);
	program.terminal = -1;
}

static void end_program(void)
{
	if (program.id > 0) {
		kill(program.id, SIGKILL);
		waitpid(program.id, NULL, 0);
	}
	program.id = 0;
	hang_up();
	emulator_end();
}

void launch_by(void (*starter)(const char *), int width, int height, const char *arguments)
{
	struct winsize size = {(unsigned short)height, (unsigned short)width};

	scratch_folder();
	if (!program.ends_at_exit)
		atexit(end_program);
	program.ends_at_exit = true;
	end_program();
	emulator_begin(width, height);
	program.id = forkpty(&program.terminal, NULL, NULL, &size);
	ck_assert_int_ge(program.id, 0);
	if (program.id == 0)
		starter(arguments);
}

void launch(int width, int height, const char *arguments)
{
	launch_by(become_program, width, height, arguments);
}

/* False if nothing came in time, or the program has gone. */
static bool read_output(int milliseconds)
{
	struct pollfd ready = {program.terminal, POLLIN};
	char bytes[4096];

	if (program.terminal < 0 || poll(&ready, 1, milliseconds) <= 0)
		return false;
	ssize_t count = read(program.terminal, bytes, sizeof(bytes));

	if (count <= 0)
		return false;
	/* Without the NULs that pad output for slow terminals, so that it can be searched. */
	for (ssize_t i = 0; i < count; i++)
		if (bytes[i])
			buffer_add_char(&program.output, bytes[i]);
	if (!program.holding)
		emulator_feed(bytes, (size_t)count);
	return true;
}

void read_terminal(void)
{
	while (read_output(0))
		continue;
}

void press(const char *keys)
{
	for (size_t left = strlen(keys); left > 0;) {
		/* A little at a time, reading between, so that neither side fills up and waits. */
		ssize_t written = write(program.terminal, keys, left < 256 ? left : 256);

		ck_assert_int_gt(written, 0);
		keys += written;
		left -= (size_t)written;
		read_terminal();
	}
}

void paste(const char *text)
{
	press("\033[200~");
	press(text);
	press("\033[201~");
}

void click(int row, int column)
{
	press(phrase_format("\033[<0;%d;%dM", column + 1, row + 1).text);
	screen_text();
	press(phrase_format("\033[<0;%d;%dm", column + 1, row + 1).text);
}

/*
 * After a whole repaint, as Ctrl-L or a resize brings, the program asks again for marked pastes. So
 * that request shows that every key before it has been dealt with and drawn.
 */
static bool repaint_comes(size_t from)
{
	while (!strstr(buffer_text(&program.output) + from, "\033[?2004h"))
		if (!read_output(PATIENCE_MS))
			return false;
	return true;
}

static void await_repaint(size_t from)
{
	ck_assert_msg(repaint_comes(from), "no answer; the screen is:\n%s", emulator_text());
}

void resize(int width, int height)
{
	struct winsize size = {(unsigned short)height, (unsigned short)width};

	screen_text();
	/* The program is told only of a change. */
	if (!emulator_resize(width, height))
		return;
	size_t from = program.output.length;

	ck_assert_int_eq(ioctl(program.terminal, TIOCSWINSZ, &size), 0);
	await_repaint(from);
}

const char *screen_text(void)
{
	size_t from = program.output.length;

	press("\f");
	await_repaint(from);
	return emulator_text();
}

/* Two large screens are more than a failure's message holds, so it starts where they differ. */
static void assert_same(const char *what, const char *changed, const char *repainted)
{
	size_t line = 0;

	for (size_t at = 0; changed[at] && changed[at] == repainted[at]; at++)
		if (changed[at] == '\n')
			line = at + 1;
	ck_assert_msg(strcmp(changed, repainted) == 0,
		      "%s went on:\n%.3500s\nand when repainted:\n%.3500s", what, changed + line,
		      repainted + line);
}

size_t press_and_compare(const char *keys)
{
	size_t from = program.output.length;

	program.holding = true;
	press(keys);
	press("\f");
	bool answered = repaint_comes(from);
	const char *changes = buffer_text(&program.output) + from;
	const char *repaint = strstr(changes, "\033[H\033[2J");

	program.holding = false;
	if (!answered && strstr(changes, "The game is saved"))
		return PROGRAM_QUIT;
	ck_assert_msg(answered && repaint, "no answer; it wrote:\n%.20000s", changes);
	emulator_feed(changes, (size_t)(repaint - changes));
	char *changed = strdup(emulator_text());
	char *changed_looks = emulator_looks();

	emulator_feed(repaint, strlen(repaint));
	assert_same("the screen", changed, emulator_text());
	char *looks = emulator_looks();

	assert_same("the looks", changed_looks, looks);
	free(changed);
	free(changed_looks);
	free(looks);
	return (size_t)(repaint - changes);
}

void await_output(const char *bytes)
{
	while (!strstr(buffer_text(&program.output), bytes))
		ck_assert_msg(read_output(PATIENCE_MS), "no '%s'; the screen is:\n%s", bytes,
			      emulator_text());
}

void see_at(const char *file, int line, const char *text, bool wanted)
{
	/* Text that is not there yet is not the same as text that has gone. */
	if (!wanted)
		screen_text();
	while ((strstr(emulator_text(), text) != NULL) != wanted)
		ck_assert_msg(read_output(PATIENCE_MS), "%s:%d: '%s' is %s the screen:\n%s", file,
			      line, text, wanted ? "not on" : "still on", emulator_text());
}

void see_screen_at(const char *file, int line, const char *text)
{
	const char *shown = screen_text();

	ck_assert_msg(strcmp(shown, text) == 0, "%s:%d: the screen is:\n%s\nand should be:\n%s",
		      file, line, shown, text);
}

void find_on_screen(const char *text, int *row, int *column)
{
	const char *screen = screen_text();
	const char *found = strstr(screen, text);
	const char *line = screen;

	ck_assert_msg(found, "'%s' is not on the screen:\n%s", text, screen);
	*row = 0;
	for (const char *at = screen; at < found; at++) {
		if (*at == '\n') {
			line = at + 1;
			++*row;
		}
	}
	*column = text_width(line) - text_width(found);
}

int wait_for_exit(void)
{
	int status = 0;

	while (read_output(PATIENCE_MS))
		continue;
	ck_assert_int_eq(waitpid(program.id, &status, 0), program.id);
	program.id = 0;
	return WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
}

pid_t program_id(void)
{
	return program.id;
}

int program_terminal(void)
{
	return program.terminal;
}

const char *take_output(void)
{
	read_terminal();
	buffer_free(&program.taken);
	program.taken = program.output;
	program.output = (struct buffer){0};
	return buffer_text(&program.taken);
}
