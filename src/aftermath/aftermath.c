/* Beginning an aftermath, summing it up, and writing the force's next list. */
#include "adjutant/aftermath.h"
#include "adjutant/figures.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "adjutant/checksum.h"
#include "adjutant/mission.h"
#include "adjutant/record.h"
#include "adjutant/ruleset.h"
#include "adjutant/unload.h"

struct phrase aftermath_lack(const struct game *game)
{
	const struct ruleset *ruleset = game->setup->ruleset;

	if (ruleset->aftermath)
		return (struct phrase){""};
	return phrase_format("%s has no campaign of linked games, so no list goes on to the next",
			     ruleset->title);
}

bool aftermath_is_due(const struct game *game)
{
	return game->setup->ruleset->aftermath && game_is_over(game);
}

int aftermath_find_force(const struct game *game, const char *name, struct phrase *error)
{
	const struct piece *side = piece_resolve(game, name, TRAIT_SIDE, error);
	const struct piece *force = side ? side : piece_resolve(game, name, TRAIT_FORCE, error);
	struct name_list paths = {0};

	if (piece_is(game, force, TRAIT_FORCE))
		return force->ref;
	FOR_PIECES (each, game, side ? side->ref : 0, TRAIT_FORCE)
		name_list_add(&paths, piece_path(game, each).text);
	*error = phrase_format(side ? "each platoon of '%s' has its own list; name one of %s"
				    : "'%s' does not name one side or platoon; name one of %s",
			       phrase_excerpt(name).text, name_list_take(&paths).text);
	return 0;
}

static enum ending ending_for(const struct game *game, int force)
{
	if (!game->state->winner)
		return game->state->drawn ? ENDING_DRAWN : ENDING_UNFINISHED;
	return game->state->winner == piece_side(game, piece_at(game, force)) ? ENDING_WON
									      : ENDING_LOST;
}

/* The games of a ladder share a title, so the mission, which tells them apart, comes first. */
static struct phrase title_in_history(const struct game *game)
{
	const struct mission *mission = game_mission(game);
	struct phrase title = phrase_format("%s", game->setup->title);

	if (!mission || !*mission->title || text_mentions(title.text, mission->title))
		return title;
	return phrase_format("%s (%s)", mission->title,
			     phrase_shortened(title.text, NAME_MAX_CHARACTERS).text);
}

static const char *list_title(const struct game *game, int force)
{
	const struct campaign_record *record = campaign_record_of(game->setup, force);

	return record ? record->army : "";
}

/*
 * The title with which a list begins its campaign. It is the list's own, unless that would not tell
 * it from another force's.
 */
static struct phrase first_title(const struct game *game, const struct piece *force)
{
	const char *word = game->setup->ruleset->aftermath->force_word;
	const char *title = list_title(game, force->ref);
	struct phrase label = force_name(game, force->ref);

	/* The loader and set-up give a list that has no title the name of its force. */
	if (*title && strcmp(title, force->name) != 0 && strcmp(title, label.text) != 0) {
		FOR_PIECES (other, game, 0, TRAIT_FORCE)
			if (other != force && text_same_name(list_title(game, other->ref), title))
				return phrase_format("%s (%s)", label.text, title);
		return phrase_format("%s", title);
	}
	if (force->parent)
		return phrase_format("%s %s", side_name(game, force->parent), force->name);
	if (text_mentions(force->name, word))
		return phrase_format("%s", force->name);
	return phrase_format("%s %s", force->name, word);
}

/*
 * A game's id is a checksum of its seed, the force and all that the force lost. A note added to the
 * game leaves it the same, and a correction that matters to the force does not. It begins with a
 * letter so that YAML tools do not take it for a number.
 */
static struct phrase game_id(const struct aftermath *aftermath, uint64_t seed)
{
	struct node *list = aftermath_list(aftermath);
	struct buffer text = {0};

	buffer_format(&text, "%" PRIu64 " %d\n", seed, aftermath->losses.force);
	document_write(list, &text);
	uint32_t sum = checksum_of(0, text.bytes, text.length);

	buffer_free(&text);
	node_free(list);
	return phrase_format("g%08" PRIx32, sum);
}

/* The game is replayed so that its rules can see each step that was taken with a question open. */
struct following {
	struct losses *losses;
	struct state *before;
	bool was_asking;
};

static void follow_step(void *context, const struct game *after, const struct entry *entry)
{
	struct following *following = context;
	struct game step = *after;

	step.before = following->before;
	if (following->was_asking)
		after->setup->ruleset->aftermath->follow(&step, following->losses);
	following->was_asking = question_next(after, NULL) != NULL;
	if (following->was_asking)
		state_copy(following->before, after->state);
}

static void count_losses(struct aftermath *aftermath, const struct session *session)
{
	const struct game *game = aftermath->game;
	struct following following = {&aftermath->losses, state_new()};

	session_replay(session, follow_step, &following);
	free(following.before);
	game->setup->ruleset->aftermath->count(game, &aftermath->as_listed, &aftermath->losses);
}

void aftermath_begin(struct aftermath *aftermath, const struct session *session, int force,
		     const char *date)
{
	const struct game *game = session_game(session);
	struct past_game *entry = &aftermath->entry;
	struct phrase unused;

	*aftermath = (struct aftermath){
		game, {.setup = game->setup, .state = as_listed_copy(game->setup)}, {force}};
	if (force_has_campaign_record(game->setup, force))
		campaign_record_copy(&aftermath->record, campaign_record_of(game->setup, force));
	else
		text_copy(aftermath->record.army, sizeof(aftermath->record.army),
			  first_title(game, piece_at(game, force)).text);
	count_losses(aftermath, session);
	aftermath_set_totals(aftermath, AS_PROPOSED, AS_PROPOSED, &unused);
	text_copy(entry->scenario, sizeof(entry->scenario), title_in_history(game).text);
	entry->points = victory_points(game, piece_side(game, piece_at(game, force)));
	entry->result = (int)ending_for(game, force);
	text_copy(entry->id, sizeof(entry->id), game_id(aftermath, session_seed(session)).text);
	text_copy(entry->date, sizeof(entry->date), date);
}

void aftermath_copy(struct aftermath *to, const struct aftermath *from)
{
	*to = *from;
	to->as_listed.state = state_new();
	state_copy(to->as_listed.state, from->as_listed.state);
	losses_copy(&to->losses, &from->losses);
	campaign_record_copy(&to->record, &from->record);
}

void aftermath_free(struct aftermath *aftermath)
{
	free(aftermath->as_listed.state);
	losses_free(&aftermath->losses);
	campaign_record_free(&aftermath->record);
	*aftermath = (struct aftermath){0};
}

const struct field *aftermath_bonus(const struct aftermath *aftermath, int index)
{
	const struct game *as_listed = &aftermath->as_listed;
	const char *name = as_listed->setup->ruleset->aftermath->bonuses[index];
	const struct kind *kind =
		piece_kind(as_listed, piece_at(as_listed, aftermath->losses.force));

	return name ? field_find(kind->fields, name) : NULL;
}

int aftermath_bonus_value(const struct aftermath *aftermath, const struct field *bonus)
{
	return field_get(bonus, piece_at(&aftermath->as_listed, aftermath->losses.force)->data);
}

struct phrase aftermath_path(const struct aftermath *aftermath, int ref)
{
	return piece_path(&aftermath->as_listed, piece_at(&aftermath->as_listed, ref));
}

struct phrase aftermath_label(const struct aftermath *aftermath, int ref)
{
	const struct piece *piece = piece_at(&aftermath->as_listed, ref);
	const struct piece *unit = piece_unit(&aftermath->as_listed, piece);

	return unit == piece ? phrase_format("%s", piece->name)
			     : phrase_format("%s %s", unit->name, piece->name);
}

struct team_losses aftermath_team(const struct aftermath *aftermath, int team)
{
	const struct losses *losses = &aftermath->losses;
	struct team_losses sum = {0};

	if (team != ALL_TEAMS)
		return losses->teams[team];
	for (int i = 0; i < losses->team_count; i++) {
		sum.had += losses->teams[i].had;
		sum.rejoining += losses->teams[i].rejoining;
		sum.establishment += losses->teams[i].establishment;
		sum.promoted += losses->teams[i].promoted;
		sum.routed += team_routed(&losses->teams[i]);
		sum.stragglers += losses->teams[i].stragglers;
	}
	for (enum fate fate = 0; fate < FATE_COUNT; fate++)
		sum.men[fate] = losses_total(losses, fate);
	return sum;
}

/* A vehicle that was lost leaves a gap, so the gaps give its numbers. */
static void count_vehicles(const struct aftermath *aftermath, struct past_game *entry)
{
	const struct losses *losses = &aftermath->losses;
	const struct game *as_listed = &aftermath->as_listed;

	FOR_PIECES (vehicle, as_listed, losses->force, TRAIT_TROOPS) {
		const struct gap *gap = NULL;

		for (int i = 0; i < losses->gap_count; i++)
			if (losses->gaps[i].piece == vehicle->ref)
				gap = &losses->gaps[i];
		entry->strength += !piece_stays_out(as_listed, vehicle);
		entry->losses += gap && gap->cause;
		entry->fit += !gap || gap->filling != GAP_LEFT;
	}
}

struct past_game aftermath_entry(const struct aftermath *aftermath)
{
	const struct team_losses all = aftermath_team(aftermath, ALL_TEAMS);
	struct past_game entry = aftermath->entry;

	entry.strength = all.had;
	entry.losses = all.men[FATE_KILLED] + all.men[FATE_CAPTURED];
	entry.dead = all.men[FATE_DEAD] + all.men[FATE_CAPTURED];
	entry.recovering = team_recovering(&all);
	entry.promoted = all.promoted;
	entry.fit = team_fit(&all);
	if (aftermath->losses.team_count == 0)
		count_vehicles(aftermath, &entry);
	for (int i = 0; i < aftermath->losses.gap_count; i++) {
		const struct gap *gap = &aftermath->losses.gaps[i];

		entry.leaders_lost +=
			gap->cause &&
			piece_is(&aftermath->as_listed, piece_at(&aftermath->as_listed, gap->piece),
				 TRAIT_LEADER);
	}
	return entry;
}

static void add_record(struct node *list, const struct aftermath *aftermath)
{
	const struct campaign_record *record = &aftermath->record;
	const struct past_game latest = aftermath_entry(aftermath);
	struct node *tracks = record->track_count ? node_set(list, "tracks", node_new_map()) : NULL;
	struct node *history = node_set(list, "history", node_new_list());

	for (int i = 0; i < record->track_count; i++)
		node_set_text(tracks, record->tracks[i].name, record->tracks[i].value);
	for (int i = 0; i <= record->game_count; i++)
		unload_fields(node_add(history, node_new_map()), aftermath->game, past_game_fields,
			      FIELD_IN_FILE, i < record->game_count ? &record->games[i] : &latest);
}

/* A list's own ratings win over the book's, so a copy of one would keep out later corrections. */
static void leave_ratings_to_book(const struct aftermath *aftermath, const struct game *list)
{
	const struct game *game = aftermath->game;
	int force = aftermath->losses.force;
	struct record_fields all;

	FOR_PIECES (piece, list, force, TRAIT_ANY) {
		fields_of_piece(piece_kind(list, piece), &all);
		for (const struct field *field = all.fields; field->name; field++) {
			if (!(field->use & FIELD_RATING) || field_get(field, piece) == 0)
				continue;
			struct phrase name = figure_piece_name(list, piece);
			const struct rating *opening =
				figure_opening_rating(game, force, field->name, name.text);
			struct phrase heading =
				figure_rating_heading(game, force, field->name, name.text);

			if ((!opening || opening->is_from_book) &&
			    field_get(field, piece) ==
				    figure_given_rating(game, force, field->name, name.text) &&
			    figure_heading_suits(heading.text, aftermath->record.army))
				field_put(field, piece, 0);
		}
	}
}

struct node *aftermath_list(const struct aftermath *aftermath)
{
	const struct setup *setup = aftermath->game->setup;
	const struct losses *losses = &aftermath->losses;
	struct setup rated = *setup; /* with its own supports, to take the ratings */
	const struct game supports = {.setup = &rated, .state = state_new()};
	struct game next = {.setup = setup, .state = state_new()};
	struct node *list = node_new_map();

	state_copy(next.state, aftermath->as_listed.state);
	rated.supports = supports.state;
	state_copy(supports.state, setup->supports);
	/* The next list may take another name, under which the players' book has nothing. */
	for (int slot = 1; slot < aftermath->game->state->looked_up_end; slot++) {
		figure_rate_pieces(&next, &aftermath->game->state->looked_up[slot]);
		figure_rate_pieces(&supports, &aftermath->game->state->looked_up[slot]);
	}
	if (setup->rulebook.uses_book) {
		leave_ratings_to_book(aftermath, &next);
		leave_ratings_to_book(aftermath, &supports);
	}
	setup->ruleset->aftermath->carry(losses, &next);
	FOR_EACH (gap, losses->gaps, losses->gap_count)
		text_copy(piece_at(&next, gap->piece)->name, NAME_SIZE, gap->name);
	const struct piece *force = piece_at(&next, losses->force);

	node_set_text(list, "army", aftermath->record.army);
	node_set_text(list, "rules", setup->ruleset->name);
	if (*force->note)
		node_set_text(list, "note", force->note);
	unload_fields(list, &next, piece_kind(&next, force)->fields, FIELD_IN_ARMY, force->data);
	unload_price(list, &next, force);
	for (int i = 0; aftermath_bonus(aftermath, i); i++)
		if (aftermath_bonus_value(aftermath, aftermath_bonus(aftermath, i)) == 0)
			node_remove_key(list, aftermath_bonus(aftermath, i)->name);
	unload_pieces(list, "leaders", &next, force->ref, LISTED_IN_LEADERS);
	unload_pieces(list, "units", &next, force->ref, LISTED_IN_UNITS);
	unload_pieces(list, "supports", &supports, force->ref, LISTED_IN_SUPPORTS);
	unload_army_rows(list, &next, force->ref);
	add_record(list, aftermath);
	free(next.state);
	free(supports.state);
	return list;
}

void aftermath_write(const struct node *list, struct buffer *yaml)
{
	buffer_add(yaml, "# The survivors of a game, by our reading of the rules: change whatever "
			 "you like.\n"
			 "# `man adjutant-files` explains these keys.\n");
	document_write(list, yaml);
}
