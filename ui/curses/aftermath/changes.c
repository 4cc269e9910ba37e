#include "changes.h"

#include <stdlib.h>

#include "curses/widgets/picker.h"

static const char *const filling_words[] = {"left", "replaced", "promoted", NULL};

static struct aftermath *begin_change(struct desk *desk)
{
	return returns_begin_change(&desk->returns, desk->forces.cursor);
}

static bool end_change(struct desk *desk, bool done, const struct phrase *error)
{
	returns_end_change(&desk->returns, done ? NULL : error);
	return done;
}

/* A box shows its own error, so the screen behind it need not. */
static bool end_asked_change(struct desk *desk, bool done, struct phrase *error)
{
	end_change(desk, done, error);
	if (!done)
		*error = desk->returns.message;
	returns_say(&desk->returns, "%s", "");
	return done;
}

static int number_in_hand(struct desk *desk)
{
	const struct aftermath *aftermath = &desk_force(desk)->aftermath;
	struct return_row row = desk_row(desk);

	return row.type == RETURN_TRACK ? aftermath->record.tracks[row.index].value
					: aftermath_team(aftermath, row.index).men[desk->column];
}

static bool put_number(struct desk *desk, struct aftermath *aftermath, int number,
		       struct phrase *error)
{
	struct return_row row = desk_row(desk);

	if (row.type == RETURN_TEAM)
		return aftermath_set(aftermath, row.index, desk->column, number, error);
	*error = phrase_format("a track runs from %d to %d", -TRACK_MAX_VALUE, TRACK_MAX_VALUE);
	aftermath->record.tracks[row.index].value = number;
	return abs(number) <= TRACK_MAX_VALUE;
}

static bool set_number(struct desk *desk, int number)
{
	struct phrase error;

	return end_change(desk, put_number(desk, begin_change(desk), number, &error), &error);
}

/* A second digit goes on from the first, whose effect on the other numbers is taken back. */
static void type_digit(struct desk *desk, int so_far, int digit)
{
	int number = so_far < 0 ? digit : 10 * so_far + digit;

	if (so_far >= 0)
		returns_undo(&desk->returns);
	if (set_number(desk, number))
		desk->typed = number;
}

static bool took_number(void *context, const char *text, struct phrase *error)
{
	struct desk *desk = context;
	int number;

	*error = phrase_format("Type a whole number.");
	return text_to_number(text, &number) &&
	       end_asked_change(desk, put_number(desk, begin_change(desk), number, error), error);
}

static bool took_track(void *context, const char *text, struct phrase *error)
{
	struct desk *desk = context;

	return end_asked_change(desk,
				campaign_record_add_track(&begin_change(desk)->record,
							  phrase_trimmed(text).text, 0, error),
				error);
}

static bool took_title(void *context, const char *text, struct phrase *error)
{
	struct desk *desk = context;
	struct phrase title = phrase_trimmed(text);
	struct campaign_record *record = &begin_change(desk)->record;
	const char *problem = text_name_problem(title.text);

	text_copy(record->army, sizeof(record->army), title.text);
	*error = phrase_format("that name %s", problem ? problem : "");
	return end_asked_change(desk, !problem, error);
}

static bool took_name(void *context, const char *text, struct phrase *error)
{
	struct desk *desk = context;

	return end_asked_change(desk,
				aftermath_fill(begin_change(desk), desk_row(desk).index,
					       desk->filling, desk->promoted_from,
					       phrase_trimmed(text).text, error),
				error);
}

static void chose_filling(void *context, const struct choice *choice, int index)
{
	struct desk *desk = context;
	const struct losses *losses = &desk_force(desk)->aftermath.losses;
	int gap = desk_row(desk).index;
	struct phrase error;

	desk->filling = (enum filling)text_find_word(choice->text, filling_words);
	desk->promoted_from = 0;
	for (int i = 0; i < losses->team_count; i++)
		if (losses->teams[i].piece == choice->piece)
			desk->promoted_from = i;
	if (desk->filling == GAP_LEFT)
		end_change(desk, aftermath_fill(begin_change(desk), gap, GAP_LEFT, 0, "", &error),
			   &error);
	else
		asker_open(desk->layer.screen, choice->label,
			   "Type a name, or press Enter to keep this one.", losses->gaps[gap].name,
			   took_name, desk);
}

static void offer_men(const struct aftermath *aftermath, const struct gap *gap, bool own_unit,
		      struct choices *choices)
{
	const struct game *as_listed = &aftermath->as_listed;
	const struct piece *unit = piece_unit(as_listed, piece_at(as_listed, gap->piece));

	for (int i = 0; i < aftermath->losses.team_count; i++) {
		const struct team_losses *team = &aftermath->losses.teams[i];
		int fit = team_fit(team) + (gap->filling == GAP_PROMOTED && gap->from == i);

		if (fit > 0 &&
		    own_unit == (piece_unit(as_listed, piece_at(as_listed, team->piece)) == unit))
			choices_add(choices, filling_words[GAP_PROMOTED],
				    phrase_format("Promote a man from %s",
						  aftermath_label(aftermath, team->piece).text)
					    .text,
				    phrase_format("%d fit", fit).text)
				->piece = team->piece;
	}
}

/* The men of a leader's own unit come first. */
static void offer_fillings(struct desk *desk)
{
	const struct aftermath *aftermath = &desk_force(desk)->aftermath;
	const struct gap *gap = &aftermath->losses.gaps[desk_row(desk).index];
	bool is_leader = piece_is(&aftermath->as_listed,
				  piece_at(&aftermath->as_listed, gap->piece), TRAIT_LEADER);
	struct choices choices = {0};

	choices_add(&choices, filling_words[GAP_REPLACED], "Name a replacement", "from outside");
	choices_add(&choices, filling_words[GAP_LEFT], "Leave the gap", "");
	if (is_leader) {
		offer_men(aftermath, gap, true, &choices);
		offer_men(aftermath, gap, false, &choices);
	}
	picker_open(desk->layer.screen, aftermath_label(aftermath, gap->piece).text, &choices,
		    chose_filling, desk);
}

void changes_open(struct desk *desk)
{
	const struct campaign_record *record = &desk_force(desk)->aftermath.record;
	struct screen *screen = desk->layer.screen;
	struct return_row row = desk_row(desk);

	if (row.type == RETURN_GAP)
		offer_fillings(desk);
	else if (row.type == RETURN_NEW_TRACK)
		asker_open(screen, "A new track",
			   "Name any number that you want to keep, such as the colonel's opinion.",
			   "", took_track, desk);
	else if (row.type == RETURN_TITLE)
		asker_open(screen, "The list's name", "It keeps this for the rest of the campaign.",
			   record->army, took_title, desk);
	else
		asker_open(screen,
			   row.type == RETURN_TRACK ? record->tracks[row.index].name
						    : fate_heading(desk->column),
			   "Type the number.", phrase_format("%d", number_in_hand(desk)).text,
			   took_number, desk);
}

bool changes_handle(struct desk *desk, int key)
{
	struct return_row row = desk_row(desk);
	int so_far = desk->typed;

	desk->typed = -1;
	if (row.type != RETURN_TEAM && row.type != RETURN_TRACK)
		return false;
	if (key >= '0' && key <= '9') {
		type_digit(desk, so_far, key - '0');
	} else if (key == '+' || key == '-') {
		set_number(desk, number_in_hand(desk) + (key == '+' ? 1 : -1));
	} else if (key == PRESS_DELETE && row.type == RETURN_TRACK) {
		campaign_record_remove_track(&begin_change(desk)->record, row.index);
		returns_end_change(&desk->returns, NULL);
	} else {
		return false;
	}
	return true;
}

void changes_start_again(struct desk *desk)
{
	struct aftermath *aftermath = begin_change(desk);
	struct past_game entry = aftermath->entry;
	int force = aftermath->losses.force;

	aftermath_free(aftermath);
	aftermath_begin(aftermath, desk->returns.session, force, entry.date);
	returns_end_change(&desk->returns, NULL);
	returns_say(&desk->returns,
		    "This is what the rules propose. No list that you have saved is changed.");
	desk->rows.cursor = 0;
}
