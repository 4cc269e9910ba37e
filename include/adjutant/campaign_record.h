/*
 * What an army list brings to a game from the games before it: its campaign record, and its pieces
 * as listed, some of which may be unfit to take part. A save keeps both, so that the next list can
 * be made from the save alone.
 */
#pragma once

#include "adjutant/field.h"
#include "adjutant/game.h"

/* adjutant-files(5) states these. */
enum { CAMPAIGN_MAX_TRACKS = 12, TRACK_MAX_VALUE = 9999, TRACK_MAX_NAME = 100 /* bytes */ };

enum ending { ENDING_UNSTATED, ENDING_WON, ENDING_LOST, ENDING_DRAWN, ENDING_UNFINISHED };

extern const char *const ending_words[];

/*
 * An entry of a list's `history`. Its numbers count men, leaving out leaders. In a list that has no
 * teams they count vehicles.
 */
struct past_game {
	char date[WORD_SIZE];
	char scenario[PHRASE_SIZE];
	int result;
	int points; /* in a series. Every win is worth some, so 0 for a win means "not recorded" */
	int strength; /* who took part */
	int losses;   /* killed or captured on the table */
	int dead;     /* the captured included */
	int recovering;
	int promoted;
	int fit; /* for the next game */
	int leaders_lost;
	char id[WORD_SIZE]; /* tells this game from any other */
};

extern const struct field past_game_fields[];

/* Something of the players' own, such as the colonel's opinion, carried from game to game. */
struct track {
	char name[NAME_SIZE];
	char value[NAME_SIZE]; /* a word, or a number in its usual form: "3", "-0.5" */
};

/* Each of these changes nothing if it returns false, and the error says why. */

/* Takes a word, or a number that is whole or has a half. */
bool track_set(struct track *track, const char *value, struct phrase *error);
/* Adds to a track that is a number. */
bool track_step(struct track *track, int by, struct phrase *error);

/* A zeroed one is empty. */
struct campaign_record {
	char army[PHRASE_SIZE]; /* the list's title */
	struct past_game *games;
	int game_count;
	int game_capacity;
	struct track tracks[CAMPAIGN_MAX_TRACKS];
	int track_count;
};

/*
 * The title and record of a force's list. NULL if its game has no campaigns, or if the save is from
 * release 1.0, which kept a title only with a record.
 */
const struct campaign_record *campaign_record_of(const struct setup *setup, int force);

/* Whether a force's list belongs to a campaign already: it has past games, or tracks. */
static inline bool force_has_campaign_record(const struct setup *setup, int force)
{
	const struct campaign_record *record = campaign_record_of(setup, force);

	return record && (record->game_count > 0 || record->track_count > 0);
}

/* A force's record, which is begun empty if it has none. */
struct campaign_record *campaign_record_begin(struct setup *setup, int force);

struct past_game *campaign_record_add_game(struct campaign_record *record);
/* The track of that name, or NULL. */
struct track *campaign_record_find_track(struct campaign_record *record, const char *name);
/* The error says why the name or the value cannot be a track's, or that there are too many. */
bool campaign_record_add_track(struct campaign_record *record, const char *name, const char *value,
			       struct phrase *error);
void campaign_record_remove_track(struct campaign_record *record, int index);
void campaign_record_copy(struct campaign_record *to, const struct campaign_record *from);
void campaign_record_free(struct campaign_record *record);

/*
 * The pieces "as listed" are a state with the sides, the platoons and every piece of their own
 * lists, under the refs that they have in the game. It has no supports. The caller frees the copy.
 */
struct state *as_listed_copy(const struct setup *setup);

/*
 * For the loader, before game_open. `own_units` says, by each force's ref, how many of the pieces
 * directly under it are its list's own. The set-up keeps the pieces as listed only if they cannot
 * be told from its opening position.
 */
void as_listed_keep(struct setup *setup, const int own_units[STATE_FORCE_END]);

/* Whether a listed piece is left out of the game, by itself or with its unit. */
bool piece_stays_out(const struct game *as_listed, const struct piece *piece);

/* Takes those pieces out of an opening position. */
void game_leave_out_unfit(struct game *game);
