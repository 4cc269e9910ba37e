/* Writing an entry, and reading the entries back. */
#include "entry.h"

#include <inttypes.h>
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

static void write_item(struct journal *journal, const char *kind, const char *first,
		       const char *second, const char *third)
{
	line_add(journal, kind);
	line_add(journal, first);
	line_add(journal, second);
	line_add(journal, third);
}

void entry_write_item(struct journal *journal, const char *kind, const char *word)
{
	write_item(journal, kind, word, "", "");
}

void session_sign(struct session *session, struct signature signature)
{
	session->signature = signature;
}

void entry_sign(struct session *session)
{
	const struct signature *signature = &session->signature;

	if (signature->force)
		write_item(&session->journal, "phone", phrase_format("%d", signature->force).text,
			   phrase_format("%" PRIu64, signature->receipt).text, "");
}

bool session_has_signature(const struct session *session, struct signature signature)
{
	/* A command is sent again within moments, so only the end of a long game is looked at. */
	enum { BYTES_SEARCHED = 500000 };
	const struct buffer *text = &session->journal.text;
	struct phrase item =
		phrase_format("\tphone\t%d\t%" PRIu64 "\t", signature.force, signature.receipt);

	return strstr(text->bytes +
			      (text->length > BYTES_SEARCHED ? text->length - BYTES_SEARCHED : 0),
		      item.text) != NULL;
}

void entry_write(struct journal *journal, const char *command, const struct outcome *outcome)
{
	line_add(journal, command);
	if (outcome->secret)
		entry_write_item(journal, "secret", phrase_format("%d", outcome->secret_side).text);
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
		.outcome = {.secret = mark->secret, .secret_side = mark->secret_side},
	};
	for (int at = ENTRY_ITEMS; at + ITEM_WORDS <= line->count; at += ITEM_WORDS) {
		if (strcmp(line->words[at], "answers") == 0)
			text_to_number(line->words[at + 1], &entry->answered);
		if (strcmp(line->words[at], "phone") == 0)
			text_to_number(line->words[at + 1], &entry->phone);
		read_item(line->words + at, &entry->outcome);
	}
	entry->command = cleaned(
		entry_is_withheld(session, viewer, number) ? "" : line->words[ENTRY_COMMAND]);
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
