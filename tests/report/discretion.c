/* What the report must not do: tell secrets, tell what was undone, or obey the players' markup. */
#include "reporting.h"

static char *report_of(const char *scenario, const char *before, const char *between,
		       const char *after)
{
	start(scenario);
	play(before);
	play(between);
	play(after);
	return whole_report();
}

/* Each is two games that differ only in the commands between. */
static const struct {
	const char *scenario;
	const char *before;
	const char *one;
	const char *other;
	const char *after;
} alike[] = {
	{"meeting", "answer first", "", "flank north left 4 rifles", ""},
	{"meeting", "answer first", "", "flank north right 9 north/armour jeeps",
	 "next all; note Quiet; remove jeeps; remove bikes; set step markers; next; win south"},
	{"meeting", "answer first", "flank north left 3 rifles", "flank north left 3 jeeps rangers",
	 "set step markers; next"},
	{"meeting", "answer first; flank north left 5 rifles", "", "set north/flank.arrives 7",
	 "next"},
	{"meeting", "answer first", "", "flank north left 9 rifles; set north/rifles.flanking no",
	 "add north unit Late; remove late"},
	{"outpost", "answer 34; answer 22", "answer 0", "answer 9", "note Thinking"},
	{"skirmish", "dice 12345", "", "kill soviet/scouts 2; answer 6; undo; undo", "next"},
	{"skirmish", "dice 12345", "", "next; dice 66666; undo; undo", ""},
	{"skirmish", "", "", "win german; undo", ""},
	{"skirmish", "", "win german", "win german; undo; redo", ""},
	{"skirmish", "", "note Oops", "set turn 2; note Oops; undo", ""},
};

START_TEST(secrets_and_the_undone_leave_no_trace)
{
	char *one = report_of(alike[_i].scenario, alike[_i].before, alike[_i].one, alike[_i].after);
	char *other =
		report_of(alike[_i].scenario, alike[_i].before, alike[_i].other, alike[_i].after);

	ck_assert_str_eq(one, other);
	free(one);
	free(other);
}
END_TEST

START_TEST(bids_are_told_once_both_are_in)
{
	start("outpost");
	play("answer 34; answer 22; answer 7");
	not_reported("bidding");
	play("answer 1");
	reported("North wins the bidding, 7 to 1.");
}
END_TEST

/* tests/report/render puts such texts through a real renderer. */
static const struct {
	const char *typed;
	const char *written;
} escapes[] = {
	{"Plain words, (1st ed.): 12\" at 10:30!", "Plain words, (1st ed.): 12\" at 10:30!"},
	{"*a* _b_ `c` ~d~", "\\*a\\* \\_b\\_ \\`c\\` \\~d\\~"},
	{"a | b \\", "a \\| b \\\\"},
	{"<b>a</b> &amp;", "&lt;b&gt;a&lt;/b&gt; &amp;amp;"},
	{"[a](http://b) WWW.c.org", "\\[a\\](http\\://b) WWW\\.c.org"},
	{"a@b.org @ 3", "a@&#8288;b.org @ 3"},
	{"# a #", "\\# a \\#"},
	{"- a - b", "\\- a - b"},
	{"21. Panzer", "21\\. Panzer"},
	{"7.5cm gun", "7.5cm gun"},
	{"{{a}} $b$", "\\{\\{a\\}\\} \\$b\\$"},
};

START_TEST(names_are_escaped_in_headings_and_sentences)
{
	const char *typed = escapes[_i].typed;
	const char *written = escapes[_i].written;

	start(phrase_format("scenario: '%s'\nbriefing: '%s'\nsides:\n"
			    "  - {name: '%s', force_morale: 9, army: soviet-rifle}\n"
			    "  - {name: Blue, force_morale: 9, army: german-infantry}\n",
			    typed, typed, typed)
		      .text);
	play("deploy section-1");
	reported(phrase_format("# %s\n\nChain of Command", written).text);
	reported(phrase_format("\n> %s\n", written).text);
	reported(phrase_format("\n### %s\n", written).text);
	reported(phrase_format(".** %s deploys", written).text);
}
END_TEST

START_TEST(a_note_is_escaped)
{
	start("skirmish");
	play("note <i>Charge</i> *now* %s");
	reported("> Note: &lt;i&gt;Charge&lt;/i&gt; \\*now\\* %s\n");
}
END_TEST

void add_tests(TCase *tests)
{
	tcase_add_loop_test(tests, secrets_and_the_undone_leave_no_trace, 0, COUNT_OF(alike));
	tcase_add_test(tests, bids_are_told_once_both_are_in);
	tcase_add_loop_test(tests, names_are_escaped_in_headings_and_sentences, 0,
			    COUNT_OF(escapes));
	tcase_add_test(tests, a_note_is_escaped);
}
