#include "next_lists.h"

#include <stdlib.h>
#include <string.h>

#include "adjutant/load_tree.h"
#include "adjutant/memory.h"
#include "data_folder.h"
#include "whole_file.h"

/* Leaves room in a file's name for the number of the game. */
enum { LONGEST_STEM = 70 };

static void find_saved(struct next_list *force, const struct catalogue *catalogue)
{
	const struct listed_file *file = catalogue_list_after(catalogue, force->aftermath.entry.id);
	struct problems problems = {0};

	force->saved = file ? load_tree(file->source, &problems) : NULL;
	force->is_saved_earlier = force->saved != NULL;
	if (file && force->saved)
		force->path = memory_copy_text(file->source);
	problems_free(&problems);
}

void next_lists_begin(struct next_lists *lists, const struct session *session)
{
	const char *text = session_text(session);
	struct phrase date = saved_game_date(session_path(session));
	struct problems problems = {0};

	*lists = (struct next_lists){
		session_parse("game", text, strlen(text), SESSION_READ, &problems)};
	problems_free(&problems);
	catalogue_gather(&lists->catalogue);
	for (int side = FIRST_SIDE; side <= SECOND_SIDE && lists->session; side++) {
		FOR_PIECES (piece, session_game(lists->session), side, TRAIT_FORCE) {
			struct next_list *force = &lists->forces[lists->count++];

			aftermath_begin(&force->aftermath, lists->session, piece->ref, date.text);
			find_saved(force, &lists->catalogue);
		}
	}
}

void next_lists_free(struct next_lists *lists)
{
	for (int i = 0; i < lists->count; i++) {
		aftermath_free(&lists->forces[i].aftermath);
		node_free(lists->forces[i].saved);
		free(lists->forces[i].path);
	}
	for (int i = 0; i < lists->step_count; i++)
		aftermath_free(&lists->steps[i].before);
	free(lists->steps);
	catalogue_free(&lists->catalogue);
	session_free(lists->session);
}

void next_lists_say(struct next_lists *lists, const char *format, ...)
{
	va_list values;

	va_start(values, format);
	lists->message = phrase_vformat(format, values);
	lists->refused = false;
	va_end(values);
}

struct aftermath *next_lists_begin_change(struct next_lists *lists, int index)
{
	struct next_list *force = &lists->forces[index];

	lists->steps = memory_grow(lists->steps, &lists->step_capacity, lists->step_count,
				   sizeof(*lists->steps));
	struct list_change *step = &lists->steps[lists->step_count++];

	step->index = index;
	step->was_saved_earlier = force->is_saved_earlier;
	aftermath_copy(&step->before, &force->aftermath);
	force->is_saved_earlier = false;
	return &force->aftermath;
}

static int take_back(struct next_lists *lists)
{
	const struct list_change *step = &lists->steps[--lists->step_count];
	struct next_list *force = &lists->forces[step->index];

	aftermath_free(&force->aftermath);
	force->aftermath = step->before;
	force->is_saved_earlier = step->was_saved_earlier;
	return step->index;
}

void next_lists_end_change(struct next_lists *lists, const struct phrase *error)
{
	lists->has_unsaved_changes |= !error;
	if (!error)
		return;
	take_back(lists);
	next_lists_say(lists, "%s.", phrase_heading(error->text).text);
	lists->refused = true;
}

int next_lists_undo(struct next_lists *lists)
{
	if (lists->step_count == 0)
		return -1;
	int index = take_back(lists);

	lists->has_unsaved_changes = lists->step_count > 0 || lists->forces[index].saved;
	return index;
}

void next_lists_start_again(struct next_lists *lists, int index)
{
	struct aftermath *aftermath = next_lists_begin_change(lists, index);
	struct past_game entry = aftermath->entry;
	int force = aftermath->losses.force;

	aftermath_free(aftermath);
	aftermath_begin(aftermath, lists->session, force, entry.date);
	next_lists_end_change(lists, NULL);
	next_lists_say(lists,
		       "This is what the rules propose. No list that you have saved is changed.");
}

/* Returns 0, or an errno. */
static int save_list(struct next_list *force)
{
	const struct campaign_record *record = &force->aftermath.record;
	struct node *list = force->is_saved_earlier ? NULL : aftermath_list(&force->aftermath);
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
		force->saved = list;
		force->path = buffer_take(&path);
	}
	buffer_free(&yaml);
	buffer_free(&path);
	return error;
}

bool next_lists_save(struct next_lists *lists)
{
	struct buffer folder = {0};
	int error = 0;

	/* Files are offered newest first, so saving the last force first keeps them in order. */
	for (int i = lists->count - 1; i >= 0 && !error; i--)
		error = save_list(&lists->forces[i]);
	data_folder_path(&folder);
	if (error)
		next_lists_say(lists, "The lists are NOT SAVED: %s, writing in %s", strerror(error),
			       buffer_text(&folder));
	else
		next_lists_say(lists, "The lists for the next game are saved in %s",
			       buffer_text(&folder));
	buffer_free(&folder);
	lists->refused = error;
	lists->has_unsaved_changes &= error != 0;
	return !error;
}

void next_list_campaign_record(const struct next_list *force, struct campaign_record *record)
{
	*record = (struct campaign_record){0};
	if (force->is_saved_earlier) {
		load_campaign_record(force->saved, record);
		return;
	}
	campaign_record_copy(record, &force->aftermath.record);
	*campaign_record_add_game(record) = aftermath_entry(&force->aftermath);
}

struct past_game next_list_entry(const struct next_list *force)
{
	struct campaign_record record;

	next_list_campaign_record(force, &record);
	struct past_game entry = record.game_count > 0 ? record.games[record.game_count - 1]
						       : force->aftermath.entry;

	campaign_record_free(&record);
	return entry;
}
