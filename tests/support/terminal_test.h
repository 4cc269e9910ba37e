/*
 * Drives the real program on a pty, and reads its screen through libvterm. Tests wait for text,
 * never for time.
 */
#pragma once

#include <sys/types.h>

#include "emulator.h"
#include "playing.h"
#include "program.h"
#include "scratch.h"

#define ENTER "\r"
#define TAB "\t"
#define BACKSPACE "\177"
#define UP "\033OA"
#define DOWN "\033OB"
#define RIGHT "\033OC"
#define LEFT "\033OD"
#define PAGE_DOWN "\033[6~"
/* A key straight after ESC is a Meta key. The byte that means nothing stands in for a pause. */
#define ESCAPE "\033\377"
#define META(key) "\033" key

/* Starts the program, ending any before it. The arguments are as become_program takes them. */
void launch(int width, int height, const char *arguments);

/* The same, with `starter` as the first process on the terminal. It must not return. */
void launch_by(void (*starter)(const char *), int width, int height, const char *arguments);

/* At 80x24, with seed 1, saved as test.game, and past the briefing. */
void launch_game(const char *scenario);

void press(const char *keys);
void paste(const char *text);
void click(int row, int column);
void resize(int width, int height);

/*
 * The tag of the piece with this path, such as "german/squad-1/mg42". It is read from the running
 * game's save, which must be test.game or else the only one in the data folder.
 */
struct phrase tag_of(const char *path);

/* Types the piece's tag, to choose it in a form. */
void press_tag(const char *path);

/* Presses g and the piece's tag. */
void select_piece(const char *path);

/* Waits until the screen has the text, or no longer has it. A failure shows the screen. */
#define see(text) see_at(__FILE__, __LINE__, text, true)
#define see_no(text) see_at(__FILE__, __LINE__, text, false)

/* Waits until the screen is exactly these lines, each ended, without their trailing spaces. */
#define see_screen(text) see_screen_at(__FILE__, __LINE__, text)

/* The screen once the program has dealt with every key so far. Valid until the next call. */
const char *screen_text(void);

/* Where the text is on the screen, counting from 0. It must be there. */
void find_on_screen(const char *text, int *row, int *column);

/* Makes a save in the scratch folder the game that `expect` looks at, once keys are dealt with. */
void read_save(const char *name);

/* Waits for the program to end, and returns its exit status, or 128 and the signal. */
int wait_for_exit(void);

/* For tests of the terminal itself. */
pid_t program_id(void);
int program_terminal(void);
void hang_up(void);

/*
 * Presses keys, and checks that drawing only the changes gave the screen that a whole repaint
 * gives. Returns the bytes that the changes took, or PROGRAM_QUIT.
 */
size_t press_and_compare(const char *keys);
#define PROGRAM_QUIT ((size_t)-1)

/* Waits until these bytes are among those that take_output would give. */
void await_output(const char *bytes);

/* Takes in what the program has written so far, as a real terminal is always doing. */
void read_terminal(void);

/* Every byte that the program has written since the last call. Valid until the next. */
const char *take_output(void);

void see_at(const char *file, int line, const char *text, bool wanted);
void see_screen_at(const char *file, int line, const char *text);
