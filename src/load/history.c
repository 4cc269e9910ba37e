#include "history.h"

#include "adjutant/load_tree.h"
#include "adjutant/ruleset.h"

void history_allow_keys(const struct loader *loader, struct mapping *army)
{
	if (!loader->game.setup->ruleset->aftermath)
		return;
	words_add(&army->keys, "history");
	words_add(&army->keys, "tracks");
}

static void read_game(struct loader *loader, const struct source *source, const struct node *entry,
		      struct campaign_record *record)
{
	struct mapping mapping = {source, entry, "a game of the history"};

	if (!value_is_map(source, entry, mapping.what))
		return;
	mapping_allow_fields(&mapping, past_game_fields, FIELD_IN_FILE);
	mapping_check_keys(&mapping);
	loader_read_fields(loader, &mapping, past_game_fields, FIELD_IN_FILE,
			   campaign_record_add_game(record));
}

static void read_track(const struct source *source, const struct node *entry,
		       struct campaign_record *record)
{
	struct phrase error;
	struct phrase value;

	if (value_wording(source, entry, phrase_excerpt(entry->key).text, &value) &&
	    !campaign_record_add_track(record, entry->key, value.text, &error))
		source_error(source, entry->key_at, "%s", error.text);
}

static void read_campaign_record(struct loader *loader, const struct source *source,
				 struct campaign_record *record)
{
	const struct node *games = node_find(source->root, "history");
	const struct node *tracks = node_find(source->root, "tracks");

	if (value_is_list(source, games, "history"))
		for (int i = 0; i < games->count && !source_is_swamped(source); i++)
			read_game(loader, source, games->items[i], record);
	if (tracks && !node_is_blank(tracks) && value_is_map(source, tracks, "tracks"))
		for (int i = 0; i < tracks->count && !source_is_swamped(source); i++)
			read_track(source, tracks->items[i], record);
}

void history_read(struct loader *loader, const struct source *source, int force, const char *title)
{
	if (!loader->game.setup->ruleset->aftermath)
		return;
	/* The set-up is still being built, though a game sees it as fixed. */
	struct campaign_record *record =
		campaign_record_begin((struct setup *)loader->game.setup, force);

	text_copy(record->army, sizeof(record->army), title);
	read_campaign_record(loader, source, record);
}

void load_campaign_record(const struct node *army, struct campaign_record *record)
{
	char file[] = "army";
	struct problems problems = {0};
	const struct source source = {file, army, .problems = &problems};
	/* A record's fields name no pieces, so an empty set-up will do. */
	const struct setup empty = {0};
	struct loader loader = {.game = {.setup = &empty}};

	text_copy(record->army, sizeof(record->army), node_find_text(army, "army"));
	read_campaign_record(&loader, &source, record);
	problems_free(&problems);
}

void history_summarise(const struct node *army, struct file_summary *summary)
{
	const struct node *games = node_find(army, "history");

	if (!games || games->count == 0)
		return;
	summary->games = games->count;
	text_copy(summary->first_id, WORD_SIZE, node_find_text(games->items[0], "id"));
	text_copy(summary->last_id, WORD_SIZE,
		  node_find_text(games->items[games->count - 1], "id"));
}
