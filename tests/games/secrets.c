/* Two games that differ only in a hidden bid or flank march must look the same. */
#include <stdlib.h>
#include <string.h>

#include "adjutant/memory.h"
#include "seating.h"
#include "stepping.h"

/* Frees the outcome. */
static void add_outcome(struct outcome *outcome, struct buffer *seen)
{
	buffer_format(seen, "%s\n", buffer_text(&outcome->error));
	for (int i = 0; i < outcome->line_count; i++)
		buffer_format(seen, "%s\n", outcome->lines[i].text);
	view_text(&outcome->page, 80, seen);
	outcome_free(outcome);
}

static void add_reply(const char *command, struct buffer *seen)
{
	struct outcome outcome = {0};

	session_run_as(playing(), VIEWER_PUBLIC, command, &outcome);
	add_outcome(&outcome, seen);
}

/* All that is seen as the same commands follow a secret, be they accepted or refused. */
static char *watch(const char *scenario, const char *opening, const char *secret,
		   const char *const *commands)
{
	struct buffer seen = {0};

	start(scenario);
	play(opening);
	play(secret);
	public_text(&seen);
	for (; *commands; commands++) {
		add_reply(*commands, &seen);
		public_text(&seen);
	}
	return buffer_take(&seen);
}

static void assert_alike(char *one, char *other)
{
	size_t at = 0;

	while (one[at] && one[at] == other[at])
		at++;
	ck_assert_msg(one[at] == other[at], "'%.80s' differs from '%.80s'", one + at, other + at);
	free(one);
	free(other);
}

static const char *const until_the_notice[] = {
	"state",
	"place strike Jets 1",
	"add north unit Flank",
	"add north Sappers",
	"remove fla",
	"mark north/flank suppressed",
	"set north/flank.arrives 9",
	"remove north/flank",
	"next all",
	"move rifles half",
	"move north/armour full",
	"next",
	"next",
	"fire rifles",
	"fire north/armour",
	"mark rifles suppressed",
	"remove north/armour",
	"set step markers",
	"next",
	"flank north left 3 jeeps",
	"undo",
	"redo",
	NULL,
};

static const char *const flank_orders[] = {
	"flank north left 4 rifles",
	"flank north right 9 north/armour jeeps rifles",
	"flank north left 4 rifles; set north/flank.arrives 7; set jeeps.flanking yes",
};

START_TEST(a_flank_march_looks_like_none)
{
	assert_alike(watch("meeting", "answer first", "", until_the_notice),
		     watch("meeting", "answer first", flank_orders[_i], until_the_notice));
}
END_TEST

START_TEST(undoing_past_a_flank_march_does_not_tell)
{
	static const char *const undoing[] = {"next", "undo", "undo", "undo", "redo", "redo", NULL};

	assert_alike(watch("meeting", "answer first", "", undoing),
		     watch("meeting", "answer first", flank_orders[0], undoing));
}
END_TEST

static char *preview_after(const char *secret)
{
	static const char *const lines[] = {"reveal north", "set turn 9", "set north.notice 9"};
	struct buffer seen = {0};

	start("meeting");
	play("answer first");
	play(secret);
	for (int i = 0; i < COUNT_OF(lines); i++) {
		struct outcome outcome = {0};

		command_preview(&sit(VIEWER_PUBLIC)->game, lines[i], &outcome);
		add_outcome(&outcome, &seen);
	}
	return buffer_take(&seen);
}

START_TEST(a_preview_does_not_find_a_flank_march)
{
	assert_alike(preview_after(""), preview_after(flank_orders[0]));
}
END_TEST

START_TEST(an_announcement_gives_no_size_or_kind)
{
	static const char *const announced[] = {
		"set step markers", "next", "state", "next all", "move rifles half", NULL,
	};

	assert_alike(
		watch("meeting", "answer first", "flank north left 3 rifles", announced),
		watch("meeting", "answer first", "flank north left 3 jeeps rangers", announced));
	expect("north/flank.status", "announced");
}
END_TEST

START_TEST(a_held_bid_does_not_show)
{
	static const char *const waiting[] = {
		"state", "answer 99", "next", "set north.orders 2", "undo",
		"undo",	 "redo",      "pass", "set step orders",    NULL,
	};

	assert_alike(watch("outpost", "answer 34; answer 22", "answer 0", waiting),
		     watch("outpost", "answer 34; answer 22", "answer 9", waiting));
}
END_TEST

START_TEST(both_bids_show_once_both_are_in)
{
	start("outpost");
	play("answer 34; answer 22; answer 7");
	assert_shown("bid 7", false);
	play("set north.orders 6; answer 1");
	assert_shown("bid 6", true);
	expect("north.orders", "0");
}
END_TEST

void add_tests(TCase *tests)
{
	tcase_add_loop_test(tests, a_flank_march_looks_like_none, 0, COUNT_OF(flank_orders));
	tcase_add_test(tests, undoing_past_a_flank_march_does_not_tell);
	tcase_add_test(tests, a_preview_does_not_find_a_flank_march);
	tcase_add_test(tests, an_announcement_gives_no_size_or_kind);
	tcase_add_test(tests, a_held_bid_does_not_show);
	tcase_add_test(tests, both_bids_show_once_both_are_in);
}
