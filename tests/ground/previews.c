/* What the forms for fire, close combat, moving and sight show, on a screen and on a page that
 * flows. */
#include <string.h>

#include "adjutant/memory.h"
#include "playing.h"

static const char *const commands[] = {
	"fire blue/section squad close",
	"fire blue/section recruits effective cover hard",
	"assault blue/section squad cover light rear",
	"move blue/section double",
	"sight 30 smoke@4 barrage@8 hedge@10",
};

static int labels_in(const char *text)
{
	const char *label = strstr(text, "1st ed.");

	return label ? 1 + labels_in(label + 1) : 0;
}

START_TEST(a_form_names_the_first_edition_once)
{
	struct outcome outcome = {0};
	struct buffer text = {0};

	start("ground");
	command_preview(session_game(playing()), commands[_i], &outcome);
	for (int i = 0; i < outcome.line_count; i++)
		buffer_add(&text, outcome.lines[i].text);
	view_text(&outcome.page, PHRASE_SIZE, &text);
	ck_assert_int_eq(labels_in(buffer_text(&text)), 1);
	buffer_free(&text);
	outcome_free(&outcome);
}
END_TEST

START_TEST(a_page_that_flows_gets_no_padding_and_no_drawing)
{
	static const char *const drawn[] = {"  ", "│", "█", "░", "━", "╌"};
	struct outcome outcome = {.page.flows = true};

	start("ground");
	command_preview(session_game(playing()), commands[_i], &outcome);
	ck_assert_int_gt(outcome.page.count, 2);
	for (const struct row *row = outcome.page.rows;
	     row < outcome.page.rows + outcome.page.count; row++)
		for (const struct span *span = row->spans; span < row->spans + row->count; span++)
			for (int i = 0; i < COUNT_OF(drawn); i++)
				ck_assert_msg(!strstr(span->text, drawn[i]), "'%s'", span->text);
	outcome_free(&outcome);
}
END_TEST

START_TEST(only_the_odds_that_could_happen_are_shown)
{
	start("ground");
	play("odds fire gun squad effective");
	said("Kills");
	not_said("Broken");
	not_said("<1%");
	play("odds fire blue/section guards close");
	said("Wiped out");
}
END_TEST

void add_tests(TCase *tests)
{
	tcase_add_loop_test(tests, a_form_names_the_first_edition_once, 0, COUNT_OF(commands));
	tcase_add_loop_test(tests, a_page_that_flows_gets_no_padding_and_no_drawing, 0,
			    COUNT_OF(commands));
	tcase_add_test(tests, only_the_odds_that_could_happen_are_shown);
}
