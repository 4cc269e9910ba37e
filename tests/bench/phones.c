#include "phones.h"

#include <glob.h>
#include <poll.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "adjutant/memory.h"
#include "keys.h"
#include "phone.h"
#include "verdicts.h"

enum {
	PHONES = 2 * SIDE_MAX_PLATOONS,
	TAPS = 120,
	REPORTS = 41,
	EVENING = 500,
	PATIENCE_MS = 20000,
	QUIET_MS = 10,
	REPORT_UNDER_WAY_MS = 2,
	IDLE_SECONDS = 30,
	LONGEST_HEARTBEAT = 16, /* bytes, with its framing */
};

struct party {
	struct probe table;
	struct phone phones[PHONES];
	int listening; /* how many of them read their streams */
};

/* Returns the time of the last byte that the listening phones and the terminal get, once each has
 * had some and all have fallen quiet. */
static double await_everyone(const struct party *party, bool with_table)
{
	static char bytes[1 << 16];
	struct pollfd screens[PHONES + 1] = {0};
	bool has_had[PHONES + 1] = {0};
	int count = 0;
	double last = 0;

	for (; count < party->listening; count++)
		screens[count] = (struct pollfd){party->phones[count].stream, POLLIN};
	if (with_table)
		screens[count++] = (struct pollfd){party->table.terminal, POLLIN};
	for (int awaited = count;
	     poll(screens, (nfds_t)count, awaited ? PATIENCE_MS : QUIET_MS) > 0;) {
		for (int i = 0; i < count; i++) {
			ssize_t length =
				screens[i].revents ? read(screens[i].fd, bytes, sizeof(bytes)) : -1;

			if (length == 0)
				give_up("a phone was cut off");
			if (length <= LONGEST_HEARTBEAT && !has_had[i])
				continue;
			awaited -= !has_had[i];
			has_had[i] = true;
			last = length > 0 ? now() : last;
		}
	}
	for (int i = 0; i < count; i++)
		if (!has_had[i])
			give_up("a change did not reach every screen");
	return last;
}

/* The seats are each side followed by its platoons, and the platoons' are taken. */
static struct party gather(int width, int height, int stalled)
{
	struct party party = {open_table(&club_night, EVENING, width, height),
			      .listening = PHONES - stalled};

	probe_follow_screen(&party.table, width, height);
	probe_press(&party.table, "\f");
	probe_press(&party.table, "P\r");
	for (int i = 0; i < PHONES; i++) {
		probe_press(&party.table, i % SIDE_MAX_PLATOONS == 0 && i > 0 ? "\t\t" : "\t");
		probe_press(&party.table, "\f");
		party.phones[i] = phone_of_link(&party.table);
	}
	probe_press(&party.table, "P");
	for (int i = 0; i < PHONES; i++)
		phone_join(&party.phones[i], i >= party.listening);
	await_everyone(&party, true);
	return party;
}

static void disband(const struct party *party)
{
	probe_end(&party->table);
	for (int i = 0; i < PHONES; i++)
		close(party->phones[i].stream);
}

static double time_tap(const struct party *party, int number)
{
	struct phrase command = phrase_format("%s %s/squad-1/mg42", number % 2 ? "rally" : "shock",
					      club_night.german);
	double start = now();
	int connection = phone_send(&party->phones[number % PHONES], "POST /command", command.text);
	double time = await_everyone(party, true) - start;

	close(connection);
	return time;
}

/* The yardstick is a table of the same game that is not shared. */
static void compare_taps(int width, int height)
{
	struct party party = gather(width, height, 0);
	struct samples taps = {0};
	struct samples keys = {0};

	struct probe alone = open_table_in("alone.save", &club_night, EVENING, width, height);

	for (int i = 0; i < TAPS; i++) {
		samples_add(&taps, time_tap(&party, i));
		samples_add(&keys, probe_press(&alone, i % 2 ? "S" : "s"));
	}
	probe_end(&alone);
	disband(&party);
	report(phrase_format("Tap to 8 phones and %dx%d / key to paint", width, height).text, "ms",
	       median(&taps), median(&keys), 5 * median(&keys));
}

static void keep_up(const void *party)
{
	await_everyone(party, false);
}

static void compare_stalled(int width, int height)
{
	struct party party = gather(width, height, 1);

	compare_shock_keys(
		phrase_format("Key to paint, %dx%d, a phone stalled / bare", width, height).text,
		&party.table, keep_up, &party);
	disband(&party);
}

/* Each key changes the game, so that each request needs a new report. */
static void compare_reporting(void)
{
	struct party party = gather(80, 24, 0);
	struct samples keys = {0};
	struct samples reports = {0};

	for (int i = 0; i < REPORTS; i++) {
		double start = now();
		struct pollfd reply = {phone_send(&party.phones[0], "GET /report", ""), POLLIN};

		poll(&reply, 1, REPORT_UNDER_WAY_MS);
		samples_add(&keys, probe_press(&party.table, i % 2 ? "S" : "s"));
		if (poll(&reply, 1, PATIENCE_MS) <= 0)
			give_up("a phone did not get the report");
		samples_add(&reports, now() - start);
		await_everyone(&party, false);
		close(reply.fd);
	}
	disband(&party);
	report("Key to paint during a phone's report / the report", "ms", median(&keys),
	       median(&reports), median(&reports) / 10);
}

static int heartbeats_waiting(const struct phone *phone)
{
	char bytes[4096] = "";
	int count = 0;

	if (poll(&(struct pollfd){phone->stream, POLLIN}, 1, 0) <= 0 ||
	    read(phone->stream, bytes, sizeof(bytes) - 1) <= 0)
		return 0;
	for (const char *at = bytes; (at = strstr(at, "\n\n")); at += 2)
		count++;
	return count;
}

static void measure_waiting(void)
{
	struct party party = gather(80, 24, 0);
	double before = probe_switches(&party.table);

	sleep(IDLE_SECONDS);
	double wakes = probe_switches(&party.table) - before;
	int heartbeats = heartbeats_waiting(&party.phones[0]);

	report("Wake-ups in 30 idle seconds, shared / heartbeats", "", wakes, heartbeats,
	       heartbeats);
	disband(&party);
}

static int count_sockets(const struct probe *probe)
{
	glob_t files = {0};
	int count = 0;

	if (glob(phrase_format("/proc/%d/fd/*", (int)probe->id).text, 0, NULL, &files) != 0)
		give_up("/proc does not list the open files");
	for (size_t i = 0; i < files.gl_pathc; i++) {
		char target[16] = "";

		count += readlink(files.gl_pathv[i], target, sizeof(target) - 1) > 0 &&
			 strncmp(target, "socket:", strlen("socket:")) == 0;
	}
	globfree(&files);
	return count;
}

/* The same game is then shared, which shows that the count can find a socket. */
static void measure_unshared(void)
{
	struct probe table = open_table(&club_night, EVENING, 80, 24);
	int sockets = count_sockets(&table);

	probe_press(&table, "P");
	report("Sockets, not shared / shared", "", sockets, count_sockets(&table), 0);
	probe_end(&table);
}

void measure_phones(void)
{
	compare_taps(80, 24);
	compare_stalled(160, 50);
	compare_reporting();
	measure_waiting();
	measure_unshared();
}
