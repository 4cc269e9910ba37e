/* Starting programs and timing them. Times are in milliseconds. Any failure ends the benchmark. */
#pragma once

#include <stddef.h>
#include <sys/types.h>
#include <vterm.h>

enum { MOST_SAMPLES = 1000 };

struct samples {
	double values[MOST_SAMPLES];
	int count;
};

_Noreturn void give_up(const char *reason);
double now(void);
void samples_add(struct samples *samples, double value);
double median(struct samples *samples);

/* A program on a pty. A command's words are separated by spaces. */
struct probe {
	pid_t id;
	int terminal;
	VTerm *emulator; /* NULL unless its screen is being followed */
};

struct probe probe_start(const char *command, int width, int height);
void probe_await(const struct probe *probe, const char *text);

/* From now on, what probe_press reads also goes to an emulator, once it has been timed. */
void probe_follow_screen(struct probe *probe, int width, int height);

/* Presses keys, and reads until the program has fallen quiet. Returns the time of its last byte. */
double probe_press(const struct probe *probe, const char *keys);

/* A number from /proc/PID/status. */
double probe_status(const struct probe *probe, const char *key);
/* How often it has given up the processor, or been made to. */
double probe_switches(const struct probe *probe);
void probe_end(const struct probe *probe);

/* A whole process, with no input and its output thrown away. */
double time_process(const char *command);
