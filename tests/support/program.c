#include "program.h"

#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/syscall.h>
#endif

#include "playing.h"
#include "scratch.h"

/* The patience is only for giving up on a test that has failed. */
enum { PATIENCE_MS = 60000, MOST_ARGUMENTS = 32, NOBODY = 65534, CHUNK = 512 };

extern char **environ;

static bool drops_root;

void run_without_root(void)
{
	drops_root = geteuid() == 0;
	if (drops_root)
		ck_assert_int_eq(chown(scratch_folder(), NOBODY, NOBODY), 0);
}

static void execute(char **argv)
{
	/* Opened first, since the build may be in a folder that only root can enter. */
	int file = open(argv[0], O_RDONLY | O_CLOEXEC);

	if (file < 0 || (drops_root && (setgid(NOBODY) != 0 || setuid(NOBODY) != 0)))
		return;
#ifdef __linux__
	if (drops_root)
		fexecve(file, argv, environ);
#endif
	execv(argv[0], argv);
}

void become_program(const char *arguments)
{
	static const char *const unset[] = {"LINES",	"COLUMNS",	 "NO_COLOR", "LC_ALL",
					    "LC_CTYPE", "ADJUTANT_LINK", NULL};
	struct phrase words = phrase_format("%s", arguments);
	char *argv[MOST_ARGUMENTS] = {getenv("ADJUTANT_PROGRAM")};
	char *rest = NULL;
	int count = 1;

	for (const char *const *name = unset; *name; name++)
		unsetenv(*name);
	setenv("TERM", "xterm-256color", 1);
	setenv("LANG", "C.UTF-8", 1);
	/* So that no key, however random, puts a test's game on a network, or on the usual port,
	 * which tests that run at once would take from each other. */
	setenv("ADJUTANT_ADDRESS", "127.0.0.1:0", 1);
	setenv("XDG_DATA_HOME", scratch_path("data").text, 1);
	for (char *word = strtok_r(words.text, " ", &rest); word && count + 1 < MOST_ARGUMENTS;
	     word = strtok_r(NULL, " ", &rest)) {
		if (count == 1 && strchr(word, '='))
			putenv(word);
		else if (strcmp(word + 1, ">&-") == 0)
			close(*word - '0');
		else if (*word == '@')
			argv[count++] = strdup(
				source_path(phrase_format("tests/fixtures/%s.yaml", word + 1).text)
					.text);
		else
			argv[count++] = word;
	}
	signal(SIGPIPE, SIG_DFL);
	if (argv[0] && chdir(scratch_folder()) == 0)
		execute(argv);
	perror("cannot start ADJUTANT_PROGRAM");
	_exit(EXIT_FAILURE);
}

#ifdef __linux__
void limit_file_size(pid_t id, rlim_t bytes)
{
	uint64_t limit[2];

	ck_assert_int_eq(syscall(SYS_prlimit64, id, RLIMIT_FSIZE, NULL, limit), 0);
	limit[0] = bytes < limit[1] ? bytes : limit[1];
	ck_assert_int_eq(syscall(SYS_prlimit64, id, RLIMIT_FSIZE, limit, NULL), 0);
}
#endif

static void make_pipe(int ends[2])
{
	ck_assert_int_eq(pipe(ends), 0);
	fcntl(ends[0], F_SETFD, FD_CLOEXEC);
	fcntl(ends[1], F_SETFD, FD_CLOEXEC);
}

struct program *program_start(const char *arguments)
{
	static struct program program;
	int pipes[3][2];

	scratch_folder();
	signal(SIGPIPE, SIG_IGN);
	buffer_free(&program.output);
	buffer_free(&program.errors);
	for (int fd = 0; fd < 3; fd++)
		make_pipe(pipes[fd]);
	program = (struct program){fork(), pipes[0][1], {pipes[1][0], pipes[2][0]}};
	for (int fd = 0; fd < 3; fd++) {
		if (program.id == 0)
			dup2(pipes[fd][fd > 0], fd);
		close(pipes[fd][fd > 0]);
	}
	if (program.id == 0)
		become_program(arguments);
	ck_assert_int_gt(program.id, 0);
	return &program;
}

/* Reads whatever comes next. Returns whether the program has room for more input. */
static bool gather(struct program *program, bool sending)
{
	struct pollfd ready[] = {{program->streams[0], POLLIN},
				 {program->streams[1], POLLIN},
				 {sending ? program->input : -1, POLLOUT}};
	char bytes[8 * CHUNK];

	ck_assert_msg(poll(ready, 3, PATIENCE_MS) > 0, "the program does not answer");
	for (int i = 0; i < 2; i++) {
		if (!ready[i].revents)
			continue;
		ssize_t count = read(program->streams[i], bytes, sizeof(bytes));

		if (count > 0) {
			buffer_add_bytes(i ? &program->errors : &program->output, bytes,
					 (size_t)count);
		} else {
			close(program->streams[i]);
			program->streams[i] = -1;
		}
	}
	return ready[2].revents != 0;
}

void program_send(struct program *program, const char *bytes, size_t length)
{
	while (length > 0) {
		if (!gather(program, true))
			continue;
		ssize_t written = write(program->input, bytes, length < CHUNK ? length : CHUNK);

		if (written < 0)
			return;
		bytes += written;
		length -= (size_t)written;
	}
}

const char *program_answer(struct program *program)
{
	size_t start = program->answered;

	while (!strchr(buffer_text(&program->output) + start, '\n')) {
		ck_assert_msg(program->streams[0] >= 0, "the program has ended: %s",
			      buffer_text(&program->errors));
		gather(program, false);
	}
	const char *line = buffer_text(&program->output) + start;

	program->answered += strcspn(line, "\n") + 1;
	return line;
}

const char *program_ask(struct program *program, const char *line)
{
	program_send(program, line, strlen(line));
	program_send(program, "\n", 1);
	return program_answer(program);
}

struct program *program_finish(struct program *program)
{
	struct rusage usage;
	int status = 0;

	close(program->input);
	while (program->streams[0] >= 0 || program->streams[1] >= 0)
		gather(program, false);
	ck_assert_int_eq(wait4(program->id, &status, 0, &usage), program->id);
	program->status = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
	program->peak_kilobytes = usage.ru_maxrss;
#ifdef __APPLE__
	program->peak_kilobytes /= 1024;
#endif
	/* A sanitizer's exit status is the same as a refusal's. */
	const char *errors = buffer_text(&program->errors);

	ck_assert_msg(!strstr(errors, "Sanitizer") && !strstr(errors, "runtime error"), "%s",
		      errors);
	return program;
}

struct program *program_run(const char *arguments, const char *input)
{
	struct program *program = program_start(arguments);

	program_send(program, input, strlen(input));
	return program_finish(program);
}

void assert_has_at(const char *file, int line, const char *text, const char *words)
{
	ck_assert_msg(strstr(text, words), "%s:%d: '%s' is not in: %.4000s", file, line, words,
		      text);
}

void program_must_end(const char *arguments, int status, const char *words)
{
	const struct program *program = program_run(arguments, "");
	bool done = status == 0;

	assert_has(buffer_text(done ? &program->output : &program->errors), words);
	ck_assert_str_eq(buffer_text(done ? &program->errors : &program->output), "");
	ck_assert_int_eq(program->status, status);
}
