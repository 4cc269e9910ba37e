#include "catalogue.h"

#include <stdlib.h>
#include <string.h>

#include "adjutant/memory.h"
#include "data_folder.h"
#include "players_book.h"

void catalogue_add(struct catalogue *catalogue, const struct listed_file *file)
{
	catalogue->files = memory_grow(catalogue->files, &catalogue->capacity, catalogue->count,
				       sizeof(*catalogue->files));
	struct listed_file *copy = &catalogue->files[catalogue->count++];

	*copy = *file;
	copy->source = memory_copy_text(file->source);
	copy->error = file->error ? memory_copy_text(file->error) : NULL;
}

static int compare_times(struct timespec one, struct timespec other)
{
	if (one.tv_sec != other.tv_sec)
		return one.tv_sec < other.tv_sec ? -1 : 1;
	return (one.tv_nsec > other.tv_nsec) - (one.tv_nsec < other.tv_nsec);
}

static int by_source(const void *one, const void *other)
{
	return strcmp(((const struct listed_file *)one)->source,
		      ((const struct listed_file *)other)->source);
}

/* The entry for a file, if it still holds. `known` is in order of source. */
static const struct listed_file *find_unchanged(const struct catalogue *known,
						const struct listed_file *file)
{
	const struct listed_file *old = known->count == 0
						? NULL
						: bsearch(file, known->files, (size_t)known->count,
							  sizeof(*file), by_source);

	if (!old || compare_times(old->changed, file->changed) != 0)
		return NULL;
	/* These may have been mended by a change to another file, which they name. */
	bool names_files = old->summary.type == FILE_SCENARIO || old->summary.type == FILE_MISSION;

	return old->error && names_files ? NULL : old;
}

static void add_file(struct catalogue *catalogue, const struct catalogue *known,
		     struct listed_file file)
{
	const struct listed_file *old = find_unchanged(known, &file);
	struct problems problems = {0};

	if (!old && !load_check(file.source, &file.summary, &problems))
		file.error = (char *)problems_first_error(&problems);
	catalogue_add(catalogue, old ? old : &file);
	problems_free(&problems);
}

void catalogue_gather(struct catalogue *catalogue)
{
	struct catalogue known = *catalogue;
	struct found_files own = {0};

	*catalogue = (struct catalogue){0};
	if (known.count > 1)
		qsort(known.files, (size_t)known.count, sizeof(*known.files), by_source);
	own_lists_find(&own);
	for (int i = 0; i < own.count; i++)
		if (!players_book_is(own.items[i].path))
			add_file(catalogue, &known,
				 (struct listed_file){own.items[i].path, true,
						      .changed = own.items[i].changed});
	for (int i = 0; builtin_at(i); i++)
		add_file(catalogue, &known, (struct listed_file){(char *)builtin_at(i)->name});
	found_files_free(&own);
	catalogue_free(&known);
}

void catalogue_free(struct catalogue *catalogue)
{
	for (int i = 0; i < catalogue->count; i++) {
		free(catalogue->files[i].source);
		free(catalogue->files[i].error);
	}
	free(catalogue->files);
	*catalogue = (struct catalogue){0};
}

const struct listed_file *catalogue_newest_rules(const struct catalogue *catalogue,
						 const struct ruleset *ruleset)
{
	const struct listed_file *newest = NULL;

	for (int i = 0; i < catalogue->count; i++) {
		const struct listed_file *file = &catalogue->files[i];

		if (file->own && !file->error && file->summary.type == FILE_RULES &&
		    file->summary.ruleset == ruleset &&
		    (!newest || compare_times(file->changed, newest->changed) > 0))
			newest = file;
	}
	return newest;
}

static bool is_in_campaign(const struct listed_file *file)
{
	return file->summary.games > 0 && file->summary.type == FILE_ARMY && !file->error;
}

/* A history that was begun by hand has no id, so such lists go by their titles. */
static bool share_a_campaign(const struct file_summary *one, const struct file_summary *other)
{
	return strcmp(one->first_id, other->first_id) == 0 &&
	       (*one->first_id || strcmp(one->title.text, other->title.text) == 0);
}

/* A file system may give two files the same time. The later has the longer name, or the higher. */
static bool is_newer(const struct listed_file *one, const struct listed_file *other)
{
	int order = compare_times(one->changed, other->changed);

	if (order == 0)
		order = (int)strlen(one->source) - (int)strlen(other->source);
	return (order ? order : strcmp(one->source, other->source)) > 0;
}

bool catalogue_is_superseded(const struct catalogue *catalogue, const struct listed_file *file)
{
	for (int i = 0; i < catalogue->count && is_in_campaign(file); i++) {
		const struct listed_file *other = &catalogue->files[i];
		int lead = other->summary.games - file->summary.games;

		if (is_in_campaign(other) && share_a_campaign(&file->summary, &other->summary) &&
		    (lead > 0 || (lead == 0 && is_newer(other, file))))
			return true;
	}
	return false;
}

const struct listed_file *catalogue_list_after(const struct catalogue *catalogue, const char *id)
{
	const struct listed_file *newest = NULL;

	for (int i = 0; i < catalogue->count; i++) {
		const struct listed_file *file = &catalogue->files[i];

		if (is_in_campaign(file) && strcmp(file->summary.last_id, id) == 0 &&
		    (!newest || is_newer(file, newest)))
			newest = file;
	}
	return newest;
}

int listed_file_newest_first(const void *one, const void *other)
{
	const struct listed_file *first = *(const struct listed_file *const *)one;
	const struct listed_file *second = *(const struct listed_file *const *)other;

	return is_newer(second, first) - is_newer(first, second);
}
