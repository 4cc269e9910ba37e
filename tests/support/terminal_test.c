#include "terminal_test.h"

#include <glob.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/wait.h>
#include <unistd.h>
#include <vterm.h>
#ifdef __APPLE__
#include <util.h>
#else
#include <pty.h>
#endif

#include "adjutant/piece.h"

/* The patience is only for giving up on a test that has failed. */
enum { PATIENCE_MS = 30000 };

static struct {
	pid_t id;
	int terminal;
	int width;
	int height;
	VTerm *emulator;
	struct buffer output;
	struct buffer taken;
	struct buffer unfed; /* the start of a character whose end is still to come */
	struct buffer screen;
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
	if (program.emulator)
		vterm_free(program.emulator);
	program.emulator = NULL;
	buffer_free(&program.unfed);
}

void launch_by(void (*starter)(const char *), int width, int height, const char *arguments)
{
	struct winsize size = {(unsigned short)height, (unsigned short)width};

	scratch_folder();
	if (!program.width)
		atexit(end_program);
	end_program();
	program.width = width;
	program.height = height;
	program.emulator = vterm_new(height, width);
	vterm_set_utf8(program.emulator, 1);
	vterm_screen_enable_altscreen(vterm_obtain_screen(program.emulator), 1);
	vterm_screen_reset(vterm_obtain_screen(program.emulator), 1);
	program.id = forkpty(&program.terminal, NULL, NULL, &size);
	ck_assert_int_ge(program.id, 0);
	if (program.id == 0)
		starter(arguments);
}

void launch(int width, int height, const char *arguments)
{
	launch_by(become_program, width, height, arguments);
}

void launch_game(const char *scenario)
{
	launch(80, 24, phrase_format("%s --seed 1 --save test.game", scenario).text);
	see("Enter to the table");
	press(ENTER);
	see("? help");
}

/* How many bytes at the end are a UTF-8 character that is not whole. */
static size_t unfinished_length(const struct buffer *text)
{
	for (size_t back = 1; back <= 3 && back <= text->length; back++) {
		unsigned byte = (unsigned char)text->bytes[text->length - back];
		size_t whole = 1U + (byte >= 0xC0) + (byte >= 0xE0) + (byte >= 0xF0);

		if ((byte & 0xC0) != 0x80)
			return whole > back ? back : 0;
	}
	return 0;
}

/* libvterm 0.1 spoils a character that comes in two writes, as reads may split it. */
static void feed_emulator(const char *bytes, size_t count)
{
	struct buffer all = program.unfed;

	buffer_add_bytes(&all, bytes, count);
	size_t whole = all.length - unfinished_length(&all);

	vterm_input_write(program.emulator, all.bytes, whole);
	program.unfed = (struct buffer){0};
	buffer_add_bytes(&program.unfed, all.bytes + whole, all.length - whole);
	buffer_free(&all);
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
		feed_emulator(bytes, (size_t)count);
	return true;
}

void press(const char *keys)
{
	for (size_t left = strlen(keys); left > 0;) {
		/* A little at a time, reading between, so that neither side fills up and waits. */
		ssize_t written = write(program.terminal, keys, left < 256 ? left : 256);

		ck_assert_int_gt(written, 0);
		keys += written;
		left -= (size_t)written;
		while (read_output(0))
			continue;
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

static void add_row(struct buffer *text, int row, int columns)
{
	char bytes[8192];
	VTermRect rect = {row, row + 1, 0, columns};
	size_t length = vterm_screen_get_text(vterm_obtain_screen(program.emulator), bytes,
					      sizeof(bytes), rect);

	while (length > 0 && bytes[length - 1] == ' ')
		length--;
	buffer_add_bytes(text, bytes, length);
	buffer_add_char(text, '\n');
}

static const char *screen_now(void)
{
	buffer_truncate(&program.screen, 0);
	for (int row = 0; row < program.height; row++)
		add_row(&program.screen, row, program.width);
	return buffer_text(&program.screen);
}

static void add_colour(struct buffer *look, const char *part, const VTermColor *colour)
{
	if (VTERM_COLOR_IS_INDEXED(colour))
		buffer_list(look, " ", "%s %d", part, colour->indexed.idx);
}

struct phrase look_at(int row, int column)
{
	struct buffer look = {0};
	VTermScreenCell cell;

	vterm_screen_get_cell(vterm_obtain_screen(program.emulator), (VTermPos){row, column},
			      &cell);
	if (cell.attrs.bold)
		buffer_list(&look, " ", "bold");
	if (cell.attrs.reverse)
		buffer_list(&look, " ", "reverse");
	if (cell.attrs.underline)
		buffer_list(&look, " ", "underline");
	if (!VTERM_COLOR_IS_DEFAULT_FG(&cell.fg))
		add_colour(&look, "text", &cell.fg);
	if (!VTERM_COLOR_IS_DEFAULT_BG(&cell.bg))
		add_colour(&look, "ground", &cell.bg);
	return phrase_take(&look);
}

static unsigned rgb_of(VTermColor colour, bool is_default, unsigned usual)
{
	vterm_screen_convert_color_to_rgb(vterm_obtain_screen(program.emulator), &colour);
	return is_default
		       ? usual
		       : (unsigned)(colour.rgb.red << 16 | colour.rgb.green << 8 | colour.rgb.blue);
}

struct screen_cell screen_cell_at(int row, int column)
{
	VTermScreen *screen = vterm_obtain_screen(program.emulator);
	VTermScreenCell cell;

	vterm_screen_get_cell(screen, (VTermPos){row, column}, &cell);
	unsigned text = rgb_of(cell.fg, VTERM_COLOR_IS_DEFAULT_FG(&cell.fg), 0xe5e5e5);
	unsigned ground = rgb_of(cell.bg, VTERM_COLOR_IS_DEFAULT_BG(&cell.bg), 0x101010);
	struct screen_cell seen = {"", cell.attrs.reverse ? ground : text,
				   cell.attrs.reverse ? text : ground, cell.attrs.bold};

	vterm_screen_get_text(screen, seen.text, sizeof(seen.text) - 1,
			      (VTermRect){row, row + 1, column, column + 1});
	return seen;
}

/* Each place where the look changes along a row. A wide character's is that of its left half. */
static char *looks_now(void)
{
	VTermScreen *screen = vterm_obtain_screen(program.emulator);
	struct buffer looks = {0};
	VTermScreenCell cell;

	for (int row = 0; row < program.height; row++) {
		struct phrase last = {""};

		for (int column = 0; column < program.width; column += cell.width) {
			struct phrase look = look_at(row, column);

			vterm_screen_get_cell(screen, (VTermPos){row, column}, &cell);
			if (strcmp(look.text, last.text) != 0)
				buffer_format(&looks, "%d,%d: %s\n", row, column, look.text);
			last = look;
		}
	}
	return buffer_take(&looks);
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
	ck_assert_msg(repaint_comes(from), "no answer; the screen is:\n%s", screen_now());
}

void resize(int width, int height)
{
	struct winsize size = {(unsigned short)height, (unsigned short)width};

	screen_text();
	/* The program would not be told. */
	if (width == program.width && height == program.height)
		return;
	program.width = width;
	program.height = height;
	vterm_set_size(program.emulator, height, width);
	size_t from = program.output.length;

	ck_assert_int_eq(ioctl(program.terminal, TIOCSWINSZ, &size), 0);
	await_repaint(from);
}

const char *screen_text(void)
{
	size_t from = program.output.length;

	press("\f");
	await_repaint(from);
	return screen_now();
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
	vterm_input_write(program.emulator, changes, (size_t)(repaint - changes));
	char *changed = strdup(screen_now());
	char *changed_looks = looks_now();

	feed_emulator(repaint, strlen(repaint));
	ck_assert_msg(strcmp(changed, screen_now()) == 0, "the screen was:\n%s\nand repainted:\n%s",
		      changed, screen_now());
	char *looks = looks_now();

	ck_assert_msg(strcmp(changed_looks, looks) == 0,
		      "the looks were:\n%.9000s\nand repainted:\n%.9000s", changed_looks, looks);
	free(changed);
	free(changed_looks);
	free(looks);
	return (size_t)(repaint - changes);
}

void await_output(const char *bytes)
{
	while (!strstr(buffer_text(&program.output), bytes))
		ck_assert_msg(read_output(PATIENCE_MS), "no '%s'; the screen is:\n%s", bytes,
			      screen_now());
}

void see_at(const char *file, int line, const char *text, bool wanted)
{
	/* Text that is not there yet is not the same as text that has gone. */
	if (!wanted)
		screen_text();
	while ((strstr(screen_now(), text) != NULL) != wanted)
		ck_assert_msg(read_output(PATIENCE_MS), "%s:%d: '%s' is %s the screen:\n%s", file,
			      line, text, wanted ? "not on" : "still on", screen_now());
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

/* Opens a save once the program has dealt with every key so far. */
static struct session *open_save(const char *path)
{
	struct problems problems = {0};

	if (program.id > 0 && program.terminal >= 0)
		screen_text();
	struct session *session = session_open(path, SESSION_READ, &problems);

	ck_assert_msg(session, "%s", problems_first_error(&problems));
	problems_free(&problems);
	return session;
}

void read_save(const char *name)
{
	start_session(open_save(scratch_path(name).text));
}

struct phrase tag_of(const char *path)
{
	glob_t saves = {0};

	if (glob(scratch_path("test.game").text, 0, NULL, &saves) != 0)
		glob(scratch_path("data/adjutant/*.game").text, 0, NULL, &saves);
	ck_assert_msg(saves.gl_pathc == 1, "%zu saves may be the running game", saves.gl_pathc);
	struct session *session = open_save(saves.gl_pathv[0]);
	const struct piece *piece = piece_find(session_game(session), path);

	ck_assert_msg(piece && *piece->tag, "no piece with a tag has the path %s", path);
	struct phrase tag = phrase_format("%s", piece->tag);

	session_free(session);
	globfree(&saves);
	return tag;
}

void press_tag(const char *path)
{
	press(tag_of(path).text);
}

void select_piece(const char *path)
{
	press(phrase_format("g%s", tag_of(path).text).text);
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
	while (read_output(0))
		continue;
	buffer_free(&program.taken);
	program.taken = program.output;
	program.output = (struct buffer){0};
	return buffer_text(&program.taken);
}
