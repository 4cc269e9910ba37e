/* Prints each figure against its target. Adjutant and its yardstick are measured alternately, so
 * that noise affects both. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "adjutant/interpreter.h"
#include "adjutant/memory.h"
#include "games.h"
#include "keys.h"
#include "phones.h"
#include "probe.h"
#include "verdicts.h"

enum { STARTS = 41, RESUMES = 11, EVENING = 500, GAMES_ON_SHELF = 10 };

struct starts {
	struct samples time;
	struct samples kilobytes;
};

static void time_start(const char *command, const char *last_text, struct starts *starts)
{
	double start = now();
	struct probe probe = probe_start(command, 80, 24);

	probe_await(&probe, last_text);
	samples_add(&starts->time, now() - start);
	samples_add(&starts->kilobytes, probe_status(&probe, "VmHWM"));
	probe_end(&probe);
}

static void compare_start(const char *what, const char *command, const char *last_text,
			  bool with_memory)
{
	struct starts ours = {0};
	struct starts tig = {0};

	for (int i = 0; i < STARTS; i++) {
		time_start(command, last_text, &ours);
		time_start("tig", "Commit 1.", &tig);
	}
	report(phrase_format("First paint, %s / tig", what).text, "ms", median(&ours.time),
	       median(&tig.time), median(&tig.time));
	if (with_memory)
		report("  memory", "MB", median(&ours.kilobytes) / 1024,
		       median(&tig.kilobytes) / 1024, 2 * median(&tig.kilobytes) / 1024);
}

/* The last of these takes the most memory. */
static void measure_paint(void)
{
	for (int i = 0; i < GAMES_ON_SHELF; i++)
		save_game_of(&duel, EVENING, phrase_format("evening-%d.game", i).text);
	compare_start("start screen", "adjutant", "quit", false);
	compare_start("resumed game", "adjutant evening-0.game", "to the table", false);
	compare_start("new game", "adjutant crossroads", "to the table", false);
	compare_start("new game of eight platoons", "adjutant club.yaml", "to the table", true);
}

/* Times a whole process on a game of 10,000 commands, and on one of 100,000. */
static void compare_lengths(const char *what, const char *subcommand, const char *options)
{
	struct samples shorter = {0};
	struct samples longer = {0};

	save_game_of(&duel, 10000, "short.save");
	save_game_of(&duel, 100000, "long.save");
	for (int i = 0; i < RESUMES; i++) {
		samples_add(&shorter, time_process(phrase_format("adjutant %s short.save%s",
								 subcommand, options)
							   .text));
		samples_add(&longer, time_process(phrase_format("adjutant %s long.save%s",
								subcommand, options)
							  .text));
	}
	unlink("short.save");
	unlink("long.save");
	report(phrase_format("%s, 100,000 commands / 10,000", what).text, "ms", median(&longer),
	       median(&shorter), 11 * median(&shorter));
}

static void measure_resume(void)
{
	compare_lengths("Resuming", "run", "");
}

static void measure_report(void)
{
	compare_lengths("The report", "report", " --html");
}

/* Each sample has a game of its own, as the revision makes the game's save longer. */
static double time_revision(int steps)
{
	struct session *session = game_of(&duel, steps);
	struct problems problems = {0};
	struct outcome outcome = {0};

	if (!session_save_as(session, "revised.save", &problems))
		give_up(problems_first_error(&problems));
	double start = now();

	if (!session_run(session, "revise 1 dice 12345", &outcome))
		give_up(buffer_text(&outcome.error));
	double time = now() - start;

	outcome_free(&outcome);
	session_free(session);
	unlink("revised.save");
	return time;
}

static void measure_revise(void)
{
	struct samples shorter = {0};
	struct samples longer = {0};

	for (int i = 0; i < STARTS; i++) {
		samples_add(&shorter, time_revision(200));
		samples_add(&longer, time_revision(2000));
	}
	report("Revising the first of 2,000 steps / of 200", "ms", median(&longer),
	       median(&shorter), 11 * median(&shorter));
}

static void measure_idle(void)
{
	struct probe probe = open_table(&duel, EVENING, 80, 24);

	sleep(1);
	double before = probe_switches(&probe);

	sleep(5);
	report("Wake-ups in 5 idle seconds", "", probe_switches(&probe) - before, 0, 0);
	probe_end(&probe);
}

static double time_preview(const struct game *game, const char *line)
{
	struct outcome outcome = {.page.width = 76};
	double start = now();

	command_preview(game, line, &outcome);
	double time = now() - start;

	if (outcome.refused)
		give_up(buffer_text(&outcome.error));
	outcome_free(&outcome);
	return time;
}

static void measure_shot_odds(void)
{
	struct session *session = game_of(&duel, 1);
	struct samples shot = {0};

	bring_on_tanks(session);
	for (int i = 0; i < STARTS; i++)
		samples_add(&shot, time_preview(session_game(session),
						"odds shoot british/sherman german/stug-iii"));
	report("Odds of a shot, 20 dice against 20", "ms", median(&shot), 0, 5);
	session_free(session);
}

static void measure_odds(void)
{
	struct session *session = game_of(&duel, 1);
	struct samples volley = {0};
	struct samples assault = {0};

	for (int i = 0; i < STARTS; i++) {
		samples_add(
			&volley,
			time_preview(
				session_game(session),
				"odds fire german/squad-1/mg42 british/section-1 close dice 30"));
		samples_add(&assault,
			    time_preview(session_game(session),
					 "assault british/section-1 german/squad-1 dice 40 40"));
	}
	report("Odds of 30 dice at a two-team section", "ms", median(&volley), 0, 5);
	report("Odds of a close combat, 40 dice a side", "ms", median(&assault), 0, 5);
	session_free(session);
	measure_shot_odds();
}

int main(int argc, char **argv)
{
	static const struct {
		const char *name;
		void (*measure)(void);
	} parts[] = {{"paint", measure_paint},	 {"keys", measure_keys},
		     {"resume", measure_resume}, {"report", measure_report},
		     {"revise", measure_revise}, {"idle", measure_idle},
		     {"phones", measure_phones}, {"odds", measure_odds}};
	int measured = 0;

	write_club_scenario();
	report_heading();
	for (int part = 0; part < COUNT_OF(parts); part++) {
		bool wanted = argc == 1;

		for (int i = 1; i < argc; i++)
			wanted |= strcmp(argv[i], parts[part].name) == 0;
		if (wanted)
			parts[part].measure();
		measured += wanted;
	}
	if (measured == 0)
		give_up("name paint, keys, resume, report, revise, idle, phones or odds");
	return any_missed();
}
