#include "returns.h"

#include <stdlib.h>
#include <string.h>

#include "adjutant/load_tree.h"
#include "adjutant/memory.h"
#include "data_folder.h"
#include "whole_file.h"

/* Leaves room in a file's name for the number of the game. */
enum { LONGEST_STEM = 70 };

static void find_saved(struct force_return *force, const struct catalogue *catalogue)
{
	const struct listed_file *file = catalogue_list_after(catalogue, force->aftermath.entry.id);
	struct problems problems = {0};

	force->saved = file ? load_tree(file->source, &problems) : NULL;
	force->is_settled = force->saved != NULL;
	if (file && force->saved)
		force->path = memory_copy_text(file->source);
	problems_free(&problems);
}

void returns_begin(struct returns *returns, const struct session *session)
{
	const char *text = session_text(session);
	struct phrase date = saved_game_date(session_path(session));
	struct problems problems = {0};

	*returns = (struct returns){
		session_parse("game", text, strlen(text), SESSION_READ, &problems)};
	problems_free(&problems);
	catalogue_gather(&returns->catalogue);
	for (int side = FIRST_SIDE; side <= SECOND_SIDE && returns->session; side++) {
		FOR_PIECES (piece, session_game(returns->session), side, TRAIT_FORCE) {
			struct force_return *force = &returns->forces[returns->count++];

			aftermath_begin(&force->aftermath, returns->session, piece->ref, date.text);
			find_saved(force, &returns->catalogue);
		}
	}
}

void returns_free(struct returns *returns)
{
	for (int i = 0; i < returns->count; i++) {
		aftermath_free(&returns->forces[i].aftermath);
		node_free(returns->forces[i].saved);
		free(returns->forces[i].path);
	}
	for (int i = 0; i < returns->step_count; i++)
		aftermath_free(&returns->steps[i].before);
	free(returns->steps);
	catalogue_free(&returns->catalogue);
	session_free(returns->session);
}

void returns_say(struct returns *returns, const char *format, ...)
{
	va_list values;

	va_start(values, format);
	returns->message = phrase_vformat(format, values);
	returns->refused = false;
	va_end(values);
}

struct aftermath *returns_begin_change(struct returns *returns, int index)
{
	struct force_return *force = &returns->forces[index];

	returns->steps = memory_grow(returns->steps, &returns->step_capacity, returns->step_count,
				     sizeof(*returns->steps));
	struct return_step *step = &returns->steps[returns->step_count++];

	step->index = index;
	step->was_settled = force->is_settled;
	aftermath_copy(&step->before, &force->aftermath);
	force->is_settled = false;
	return &force->aftermath;
}

static int take_back(struct returns *returns)
{
	const struct return_step *step = &returns->steps[--returns->step_count];
	struct force_return *force = &returns->forces[step->index];

	aftermath_free(&force->aftermath);
	force->aftermath = step->before;
	force->is_settled = step->was_settled;
	return step->index;
}

void returns_end_change(struct returns *returns, const struct phrase *error)
{
	returns->has_unsaved_changes |= !error;
	if (!error)
		return;
	take_back(returns);
	returns_say(returns, "%s.", phrase_heading(error->text).text);
	returns->refused = true;
}

int returns_undo(struct returns *returns)
{
	if (returns->step_count == 0)
		return -1;
	int index = take_back(returns);

	returns->has_unsaved_changes = returns->step_count > 0 || returns->forces[index].saved;
	return index;
}

/* Returns 0, or an errno. */
static int save_list(struct force_return *force, int *files_written)
{
	const struct campaign_record *record = &force->aftermath.record;
	struct node *list = force->is_settled ? NULL : aftermath_list(&force->aftermath);
	struct buffer yaml = {0};
	struct buffer path = {0};
	char stem[LONGEST_STEM];

	if (!list || (force->saved && node_equal(list, force->saved))) {
		node_free(list);
		return 0;
	}
	aftermath_write(list, &yaml);
	text_copy(stem, sizeof(stem), record->army);
	data_folder_new_path(phrase_format("%s after game %d", stem, record->game_count + 1).text,
			     "yaml", &path);
	int error = whole_file_write(buffer_text(&path), &yaml, KEEP_EXISTING);

	if (error) {
		node_free(list);
	} else {
		node_free(force->saved);
		free(force->path);
		++*files_written;
		force->saved = list;
		force->path = buffer_take(&path);
	}
	buffer_free(&yaml);
	buffer_free(&path);
	return error;
}

bool returns_save(struct returns *returns)
{
	struct buffer folder = {0};
	int error = 0;

	/* The choosers put the newest first. */
	for (int i = returns->count - 1; i >= 0 && !error; i--)
		error = save_list(&returns->forces[i], &returns->files_written);
	data_folder_path(&folder);
	if (error)
		returns_say(returns, "The lists are NOT SAVED: %s, writing in %s", strerror(error),
			    buffer_text(&folder));
	else
		returns_say(returns, "The lists for the next game are saved in %s",
			    buffer_text(&folder));
	buffer_free(&folder);
	returns->refused = error;
	returns->has_unsaved_changes &= error != 0;
	return !error;
}

void return_campaign_record(const struct force_return *force, struct campaign_record *record)
{
	*record = (struct campaign_record){0};
	if (force->is_settled) {
		load_campaign_record(force->saved, record);
		return;
	}
	campaign_record_copy(record, &force->aftermath.record);
	*campaign_record_add_game(record) = aftermath_entry(&force->aftermath);
}

struct past_game return_entry(const struct force_return *force)
{
	struct campaign_record record;

	return_campaign_record(force, &record);
	struct past_game entry = record.game_count > 0 ? record.games[record.game_count - 1]
						       : force->aftermath.entry;

	campaign_record_free(&record);
	return entry;
}
