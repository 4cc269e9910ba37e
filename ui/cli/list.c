/* `adjutant list` and `adjutant show`. */
#include <stdio.h>
#include <string.h>

#include "adjutant/json.h"
#include "catalogue.h"
#include "files.h"

static void add_row(const struct listed_file *file, struct view *view)
{
	struct buffer name = {0};

	text_add_clean(&name, file->source);
	view_line(view, TONE_PLAIN, "  %s", buffer_text(&name));
	buffer_free(&name);
	view_cell(view);
	if (file->error) {
		view_add(view, TONE_BAD, "BROKEN: %s", file->error);
		return;
	}
	/* Terrain and rules have no title but their name. */
	if (strcmp(file->summary.title.text, file->source) != 0)
		view_add(view, TONE_PLAIN, "%s", file->summary.title.text);
	view_cell(view);
	if (file->summary.ruleset)
		view_add(view, TONE_PLAIN, "%s", file->summary.ruleset->title);
}

static void print_group(const struct catalogue *catalogue, enum file_type type, bool own)
{
	static const char *const titles[] = {"scenarios", "armies", "terrain", "rules",
					     "other files"};
	struct view view = {0};

	view_line(&view, TONE_HEADING, "%s %s", own ? "Your" : "Built-in", titles[type]);
	for (int i = 0; i < catalogue->count; i++)
		if (catalogue->files[i].summary.type == type && catalogue->files[i].own == own)
			add_row(&catalogue->files[i], &view);
	if (view.count > 1) {
		view_row(&view);
		cli_print_view(&view);
	}
	view_free(&view);
}

static void print_json(const struct catalogue *catalogue)
{
	struct buffer json = {0};

	json_begin_object(&json, NULL);
	json_begin_array(&json, "files");
	for (const struct listed_file *file = catalogue->files;
	     file < catalogue->files + catalogue->count; file++) {
		json_begin_object(&json, NULL);
		json_text(&json, "name", file->source);
		json_text(&json, "type", file_type_word(file->summary.type));
		json_text(&json, "title", file->summary.title.text);
		json_text(&json, "rules",
			  file->summary.ruleset ? file->summary.ruleset->name : NULL);
		json_flag(&json, "built_in", !file->own);
		json_text(&json, "error", file->error);
		json_end_object(&json);
	}
	json_end_array(&json);
	json_end_object(&json);
	puts(buffer_text(&json));
	buffer_free(&json);
}

int cli_list(const struct invocation *invocation)
{
	struct catalogue catalogue = {0};

	catalogue_gather(&catalogue);
	if (invocation->json)
		print_json(&catalogue);
	for (int own = 0; own <= 1 && !invocation->json; own++)
		for (int type = 0; type <= FILE_UNKNOWN; type++)
			print_group(&catalogue, (enum file_type)type, own);
	catalogue_free(&catalogue);
	return STATUS_DONE;
}

int cli_show(const struct invocation *invocation)
{
	const char *name = invocation->words[0];
	const struct builtin *nearest = builtin_find(name);

	if (nearest) {
		fputs(nearest->text, stdout);
		return STATUS_DONE;
	}
	nearest = builtin_at(0);
	for (int i = 1; builtin_at(i); i++)
		if (text_distance(name, builtin_at(i)->name) < text_distance(name, nearest->name))
			nearest = builtin_at(i);
	fprintf(stderr,
		"adjutant: nothing built in is called '%s'; the nearest is %s, and "
		"'adjutant list' names them all\n",
		phrase_excerpt(name).text, nearest->name);
	return STATUS_BAD_INPUT;
}
