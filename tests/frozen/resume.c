/*
 * Saves that every release must resume, play on, and undo to their start. Beside each NAME.game,
 * NAME.jsonl has its first and last positions. Never change either: a new format adds its own
 * pair, and a row to the table here.
 */
#include <string.h>

#include "adjutant/memory.h"
#include "adjutant/report.h"
#include "json_reading.h"
#include "playing.h"
#include "scratch.h"

static const struct frozen {
	const char *name;
	const char *play_on;
	const char *key;
	const char *value;
	const char *in_report;
} saves[] = {
	{"chain-of-command-1",
	 "answer skip; mark british/jop-2 captured; end-turn; next all; answer 6",
	 "british.force_morale", "6", "Smoke over the lane"},
	{"periods-1", "redo; set turn 5", "blue/flank.status", "arrived", "A close call"},
	{"order-pool-1", "answer 1", "fleet.orders", "10", "Drop squad 1"},
	{"campaign-1", "redo; next; answer 2", "prussia/royal-army.movement", "5", "Olmutz"},
	{"survivors-1", "kill b-platoon/section-1/rifles",
	 "british/b-platoon/section-1/rifles.figures", "1", "2 games: 1 won, 1 lost; 7 dead"},
	{"phones-1", "redo; answer lose 1; revise 3 answer lose 1", "british/draft.force_morale",
	 "7", "Hill Farm"},
	{"checks-1", "leader-took-it german/squad-2/obergefreiter", "german/squad-2/rifles.figures",
	 "5", "The Crossroads"},
	{"mission-1", "add british vickers; hand 66612; answer yes", "british.picks", "medic",
	 "2d6+1 half"},
};

static struct buffer positions;

static void read_frozen(const char *name, const char *extension, struct buffer *text)
{
	read_source_file(phrase_format("tests/frozen/%s.%s", name, extension).text, text);
}

/* A copy, so that playing on is really written, and really read back. */
static void resume_copy(const char *name)
{
	struct problems problems = {0};
	struct buffer text = {0};

	read_frozen(name, "jsonl", &positions);
	read_frozen(name, "game", &text);
	write_scratch_file("copy.game", buffer_text(&text));
	start_session(session_open(scratch_path("copy.game").text, SESSION_PLAY, &problems));
	ck_assert_int_eq(problems.count, 0);
	buffer_free(&text);
}

/* A later release may add keys, but must still have all of these. */
static void expect_position(const char *frozen)
{
	struct buffer now = {0};
	struct phrase missing = {""};

	game_json(session_game(playing()), NULL, &now);
	ck_assert_msg(json_includes(buffer_text(&now), frozen, &missing), "%s differs",
		      missing.text);
	buffer_free(&now);
}

START_TEST(resumes_whole)
{
	struct buffer report = {0};

	resume_copy(saves[_i].name);
	expect_position(strchr(buffer_text(&positions), '\n') + 1);
	report_markdown(playing(), &report);
	ck_assert_ptr_nonnull(strstr(buffer_text(&report), saves[_i].in_report));
	buffer_free(&report);
}
END_TEST

START_TEST(plays_on_and_undoes_to_its_start)
{
	struct problems problems = {0};
	struct outcome outcome = {0};

	resume_copy(saves[_i].name);
	play(saves[_i].play_on);
	start_session(session_open(scratch_path("copy.game").text, SESSION_READ, &problems));
	expect(saves[_i].key, saves[_i].value);
	while (session_run(playing(), "undo", &outcome))
		outcome_free(&outcome);
	ck_assert_str_eq(buffer_text(&outcome.error), "there is nothing to undo");
	outcome_free(&outcome);
	expect_position(buffer_text(&positions));
}
END_TEST

void add_tests(TCase *tests)
{
	tcase_add_loop_test(tests, resumes_whole, 0, COUNT_OF(saves));
	tcase_add_loop_test(tests, plays_on_and_undoes_to_its_start, 0, COUNT_OF(saves));
}
