/* Saving an army, a terrain set or house rules for another day. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "adjutant/memory.h"
#include "adjutant/unload.h"
#include "data_folder.h"
#include "house_file.h"
#include "whole_file.h"

/* The tree to save: its name and game first, then its other values, and then its lists. */
static struct node *clean_file(const struct plan *plan, int part, const char *title)
{
	static const char *const lists[] = {"leaders", "units",	  "supports", "terrain",
					    "tracks",  "history", NULL};
	const struct node *edited = plan_file(plan, part);
	const struct game listed = plan_as_listed(plan);
	struct node *file = node_new_map();

	if (part != PART_TERRAIN)
		node_set_text(file, "army", title);
	node_set_text(file, "rules", plan->ruleset->name);
	for (int i = 0; i < edited->count; i++)
		if (edited->items[i]->type == NODE_TEXT && !node_find(file, edited->items[i]->key))
			node_set(file, edited->items[i]->key, node_copy(edited->items[i]));
	for (const char *const *key = lists; *key; key++)
		if (node_find(edited, *key))
			node_set(file, *key, node_copy(node_find(edited, *key)));
	if (part == PART_TERRAIN)
		terrain_keep_ticked(file);
	else
		unload_army_rows(file, &listed, part);
	outline_abridge(file);
	return file;
}

static void write_yaml(const struct node *file, struct buffer *yaml)
{
	buffer_add(yaml, "# `man adjutant-files` explains these keys.\n");
	document_write(file, yaml);
}

/* Writes over `path`, or if that is empty fills it with a new one. Frees the file. */
static bool save_file(struct plan *plan, struct node *file, const char *title, struct buffer *path)
{
	struct buffer yaml = {0};
	bool is_new = path->length == 0;

	write_yaml(file, &yaml);
	if (is_new)
		data_folder_new_path(title, "yaml", path);
	int error = whole_file_write(buffer_text(path), &yaml,
				     is_new ? KEEP_EXISTING : REPLACE_EXISTING);

	if (error)
		plan_refuse(plan, "Not saved: %s, writing %s", strerror(error), buffer_text(path));
	else
		plan_say(plan, "Saved for next time as %s", buffer_text(path));
	buffer_free(&yaml);
	node_free(file);
	return !error;
}

bool plan_save(struct plan *plan, int part, const char *title)
{
	if (text_name_problem(title))
		return plan_refuse(plan, "That name %s.", text_name_problem(title));
	if (part == PART_TERRAIN && plan_count_ticked(plan) == 0)
		return plan_refuse(plan, "Nothing is ticked, so there is nothing to save.");
	if (part != PART_TERRAIN) {
		node_set_text(plan_file(plan, part), "army", title);
		if (!plan_commit(plan, "The army is called %s.", title))
			return false;
	}
	struct buffer path = {0};
	bool saved = save_file(plan, clean_file(plan, part, title), title, &path);

	buffer_free(&path);
	return saved;
}

/* Whether the file has this title, and not a byte that saving would not have written. */
static bool is_as_saved(const char *path, const char *title)
{
	struct problems problems = {0};
	struct node *tree = strchr(path, '/') ? document_read(path, &problems) : NULL;
	FILE *file = tree && text_same_name(node_find_text(tree, "title"), title) ? fopen(path, "r")
										  : NULL;
	struct buffer yaml = {0};
	bool same = false;

	if (file) {
		write_yaml(tree, &yaml);
		char *bytes = memory_new(yaml.length + 1);

		same = fread(bytes, 1, yaml.length + 1, file) == yaml.length &&
		       memcmp(bytes, yaml.bytes, yaml.length) == 0;
		free(bytes);
		fclose(file);
	}
	buffer_free(&yaml);
	node_free(tree);
	problems_free(&problems);
	return same;
}

bool plan_save_rules(struct plan *plan, const char *title)
{
	struct buffer path = {0};

	if (text_name_problem(title))
		return plan_refuse(plan, "That name %s.", text_name_problem(title));
	if (is_as_saved(plan_rules_note(plan, "source"), title))
		buffer_add(&path, plan_rules_note(plan, "source"));
	bool saved = save_file(plan, house_file(plan, title), title, &path);

	if (saved) {
		struct phrase message = plan->message;

		plan_note_rules(plan->tree, title, buffer_text(&path));
		plan_commit(plan, "The house rules are called %s.", title);
		plan->message = message;
	}
	buffer_free(&path);
	return saved;
}
