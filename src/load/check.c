/* Checks a file of any type by loading it as a game would. */

#include <string.h>

#include "adjutant/games.h"
#include "adjutant/load_tree.h"
#include "army.h"
#include "history.h"
#include "mission.h"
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

static bool has_key(const struct ruleset *ruleset, const char *key)
{
	const struct field *field = field_find(ruleset->kinds[SIDE_KIND].fields, key);

	if (field && (field->use & FIELD_IN_ARMY))
		return true;
	if (text_same_name(key, "leaders"))
		return pieces_can_be_listed(ruleset, LISTED_IN_LEADERS);
	for (const struct rule_spec *spec = ruleset->rules; spec && spec->name; spec++)
		if (text_same_name(spec->name, key))
			return true;
	for (int kind = 1; kind < ruleset->kind_count; kind++)
		if (ruleset->kinds[kind].listed &&
		    load_piece_takes(ruleset, kind, LISTED_IN_UNITS, key))
			return true;
	return false;
}

static int count_known_keys(const struct ruleset *ruleset, const struct node *node)
{
	int count = node->key && has_key(ruleset, node->key_id);

	for (int i = 0; i < node->count; i++)
		count += count_known_keys(ruleset, node->items[i]);
	return count;
}

/* The game that has most of the file's keys. The default game comes first, and so wins a tie. */
static const struct ruleset *game_by_keys(const struct source *source)
{
	const struct ruleset *best = NULL;
	int most = -1;

	for (int i = 0; ruleset_at(i); i++) {
		int count = count_known_keys(ruleset_at(i), source->root);

		if (count > most) {
			most = count;
			best = ruleset_at(i);
		}
	}
	return best;
}

/* Keeps the warnings of the game that fits, and nothing from the others. */
static const struct ruleset *first_game_that_fits(const struct source *source, enum file_type type)
{
	int count = source->problems->count;
	int errors = source->problems->errors;

	for (int i = 0; ruleset_at(i); i++) {
		try_alone(source, type, ruleset_at(i));
		if (source->problems->errors == errors)
			return ruleset_at(i);
		problems_roll_back(source->problems, count, errors);
	}
	return NULL;
}

/*
 * A file without `rules` is for the first game that it fits, or else is a faulty one for the game
 * whose keys it uses. A warning says so wherever that may surprise whoever wrote it.
 */
static const struct ruleset *check_without_rules(const struct source *source, enum file_type type)
{
	const struct ruleset *fitting = first_game_that_fits(source, type);

	if (fitting == ruleset_at(0))
		return fitting;
	const struct ruleset *meant = game_by_keys(source);

	if (!fitting)
		source_warn(source, source->root->at,
			    "with no 'rules:', this is checked as a list for %s; if it is for "
			    "another game, name that with 'rules:'",
			    meant->title);
	else if (fitting != meant)
		source_warn(source, source->root->at,
			    "with no 'rules:', this is taken for %s, the first game that it fits; "
			    "add 'rules: %s', or add 'rules: %s' to see what it lacks for %s",
			    fitting->title, fitting->name, meant->name, meant->title);
	if (fitting)
		return fitting;
	try_alone(source, type, meant);
	return meant;
}

static const struct ruleset *check_list(const struct source *source, enum file_type type)
{
	const struct node *value = node_find(source->root, "rules");

	if (!value)
		return check_without_rules(source, type);
	const struct ruleset *named = rules_game_named(source, value);
	const struct ruleset *ruleset = named ? named : game_by_keys(source);

	try_alone(source, type, ruleset);
	return ruleset;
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
	if (type == FILE_ARMY || type == FILE_TERRAIN)
		return check_list(source, type);
	if (type == FILE_MISSION)
		return mission_check(source);
	struct setup *setup =
		type == FILE_SCENARIO ? scenario_read(source) : rules_setup_from(source);

	if (!setup)
		return NULL;
	const struct ruleset *ruleset = setup->ruleset;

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
		summary->game_assumed =
			(summary->type == FILE_ARMY || summary->type == FILE_TERRAIN) &&
			!node_find(opened.root, "rules");
		history_summarise(opened.root, summary);
	}
	summary->title = title_of(&opened, summary->type);
	source_close(&opened);
	return problems->errors == errors;
}
