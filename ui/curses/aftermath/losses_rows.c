#include "losses_rows.h"

#include <limits.h>

#include "adjutant/campaign_record_view.h"
#include "adjutant/memory.h"

enum {
	GUTTER = 2,
	NARROWEST_NAME = 20,
	WIDEST_NAME = 40,
	MEN_WIDTH = 6,
	NEXT_GAME_WIDTH = 11,
	NARROWEST_TOTAL_BAR = 20,
};

const char *const fate_headings[FATE_COUNT] = {"Captured", "Killed", "Dead", "Recovering", "Back"};

/* How many there could be. Only a team that had men routed has a row for them. */
static int places_for(const struct aftermath *aftermath, enum losses_row_type type)
{
	int bonuses = 0;

	while (aftermath_bonus(aftermath, bonuses))
		bonuses++;
	const int places[] = {
		[LOSSES_TEAM] = aftermath->losses.team_count,
		[LOSSES_ROUTED] = aftermath->losses.team_count,
		[LOSSES_LEADER] = aftermath->losses.leader_count,
		[LOSSES_GAP] = aftermath->losses.gap_count,
		[LOSSES_BONUS] = bonuses,
		[LOSSES_TRACK] = aftermath->record.track_count,
		[LOSSES_NEW_TRACK] = 1,
		[LOSSES_TITLE] = 1,
	};

	return places[type];
}

/* Goes down the rows as far as `wanted`, or to the last. Returns the number of the one it finds. */
static int find_row(const struct aftermath *aftermath, int wanted, struct losses_row *found)
{
	int row = 0;

	*found = (struct losses_row){LOSSES_TEAM, ALL_TEAMS};
	for (enum losses_row_type type = LOSSES_TEAM; type <= LOSSES_TITLE; type++) {
		int places = places_for(aftermath, type);

		for (int index = 0; index < places && row < wanted; index++) {
			if (type == LOSSES_ROUTED && aftermath->losses.teams[index].routed == 0)
				continue;
			*found = (struct losses_row){type, index};
			row++;
		}
	}
	return row;
}

int losses_row_count(const struct aftermath *aftermath)
{
	return find_row(aftermath, INT_MAX, &(struct losses_row){0}) + 1;
}

struct losses_row losses_row_at(const struct aftermath *aftermath, int row)
{
	struct losses_row found;

	find_row(aftermath, row, &found);
	return found;
}

struct leader_orders *losses_row_orders(const struct aftermath *aftermath, struct losses_row row)
{
	if (row.type == LOSSES_LEADER)
		return &aftermath->losses.leaders[row.index].orders;
	if (row.type != LOSSES_GAP)
		return NULL;
	struct gap *gap = &aftermath->losses.gaps[row.index];
	const struct game *as_listed = &aftermath->as_listed;
	bool is_leader = piece_is(as_listed, piece_at(as_listed, gap->piece), TRAIT_LEADER);

	return is_leader && gap->filling != GAP_LEFT ? &gap->orders : NULL;
}

struct phrase losses_row_name(const struct aftermath *aftermath, struct losses_row row)
{
	switch (row.type) {
	case LOSSES_TEAM:
	case LOSSES_ROUTED:
		return row.index == ALL_TEAMS
			       ? phrase_format("All teams")
			       : aftermath_label(aftermath,
						 aftermath->losses.teams[row.index].piece);
	case LOSSES_LEADER:
		return aftermath_label(aftermath, aftermath->losses.leaders[row.index].piece);
	case LOSSES_GAP:
		return aftermath_label(aftermath, aftermath->losses.gaps[row.index].piece);
	case LOSSES_BONUS:
		return phrase_heading(field_label(aftermath_bonus(aftermath, row.index)).text);
	case LOSSES_TRACK:
		return phrase_format("%s", aftermath->record.tracks[row.index].name);
	case LOSSES_NEW_TRACK:
		return phrase_format("Add a track");
	case LOSSES_TITLE:
		break;
	}
	return phrase_format("The list's name");
}

struct column_layout losses_columns(const struct aftermath *aftermath, int width)
{
	struct column_layout columns = {0};
	struct screen_column *names =
		columns_add(&columns, (struct screen_column){NULL, GUTTER, NARROWEST_NAME,
							     WIDEST_NAME, COLUMN_GIVES_WAY});

	for (int row = 0; row < losses_row_count(aftermath); row++)
		column_widen(names, losses_row_name(aftermath, losses_row_at(aftermath, row)).text);
	columns_add(&columns, (struct screen_column){"Men", 0, MEN_WIDTH, .aligns_right = true});
	for (enum fate fate = 0; fate < FATE_COUNT; fate++)
		columns_add(&columns,
			    (struct screen_column){fate_headings[fate], fate == FATE_DEAD ? 3 : 1,
						   text_width(fate_headings[fate]),
						   .aligns_right = true});
	columns_add(&columns,
		    (struct screen_column){"Next game", 0, NEXT_GAME_WIDTH, .aligns_right = true});
	columns_add(&columns, (struct screen_column){.sizing = COLUMN_TAKES_REST});
	columns_fit(&columns, width);
	return columns;
}

static void show_team(const struct aftermath *aftermath, const struct screen_column *columns,
		      int index, struct view *view)
{
	static const enum tone tones[FATE_COUNT] = {TONE_PLAIN, TONE_PLAIN, TONE_BAD, TONE_CAUTION,
						    TONE_GOOD};
	const struct team_losses team = aftermath_team(aftermath, index);
	int fit = team_fit(&team);
	struct phrase had = team.rejoining ? phrase_format("%d+%d", team.had, team.rejoining)
					   : phrase_format("%d", team.had);
	struct phrase next = phrase_format("%d", fit);
	struct phrase full = phrase_format(" of %-2d", team.establishment);
	int bar_width = columns[BAR_COLUMN].width - 2;

	column_put(&columns[MEN_COLUMN], view, TONE_PLAIN, had.text);
	for (enum fate fate = 0; fate < FATE_COUNT; fate++)
		column_put(&columns[FIRST_FATE + fate], view,
			   team.men[fate] ? tones[fate] : TONE_FAINT,
			   team.men[fate] ? phrase_format("%d", team.men[fate]).text : "·");
	column_begin(&columns[NEXT_GAME_COLUMN], view,
		     text_width(next.text) + text_width(full.text));
	view_add(view, fit ? TONE_STRONG : TONE_BAD, "%s", next.text);
	view_add(view, TONE_PLAIN, "%s  ", full.text);
	/* A team's bar is shown only if there is room for a block for each man. */
	if (bar_width >= (index == ALL_TEAMS ? NARROWEST_TOTAL_BAR : team.establishment))
		view_strength_bar(view, fit, team_recovering(&team), team.establishment, bar_width);
}

/* The rows below the teams begin with what happened, in a column of its own. */
static void show_cause(struct view *view, enum tone tone, const char *cause)
{
	view_add(view, tone, "  %-8s ", cause);
}

static void show_routed(const struct team_losses *team, struct view *view)
{
	show_cause(view, TONE_CAUTION, "routed");
	view_add(view, TONE_PLAIN, "%s, and ", phrase_count(team_routed(team), "man", "men").text);
	view_add(view, team->stragglers ? TONE_CAUTION : TONE_STRONG, "%d", team->stragglers);
	view_add(view, TONE_PLAIN, " %s the next game", team->stragglers == 1 ? "misses" : "miss");
}

static void show_orders(struct leader_orders orders, struct view *view)
{
	view_add(view, orders.given == orders.usual ? TONE_PLAIN : TONE_NOTICE, "%s",
		 phrase_count(orders.given, "order", "orders").text);
}

static void show_leader(const struct leader_fate *leader, struct view *view)
{
	show_cause(view, leader->cause ? TONE_CAUTION : TONE_PLAIN,
		   leader->cause ? leader->cause : "fit");
	if (leader->misses_game)
		view_add(view, TONE_CAUTION, "misses the next game");
	else if (leader->cause)
		view_add(view, TONE_GOOD, "back for the next game");
	if (leader->cause)
		view_add(view, TONE_PLAIN, ", ");
	show_orders(leader->orders, view);
}

/* A value that is short lines up with the numbers of men. */
static void show_value(struct view *view, const char *value)
{
	view_add(view, TONE_STRONG, "%*s%s", larger_of(MEN_WIDTH - text_width(value), 2), "",
		 value);
}

static void show_bonus(const struct aftermath *aftermath, const struct field *bonus,
		       struct view *view)
{
	int value = aftermath_bonus_value(aftermath, bonus);

	show_value(view, phrase_format(value ? "%+d" : "%d", value).text);
	view_add(view, TONE_FAINT, "  %s", bonus->help);
}

static void show_gap(const struct aftermath *aftermath, const struct gap *gap, struct view *view)
{
	show_cause(view, gap->cause ? TONE_BAD : TONE_PLAIN, gap->cause ? gap->cause : "vacant");
	if (gap->filling == GAP_LEFT) {
		view_badge(view, TONE_WARNING, "gap");
		return;
	}
	view_add(view, TONE_GOOD, "%s", gap->name);
	if (gap->orders.given > 0) {
		view_add(view, TONE_PLAIN, ", ");
		show_orders(gap->orders, view);
	}
	if (gap->filling == GAP_REPLACED)
		view_add(view, TONE_PLAIN, ", a replacement");
	else
		view_add(view, TONE_PLAIN, ", from %s",
			 aftermath_label(aftermath, aftermath->losses.teams[gap->from].piece).text);
}

void losses_row_show(const struct aftermath *aftermath, const struct screen_column *columns,
		     struct losses_row row, struct view *view)
{
	const struct screen_column *names = &columns[NAME_COLUMN];
	enum tone tone =
		row.type == LOSSES_TEAM && row.index == ALL_TEAMS ? TONE_STRONG : TONE_PLAIN;

	view_row(view);
	column_put(names, view, row.type == LOSSES_TRACK ? TONE_NOTICE : tone,
		   phrase_shortened(losses_row_name(aftermath, row).text, names->width).text);
	/* A row that has no numbers runs on from where they would begin. */
	column_begin(&columns[MEN_COLUMN], view, MEN_WIDTH);
	if (row.type == LOSSES_TEAM)
		show_team(aftermath, columns, row.index, view);
	else if (row.type == LOSSES_ROUTED)
		show_routed(&aftermath->losses.teams[row.index], view);
	else if (row.type == LOSSES_LEADER)
		show_leader(&aftermath->losses.leaders[row.index], view);
	else if (row.type == LOSSES_BONUS)
		show_bonus(aftermath, aftermath_bonus(aftermath, row.index), view);
	else if (row.type == LOSSES_GAP)
		show_gap(aftermath, &aftermath->losses.gaps[row.index], view);
	else if (row.type == LOSSES_TRACK)
		show_value(view, aftermath->record.tracks[row.index].value);
	else if (row.type == LOSSES_NEW_TRACK)
		view_add(view, TONE_FAINT, "  your own, such as the colonel's opinion");
	else
		view_add(view, TONE_STRONG, "  %s", aftermath->record.army);
}

static void help_team(const struct aftermath *aftermath, int index, enum fate column,
		      struct view *help)
{
	static const char *const meanings[FATE_COUNT] = {
		"Prisoners never come back.", "Each man killed is dead, recovering or back.",
		"The dead never come back.", "Recovering men miss one game.",
		"These men are back for the next game."};
	const struct team_losses team = aftermath_team(aftermath, index);

	if (aftermath->overruled)
		view_line(help, TONE_PLAIN,
			  "By our reading it would be %d dead and %d recovering; r starts again. ",
			  aftermath->proposal.dead, aftermath->proposal.recovering);
	else
		view_line(help, TONE_PLAIN, "%s ", aftermath->proposal.working.text);
	if (index != ALL_TEAMS && team_fit(&team) == 0)
		view_add(help, TONE_CAUTION, "This team sits the next game out.");
	else if (team.rejoining > 0)
		view_add(help, TONE_PLAIN, "The +%d missed this game.", team.rejoining);
	else
		view_add(help, TONE_PLAIN, "%s", meanings[column]);
}

static const char *help_leader(const struct leader_fate *leader)
{
	if (!leader->cause)
		return "His list gives him orders of his own. Type another number when he has "
		       "earned it.";
	if (leader->misses_game)
		return "He sits the next game out, and is back for the one after.";
	return "He comes back fit, unless your campaign says that he misses a game. A number "
	       "changes his orders.";
}

void losses_row_help(const struct aftermath *aftermath, struct losses_row row, enum fate column,
		     struct view *help)
{
	static const char *const helps[] = {
		[LOSSES_ROUTED] =
			"Men who routed come back. Type how many of them miss a game first.",
		[LOSSES_GAP] = "Promote a man, name a replacement, or leave the gap for now.",
		[LOSSES_BONUS] = "Type it from your campaign's own tables, which we lack, as in 2 "
				 "or -1. It stays until you change it.",
		[LOSSES_TRACK] = "A track is your own, and is carried on as you leave it. Type a "
				 "number such as 2.5, or press Enter for a word.",
		[LOSSES_NEW_TRACK] =
			"A track is any number or word that you want the list to remember.",
		[LOSSES_TITLE] = "What the choosers call this list, and its file.",
	};

	if (row.type == LOSSES_TEAM)
		help_team(aftermath, row.index, column, help);
	else if (row.type == LOSSES_LEADER)
		view_line(help, TONE_PLAIN, "%s",
			  help_leader(&aftermath->losses.leaders[row.index]));
	else if (losses_row_orders(aftermath, row))
		view_line(help, TONE_PLAIN,
			  "A new leader may have fewer orders than his rank gives. Type how many "
			  "your campaign allows him.");
	else
		view_line(help, TONE_PLAIN, "%s", helps[row.type]);
}
