/* The report as a web page: its chart, and that it holds nothing but our own markup. */
#include "program.h"
#include "reporting.h"
#include "saving.h"

enum { DEEPEST = 16 };

/* The page must have only these elements, properly nested, and no attribute that could load. */
static void check_markup(void)
{
	static const char known[] =
		" html head title style body div h1 h2 h3 h4 p b span blockquote "
		"table tr th td svg g text meta br path rect circle ";
	struct phrase open[DEEPEST];
	struct buffer page = {0};
	int depth = 0;

	report_html(playing(), &page);
	for (const char *at = strstr(buffer_text(&page), "<html"); at; at = strchr(at + 1, '<')) {
		bool closes = at[1] == '/';
		const char *name = at + 1 + closes;
		struct phrase tag = phrase_format(" %.*s ", (int)strcspn(name, " >"), name);
		struct phrase whole = phrase_format("%.*s", (int)strcspn(at, ">"), at);

		ck_assert_msg(strstr(known, tag.text), "%s", whole.text);
		ck_assert_msg(!strstr(whole.text, "src=") && !strstr(whole.text, "href") &&
				      !strstr(whole.text, " on"),
			      "%s", whole.text);
		if (closes) {
			ck_assert(depth > 0 && strcmp(open[--depth].text, tag.text) == 0);
		} else if (!strstr(" meta br path rect circle ", tag.text)) {
			ck_assert_int_lt(depth, DEEPEST);
			open[depth++] = tag;
		}
	}
	ck_assert_int_eq(depth, 0);
	ck_assert_ptr_null(strstr(buffer_text(&page), "url("));
	buffer_free(&page);
}

START_TEST(the_chart_has_each_gauge_and_the_turning_points)
{
	start("skirmish");
	play("kill lieutenant; answer lose 3; set turn 2; set german.force_morale 0");
	reported("<g class=\"first\"><path class=\"line\" d=\"M44 64H254V154H884\"/>");
	reported("<g class=\"second\"><path class=\"line\" d=\"M44 68H674V338H884\"/>");
	reported("<circle cx=\"254\" cy=\"42\" r=\"11\"/><text x=\"254\" y=\"46\">1</text>");
	reported("<b class=\"number\">1</b> <b class=\"when\">Turn 1, Phase 1 (Soviet)</b>");
	reported(">Turn 2</text>");
}
END_TEST

static const struct {
	const char *typed;
	const char *written;
} hostile[] = {
	{"<script>alert(1)</script>", "&lt;script&gt;alert(1)&lt;/script&gt;"},
	{"</title></svg><img src=x>", "&lt;/title&gt;&lt;/svg&gt;&lt;img src=x&gt;"},
	{"a\" onload=\"b", "a&quot; onload=&quot;b"},
	{"&lt; <!-- %s%n a", "&amp;lt; &lt;!-- %s%n a"},
};

START_TEST(the_players_words_are_only_text)
{
	const char *typed = hostile[_i].typed;
	const char *written = hostile[_i].written;
	static const char *const commands[] = {"note", "label mob"};

	start(phrase_format("scenario: '%s'\nbriefing: '%s'\nsides:\n  - name: '%s'\n"
			    "    force_morale: 9\n"
			    "    army: {army: Odd, units: [{name: 'Mob %s', figures: 5}]}\n"
			    "  - {name: Blue, force_morale: 9, army: german-infantry}\n",
			    typed, typed, typed, typed)
		      .text);
	play("kill mob 1; dice 12345");
	for (int i = 0; i < COUNT_OF(commands); i++) {
		struct outcome outcome = {0};

		ck_assert(session_run(playing(), phrase_format("%s x %s", commands[i], typed).text,
				      &outcome));
		outcome_free(&outcome);
	}
	check_markup();
	reported(phrase_format("<title>%s</title>", written).text);
	reported(phrase_format("<blockquote><p>%s</p>", written).text);
	reported(phrase_format("<td>Mob %s</td>", written).text);
	reported(phrase_format("<p>Note: x %s</p>", written).text);
	reported(phrase_format("is labelled &quot;x %s&quot;", written).text);
}
END_TEST

START_TEST(a_platoons_name_is_only_text)
{
	const char *typed = hostile[_i].typed;

	start(phrase_format("scenario: Odd\nsides:\n  - name: Red\n    platoons:\n"
			    "      - {name: '%s', force_morale: 9, army: soviet-rifle}\n"
			    "      - {name: Other, force_morale: 9, army: soviet-rifle}\n"
			    "  - {name: Blue, force_morale: 9, army: german-infantry}\n",
			    typed)
		      .text);
	check_markup();
	reported(phrase_format("<h4>%s</h4>", hostile[_i].written).text);
	reported(phrase_format(">Red · %s</text>", hostile[_i].written).text);
}
END_TEST

static const char *const scenarios[] = {"skirmish", "meeting",	 "outpost",
					"frontier", "hill-farm", "battalions"};

START_TEST(any_game_makes_a_sound_page)
{
	play_random_game(scenarios[_i % COUNT_OF(scenarios)], (unsigned)_i + 20, 300);
	check_markup();
}
END_TEST

START_TEST(the_flag_asks_for_the_page)
{
	start_saved("test.game");
	play("note Hello");
	const struct program *result = program_run("report test.game --html", "");

	ck_assert_int_eq(result->status, 0);
	ck_assert_ptr_nonnull(strstr(buffer_text(&result->output), "<p>Note: Hello</p>"));
	ck_assert_int_eq(program_run("check test.game --html", "")->status, 2);
}
END_TEST

void add_tests(TCase *tests)
{
	tcase_add_test(tests, the_chart_has_each_gauge_and_the_turning_points);
	tcase_add_loop_test(tests, the_players_words_are_only_text, 0, COUNT_OF(hostile));
	tcase_add_loop_test(tests, any_game_makes_a_sound_page, 0, 3 * COUNT_OF(scenarios));
	tcase_add_loop_test(tests, a_platoons_name_is_only_text, 0, COUNT_OF(hostile));
	tcase_add_test(tests, the_flag_asks_for_the_page);
}
