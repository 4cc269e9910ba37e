#include "probe.h"

#include <fcntl.h>
#include <poll.h>
#include <pty.h>
#include <signal.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#include "adjutant/text.h"

enum { PATIENCE_MS = 20000, QUIET_MS = 10, MOST_WORDS = 16 };

extern char **environ;

void give_up(const char *reason)
{
	fprintf(stderr, "bench: %s\n", reason);
	exit(2);
}

double now(void)
{
	struct timespec time;

	clock_gettime(CLOCK_MONOTONIC, &time);
	return (double)time.tv_sec * 1e3 + (double)time.tv_nsec / 1e6;
}

void samples_add(struct samples *samples, double value)
{
	if (samples->count == MOST_SAMPLES)
		give_up("too many samples");
	samples->values[samples->count++] = value;
}

static int ascending(const void *one, const void *other)
{
	double difference = *(const double *)one - *(const double *)other;

	return (difference > 0) - (difference < 0);
}

double median(struct samples *samples)
{
	qsort(samples->values, (size_t)samples->count, sizeof(double), ascending);
	return samples->values[samples->count / 2];
}

static void split(char *text, char *words[MOST_WORDS])
{
	for (int i = 0; i < MOST_WORDS; i++)
		words[i] = i + 1 < MOST_WORDS ? strsep(&text, " ") : NULL;
}

static _Noreturn void become(const char *command)
{
	struct phrase text = phrase_format("%s", command);
	char *words[MOST_WORDS];

	split(text.text, words);
	execvp(text.text, words);
	_exit(EXIT_FAILURE);
}

struct probe probe_start(const char *command, int width, int height)
{
	struct winsize size = {(unsigned short)height, (unsigned short)width};
	struct probe probe = {0};

	probe.id = forkpty(&probe.terminal, NULL, NULL, &size);
	if (probe.id < 0)
		give_up("there is no pty");
	if (probe.id == 0)
		become(command);
	return probe;
}

static bool read_some(const struct probe *probe, int patience, struct buffer *output)
{
	struct pollfd ready = {probe->terminal, POLLIN};
	char bytes[16384];
	ssize_t count =
		poll(&ready, 1, patience) > 0 ? read(probe->terminal, bytes, sizeof(bytes)) : 0;

	if (count > 0)
		buffer_add_bytes(output, bytes, (size_t)count);
	return count > 0;
}

void probe_await(const struct probe *probe, const char *text)
{
	struct buffer output = {0};

	while (!strstr(buffer_text(&output), text))
		if (!read_some(probe, PATIENCE_MS, &output))
			give_up(phrase_format("'%s' was never shown", text).text);
	buffer_free(&output);
}

void probe_follow_screen(struct probe *probe, int width, int height)
{
	probe->emulator = vterm_new(height, width);
	vterm_set_utf8(probe->emulator, 1);
	vterm_screen_reset(vterm_obtain_screen(probe->emulator), 1);
}

double probe_press(const struct probe *probe, const char *keys)
{
	struct buffer output = {0};
	double start = now();
	double time;

	if (write(probe->terminal, keys, strlen(keys)) < 0 ||
	    !read_some(probe, PATIENCE_MS, &output))
		give_up("a key drew nothing");
	do
		time = now() - start;
	while (read_some(probe, QUIET_MS, &output));
	if (strstr(buffer_text(&output), "✗"))
		give_up("a key was refused");
	if (probe->emulator)
		vterm_input_write(probe->emulator, output.bytes, output.length);
	buffer_free(&output);
	return time;
}

double probe_status(const struct probe *probe, const char *key)
{
	FILE *file = fopen(phrase_format("/proc/%d/status", (int)probe->id).text, "r");
	char line[256];

	while (file && fgets(line, sizeof(line), file)) {
		if (strncmp(line, key, strlen(key)) == 0) {
			fclose(file);
			return strtod(line + strlen(key) + 1, NULL);
		}
	}
	give_up(phrase_format("/proc does not give %s", key).text);
}

double probe_switches(const struct probe *probe)
{
	return probe_status(probe, "voluntary_ctxt_switches") +
	       probe_status(probe, "nonvoluntary_ctxt_switches");
}

void probe_end(const struct probe *probe)
{
	kill(probe->id, SIGKILL);
	waitpid(probe->id, NULL, 0);
	close(probe->terminal);
	if (probe->emulator)
		vterm_free(probe->emulator);
}

/* Spawned, since a fork would add the cost of copying the benchmark itself. */
double time_process(const char *command)
{
	struct phrase text = phrase_format("%s", command);
	char *words[MOST_WORDS];
	posix_spawn_file_actions_t actions;
	int status = 0;
	pid_t child = 0;

	split(text.text, words);
	posix_spawn_file_actions_init(&actions);
	posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, "/dev/null", O_RDWR, 0);
	posix_spawn_file_actions_adddup2(&actions, STDIN_FILENO, STDOUT_FILENO);
	double start = now();

	if (posix_spawnp(&child, text.text, &actions, NULL, words, environ) != 0 ||
	    waitpid(child, &status, 0) != child || status != 0)
		give_up(phrase_format("'%s' failed", command).text);
	double time = now() - start;

	posix_spawn_file_actions_destroy(&actions);
	return time;
}
