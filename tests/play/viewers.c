/* Each viewer sees what is public and his own secrets, in views, the log, JSON and previews alike.
 */
#include <stdlib.h>
#include <string.h>

#include "public_text.h"
#include "seating.h"

static const char *const flanks[] = {"flank north left 5 north/armour",
				     "flank north right 7 rifles jeeps"};

static char *seen_by(enum viewer viewer, const char *scenario, const char *opening,
		     const char *secret)
{
	struct buffer seen = {0};
	struct outcome preview = {0};

	start(scenario);
	play(opening);
	play(secret);
	visible_text_of(playing(), viewer, &seen);
	command_preview(&sit(viewer)->game,
			question_count(session_game(playing()), 0) ? "answer 3" : "set turn 9",
			&preview);
	for (int i = 0; i < preview.line_count; i++)
		buffer_add(&seen, preview.lines[i].text);
	outcome_free(&preview);
	return buffer_take(&seen);
}

static bool can_tell(enum viewer viewer, const char *scenario, const char *opening, const char *one,
		     const char *other)
{
	char *with_one = seen_by(viewer, scenario, opening, one);
	char *with_other = seen_by(viewer, scenario, opening, other);
	bool differ = strcmp(with_one, with_other) != 0;

	free(with_one);
	free(with_other);
	return differ;
}

START_TEST(only_its_side_and_the_umpire_can_tell_a_secret)
{
	for (enum viewer viewer = VIEWER_PUBLIC; viewer <= VIEWER_UMPIRE; viewer++) {
		bool knows = viewer == VIEWER_FIRST_SIDE || viewer == VIEWER_UMPIRE;

		ck_assert(can_tell(viewer, "outpost", "answer 3 3; answer 3 3", "answer 1",
				   "answer 5") == knows);
		ck_assert(can_tell(viewer, "meeting", "answer first", flanks[0], flanks[1]) ==
			  knows);
		ck_assert(can_tell(viewer, "meeting", "answer first", flanks[0], "state") == knows);
	}
}
END_TEST

static bool sees(enum viewer viewer, const char *words)
{
	struct buffer seen = {0};

	visible_text_of(playing(), viewer, &seen);
	bool found = strstr(buffer_text(&seen), words) != NULL;

	buffer_free(&seen);
	return found;
}

START_TEST(a_secret_that_has_come_out_is_everybodys)
{
	start("outpost");
	play("answer 3 3; answer 3 3; answer 5");
	ck_assert(!sees(VIEWER_SECOND_SIDE, "\"bid\": 5"));
	play("answer 1");
	ck_assert(sees(VIEWER_SECOND_SIDE, "\"bid\": 5"));
	start("meeting");
	play("answer first; flank north left 1 north/armour");
	ck_assert(sees(VIEWER_PUBLIC, "will arrive on its left"));
	ck_assert(!sees(VIEWER_PUBLIC, "\"flanking\": true"));
	play("reveal north");
	ck_assert(sees(VIEWER_PUBLIC, "\"flanking\": true"));
}
END_TEST

START_TEST(a_saved_secret_still_belongs_to_its_side)
{
	start("meeting");
	play("answer first");
	play(flanks[0]);
	reopen();
	ck_assert(sees(VIEWER_FIRST_SIDE, flanks[0]));
	ck_assert(!sees(VIEWER_SECOND_SIDE, flanks[0]));
}
END_TEST

START_TEST(only_its_side_can_name_a_secret_piece)
{
	struct outcome outcome = {0};

	start("meeting");
	play("answer first");
	play(flanks[0]);
	ck_assert(!seat_run(sit(VIEWER_SECOND_SIDE), "remove north/flank", &outcome));
	outcome_free(&outcome);
	ck_assert(seat_run(sit(VIEWER_FIRST_SIDE), "remove north/flank", &outcome));
	outcome_free(&outcome);
	expect("north/flank", "absent");
}
END_TEST

void add_tests(TCase *tests)
{
	tcase_add_test(tests, only_its_side_and_the_umpire_can_tell_a_secret);
	tcase_add_test(tests, a_secret_that_has_come_out_is_everybodys);
	tcase_add_test(tests, a_saved_secret_still_belongs_to_its_side);
	tcase_add_test(tests, only_its_side_can_name_a_secret_piece);
}
