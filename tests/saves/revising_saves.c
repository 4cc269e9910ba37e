/* A revision on disk: torn, damaged, and in the saves of earlier releases. */
#include <stdlib.h>
#include <string.h>

#include "adjutant/memory.h"
#include "json_reading.h"
#include "revising.h"

START_TEST(a_save_cut_at_any_byte_has_the_whole_revision_or_none)
{
	start("skirmish");
	play("shock scouts; note Hello; next; shock tank");
	size_t before = strlen(session_text(playing()));

	play("revise 1 shock scouts 2");
	char *text = strdup(session_text(playing()));
	size_t length = strlen(text);

	for (size_t cut = before; cut <= length; cut++) {
		struct problems problems = {0};

		start_session(session_parse("save", text, cut, SESSION_READ, &problems));
		problems_free(&problems);
		expect("soviet/scouts.shock", cut >= length - 1 ? "2" : "1");
		expect("soviet/tank.shock", "1");
		play("undo");
		expect("soviet/tank.shock", cut >= length - 1 ? "1" : "0");
	}
	free(text);
}
END_TEST

START_TEST(a_power_cut_that_loses_a_sector_of_a_revision_loses_only_the_revision)
{
	enum { SECTOR = 512 };
	struct problems problems = {0};

	start("skirmish");
	play(wrong_team);
	size_t before = strlen(session_text(playing()));

	play("revise 1 dice 12346");
	char *text = strdup(session_text(playing()));
	size_t length = strlen(text);

	ck_assert_uint_gt(length, before + SECTOR + 20);
	memset(text + before + 10, 0, SECTOR);
	start_session(session_parse("save", text, length, SESSION_READ, &problems));
	expect("soviet.points", "3");
	problems_free(&problems);
	free(text);
}
END_TEST

START_TEST(a_revision_that_does_not_fit_the_save_is_damage)
{
	static const char *const counts[] = {"replaces\t3", "replaces\t1", "replaces\t0",
					     "rolled\t2"};
	struct problems problems = {0};

	start("skirmish");
	play("shock scouts; next; revise 1 shock scouts 2");
	struct buffer text = forged(session_text(playing()), "replaces\t2", counts[_i]);

	ck_assert_ptr_null(session_parse("save", text.bytes, text.length, SESSION_READ, &problems));
	start_session(session_parse("save", text.bytes, text.length, SESSION_SALVAGE, &problems));
	expect("soviet/scouts.shock", "1");
	problems_free(&problems);
	buffer_free(&text);
}
END_TEST

/* Each has dice that the released program rolled after the step, except Periods, which has a
 * secret. */
static const struct {
	const char *name;
	const char *revision;
	const char *kept;
} released[] = {
	{"chain-of-command-1", "revise 3 activate british/section-3/bren", "british.force_morale"},
	{"order-pool-1", "revise 5 order drop-squad-1 retreat", "fleet.orders"},
	{"campaign-1", "revise 1 place depot Glatz", "prussia/royal-army.morale"},
	{"periods-1", "revise 3 place strike Planes 1", "blue/flank.arrives"},
};

/* The faces of every roll in the game. */
static struct phrase all_faces(void)
{
	struct buffer faces = {0};
	struct entry entry;

	for (int number = 0; number < session_entry_end(playing()); number++) {
		if (!session_entry(playing(), VIEWER_UMPIRE, number, &entry))
			continue;
		for (int i = 0; i < entry.outcome.roll_count; i++)
			buffer_list(&faces, " ", "%s", entry.outcome.rolls[i].faces);
		entry_free(&entry);
	}
	return phrase_take(&faces);
}

START_TEST(a_released_save_is_revised_with_its_dice)
{
	open_frozen(released[_i].name);
	struct phrase faces = all_faces();
	struct phrase kept = look_up(released[_i].kept);

	ck_assert_str_ne(kept.text, "(missing)");
	play(released[_i].revision);
	not_said("dropped");
	ck_assert_str_eq(all_faces().text, faces.text);
	expect(released[_i].kept, kept.text);
}
END_TEST

/* Like the saves beside it, this one must open in every later release, and is never changed. */
START_TEST(a_frozen_save_with_revisions_resumes_whole)
{
	struct buffer positions = {0};
	struct buffer now = {0};
	struct phrase missing = {""};

	read_source_file("tests/frozen/revised-1.jsonl", &positions);
	open_frozen("revised-1");
	game_json(session_game(playing()), NULL, &now);
	ck_assert_msg(json_includes(buffer_text(&now), strchr(buffer_text(&positions), '\n') + 1,
				    &missing),
		      "%s differs", missing.text);
	struct phrase faces = all_faces();

	play("revise 1 shock soviet/scouts 1");
	ck_assert_str_eq(all_faces().text, faces.text);
	expect("turn", "2");
	play("undo; undo; undo; undo");
	expect("german/feldwebel.status", "killed");
	while (!strstr(reply_to(VIEWER_UMPIRE, "undo"), "nothing to undo"))
		continue;
	buffer_free(&now);
	game_json(session_game(playing()), NULL, &now);
	ck_assert_msg(json_includes(buffer_text(&now), buffer_text(&positions), &missing),
		      "%s differs", missing.text);
	buffer_free(&now);
	buffer_free(&positions);
}
END_TEST

void add_tests(TCase *tests)
{
	tcase_add_test(tests, a_save_cut_at_any_byte_has_the_whole_revision_or_none);
	tcase_add_test(tests,
		       a_power_cut_that_loses_a_sector_of_a_revision_loses_only_the_revision);
	tcase_add_loop_test(tests, a_revision_that_does_not_fit_the_save_is_damage, 0, 4);
	tcase_add_loop_test(tests, a_released_save_is_revised_with_its_dice, 0, COUNT_OF(released));
	tcase_add_test(tests, a_frozen_save_with_revisions_resumes_whole);
}
