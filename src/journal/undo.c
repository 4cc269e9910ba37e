/*
 * Undo and redo apply a step's saved changes backwards or forwards. Most often that step is the
 * nearest. It can also be taken from under others that changed none of the same things, which is
 * how a secret order outlives the undoing of a public step.
 */
#include "undo.h"

#include <stdlib.h>
#include <string.h>

#include "adjutant/interpreter.h"
#include "commit.h"
#include "keys.h"
#include "revise.h"

/* The steps that one undo or redo takes, in order, by the numbers of their entries. */
struct journey {
	enum direction direction;
	int *entries;
	int count;
	int capacity;
	int named;		 /* the entry that the players are told of */
	bool takes_seen_answers; /* so the log must say that they are to be given again */
};

static void add_to_journey(struct journey *journey, int entry)
{
	journey->entries = memory_grow(journey->entries, &journey->capacity, journey->count,
				       sizeof(*journey->entries));
	journey->entries[journey->count++] = entry;
}

/* Whether either of two steps could rest on the other. */
static bool are_linked(const struct session *session, int one, int other)
{
	return entries_are_one_sides_picks(session, one, other) ||
	       (!session->entries[one].is_apart && !session->entries[other].is_apart);
}

/* Makes it the step at this place in the session's list, and every nearer one that is linked to it.
 */
static void go_all_the_way(const struct session *session, struct journey *journey, int place)
{
	int way = journey->direction == FORWARDS ? 1 : -1;

	journey->count = 0;
	for (int at = session->steps_done - (way < 0); (place - at) * way >= 0; at += way)
		if (are_linked(session, session->steps[at], session->steps[place]))
			add_to_journey(journey, session->steps[at]);
}

/* Makes the journey on the scratch state. Opening a save checks only its last position, so this
 * checks the one that it comes to. */
static bool try_journey(struct session *session, const struct journey *journey,
			struct phrase *error)
{
	const struct game game = {.setup = session->setup, .state = session->scratch};

	*error = phrase_format("its changes do not fit");
	state_copy(game.state, session->game.state);
	for (int i = 0; i < journey->count; i++)
		if (!history_apply(session, journey->entries[i], journey->direction, game.state))
			return false;
	return game_check(&game, error);
}

static bool is_possible(struct session *session, const struct journey *journey)
{
	struct phrase ignored;

	return try_journey(session, journey, &ignored);
}

static void write_remark(struct session *session, const char *text)
{
	struct outcome said = {0};

	outcome_add_line(&said, TONE_NOTICE, "", text);
	line_begin(&session->journal, "aside");
	entry_write(&session->journal, session->generator.draws, "", &said);
	entry_sign(&session->journal, session->signature);
	line_end(&session->journal);
	outcome_free(&said);
}

static void write_step(struct session *session, const struct journey *journey, int entry,
		       bool is_along)
{
	struct journal *journal = &session->journal;

	line_begin(journal, journey->direction == FORWARDS ? "redo" : "undo");
	entry_write_words(journal, "step", phrase_format("%d", entry).text, is_along ? "along" : "",
			  "");
	entry_sign(journal, session->signature);
	line_end(journal);
	if (!is_along)
		return;
	line_begin(journal, "aside");
	entry_write_cancelling(journal, session, session->generator.draws, entry);
	line_end(journal);
}

/* Frees the journey. */
static bool travel(struct session *session, enum viewer viewer, struct journey *journey,
		   struct outcome *outcome)
{
	const struct change change = {journey->direction == FORWARDS ? CHANGE_REDO : CHANGE_UNDO,
				      journey->named};
	struct pending pending = commit_begin(session);
	struct phrase error;
	bool is_sound = try_journey(session, journey, &error);

	for (int i = 0; i < journey->count && is_sound; i++) {
		int entry = journey->entries[i];

		write_step(session, journey, entry,
			   journey->direction == BACKWARDS && entry != journey->named &&
				   entry_is_hidden(session, viewer, entry));
	}
	free(journey->entries);
	if (!is_sound)
		return outcome_refuse(
			outcome, phrase_format("the save is damaged there: %s", error.text).text);
	session_tell_change(session, &change, outcome);
	if (journey->takes_seen_answers) {
		write_remark(session, ANSWERS_WERE_SEEN);
		outcome_add_line(outcome, TONE_NOTICE, "", ANSWERS_WERE_SEEN);
	}
	return commit_lines(session, pending, viewer, outcome);
}

/* Whether these two are secret answers to the same round of questions, as two sides' bids are. */
static bool are_partners(const struct session *session, int first, int last)
{
	const struct bookmark *one = &session->entries[first];
	const struct bookmark *other = &session->entries[last];

	return one->is_step && one->secret && !one->silent && !one->reveals && other->reveals &&
	       one->turn == other->turn && one->phase == other->phase;
}

/* The place in the session's list of the partner of the step at `place`, looking one way; or -1. */
static int place_of_partner(const struct session *session, int place, int way)
{
	int entry = session->steps[place];

	for (int at = place + way; at >= 0 && at < session->step_count; at += way) {
		int other = session->steps[at];

		if (way > 0 ? are_partners(session, entry, other)
			    : are_partners(session, other, entry))
			return at;
		if (session->entries[other].reveals || session->entries[other].moves_on)
			break;
	}
	return -1;
}

static char *scratch_as_json(const struct session *session)
{
	struct buffer json = {0};

	game_json(&(struct game){session->setup, session->scratch}, NULL, &json);
	return buffer_take(&json);
}

/* Gives a secret order again, on the scratch state. */
static bool give_again(struct session *session, int entry)
{
	struct outcome ignored = {0};
	struct game before = {session->setup, session->scratch, VIEWER_UMPIRE};
	struct game game = game_copy(&before, &ignored);
	bool accepted = session->entries[entry].is_step &&
			command_run(&game, entry_line(session, entry)->words[ENTRY_COMMAND]);

	state_copy(session->scratch, game.state);
	free(game.state);
	outcome_free(&ignored);
	return accepted;
}

/* Whether the secret orders after the step at this place could have been given without it, and
 * would have meant just the same. */
static bool orders_can_stay(struct session *session, const struct journey *alone, int place)
{
	struct journey all = {BACKWARDS};

	if (!is_possible(session, alone))
		return false;
	char *with_them_left = scratch_as_json(session);

	go_all_the_way(session, &all, place);
	bool can = is_possible(session, &all);

	for (int at = place + 1; at < session->steps_done && can; at++)
		can = !are_linked(session, session->steps[at], session->steps[place]) ||
		      give_again(session, session->steps[at]);
	char *with_them_given = can ? scratch_as_json(session) : NULL;

	can = can && strcmp(with_them_left, with_them_given) == 0;
	free(with_them_left);
	free(with_them_given);
	free(all.entries);
	return can;
}

/* The place in the session's list of the last step that the viewer knows of, or -1. */
static int last_known(const struct session *session, enum viewer viewer)
{
	int place = session->steps_done - 1;

	while (place >= 0 && entry_is_hidden(session, viewer, session->steps[place]))
		place--;
	return place;
}

/* The table's own screen does not know of a secret order, except straight after it is typed. It
 * never knows of a pick, or what its Undo did would tell whether a phone had picked since. */
static bool has_just_typed(const struct session *session, enum viewer viewer)
{
	const struct change *last = &session->changes[session->change_count - 1];

	return session->last_giver == viewer && last->kind == CHANGE_ENTRY &&
	       last->entry == session->steps[session->steps_done - 1] &&
	       !session->entries[last->entry].is_apart;
}

/* Whoever has seen the enemy's answer must not be the only one to answer again. */
static void take_partner_too(struct session *session, struct journey *journey, int place)
{
	int partner = place_of_partner(session, place, -1);

	if (partner < 0)
		return;
	journey->takes_seen_answers = true;
	add_to_journey(journey, session->steps[partner]);
	if (!is_possible(session, journey))
		go_all_the_way(session, journey, partner);
}

bool undo_last(struct session *session, enum viewer viewer, struct outcome *outcome)
{
	int top = session->steps_done - 1;
	int place = top >= 0 && has_just_typed(session, viewer) ? top : last_known(session, viewer);

	if (place < 0)
		return outcome_refuse(outcome, "there is nothing to undo");
	struct journey journey = {BACKWARDS, .named = session->steps[place]};

	add_to_journey(&journey, journey.named);
	if (place < top && !orders_can_stay(session, &journey, place))
		go_all_the_way(session, &journey, place);
	if (viewer != VIEWER_UMPIRE && session->entries[journey.named].reveals)
		take_partner_too(session, &journey, place);
	return travel(session, viewer, &journey, outcome);
}

static bool is_take_back(const struct session *session, int entry)
{
	return session->entries[entry].revision_end &&
	       session->entries[entry].purpose == PURPOSE_TAKE_BACK;
}

/* The table's own screen may redo a secret order that was undone there. */
static bool may_redo(const struct session *session, enum viewer viewer, int entry)
{
	const struct bookmark *mark = &session->entries[entry];

	return !entry_is_hidden(session, viewer, entry) ||
	       (viewer == VIEWER_PUBLIC && !mark->is_apart && !mark->undone_along &&
		!mark->undone_by_phone);
}

bool redo_next(struct session *session, enum viewer viewer, struct outcome *outcome)
{
	int place = session->steps_done;
	int top = last_known(session, viewer);

	while (place < session->step_count && !may_redo(session, viewer, session->steps[place]))
		place++;
	if (place == session->step_count && top >= 0 && is_take_back(session, session->steps[top]))
		return undo_last(session, viewer, outcome);
	if (place == session->step_count)
		return outcome_refuse(outcome, "there is nothing to redo");
	struct journey journey = {FORWARDS, .named = session->steps[place]};
	int partner = viewer == VIEWER_UMPIRE ? -1 : place_of_partner(session, place, 1);

	add_to_journey(&journey, journey.named);
	while (place + 1 < session->step_count &&
	       (place < partner || session->entries[session->steps[place + 1]].undone_along))
		add_to_journey(&journey, session->steps[++place]);
	if (!is_possible(session, &journey))
		go_all_the_way(session, &journey, place);
	return travel(session, viewer, &journey, outcome);
}

/* Whether all that the step did was to begin the Phase. Once somebody has gone on from there, the
 * Phase would begin without it too, so taking it back would change nothing. */
static bool only_began_phase(const struct session *session, int entry)
{
	const struct bookmark *mark = &session->entries[entry];

	return (mark->turn != mark->turn_after || mark->phase != mark->phase_after) &&
	       !entry_item(session, entry, "origin");
}

/* The seat's last step in this Phase, or -1. Nothing before a mend of its own is its last change,
 * and no secret answer that has been seen may be taken back alone. */
static int last_own_step(const struct session *session, enum viewer viewer, int force)
{
	const struct state *now = session->game.state;
	bool has_gone_on = false;
	int looked_at = 0;

	for (int entry = session->entry_count - 1; entry >= 0 && looked_at < SIDE_MOST_STEPS;
	     entry--) {
		const struct bookmark *mark = &session->entries[entry];

		if (!mark->stands || entry_is_hidden(session, viewer, entry))
			continue;
		if (mark->reveals || mark->turn_after != now->turn ||
		    mark->phase_after != now->phase)
			break;
		if (mark->by.force == force && mark->is_step)
			return has_gone_on && only_began_phase(session, entry) ? -1 : entry;
		if (mark->by.force == force && !*entry_line(session, entry)->words[ENTRY_COMMAND])
			break;
		has_gone_on |= mark->moves_on;
		looked_at++;
	}
	return -1;
}

static int last_step(const struct session *session, enum viewer viewer, int end)
{
	while (--end >= 0)
		if (session->entries[end].is_step && session->entries[end].stands &&
		    !entry_is_hidden(session, viewer, end))
			break;
	return end;
}

/* What a seat's Undo is for. `is_nearest` says that it is what the command `undo` takes back. */
struct undo_target {
	int entry; /* -1 if there is nothing */
	bool is_nearest;
};

/* Tapping Undo again goes further back, so a change that took something back is passed over. */
static struct undo_target target_of(const struct session *session, enum viewer viewer, int force)
{
	int place = last_known(session, viewer);

	if (place < 0)
		return (struct undo_target){-1};
	int nearest = session->steps[place];
	bool took_back = is_take_back(session, nearest);

	if (!took_back && session->entries[nearest].by.force == force)
		return (struct undo_target){nearest, true};
	int own = last_own_step(session, viewer, force);

	if (own >= 0)
		return (struct undo_target){own};
	return took_back ? (struct undo_target){last_step(session, viewer, session->entry_count)}
			 : (struct undo_target){nearest, true};
}

static struct phrase words_for(const struct session *session, struct undo_target target)
{
	struct keys keys;

	if (keys_read(session, target.entry, &keys))
		return keys_last_words(&session->game, &keys,
				       target.is_nearest ? keys.presses->times : 1);
	return entry_summary(session, target.entry);
}

struct undoable session_undoable(const struct session *session, enum viewer viewer, int force)
{
	struct undo_target target = target_of(session, viewer, force);

	if (target.entry < 0)
		return (struct undoable){0};
	return (struct undoable){words_for(session, target),
				 session->entries[target.entry].by.force};
}

/* A revision would have to play the enemy's later steps again, and he could tell. */
static bool withdraw_order(struct session *session, enum viewer viewer, int entry,
			   struct outcome *outcome)
{
	struct journey journey = {BACKWARDS, .named = entry};
	bool is_listed = false;

	for (int at = 0; at < session->steps_done; at++)
		is_listed |= session->steps[at] == entry;
	add_to_journey(&journey, entry);
	if (is_listed && is_possible(session, &journey))
		return travel(session, viewer, &journey, outcome);
	free(journey.entries);
	return outcome_refuse(outcome,
			      "later steps rest on that order, so it cannot be undone alone");
}

bool session_undo_own(struct session *session, enum viewer viewer, struct outcome *outcome)
{
	struct undo_target target = target_of(session, viewer, session->signature.force);

	if (target.entry < 0)
		return outcome_refuse(outcome, "there is nothing to undo");
	if (target.is_nearest)
		return undo_last(session, viewer, outcome);
	if (session->entries[target.entry].silent)
		return withdraw_order(session, viewer, target.entry, outcome);
	struct revision revision = {session, viewer, PURPOSE_TAKE_BACK, target.entry, ""};
	struct keys keys;

	if (keys_read(session, target.entry, &keys)) {
		keys_take_back(&keys);
		revision.keys = &keys;
	}
	for (int at = target.entry; session->entries[target.entry].reveals && at >= 0;
	     at = last_step(session, viewer, at)) {
		if (!are_partners(session, at, target.entry))
			continue;
		revision.entry = at;
		revision.also_struck = target.entry;
		break;
	}
	return revise_for_player(session, &revision, words_for(session, target).text, outcome);
}
