/* Writing an entry, and reading the entries back. */
#include "entry.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "adjutant/interpreter.h"
#include "adjutant/memory.h"
#include "adjutant/piece.h"

static const char *const tone_words[TONE_COUNT + 1] = {
	[TONE_PLAIN] = "plain",	    [TONE_FAINT] = "faint",	[TONE_STRONG] = "strong",
	[TONE_HEADING] = "heading", [TONE_KEY] = "key",		[TONE_GOOD] = "good",
	[TONE_NOTICE] = "notice",   [TONE_CAUTION] = "caution", [TONE_BAD] = "bad",
	[TONE_WARNING] = "warning", [TONE_ALARM] = "alarm",	[TONE_DIE] = "die",
	[TONE_RED_DIE] = "red-die", [TONE_PROMPT] = "prompt",	[TONE_HARM] = "harm",
};

void entry_write_words(struct journal *journal, const char *kind, const char *first,
		       const char *second, const char *third)
{
	line_add(journal, kind);
	line_add(journal, first);
	line_add(journal, second);
	line_add(journal, third);
}

void entry_write_item(struct journal *journal, const char *kind, const char *word)
{
	entry_write_words(journal, kind, word, "", "");
}

void session_sign(struct session *session, struct signature signature)
{
	session->signature = signature;
}

void entry_sign(struct journal *journal, struct signature signature)
{
	if (signature.force)
		entry_write_words(journal, "phone", phrase_format("%d", signature.force).text,
				  phrase_format("%" PRIu64, signature.receipt).text,
				  signature.page ? phrase_format("%d", signature.page).text : "");
}

bool session_has_signature(const struct session *session, struct signature signature)
{
	for (int i = session->change_count - 1; i >= 0; i--)
		if (session->changes[i].by.receipt == signature.receipt &&
		    session->changes[i].by.force == signature.force)
			return true;
	return false;
}

void entry_write(struct journal *journal, uint64_t draws, const char *command,
		 const struct outcome *outcome)
{
	line_add(journal, phrase_format("%" PRIu64, draws).text);
	line_add(journal, command);
	if (outcome->secret)
		entry_write_item(journal, "secret", phrase_format("%d", outcome->secret_side).text);
	for (int i = 0; i < outcome->line_count; i++) {
		const struct log_line *line = &outcome->lines[i];

		entry_write_words(journal, "say", tone_words[line->tone], line->heading,
				  line->text);
	}
	for (int i = 0; i < outcome->task_count; i++)
		entry_write_item(journal, "task", outcome->tasks[i]);
	for (int i = 0; i < outcome->roll_count; i++) {
		const struct dice_record *roll = &outcome->rolls[i];

		entry_write_words(journal, "dice", phrase_format("%d", roll->side).text,
				  roll->purpose, roll->faces);
	}
}

void entry_write_links(struct journal *journal, const struct game *game,
		       const struct outcome *outcome)
{
	for (int i = 0; i < outcome->origin_count; i++)
		entry_write_item(journal, "origin",
				 piece_path(game, piece_at(game, outcome->origins[i])).text);
	if (outcome->goes_back_for)
		entry_write_item(journal, "went-back",
				 piece_path(game, piece_at(game, outcome->goes_back_for)).text);
}

void entry_write_cancelling(struct journal *journal, const struct session *session, uint64_t draws,
			    int number)
{
	const struct outcome secret = {.secret = true,
				       .secret_side = session->entries[number].secret_side};

	entry_write(journal, draws, entry_line(session, number)->words[ENTRY_COMMAND], &secret);
	if (secret.secret_side)
		entry_write_item(journal, "cancelled", "");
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
	} else if (strcmp(item[0], "task") == 0) {
		char *text = cleaned(item[1]);

		outcome_add_task(outcome, text);
		free(text);
	} else if (strcmp(item[0], "dice") == 0 && text_to_number(item[1], &side)) {
		bool sound = side >= FIRST_SIDE && side <= SECOND_SIDE && !text_problem(item[2]) &&
			     !item[3][strspn(item[3], "123456")];

		if (sound)
			outcome_add_roll(outcome, side, item[2], item[3]);
	}
}

void entry_read(const struct session *session, enum viewer viewer, int number, struct entry *entry)
{
	const struct bookmark *mark = &session->entries[number];
	const struct line *line = entry_line(session, number);

	*entry = (struct entry){
		.turn = mark->turn,
		.phase = mark->phase,
		.turn_after = mark->turn_after,
		.phase_after = mark->phase_after,
		.is_step = mark->is_step,
		.phone = mark->by.force,
		.outcome = {.secret = mark->secret, .secret_side = mark->secret_side},
	};
	for (int at = ENTRY_ITEMS; at + ITEM_WORDS <= line->count; at += ITEM_WORDS) {
		if (strcmp(line->words[at], "answers") == 0)
			text_to_number(line->words[at + 1], &entry->answered);
		read_item(line->words + at, &entry->outcome);
	}
	entry->command = cleaned(
		entry_is_withheld(session, viewer, number) ? "" : line->words[ENTRY_COMMAND]);
}

/* Minor remarks, such as that a unit deploys, are left out unless there is nothing else. */
static void add_main_lines(const struct outcome *outcome, size_t enough, struct buffer *text)
{
	for (int i = 0; i < outcome->line_count; i++) {
		bool last_chance = i + 1 == outcome->line_count && text->length == 0;
		enum tone tone = outcome->lines[i].tone;

		if ((tone == TONE_FAINT || tone == TONE_PROMPT) && !last_chance)
			continue;
		if (text->length > enough) {
			buffer_add(text, " …");
			return;
		}
		buffer_list(text, " ", "%s", outcome->lines[i].text);
	}
}

/* A revision's first line says what it was for. */
static struct phrase summarise(const struct session *session, int number, size_t enough)
{
	struct buffer text = {0};
	struct entry entry;

	entry_read(session, VIEWER_PUBLIC, number, &entry);
	if (entry.outcome.line_count == 0)
		buffer_add(&text, *entry.command ? command_title(&session->game, entry.command)
				  : session->entries[number].is_apart ? "a secret pick"
								      : "a secret order");
	else if (session->entries[number].revision_end)
		buffer_add(&text, entry.outcome.lines[0].text);
	else
		add_main_lines(&entry.outcome, enough, &text);
	entry_free(&entry);
	return phrase_take(&text);
}

struct phrase entry_summary(const struct session *session, int number)
{
	enum { TWO_LINES = 140 };

	return summarise(session, number, TWO_LINES);
}

struct phrase entry_gist(const struct session *session, int number)
{
	return summarise(session, number, 0);
}

void session_tell_change(const struct session *session, const struct change *change,
			 struct outcome *said)
{
	if (change->entry < 0)
		return;
	const struct bookmark *mark = &session->entries[change->entry];
	bool took_back = mark->revision_end && mark->purpose == PURPOSE_TAKE_BACK;
	bool undoes = (change->kind == CHANGE_UNDO) != took_back;
	/* The first line of a burst that has grown only names the key, for undo to quote. */
	int line = took_back || (mark->revision_end && mark->purpose == PURPOSE_KEY);
	struct entry entry;

	if (change->kind != CHANGE_ENTRY || took_back)
		outcome_add_line(said, TONE_NOTICE, "",
				 phrase_format("%s: %s", undoes ? "Undid" : "Redid",
					       entry_summary(session, change->entry).text)
					 .text);
	if (change->kind != CHANGE_ENTRY)
		return;
	entry_read(session, VIEWER_PUBLIC, change->entry, &entry);
	for (const struct log_line *lines = entry.outcome.lines; line < entry.outcome.line_count;
	     line++)
		outcome_add_line(said, lines[line].tone, "", lines[line].text);
	entry_free(&entry);
}

bool session_change_gives_hand(const struct session *session, const struct change *change,
			       const struct piece *piece)
{
	if (change->kind == CHANGE_UNDO || change->entry < 0)
		return false;
	const char *path = entry_item(session, change->entry, "origin");
	const struct piece *given = path ? piece_find(&session->game, path) : NULL;

	return piece_is(&session->game, given, TRAIT_FORCE) &&
	       slot_is_within(session->game.state, given->ref, piece->ref);
}

int session_cancelled_order(const struct session *session, int side, struct phrase *command)
{
	int end = session->cancellings[side];
	struct entry entry;

	if (!end || !session->entries[end - 1].stands)
		return 0;
	for (int number = 0; number < session->entry_count; number++)
		if (session->entries[number].silent &&
		    session_is_step(session, (enum viewer)side, number))
			return 0;
	entry_read(session, (enum viewer)side, end - 1, &entry);
	*command = phrase_format("%s", entry.command);
	entry_free(&entry);
	return end;
}

/* One command can end a Phase and begin the next, which it announces in its last heading. */
struct moment entry_moment(const struct entry *entry, int line)
{
	int heading = entry->outcome.line_count - 1;

	while (heading >= 0 && entry->outcome.lines[heading].tone != TONE_HEADING)
		heading--;
	if (heading >= 0 && line >= heading)
		return (struct moment){entry->turn_after, entry->phase_after};
	return (struct moment){entry->turn, entry->phase};
}

bool session_is_step(const struct session *session, enum viewer viewer, int number)
{
	const struct bookmark *mark = &session->entries[number];

	return mark->is_step && mark->stands && !entry_is_withheld(session, viewer, number);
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

void session_phase_tasks(const struct session *session, struct outcome *said)
{
	/* More than any one Phase has, and a limit on the work in a Phase that never ends. */
	enum { MOST_ENTRIES_READ = 100 };
	const struct state *now = session->game.state;
	int first = session->entry_count;
	struct entry entry;

	for (int read = 0; first > 0 && read < MOST_ENTRIES_READ; first--) {
		const struct bookmark *mark = &session->entries[first - 1];

		if (mark->stands &&
		    (mark->turn_after != now->turn || mark->phase_after != now->phase))
			break;
		read += entry_is_in_sequence(session, first - 1);
	}
	for (int number = first; number < session->entry_count; number++) {
		if (!session->entries[number].has_tasks ||
		    !session_entry(session, VIEWER_PUBLIC, number, &entry))
			continue;
		for (int i = 0; i < entry.outcome.task_count; i++)
			outcome_add_task(said, entry.outcome.tasks[i]);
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
