/* `add`, for pieces that are in no list. They come on to the table as they are added. */
#include "commands.h"
#include "deployment.h"
#include "weapons.h"

enum { HIGHEST_RATING = 99 };

/* Each option but `leader` is the field of the same name. */
static bool take_options(struct game *game, const struct args *args, struct piece *piece)
{
	struct phrase error;

	for (int i = 0; i < command_arg_count(args->command); i++) {
		const struct arg *arg = &args->command->args[i];

		if (!arg->keyword || !args->value[i].given)
			continue;
		const struct field *field =
			field_find(piece_kind(game, piece)->fields, arg->keyword);

		if (field && arg->type != ARG_TOKEN)
			field_put(field, piece->data, args->value[i].number);
		else if (field &&
			 !field_parse(game, field, piece->data, args->value[i].text, &error))
			return game_refuse(game, "%s", error.text);
	}
	return true;
}

static struct piece *add_piece(struct game *game, const struct args *args, enum coc_kind kind)
{
	struct piece *piece =
		piece_add(game, (int)kind, arg_piece(args, "SIDE")->ref, arg_text(args, "NAME"));

	return piece && take_options(game, args, piece) ? piece : NULL;
}

static bool add_own_leader(struct game *game, const struct args *args, const struct piece *unit)
{
	if (!arg_given(args, "leader"))
		return true;
	struct piece *leader =
		piece_add(game, KIND_UNIT_LEADER, unit->ref, arg_text(args, "leader"));

	if (leader)
		leader->with = unit->ref;
	return leader != NULL;
}

static struct piece *add_men(struct game *game, const struct args *args, enum coc_kind kind)
{
	struct piece *team = add_piece(game, args, kind);

	if (team)
		coc_troops(team)->figures = coc_troops(team)->strength =
			arg_number(args, "FIGURES");
	return team;
}

static bool announce(struct game *game, struct piece *piece, struct phrase what)
{
	game_log(game, TONE_PLAIN, "%s adds %s, %s.", force_name(game, piece->parent).text,
		 piece->name, what.text);
	coc_deploy_added(game, piece, false);
	return true;
}

static bool run_add_team(struct game *game, const struct args *args)
{
	struct piece *team = add_men(game, args, KIND_TEAM);

	return team &&
	       announce(game, team, phrase_format("a team of %d", coc_troops(team)->figures));
}

static bool run_add_section(struct game *game, const struct args *args)
{
	struct piece *section = add_men(game, args, KIND_WHOLE_SECTION);

	return section && add_own_leader(game, args, section) &&
	       announce(game, section,
			phrase_format("a section of %d", coc_troops(section)->figures));
}

static bool run_add_vehicle(struct game *game, const struct args *args)
{
	struct piece *vehicle = add_piece(game, args, KIND_VEHICLE);

	return vehicle && add_own_leader(game, args, vehicle) &&
	       announce(game, vehicle, phrase_format("a vehicle"));
}

static bool run_add_leader(struct game *game, const struct args *args)
{
	struct piece *leader = add_piece(game, args, KIND_LEADER);

	return leader &&
	       announce(game, leader,
			phrase_format("a %s leader", coc_rank_words[coc_leader(leader)->rank]));
}

static bool run_add_item(struct game *game, const struct args *args)
{
	struct piece *item = add_piece(game, args, KIND_ITEM);

	return item && announce(game, item, phrase_format("an item"));
}

static void list_weapons(const struct game *game, const struct args *args, struct choices *choices)
{
	for (int weapon = 0; weapon_word(game, weapon); weapon++)
		choices_add(choices, weapon_word(game, weapon), weapon_name(game, weapon).text, "");
}

static struct phrase suggest_corporal(const struct game *game, const struct args *args)
{
	return phrase_format("Corporal");
}

/* Enter then takes the usual word by its name, which says more than an empty choice does. */
static struct phrase suggest_tank(const struct game *game, const struct args *args)
{
	return phrase_format("%s", coc_hull_words[HULL_TANK]);
}

static struct phrase suggest_senior(const struct game *game, const struct args *args)
{
	return phrase_format("%s", coc_rank_words[RANK_SENIOR]);
}

/* A truck has only its driver. */
static struct phrase suggest_commander(const struct game *game, const struct args *args)
{
	return phrase_format("%s", arg_number(args, "hull") == HULL_SOFT ? "" : "Commander");
}

/* clang-format off */
#define ADDING(kind) \
	{ARG_PIECE, "SIDE", "Side", .traits = TRAIT_FORCE}, {ARG_LITERAL, kind}, \
	{ARG_NAME, "NAME", "Name"}
#define FIGURES {ARG_NUMBER, "FIGURES", "Figures", .least = 1, .most = COC_MAX_FIGURES}
#define WEAPON(label, key) {ARG_TOKEN, "WEAPON", label, key, .optional = true, .choices = list_weapons}
#define RATING(label, key) {ARG_NUMBER, "N", label, key, .optional = true, .most = HIGHEST_RATING}
#define LED_BY(suggest) {ARG_NAME, "NAME", "Leader", "leader", .optional = true, .suggests = (suggest)}
/* clang-format on */

const struct command coc_addition_commands[] = {
	{"add", "Add a team", "Bring on a team that is in no list.",
	 .args = {ADDING("team"), FIGURES}, .run = run_add_team},
	{"add", "Add a section", "Bring on a section that is in no list, as one body of men.",
	 COMMAND_REVIEW,
	 .args = {ADDING("section"), FIGURES, WEAPON("Weapon", "weapon"),
		  WEAPON("The rest carry", "arms"), LED_BY(suggest_corporal)},
	 .run = run_add_section},
	{"add", "Add a vehicle", "Bring on a vehicle that is in no list.", COMMAND_REVIEW,
	 .args = {ADDING("vehicle"),
		  {ARG_WORD, "HULL", "Hull", "hull", .optional = true, .words = coc_hull_words,
		   .suggests = suggest_tank, .asked = arg_always_asked},
		  {ARG_WORD, "SPEED", "Speed", "speed", .optional = true, .words = coc_speed_words},
		  WEAPON("Weapon", "weapon"),
		  RATING("Armour", "armour"),
		  RATING("AP", "ap"),
		  RATING("HE", "he"),
		  LED_BY(suggest_commander)},
	 .run = run_add_vehicle},
	{"add", "Add a leader", "Bring on a leader who is in no list.",
	 .args = {ADDING("leader"),
		  {ARG_WORD, "RANK", "Rank", "rank", .optional = true, .words = coc_rank_words,
		   .suggests = suggest_senior, .asked = arg_always_asked}},
	 .run = run_add_leader},
	{"add", "Add an item", "Bring on a medic, an entrenchment or the like that is in no list.",
	 COMMAND_REVIEW,
	 .args = {ADDING("item"),
		  {ARG_NUMBER, "N", "Uses", "uses", .optional = true, .least = 1,
		   .most = COC_MAX_COUNT},
		  {ARG_WORD, "LEVEL", "Cover", "cover", .optional = true, .words = coc_cover_words},
		  {ARG_WORD, "ROLE", "Counts as", "role", .optional = true,
		   .words = coc_role_words}},
	 .run = run_add_item},
	{0},
};
