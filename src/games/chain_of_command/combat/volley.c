#include "volley.h"

#include "../rules/group.h"
#include "../rules/tables.h"
#include "adjutant/memory.h"

const char *const volley_range_words[] = {"close", "effective", NULL};

static bool is_crewed(int weapon)
{
	return weapon >= WEAPON_BAR;
}

static const char *weapon_table(int weapon)
{
	return is_crewed(weapon) ? "crewed_weapons" : "small_arms";
}

static int weapon_figure(const struct game *game, int weapon, int column)
{
	return rule_value(game, weapon_table(weapon), coc_weapon_words[weapon], column);
}

static const char *weapon_name(int weapon)
{
	static const char *const names[] = {
		"unarmed", "rifle",	   "semi-auto rifle", "SMG",	   "assault rifle",
		"BAR",	   "magazine LMG", "belt LMG",	      "tripod MG",
	};

	return names[weapon];
}

static int crew_of(const struct game *game, int weapon)
{
	if (weapon == WEAPON_NONE)
		return 0;
	return is_crewed(weapon) ? weapon_figure(game, weapon, CREWED_CREW) : 1;
}

static int weapon_dice(const struct game *game, int weapon, int men, enum range range)
{
	if (weapon == WEAPON_NONE)
		return 0;
	if (!is_crewed(weapon))
		return weapon_figure(game, weapon,
				     range == RANGE_CLOSE ? ARMS_CLOSE : ARMS_EFFECTIVE);
	return weapon_figure(game, weapon, men == 1 ? CREWED_ONE_MAN : CREWED_DICE);
}

/* The steps of a sum, and the label that it has earned by using a first-edition figure. */
struct working {
	struct buffer steps;
	const char *label;
};

static void cite(struct working *working, const char *label)
{
	if (*label)
		working->label = label;
}

static int firepower(const struct game *game, const struct troops *team, enum range range,
		     struct working *working)
{
	int others = larger_of(0, team->figures - crew_of(game, team->weapon));
	int weapon = weapon_dice(game, team->weapon, team->figures, range);
	int each = weapon_dice(game, team->arms, 1, range);

	if (team->weapon != WEAPON_NONE) {
		buffer_format(&working->steps, "%s%s %d", weapon_name(team->weapon),
			      team->figures == 1 ? " with one man" : "", weapon);
		cite(working,
		     rule_label(game, weapon_table(team->weapon), coc_weapon_words[team->weapon]));
	}
	if (team->arms != WEAPON_NONE && others > 0) {
		buffer_list(&working->steps, " + ", "%d %s%s", others, weapon_name(team->arms),
			    others == 1 ? "" : "s");
		if (each != 1)
			buffer_format(&working->steps, " × %d", each);
		cite(working,
		     rule_label(game, weapon_table(team->arms), coc_weapon_words[team->arms]));
	}
	return weapon + others * each;
}

static int able_dice(const struct game *game, const struct piece *team, enum range range,
		     struct working *working)
{
	const struct troops *troops = coc_troops(team);
	int dice = firepower(game, troops, range, working);
	int lost = smaller_of(dice, troops->shock / rule_setting(game, "shock_per_die_lost"));

	if (working->steps.length == 0) {
		buffer_add(&working->steps, "no small arms");
		return 0;
	}
	if (lost > 0) {
		buffer_format(&working->steps, " – %d for %d Shock", lost, troops->shock);
		cite(working, rule_label(game, "shock_per_die_lost", ""));
	}
	if (coc_status(game, team) != TEAM_PINNED)
		return dice - lost;
	buffer_add(&working->steps, ", halved as Pinned");
	return (dice - lost) / 2;
}

int volley_team_dice(const struct game *game, const struct piece *team, enum range range,
		     struct buffer *text)
{
	struct working working = {.label = ""};
	int dice = 0;

	if (coc_status(game, team) == TEAM_BROKEN)
		buffer_add(&working.steps, "Broken, so cannot fire");
	else
		dice = able_dice(game, team, range, &working);
	if (text)
		buffer_format(text, "%s%s", buffer_text(&working.steps), working.label);
	buffer_free(&working.steps);
	return dice;
}

int volley_dice(const struct game *game, const struct piece *firer, enum range range)
{
	int dice = 0;

	FOR_STANDING (team, game, firer->ref, TRAIT_TEAM)
		dice += volley_team_dice(game, team, range, NULL);
	return dice;
}

int volley_needs(const struct game *game, const struct volley *volley)
{
	int quality = (int)coc_quality(game, volley->target) - QUALITY_GREEN;
	int needs = rule_value(game, "to_hit", volley_range_words[volley->range], quality);

	return volley->obscured ? needs + rule_setting(game, "obscured_penalty") : needs;
}

const char *volley_needs_label(const struct game *game, const struct volley *volley)
{
	const char *label = rule_label(game, "to_hit", volley_range_words[volley->range]);

	if (volley->needs_given)
		return "";
	return volley->obscured && !*label ? rule_label(game, "obscured_penalty", "") : label;
}

static void add_reach(const struct game *game, int weapon, enum range range, struct working *reach)
{
	int close =
		weapon_figure(game, weapon, is_crewed(weapon) ? CREWED_CLOSE_TO : ARMS_CLOSE_TO);
	int farthest = is_crewed(weapon) ? 0 : weapon_figure(game, weapon, ARMS_REACH);

	buffer_list(&reach->steps, ", ", "%s ", weapon_name(weapon));
	if (range == RANGE_CLOSE)
		buffer_format(&reach->steps, "to %d\"", close);
	else if (farthest)
		buffer_format(&reach->steps, "%d-%d\"", close, farthest);
	else
		buffer_format(&reach->steps, "over %d\"", close);
	cite(reach, rule_label(game, weapon_table(weapon), coc_weapon_words[weapon]));
}

struct phrase volley_reach(const struct game *game, const struct piece *firer, enum range range)
{
	bool carried[WEAPON_TRIPOD_MG + 1] = {false};
	struct working reach = {.label = ""};

	FOR_STANDING (team, game, firer->ref, TRAIT_TEAM) {
		const struct troops *troops = coc_troops(team);

		carried[troops->weapon] = true;
		if (troops->figures > crew_of(game, troops->weapon))
			carried[troops->arms] = true;
	}
	for (int weapon = WEAPON_TRIPOD_MG; weapon > WEAPON_NONE; weapon--) {
		if (carried[weapon])
			add_reach(game, weapon, range, &reach);
	}
	buffer_add(&reach.steps, reach.label);
	return phrase_take(&reach.steps);
}

void volley_targets(const struct game *game, struct piece *target, struct targets *targets)
{
	struct group group = coc_group(game, target);

	targets->count = 0;
	FOR_GROUP (team, game, &group) {
		if (team == target || piece_is(game, target, TRAIT_GROUP))
			targets->teams[targets->count++] = team;
	}
}

int volley_share(const struct targets *targets, int index, int hits)
{
	return hits / targets->count + (index < hits % targets->count);
}

struct shelter volley_shelter(const struct game *game, const struct to_hit *aim,
			      const struct piece *team)
{
	if (aim->cover == COVER_UNSTATED)
		return coc_cover(game, team);
	return coc_cover_given(game, team, (enum cover)aim->cover);
}

const struct piece *volley_in_bunker(const struct game *game, const struct to_hit *aim,
				     const struct targets *targets)
{
	for (int i = 0; i < targets->count; i++) {
		if (volley_shelter(game, aim, targets->teams[i]).cover == COVER_BUNKER)
			return targets->teams[i];
	}
	return NULL;
}

struct hit_effect volley_effect(const struct game *game, enum cover cover)
{
	return (struct hit_effect){
		.shock_on =
			rule_value(game, "fire_effect", coc_cover_words[cover], EFFECT_SHOCK_ON),
		.kill_on = rule_value(game, "fire_effect", coc_cover_words[cover], EFFECT_KILL_ON),
	};
}

enum harm volley_harm(const struct hit_effect *effect, int face)
{
	if (face >= effect->kill_on)
		return HARM_KILL;
	return face >= effect->shock_on ? HARM_SHOCK : HARM_NONE;
}

static void add_faces(struct buffer *words, int lowest, int highest, const char *result)
{
	if (lowest < highest)
		buffer_list(words, ", ", "%d-%d %s", lowest, highest, result);
	else if (lowest == highest)
		buffer_list(words, ", ", "%d %s", lowest, result);
}

struct phrase volley_effect_words(const struct game *game, enum cover cover)
{
	struct hit_effect effect = volley_effect(game, cover);
	struct buffer words = {0};

	add_faces(&words, effect.shock_on, effect.kill_on - 1, "Shock");
	add_faces(&words, effect.kill_on, 6, "kill");
	if (words.length == 0)
		buffer_add(&words, "no effect");
	buffer_add(&words, rule_label(game, "fire_effect", coc_cover_words[cover]));
	return phrase_take(&words);
}
