/* The campaign so far, in the report. */
#include "../report/reporting.h"
#include "campaigning.h"

START_TEST(a_list_with_no_record_adds_nothing)
{
	start("crossroads");
	not_reported("campaign");
}
END_TEST

START_TEST(each_game_has_its_row_and_this_one_its_losses)
{
	start_with("british-rifle", "");
	play("kill blue/section-1/rifles 4; kill blue/sergeant; win red");
	reckon("blue");
	play_on();
	play("kill blue/piat; win blue");
	reported("## The campaign so far\n\n### British rifle platoon\n\nBefore this game, 1 game: "
		 "1 lost; "
		 "0 points; 2 dead.");
	reported("| 1 | " TEST_DATE
		 " | Next | Lost | 0 | 32 | 4 | 1 | 2 | 1 | 29 | ████████████████ |");
	reported("| 2 | this game | Next | Won | 3 | 29 | 1 | 0 | | | | ███████████████ |");
	reported("<td>Lost</td><td class=\"figure\">0</td><td class=\"figure\">32</td>");
	reported("2 Next Won 3 29 1 this game");
	reported("our reading");
	not_reported("German infantry platoon");
}
END_TEST

START_TEST(names_and_tracks_stay_text)
{
	start_with("{army: '<b>Lot</b> | *1*', tracks: {'<script>x</script> | [a](b)': -3}, "
		   "history: [{scenario: '<i>Hill</i> | `5`', date: '<u>'}], units: [{name: T, "
		   "figures: 2}]}",
		   "");
	struct buffer text = {0};

	report_html(playing(), &text);
	assert_has(buffer_text(&text), "&lt;script&gt;x&lt;/script&gt;");
	report_markdown(playing(), &text);
	assert_has(buffer_text(&text), "\\| \\[a\\]");
	for (const char *const *tag =
		     (const char *[]){"<b>Lot", "<script>", "<i>Hill", "<u>", NULL};
	     *tag; tag++) {
		const char *found = strstr(buffer_text(&text), *tag);

		ck_assert_msg(!found || found[-1] == '\\', "%s is not escaped", *tag);
	}
	buffer_free(&text);
}
END_TEST

void add_tests(TCase *tests)
{
	tcase_add_test(tests, a_list_with_no_record_adds_nothing);
	tcase_add_test(tests, each_game_has_its_row_and_this_one_its_losses);
	tcase_add_test(tests, names_and_tracks_stay_text);
}
