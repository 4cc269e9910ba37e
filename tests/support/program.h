/* Runs the real program as a script does, through pipes. */
#pragma once

#include <sys/resource.h>
#include <sys/types.h>

#include "adjutant/buffer.h"

/*
 * In a child process. Arguments are separated by spaces, and @NAME is a file of tests/fixtures
 * without its .yaml. Words such as TERM=vt100 in front set the environment, and a word such as 2>&-
 * closes that stream. It runs in the scratch folder, with `data` there as its XDG_DATA_HOME.
 */
_Noreturn void become_program(const char *arguments);

/* From now on the program runs as a user whom permissions bind, and who owns the scratch folder. */
void run_without_root(void);

/* The largest file that a running program may write, which stands in for a full disk. Linux only.
 */
void limit_file_size(pid_t id, rlim_t bytes);

struct program {
	pid_t id;
	int input;
	int streams[2];
	struct buffer output;
	struct buffer errors;
	size_t answered; /* how much of the output program_answer has given */
	int status;	 /* once finished: its exit status, or 128 and the signal */
	long peak_kilobytes;
};

/* The result is good until the next program is started. */
struct program *program_start(const char *arguments);
void program_send(struct program *program, const char *bytes, size_t length);

/* Waits for the next line of output, and returns it with whatever follows it. */
const char *program_answer(struct program *program);

/* Sends one line, and waits for one. */
const char *program_ask(struct program *program, const char *line);

/* Ends its input, and waits for it. */
struct program *program_finish(struct program *program);

/* All of that at once. */
struct program *program_run(const char *arguments, const char *input);

/* Runs it with no input. The words must be in its output, or for a failure in its errors, and the
 * other stream must be empty. */
void program_must_end(const char *arguments, int status, const char *words);

#define assert_has(text, words) assert_has_at(__FILE__, __LINE__, text, words)
void assert_has_at(const char *file, int line, const char *text, const char *words);
