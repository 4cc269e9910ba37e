#include "records.h"

#include <string.h>

const char *const coc_quality_words[] = {"", "green", "regular", "elite", NULL};
const char *const coc_rank_words[] = {"senior", "junior", "ranking", NULL};
const char *const coc_hull_words[] = {"tank", "carrier", "soft", NULL};
const char *const coc_speed_words[] = {"standard", "slow", "fast", "wheeled", NULL};
const char *const coc_ground_words[] = {"open", "broken", "rough", "heavy", NULL};
const char *const coc_obstacle_words[] = {"", "minor", "medium", "major", NULL};
const char *const coc_stream_words[] = {"", "ankle", "knee", "waist", "chest", "deep", NULL};
const char *const coc_cover_words[] = {"", "none", "light", "hard", "bunker", NULL};
const char *const coc_sight_words[] = {"clear", "light", "dense", NULL};
const char *const coc_role_words[] = {"",	   "adjutant",	       "minefield", "wire",
				      "roadblock", "pre-game-barrage", NULL};
const char *const coc_weapon_words[] = {
	"none",	    "rifle",	 "semi-auto-rifle", "smg", "assault-rifle", "bar", "magazine-lmg",
	"belt-lmg", "tripod-mg", "anti-tank",	    NULL,
};

static int stated_quality(const struct game *game, const struct piece *piece)
{
	if (piece_is(game, piece, TRAIT_TROOPS))
		return coc_troops(piece)->quality;
	if (piece_is(game, piece, TRAIT_GROUP))
		return coc_unit(piece)->quality;
	if (piece_is(game, piece, TRAIT_FORCE))
		return coc_force_of(piece)->quality;
	return QUALITY_UNSTATED;
}

enum quality coc_quality(const struct game *game, const struct piece *piece)
{
	for (; piece; piece = piece_at(game, piece->parent))
		if (stated_quality(game, piece) != QUALITY_UNSTATED)
			return (enum quality)stated_quality(game, piece);
	return QUALITY_REGULAR;
}

bool coc_is_support(const struct game *game, const struct piece *piece)
{
	const struct piece *unit = piece_unit(game, piece);

	return unit && (unit->kind == KIND_SUPPORT || unit->kind == KIND_SUPPORT_GROUP);
}

int coc_morale(const struct game *game, int side_or_force)
{
	int best = 0;

	FOR_STANDING (force, game, side_or_force, TRAIT_FORCE)
		best = larger_of(best, coc_force_of(force)->force_morale);
	return best;
}

int coc_establishment(const struct piece *team)
{
	const struct troops *troops = coc_troops(team);

	return troops->establishment ? troops->establishment
				     : troops->strength + troops->recovering;
}

bool coc_is_section(const struct piece *unit)
{
	return unit->kind == KIND_SECTION || unit->kind == KIND_WHOLE_SECTION;
}

bool coc_is_senior(const struct piece *leader)
{
	return coc_leader(leader)->rank != RANK_JUNIOR;
}

/* Its id without the number of a copy, and in the singular. */
static struct phrase plain_name(const struct piece *piece)
{
	struct phrase name = phrase_format("%s", piece->id);
	char *number = strrchr(name.text, '-');

	if (number && text_to_number(number + 1, &(int){0}))
		*number = '\0';
	size_t length = strlen(name.text);

	if (length > 4 && strcmp(name.text + length - 4, "ches") == 0)
		name.text[length - 2] = '\0';
	else if (length > 1 && name.text[length - 1] == 's')
		name.text[length - 1] = '\0';
	return name;
}

bool coc_name_ends_with(const struct piece *piece, const char *const *words)
{
	struct phrase name = plain_name(piece);
	const char *last = strrchr(name.text, '-');

	return text_find_word(name.text, words) >= 0 ||
	       (last && text_find_word(last + 1, words) >= 0);
}

bool coc_is_named_as_observer(const struct piece *piece)
{
	static const char *const words[] = {
		"observer", "fo", "foo", "observer-team", "fo-team", "forward-observer-team", NULL};

	return coc_name_ends_with(piece, words);
}

enum item_role coc_item_role(const struct piece *item)
{
	static const struct {
		const char *name;
		enum item_role role;
	} other_names[] = {{"barbed-wire", ITEM_WIRE},
			   {"mine", ITEM_MINEFIELD},
			   {"mine-field", ITEM_MINEFIELD},
			   {"road-block", ITEM_ROADBLOCK},
			   {"pregame-barrage", ITEM_PRE_GAME_BARRAGE},
			   {"pre-game-bombardment", ITEM_PRE_GAME_BARRAGE},
			   {"pregame-bombardment", ITEM_PRE_GAME_BARRAGE}};
	struct phrase name = plain_name(item);

	if (coc_item(item)->role != ITEM_PLAIN)
		return (enum item_role)coc_item(item)->role;
	/* A mine that has dice of its own is placed against a vehicle. */
	bool is_weapon = coc_item(item)->ap > 0 || coc_item(item)->by_hand;

	for (int i = 0; i < COUNT_OF(other_names) && !is_weapon; i++)
		if (strcmp(name.text, other_names[i].name) == 0)
			return other_names[i].role;
	return (enum item_role)larger_of(text_find_word(name.text, coc_role_words), ITEM_PLAIN);
}

bool coc_skip_question(struct game *game, const struct args *args)
{
	game_log(game, TONE_FAINT, "%s: skipped.", question_kind(game, args->question)->title);
	return true;
}

bool coc_has_left_as(const struct game *game, const struct piece *piece, const char *status)
{
	const char *const *statuses = piece_kind(game, piece)->statuses;

	return statuses && piece->status == text_find_word(status, statuses);
}

void coc_retire_as(struct game *game, struct piece *piece, const char *status)
{
	piece_retire(game, piece, text_find_word(status, piece_kind(game, piece)->statuses));
}

struct piece *coc_commander(const struct game *game, const struct piece *vehicle)
{
	FOR_STANDING (leader, game, vehicle->ref, TRAIT_LEADER)
		if (leader->with == vehicle->ref)
			return leader;
	return NULL;
}

bool coc_has_vehicles(const struct game *game)
{
	return piece_next_standing(game, NULL, 0, TRAIT_VEHICLE) != NULL;
}

struct piece *coc_terrain_around(const struct game *game, const struct piece *troops)
{
	struct piece *place = piece_at(game, troops->in);

	return piece_is(game, place, TRAIT_TERRAIN) ? place : NULL;
}
