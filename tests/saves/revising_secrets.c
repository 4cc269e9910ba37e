/* A revision, its preview and its refusal give no secret away. */
#include <stdlib.h>
#include <string.h>

#include "adjutant/memory.h"
#include "revising.h"

/* All that a shared screen is told of some revisions, first in a preview and then in earnest. */
static char *seen_after(const char *secret)
{
	static const struct {
		int step;
		const char *command;
	} revisions[] = {
		{3, "reveal north"},
		{3, "set turn 9"},
		{2, "remove north/rifles"},
		{2, "flank north left 1 jeeps"},
		{2, "set north.initiative none"},
		{4, ""},
	};
	struct buffer seen = {0};

	start("meeting");
	play("answer first; place screen Ford");
	play(secret);
	play("next");
	for (int i = 0; i < COUNT_OF(revisions); i++) {
		struct outcome outcome = {0};

		session_preview_revision(playing(), VIEWER_PUBLIC, revisions[i].step,
					 revisions[i].command, &outcome);
		buffer_add(&seen, buffer_text(&outcome.error));
		for (int line = 0; line < outcome.line_count; line++)
			buffer_add(&seen, outcome.lines[line].text);
		outcome_free(&outcome);
	}
	/* The first two bring a flank march into the open, as they would if they were simply given.
	 */
	for (int i = 2; i < COUNT_OF(revisions); i++) {
		buffer_add(&seen,
			   reply_to(VIEWER_PUBLIC, phrase_format("revise %d %s", revisions[i].step,
								 revisions[i].command)
							   .text));
		buffer_add(&seen, reply_to(VIEWER_PUBLIC, "history"));
		buffer_add(&seen, log_text());
	}
	for (int i = 0; i < 6; i++)
		buffer_add(&seen, reply_to(VIEWER_PUBLIC, "undo"));
	return buffer_take(&seen);
}

START_TEST(a_shared_screen_cannot_tell_a_flank_march_from_none)
{
	char *without = seen_after("");
	char *with = seen_after("flank north left 4 north/rifles");

	assert_has(with, "Rifles is");
	ck_assert_str_eq(with, without);
	free(with);
	free(without);
}
END_TEST

START_TEST(a_secret_step_is_played_again_and_its_side_may_revise_it)
{
	start("meeting");
	play("answer first; place screen Ford; flank north left 4 north/rifles; next");
	reply_to(VIEWER_PUBLIC, "revise 2");
	expect("north/flank.edge", "left");
	assert_has(reply_to(VIEWER_FIRST_SIDE, "history"), "flank north left");
	ck_assert_ptr_null(strstr(reply_to(VIEWER_SECOND_SIDE, "history"), "flank"));
	ck_assert_ptr_null(
		strstr(reply_to(VIEWER_FIRST_SIDE, "revise 2 flank north right 4 jeeps"), "right"));
	expect("north/flank.edge", "right");
	refused("revise 1 remove jeeps", "could not follow");
	/* Undo takes the secret revision with the public one before it. */
	assert_has(reply_to(VIEWER_PUBLIC, "undo"), "which was: Ford");
}
END_TEST

START_TEST(a_bid_is_neither_seen_nor_found_out)
{
	start("outpost");
	play("answer 66; answer 66; answer 9");
	ck_assert_ptr_null(strstr(reply_to(VIEWER_PUBLIC, "history"), "answer 9"));
	assert_has(reply_to(VIEWER_PUBLIC, "revise 3 answer 1"), "there is no step 3");
	assert_has(reply_to(VIEWER_PUBLIC, "revise 1 answer 11"), "could give a secret away");
	assert_has(reply_to(VIEWER_PUBLIC, "revise 1 answer 56"), "could give a secret away");
	play("answer 2");
	assert_has(reply_to(VIEWER_PUBLIC, "revise 1 answer 11"), "the secret step after step 2");
	assert_has(reply_to(VIEWER_PUBLIC, "revise 1 answer 56"), "North has 4 in its pool");
}
END_TEST

void add_tests(TCase *tests)
{
	tcase_add_test(tests, a_shared_screen_cannot_tell_a_flank_march_from_none);
	tcase_add_test(tests, a_secret_step_is_played_again_and_its_side_may_revise_it);
	tcase_add_test(tests, a_bid_is_neither_seen_nor_found_out);
}
