/* The subcommands that list files, or read one without changing it. */
#include <stdio.h>
#include <string.h>

#include "adjutant/json.h"
#include "adjutant/report.h"
#include "catalogue.h"
#include "cli.h"
#include "data_folder.h"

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
	static const char *const titles[] = {"scenarios", "armies",   "terrain",
					     "rules",	  "missions", "other files"};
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
	FOR_EACH (file, catalogue->files, catalogue->count) {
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

static void print_verdict(const char *file, const char *type, const char *title)
{
	struct buffer line = {0};

	text_add_clean(&line, file);
	buffer_format(&line, ": ok: %s%s", type, *title ? ", " : "");
	text_add_clean(&line, title);
	puts(buffer_text(&line));
	buffer_free(&line);
}

static int check_file(const char *file)
{
	struct problems problems = {0};
	struct file_summary summary;

	if (session_is_save(file)) {
		struct session *session = session_open(file, SESSION_READ, &problems);

		if (session)
			print_verdict(file, "saved game", session_game(session)->setup->title);
		session_free(session);
	} else if (load_check(file, &summary, &problems)) {
		struct phrase title = summary.title;

		if (summary.game_assumed)
			title = phrase_format("%s (taken for %s)", title.text,
					      summary.ruleset->title);
		print_verdict(file, file_type_word(summary.type), title.text);
	}
	fflush(stdout);
	return cli_print_problems(&problems);
}

int cli_check(const struct invocation *invocation)
{
	int status = STATUS_DONE;

	for (int i = 0; i < invocation->word_count; i++)
		if (check_file(invocation->words[i]) != STATUS_DONE)
			status = STATUS_BAD_INPUT;
	return status;
}

int cli_report(const struct invocation *invocation)
{
	struct problems problems = {0};
	struct session *session = session_open(invocation->words[0], SESSION_READ, &problems);
	struct buffer report = {0};

	if (session && invocation->html)
		report_html(session, &report);
	else if (session)
		report_markdown(session, &report);
	/* A report is a document and not a display, so it is UTF-8 whatever the locale. */
	fputs(buffer_text(&report), stdout);
	buffer_free(&report);
	session_free(session);
	return cli_print_problems(&problems);
}

int cli_recover(const struct invocation *invocation)
{
	struct problems problems = {0};
	const char *named = invocation->word_count > 1 ? invocation->words[1] : NULL;
	struct session *session = saved_game_recover(invocation->words[0], named, &problems);
	int status = cli_print_problems(&problems);
	struct view view = {0};

	if (!session)
		return status;
	const struct game *game = session_game(session);
	struct buffer path = {0};

	text_add_clean(&path, session_path(session));
	view_line(&view, TONE_PLAIN, "Recovered to %s, at %s %d.", buffer_text(&path),
		  game->setup->ruleset->turn_word, game->state->turn);
	cli_print_view(&view);
	view_free(&view);
	buffer_free(&path);
	session_free(session);
	return status;
}
