/* A force's next list. */
#include <stdlib.h>

#include "adjutant/aftermath.h"

#include "adjutant/unload.h"

static void add_record(struct node *list, const struct aftermath *aftermath)
{
	const struct campaign_record *record = &aftermath->record;
	const struct past_game latest = aftermath_entry(aftermath);
	struct node *tracks = record->track_count ? node_set(list, "tracks", node_new_map()) : NULL;
	struct node *history = node_set(list, "history", node_new_list());

	for (int i = 0; i < record->track_count; i++)
		node_set_text(tracks, record->tracks[i].name,
			      phrase_format("%d", record->tracks[i].value).text);
	for (int i = 0; i <= record->game_count; i++)
		unload_fields(node_add(history, node_new_map()), aftermath->game, past_game_fields,
			      FIELD_IN_FILE, i < record->game_count ? &record->games[i] : &latest);
}

struct node *aftermath_list(const struct aftermath *aftermath)
{
	const struct setup *setup = aftermath->game->setup;
	const struct losses *losses = &aftermath->losses;
	const struct game supports = {.setup = setup, .state = setup->supports};
	struct game next = {.setup = setup, .state = state_new()};
	struct node *list = node_new_map();

	state_copy(next.state, aftermath->as_listed.state);
	setup->ruleset->aftermath->carry(losses, &next);
	for (const struct gap *gap = losses->gaps; gap < losses->gaps + losses->gap_count; gap++)
		text_copy(piece_at(&next, gap->piece)->name, NAME_SIZE, gap->name);
	const struct piece *force = piece_at(&next, losses->force);

	node_set_text(list, "army", aftermath->record.army);
	node_set_text(list, "rules", setup->ruleset->name);
	unload_fields(list, &next, piece_kind(&next, force)->fields, FIELD_IN_ARMY, force->data);
	unload_pieces(list, "leaders", &next, force->ref, LISTED_IN_LEADERS);
	unload_pieces(list, "units", &next, force->ref, LISTED_IN_UNITS);
	unload_pieces(list, "supports", &supports, force->ref, LISTED_IN_SUPPORTS);
	unload_army_rows(list, &next, force->ref);
	add_record(list, aftermath);
	free(next.state);
	return list;
}

void aftermath_write(const struct node *list, struct buffer *yaml)
{
	buffer_add(yaml, "# The survivors of a game, by our reading of the rules: change whatever "
			 "you like.\n"
			 "# `man adjutant-files` explains these keys.\n");
	document_write(list, yaml);
}
