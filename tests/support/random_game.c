/* The properties that every game must hold, whatever is typed. */
#include <stdlib.h>
#include <string.h>

#include "adjutant/answers.h"
#include "adjutant/load_tree.h"
#include "adjutant/unload.h"
#include "playing.h"
#include "random_command.h"

enum { COMMANDS_BETWEEN_LOOKS = 20 };

static void check_resumed_equals_live(void)
{
	const char *text = session_text(playing());
	struct problems problems = {0};
	struct session *resumed =
		session_parse("save", text, strlen(text), SESSION_READ, &problems);

	ck_assert_msg(resumed && problems.count == 0, "%s", problems_first_error(&problems));
	ck_assert(state_equal(session_game(resumed)->state, session_game(playing())->state));
	ck_assert_int_eq(session_entry_end(resumed), session_entry_end(playing()));
	start_session(resumed);
}

static void check_looked_up_would_load_as_a_book(void)
{
	const struct game *game = session_game(playing());
	struct node *book = unload_looked_up(game);
	struct problems problems = {0};

	node_set_text(book, "base", unload_edition(&game->setup->rulebook));
	setup_free(load_rules_tree(book, &problems));
	ck_assert_msg(problems.count == 0, "%s", problems_first_error(&problems));
	node_free(book);
}

/* A command that has to ask for a figure has done nothing else yet. */
static void check_asking_changed_no_piece(const struct state *before, const struct outcome *outcome)
{
	const struct game *game = session_game(playing());
	const struct question *question = question_next(game, NULL);
	const struct game earlier = {game->setup, (struct state *)before};
	const struct question *oldest = question_next(&earlier, NULL);

	if (!outcome->command->run || !question || question->kind != QUESTION_FIGURE ||
	    (oldest && oldest->kind == QUESTION_FIGURE) ||
	    question_count(game, QUESTION_FIGURE) <= question_count(&earlier, QUESTION_FIGURE) ||
	    !*question->then)
		return;
	ck_assert_int_eq(game->state->piece_end, before->piece_end);
	ck_assert_mem_eq(game->state->pieces, before->pieces,
			 (size_t)before->piece_end * sizeof(struct piece));
}

static int repeat_until_refused(const char *command, int most)
{
	struct outcome outcome = {0};
	int count = 0;

	for (; count < most && session_run(playing(), command, &outcome); count++)
		outcome_free(&outcome);
	outcome_free(&outcome);
	return count;
}

static void check_undoing_gives_the_start(int most)
{
	const struct game *game = session_game(playing());
	struct state *end = state_new();

	state_copy(end, game->state);
	int undone = repeat_until_refused("undo", most);

	ck_assert(state_equal(game->state, game->setup->opening));
	ck_assert_int_eq(repeat_until_refused("redo", undone), undone);
	ck_assert(state_equal(game->state, end));
	free(end);
}

/* Only `set` can ask for an impossible position, whether given or played again. From any other
 * command it is a rule's fault. */
static void check_refusal(const char *line, const struct outcome *outcome)
{
	const char *error = buffer_text(&outcome->error);

	ck_assert_msg(*error, "'%s' was refused with no reason", line);
	ck_assert_msg(!strncmp(line, "set ", 4) || !strncmp(line, "adjust ", 7) ||
			      strstr(error, " (set ") || !strstr(error, "that cannot be:"),
		      "'%s': %s", line, error);
}

static bool play_one(struct generator *generator, struct state *before)
{
	const struct game *game = session_game(playing());
	size_t saved = strlen(session_text(playing()));
	struct outcome outcome = {0};
	struct buffer line = {0};

	struct game asked = *game;

	asked.answering = random_question(game, generator);
	random_command(&asked, generator, &line);
	state_copy(before, game->state);
	bool accepted = session_answer_as(playing(), VIEWER_UMPIRE, asked.answering,
					  buffer_text(&line), &outcome);

	if (accepted) {
		check_asking_changed_no_piece(before, &outcome);
	} else {
		check_refusal(buffer_text(&line), &outcome);
		ck_assert_msg(state_equal(before, game->state), "'%s' changed the game",
			      line.bytes);
		ck_assert_uint_eq(strlen(session_text(playing())), saved);
	}
	outcome_free(&outcome);
	buffer_free(&line);
	return accepted;
}

/* A question is often answered before the next look at every view. */
static void draw_new_question(const struct state *before)
{
	const struct game *game = session_game(playing());
	const struct question *question = question_next(game, NULL);
	const struct game earlier = {game->setup, (struct state *)before};
	struct view view = {.width = 76};
	struct answers answers;

	if (!question || questions_are_same(question, question_next(&earlier, NULL)))
		return;
	question_show(game, question, &view);
	answers_gather(game, &answers);
	view_free(&view);
}

void play_on_at_random(unsigned seed, int commands)
{
	struct generator generator = {.seed = seed};
	struct state *before = state_new();
	struct buffer shown = {0};
	int accepted = 0;

	for (int i = 1; i <= commands; i++) {
		accepted += play_one(&generator, before);
		draw_new_question(before);
		if (i % COMMANDS_BETWEEN_LOOKS == 0)
			public_text(&shown);
		ck_assert(!strchr(buffer_text(&shown), '\033'));
		buffer_free(&shown);
		if (i == commands / 2)
			check_resumed_equals_live();
	}
	free(before);
	ck_assert_msg(accepted >= commands / 5, "only %d commands were accepted", accepted);
	check_resumed_equals_live();
	check_looked_up_would_load_as_a_book();
	check_undoing_gives_the_start(commands);
}

void play_random_game(const char *scenario, unsigned seed, int commands)
{
	start(scenario);
	play_on_at_random(seed, commands);
}
