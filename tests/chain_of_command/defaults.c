/* What forms suggest, and the order in which they list troops. */
#include "adjutant/draft.h"
#include "seating.h"

static struct draft draft;

static void begin(enum viewer viewer, const char *start)
{
	const struct seat *seat = sit(viewer);

	draft_free(&draft);
	draft_begin(&draft, &seat->game, command_begun(start));
}

/* The first few choices for a slot, with a star on each that Enter alone would not take. */
static struct phrase first_choices(int slot, int count)
{
	struct choices choices = {0};
	struct buffer list = {0};

	draft_choices(&draft, slot, &choices);
	for (int i = 0; i < count; i++)
		buffer_list(&list, ",", "%s%s", choices.items[i].text,
			    choices.items[i].is_never_default ? "*" : "");
	choices_free(&choices);
	return phrase_take(&list);
}

START_TEST(the_last_target_comes_first_and_then_those_on_the_table)
{
	static const char *const attacks[] = {"fire", "assault"};

	start("combined");
	play("deploy raiders; fire bren militia close; answer skip");
	for (int i = 0; i < 2; i++) {
		begin(VIEWER_PUBLIC, attacks[i]);
		draft_set(&draft, 0, "blue/section/rifles");
		assert_phrase(first_choices(1, 3), "red/militia,red/raiders,red/squad*");
		draft_set(&draft, 0, "blue/mortar");
		ck_assert_str_eq(draft.slots[1].text, "");
		assert_phrase(first_choices(1, 3), "red/raiders,red/militia,red/squad*");
	}
}
END_TEST

START_TEST(a_close_combat_gives_a_last_target_until_that_has_gone)
{
	start("combined");
	play("assault section militia; answer skip");
	begin(VIEWER_PUBLIC, "fire");
	draft_set(&draft, 0, "blue/section");
	ck_assert_str_eq(draft.slots[1].text, "red/militia");
	play("exit militia");
	begin(VIEWER_PUBLIC, "fire");
	draft_set(&draft, 0, "blue/section");
	ck_assert_str_eq(draft.slots[1].text, "");
	assert_phrase(first_choices(1, 1), "red/squad*");
}
END_TEST

START_TEST(a_seat_is_suggested_its_own_side)
{
	start("combined");
	play("set blue.points 6");
	begin(VIEWER_PUBLIC, "place bombardment");
	draft_set(&draft, 2, "1");
	ck_assert_str_eq(draft.slots[3].text, "blue");
	begin(VIEWER_SECOND_SIDE, "place bombardment");
	draft_set(&draft, 2, "1");
	ck_assert_str_eq(draft.slots[3].text, "red");
	begin(VIEWER_SECOND_SIDE, "place barrage");
	draft_set(&draft, 2, "1");
	ck_assert_str_eq(draft.slots[3].text, "red");
	begin(VIEWER_SECOND_SIDE, "spend");
	ck_assert_str_eq(draft.slots[0].text, "");
	play("set red.points 6");
	begin(VIEWER_SECOND_SIDE, "spend");
	ck_assert_str_eq(draft.slots[0].text, "red");
	start("race-for-the-bridges");
	begin(VIEWER_SECOND_SIDE, "place strike");
	draft_set(&draft, 2, "1");
	ck_assert_str_eq(draft.slots[3].text, "red");
}
END_TEST

void add_tests(TCase *tests)
{
	tcase_add_test(tests, the_last_target_comes_first_and_then_those_on_the_table);
	tcase_add_test(tests, a_close_combat_gives_a_last_target_until_that_has_gone);
	tcase_add_test(tests, a_seat_is_suggested_its_own_side);
}
