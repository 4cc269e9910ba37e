/* The command line: which subcommand, and with which options. */
#include <fcntl.h>
#include <getopt.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>
#ifdef __GLIBC__
#include <malloc.h>
#endif

#include "adjutant/aftermath.h"
#include "adjutant/memory.h"
#include "cli/cli.h"
#include "last_words.h"

enum { ANY_NUMBER = 100000, HELP_COLUMN = 48 };

/* The first subcommand is the default. */
static const struct subcommand subcommands[] = {
	{"play", "[FILE] [--save GAME] [--seed N] [--link HOST[:PORT]]", "the table-side screen",
	 TAKES_SAVE | TAKES_SEED | TAKES_LINK, NAMES_FILES | NAMES_SCENARIOS, 0, 1, cli_play},
	{"run", "FILE [--save GAME] [--seed N] [--json]", "commands from standard input",
	 TAKES_SAVE | TAKES_SEED | TAKES_JSON, NAMES_FILES | NAMES_SCENARIOS, 1, 1, cli_run},
	{"share",
	 "FILE [--save GAME] [--seed N] [--listen ADDRESS[:PORT]]\n        [--link HOST[:PORT]] "
	 "[--json]",
	 "serve phones, with no screen",
	 TAKES_SAVE | TAKES_SEED | TAKES_LISTEN | TAKES_LINK | TAKES_JSON,
	 NAMES_FILES | NAMES_SCENARIOS, 1, 1, cli_share},
	{"watch", "GAME", "a scoreboard that follows a game", 0, NAMES_FILES | NAMES_SAVES, 1, 1,
	 cli_watch},
	{"check", "FILE...", "check lists and saved games", 0, NAMES_FILES | NAMES_BUILT_IN, 1,
	 ANY_NUMBER, cli_check},
	{"roll", "DICE [--seed N] [--json]", "roll dice such as 2d6+1", TAKES_SEED | TAKES_JSON, 0,
	 1, ANY_NUMBER, cli_roll},
	{"odds", "DICE [--json]", "their exact odds", TAKES_JSON, 0, 1, ANY_NUMBER, cli_odds},
	{"report", "GAME [--html]", "its story, as Markdown or HTML", TAKES_HTML,
	 NAMES_FILES | NAMES_SAVES, 1, 1, cli_report},
	{"survivors",
	 "GAME SIDE|PLATOON [--dead N] [--recovering N] [--absent LEADER]\n"
	 "        [--support-bonus N] [--morale-bonus N] [--track NAME=VALUE]",
	 "its list for the next game", TAKES_DEAD | TAKES_RECOVERING | TAKES_AMENDMENTS,
	 NAMES_FILES | NAMES_SAVES | NAMES_FORCE, 2, 2, cli_survivors},
	{"recover", "GAME [NEW]", "copy a damaged game's good part", 0, NAMES_FILES | NAMES_SAVES,
	 1, 2, cli_recover},
	{"list", "[--json]", "built-in files, and your own", TAKES_JSON, 0, 0, 0, cli_list},
	{"show", "NAME", "print a built-in file to copy", 0, NAMES_BUILT_IN, 1, 1, cli_show},
};

static int print_help(void)
{
	puts("Adjutant keeps the score beside a tabletop wargame.\n\n"
	     "usage: adjutant                                 resume, new game or tutorial");
	for (int i = 0; i < COUNT_OF(subcommands); i++) {
		int width = printf("  %s %s", subcommands[i].name, subcommands[i].usage);

		if (width >= HELP_COLUMN)
			putchar('\n');
		printf("%*s%s\n", width < HELP_COLUMN ? HELP_COLUMN - width : HELP_COLUMN, "",
		       subcommands[i].help);
	}
	puts("  --help, --version\n\n"
	     "FILE is a scenario (a path, else a built-in name) or a saved game to resume.\n"
	     "Who is dead or recovering is our reading of the rules, which you can overrule.\n"
	     "'play' may be left out. The manual is 'man adjutant'.");
	return STATUS_DONE;
}

static int bad_usage(const char *problem)
{
	fprintf(stderr, "adjutant: %s; see 'adjutant --help'\n", problem);
	return STATUS_BAD_USAGE;
}

/*
 * In a group of short options such as -xy, optind has not advanced, so `typed` is the wrong word.
 */
static int refuse_option(struct phrase typed)
{
	if (optopt > ' ' && strncmp(typed.text, "--", 2) != 0)
		typed = phrase_excerpt(phrase_format("-%c", optopt).text);
	return bad_usage(phrase_format("'%s' is not one of the options", typed.text).text);
}

static bool read_seed(const char *text, uint64_t *seed)
{
	*seed = 0;
	for (const char *digit = text; *digit; digit++) {
		unsigned value = (unsigned)(*digit - '0');

		if (value > 9 || *seed > (UINT64_MAX - value) / 10)
			return false;
		*seed = 10 * *seed + value;
	}
	return *text != '\0';
}

static bool read_men(const char *text, int *men)
{
	return text_to_number(text, men) && *men >= 0;
}

/* Returns an exit status, or -1 to carry on. */
static int read_options(int argc, char **argv, struct invocation *invocation, unsigned *given)
{
	static const struct option options[] = {
		{"save", required_argument, NULL, TAKES_SAVE},
		{"seed", required_argument, NULL, TAKES_SEED},
		{"listen", required_argument, NULL, TAKES_LISTEN},
		{"link", required_argument, NULL, TAKES_LINK},
		{"json", no_argument, NULL, TAKES_JSON},
		{"html", no_argument, NULL, TAKES_HTML},
		{"dead", required_argument, NULL, TAKES_DEAD},
		{"recovering", required_argument, NULL, TAKES_RECOVERING},
		{"absent", required_argument, NULL, TAKES_ABSENT},
		{"support-bonus", required_argument, NULL, TAKES_SUPPORT_BONUS},
		{"morale-bonus", required_argument, NULL, TAKES_MORALE_BONUS},
		{"track", required_argument, NULL, TAKES_TRACK},
		{"help", no_argument, NULL, 'h'},
		{"version", no_argument, NULL, 'V'},
		{0},
	};
	int option;

	/* With this set, getopt would stop at the subcommand and miss the options after it. */
	unsetenv("POSIXLY_CORRECT");
	while ((option = getopt_long(argc, argv, ":hV", options, NULL)) != -1) {
		struct phrase typed = phrase_excerpt(argv[optind - 1]);

		if (option == 'h')
			return print_help();
		if (option == 'V')
			return puts("adjutant " ADJUTANT_VERSION) < 0;
		if (option == ':' || (option == TAKES_SAVE && !*optarg))
			return bad_usage(phrase_format("%s needs a value", typed.text).text);
		if (option == '?')
			return refuse_option(typed);
		if (option == TAKES_SEED && !read_seed(optarg, &invocation->seed))
			return bad_usage(
				"--seed takes a whole number from 0 to 18446744073709551615");
		if (option == TAKES_DEAD && !read_men(optarg, &invocation->dead))
			return bad_usage("--dead takes a whole number of men, from 0");
		if (option == TAKES_RECOVERING && !read_men(optarg, &invocation->recovering))
			return bad_usage("--recovering takes a whole number of men, from 0");
		if ((option & (TAKES_SUPPORT_BONUS | TAKES_MORALE_BONUS)) &&
		    !text_to_number(optarg, &(int){0}))
			return bad_usage("a bonus is a whole number, such as 2 or -1");
		if (option == TAKES_TRACK && !strchr(optarg, '='))
			return bad_usage("--track takes a name and a value, as in Outlook=Gloomy");
		if (option & TAKES_AMENDMENTS)
			invocation->amendments[invocation->amendment_count++] =
				(struct amendment){(unsigned)option, optarg};
		if (option == TAKES_SAVE)
			invocation->save = optarg;
		if (option == TAKES_LISTEN)
			invocation->listen = optarg;
		if (option == TAKES_LINK)
			invocation->link = optarg;
		*given |= (unsigned)option;
	}
	invocation->json = *given & TAKES_JSON;
	invocation->html = *given & TAKES_HTML;
	invocation->seeded = *given & TAKES_SEED;
	return -1;
}

static const struct subcommand *take_subcommand(struct invocation *invocation)
{
	for (int i = 0; i < COUNT_OF(subcommands) && invocation->word_count > 0; i++) {
		if (strcmp(subcommands[i].name, invocation->words[0]) == 0) {
			invocation->words++;
			invocation->word_count--;
			return &subcommands[i];
		}
	}
	return NULL;
}

static int refuse_subcommand(const char *typed)
{
	const char *names[COUNT_OF(subcommands) + 1] = {0};

	for (int i = 0; i < COUNT_OF(subcommands); i++)
		names[i] = subcommands[i].name;
	return bad_usage(phrase_format("'%s' is not %s", phrase_excerpt(typed).text,
				       phrase_words(names).text)
				 .text);
}

static int dispatch(int argc, char **argv, struct amendment *amendments)
{
	struct invocation invocation = {
		.dead = AS_PROPOSED, .recovering = AS_PROPOSED, .amendments = amendments};
	unsigned given = 0;
	int status = read_options(argc, argv, &invocation, &given);

	if (status >= 0)
		return status;
	invocation.words = argv + optind;
	invocation.word_count = argc - optind;
	const struct subcommand *subcommand = take_subcommand(&invocation);

	if (!subcommand && invocation.word_count > 1)
		return refuse_subcommand(invocation.words[0]);
	if (!subcommand)
		subcommand = &subcommands[0];
	if ((given & ~subcommand->options) || invocation.word_count < subcommand->least_words ||
	    invocation.word_count > subcommand->most_words)
		return bad_usage(phrase_format("the usage is: adjutant %s %s", subcommand->name,
					       subcommand->usage)
					 .text);
	return subcommand->run(&invocation);
}

/*
 * If a standard stream is closed, a save file could take its descriptor and be printed over. So
 * /dev/null is opened in its place, in the wrong direction, so that using the stream still fails.
 */
static bool fill_closed_streams(void)
{
	for (int fd = STDIN_FILENO; fd <= STDERR_FILENO; fd++)
		if (fcntl(fd, F_GETFD) < 0 &&
		    open("/dev/null", fd == STDIN_FILENO ? O_WRONLY : O_RDONLY) != fd)
			return false;
	return true;
}

int main(int argc, char **argv)
{
	if (!fill_closed_streams())
		return STATUS_BAD_INPUT;
	/* Hitting the file size limit must refuse a command, as a full disk does, not kill us. */
	signal(SIGXFSZ, SIG_IGN);
#ifdef __GLIBC__
	/* A position has room for the largest game. Mapped afresh, only the part that is used takes
	 * memory, but glibc would go over to reusing blocks, which it must clear whole. */
	mallopt(M_MMAP_THRESHOLD, (int)sizeof(struct state));
#endif
	last_words_prepare();
	bool completing = argc > 2 && strcmp(argv[1], "--complete") == 0;
	struct amendment *amendments = memory_new((size_t)argc * sizeof(*amendments));
	int status = completing ? cli_complete(subcommands, COUNT_OF(subcommands), argv + 2)
				: dispatch(argc, argv, amendments);

	free(amendments);
	if (fflush(stdout) == 0 && !ferror(stdout))
		return status;
	perror("adjutant: standard output");
	return STATUS_BAD_INPUT;
}
