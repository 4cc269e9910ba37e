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
		      struct service *service)
{
	struct mapping mapping = {source, entry, "a game of the history"};

	if (!value_is_map(source, entry, mapping.what))
		return;
	mapping_allow_fields(&mapping, past_game_fields, FIELD_IN_FILE);
	mapping_check_keys(&mapping);
	loader_read_fields(loader, &mapping, past_game_fields, FIELD_IN_FILE,
			   service_add_game(service));
}

static void read_track(const struct source *source, const struct node *entry,
		       struct service *service)
{
	struct phrase error;
	int value;

	if (value_number(source, entry, phrase_excerpt(entry->key).text, -TRACK_MAX_VALUE,
			 TRACK_MAX_VALUE, &value) &&
	    !service_add_track(service, entry->key, value, &error))
		source_error(source, entry->key_at, "%s", error.text);
}

static void read_service(struct loader *loader, const struct source *source,
			 struct service *service)
{
	const struct node *games = node_find(source->root, "history");
	const struct node *tracks = node_find(source->root, "tracks");

	if (value_is_list(source, games, "history"))
		for (int i = 0; i < games->count && !source_is_swamped(source); i++)
			read_game(loader, source, games->items[i], service);
	if (tracks && !node_is_blank(tracks) && value_is_map(source, tracks, "tracks"))
		for (int i = 0; i < tracks->count && !source_is_swamped(source); i++)
			read_track(source, tracks->items[i], service);
}

void history_read(struct loader *loader, const struct source *source, int force, const char *title)
{
	if (!loader->game.setup->ruleset->aftermath)
		return;
	/* The set-up is still being built, though a game sees it as fixed. */
	struct service *service = service_begin((struct setup *)loader->game.setup, force);

	text_copy(service->army, sizeof(service->army), title);
	read_service(loader, source, service);
}

void load_service(const struct node *army, struct service *service)
{
	char file[] = "army";
	struct problems problems = {0};
	const struct source source = {file, army, .problems = &problems};
	/* A record's fields name no pieces, so an empty set-up will do. */
	const struct setup empty = {0};
	struct loader loader = {.game = {.setup = &empty}};

	text_copy(service->army, sizeof(service->army), node_find_text(army, "army"));
	read_service(&loader, &source, service);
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
