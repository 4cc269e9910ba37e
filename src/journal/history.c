/* Following a save's lines, and reading its entries back. */
#include "history.h"

#include <stdlib.h>
#include <string.h>

#include "adjutant/memory.h"

static const char *const tone_words[TONE_COUNT + 1] = {
	[TONE_PLAIN] = "plain",	    [TONE_FAINT] = "faint",	[TONE_STRONG] = "strong",
	[TONE_HEADING] = "heading", [TONE_KEY] = "key",		[TONE_GOOD] = "good",
	[TONE_NOTICE] = "notice",   [TONE_CAUTION] = "caution", [TONE_BAD] = "bad",
	[TONE_WARNING] = "warning", [TONE_ALARM] = "alarm",	[TONE_DIE] = "die",
	[TONE_RED_DIE] = "red-die", [TONE_PROMPT] = "prompt",	[TONE_HARM] = "harm",
};

struct session *history_new(struct setup *setup, uint64_t seed)
{
	struct session *session = memory_new(sizeof(*session));

	session->setup = setup;
	session->game =
		(struct game){.setup = setup, .state = state_new(), .viewer = VIEWER_UMPIRE};
	session->generator.seed = seed;
	session->last_headed = -1;
	session->scratch = state_new();
	session->base = state_new();
	session->reread = memory_new(sizeof(*session->reread));
	state_copy(session->game.state, setup->opening);
	return session;
}

void session_free(struct session *session)
{
	if (!session)
		return;
	store_close(&session->store);
	buffer_free(&session->journal.text);
	line_free(&session->line);
	line_free(session->reread);
	free(session->reread);
	setup_free(session->setup);
	free(session->game.state);

	free(session->scratch);
	free(session->base);
	free(session->entries);
	free(session->steps);
	free(session);
}

/* The words last until the next call. */
static const struct line *line_of(const struct session *session, int number)
{
	line_split(session->reread, session->journal.text.bytes + session->entries[number].offset);
	return session->reread;
}

bool history_apply(const struct session *session, int number, enum direction direction,
		   struct state *state)
{
	return changes_apply(line_of(session, number), ENTRY_ITEMS, direction, session->setup,
			     state);
}

static bool step_back(struct session *session)
{
	if (session->steps_done == 0)
		return false;
	int number = session->steps[--session->steps_done];

	session->entries[number].stands = false;
	return history_apply(session, number, BACKWARDS, session->game.state);
}

static bool step_forward(struct session *session)
{
	if (session->steps_done == session->step_count)
		return false;
	int number = session->steps[session->steps_done++];

	session->entries[number].stands = true;
	return history_apply(session, number, FORWARDS, session->game.state);
}

static bool drop_step(struct session *session)
{
	bool dropped = step_back(session);

	session->step_count = session->steps_done;
	return dropped;
}

/* Notes what the index needs to know of the line's items. False if there is one we do not know. */
static bool survey_items(struct session *session, struct bookmark *entry)
{
	const struct line *line = &session->line;
	bool secret = false;
	bool said = false;

	for (int at = ENTRY_ITEMS; at + ITEM_WORDS <= line->count; at += ITEM_WORDS) {
		char *const *item = line->words + at;

		if (strcmp(item[0], "say") == 0) {
			said = true;
			if (*item[2])
				session->last_headed = session->entry_count - 1;
		} else if (strcmp(item[0], "secret") == 0) {
			secret = true;
			text_to_number(item[1], &entry->secret_side);
		} else if (strcmp(item[0], "dice") != 0 &&
			   (strcmp(item[0], "set") != 0 || !entry->is_step)) {
			return false;
		}
	}
	entry->silent = secret && !said;
	return true;
}

static bool add_entry(struct session *session, size_t offset, bool is_step)
{
	const struct line *line = &session->line;
	struct state *state = session->game.state;

	if (line->count < ENTRY_ITEMS ||
	    !line_read_count(line->words[ENTRY_DRAWS], &session->generator.draws))
		return false;
	session->entries = memory_grow(session->entries, &session->entry_capacity,
				       session->entry_count, sizeof(*session->entries));
	struct bookmark *entry = &session->entries[session->entry_count++];

	*entry = (struct bookmark){offset,  state->turn,   state->phase, session->last_headed,
				   is_step, .stands = true};
	if (is_step) {
		session->steps = memory_grow(session->steps, &session->step_capacity,
					     session->steps_done, sizeof(*session->steps));
		session->steps[session->steps_done++] = session->entry_count - 1;
		session->step_count = session->steps_done;
	}
	return survey_items(session, entry) &&
	       changes_apply(line, ENTRY_ITEMS, FORWARDS, session->setup, state);
}

bool history_follow(struct session *session, size_t offset)
{
	line_split(&session->line, session->journal.text.bytes + offset);
	const char *kind = session->line.words[0];

	if (strcmp(kind, "do") == 0)
		return add_entry(session, offset, true);
	if (strcmp(kind, "amend") == 0)
		return drop_step(session) && add_entry(session, offset, true);
	if (strcmp(kind, "aside") == 0)
		return add_entry(session, offset, false);
	if (strcmp(kind, "drop") == 0)
		return drop_step(session);
	if (strcmp(kind, "undo") == 0)
		return step_back(session);
	return strcmp(kind, "redo") == 0 && step_forward(session);
}

static void write_item(struct journal *journal, const char *kind, const char *first,
		       const char *second, const char *third)
{
	line_add(journal, kind);
	line_add(journal, first);
	line_add(journal, second);
	line_add(journal, third);
}

void entry_write(struct journal *journal, const char *command, const struct outcome *outcome)
{
	line_add(journal, command);
	if (outcome->secret)
		write_item(journal, "secret", phrase_format("%d", outcome->secret_side).text, "",
			   "");
	for (int i = 0; i < outcome->line_count; i++) {
		const struct log_line *line = &outcome->lines[i];

		write_item(journal, "say", tone_words[line->tone], line->heading, line->text);
	}
	for (int i = 0; i < outcome->roll_count; i++) {
		const struct dice_record *roll = &outcome->rolls[i];

		write_item(journal, "dice", phrase_format("%d", roll->side).text, roll->purpose,
			   roll->faces);
	}
}

/* A save may have come from anywhere, so its text is cleaned before it can reach a terminal. */
static char *cleaned(const char *text)
{
	struct buffer clean = {0};

	text_add_clean(&clean, text);
	return buffer_take(&clean);
}

static void read_item(char *const *item, struct outcome *outcome)
{
	int side = 0;

	if (strcmp(item[0], "say") == 0) {
		int tone = larger_of(text_find_word(item[1], tone_words), TONE_PLAIN);
		char *text = cleaned(item[3]);

		outcome_add_line(outcome, (enum tone)tone, item[2], text);
		free(text);
	} else if (strcmp(item[0], "dice") == 0 && text_to_number(item[1], &side)) {
		bool sound = side >= FIRST_SIDE && side <= SECOND_SIDE && !text_problem(item[2]) &&
			     !item[3][strspn(item[3], "123456")];

		if (sound)
			outcome_add_roll(outcome, side, item[2], item[3]);
	} else if (strcmp(item[0], "secret") == 0) {
		outcome->secret = true;
	}
}

void entry_read(const struct session *session, enum viewer viewer, int number, struct entry *entry)
{
	const struct bookmark *mark = &session->entries[number];
	const struct line *line = line_of(session, number);

	*entry = (struct entry){.turn = mark->turn, .phase = mark->phase, .is_step = mark->is_step};
	for (int at = ENTRY_ITEMS; at + ITEM_WORDS <= line->count; at += ITEM_WORDS)
		read_item(line->words + at, &entry->outcome);
	bool withheld = entry->outcome.secret && !viewer_knows(viewer, mark->secret_side);

	entry->command = cleaned(withheld ? "" : line->words[ENTRY_COMMAND]);
}

bool entry_is_hidden(const struct session *session, enum viewer viewer, int number)
{
	const struct bookmark *mark = &session->entries[number];

	return mark->silent && !viewer_knows(viewer, mark->secret_side);
}

int session_entry_end(const struct session *session)
{
	return session->entry_count;
}

bool session_entry(const struct session *session, enum viewer viewer, int number,
		   struct entry *entry)
{
	if (!session->entries[number].stands || entry_is_hidden(session, viewer, number))
		return false;
	entry_read(session, viewer, number, entry);
	return true;
}

void entry_free(struct entry *entry)
{
	free(entry->command);
	outcome_free(&entry->outcome);
}

void session_turn_lines(const struct session *session, struct outcome *said)
{
	/* Enough for any one Turn's steps, and a limit on the work in a Turn that never ends. */
	enum { MOST_ENTRIES_READ = 400 };
	int numbers[MOST_ENTRIES_READ];
	int count = 0;
	struct entry entry;

	for (int number = session->last_headed; number >= 0 && count < MOST_ENTRIES_READ;
	     number = session->entries[number].earlier_headed) {
		const struct bookmark *mark = &session->entries[number];

		if (mark->stands && mark->turn != session->game.state->turn)
			break;
		if (mark->stands)
			numbers[count++] = number;
	}
	while (count > 0) {
		entry_read(session, VIEWER_PUBLIC, numbers[--count], &entry);
		for (int i = 0; i < entry.outcome.line_count; i++) {
			const struct log_line *line = &entry.outcome.lines[i];

			outcome_add_line(said, line->tone, line->heading, line->text);
		}
		entry_free(&entry);
	}
}

void session_replay(const struct session *session, replay_visitor *visit, void *context)
{
	struct game game = {.setup = session->setup, .state = state_new()};
	struct phrase ignored;
	struct entry entry;

	state_copy(game.state, session->setup->opening);
	visit(context, &game, NULL);
	for (int number = 0; number < session->entry_count; number++) {
		if (!session->entries[number].stands)
			continue;
		if (!history_apply(session, number, FORWARDS, game.state))
			break;
		if (!game_check(&game, &ignored) ||
		    !session_entry(session, VIEWER_PUBLIC, number, &entry))
			continue;
		visit(context, &game, &entry);
		entry_free(&entry);
	}
	free(game.state);
}
