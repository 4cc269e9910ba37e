/* A track is a whole number, a number with a half, or a word. */
#include "../report/reporting.h"
#include "campaigning.h"

#define ONE_TEAM "units: [{name: T, figures: 2}]"

static const struct {
	const char *typed;
	const char *kept; /* NULL if it is refused */
} values[] = {
	{"3", "3"},	  {"+03", "3"},	       {"-9999", "-9999"},   {"2.5", "2.5"},
	{"2.50", "2.5"},  {"2.0", "2"},	       {"2½", "2.5"},	     {".5", "0.5"},
	{"-.5", "-0.5"},  {"-0", "0"},	       {"Gloomy", "Gloomy"}, {"2nd line", "2nd line"},
	{"no", "no"},	  {"2.25", NULL},      {"2.05", NULL},	     {"2,5", NULL},
	{"9999.5", NULL}, {"999999999", NULL}, {"1/2", NULL},	     {"12345678901", NULL},
	{"-", NULL},	  {"", NULL},	       {"a\tb", NULL},
};

START_TEST(a_value_is_kept_in_its_usual_form_or_refused)
{
	struct track track = {"Outlook", "7"};
	struct phrase error = {""};

	ck_assert_int_eq(track_set(&track, values[_i].typed, &error), values[_i].kept != NULL);
	ck_assert_str_eq(track.value, values[_i].kept ? values[_i].kept : "7");
	if (!values[_i].kept)
		assert_has(error.text, "from -9999 to 9999");
}
END_TEST

START_TEST(a_step_keeps_the_half_and_leaves_a_word_alone)
{
	struct track half = {"Opinion", "0.5"};
	struct track word = {"Outlook", "Gloomy"};
	struct phrase error;

	ck_assert(track_step(&half, -1, &error));
	ck_assert_str_eq(half.value, "-0.5");
	ck_assert(!track_step(&word, 1, &error));
	ck_assert_str_eq(word.value, "Gloomy");
}
END_TEST

START_TEST(they_pass_through_the_save_to_the_report_and_the_next_list)
{
	start_with("{tracks: {Outlook: Gloomy, Opinion: 2.5, Men: -.5, Rung: 3, Mood: "
		   "'<b>x</b>'}, " ONE_TEAM "}",
		   "");
	reckon("blue");
	assert_has(write_list("next.yaml"), "Outlook: Gloomy");
	for (const char *const *words =
		     (const char *[]){"Opinion: 2.5", "Men: -0.5", "Rung: 3", NULL};
	     *words; words++)
		assert_has(write_list("next.yaml"), *words);
	reported("| Outlook | Gloomy |");
	reported("| Opinion | 2.5 |");
	reported("&lt;b&gt;x&lt;/b&gt;");
}
END_TEST

START_TEST(a_bad_value_in_a_list_is_refused_with_its_line)
{
	write_scratch_file("list.yaml", "army: Lot\n" ONE_TEAM "\ntracks:\n  Opinion: 2.25\n");
	program_must_end("check list.yaml", 1, "list.yaml:4:3: Opinion cannot be '2.25'");
}
END_TEST

void add_tests(TCase *tests)
{
	tcase_add_loop_test(tests, a_value_is_kept_in_its_usual_form_or_refused, 0,
			    COUNT_OF(values));
	tcase_add_test(tests, a_step_keeps_the_half_and_leaves_a_word_alone);
	tcase_add_test(tests, they_pass_through_the_save_to_the_report_and_the_next_list);
	tcase_add_test(tests, a_bad_value_in_a_list_is_refused_with_its_line);
}
