/* A key that adds to a burst revises the burst's step. So the order of the keys never matters, and
 * each can be undone by itself. */
#include <string.h>

#include "adjutant/ruleset.h"
#include "commit.h"
#include "keys.h"
#include "revise.h"

/* The step that a key on this unit would add to, with its keys; or -1. */
static int burst_in_hand(const struct session *session, const struct piece *unit, struct keys *keys)
{
	const struct game *game = &session->game;
	int looked_at = 0;

	for (int entry = session->entry_count - 1; entry >= 0 && looked_at < SIDE_MOST_STEPS;
	     entry--) {
		const struct bookmark *mark = &session->entries[entry];

		if (!entry_is_in_sequence(session, entry))
			continue;
		if (mark->by.force == session->signature.force) {
			const struct piece *first =
				keys_read(session, entry, keys)
					? piece_find(game, keys->presses->path.text)
					: NULL;

			return first && piece_unit(game, first) == unit ? entry : -1;
		}
		if (mark->turn != game->state->turn || mark->phase != game->state->phase ||
		    mark->step != game->state->step ||
		    changes_touch(entry_line(session, entry), ENTRY_ITEMS, game->state, unit->ref))
			break;
		looked_at++;
	}
	return -1;
}

/* False if the burst is too long to take it. */
static bool add_press(struct keys *keys, const struct press *press)
{
	struct press *last = &keys->presses[keys->count - 1];

	if (last->action == press->action && strcmp(last->path.text, press->path.text) == 0)
		last->times += press->times;
	else if (keys->count < BURST_MAX_PRESSES)
		keys->presses[keys->count++] = *press;
	else
		return false;
	return true;
}

static bool begin_burst(struct session *session, const struct press *press, struct outcome *outcome)
{
	const struct keys keys = {1, {*press}};
	struct pending pending = commit_begin(session);
	struct buffer command = {0};

	keys_command(&session->game, &keys, &command);
	struct trial trial = {buffer_text(&command), VIEWER_PUBLIC};
	bool accepted = trial_run(session, &trial, outcome);

	if (accepted) {
		trial_write(session, &trial, true, outcome);
		keys_write(&session->journal, &keys);
		line_end(&session->journal);
	}
	buffer_free(&command);
	return accepted ? commit_lines(session, pending, VIEWER_PUBLIC, outcome)
			: outcome_keep_refusal(outcome);
}

bool session_burst(struct session *session, const struct action *action, int piece, int times,
		   struct outcome *outcome)
{
	const struct game *game = &session->game;
	const struct press press = {action, piece_path(game, piece_at(game, piece)), times};
	struct keys keys;
	int entry = burst_in_hand(session, piece_unit(game, piece_at(game, piece)), &keys);

	if (entry < 0 || !add_press(&keys, &press))
		return begin_burst(session, &press, outcome);
	struct revision revision = {session, VIEWER_PUBLIC, PURPOSE_KEY, entry, "", .keys = &keys};

	if (revise_for_player(session, &revision, keys_last_words(game, &keys, times).text,
			      outcome))
		return true;
	if (outcome->unsaved)
		return false;
	/* The key is judged by itself, so that a refusal speaks of the table as it now is. */
	outcome_free(outcome);
	return begin_burst(session, &press, outcome);
}
