/*
 * `adjutant --complete WORD...`, which the scripts in ui/completions call with the words typed so
 * far. It prints a line for each candidate for the last word: the candidate, a tab and a
 * description. The line ":files" asks the shell to offer files too. The shell filters them.
 */
#include <stdio.h>
#include <string.h>

#include "adjutant/aftermath.h"
#include "adjutant/memory.h"
#include "catalogue.h"
#include "cli.h"
#include "data_folder.h"

#define OFFER_FILES ":files"

enum {
	WITH_VALUES = TAKES_SAVE | TAKES_SEED | TAKES_LISTEN | TAKES_LINK | TAKES_DEAD |
		      TAKES_RECOVERING | TAKES_AMENDMENTS
};

static const struct {
	const char *name;
	unsigned flag; /* 0 if it goes with anything */
	const char *help;
} options[] = {
	{"--save", TAKES_SAVE, "the new file to keep the game in"},
	{"--seed", TAKES_SEED, "a number that fixes the program's dice"},
	{"--listen", TAKES_LISTEN, "the address and port for phones"},
	{"--link", TAKES_LINK, "the host and port that phones' links show"},
	{"--json", TAKES_JSON, "answer in JSON"},
	{"--html", TAKES_HTML, "one web page, in place of Markdown"},
	{"--dead", TAKES_DEAD, "how many of the men killed are dead"},
	{"--recovering", TAKES_RECOVERING, "how many men, killed or routed, miss one game"},
	{"--absent", TAKES_ABSENT, "a wounded or routed leader who misses one game"},
	{"--support-bonus", TAKES_SUPPORT_BONUS, "what the list adds to its support points"},
	{"--morale-bonus", TAKES_MORALE_BONUS, "what it adds to its die for Force Morale"},
	{"--track", TAKES_TRACK, "NAME=VALUE, to set or add a track"},
	{"--help", 0, "how to use the program"},
	{"--version", 0, "which version this is"},
};

/* What the words before the one being completed have settled. */
struct typed_words {
	const struct subcommand *named; /* or NULL */
	int words;			/* after the subcommand's name, options aside */
	const char *first;		/* of those, or NULL */
	const char *second;		/* or NULL */
	const char *open_option;	/* one still waiting for its value, or NULL */
};

static void offer(const char *word, const char *help)
{
	if (!text_problem(word))
		printf("%s\t%s\n", word, text_problem(help) ? "" : help);
}

/* Paths in the data folder are absolute. The shell itself offers the current folder's files. */
static bool is_in_data_folder(const char *path)
{
	return path[0] == '/';
}

/* Offers a scenario in the data folder by its bare name, unless that name would find another. */
static void offer_own_scenario(const struct listed_file *file)
{
	const char *name = strrchr(file->source, '/') + 1;
	struct phrase stem = phrase_format("%.*s", (int)(strrchr(name, '.') - name), name);
	struct buffer found = {0};

	data_folder_locate(stem.text, &found);
	if (strcmp(buffer_text(&found), file->source) == 0)
		offer(stem.text, file->summary.title.text);
	buffer_free(&found);
}

static void offer_scenarios(void)
{
	struct catalogue catalogue = {0};

	catalogue_gather(&catalogue);
	for (int i = 0; i < catalogue.count; i++) {
		const struct listed_file *file = &catalogue.files[i];

		if (file->summary.type != FILE_SCENARIO)
			continue;
		if (!file->own)
			offer(file->source, file->summary.title.text);
		else if (is_in_data_folder(file->source))
			offer_own_scenario(file);
	}
	catalogue_free(&catalogue);
}

static void offer_saves(void)
{
	struct found_files games = {0};

	saved_games_find(&games);
	for (int i = 0; i < games.count; i++)
		if (is_in_data_folder(games.items[i].path))
			offer(games.items[i].path, "saved game");
	found_files_free(&games);
}

static void offer_forces(const char *save)
{
	struct problems problems = {0};
	struct session *session = session_open(save, SESSION_READ, &problems);

	if (session)
		FOR_PIECES (force, session_game(session), 0, TRAIT_FORCE)
			offer(piece_path(session_game(session), force).text, force->name);
	session_free(session);
	problems_free(&problems);
}

static void offer_hurt_leaders(const char *save, const char *force_name)
{
	struct problems problems = {0};
	struct session *session = session_open(save, SESSION_READ, &problems);
	int force = session && !*aftermath_lack(session_game(session)).text
			    ? aftermath_find_force(session_game(session), force_name,
						   &(struct phrase){""})
			    : 0;

	if (force) {
		struct aftermath aftermath;

		aftermath_begin(&aftermath, session, force, "");
		for (int i = 0; i < aftermath.losses.leader_count; i++) {
			const struct leader_fate *leader = &aftermath.losses.leaders[i];

			if (leader->cause)
				offer(aftermath_path(&aftermath, leader->piece).text,
				      leader->cause);
		}
		aftermath_free(&aftermath);
	}
	session_free(session);
	problems_free(&problems);
}

static void offer_words(const struct subcommand *subcommand, const struct typed_words *before)
{
	int given = before->words;

	if (given >= subcommand->most_words)
		return;
	if ((subcommand->names & NAMES_FORCE) && before->first) {
		offer_forces(before->first);
		return;
	}
	if (subcommand->names & NAMES_FILES)
		puts(OFFER_FILES);
	if (subcommand->names & NAMES_SCENARIOS)
		offer_scenarios();
	if ((subcommand->names & NAMES_SAVES) && given == 0)
		offer_saves();
	for (int i = 0; (subcommand->names & NAMES_BUILT_IN) && builtin_at(i); i++)
		offer(builtin_at(i)->name, file_type_word(builtin_at(i)->type));
}

static void pass_word(struct typed_words *before, const char *word,
		      const struct subcommand *subcommands, int count)
{
	if (before->open_option) {
		before->open_option = NULL;
		return;
	}
	for (int i = 0; i < COUNT_OF(options); i++)
		if ((options[i].flag & WITH_VALUES) && strcmp(word, options[i].name) == 0)
			before->open_option = word;
	if (word[0] == '-')
		return;
	for (int i = 0; i < count && !before->named && before->words == 0; i++) {
		if (strcmp(subcommands[i].name, word) == 0) {
			before->named = &subcommands[i];
			return;
		}
	}
	if (before->words == 0)
		before->first = word;
	if (before->words++ == 1)
		before->second = word;
}

int cli_complete(const struct subcommand *subcommands, int count, char **words)
{
	struct typed_words before = {0};

	for (; words[1]; words++)
		pass_word(&before, *words, subcommands, count);
	const struct subcommand *subcommand = before.named ? before.named : subcommands;
	const char *typed = *words;

	if (before.open_option) {
		if (strcmp(before.open_option, "--save") == 0)
			puts(OFFER_FILES);
		if (strcmp(before.open_option, "--absent") == 0 && before.second)
			offer_hurt_leaders(before.first, before.second);
	} else if (strncmp(typed, "--save=", strlen("--save=")) == 0) {
		puts(OFFER_FILES);
	} else if (typed[0] == '-') {
		for (int i = 0; i < COUNT_OF(options); i++)
			if (!options[i].flag || (options[i].flag & subcommand->options))
				offer(options[i].name, options[i].help);
	} else {
		for (int i = 0; i < count && !before.named && before.words == 0; i++)
			offer(subcommands[i].name, subcommands[i].help);
		offer_words(subcommand, &before);
	}
	return STATUS_DONE;
}
