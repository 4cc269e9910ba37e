#include "story.h"

#include <string.h>

#include "adjutant/ruleset.h"
#include "escape.h"

struct story {
	struct buffer *markdown;
	const struct game *game;
	int turn;
	int gauge[SECOND_SIDE + 1];
	struct buffer heading; /* of a Phase or step, held back until something happens in it */
	struct buffer item;
	bool in_list;
};

static void begin_turn(struct story *story, int turn)
{
	const char *turn_word = story->game->setup->ruleset->turn_word;

	story->turn = turn;
	story->in_list = false;
	buffer_truncate(&story->heading, 0);
	markdown_block(story->markdown, "### ", phrase_format("%s %d", turn_word, turn).text, "");
}

static void end_turn(struct story *story)
{
	const struct game *game = story->game;
	struct phrase standing = phrase_format(
		"%s: %s %d, %s %d.", game->setup->ruleset->gauge_title, side_name(game, FIRST_SIDE),
		story->gauge[FIRST_SIDE], side_name(game, SECOND_SIDE), story->gauge[SECOND_SIDE]);

	markdown_block(story->markdown, "*", standing.text, "*");
}

static void write_heading(struct story *story)
{
	if (story->heading.length == 0)
		return;
	markdown_block(story->markdown, "**", buffer_text(&story->heading), "**");
	buffer_truncate(&story->heading, 0);
	story->in_list = false;
}

static void write_item(struct story *story)
{
	if (story->item.length == 0)
		return;
	write_heading(story);
	if (!story->in_list)
		markdown_begin_block(story->markdown);
	buffer_add(story->markdown, "- ");
	markdown_escape(story->markdown, buffer_text(&story->item));
	buffer_add_char(story->markdown, '\n');
	buffer_truncate(&story->item, 0);
	story->in_list = true;
}

static void tell_line(struct story *story, const struct entry *entry, const struct log_line *line)
{
	if (line->tone == TONE_HEADING) {
		write_item(story);
		buffer_truncate(&story->heading, 0);
		buffer_add(&story->heading, line->text);
	} else if (!entry->is_step && line->tone == TONE_NOTICE) {
		write_item(story);
		write_heading(story);
		markdown_block(story->markdown, "> ", line->text, "");
		story->in_list = false;
	} else if (line->tone != TONE_FAINT && line->tone != TONE_PROMPT) {
		buffer_list(&story->item, " ", "%s", line->text);
	}
}

/* One command can end a Turn and begin the next. The new Turn's lines start at its last heading. */
static int first_line_of_turn(const struct outcome *outcome)
{
	for (int i = outcome->line_count - 1; i >= 0; i--)
		if (outcome->lines[i].tone == TONE_HEADING)
			return i;
	return outcome->line_count;
}

static void tell_lines(struct story *story, const struct entry *entry, int from, int to)
{
	for (int i = from; i < to; i++)
		tell_line(story, entry, &entry->outcome.lines[i]);
	write_item(story);
}

/* Uses the replay's Turn, not the entry's, because a note remains when its Turn is undone. */
static void visit(void *context, const struct game *after, const struct entry *entry)
{
	struct story *story = context;
	int told = 0;

	for (int side = FIRST_SIDE; side <= SECOND_SIDE; side++)
		story->gauge[side] = after->setup->views.gauge(after, side);
	if (!entry) {
		begin_turn(story, after->state->turn);
		return;
	}
	if (after->state->turn != story->turn) {
		told = first_line_of_turn(&entry->outcome);
		tell_lines(story, entry, 0, told);
		end_turn(story);
		begin_turn(story, after->state->turn);
	}
	tell_lines(story, entry, told, entry->outcome.line_count);
}

void story_write(void *markdown, const struct session *session)
{
	struct story story = {.markdown = markdown, .game = session_game(session)};
	const char *turn_word = story.game->setup->ruleset->turn_word;

	markdown_block(markdown, "## ", phrase_format("%s by %s", turn_word, turn_word).text, "");
	session_replay(session, visit, &story);
	end_turn(&story);
	buffer_free(&story.heading);
	buffer_free(&story.item);
}
