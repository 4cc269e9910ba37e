/* Armies, terrain, supports and files in words. */
#include "adjutant/plan_views.h"

#include <string.h>

#include "adjutant/campaign_record_view.h"
#include "adjutant/games.h"
#include "adjutant/load_tree.h"
#include "adjutant/prices.h"
#include "plan_private.h"

static struct phrase number_phrase(const struct field *field, int number)
{
	if (field->singular)
		return phrase_count(number, field->singular, field_label(field).text);
	return phrase_format("%s %d", field_label(field).text, number);
}

static struct phrase value_phrase(const struct field *field, const char *text)
{
	int number = field->initial;
	bool flag = false;

	if (field->type == FIELD_NUMBER) {
		text_to_number(text, &number);
		return number_phrase(field, number);
	}
	if (field->type == FIELD_FLAG)
		return text_to_flag(text, &flag) && flag ? field_label(field) : (struct phrase){""};
	if (text_same_name(text, "none"))
		return (struct phrase){""};
	return phrase_format("%s", text);
}

/* "Force Rating 7 (1st ed.)". */
static struct phrase editions_phrase(const struct field *field, const struct node *prices)
{
	struct buffer text = {0};

	for (int edition = 0; edition < PRICE_EDITIONS; edition++)
		if (node_find(prices, price_keys[edition]))
			buffer_list(&text, ", ", "%s (%s)",
				    value_phrase(field, node_find_text(prices, price_keys[edition]))
					    .text,
				    price_edition_label(edition));
	return phrase_take(&text);
}

/* A campaign's list states that a team has nobody recovering and is at full strength; we do not. */
static bool goes_without_saying(const struct outline_entry *entry, const struct field *field,
				const struct field *main)
{
	const char *text = node_find_text(entry->node, field->name);

	return (field->use & FIELD_CARRIED) &&
	       (strcmp(text, "0") == 0 ||
		(field->unstated && main &&
		 strcmp(text, node_find_text(entry->node, main->name)) == 0));
}

void describe_entry(const struct ruleset *ruleset, const struct outline_entry *entry,
		    struct view *view)
{
	const struct field *main = entry_main_number(ruleset, entry);
	const struct kind *kind = &ruleset->kinds[entry->kind];
	const char *with = node_find_text(entry->node, "with");
	struct buffer notes = {0};

	if (main)
		view_add(view, TONE_STRONG, "%s",
			 value_phrase(main, node_find_text(entry->node, main->name)).text);
	if (node_find(entry->node, "kind") || entry->listing == LISTED_AS_LEADER)
		buffer_add(&notes, load_kind_word(kind));
	for (const struct field *field = entry->fields; field && field->name; field++) {
		const struct node *value = node_find(entry->node, field->name);

		if (!value || field == main || !(field->use & entry->use) ||
		    goes_without_saying(entry, field, main))
			continue;
		struct phrase note = value->type == NODE_MAP ? editions_phrase(field, value)
							     : value_phrase(field, value->text);

		if (*note.text)
			buffer_list(&notes, " · ", "%s", note.text);
	}
	if (*with)
		buffer_list(&notes, " · ", "with %s", with);
	if (notes.length > 0)
		view_add(view, TONE_FAINT, "%s%s", main ? " · " : "", buffer_text(&notes));
	buffer_free(&notes);
}

static void add_name_and_notes(const struct ruleset *ruleset, const struct outline *army,
			       const struct outline_entry *entry, struct view *view)
{
	for (int above = entry->unit; above >= 0; above = army->entries[above].unit)
		view_add(view, TONE_PLAIN, "  ");
	view_add(view, TONE_PLAIN, "%s", entry_name(entry));
	view_cell(view);
	describe_entry(ruleset, entry, view);
}

void describe_army(const struct ruleset *ruleset, const struct outline *army, struct view *view)
{
	enum { HEADING_WIDTH = sizeof("Supports") };
	enum listing last = 0;

	view_line(view, TONE_HEADING, "%-*s", HEADING_WIDTH, "Army");
	view_add(view, TONE_STRONG, "%s", entry_name(&army->entries[0]));
	for (int i = 1; i < army->count; i++) {
		const struct outline_entry *entry = &army->entries[i];
		enum listing listing = entry_top(army, entry)->listing;

		view_line(view, TONE_HEADING, "%-*s", HEADING_WIDTH,
			  listing == last ? "" : phrase_heading(outline_key(listing)).text);
		add_name_and_notes(ruleset, army, entry, view);
		last = listing;
	}
}

void describe_forces(const struct ruleset *ruleset, const struct outline *army, struct view *view)
{
	for (int i = 1; i < army->count; i++) {
		if (entry_top(army, &army->entries[i])->listing == LISTED_IN_SUPPORTS)
			continue;
		view_row(view);
		add_name_and_notes(ruleset, army, &army->entries[i], view);
	}
}

void describe_mistakes(const struct plan *plan, int part, int index, struct view *view)
{
	const struct outline_entry *entry = &plan->parts[part].entries[index];

	for (const struct likely_mistake *mistake =
		     plan->ruleset->kinds[entry->kind].likely_mistakes;
	     mistake && mistake->find; mistake++) {
		struct phrase found = find_mistake(plan, part, entry, mistake);

		if (*found.text)
			view_line(view, TONE_CAUTION, "%s.", phrase_heading(found.text).text);
	}
}

void describe_pages(const struct plan *plan, struct view *pages)
{
	for (const struct panel *panel = plan->ruleset->panels; panel->title; panel++)
		if (panel->role == PANEL_REFERENCE)
			panel->fill(&plan->game, pages);
}

static const struct row *row_about(const struct view *pages, int piece)
{
	for (int i = 0; i < pages->count; i++)
		for (int span = 0; span < pages->rows[i].count; span++)
			if (pages->rows[i].spans[span].piece == piece)
				return &pages->rows[i];
	return NULL;
}

/* The game's explanation may have a row that names the piece. Its last span describes the piece. */
static void add_explanation(const struct plan *plan, const struct piece *piece, struct view *view)
{
	struct view explanation = {0};

	plan->game.setup->views.explain(&plan->game, piece, &explanation);
	const struct row *row = row_about(&explanation, piece->ref);

	if (row && row->count > 1)
		view_add(view, TONE_PLAIN, "%s", row->spans[row->count - 1].text);
	view_free(&explanation);
}

void describe_feature(const struct plan *plan, const struct view *pages,
		      const struct outline_entry *feature, struct view *view)
{
	if (!feature->piece)
		return;
	const struct row *row = row_about(pages, feature->piece->ref);

	if (!row) {
		add_explanation(plan, feature->piece, view);
		return;
	}
	for (int i = 1; i < row->count; i++) {
		const struct span *span = &row->spans[i];
		bool new_cell = span->cell > 1 && span->cell != row->spans[i - 1].cell;

		if (span->cell > 0)
			view_add(view, span->tone, "%s%s", new_cell ? " · " : "", span->text);
	}
}

void describe_balance(struct bill bill, struct view *view)
{
	if (bill_excess(bill))
		view_add(view, TONE_BAD, "over by %d%s", bill_excess(bill),
			 bill.unpriced ? " + ?" : "");
	else if (bill.unpriced)
		view_add(view, TONE_CAUTION, "up to %d left", bill.budget - bill.cost);
	else
		view_add(view, TONE_GOOD, "%d left", bill.budget - bill.cost);
}

void describe_bill(const struct plan *plan, int force, struct view *view)
{
	const struct outline *army = &plan->parts[force];
	struct bill bill = supports_bill(plan, force);

	view_line(view, TONE_STRONG, "Cost so far: %d", bill.cost);
	if (bill.unpriced > 0)
		view_line(view, TONE_CAUTION, "plus %d with no known cost", bill.unpriced);
	if (bill.has_budget) {
		view_line(view, TONE_STRONG, "Budget: %d, ", bill.budget);
		describe_balance(bill, view);
	}
	if (bill_excess(bill))
		view_line(view, TONE_PLAIN, "Going over is allowed.");
	view_row(view);
	for (int i = 0; i < army->count; i++) {
		const struct outline_entry *entry = &army->entries[i];
		int count = supports_count_picked(plan, force, entry);

		if (count == 0 || !entry->piece)
			continue;
		view_line(view, TONE_PLAIN, "%d × %s", count, entry_name(entry));
		view_cell(view);
		if (entry->piece->cost)
			view_add(view, TONE_PLAIN, "%d", count * entry->piece->cost);
		else if (price_offered(&plan->game, entry->piece, "cost"))
			view_add(view, TONE_CAUTION, "%d?",
				 count * price_offered(&plan->game, entry->piece, "cost"));
		else
			view_add(view, TONE_CAUTION, "not known");
	}
	if (bill.count > 0)
		view_row(view);
}

struct phrase describe_command(const struct plan *plan, int owner)
{
	if (piece_is(&plan->game, plan_owner(plan, owner)->piece, TRAIT_FORCE))
		return phrase_format("%s", entry_name(&plan->parts[owner].entries[0]));
	return phrase_format("%d platoons", plan_count_forces(plan, owner));
}

static void describe_side(const struct plan *plan, int side, struct view *view)
{
	view_line(view, TONE_STRONG, "%s", side_name(&plan->game, side));
	view_cell(view);
	view_add(view, TONE_PLAIN, "%s", describe_command(plan, side).text);
	if (plan->game.state->attacker == side)
		view_add(view, TONE_FAINT, ", attacking");
	FOR_PIECES (platoon, &plan->game, side, TRAIT_PLATOON) {
		view_row(view);
		view_cell(view);
		view_add(view, TONE_PLAIN, "%s", describe_command(plan, platoon->ref).text);
	}
}

static void describe_scenario(const char *source, struct view *view, struct problems *problems)
{
	struct plan *plan = plan_from_scenario(source, problems);

	if (!plan)
		return;
	for (int side = FIRST_SIDE; side <= SECOND_SIDE; side++)
		describe_side(plan, side, view);
	view_row(view);
	view_paragraphs(view, TONE_PLAIN, plan->setup->briefing);
	plan_free(plan);
}

static void describe_campaign(const struct node *army, struct view *view)
{
	struct campaign_record record = {0};
	struct view summary = {0};

	load_campaign_record(army, &record);
	if (record.game_count > 0)
		view_line(&summary, TONE_STRONG, "%s", campaign_record_summary(&record).text);
	view_layout(&summary, view->width, OVERFLOW_WRAP, view);
	view_free(&summary);
	campaign_record_show(&record, NULL, view);
	if (view->count > 0)
		view_row(view);
	campaign_record_free(&record);
}

static bool is_usual(const struct field *field, const struct node *value)
{
	int number;

	if (field->type == FIELD_WORD)
		return text_find_word(value->text, field->words) == field->initial;
	return !field->bias && text_to_number(value->text, &number) && number == field->initial;
}

/* What sets a list as a whole apart from most, such as being elite. */
static void describe_standing(const struct ruleset *ruleset, const struct outline *army,
			      struct view *view)
{
	const struct outline_entry *entry = &army->entries[0];

	for (const struct field *field = ruleset->kinds[SIDE_KIND].fields; field && field->name;
	     field++) {
		const struct node *value = node_find(entry->node, field->name);

		if (!value || !(field->use & FIELD_IN_ARMY) || is_usual(field, value))
			continue;
		struct phrase note = value->type == NODE_MAP ? editions_phrase(field, value)
							     : value_phrase(field, value->text);

		if (*note.text)
			view_line(view, TONE_NOTICE, "%s", phrase_heading(note.text).text);
	}
}

static void describe_pieces(const struct file_summary *summary, struct node *tree,
			    struct view *view)
{
	struct outline outline = {0};

	outline_spell_out(tree);
	if (summary->type == FILE_ARMY) {
		describe_campaign(tree, view);
		outline_army(&outline, summary->ruleset, tree);
		describe_standing(summary->ruleset, &outline, view);
		describe_forces(summary->ruleset, &outline, view);
	} else {
		outline_terrain(&outline, summary->ruleset, tree);
		view_row(view);
		for (int i = 0; i < outline.count; i++)
			view_add(view, TONE_PLAIN, "%s%s", entry_name(&outline.entries[i]),
				 i + 1 < outline.count ? ", " : ".");
	}
	outline_free(&outline);
}

static void describe_changes(const struct ruleset *ruleset, const struct node *tree,
			     struct view *view)
{
	const struct node *tables = node_find(tree, "tables");
	const struct node *markers = node_find(tree, "markers");
	const struct node *reminders = node_find(tree, "reminders");

	for (const struct rule_spec *spec = ruleset->rules; spec->name; spec++)
		if (node_find(tree, spec->name))
			view_line(view, TONE_PLAIN, "• %s", spec->title);
	for (int i = 0; tables && i < tables->count; i++) {
		const char *title = node_find_text(tables->items[i], "title");

		view_line(view, TONE_PLAIN, "• %s", *title ? title : tables->items[i]->key);
	}
	for (int i = 0; markers && i < markers->count; i++)
		view_line(view, TONE_PLAIN, "• Marker: %s",
			  node_find_text(markers->items[i], "name"));
	for (int i = 0; reminders && i < reminders->count; i++)
		view_line(view, TONE_PLAIN, "• Reminder: %s", reminders->items[i]->text);
}

static void describe_rules(const char *source, const struct ruleset *ruleset,
			   const struct node *tree, struct view *view)
{
	const char *base = node_find_text(tree, "base");
	struct file_summary summary = {.title = {STANDARD_RULES}};
	struct problems problems = {0};

	if (strcmp(source, ruleset->name) == 0) {
		view_line(view, TONE_PLAIN, "The tables and settings as they are built in.");
		if (node_find(tree, "editions"))
			view_line(view, TONE_PLAIN,
				  "Where a first-edition figure stands in for the current "
				  "edition's, play says \"1st ed.\" beside it.");
		view_row(view);
		view_line(
			view, TONE_PLAIN,
			"To change any of them, choose \"Use my book\" on the screen before this.");
		return;
	}
	if (!ruleset_find(base))
		load_check(base, &summary, &problems);
	view_line(view, TONE_STRONG, "As %s, except for:", summary.title.text);
	describe_changes(ruleset, tree, view);
	problems_free(&problems);
}

void describe_file(const char *source, const struct file_summary *summary, struct view *view)
{
	struct problems problems = {0};
	struct node *tree = summary->type == FILE_SCENARIO ? NULL : load_tree(source, &problems);

	if (summary->type == FILE_SCENARIO)
		describe_scenario(source, view, &problems);
	else if (tree && summary->type == FILE_RULES)
		describe_rules(source, summary->ruleset, tree, view);
	else if (tree && summary->type == FILE_MISSION)
		view_paragraphs(view, TONE_PLAIN, node_find_text(tree, "briefing"));
	else if (tree && problems.errors == 0)
		describe_pieces(summary, tree, view);
	if (problems.errors > 0)
		view_line(view, TONE_BAD, "%s", problems_first_error(&problems));
	node_free(tree);
	problems_free(&problems);
}

void describe_origin(const struct builtin *army, struct view *view)
{
	struct buffer text = {0};

	for (const char *at = army->text; strncmp(at, "# ", 2) == 0; at += strcspn(at, "\n") + 1)
		buffer_list(&text, " ", "%.*s", (int)strcspn(at, "\n") - 2, at + 2);
	view_row(view);
	view_line(view, TONE_FAINT, "%s", buffer_text(&text));
	buffer_free(&text);
}
