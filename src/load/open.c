#include "open.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "adjutant/load_tree.h"
#include "adjutant/memory.h"

static const char *const type_phrases[] = {
	"a scenario", "an army", "a terrain set", "a rules file", "a mission", "a file",
};

static void begin(struct source *source, const char *file, struct problems *problems)
{
	*source = (struct source){.file = memory_copy_text(file),
				  .problems = problems,
				  .errors_before = problems->errors};
}

static bool adopt(struct source *source, struct node *root)
{
	source->root = source->owned = root;
	return root != NULL;
}

bool source_open_text(struct source *source, const char *file, const char *bytes, size_t length,
		      struct problems *problems)
{
	begin(source, file, problems);
	return adopt(source, document_parse(file, bytes, length, problems));
}

bool source_open_builtin(struct source *source, const struct builtin *builtin,
			 struct problems *problems)
{
	return source_open_text(source, builtin->name, builtin->text, strlen(builtin->text),
				problems);
}

void source_close(struct source *source)
{
	node_free(source->owned);
	free(source->file);
	*source = (struct source){0};
}

static bool is_file(const char *path)
{
	struct stat status;

	return stat(path, &status) == 0 && S_ISREG(status.st_mode);
}

static bool is_missing(const char *path)
{
	struct stat status;

	return stat(path, &status) != 0 && (errno == ENOENT || errno == ENOTDIR);
}

/* Suggests what was meant by a name that is not built in and has no file at `path`. */
static struct phrase suggest(const char *name, const char *path, enum file_type type)
{
	static const char *const endings[] = {".yaml", ".yml", ".txt"};
	struct words names = {0};

	for (int i = 0; i < COUNT_OF(endings); i++)
		if (is_file(phrase_format("%s%s", path, endings[i]).text))
			return phrase_format("did you mean %s%s?", name, endings[i]);
	for (int i = 0; builtin_at(i); i++)
		if (type == FILE_UNKNOWN || builtin_at(i)->type == type)
			words_add(&names, builtin_at(i)->name);
	struct phrase likely = text_likely_words(name, names.items);

	if (*likely.text)
		return phrase_format("did you mean %s?", likely.text);
	return phrase_format("`adjutant list` names those built in");
}

bool source_open(struct source *source, const char *name, struct problems *problems)
{
	const struct builtin *builtin = builtin_find(name);

	if (builtin && !is_file(name))
		return source_open_builtin(source, builtin, problems);
	begin(source, name, problems);
	if (!is_missing(name))
		return adopt(source, document_read(name, problems));
	source_error(source, (struct position){0},
		     "no such file, and nothing built in by that name; %s",
		     suggest(name, name, FILE_UNKNOWN).text);
	return false;
}

/* A path relative to the scenario, for the caller to free. A \ separates folders, as on Windows. */
static char *path_beside(const char *scenario, const char *name)
{
	const char *slash = strrchr(scenario, '/');
	struct buffer path = {0};

	if (slash && name[0] != '/')
		buffer_add_bytes(&path, scenario, (size_t)(slash - scenario) + 1);
	for (; *name; name++)
		buffer_add_bytes(&path, *name == '\\' ? "/" : name, 1);
	return buffer_take(&path);
}

bool source_open_beside(struct source *source, const struct source *scenario,
			const struct node *value, const char *name, enum file_type type)
{
	const struct builtin *builtin = builtin_find(name);
	const char *word = file_type_word(type);

	if (builtin && builtin->type == type)
		return source_open_builtin(source, builtin, scenario->problems);
	*source =
		(struct source){path_beside(scenario->file, name), .problems = scenario->problems};
	if (is_file(source->file))
		return adopt(source, document_read(source->file, scenario->problems));
	if (builtin)
		source_error(scenario, value->at,
			     "%s is %s, not %s; `adjutant list` names each kind", builtin->name,
			     type_phrases[builtin->type], type_phrases[type]);
	else if (is_missing(source->file))
		source_error(scenario, value->at,
			     "no %s '%s' is built in, and there is no file %s; %s", word,
			     phrase_excerpt(name).text, source->file,
			     suggest(name, source->file, type).text);
	else
		source_error(scenario, value->at,
			     "%s is not an ordinary file that can be read; name %s", source->file,
			     type_phrases[type]);
	return false;
}

bool source_follow(struct source *source, const struct source *scenario, const struct node *value,
		   enum file_type type)
{
	struct phrase name;

	if (value->type != NODE_TEXT) {
		begin(source, scenario->file, scenario->problems);
		source->root = value;
		return true;
	}
	*source = (struct source){.problems = scenario->problems};
	return value_text(scenario, value, file_type_word(type), &name) &&
	       source_open_beside(source, scenario, value, name.text, type) &&
	       source_is(source, type);
}

/* Returns a copy of the tree if the source was opened, and closes the source. */
static struct node *take_tree(struct source *source, bool opened)
{
	struct node *tree = opened ? node_copy(source->root) : NULL;

	source_close(source);
	return tree;
}

struct node *load_tree(const char *source, struct problems *problems)
{
	struct source opened;

	return take_tree(&opened, source_open(&opened, source, problems));
}

struct node *load_tree_part(const char *scenario, const struct node *value, enum file_type type,
			    struct problems *problems)
{
	struct source from;
	struct source part;

	begin(&from, scenario, problems);
	struct node *tree = take_tree(&part, source_follow(&part, &from, value, type));

	source_close(&from);
	return tree;
}

enum file_type source_type(const struct source *source)
{
	/* The later keys identify a file whose own key is missing or misspelt. */
	static const struct {
		const char *key;
		enum file_type type;
	} signs[] = {
		{"scenario", FILE_SCENARIO}, {"sides", FILE_SCENARIO},	{"base", FILE_RULES},
		{"army", FILE_ARMY},	     {"terrain", FILE_TERRAIN}, {"units", FILE_ARMY},
		{"leaders", FILE_ARMY},	     {"markers", FILE_RULES},	{"reminders", FILE_RULES},
		{"tables", FILE_RULES},	     {"mission", FILE_MISSION}, {"victory", FILE_MISSION},
	};

	for (int i = 0; i < COUNT_OF(signs); i++)
		if (node_find(source->root, signs[i].key))
			return signs[i].type;
	return FILE_UNKNOWN;
}

bool source_is(const struct source *source, enum file_type type)
{
	enum file_type found = source_type(source);

	if (source->root->type == NODE_TEXT && strchr(source->root->text, ':'))
		value_is_map(source, source->root, "a file");
	else if (found == FILE_UNKNOWN)
		source_error(source, source->root->at,
			     "this does not say what it is; begin it with 'scenario: ', "
			     "'army: ', 'mission: ', 'terrain:' or 'base: '");
	else if (type != FILE_UNKNOWN && found != type)
		source_error(source, source->root->at, "this is %s, but %s is needed%s",
			     type_phrases[found], type_phrases[type],
			     type == FILE_SCENARIO ? "; name it in one, and play that" : "");
	else
		return true;
	return false;
}
