/*
 * `adjutant --complete WORD...`, which the scripts in ui/completions call with the words typed so
 * far. It prints a line for each thing that the last might become: the word, a tab and what it is.
 * The line ":files" asks the shell to offer files too. The shell picks those that match.
 */
#include <stdio.h>
#include <string.h>

#include "adjutant/memory.h"
#include "cli.h"
#include "shelf.h"

static const struct {
	const char *name;
	unsigned flag; /* 0 if it goes with anything */
	const char *help;
} options[] = {
	{"--save", TAKES_SAVE, "the new file to keep the game in"},
	{"--seed", TAKES_SEED, "a number that fixes the program's dice"},
	{"--json", TAKES_JSON, "answer in JSON"},
	{"--help", 0, "how to use the program"},
	{"--version", 0, "which version this is"},
};

/* How far the line has got, before the word being typed. */
struct position {
	const struct subcommand *named; /* or NULL */
	int words;			/* after the subcommand's name, options aside */
	const char *open_option;	/* one still waiting for its value, or NULL */
};

static void offer(const char *word, const char *help)
{
	if (!text_problem(word))
		printf("%s\t%s\n", word, text_problem(help) ? "" : help);
}

static void offer_files(void)
{
	puts(":files");
}

static void offer_options(unsigned taken)
{
	for (int i = 0; i < COUNT_OF(options); i++)
		if (!options[i].flag || (options[i].flag & taken))
			offer(options[i].name, options[i].help);
}

/* Whether a path from the shelf is in the data folder. The shell offers those that are here. */
static bool is_in_data_folder(const char *path)
{
	return path[0] == '/';
}

/* A scenario in the data folder is played by its name alone. */
static void offer_own_scenario(const struct shelf_file *file)
{
	const char *name = strrchr(file->source, '/') + 1;
	struct phrase stem = phrase_format("%.*s", (int)(strrchr(name, '.') - name), name);
	struct buffer found = {0};

	shelf_locate(stem.text, &found);
	if (strcmp(buffer_text(&found), file->source) == 0)
		offer(stem.text, file->summary.title.text);
	buffer_free(&found);
}

static void offer_scenarios(void)
{
	struct shelf shelf = {0};

	shelf_gather(&shelf);
	for (int i = 0; i < shelf.count; i++) {
		const struct shelf_file *file = &shelf.files[i];

		if (file->summary.type != FILE_SCENARIO)
			continue;
		if (!file->own)
			offer(file->source, file->summary.title.text);
		else if (is_in_data_folder(file->source))
			offer_own_scenario(file);
	}
	shelf_free(&shelf);
}

static void offer_saves(void)
{
	struct saved_games games = {0};

	shelf_saved_games(&games);
	for (int i = 0; i < games.count; i++)
		if (is_in_data_folder(games.items[i].path))
			offer(games.items[i].path, "saved game");
	saved_games_free(&games);
}

static void offer_words(const struct subcommand *subcommand, int given)
{
	if (given >= subcommand->most_words)
		return;
	if (subcommand->names & NAMES_FILES)
		offer_files();
	if (subcommand->names & NAMES_SCENARIOS)
		offer_scenarios();
	if ((subcommand->names & NAMES_SAVES) && given == 0)
		offer_saves();
	for (int i = 0; (subcommand->names & NAMES_BUILT_IN) && builtin_at(i); i++)
		offer(builtin_at(i)->name, file_type_word(builtin_at(i)->type));
}

static void pass_word(struct position *position, const char *word,
		      const struct subcommand *subcommands, int count)
{
	if (position->open_option) {
		position->open_option = NULL;
		return;
	}
	if (strcmp(word, "--save") == 0 || strcmp(word, "--seed") == 0)
		position->open_option = word;
	if (word[0] == '-')
		return;
	for (int i = 0; i < count && !position->named && position->words == 0; i++) {
		if (strcmp(subcommands[i].name, word) == 0) {
			position->named = &subcommands[i];
			return;
		}
	}
	position->words++;
}

int cli_complete(const struct subcommand *subcommands, int count, char **words)
{
	struct position position = {0};

	for (; words[1]; words++)
		pass_word(&position, *words, subcommands, count);
	const struct subcommand *subcommand = position.named ? position.named : subcommands;
	const char *typed = *words;

	if (position.open_option) {
		if (strcmp(position.open_option, "--save") == 0)
			offer_files();
	} else if (strncmp(typed, "--save=", strlen("--save=")) == 0) {
		offer_files();
	} else if (typed[0] == '-') {
		offer_options(subcommand->options);
	} else {
		for (int i = 0; i < count && !position.named && position.words == 0; i++)
			offer(subcommands[i].name, subcommands[i].help);
		offer_words(subcommand, position.words);
	}
	return STATUS_DONE;
}
