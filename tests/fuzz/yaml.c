/*
 * A libFuzzer harness for scenarios. Any bytes must give a sound game or a located error, and any
 * tree that they make must survive being written out.
 */
#include <string.h>

#include "adjutant/document.h"
#include "adjutant/load.h"
#include "harness.h"

/* In a folder that is not there, so that no relative path leads to a file. */
static const char file[] = "no-such-folder/fuzz.yaml";

/* Such an input is not loaded, since it could read any file on the computer. */
static bool has_absolute_path(const struct node *node)
{
	for (int i = 0; i < node->count; i++)
		if (has_absolute_path(node->items[i]))
			return true;
	return node->text[strspn(node->text, " \n")] == '/';
}

static void check_round_trip(const struct node *root)
{
	struct problems problems = {0};
	struct buffer yaml = {0};

	document_write(root, &yaml);
	struct node *read = document_parse(file, buffer_text(&yaml), yaml.length, &problems);

	require(read && problems.count == 0 && node_equal(read, root));
	node_free(read);
	buffer_free(&yaml);
}

static void check_load(const char *bytes, size_t length)
{
	struct problems problems = {0};
	struct setup *setup = load_scenario_text(file, bytes, length, &problems);
	struct phrase error;

	require((setup == NULL) == (problems.errors > 0));
	for (int i = 0; i < problems.count; i++)
		require(problems.items[i].line > 0 && !text_problem(problems.items[i].text));
	if (setup)
		require(game_check(&(struct game){setup, setup->opening}, &error));
	setup_free(setup);
	problems_free(&problems);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length)
{
	struct problems problems = {0};
	struct node *root = document_parse(file, (const char *)bytes, length, &problems);

	if (root && problems.errors == 0)
		check_round_trip(root);
	if (!root || !has_absolute_path(root))
		check_load((const char *)bytes, length);
	node_free(root);
	problems_free(&problems);
	return 0;
}
