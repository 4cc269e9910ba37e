/* The settings of an entry: listing them, wording their values and changing them. */
#include <string.h>

#include "adjutant/campaign_record.h"
#include "adjutant/load_tree.h"
#include "adjutant/plan_edits.h"
#include "adjutant/prices.h"
#include "plan_private.h"

const struct field setting_name = {"name", .type = FIELD_TEXT};
const struct field setting_cost = {"cost",
				   .type = FIELD_NUMBER,
				   .use = FIELD_POSITIVE,
				   .most = SUPPORT_MAX_COST,
				   .help = "its support points, from your own book",
				   .unstated = "not known"};
static const struct field setting_note = {"note", .type = FIELD_TEXT,
					  .help = "its special rules, for the players to look up"};
static const struct field setting_kind = {"kind", .type = FIELD_WORD,
					  .help = "what the rules take it for"};
static const struct field setting_with = {"with", .type = FIELD_PIECE, .label = "starts with",
					  .help = "the troops that he is beside"};
static const struct field setting_role = {"attacker", .type = FIELD_FLAG,
					  .help = "one side attacks, and the other defends"};
static const struct field setting_first = {"first", .type = FIELD_PIECE, .traits = TRAIT_SIDE,
					   .use = FIELD_REQUIRED, .label = "first to play"};

const struct outline_entry *setting_entry(const struct setting *setting)
{
	return &setting->plan->parts[setting->part].entries[setting->index];
}

static bool takes(const struct plan *plan, const struct outline_entry *entry, const char *key)
{
	return entry->listing && load_piece_takes(plan->ruleset, entry->kind, entry->listing, key);
}

static int count_choices(struct setting setting, const struct field *field)
{
	struct choices choices = {0};

	setting.field = field;
	setting_choices(&setting, &choices);
	int count = choices.count;

	choices_free(&choices);
	return count;
}

/* A field that only matters between games, such as `recovering`, is hidden outside a campaign. */
static bool is_offered(const struct setting *setting, const struct field *field)
{
	const struct outline_entry *entry = setting_entry(setting);

	if (!(field->use & FIELD_CARRIED) || node_find(entry->node, field->name))
		return field->use & entry->use;
	return force_has_campaign_record(setting->plan->setup, setting->part);
}

static int least_of(const struct setting *setting)
{
	const struct outline_entry *entry = setting_entry(setting);

	return load_carried_key(entry->fields, entry->node) ? setting->field->least
							    : load_field_least(setting->field);
}

int settings_list(struct plan *plan, int part, int index, struct setting settings[MOST_SETTINGS])
{
	const struct setting first = {plan, part, index, &setting_name};
	const struct outline_entry *entry = setting_entry(&first);
	bool is_support = entry_top(&plan->parts[part], entry)->listing == LISTED_IN_SUPPORTS;
	const struct field *fields[MOST_SETTINGS] = {&setting_name};
	int count = 1;

	if (entry->listing && count_choices(first, &setting_kind) > 1)
		fields[count++] = &setting_kind;
	if (plan->ruleset->kinds[entry->kind].traits & TRAIT_SIDE)
		fields[count++] = &setting_role;
	for (const struct field *field = entry->fields; field && field->name; field++)
		if (is_offered(&first, field) && count < MOST_SETTINGS - 4 &&
		    (!is_support || load_field_suits_support(field)))
			fields[count++] = field;
	if (takes(plan, entry, "with") && count_choices(first, &setting_with) > 1)
		fields[count++] = &setting_with;
	if (takes(plan, entry, "cost"))
		fields[count++] = &setting_cost;
	if (takes(plan, entry, "note") || (entry->use & FIELD_IN_ARMY))
		fields[count++] = &setting_note;
	if (entry->node == plan->tree && node_find(entry->node, "first"))
		fields[count++] = &setting_first;
	for (int i = 0; i < count; i++)
		settings[i] = (struct setting){plan, part, index, fields[i]};
	return count;
}

struct phrase setting_label(const struct setting *setting)
{
	if (setting->field == &setting_name && setting_entry(setting)->node == setting->plan->tree)
		return phrase_format("Title");
	return phrase_heading(field_label(setting->field).text);
}

struct phrase setting_help(const struct setting *setting)
{
	const struct field *field = setting->field;
	struct phrase help = {""};

	if (field->help)
		help = phrase_format("%s: %s. ", setting_label(setting).text, field->help);
	if (field->type == FIELD_NUMBER)
		return phrase_format("%sFrom %d to %d.", help.text, least_of(setting), field->most);
	return help;
}

bool setting_is_stated(const struct setting *setting)
{
	return setting->field == &setting_name || setting->field == &setting_kind ||
	       setting->field == &setting_role ||
	       node_find(setting_entry(setting)->node, setting->field->name);
}

bool setting_is_typed(const struct setting *setting)
{
	return setting->field->type == FIELD_NUMBER || setting->field->type == FIELD_TEXT;
}

/* The value of one of the game's fields, as the loader has read it. */
static struct phrase loaded_text(const struct setting *setting)
{
	const struct field *field = setting->field;
	const struct game *game = &setting->plan->game;
	const void *record = setting_entry(setting)->record;

	if (!record || (field->unstated && !setting_is_stated(setting)))
		return (struct phrase){""};
	if (field->type == FIELD_WORD)
		return phrase_format("%s",
				     field_words(game->setup, field)[field_get(field, record)]);
	if (field->type != FIELD_PIECE)
		return field_phrase(game, field, record);
	const struct piece *piece = piece_at(game, field_get(field, record));

	return phrase_format("%s", piece ? piece->name : "");
}

static bool is_price_by_edition(const struct setting *setting)
{
	const struct outline_entry *entry = setting_entry(setting);
	const struct node *value = node_find(entry->node, setting->field->name);

	return value && value->type == NODE_MAP && entry->piece &&
	       setting->field->type == FIELD_NUMBER;
}

/* One that is only offered is there to be typed over, or kept with Enter. */
static struct phrase price_text(const struct setting *setting)
{
	struct phrase price = price_phrase(&setting->plan->game, setting_entry(setting)->piece);

	price.text[strcspn(price.text, "?")] = '\0';
	return price;
}

struct phrase setting_text(const struct setting *setting)
{
	const struct outline_entry *entry = setting_entry(setting);
	const struct field *field = setting->field;
	const struct plan *plan = setting->plan;

	if (field == &setting_name)
		return phrase_format("%s", entry_name(entry));
	if (field == &setting_kind)
		return kind_phrase(&plan->ruleset->kinds[entry->kind]);
	if (field == &setting_role)
		return phrase_format(plan->game.state->attacker == setting->index ? "true"
										  : "false");
	if (is_price_by_edition(setting))
		return price_text(setting);
	if (field == &setting_with || field == &setting_cost || field == &setting_first)
		return phrase_format("%s", node_find_text(entry->node, field->name));
	if (field == &setting_note)
		return phrase_format("%s", entry->piece ? entry->piece->note : "");
	return loaded_text(setting);
}

static struct phrase phrase_for(const struct setting *setting, const char *text)
{
	const struct field *field = setting->field;
	const struct outline_entry *entry = setting_entry(setting);
	const struct outline_entry *entries = setting->plan->parts[setting->part].entries;

	if (field->type == FIELD_FLAG)
		return phrase_format(strcmp(text, "true") == 0 ? "yes" : "no");
	if (*text)
		return phrase_format("%s", text);
	if (field == &setting_with && entry->listing != LISTED_AS_LEADER)
		return phrase_format("nobody");
	if (field == &setting_with)
		return phrase_format(entries[entry->unit].listing == LISTED_IN_TEAMS
					     ? "his own team"
					     : "its first team");
	return phrase_format("%s", field->unstated ? field->unstated : "none");
}

struct phrase setting_phrase(const struct setting *setting)
{
	if (is_price_by_edition(setting))
		return phrase_for(
			setting,
			price_phrase(&setting->plan->game, setting_entry(setting)->piece).text);
	return phrase_for(setting, setting_text(setting).text);
}

static void offer(const struct setting *setting, struct choices *choices, const char *text)
{
	choices_add(choices, text, phrase_for(setting, text).text, "");
}

/*
 * A group can become only another kind of group, and a single piece only another single piece. One
 * that has leaders can become only what keeps them.
 */
static void offer_kinds(const struct setting *setting, struct choices *choices)
{
	const struct ruleset *ruleset = setting->plan->ruleset;
	const struct outline_entry *entry = setting_entry(setting);
	const struct node *leaders = node_find(entry->node, outline_key(LISTED_AS_LEADER));

	for (int i = 1; i < ruleset->kind_count; i++) {
		const struct kind *kind = &ruleset->kinds[i];

		if (leaders && leaders->count > 0 &&
		    !load_piece_takes(ruleset, i, entry->listing, leaders->key))
			continue;
		if ((kind->listed & entry->listing) &&
		    !((kind->traits ^ ruleset->kinds[entry->kind].traits) & TRAIT_GROUP))
			offer(setting, choices, kind_phrase(kind).text);
	}
}

static void offer_troops(const struct setting *setting, struct choices *choices)
{
	const struct outline *army = &setting->plan->parts[setting->part];

	offer(setting, choices, "");
	for (int i = 0; i < army->count; i++) {
		struct phrase with = edits_with_phrase(setting->plan, setting->part,
						       setting_entry(setting), &army->entries[i]);

		if (*with.text)
			offer(setting, choices, with.text);
	}
}

/* A field's empty word is offered only if it is the default and there is no word "none". */
static void offer_words(const struct setting *setting, struct choices *choices)
{
	const struct field *field = setting->field;
	bool has_none = false;

	for (const char *const *word = field_words(setting->plan->game.setup, field); *word; word++)
		has_none |= strcmp(*word, "none") == 0;
	for (const char *const *word = field_words(setting->plan->game.setup, field); *word; word++)
		if (**word || (!has_none && !field->initial))
			offer(setting, choices, *word);
}

void setting_choices(const struct setting *setting, struct choices *choices)
{
	const struct field *field = setting->field;

	if (field == &setting_kind) {
		offer_kinds(setting, choices);
	} else if (field == &setting_with) {
		offer_troops(setting, choices);
	} else if (field->type == FIELD_WORD) {
		offer_words(setting, choices);
	} else if (field->type == FIELD_FLAG) {
		offer(setting, choices, "false");
		offer(setting, choices, "true");
	} else if (field->type == FIELD_PIECE) {
		if (!(field->use & FIELD_REQUIRED))
			offer(setting, choices, "");
		FOR_PIECES (piece, &setting->plan->game, 0, field->traits)
			offer(setting, choices, piece->name);
	}
}

static bool put_kind(const struct setting *setting, const char *text)
{
	const struct ruleset *ruleset = setting->plan->ruleset;

	for (int kind = 1; kind < ruleset->kind_count; kind++)
		if (text_same_name(ruleset->kinds[kind].name, text))
			return edit_kind(setting->plan, setting->part, setting->index, kind);
	return plan_refuse(setting->plan, "It must be of some kind.");
}

static bool put_role(const struct setting *setting, const char *text)
{
	struct plan *plan = setting->plan;
	int attacker = strcmp(text, "true") == 0 ? setting->index : other_side(setting->index);
	struct node *defender = plan_owner(plan, other_side(attacker))->node;

	node_set_text(plan_owner(plan, attacker)->node, "attacker", "true");
	node_remove_key(defender, "attacker");
	return plan_commit(plan, "%s attacks.", side_name(&plan->game, attacker));
}

static bool put_field(const struct setting *setting, const char *text)
{
	const struct outline_entry *entry = setting_entry(setting);
	const struct field *field = setting->field;
	bool is_default_flag =
		field->type == FIELD_FLAG && !field->initial && !strcmp(text, "false");
	struct phrase error;

	if (!*text && (field->use & FIELD_REQUIRED))
		return plan_refuse(setting->plan, "%s cannot be left out.",
				   setting_label(setting).text);
	/* The loader would refuse a bad number too, but would call the field by its key. */
	if (field->type == FIELD_NUMBER && field != &setting_cost && *text &&
	    strlen(text) <= VALUE_MAX_BYTES &&
	    !load_number(setting_label(setting).text, text, least_of(setting), field->most,
			 &(int){0}, &error))
		return plan_refuse(setting->plan, "%s%s", error.text, text_full_stop(error.text));
	if (*text && !is_default_flag)
		node_set_text(entry->node, field->name, text);
	else
		node_remove_key(entry->node, field->name);
	struct phrase value =
		*text || field->unstated ? phrase_for(setting, text) : phrase_format("left out");

	return commit_and_infer_kind(setting->plan, setting->part, setting->index,
				     phrase_format("%s: %s %s.", entry_name(entry),
						   field_label(field).text, value.text));
}

bool setting_put(const struct setting *setting, const char *text)
{
	struct phrase value = phrase_trimmed(text);

	if (setting->field == &setting_name)
		return edit_rename(setting->plan, setting->part, setting->index, value.text);
	if (setting->field == &setting_kind)
		return put_kind(setting, value.text);
	if (setting->field == &setting_role)
		return put_role(setting, value.text);
	return put_field(setting, value.text);
}

/* Stepping below the lowest value clears a number that may be left unstated. */
static bool step_number(const struct setting *setting, int by)
{
	int least = least_of(setting);
	int number = least < 0 ? -by : least - 1; /* so that the first step gives 0, or the least */

	text_to_number(setting_text(setting).text, &number);
	if (number + by < least && setting->field->unstated)
		return setting_put(setting, "");
	return setting_put(setting, phrase_format("%d", number + by).text);
}

bool setting_step(const struct setting *setting, int by)
{
	struct phrase text = setting_text(setting);
	struct choices choices = {0};
	int index = 0;

	if (setting->field->type == FIELD_NUMBER)
		return step_number(setting, by);
	setting_choices(setting, &choices);
	for (int i = 0; i < choices.count; i++)
		if (text_same_name(choices.items[i].text, text.text))
			index = i;
	bool stepped =
		choices.count > 0 &&
		setting_put(setting,
			    choices.items[(index + by + choices.count) % choices.count].text);

	choices_free(&choices);
	return stepped;
}
