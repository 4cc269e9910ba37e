/* Following a save's lines: which entries stand, and the position that they lead to. */
#include "history.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "adjutant/memory.h"
#include "adjutant/ruleset.h"

const char *const purpose_words[] = {"revise", "key", "take-back", "go-back", NULL};

static void note_serials(struct session *session)
{
	FOR_QUESTIONS (question, &session->game)
		session->last_serial = larger_of(session->last_serial, question->serial);
}

struct session *history_new(struct setup *setup, uint64_t seed)
{
	struct session *session = memory_new(sizeof(*session));

	session->setup = setup;
	session->game =
		(struct game){.setup = setup, .state = state_new(), .viewer = VIEWER_UMPIRE};
	session->generator.seed = seed;
	session->last_headed = -1;
	session->scratch = state_new();
	session->last_giver = VIEWER_UMPIRE;
	session->reread = memory_new(sizeof(*session->reread));
	state_copy(session->game.state, setup->opening);
	note_serials(session);
	return session;
}

void session_free(struct session *session)
{
	if (!session)
		return;
	if (session->watcher.release)
		session->watcher.release(session->watcher.context);
	store_close(&session->store);
	buffer_free(&session->journal.text);
	line_free(&session->line);
	line_free(session->reread);
	free(session->reread);
	setup_free(session->setup);
	free(session->game.state);
	free(session->scratch);
	free(session->changes);
	free(session->entries);
	free(session->steps);
	free(session);
}

bool entry_is_withheld(const struct session *session, enum viewer viewer, int number)
{
	const struct bookmark *mark = &session->entries[number];

	return mark->secret && !viewer_knows(viewer, mark->secret_side);
}

bool entry_is_hidden(const struct session *session, enum viewer viewer, int number)
{
	return session->entries[number].silent && entry_is_withheld(session, viewer, number);
}

bool entry_is_in_sequence(const struct session *session, int number)
{
	return session->entries[number].stands && !session->entries[number].is_apart;
}

bool entries_are_one_sides_picks(const struct session *session, int one, int other)
{
	const struct bookmark *marks = session->entries;

	return marks[one].is_apart && marks[other].is_apart &&
	       marks[one].secret_side == marks[other].secret_side;
}

bool silence_would_show(const struct session *session, enum viewer viewer)
{
	for (int step = session->steps_done; step < session->step_count; step++)
		if (!entry_is_hidden(session, VIEWER_PUBLIC, session->steps[step]))
			return viewer_is_side(viewer);
	return false;
}

const struct line *entry_line(const struct session *session, int number)
{
	const struct bookmark *mark = &session->entries[number];

	line_split_words(session->reread, session->journal.text.bytes + mark->offset, mark->length);
	return session->reread;
}

const char *entry_item(const struct session *session, int number, const char *kind)
{
	const struct line *line = entry_line(session, number);

	for (int at = ENTRY_ITEMS; at + ITEM_WORDS <= line->count; at += ITEM_WORDS)
		if (strcmp(line->words[at], kind) == 0)
			return line->words[at + 1];
	return NULL;
}

bool entry_has_item(const struct session *session, int number, const char *kind, const char *word)
{
	const struct line *line = entry_line(session, number);

	for (int at = ENTRY_ITEMS; at + ITEM_WORDS <= line->count; at += ITEM_WORDS)
		if (strcmp(line->words[at], kind) == 0 && strcmp(line->words[at + 1], word) == 0)
			return true;
	return false;
}

int entry_of_origin(const struct session *session, const char *path, int end)
{
	while (--end >= 0)
		if (session->entries[end].stands && entry_has_item(session, end, "origin", path))
			break;
	return end;
}

static bool apply_entry(const struct session *session, int number, enum direction direction,
			struct state *state)
{
	return changes_apply(entry_line(session, number), ENTRY_ITEMS, direction, session->setup,
			     state);
}

/* Whether a revision took this entry out, or put it in. */
static bool is_part_of(const struct session *session, int revision, int number)
{
	return number > revision || session->entries[number].replaced_by == revision;
}

/* Applies those of a revision's entries that are numbered from `first` up to `end`. */
static bool apply_part(const struct session *session, int revision, int first, int end,
		       enum direction direction, struct state *state)
{
	for (int i = 0; i < end - first; i++) {
		int number = direction == FORWARDS ? first + i : end - 1 - i;

		if (is_part_of(session, revision, number) &&
		    !apply_entry(session, number, direction, state))
			return false;
	}
	return true;
}

bool history_apply(const struct session *session, int number, enum direction direction,
		   struct state *state)
{
	int first = session->entries[number].first_replaced;
	int end = session->entries[number].revision_end;

	if (!end)
		return apply_entry(session, number, direction, state);
	if (direction == FORWARDS)
		return apply_part(session, number, first, number, BACKWARDS, state) &&
		       apply_part(session, number, number + 1, end, FORWARDS, state);
	return apply_part(session, number, number + 1, end, BACKWARDS, state) &&
	       apply_part(session, number, first, number, FORWARDS, state);
}

/* Does or undoes a step or a revision. */
static bool take_step(struct session *session, int number, enum direction direction)
{
	struct bookmark *mark = &session->entries[number];
	bool done = direction == FORWARDS;

	mark->stands = done && !mark->revision_end;
	for (int i = mark->first_replaced; i < mark->revision_end; i++)
		if (is_part_of(session, number, i))
			session->entries[i].stands = (i > number) == done;
	return history_apply(session, number, direction, session->game.state);
}

static bool step_back(struct session *session)
{
	return session->steps_done > 0 &&
	       take_step(session, session->steps[--session->steps_done], BACKWARDS);
}

static bool step_forward(struct session *session)
{
	return session->steps_done < session->step_count &&
	       take_step(session, session->steps[session->steps_done++], FORWARDS);
}

/* Makes this entry the next to be undone or redone. The other steps keep their order. */
static bool bring_nearest(struct session *session, int number, enum direction direction)
{
	int away = direction == FORWARDS ? 1 : -1;
	int nearest = direction == FORWARDS ? session->steps_done : session->steps_done - 1;
	int at = nearest;

	while (at >= 0 && at < session->step_count && session->steps[at] != number)
		at += away;
	if (at < 0 || at >= session->step_count)
		return false;
	for (; at != nearest; at -= away)
		session->steps[at] = session->steps[at - away];
	session->steps[nearest] = number;
	return true;
}

static struct signature read_signature(char *const *item)
{
	struct signature signature = {0};

	text_to_number(item[1], &signature.force);
	line_read_count(item[2], &signature.receipt);
	text_to_number(item[3], &signature.page);
	return signature;
}

/* Follows an `undo` or a `redo`. */
static bool travel(struct session *session, const char *words, const char *end,
		   struct change *change)
{
	enum direction direction = change->kind == CHANGE_REDO ? FORWARDS : BACKWARDS;
	struct line *line = &session->line;
	bool along = false;

	line_split_words(line, words, (size_t)(end - words));
	for (int at = 1; at + ITEM_WORDS <= line->count; at += ITEM_WORDS) {
		char *const *item = line->words + at;
		int number = 0;

		if (strcmp(item[0], "phone") == 0)
			change->by = read_signature(item);
		if (strcmp(item[0], "step") != 0)
			continue;
		along = *item[2];
		if (!text_to_number(item[1], &number) || !bring_nearest(session, number, direction))
			return false;
	}
	if (!(direction == FORWARDS ? step_forward(session) : step_back(session)))
		return false;
	change->entry = session->steps[session->steps_done - (direction == FORWARDS)];
	session->entries[change->entry].undone_along = along;
	session->entries[change->entry].undone_by_phone = change->by.force != 0;
	return true;
}

static bool drop_step(struct session *session)
{
	bool dropped = step_back(session);

	session->step_count = session->steps_done;
	return dropped;
}

static bool is_read_later(const char *kind)
{
	static const char *const kinds[] = {"dice", "replaces", "rolled",    "answers", "paused",
					    "kept", "key",	"went-back", "did"};

	for (int i = 0; i < COUNT_OF(kinds); i++)
		if (strcmp(kind, kinds[i]) == 0)
			return true;
	return false;
}

/* Notes what the index needs to know of the line's items. False if there is one we do not know. */
static bool survey_items(struct session *session, struct bookmark *entry)
{
	const struct line *line = &session->line;
	bool said = false;

	for (int at = ENTRY_ITEMS; at + ITEM_WORDS <= line->count; at += ITEM_WORDS) {
		char *const *item = line->words + at;

		if (strcmp(item[0], "set") == 0) {
			if (!entry->is_step)
				return false;
		} else if (strcmp(item[0], "say") == 0) {
			said = true;
			if (*item[2])
				session->last_headed = session->entry_count - 1;
		} else if (strcmp(item[0], "task") == 0) {
			entry->has_tasks = true;
		} else if (strcmp(item[0], "secret") == 0) {
			entry->secret = true;
			text_to_number(item[1], &entry->secret_side);
		} else if (strcmp(item[0], "apart") == 0) {
			entry->is_apart = true;
		} else if (strcmp(item[0], "phone") == 0) {
			entry->by = read_signature(item);
		} else if (strcmp(item[0], "origin") == 0) {
			entry->moves_on |= piece_is(
				&session->game, piece_find(&session->game, item[1]), TRAIT_FORCE);
		} else if (strcmp(item[0], "cancelled") == 0) {
			if (entry->secret_side < FIRST_SIDE || entry->secret_side > SECOND_SIDE)
				return false;
			session->cancellings[entry->secret_side] = session->entry_count;
		} else if (!is_read_later(item[0])) {
			return false;
		}
	}
	entry->silent = entry->secret && !said;
	return true;
}

/* Where play stands, as far as a tap that moves it on is concerned. */
struct place_in_play {
	int turn;
	int phase;
	int step;
	int active;
};

static struct place_in_play place_in_play(const struct state *state)
{
	return (struct place_in_play){state->turn, state->phase, state->step, state->active};
}

static bool has_moved_on(const struct state *state, struct place_in_play from)
{
	return state->turn != from.turn || state->phase != from.phase || state->step != from.step ||
	       state->active != from.active;
}

static bool awaits_secret_answer(const struct game *game)
{
	FOR_QUESTIONS (question, game)
		if (question_is_secret(game, question))
			return true;
	return false;
}

/* Adds the entry that has these words, and makes its changes. */
static bool add_entry(struct session *session, const char *words, const char *end, bool is_step)
{
	struct line *line = &session->line;
	struct state *state = session->game.state;
	struct place_in_play from = place_in_play(state);
	struct bookmark mark = {
		.offset = (size_t)(words - session->journal.text.bytes),
		.length = (size_t)(end - words),
		.draws_before = session->generator.draws,
		.turn = state->turn,
		.phase = state->phase,
		.step = state->step,
		.earlier_headed = session->last_headed,
		.is_step = is_step,
		.stands = true,
	};

	line_split_words(line, words, mark.length);
	if (line->count < ENTRY_ITEMS ||
	    !line_read_count(line->words[ENTRY_DRAWS], &session->generator.draws))
		return false;
	session->entries = memory_grow(session->entries, &session->entry_capacity,
				       session->entry_count, sizeof(*session->entries));
	struct bookmark *entry = &session->entries[session->entry_count++];

	*entry = mark;
	bool fits = survey_items(session, entry) &&
		    changes_apply(line, ENTRY_ITEMS, FORWARDS, session->setup, state);

	entry->turn_after = state->turn;
	entry->phase_after = state->phase;
	entry->moves_on |= has_moved_on(state, from);
	entry->reveals = fits && is_step && entry->secret && !entry->silent &&
			 !awaits_secret_answer(&session->game);
	note_serials(session);
	return fits;
}

/* Makes this entry the one that undo takes back, and forgets what could be redone. A step that is
 * apart forgets only its own side's, or the enemy could tell that it had been given. */
static void list_step(struct session *session, int number)
{
	const struct bookmark *mark = &session->entries[number];
	int end = session->steps_done;

	for (int at = end; mark->is_apart && at < session->step_count; at++)
		if (!entries_are_one_sides_picks(session, number, session->steps[at]))
			session->steps[end++] = session->steps[at];
	session->steps =
		memory_grow(session->steps, &session->step_capacity, end, sizeof(*session->steps));
	session->steps[end] = number;
	session->step_count = end + 1;
	bring_nearest(session, number, FORWARDS);
	session->steps_done++;
}

static bool add_step(struct session *session, const char *words, const char *end)
{
	if (!add_entry(session, words, end, true))
		return false;
	list_step(session, session->entry_count - 1);
	return true;
}

static bool is_word(const char *words, const char *word)
{
	size_t length = strlen(word);

	return strcspn(words, "\t\r\n") == length && memcmp(words, word, length) == 0;
}

/* Where one of the entries of a revision's line ends: at the tab before the next, or at `end`. */
static const char *end_of_entry(const char *words, const char *end)
{
	const char *item = line_skip(words, end, ENTRY_ITEMS);

	while (item < end && !is_word(item, "do") && !is_word(item, "aside"))
		item = line_skip(item, end, ITEM_WORDS);
	return item < end ? item - 1 : end;
}

static bool add_revision(struct session *session, const char *words, const char *end)
{
	int revision = session->entry_count;
	int first = revision;
	const char *at = end_of_entry(words, end);
	struct place_in_play from = place_in_play(session->game.state);
	int count = 0;

	if (!add_entry(session, words, at, false))
		return false;
	list_step(session, revision);
	int purpose = text_find_word(session->line.words[ENTRY_COMMAND], purpose_words);
	const char *replaces = entry_item(session, revision, "replaces");

	if (purpose < 0 || !replaces || !text_to_number(replaces, &count) || count < 1)
		return false;
	session->entries[revision].purpose = (enum purpose)purpose;
	while (count > 0 && first > 0) {
		if (!entry_is_in_sequence(session, --first))
			continue;
		session->entries[first].replaced_by = revision;
		count--;
	}
	session->entries[revision].first_replaced = first;
	session->entries[revision].revision_end = revision + 1;
	if (count > 0 || !take_step(session, revision, FORWARDS))
		return false;
	while (at < end) {
		words = at + 1;
		at = end_of_entry(words, end);
		if (!add_entry(session, words, at, is_word(words, "do")))
			return false;
	}
	session->entries[revision].revision_end = session->entry_count;
	session->entries[revision].moves_on = has_moved_on(session->game.state, from);
	return true;
}

static bool follow_entry(struct session *session, const char *words, const char *end)
{
	if (is_word(words, "do"))
		return add_step(session, words, end);
	if (is_word(words, "amend"))
		return drop_step(session) && add_step(session, words, end);
	if (is_word(words, "aside"))
		return add_entry(session, words, end, false);
	return is_word(words, "revise") && add_revision(session, words, end);
}

static bool follow_line(struct session *session, const char *words, struct change *change)
{
	const char *end = words + strcspn(words, "\r\n");

	if (is_word(words, "drop")) {
		change->entry = -1;
		return drop_step(session);
	}
	if (is_word(words, "undo") || is_word(words, "redo")) {
		change->kind = is_word(words, "undo") ? CHANGE_UNDO : CHANGE_REDO;
		return travel(session, words, end, change);
	}
	change->entry = session->entry_count;
	if (!follow_entry(session, words, end))
		return false;
	change->by = session->entries[change->entry].by;
	return true;
}

static bool is_seen_by(const struct session *session, enum viewer viewer,
		       const struct change *change)
{
	return change->entry < 0 || !entry_is_hidden(session, viewer, change->entry);
}

bool history_follow(struct session *session, size_t offset)
{
	struct change change = {CHANGE_ENTRY};

	if (!follow_line(session, line_words(session->journal.text.bytes + offset), &change))
		return false;
	if (change.entry >= 0) {
		const struct bookmark *mark = &session->entries[change.entry];

		change.moves_on = mark->moves_on;
		change.alters_past = change.kind != CHANGE_ENTRY ||
				     (mark->revision_end && (mark->purpose == PURPOSE_MEND ||
							     mark->purpose == PURPOSE_TAKE_BACK));
	}
	session->changes = memory_grow(session->changes, &session->change_capacity,
				       session->change_count, sizeof(*session->changes));
	session->changes[session->change_count++] = change;
	for (enum viewer viewer = VIEWER_PUBLIC; viewer <= VIEWER_UMPIRE; viewer++)
		session->revisions[viewer] += is_seen_by(session, viewer, &change);
	return true;
}

void history_follow_from(struct session *session, size_t offset)
{
	const struct buffer *text = &session->journal.text;

	for (; offset < text->length; offset += strcspn(text->bytes + offset, "\n") + 1) {
		bool followed = history_follow(session, offset);

		assert(followed);
		(void)followed;
	}
}

int session_revision(const struct session *session, enum viewer viewer)
{
	return session->revisions[viewer];
}

int session_change_end(const struct session *session)
{
	return session->change_count;
}

const struct change *session_change(const struct session *session, enum viewer viewer, int number)
{
	const struct change *change = &session->changes[number];

	return is_seen_by(session, viewer, change) ? change : NULL;
}

uint64_t session_seed(const struct session *session)
{
	return session->generator.seed;
}
