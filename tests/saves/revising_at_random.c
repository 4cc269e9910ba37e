/* What must hold of any revision, in seeded random games of each kind. */
#include <stdlib.h>
#include <string.h>

#include "adjutant/memory.h"
#include "random_command.h"
#include "saving.h"

enum { SEEDS = 3, STEPS = 40, REVISIONS = 25 };

static const char *const scenarios[] = {"skirmish",   "crossroads", "meeting",
					"outpost",    "frontier",   "hill-farm",
					"battalions", "tanks",	    "objectives"};

struct step {
	struct phrase command;
	struct phrase
		question; /* the kind, platoon and subject of the one that it answered, or "" */
	int questions_after;
	int figures_asked; /* how many of those are for figures */
};

static struct generator generator;
static struct step steps[STEPS];

static bool accepts(const char *command)
{
	struct outcome outcome = {0};
	bool accepted = session_run(playing(), command, &outcome);

	outcome_free(&outcome);
	return accepted;
}

static bool tells_of_mend(const struct entry *entry)
{
	return !entry->is_step && !*entry->command && entry->outcome.lines->tone == TONE_NOTICE;
}

/* The position with its secrets, and every die and line of the log but those that tell of a mend.
 * The caller frees it. */
static char *whole_game(void)
{
	struct buffer text = {0};
	struct entry entry;

	game_json(session_game(playing()), NULL, &text);
	for (int number = 0; number < session_entry_end(playing()); number++) {
		if (!session_entry(playing(), VIEWER_UMPIRE, number, &entry))
			continue;
		for (int i = 0; i < entry.outcome.line_count && !tells_of_mend(&entry); i++)
			buffer_format(&text, "\n%d.%d %s", entry.turn, entry.phase,
				      entry.outcome.lines[i].text);
		for (int i = 0; i < entry.outcome.roll_count; i++)
			buffer_format(&text, " [%s]", entry.outcome.rolls[i].faces);
		entry_free(&entry);
	}
	return buffer_take(&text);
}

static void assert_game_is(const char *wanted, const char *after)
{
	char *found = whole_game();
	size_t at = 0;

	while (found[at] && found[at] == wanted[at])
		at++;
	size_t from = at > 60 ? at - 60 : 0;

	ck_assert_msg(found[at] == wanted[at], "after '%s': '%.160s' is not '%.160s'", after,
		      found + from, wanted + from);
	free(found);
}

static struct phrase question_for(const char *command)
{
	const struct game *game = session_game(playing());
	const struct question *question = command_answers(game, command);

	if (!question)
		return (struct phrase){0};
	return phrase_format(
		"%d %d %s", question->kind, question->platoon,
		piece_path(game, piece_at(game, question->subject
							? question->subject
							: larger_of(question->side, FIRST_SIDE)))
			.text);
}

/* A random command that would be a step now. */
static struct phrase random_step(bool may_roll)
{
	const struct game *game = session_game(playing());

	for (;;) {
		struct buffer line = {0};
		struct outcome outcome = {0};
		struct game copy = game_copy(game, &outcome);

		random_command(game, &generator, &line);
		bool fits = command_run(&copy, buffer_text(&line)) &&
			    !(outcome.command->flags & COMMAND_NO_STEP) &&
			    !state_equal(copy.state, game->state) &&
			    (may_roll || !outcome.wanted_dice);
		struct phrase command = phrase_take(&line);

		free(copy.state);
		outcome_free(&outcome);
		if (fits)
			return command;
	}
}

static int step_count(void)
{
	int count = 0;

	for (int number = 0; number < session_entry_end(playing()); number++)
		count += session_is_step(playing(), VIEWER_UMPIRE, number);
	return count;
}

static void play_steps(const char *scenario, bool may_roll)
{
	start(scenario);
	for (int count = 0; count < STEPS;) {
		struct step *step = &steps[count];

		step->command = random_step(may_roll);
		step->question = question_for(step->command.text);
		if (!accepts(step->command.text))
			continue;
		/* A leader who takes a kill can drop an answer, which would renumber the steps. */
		if (step_count() == count + 1)
			count++;
		else
			play("undo");
		step->questions_after = question_count(session_game(playing()), 0);
		step->figures_asked = question_count(session_game(playing()), QUESTION_FIGURE);
	}
}

/* `revise` for a random step: with its own command, or with none. */
static struct phrase random_revision(bool to_itself)
{
	struct entry entry;
	int step = 1 + random_below(&generator, step_count());
	int number = -1;

	for (int seen = 0; seen < step;)
		seen += session_is_step(playing(), VIEWER_UMPIRE, ++number);
	session_entry(playing(), VIEWER_UMPIRE, number, &entry);
	struct phrase line = phrase_format("revise %d %s", step, to_itself ? entry.command : "");

	entry_free(&entry);
	return line;
}

/* The game is revised in earnest between times, so that revised steps are put to the test too, and
 * every view is drawn of what that leaves. */
START_TEST(revising_a_step_to_itself_changes_nothing)
{
	struct buffer shown = {0};

	generator = (struct generator){.seed = (uint64_t)_i + 1};
	play_steps(scenarios[_i / SEEDS], true);
	for (int i = 0; i < REVISIONS; i++) {
		struct phrase line = random_revision(true);
		char *before = whole_game();

		play(line.text);
		said("Nothing on the table is different");
		assert_game_is(before, line.text);
		free(before);
		accepts(random_revision(false).text);
		public_text(&shown);
		buffer_free(&shown);
		accepts(random_step(true).text);
	}
}
END_TEST

START_TEST(a_revision_that_leaves_another_state_names_a_difference)
{
	int differing = 0;

	generator = (struct generator){.seed = (uint64_t)_i + 301};
	play_steps(scenarios[_i / SEEDS], true);
	for (int i = 0; i < 2 * REVISIONS; i++) {
		struct phrase line = random_revision(false);
		struct outcome outcome = {0};
		char *before = state_now();

		if (i % 2)
			line = phrase_format("%s%s", line.text, random_step(true).text);
		if (session_run(playing(), line.text, &outcome)) {
			char *after = state_now();
			bool differs = strcmp(before, after) != 0;

			ck_assert_msg(!differs || !strstr(outcome.result.bytes, "[]"),
				      "'%s' names no difference", line.text);
			differing += differs;
			play("undo");
			free(after);
		}
		outcome_free(&outcome);
		free(before);
	}
	ck_assert_int_gt(differing, 0);
}
END_TEST

START_TEST(undo_and_redo_restore_across_restarts)
{
	int accepted = 0;

	generator = (struct generator){.seed = (uint64_t)_i + 101};
	play_steps(scenarios[_i / SEEDS], true);
	for (int i = 0; i < REVISIONS / 2; i++) {
		struct phrase line = random_revision(false);
		char *before = whole_game();

		if (accepts(line.text)) {
			char *after = whole_game();

			reopen();
			assert_game_is(after, line.text);
			play("undo");
			assert_game_is(before, "undo");
			reopen();
			play("redo");
			free(before);
			before = after;
			accepted++;
		}
		assert_game_is(before, line.text);
		free(before);
	}
	ck_assert_int_gt(accepted, 0);
	while (accepts("undo"))
		continue;
	ck_assert(state_equal(session_game(playing())->state,
			      session_game(playing())->setup->opening));
}
END_TEST

/*
 * Plays the steps afresh with one struck out or changed, and gives the command put in its place.
 * False if that is no guide to the revision: a step is refused, an answer would go to another
 * question, or `next all` meets other questions than it did.
 */
static bool play_straight_through(int revised, bool strikes, struct phrase *instead)
{
	for (int i = 0; i < revised; i++)
		play(steps[i].command.text);
	*instead = strikes ? (struct phrase){0} : random_step(false);
	if (!strikes && !accepts(instead->text))
		return false;
	for (const struct step *step = steps + revised + 1; step < steps + STEPS; step++) {
		int entries = session_entry_end(playing());

		if (strcmp(question_for(step->command.text).text, step->question.text) != 0 ||
		    !accepts(step->command.text) || session_entry_end(playing()) == entries)
			return false;
		/* A revision lets a step keep the figure that it was played with. */
		if (question_count(session_game(playing()), QUESTION_FIGURE) > step->figures_asked)
			return false;
		if (strcmp(step->command.text, "next all") == 0 &&
		    question_count(session_game(playing()), 0) != step->questions_after)
			return false;
	}
	return true;
}

START_TEST(a_revised_game_equals_the_same_commands_played_straight_through)
{
	int compared = 0;

	generator = (struct generator){.seed = (uint64_t)_i + 201};
	start(scenarios[_i / SEEDS]);
	char *opening = memory_copy_text(session_text(playing()));

	play_steps(scenarios[_i / SEEDS], false);
	char *played = memory_copy_text(session_text(playing()));

	for (int i = 0; i < REVISIONS; i++) {
		int revised = random_below(&generator, STEPS);
		struct phrase instead;

		reopen_from(opening);
		if (!play_straight_through(revised, i % 2, &instead))
			continue;
		struct phrase line = phrase_format("revise %d %s", revised + 1, instead.text);
		char *straight = whole_game();

		reopen_from(played);
		play(line.text);
		/* A step that keeps what it had on the table is not the step that would be played.
		 */
		if (!strstr(look_up("result.differences").text, "Step ")) {
			assert_game_is(straight, line.text);
			compared++;
		}
		free(straight);
	}
	ck_assert_int_ge(compared, 3);
	free(opening);
	free(played);
}
END_TEST

void add_tests(TCase *tests)
{
	int games = SEEDS * COUNT_OF(scenarios);

	tcase_add_loop_test(tests, revising_a_step_to_itself_changes_nothing, 0, games);
	tcase_add_loop_test(tests, a_revision_that_leaves_another_state_names_a_difference, 0,
			    games);
	tcase_add_loop_test(tests, undo_and_redo_restore_across_restarts, 0, games);
	tcase_add_loop_test(tests, a_revised_game_equals_the_same_commands_played_straight_through,
			    0, games);
}
