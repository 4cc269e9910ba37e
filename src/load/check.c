/* Checks a file of any type by loading it as a game would. */
#include <limits.h>
#include <string.h>

#include "adjutant/games.h"
#include "adjutant/load_tree.h"
#include "army.h"
#include "open.h"
#include "pieces.h"
#include "rules.h"
#include "scenario.h"

/* Reads an army or a terrain set into a game that has only placeholder sides. */
static void try_alone(const struct source *source, enum file_type type,
		      const struct ruleset *ruleset)
{
	struct setup *setup = rules_setup_for(ruleset, source->problems);
	struct loader loader;

	if (!setup)
		return;
	loader_begin(&loader, setup, setup->opening);
	loader.alone = true;
	piece_add(&loader.game, SIDE_KIND, 0, "One side");
	piece_add(&loader.game, SIDE_KIND, 0, "The other");
	if (type == FILE_ARMY)
		army_read(&loader, source, FIRST_SIDE);
	else
		terrain_read(&loader, source);
	loader_end(&loader);
	setup_free(setup);
}

static int count_errors(const struct source *source, enum file_type type,
			const struct ruleset *ruleset)
{
	struct problems problems = {0};
	struct source trial = *source;

	trial.problems = &problems;
	trial.errors_before = 0;
	try_alone(&trial, type, ruleset);
	int errors = problems.errors;

	problems_free(&problems);
	return errors;
}

/* The game that the file names, or else the first game in which it has the fewest errors. */
static const struct ruleset *choose_game(const struct source *source, enum file_type type)
{
	const struct node *named = node_find(source->root, "rules");
	const struct ruleset *nearest = named ? rules_game_named(source, named) : NULL;
	int fewest = nearest ? 0 : INT_MAX;

	for (int i = 0; ruleset_at(i) && fewest > 0; i++) {
		const struct ruleset *ruleset = ruleset_at(i);

		/* A game without terrain reports only one error, so it would win unfairly. */
		if (type == FILE_TERRAIN && !pieces_can_be_listed(ruleset, LISTED_IN_TERRAIN) &&
		    i > 0)
			continue;
		int errors = count_errors(source, type, ruleset);

		if (errors < fewest) {
			fewest = errors;
			nearest = ruleset;
		}
	}
	return nearest;
}

/* The title that the file gives, or else its file name without the folder or the extension. */
static struct phrase title_of(const struct source *source, enum file_type type)
{
	const char *title =
		node_find_text(source->root, type == FILE_RULES ? "title" : file_type_word(type));
	const char *slash = strrchr(source->file, '/');
	const char *name = slash ? slash + 1 : source->file;
	const char *dot = strrchr(name, '.');

	if (*title && type != FILE_TERRAIN && type != FILE_UNKNOWN)
		return phrase_excerpt(title);
	int length = (int)(dot && dot > name ? (size_t)(dot - name) : strlen(name));

	return phrase_excerpt(phrase_format("%.*s", length, name).text);
}

static const struct ruleset *check_as(const struct source *source, enum file_type type)
{
	const struct ruleset *ruleset;

	if (type == FILE_ARMY || type == FILE_TERRAIN) {
		ruleset = choose_game(source, type);
		try_alone(source, type, ruleset);
		return ruleset;
	}
	struct setup *setup =
		type == FILE_SCENARIO ? scenario_read(source) : rules_setup_from(source);

	if (!setup)
		return NULL;
	ruleset = setup->ruleset;
	setup_free(setup);
	return ruleset;
}

bool load_check(const char *source, struct file_summary *summary, struct problems *problems)
{
	int errors = problems->errors;
	struct source opened;

	*summary = (struct file_summary){.type = FILE_UNKNOWN};
	if (source_open(&opened, source, problems) && source_is(&opened, FILE_UNKNOWN)) {
		summary->type = source_type(&opened);
		summary->ruleset = check_as(&opened, summary->type);
	}
	summary->title = title_of(&opened, summary->type);
	source_close(&opened);
	return problems->errors == errors;
}
