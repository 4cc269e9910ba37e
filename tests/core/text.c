/* Ids, matching, widths and JSON strings, none of which may depend on the locale. */
#include <string.h>

#include "adjutant/json.h"
#include "adjutant/memory.h"
#include "adjutant/text.h"
#include "runner.h"

static const char *const ids[][2] = {
	{"Section 1", "section-1"},
	{"  2\" mortar ", "2-mortar"},
	{"Sd.Kfz. 251/1", "sd-kfz-251-1"},
	{"JÄGER", "jäger"},
	{"Ja\xCC\x88ger", "jäger"},
	{"Отделение №1", "отделение-№1"},
	{"ΛΟΧΟΣ Α", "λοχος-α"},
	{"第一分隊", "第一分隊"},
	{"a\xC2\xA0\x62", "a-b"},
	{"---", ""},
};

START_TEST(an_id_is_lower_case_nfc_with_hyphens)
{
	ck_assert_str_eq(text_id(ids[_i][0]).text, ids[_i][1]);
	ck_assert_str_eq(text_id(ids[_i][1]).text, ids[_i][1]);
}
END_TEST

START_TEST(names_match_whatever_their_case_or_encoding)
{
	ck_assert(text_same_name("Straße", "STRASSE"));
	ck_assert(text_same_name("Ja\xCC\x88ger", "JÄGER"));
	ck_assert(text_same_name("Force Morale", "force_morale"));
	ck_assert(!text_same_name("Jäger", "Jager"));
	ck_assert(!text_same_name("Section 1", "Section 10"));
}
END_TEST

START_TEST(a_slip_finds_the_word_and_nonsense_does_not)
{
	static const char *const words[] = {"figures", "name", "weapon", NULL};

	ck_assert_str_eq(text_nearest_word("figrues", words), "figures");
	ck_assert_str_eq(text_nearest_word("nam", words), "name");
	ck_assert_ptr_null(text_nearest_word("colour", words));
}
END_TEST

START_TEST(a_number_is_digits_and_nothing_else)
{
	static const char *const bad[] = {"", "-", "2d6", "1.5", "1 ", "0x10", "1000000000"};
	int number = 0;

	for (int i = 0; i < COUNT_OF(bad); i++)
		ck_assert_msg(!text_to_number(bad[i], &number), "%s", bad[i]);
	ck_assert(text_to_number("09", &number) && number == 9);
	ck_assert(text_to_number("-999999999", &number) && number == -999999999);
}
END_TEST

START_TEST(wide_and_combining_characters_are_measured_and_cut_whole)
{
	ck_assert_int_eq(text_width("分隊a"), 5);
	ck_assert_int_eq(text_width("e\xCC\x81"), 1);
	ck_assert_uint_eq(text_fit("分隊", 3), strlen("分"));
	ck_assert_uint_eq(text_fit("e\xCC\x81x", 1), strlen("e\xCC\x81"));
	char small[5];

	text_copy(small, sizeof(small), "分隊");
	ck_assert_mem_eq(small, "分\0", sizeof(small));
}
END_TEST

START_TEST(a_name_has_limits)
{
	struct buffer name = {0};

	buffer_repeat(&name, "ж", NAME_MAX_CHARACTERS);
	ck_assert_ptr_null(text_name_problem(buffer_text(&name)));
	buffer_add(&name, "ж");
	ck_assert_str_eq(text_name_problem(buffer_text(&name)), "is longer than 60 characters");
	ck_assert_str_eq(text_name_problem("a\033[2J"), "has a control character");
	ck_assert_str_eq(text_name_problem("a\xFF"), "is not valid UTF-8");
	ck_assert_str_eq(text_name_problem("?!"), "has no letter or digit");
	buffer_free(&name);
}
END_TEST

START_TEST(only_the_certain_and_the_impossible_are_rounded_to_the_ends)
{
	ck_assert_str_eq(phrase_percent(0).text, "0%");
	ck_assert_str_eq(phrase_percent(0.001).text, "<1%");
	ck_assert_str_eq(phrase_percent(0.999).text, ">99%");
	ck_assert_str_eq(phrase_percent(0.375 - 1e-15).text, "38%");
	ck_assert_str_eq(phrase_percent(1).text, "100%");
}
END_TEST

START_TEST(json_is_valid_whatever_the_text)
{
	struct buffer json = {0};

	json_begin_object(&json, NULL);
	json_text(&json, "a{", "\"\\\n\033\xFF[");
	json_begin_array(&json, "b");
	json_number(&json, NULL, -1);
	json_text(&json, NULL, NULL);
	json_end_array(&json);
	json_end_object(&json);
	ck_assert_str_eq(buffer_text(&json),
			 "{\"a{\": \"\\\"\\\\\\u000a\\u001b\xEF\xBF\xBD[\", \"b\": [-1, null]}");
	buffer_free(&json);
}
END_TEST

START_TEST(a_list_or_a_phrase_that_is_cut_says_so)
{
	struct name_list names = {0};
	struct buffer endless = {0};

	name_list_add(&names, "Bren");
	name_list_add(&names, "PIAT");
	assert_phrase(name_list_take(&names), "Bren, PIAT");
	for (int i = 1; i <= 30; i++)
		name_list_add(&names,
			      phrase_format("Heavy armoured car troop number %02d", i).text);
	ck_assert_ptr_nonnull(strstr(name_list_take(&names).text, "troop number 10 and 20 more"));
	buffer_repeat(&endless, "é", PHRASE_SIZE);
	struct phrase cut = phrase_take(&endless);

	ck_assert_str_eq(cut.text + strlen(cut.text) - strlen("é…"), "é…");
	ck_assert_ptr_null(text_problem(cut.text));
}
END_TEST

void add_tests(TCase *tests)
{
	tcase_add_loop_test(tests, an_id_is_lower_case_nfc_with_hyphens, 0, COUNT_OF(ids));
	tcase_add_test(tests, names_match_whatever_their_case_or_encoding);
	tcase_add_test(tests, a_slip_finds_the_word_and_nonsense_does_not);
	tcase_add_test(tests, a_number_is_digits_and_nothing_else);
	tcase_add_test(tests, wide_and_combining_characters_are_measured_and_cut_whole);
	tcase_add_test(tests, a_name_has_limits);
	tcase_add_test(tests, only_the_certain_and_the_impossible_are_rounded_to_the_ends);
	tcase_add_test(tests, json_is_valid_whatever_the_text);
	tcase_add_test(tests, a_list_or_a_phrase_that_is_cut_says_so);
}
