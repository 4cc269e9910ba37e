#include "changes.h"

#include <stdlib.h>

#include "curses/widgets/picker.h"

static const char *const filling_words[] = {"left", "replaced", "promoted", NULL};

static struct aftermath *begin_change(struct aftermath_screen *after)
{
	return next_lists_begin_change(&after->lists, after->forces.cursor);
}

static bool end_change(struct aftermath_screen *after, bool done, const struct phrase *error)
{
	next_lists_end_change(&after->lists, done ? NULL : error);
	return done;
}

/* A box shows its own error, so the screen behind it need not. */
static bool end_asked_change(struct aftermath_screen *after, bool done, struct phrase *error)
{
	end_change(after, done, error);
	if (!done)
		*error = after->lists.message;
	next_lists_say(&after->lists, "%s", "");
	return done;
}

static int number_in_hand(struct aftermath_screen *after)
{
	const struct aftermath *aftermath = &current_list(after)->aftermath;
	struct losses_row row = current_row(after);

	return row.type == LOSSES_TRACK ? aftermath->record.tracks[row.index].value
					: aftermath_team(aftermath, row.index).men[after->column];
}

static bool put_number(struct aftermath_screen *after, struct aftermath *aftermath, int number,
		       struct phrase *error)
{
	struct losses_row row = current_row(after);

	if (row.type == LOSSES_TEAM)
		return aftermath_set(aftermath, row.index, after->column, number, error);
	*error = phrase_format("a track runs from %d to %d", -TRACK_MAX_VALUE, TRACK_MAX_VALUE);
	aftermath->record.tracks[row.index].value = number;
	return abs(number) <= TRACK_MAX_VALUE;
}

static bool set_number(struct aftermath_screen *after, int number)
{
	struct phrase error;

	return end_change(after, put_number(after, begin_change(after), number, &error), &error);
}

/* A second digit goes on from the first, whose effect on the other numbers is taken back. */
static void type_digit(struct aftermath_screen *after, int so_far, int digit)
{
	int number = so_far < 0 ? digit : 10 * so_far + digit;

	if (so_far >= 0)
		next_lists_undo(&after->lists);
	if (set_number(after, number))
		after->typed = number;
}

static bool took_number(void *context, const char *text, struct phrase *error)
{
	struct aftermath_screen *after = context;
	int number;

	*error = phrase_format("Type a whole number.");
	return text_to_number(text, &number) &&
	       end_asked_change(after, put_number(after, begin_change(after), number, error),
				error);
}

static bool took_track(void *context, const char *text, struct phrase *error)
{
	struct aftermath_screen *after = context;

	return end_asked_change(after,
				campaign_record_add_track(&begin_change(after)->record,
							  phrase_trimmed(text).text, 0, error),
				error);
}

static bool took_title(void *context, const char *text, struct phrase *error)
{
	struct aftermath_screen *after = context;
	struct phrase title = phrase_trimmed(text);
	struct campaign_record *record = &begin_change(after)->record;
	const char *problem = text_name_problem(title.text);

	text_copy(record->army, sizeof(record->army), title.text);
	*error = phrase_format("that name %s", problem ? problem : "");
	return end_asked_change(after, !problem, error);
}

static bool took_name(void *context, const char *text, struct phrase *error)
{
	struct aftermath_screen *after = context;

	return end_asked_change(after,
				aftermath_fill(begin_change(after), current_row(after).index,
					       after->filling, after->promoted_from,
					       phrase_trimmed(text).text, error),
				error);
}

static void chose_filling(void *context, const struct choice *choice, int index)
{
	struct aftermath_screen *after = context;
	const struct losses *losses = &current_list(after)->aftermath.losses;
	int gap = current_row(after).index;
	struct phrase error;

	after->filling = (enum filling)text_find_word(choice->text, filling_words);
	after->promoted_from = 0;
	for (int i = 0; i < losses->team_count; i++)
		if (losses->teams[i].piece == choice->piece)
			after->promoted_from = i;
	if (after->filling == GAP_LEFT)
		end_change(after, aftermath_fill(begin_change(after), gap, GAP_LEFT, 0, "", &error),
			   &error);
	else
		asker_open(after->layer.screen, choice->label,
			   "Type a name, or press Enter to keep this one.", losses->gaps[gap].name,
			   took_name, after);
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
static void offer_fillings(struct aftermath_screen *after)
{
	const struct aftermath *aftermath = &current_list(after)->aftermath;
	const struct gap *gap = &aftermath->losses.gaps[current_row(after).index];
	bool is_leader = piece_is(&aftermath->as_listed,
				  piece_at(&aftermath->as_listed, gap->piece), TRAIT_LEADER);
	struct choices choices = {0};

	choices_add(&choices, filling_words[GAP_REPLACED], "Name a replacement", "from outside");
	choices_add(&choices, filling_words[GAP_LEFT], "Leave the gap", "");
	if (is_leader) {
		offer_men(aftermath, gap, true, &choices);
		offer_men(aftermath, gap, false, &choices);
	}
	picker_open(after->layer.screen, aftermath_label(aftermath, gap->piece).text, &choices,
		    chose_filling, after);
}

void changes_open(struct aftermath_screen *after)
{
	const struct campaign_record *record = &current_list(after)->aftermath.record;
	struct screen *screen = after->layer.screen;
	struct losses_row row = current_row(after);

	if (row.type == LOSSES_GAP)
		offer_fillings(after);
	else if (row.type == LOSSES_NEW_TRACK)
		asker_open(screen, "A new track",
			   "Name any number that you want to keep, such as the colonel's opinion.",
			   "", took_track, after);
	else if (row.type == LOSSES_TITLE)
		asker_open(screen, "The list's name", "It keeps this for the rest of the campaign.",
			   record->army, took_title, after);
	else
		asker_open(screen,
			   row.type == LOSSES_TRACK ? record->tracks[row.index].name
						    : fate_heading(after->column),
			   "Type the number.", phrase_format("%d", number_in_hand(after)).text,
			   took_number, after);
}

bool changes_handle(struct aftermath_screen *after, int key)
{
	struct losses_row row = current_row(after);
	int so_far = after->typed;

	after->typed = -1;
	if (row.type != LOSSES_TEAM && row.type != LOSSES_TRACK)
		return false;
	if (key >= '0' && key <= '9') {
		type_digit(after, so_far, key - '0');
	} else if (key == '+' || key == '-') {
		set_number(after, number_in_hand(after) + (key == '+' ? 1 : -1));
	} else if (key == PRESS_DELETE && row.type == LOSSES_TRACK) {
		campaign_record_remove_track(&begin_change(after)->record, row.index);
		next_lists_end_change(&after->lists, NULL);
	} else {
		return false;
	}
	return true;
}

void changes_start_again(struct aftermath_screen *after)
{
	struct aftermath *aftermath = begin_change(after);
	struct past_game entry = aftermath->entry;
	int force = aftermath->losses.force;

	aftermath_free(aftermath);
	aftermath_begin(aftermath, after->lists.session, force, entry.date);
	next_lists_end_change(&after->lists, NULL);
	next_lists_say(&after->lists,
		       "This is what the rules propose. No list that you have saved is changed.");
	after->rows.cursor = 0;
}
