#include "keys.h"

#include <fcntl.h>
#include <stdio.h>
#include <sys/stat.h>
#include <termios.h>
#include <unistd.h>

#include "adjutant/memory.h"
#include "games.h"
#include "verdicts.h"

enum { PRESSES = 120, LONG_GAME = 20000, USUAL_LINE = 200, REST_MICROSECONDS = 10000 };

struct press {
	const char *key;
	const char *after; /* keys that lead up to it, and are not timed */
};

/* Its presses are made in turn, again and again. */
struct play {
	const char *name;
	const struct press *presses;
	int count;
};

static const struct press tallies[] = {{"s"}, {"s"}, {"S"}, {"u"}};

/* Command Dice, a volley with its three rolls, and the next Phase; then all are undone. */
static const struct press phase[] = {
	{"\r", "12346"},   {"\r", ":fire british/section-1/bren german/squad-1 effective"},
	{"\r", "6661111"}, {"\r", "63"},
	{"\r", "6"},	   {"n"},
	{"u", "uuuuu"},
};

static double time_bare_write(int fd, size_t length)
{
	static const char bytes[4096];
	double start = now();

	if (write(fd, bytes, length % sizeof(bytes)) < 0 || fdatasync(fd) != 0)
		give_up("the bare write failed");
	return now() - start;
}

static int open_to_append(const char *path)
{
	return open(path, O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, 0600);
}

int sync_and_echo(void)
{
	int fd = open_to_append("echoed");
	struct termios modes;
	char key = '>';

	tcgetattr(STDIN_FILENO, &modes);
	cfmakeraw(&modes);
	tcsetattr(STDIN_FILENO, TCSANOW, &modes);
	while (write(STDOUT_FILENO, &key, 1) == 1 && read(STDIN_FILENO, &key, 1) == 1)
		time_bare_write(fd, USUAL_LINE);
	return 0;
}

static size_t size_of(const char *path)
{
	struct stat status;

	return stat(path, &status) == 0 ? (size_t)status.st_size : 0;
}

struct probe open_table(int commands, int width, int height)
{
	unlink("table.save");
	save_game_of(commands, "table.save");
	struct probe probe = probe_start("adjutant table.save", width, height);

	probe_await(&probe, "to the table");
	probe_press(&probe, "\rgf");
	return probe;
}

struct timings {
	struct samples ours;
	struct samples bare;
	struct samples echo;
};

static void time_press(const struct probe *table, const struct press *press, int fd,
		       struct timings *timings)
{
	if (press->after)
		probe_press(table, press->after);
	size_t before = size_of("table.save");

	samples_add(&timings->ours, probe_press(table, press->key).time);
	if (size_of("table.save") == before)
		give_up("a key saved nothing");
	samples_add(&timings->bare, time_bare_write(fd, size_of("table.save") - before));
	/* A disk that has just been busy answers sooner, so each has the same rest. */
	usleep(REST_MICROSECONDS);
}

static void compare_keys(const struct play *play, int commands, int width, int height)
{
	struct probe table = open_table(commands, width, height);
	struct probe echo = probe_start("/proc/self/exe " ECHO_WORD, width, height);
	int fd = open_to_append("bare");
	struct timings timings = {0};

	probe_await(&echo, ">");
	for (int i = 0; i < PRESSES; i++) {
		time_press(&table, &play->presses[i % play->count], fd, &timings);
		samples_add(&timings.echo, probe_press(&echo, "s").time);
	}
	close(fd);
	probe_end(&echo);
	probe_end(&table);
	report(phrase_format("Key to paint, %s, %d commands, %dx%d / sync", play->name, commands,
			     width, height)
		       .text,
	       "ms", median(&timings.ours), median(&timings.bare), median(&timings.bare) + 1);
	report_aside("  a program that only syncs and echoes", median(&timings.echo));
}

void measure_keys(void)
{
	static const struct play plays[] = {{"Shock", tallies, COUNT_OF(tallies)},
					    {"Phase", phase, COUNT_OF(phase)}};

	for (const struct play *play = plays; play < plays + COUNT_OF(plays); play++) {
		compare_keys(play, 0, 80, 24);
		compare_keys(play, LONG_GAME, 80, 24);
		compare_keys(play, 0, 160, 50);
		compare_keys(play, LONG_GAME, 160, 50);
	}
}
