/* Saving an army, a terrain set or house rules in the data folder, for another day. */
#include "save.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "adjutant/house_rules.h"
#include "adjutant/memory.h"
#include "data_folder.h"
#include "whole_file.h"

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

bool save_part(struct plan *plan, int part, const char *title)
{
	if (text_name_problem(title))
		return plan_refuse(plan, "That name %s.", text_name_problem(title));
	struct node *file = plan_file_to_save(plan, part, title);
	struct buffer path = {0};
	bool saved = file && save_file(plan, file, title, &path);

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

bool save_house_rules(struct plan *plan, const char *title)
{
	struct buffer path = {0};

	if (text_name_problem(title))
		return plan_refuse(plan, "That name %s.", text_name_problem(title));
	if (is_as_saved(plan_rules_note(plan, "source"), title))
		buffer_add(&path, plan_rules_note(plan, "source"));
	bool saved = save_file(plan, house_file_to_save(plan, title), title, &path);

	if (saved) {
		struct phrase message = plan->message;

		house_note_saved(plan, title, buffer_text(&path));
		plan->message = message;
	}
	buffer_free(&path);
	return saved;
}
