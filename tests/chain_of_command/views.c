/* What the players see: rosters, panels, the checklist, explanations and lessons. */
#include <string.h>

#include "adjutant/memory.h"
#include "playing.h"

enum { NARROW = 37, SHORT = 13, WIDE = 78, TALL = 30 };

static struct buffer seen;

static const struct game *game_now(void)
{
	return session_game(playing());
}

static const struct views *views(void)
{
	return &game_now()->setup->views;
}

/* Keeps the view as a screen would clip it, and frees it. Returns its rows. */
static int look_at(struct view *view)
{
	struct view lines = {0};

	view_layout(view, view->width, OVERFLOW_CLIP, &lines);
	buffer_truncate(&seen, 0);
	view_text(&lines, view->width, &seen);
	int rows = lines.count;

	view_free(&lines);
	view_free(view);
	return rows;
}

#define sees(words)                                                                                \
	ck_assert_msg(strstr(buffer_text(&seen), words), "no '%s' in:\n%s", words,                 \
		      buffer_text(&seen))
#define lacks(words)                                                                               \
	ck_assert_msg(!strstr(buffer_text(&seen), words), "'%s' in:\n%s", words, buffer_text(&seen))

static int look_at_roster(int side, int width, int height)
{
	struct view view = {.width = width, .height = height};

	roster_fit(game_now(), side, NULL, &view);
	return look_at(&view);
}

static int look_at_panel(const char *title, int width, int height)
{
	const struct panel *panel = game_now()->setup->ruleset->panels;
	struct view view = {.width = width, .height = height};

	while (strcmp(panel->title, title) != 0)
		panel++;
	panel->fill(game_now(), &view);
	return look_at(&view);
}

static void look_at_explanation(const char *path)
{
	struct view view = {.width = 2 * WIDE};

	views()->explain(game_now(), piece_find(game_now(), path), &view);
	look_at(&view);
}

static void look_at_checklist(void)
{
	static struct checklist list;
	struct view view = {.width = WIDE};

	struct seat seat;

	seat_begin(&seat, playing(), VIEWER_PUBLIC);
	list.count = 0;
	views()->checklist(game_now(), &list);
	seat_show_checklist(&seat, &list, &view);
	seat_free(&seat);
	look_at(&view);
}

START_TEST(a_tight_roster_puts_leaders_in_their_sections_rows)
{
	start("crossroads");
	play("deploy british/section-2; deploy british/section-3");
	play("hit british/section-1/bren 1 6 british/section-1/rifles 1 3");
	look_at_roster(FIRST_SIDE, NARROW, SHORT);
	sees("HIT ON 1");
	play("leader-check british/section-1/corporal 6");
	ck_assert_int_le(look_at_roster(FIRST_SIDE, NARROW, SHORT), SHORT);
	sees("Section 1 f Cpl");
	sees("9 on 8  PINNED");
	sees("2 men ●●●●●● 6");
	lacks("…");
	play("deploy german/squad-1; deploy german/squad-2; deploy german/squad-3");
	look_at_roster(SECOND_SIDE, NARROW, SHORT);
	sees("5 men  F Panzerfaust");
	look_at_roster(FIRST_SIDE, WIDE, TALL);
	sees("f Corporal");
	sees("with Bren");
}
END_TEST

START_TEST(no_status_is_clipped_at_the_smallest_size)
{
	start("crossroads");
	play("hit british/section-1/bren 0 19; rally british/section-1/bren 9; shock british/piat "
	     "3");
	play("shock british/section-2/bren 20; stun british/section-3/corporal; mark british/piat "
	     "overwatch");
	play("add british team The longest name in the whole army 2; shock british/the-longest 44");
	look_at_roster(FIRST_SIDE, NARROW, SHORT);
	sees("lifting");
	sees("20 on 10  BROKEN");
	sees("44  BROKEN");
	sees("PINNED");
	sees("STUNNED");
}
END_TEST

START_TEST(a_roomy_roster_gives_the_reason_for_cover)
{
	start("skirmish");
	play("enter soviet/scouts wood; mark soviet/scouts tactical");
	look_at_roster(FIRST_SIDE, 2 * WIDE, TALL);
	sees("hard cover (Wood, Tactical)");
}
END_TEST

START_TEST(the_dice_panel_gives_the_chances_and_then_the_uses)
{
	start("skirmish");
	look_at_panel("Dice", NARROW, 3);
	sees("Double Phase 20% · Turn End 4%");
	play("dice 66321");
	ck_assert_int_eq(look_at_panel("Dice", NARROW, 3), 3);
	sees(" 6   6   3   2   1");
	sees("Junior, Section, Team");
	sees("Soviet again next");
	lacks("…");
	play("activate soviet/tank");
	look_at_panel("Dice", WIDE, 8);
	sees("●   ●");
	sees("(3)");
	sees("or 2+1 Junior");
}
END_TEST

START_TEST(the_turn_end_is_foretold_and_then_remembered)
{
	start("skirmish");
	play("shock german/squad-1/mg42 20; answer skip; shock soviet/scouts 3; rally "
	     "soviet/scouts");
	play("place smoke Grenade; mark german/jop-2 captured");
	look_at_panel("If the Turn ended now", 3 * WIDE, 2);
	sees("Squad 1 would rout · German would lose Jump-Off Point 2 · Scouts would no longer be "
	     "Pinned · Grenade smoke would go");
	look_at_panel("On the table", NARROW, 3);
	sees("to Turn End");
	look_at_roster(SECOND_SIDE, NARROW, SHORT);
	sees("2  CAPTURED");
	play("end-turn");
	look_at_checklist();
	sees("▸ 1 Stunned leaders");
	sees("Take off Grenade");
	play("next all; answer 4; next all; answer skip; next all");
	look_at_checklist();
	sees("✓ 8 Buildings");
	sees("Take off Grenade");
	sees("Force Morale 9 → 7");
	sees("Take off Squad 1: it routs (20 on 10)");
}
END_TEST

START_TEST(a_random_event_is_the_first_step_and_is_ticked_only_when_it_is_over)
{
	start("skirmish");
	play("dice 66661; next; answer 6");
	look_at_checklist();
	sees("▸  1 Random Event");
	ck_assert_ptr_null(strstr(buffer_text(&seen), "▸  2"));
	play("answer none");
	look_at_checklist();
	sees("✓  1 Random Event");
	sees("▸  2 Stunned leaders");
}
END_TEST

START_TEST(an_explanation_says_what_would_change_the_status)
{
	start("skirmish");
	play("shock soviet/section-1/lmg 4");
	look_at_explanation("soviet/section-1/rifles");
	sees("4 Shock on 10 figures. 7 more Pins it, 16 breaks it.");
	play("shock soviet/section-1/lmg 8");
	look_at_explanation("soviet/section-1");
	sees("PINNED: 12 Shock on 10 figures. Rally 2 and it lifts");
	sees("cannot move");
	play("shock soviet/section-1/lmg 8");
	look_at_explanation("soviet/section-1");
	sees("Rally 1 or it routs");
}
END_TEST

START_TEST(resuming_lists_what_was_suffered)
{
	struct view view = {.width = WIDE};

	start("skirmish");
	play("hit soviet/section-1/lmg 3 0 soviet/section-1/rifles 1 2; enter soviet/section-1 "
	     "wood");
	views()->on_table(game_now(), &view);
	look_at(&view);
	sees("5 men, 2 Shock, in Wood");
	lacks("Section 2");
}
END_TEST

START_TEST(each_lesson_fits_three_lines)
{
	start("tutorial");
	for (const struct lesson *lesson = game_now()->setup->ruleset->lessons; lesson->title;
	     lesson++) {
		struct view view = {0};
		struct view lines = {0};

		view_line(&view, TONE_PLAIN, "%s", lesson->text);
		view_layout(&view, 76, OVERFLOW_WRAP, &lines);
		ck_assert_int_le(lines.count, 3);
		view_free(&view);
		view_free(&lines);
	}
}
END_TEST

START_TEST(help_finds_the_words_that_players_use)
{
	static const char *const searches[][2] = {
		{"elevated", "Heights, turrets and passengers"},
		{"upper floor", "Heights, turrets and passengers"},
		{"APC", "Vehicles: tanks, carriers"},
		{"close combat", "Close combat (assault"},
		{"grenade", "A grenade is 2 hits"},
		{"double open ground", "The double is for open ground only"},
	};

	start("crossroads");
	for (int i = 0; i < COUNT_OF(searches); i++) {
		play(phrase_format("help %s", searches[i][0]).text);
		said(searches[i][1]);
	}
}
END_TEST

static const struct {
	const char *commands;
	const char *foretold;
} outlooks[] = {
	{"note quiet", "Nothing that is recorded would change"},
	{"place barrage Screen 3", "Screen would lose a round"},
	{"place bombardment Stonk 2", "Stonk would lose a round"},
	{"place bombardment Stonk 1", "Stonk would end"},
	{"place countdown Dusk 3 turns", "Dusk would have 2 Turns to go"},
	{"place countdown Dusk 1 turns", "Dusk would run out"},
	{"place countdown Fuse 2", "Fuse would have 1 Phase to go"},
	{"place countdown Fuse 1", "Fuse would run out"},
	{"mark soviet/scouts tactical", "1 marker would go"},
	{"mark soviet/scouts moved", "1 marker would count down"},
	{"mark soviet/scouts moved; next", "1 marker would go"},
	{"dice 66661", "Soviet would have a Random Event"},
	{"dice 66661; next; answer 1; next all; next", "would grow"},
	{"dice 66661; next; answer 4", "The rain would begin"},
	{"dice 66661; next; answer 6; answer german/jop-1; next all; next", "would lift"},
};

START_TEST(whatever_would_run_down_at_the_turn_end_is_foretold)
{
	start("skirmish");
	play(outlooks[_i].commands);
	look_at_panel("If the Turn ended now", 3 * WIDE, 2);
	sees(outlooks[_i].foretold);
	lacks(" · ");
}
END_TEST

START_TEST(troops_are_foretold_to_unpin_when_their_bombardment_would_end)
{
	start("skirmish");
	play("place bombardment Stonk 1; bombard german/squad-1");
	look_at_panel("If the Turn ended now", 3 * WIDE, 2);
	sees("Squad 1 would no longer be Pinned\nStonk would end");
}
END_TEST

void add_tests(TCase *tests)
{
	tcase_add_test(tests, a_tight_roster_puts_leaders_in_their_sections_rows);
	tcase_add_test(tests, no_status_is_clipped_at_the_smallest_size);
	tcase_add_test(tests, a_roomy_roster_gives_the_reason_for_cover);
	tcase_add_test(tests, the_dice_panel_gives_the_chances_and_then_the_uses);
	tcase_add_test(tests, the_turn_end_is_foretold_and_then_remembered);
	tcase_add_test(tests, a_random_event_is_the_first_step_and_is_ticked_only_when_it_is_over);
	tcase_add_test(tests, an_explanation_says_what_would_change_the_status);
	tcase_add_test(tests, resuming_lists_what_was_suffered);
	tcase_add_test(tests, each_lesson_fits_three_lines);
	tcase_add_test(tests, help_finds_the_words_that_players_use);
	tcase_add_loop_test(tests, whatever_would_run_down_at_the_turn_end_is_foretold, 0,
			    COUNT_OF(outlooks));
	tcase_add_test(tests, troops_are_foretold_to_unpin_when_their_bombardment_would_end);
}
