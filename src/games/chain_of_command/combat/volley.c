#include "volley.h"

#include "../rules/casualties.h"
#include "../rules/group.h"
#include "../rules/tables.h"
#include "../rules/weapons.h"
#include "adjutant/figures.h"
#include "adjutant/marker.h"
#include "adjutant/memory.h"

const char *const volley_range_words[] = {"close", "effective", NULL};

/* The farthest that it can shoot, or 0 for no limit. */
static int reach_of(const struct game *game, int weapon)
{
	if (weapon_is_crewed(game, weapon))
		return weapon_extra(game, "weapon_effects", weapon, WEAPON_REACH);
	return weapon_figure(game, weapon, ARMS_REACH);
}

static int close_range_of(const struct game *game, int weapon)
{
	return weapon_figure(game, weapon,
			     weapon_is_crewed(game, weapon) ? CREWED_CLOSE_TO : ARMS_CLOSE_TO);
}

static bool is_only_close(const struct game *game, int weapon)
{
	return reach_of(game, weapon) > 0 && reach_of(game, weapon) <= close_range_of(game, weapon);
}

static int shortest_range_of(const struct game *game, int weapon)
{
	return weapon_is_crewed(game, weapon) ? weapon_extra(game, "shortest_range", weapon, 0) : 0;
}

/* The team as it fights in a range band. Men whose weapon cannot fire so near use their arms. */
static struct troops as_armed(const struct game *game, const struct piece *team, enum range range)
{
	struct troops troops = *coc_troops(team);
	int shortest = shortest_range_of(game, troops.weapon);
	int close = shortest ? close_range_of(game, troops.weapon) : 0;

	if (range == RANGE_CLOSE && close > 0 && shortest >= close) {
		troops.weapon = WEAPON_NONE;
		troops.he = 0;
	}
	return troops;
}

static int weapon_dice(const struct game *game, int weapon, int men, enum range range)
{
	if (weapon == WEAPON_NONE)
		return 0;
	if (!weapon_is_crewed(game, weapon))
		return weapon_figure(game, weapon,
				     range == RANGE_CLOSE ? ARMS_CLOSE : ARMS_EFFECTIVE);
	if (range != RANGE_CLOSE && is_only_close(game, weapon))
		return 0;
	return weapon_figure(game, weapon, men == 1 ? CREWED_ONE_MAN : CREWED_DICE);
}

bool volley_fires_he(const struct troops *troops)
{
	return troops->he > 0 &&
	       (troops->weapon == WEAPON_NONE || troops->weapon == WEAPON_ANTI_TANK);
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
	int others = weapon_spare_men(game, team);
	int weapon = weapon_dice(game, team->weapon, team->figures, range);
	int each = weapon_dice(game, team->arms, 1, range);
	bool is_short_handed =
		team->figures == 1 && (!weapon_is_crewed(game, team->weapon) ||
				       weapon_figure(game, team->weapon, CREWED_CREW) != 1);

	if (team->weapon != WEAPON_NONE) {
		buffer_format(&working->steps, "%s%s %d", weapon_name(game, team->weapon).text,
			      is_short_handed ? " with one man" : "", weapon);
		cite(working, weapon_label(game, team->weapon));
	}
	if (team->arms != WEAPON_NONE && others > 0) {
		buffer_list(&working->steps, " + ", "%d %s%s", others,
			    weapon_name(game, team->arms).text, others == 1 ? "" : "s");
		if (each != 1)
			buffer_format(&working->steps, " × %d", each);
		cite(working, weapon_label(game, team->arms));
	}
	return weapon + others * each;
}

static int able_dice(const struct game *game, const struct volley *volley, const struct piece *team,
		     struct working *working)
{
	const struct troops *troops = coc_troops(team);
	bool he = volley->aim.he || volley_fires_he(troops);
	const struct troops armed = as_armed(game, team, volley->range);
	int dice = he ? troops->he : firepower(game, &armed, volley->range, working);
	/* Shock takes nothing from high explosive, and what it does to a vehicle is for the book.
	 */
	int lost = he || piece_is(game, team, TRAIT_VEHICLE)
			   ? 0
			   : smaller_of(dice,
					troops->shock / rule_setting(game, "shock_per_die_lost"));

	if (he)
		buffer_format(&working->steps, "HE %d", dice);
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

int volley_team_dice(const struct game *game, const struct volley *volley, const struct piece *team,
		     struct buffer *text)
{
	struct working working = {.label = ""};
	int dice = 0;

	if (coc_status(game, team) == TEAM_BROKEN)
		buffer_add(&working.steps, "Broken, so cannot fire");
	else
		dice = able_dice(game, volley, team, &working);
	if (text)
		buffer_format(text, "%s%s", buffer_text(&working.steps), working.label);
	buffer_free(&working.steps);
	return dice;
}

int volley_dice(const struct game *game, const struct volley *volley)
{
	int dice = 0;

	FOR_TROOPS_OF (team, game, volley->firer)
		dice += volley_team_dice(game, volley, team, NULL);
	return dice;
}

/* Whether any of the firer's men would use this weapon. */
static bool uses_weapon(const struct game *game, const struct piece *firer, enum range range,
			int weapon)
{
	FOR_TROOPS_OF (team, game, firer) {
		const struct troops troops = as_armed(game, team, range);

		if (!volley_fires_he(&troops) &&
		    (troops.weapon == weapon ||
		     (troops.arms == weapon && weapon_spare_men(game, &troops) > 0)))
			return true;
	}
	return false;
}

bool volley_need_weapons(struct game *game, const struct volley *volley)
{
	for (int weapon = WEAPON_RIFLE; weapon_word(game, weapon) && !volley->aim.he; weapon++) {
		if (!uses_weapon(game, volley->firer, volley->range, weapon))
			continue;
		if (!volley->dice_given && weapon_is_crewed(game, weapon) &&
		    !weapon_need_row(game, "crewed_weapons", weapon))
			return false;
		if (!weapon_need_row(game, "weapon_effects", weapon))
			return false;
	}
	return true;
}

bool volley_arm(const struct game *game, struct volley *volley)
{
	struct to_hit *aim = &volley->aim;
	bool alike = true;
	bool first = true;
	int guns = 0;
	int teams = 0;

	FOR_TROOPS_OF (team, game, volley->firer) {
		guns += volley_fires_he(coc_troops(team));
		teams++;
	}
	/* With the players' own dice there is no knowing what is fired, unless they say. */
	aim->he |= guns == teams && !volley->dice_given;
	if (aim->he)
		return true;
	for (int weapon = WEAPON_RIFLE; weapon_word(game, weapon); weapon++) {
		if (!uses_weapon(game, volley->firer, volley->range, weapon))
			continue;
		int cover_lost = weapon_extra(game, "weapon_effects", weapon, WEAPON_COVER_LOST);
		int extra_shock = weapon_extra(game, "weapon_effects", weapon, WEAPON_EXTRA_SHOCK);

		alike &=
			first || (cover_lost == aim->cover_lost && extra_shock == aim->extra_shock);
		aim->cover_lost = first ? cover_lost : smaller_of(cover_lost, aim->cover_lost);
		aim->extra_shock = first ? extra_shock : smaller_of(extra_shock, aim->extra_shock);
		first = false;
	}
	return alike && (guns == 0 || volley->dice_given);
}

/* Adds the dice of a team's weapon and of its small arms, at their full strength, by weapon. */
static void add_firepower(const struct game *game, const struct troops *team, enum range range,
			  int *by_weapon)
{
	if (volley_fires_he(team)) {
		by_weapon[WEAPON_NONE] += team->he;
		return;
	}
	by_weapon[team->weapon] += weapon_dice(game, team->weapon, team->figures, range);
	by_weapon[team->arms] +=
		weapon_spare_men(game, team) * weapon_dice(game, team->arms, 1, range);
}

/* Adds `dice` to `by_weapon`, in proportion to `firepower`. Odd dice go to the weapons that are
 * listed later, which puts the crewed ones before the small arms. */
static void share_dice(int dice, const int *firepower, int *by_weapon)
{
	int total = 0;

	for (int weapon = 0; weapon < RULEBOOK_MAX_OPEN_WORDS; weapon++)
		total += firepower[weapon];
	for (int weapon = 0; total > 0; weapon++) {
		int share = (int)((long long)dice * firepower[weapon] / total);

		by_weapon[weapon] += share;
		dice -= share;
		total -= firepower[weapon];
	}
}

/* Each team's own dice are shared among its weapons, and the players' figure among all of them. */
static void count_by_weapon(const struct game *game, const struct volley *volley, int *by_weapon)
{
	int of_all[RULEBOOK_MAX_OPEN_WORDS] = {0};

	FOR_TROOPS_OF (team, game, volley->firer) {
		int of_team[RULEBOOK_MAX_OPEN_WORDS] = {0};

		if (coc_status(game, team) == TEAM_BROKEN)
			continue;
		const struct troops armed = as_armed(game, team, volley->range);

		add_firepower(game, &armed, volley->range, volley->dice_given ? of_all : of_team);
		share_dice(volley_team_dice(game, volley, team, NULL), of_team, by_weapon);
	}
	share_dice(volley->dice, of_all, by_weapon);
}

/* House rules may give a number that is on no die. */
static int face_of(const struct game *game, int weapon, int column)
{
	int face = weapon_extra(game, "weapon_effects", weapon, column);

	return face <= 6 ? face : 0;
}

bool volley_sort_dice(const struct game *game, struct volley *volley)
{
	struct batch *batches = volley->aim.batches;
	int by_weapon[RULEBOOK_MAX_OPEN_WORDS] = {0};

	if (volley->aim.needs > 6 || volley->aim.he)
		return true;
	count_by_weapon(game, volley, by_weapon);
	for (int weapon = WEAPON_RIFLE; weapon_word(game, weapon); weapon++) {
		int extra_on = face_of(game, weapon, WEAPON_EXTRA_DIE_ON);
		int reroll_on = face_of(game, weapon, WEAPON_REROLL_ON);
		int at = 0;

		if (reroll_on >= volley->aim.needs)
			reroll_on = 0;
		if (by_weapon[weapon] == 0 || (!extra_on && !reroll_on))
			continue;
		while (at < VOLLEY_MAX_BATCHES && batches[at].dice > 0 &&
		       (batches[at].extra_on != extra_on || batches[at].reroll_on != reroll_on))
			at++;
		if (at == VOLLEY_MAX_BATCHES)
			return false;
		volley->aim.extra_dice |= extra_on > 0;
		volley->batch_weapons[at] = phrase_format("%s%s%s", volley->batch_weapons[at].text,
							  batches[at].dice ? " and " : "",
							  weapon_name(game, weapon).text);
		batches[at] =
			(struct batch){batches[at].dice + by_weapon[weapon], extra_on, reroll_on};
	}
	return true;
}

struct phrase volley_batch_words(const struct volley *volley, int index)
{
	const struct batch *batch = &volley->aim.batches[index];
	const char *place = index == 0 ? "first" : "next";
	const char *weapons = volley->batch_weapons[index].text;
	struct buffer words = {0};

	if (batch->dice == 0)
		return (struct phrase){""};
	if (batch->dice == volley->dice)
		buffer_add(&words, "Each ");
	else if (batch->dice == 1)
		buffer_format(&words, "The %s is a %s die: a ", place, weapons);
	else
		buffer_format(&words, "The %s %d are %s dice: each ", place, batch->dice, weapons);
	if (batch->extra_on)
		buffer_format(&words, "%d earns another die%s", batch->extra_on,
			      batch->reroll_on ? ", and a " : "");
	if (batch->reroll_on)
		buffer_format(&words, "%d is rolled again", batch->reroll_on);
	return phrase_take(&words);
}

bool volley_rolls_again(const struct batch *batch, int face)
{
	return face == batch->extra_on || face == batch->reroll_on;
}

int volley_further_dice(const struct to_hit *aim, const struct faces *faces)
{
	int further = 0;
	int at = 0;

	FOR_EACH (batch, aim->batches, VOLLEY_MAX_BATCHES)
		for (int i = 0; i < batch->dice && at < faces->count; i++)
			further += volley_rolls_again(batch, faces->face[at++]);
	return further;
}

int volley_batched_dice(const struct to_hit *aim)
{
	int dice = 0;

	for (int i = 0; i < VOLLEY_MAX_BATCHES; i++)
		dice += aim->batches[i].dice;
	return dice;
}

bool volley_dice_fit(int dice, const struct to_hit *aim)
{
	int batched = volley_batched_dice(aim);

	return batched <= dice && aim->hits + dice + batched <= DICE_MAX;
}

int volley_needs(const struct game *game, const struct volley *volley)
{
	int quality = (int)coc_quality(game, volley->target) - QUALITY_GREEN;
	int needs = rule_value(game, "to_hit", volley_range_words[volley->range], quality);

	needs += marker_applies(game, volley->firer, MARKER_SIGHTS_DAMAGED);
	if (volley->covered)
		needs += rule_setting(game, "covering_fire");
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
	enum { ANY_RANGE = 99 };
	int close = close_range_of(game, weapon);
	int shortest = shortest_range_of(game, weapon);

	buffer_list(&reach->steps, ", ", "%s ", weapon_name(game, weapon).text);
	if (close == 0 && weapon_is_crewed(game, weapon))
		buffer_add(&reach->steps,
			   range == RANGE_CLOSE ? "if it sees the target" : "if it does not");
	else if (close == ANY_RANGE)
		buffer_add(&reach->steps,
			   range == RANGE_CLOSE ? "at any range" : "is always close");
	else if (range == RANGE_CLOSE && shortest)
		buffer_format(&reach->steps, "%d-%d\"", shortest, close);
	else if (range == RANGE_CLOSE)
		buffer_format(&reach->steps, "to %d\"", close);
	else if (is_only_close(game, weapon))
		buffer_add(&reach->steps, "cannot reach");
	else if (reach_of(game, weapon))
		buffer_format(&reach->steps, "%d-%d\"", larger_of(close, shortest),
			      reach_of(game, weapon));
	else
		buffer_format(&reach->steps, "over %d\"", larger_of(close, shortest));
	cite(reach, weapon_label(game, weapon));
}

struct phrase volley_reach(const struct game *game, const struct piece *firer, enum range range)
{
	struct working reach = {.label = ""};

	for (int weapon = RULEBOOK_MAX_OPEN_WORDS - 1; weapon > WEAPON_NONE; weapon--)
		if (weapon_word(game, weapon) && uses_weapon(game, firer, range, weapon))
			add_reach(game, weapon, range, &reach);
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
	return even_share(hits, targets->count, index);
}

struct shelter volley_shelter(const struct game *game, const struct to_hit *aim,
			      const struct piece *team)
{
	struct shelter shelter = aim->cover == COVER_UNSTATED
					 ? coc_cover(game, team)
					 : coc_cover_given(game, team, (enum cover)aim->cover);
	int lost = aim->he && figure_is_known(game, "he_cover") ? rule_setting(game, "he_cover")
								: aim->cover_lost;
	int left = larger_of((int)shelter.cover - lost, COVER_NONE);

	/* Only a weapon that leaves no cover at all changes a bunker. */
	if (left == (int)shelter.cover || (shelter.cover == COVER_BUNKER && left != COVER_NONE))
		return shelter;
	return (struct shelter){(enum cover)left,
				phrase_format("%s%s%s cover, made worse by the weapon",
					      shelter.reason.text, *shelter.reason.text ? ": " : "",
					      coc_cover_words[shelter.cover])};
}

bool volley_knows_cover(const struct game *game, enum cover cover)
{
	return cover != COVER_BUNKER || figure_is_known(game, "fire_effect.bunker");
}

bool volley_need_cover(struct game *game, enum cover cover)
{
	return cover != COVER_BUNKER || figure_need(game, "fire_effect.bunker");
}

enum cover volley_best_cover(const struct game *game, const struct to_hit *aim,
			     const struct targets *targets)
{
	int best = COVER_NONE;

	for (int i = 0; i < targets->count; i++)
		best = larger_of(best, (int)volley_shelter(game, aim, targets->teams[i]).cover);
	return (enum cover)best;
}

struct hit_effect volley_effect(const struct game *game, const struct to_hit *aim, enum cover cover)
{
	return (struct hit_effect){
		.shock_on =
			rule_value(game, "fire_effect", coc_cover_words[cover], EFFECT_SHOCK_ON),
		.kill_on = rule_value(game, "fire_effect", coc_cover_words[cover], EFFECT_KILL_ON),
		.extra_shock = aim->extra_shock,
	};
}

enum harm volley_harm(const struct hit_effect *effect, int face)
{
	if (face >= effect->kill_on)
		return HARM_KILL;
	return face >= effect->shock_on ? HARM_SHOCK : HARM_NONE;
}

struct phrase volley_effect_words(const struct game *game, const struct to_hit *aim,
				  enum cover cover)
{
	struct hit_effect effect = volley_effect(game, aim, cover);

	return phrase_format(
		"%s%s",
		coc_harm_words(effect.shock_on, effect.kill_on, 1 + effect.extra_shock).text,
		rule_label(game, "fire_effect", coc_cover_words[cover]));
}
