/* A question's answers, with no screen. */
#include "adjutant/answers.h"
#include "adjutant/memory.h"
#include "seating.h"

static struct answers answers;

static struct phrase labels(void)
{
	struct buffer all = {0};

	answers_gather(&sit(VIEWER_PUBLIC)->game, &answers);
	for (int i = 0; i < answers.count; i++)
		buffer_list(&all, ",", "%s", answers.items[i].label.text);
	return phrase_take(&all);
}

START_TEST(a_roll_takes_faces_and_lists_the_other_ways)
{
	start("skirmish");
	play("kill soviet/lieutenant");
	assert_phrase(labels(), "Points lost,Skip");
	ck_assert_int_eq(answers.typed, TYPED_FACES);
	play("set soviet.points 6");
	assert_phrase(labels(), "Avoid it,Points lost,Skip");
}
END_TEST

START_TEST(a_bid_takes_a_number)
{
	start("outpost");
	play("answer 3 3; answer 3 3");
	assert_phrase(labels(), "");
	ck_assert_int_eq(answers.typed, TYPED_NUMBER);
}
END_TEST

START_TEST(each_of_a_few_choices_is_an_answer_that_keeps_its_number)
{
	start("skirmish");
	play("remove german/jop-1; dice 66661; next; answer 3");
	assert_phrase(labels(), "German Jump-Off Point 2,German Jump-Off Point 3,Skip");
	ck_assert_int_eq(answers.typed, TYPED_NOTHING);
	ck_assert_int_eq(answers.items[0].number, 2);
	ck_assert_int_eq(answers.items[2].number, 0);
	play(answers.items[1].line.text);
	expect("german/jop-3.markers", "blocked");
}
END_TEST

START_TEST(fire_and_close_combat_take_counts_before_faces)
{
	static const char *const steps[][2] = {
		{"fire blue/section squad close", "answer hits"},
		{"answer hits 1", "answer scored"},
		{"answer skip; assault blue/section squad", "answer scored"}};

	start("ground");
	for (int i = 0; i < COUNT_OF(steps); i++) {
		play(steps[i][0]);
		assert_phrase(labels(), "Skip");
		ck_assert_int_eq(answers.typed, TYPED_COUNTS);
		assert_phrase(command_opening(answers.usual), steps[i][1]);
	}
}
END_TEST

void add_tests(TCase *tests)
{
	tcase_add_test(tests, fire_and_close_combat_take_counts_before_faces);
	tcase_add_test(tests, a_roll_takes_faces_and_lists_the_other_ways);
	tcase_add_test(tests, a_bid_takes_a_number);
	tcase_add_test(tests, each_of_a_few_choices_is_an_answer_that_keeps_its_number);
}
