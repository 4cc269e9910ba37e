/* Saving an army, a terrain set or house rules in the data folder, for another day. */
#include "save.h"

#include <string.h>

#include "adjutant/house_rules.h"
#include "data_folder.h"
#include "whole_file.h"

/* Writes a new file, and frees the tree. */
static bool save_file(struct plan *plan, struct node *file, const char *title)
{
	struct buffer yaml = {0};
	struct buffer path = {0};

	buffer_add(&yaml, "# `man adjutant-files` explains these keys.\n");
	document_write(file, &yaml);
	data_folder_new_path(title, "yaml", &path);
	int error = whole_file_write(buffer_text(&path), &yaml, KEEP_EXISTING);

	if (error)
		plan_refuse(plan, "Not saved: %s, writing %s", strerror(error), buffer_text(&path));
	else
		plan_say(plan, "Saved for next time as %s", buffer_text(&path));
	buffer_free(&yaml);
	buffer_free(&path);
	node_free(file);
	return !error;
}

bool save_part(struct plan *plan, int part, const char *title)
{
	if (text_name_problem(title))
		return plan_refuse(plan, "That name %s.", text_name_problem(title));
	struct node *file = plan_file_to_save(plan, part, title);

	return file && save_file(plan, file, title);
}

bool save_house_rules(struct plan *plan, const char *title)
{
	if (text_name_problem(title))
		return plan_refuse(plan, "That name %s.", text_name_problem(title));
	return save_file(plan, house_file_to_save(plan, title), title);
}
