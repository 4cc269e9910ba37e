/* Saving an army or a terrain set for another day. */
#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "data_folder.h"
#include "plan.h"

/* The tree to save: its name and game first, then its other values, and then its lists. */
static struct node *clean_file(const struct plan *plan, int part, const char *title)
{
	static const char *const lists[] = {"leaders", "units", "supports", "terrain", NULL};
	const struct node *edited = plan_file(plan, part);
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
	outline_abridge(file);
	return file;
}

/* Returns 0, or the errno. It never replaces a file, and never leaves half of one. */
static int write_new_file(const char *path, const struct buffer *text)
{
	FILE *file = fopen(path, "wx");

	if (!file)
		return errno;
	bool written = fputs(buffer_text(text), file) != EOF && fflush(file) == 0 &&
		       fsync(fileno(file)) == 0;
	int error = written ? 0 : errno;

	if (fclose(file) != 0 && !error)
		error = errno;
	if (error)
		unlink(path);
	return error;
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
	struct node *file = clean_file(plan, part, title);
	struct buffer yaml = {0};
	struct buffer path = {0};

	buffer_add(&yaml, "# `man adjutant-files` explains these keys.\n");
	document_write(file, &yaml);
	data_folder_new_path(title, "yaml", &path);
	int error = write_new_file(buffer_text(&path), &yaml);

	if (error)
		plan_refuse(plan, "Not saved: %s, writing %s", strerror(error), buffer_text(&path));
	else
		plan_say(plan, "Saved for next time as %s", buffer_text(&path));
	buffer_free(&yaml);
	buffer_free(&path);
	node_free(file);
	return !error;
}
