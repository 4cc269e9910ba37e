/* The frozen saves that have platoons, campaign lists and phones' taps open whole, and play on. */
#include <string.h>

#include "adjutant/memory.h"
#include "adjutant/report.h"
#include "json_reading.h"
#include "playing.h"

static const struct club_save {
	const char *name;
	const char *play_on;
	const char *key;
	const char *value;
	const char *in_report;
} saves[] = {
	{"survivors-1", "kill b-platoon/section-1/rifles",
	 "british/b-platoon/section-1/rifles.figures", "1", "2 games: 1 won, 1 lost; 7 dead"},
	{"phones-1", "redo; answer lose 1; revise 3 answer lose 1", "british/draft.force_morale",
	 "7", "Hill Farm"},
};

static void open_text(const char *text)
{
	struct problems problems = {0};

	start_session(session_parse("frozen", text, strlen(text), SESSION_READ, &problems));
	ck_assert_int_eq(problems.count, 0);
}

static void check_has_position(const char *position)
{
	struct buffer json = {0};
	struct phrase missing = {""};

	game_json(session_game(playing()), NULL, &json);
	ck_assert_msg(json_includes(json.bytes, position, &missing), "%s differs", missing.text);
	buffer_free(&json);
}

START_TEST(opens_whole_and_plays_on_and_undoes_to_its_start)
{
	const struct club_save *save = &saves[_i];
	struct buffer text = {0};
	struct buffer first_and_last = {0};
	struct outcome outcome = {0};

	read_source_file(phrase_format("tests/frozen/%s.game", save->name).text, &text);
	read_source_file(phrase_format("tests/frozen/%s.jsonl", save->name).text, &first_and_last);
	open_text(text.bytes);
	check_has_position(strchr(first_and_last.bytes, '\n') + 1);
	buffer_free(&text);
	report_markdown(playing(), &text);
	ck_assert_ptr_nonnull(strstr(text.bytes, save->in_report));

	play(save->play_on);
	open_text(session_text(playing()));
	expect(save->key, save->value);
	while (session_run(playing(), "undo", &outcome))
		outcome_free(&outcome);
	check_has_position(first_and_last.bytes);
	outcome_free(&outcome);
	buffer_free(&first_and_last);
	buffer_free(&text);
}
END_TEST

void add_tests(TCase *tests)
{
	tcase_add_loop_test(tests, opens_whole_and_plays_on_and_undoes_to_its_start, 0,
			    COUNT_OF(saves));
}
