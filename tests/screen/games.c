/* A whole Turn of Periods, Order Pool and Map Campaign by keys alone, and their secrets on screen.
 */
#include <stdlib.h>
#include <unistd.h>

#include "adjutant/memory.h"
#include "terminal_test.h"

static const char first_fire_screen[] =
	" Meeting                          Period 1 · Step 8 of 14 · North fires   saved\n"
	"┌ ▶ North  Units 4  Moves first ────────┬ South  Units 2  Moves second ────────┐\n"
	"│ a Jeeps    full move · recce          │ A Bikes   halted  SUPPRESSED  2      │\n"
	"│                                       │                                      │\n"
	"│ b Rangers  may fire · recce           │ B Armour  halted                     │\n"
	"│                                       │                                      │\n"
	"│ c Armour   may fire AA overwatch      │                                      │\n"
	"│                                       │                                      │\n"
	"│▸d Rifles   ✓ fired                    │                                      │\n"
	"├─ This step ───────────────────────────┼─ The period ─────────────────────────┤\n"
	"│ May fire: 2 units                     │ Each unit fires once, unless its     │\n"
	"│                                       │ last move was over half speed.       │\n"
	"│                                       │ ●●●●●●●▶······ → South moves         │\n"
	"│                                       ├─ Log ────────────────────────────────┤\n"
	"├─ Air, guns and smoke ─────────────────┤ 1.7  Period 1, step 7. South fires   ▲\n"
	"│ Aircraft  air   period 2 · North      │      back.                           │\n"
	"│ Smoke     smoke screen                │      Fire from South Armour, at the  │\n"
	"│                                       │      halt.                           │\n"
	"│                                       │ 1.8  Period 1, step 8. North fires.  │\n"
	"│                                       │      Fire from Rifles, after a half  │\n"
	"│                                       │      move.                           │\n"
	"└─ North to fire. ──────────────────────┴──────────────────────────────────────┘\n"
	" Fire from Rifles, after a half move.\n"
	" n next  f fire  s suppress  t neutralise  g go to  u undo  Space menu  ? help\n";

static const char orders_screen[] =
	" Outpost                                   Turn 1 · Orders · South's go   saved\n"
	"┌ North  Morale 8  Orders 1 ────────────┬ ▶ South  Morale 7  Orders 1 ─────────┐\n"
	"│ a Admiral   command 3 General         │ A Mayor    command 4 General         │\n"
	"│                                       │                                      │\n"
	"│ b Ensign    command 5 General         │▸B Posse    command 2 ○○ steady       │\n"
	"│                                       │                                      │\n"
	"│ c Troopers  command 3 ●○ confident    │ C Tractor  command 5 ○○ confident    │\n"
	"│                                       │                                      │\n"
	"│ d Robots    command 4 ○○ confident    │                                      │\n"
	"├─ Pools ───────────────────────────────┼─ The Turn ───────────────────────────┤\n"
	"│ North  bid 3  ●○○○○                   │ Sides alternate: order or pass. An   │\n"
	"│ South  bid 2  ●○○                     │ order is spent even if it fails.     │\n"
	"│                                       │ ●●▶· → Turn end                      │\n"
	"│                                       ├─ Log ────────────────────────────────┤\n"
	"├─ Odds on 2D6 ─────────────────────────┤      The General nearest to Troopers ▲\n"
	"│  3+ 97% ███████▊   4+ 92% ███████▍    │      is Admiral.                     │\n"
	"│  5+ 83% ██████▋    6+ 72% █████▊      │      Troopers: rolled 6, needing 6.  │\n"
	"│  7+ 58% ████▋      8+ 42% ███▍        │      The order succeeds; North has 1 │\n"
	"│  9+ 28% ██▎       10+ 17% █▍          │      left.                           │\n"
	"│ 11+  8% ▋         12+  3% ▎           │      Posse: morale falls from        │\n"
	"│                                       │      confident to steady.            │\n"
	"└─ South to give an order, or pass. ────┴──────────────────────────────────────┘\n"
	" Posse: morale falls from confident to steady.\n"
	" o order  p pass  s shake  S rally  g go to  u undo  Space menu  ? help  q quit\n";

static const char combat_screen[] =
	" Frontier                                       Turn 1 · Combat · North   saved\n"
	"┌ ▶ North  Strength 16  Fortresses 1 ───┬ South  Strength 16  Fortresses 1 ────┐\n"
	"│ a Guard str 14 mor 6 besieging Citadel│▸A Host      str 13 mor 3  DISORDERED │\n"
	"│ b  Duke initiative 3                  │ B  Margrave initiative 2             │\n"
	"│ c  Earl initiative -1, junior         │                                      │\n"
	"│                                       │ C Watch     strength  3 morale 4     │\n"
	"│ d Levy  strength  2 morale 3          │                                      │\n"
	"├─ This step ───────────────────────────┼─ The Turn ───────────────────────────┤\n"
	"│ Guard  M sets morale                  │ Fight each battle and record its     │\n"
	"│                                       │ losses. The loser is disordered.     │\n"
	"│                                       │ ●●●●●●●▶········ → Recovery: South   │\n"
	"│                                       ├─ Log ────────────────────────────────┤\n"
	"├─ Fortresses and depots ───────────────┤      strength 15 → 14.               ▲\n"
	"│ Citadel         9 South  SIEGE        │      Host loses 4 in battle:         │\n"
	"│ Keep           14 North               │      strength 17 → 13.               │\n"
	"│ Marsh                                 │      Host is disordered: morale 5 →  │\n"
	"│ Citadel depot  North                  │      4.                              │\n"
	"│                                       │      If losses cost morale, set the  │\n"
	"│                                       │      base morale of Guard, Host.     │\n"
	"│                                       │      Host: base morale 5 → 4, so its │\n"
	"│                                       │      morale is 3.                    │\n"
	"└─ North to fight any battles. ─────────┴──────────────────────────────────────┘\n"
	" Host: base morale 5 → 4, so its morale is 3.\n"
	" n next  b battle  M morale  N skip  g go to  u undo  Space menu  ? help  q quit\n";

static void call_for_support(void)
{
	press("a" ENTER "1" ENTER "north" ENTER "np" ENTER "0" ENTER ENTER);
	see("Guns: fire mission, due in period 1");
	press("nn");
	select_piece("north/armour");
	press("ma");
	see("On AA overwatch: North Armour");
	press("N");
	see("Resolve the fire now due: Guns.");
	select_piece("south/bikes");
	press("ss");
	see("SUPPRESSED  2");
}

START_TEST(a_period_is_played_by_keys)
{
	launch_game("@meeting");
	see("North 10 to South 4 is 2.50:1");
	press("f");
	see("Step 1 of 14");
	call_for_support();
	press("n");
	select_piece("north/jeeps");
	press("H");
	select_piece("north/rifles");
	press("hk" ENTER "n");
	select_piece("south/armour");
	press("f");
	see("✓ fired");
	press("n");
	select_piece("north/rifles");
	press("f");
	see_screen(first_fire_screen);
	press("n");
	select_piece("south/armour");
	press("Hnn");
	select_piece("south/armour");
	press("f");
	see("no fire after a full move");
	press("N");
	see("With markers: Bikes");
	press("nn");
	see("Period 2 · Step 1 of 14");
	read_save("test.game");
	expect("south/bikes.periods_left.suppressed", "1");
	expect("south/armour.moved", "full");
	expect("north/armour.markers", "none");
	expect("table/aircraft.due", "2");
	expect("table/guns", "absent");
	expect("table/smoke", "present");
}
END_TEST

START_TEST(a_turn_of_order_pool_is_played_by_keys)
{
	launch_game("@outpost");
	press("12" ENTER "11" ENTER "3" ENTER);
	see("North has made its bid.");
	press("2" ENTER);
	select_piece("north/troopers");
	press("o");
	see("Which General is nearest to Troopers?");
	press("1");
	see("roll 6 or more on 2D6 (72%)");
	press("33" ENTER);
	select_piece("south/posse");
	press("s");
	see_screen(orders_screen);
	press("o11" ENTER);
	see("The order FAILS");
	press("p");
	see("Turn end");
	read_save("test.game");
	expect("north/troopers.orders", "1");
	press("n");
	see("Turn 2 · Pools");
	press("rr");
	see("Turn 2 · Bids");
}
END_TEST

START_TEST(a_campaign_turn_is_played_by_keys)
{
	launch_game("@frontier");
	press("pnorth" ENTER "citadel" ENTER "N");
	see("Guard may march D6+3");
	press("2" ENTER "nB" ENTER);
	see("SIEGE");
	press("n");
	select_piece("south/host");
	press("fn");
	see("The chance of losing troops is 33%");
	press("5" ENTER "nn");
	select_piece("north/guard");
	press("b1" ENTER ENTER "4" ENTER);
	select_piece("south/host");
	press("M4" ENTER);
	see_screen(combat_screen);
	press("n2" ENTER);
	see("Host is back in order");
	press("npn");
	select_piece("south/watch");
	press("e" ENTER "NN");
	select_piece("north/levy");
	press("ms");
	see("SUPPL");
	press("n1" ENTER "n6" ENTER "n");
	see("Turn 2 · Depots");
	read_save("test.game");
	expect("north/guard.strength", "13");
	expect("north/levy.strength", "1");
	expect("south/host.strength", "13");
	expect("south/host.morale", "4");
	expect("south/watch.in", "terrain/citadel");
	expect("terrain/citadel.fortress", "3");
	expect("table/citadel-depot.side", "north");
}
END_TEST

/* After the secret: the table, the log, the checklist, the report, the prompt's history and undo.
 */
static char *look_everywhere(void)
{
	static const char *const looks[] = {
		"", "L", ENTER "C", ENTER "R", ENTER ":" UP, ESCAPE, "u", "u", "U", "U",
	};
	struct buffer seen = {0};

	for (int i = 0; i < COUNT_OF(looks); i++) {
		press(looks[i]);
		buffer_add(&seen, screen_text());
	}
	return buffer_take(&seen);
}

/* Both games of a pair are saved under one name, in case the screen shows it. */
static void launch_afresh(const char *scenario)
{
	unlink(scratch_path("test.game").text);
	launch_game(scenario);
}

static char *screens_after_flank(const char *keys, const char *flank)
{
	launch_afresh("@meeting");
	press("f");
	press(keys);
	see_no("Order a flank march");
	press("n");
	select_piece("north/rifles");
	press("n");
	see("Step 3 of 14");
	read_save("test.game");
	expect("north/flank", flank);
	return look_everywhere();
}

START_TEST(a_flank_march_leaves_no_trace_on_the_screen)
{
	static const char *const orders[] = {
		"o" ENTER ENTER "5" ENTER "rifles" ENTER ENTER ENTER,
		"o" ENTER DOWN ENTER "12" ENTER "jeeps" ENTER "armour" ENTER ENTER ENTER,
		(":flank north left 4 rifles" ENTER),
	};
	/* The other player sees the prompt being opened, so there the bluff opens it too. */
	char *without = screens_after_flank(orders[_i][0] == ':' ? ":" ENTER : "", "absent");
	char *with = screens_after_flank(orders[_i], "present");

	ck_assert_str_eq(with, without);
	free(with);
	free(without);
}
END_TEST

static char *screens_after_bid(const char *bid)
{
	struct buffer seen = {0};

	launch_afresh("@outpost");
	press("66" ENTER "11" ENTER);
	press(bid);
	buffer_add(&seen, screen_text());
	press(ENTER);
	see("North has made its bid.");
	read_save("test.game");
	expect("north.bid", bid);
	char *rest = look_everywhere();

	buffer_add(&seen, rest);
	free(rest);
	return buffer_take(&seen);
}

START_TEST(a_held_bid_leaves_no_trace_on_the_screen)
{
	char *low = screens_after_bid("0");
	char *high = screens_after_bid("14");

	ck_assert_str_eq(low, high);
	free(low);
	free(high);
}
END_TEST

START_TEST(a_flank_march_can_be_checked_before_it_is_given)
{
	launch_game("@meeting");
	press("fo" ENTER DOWN ENTER "12" ENTER "jeeps" ENTER ENTER);
	see("Flank               right");
	see("Periods on the way  12");
	see("Unit                Jeeps");
	read_save("test.game");
	expect("north/flank", "absent");
	press(ENTER);
	see_no("Order a flank march");
	read_save("test.game");
	expect("north/flank.arrives", "13");
}
END_TEST

START_TEST(periods_offers_only_what_can_be_done)
{
	launch_game("hold-the-ridge");
	press("o");
	see("over 2:1 in recce");
	see_no("looks away");
	press(" leader");
	see("Nothing matches");
	see_no("Attach a leader");
	see_no("Detach a leader");
}
END_TEST

START_TEST(a_recovery_that_cannot_succeed_is_passed_over_and_can_be_undone)
{
	launch_game("road-to-olmutz");
	press(":mark royal-army disordered" ENTER ":detach king" ENTER
	      ":set prince.initiative 0" ENTER "n");
	see("Royal army stays disordered");
	see_no("Type the face");
	press("u");
	see("Turn 1 · Depots");
}
END_TEST

START_TEST(the_key_that_skips_does_nothing_else_while_a_question_is_open)
{
	launch_game("@frontier");
	press(":set step supply" ENTER ":mark guard unsupplied" ENTER "p");
	see("This question cannot be skipped");
	see_no("Place a depot");
}
END_TEST

START_TEST(a_general_is_chosen_by_his_tag_however_many_there_are)
{
	launch_game("@outpost");
	for (int i = 1; i <= _i * 16; i++)
		press(phrase_format(":add north general Aide-%d 4" ENTER, i).text);
	press("66" ENTER "11" ENTER "3" ENTER "0" ENTER);
	select_piece("north/troopers");
	press("o");
	see("Which General is nearest to Troopers?");
	if (_i) {
		see_no("Aide-16");
		press(PAGE_DOWN);
		see("Aide-16");
	}
	press_tag(_i ? "north/aide-16" : "north/ensign");
	see(_i ? "nearest to Troopers is Aide-16" : "nearest to Troopers is Ensign");
}
END_TEST

START_TEST(every_fortress_is_in_sight_on_the_smallest_screen)
{
	static const char *const rows[] = {"Olmutz      14", "Glatz       10", "Koniggratz   8",
					   "Neisse      14", "Breslau     16"};

	launch_game("road-to-olmutz");
	for (int i = 0; i < COUNT_OF(rows); i++)
		see(rows[i]);
}
END_TEST

void add_tests(TCase *tests)
{
	tcase_add_test(tests, a_period_is_played_by_keys);
	tcase_add_test(tests, a_turn_of_order_pool_is_played_by_keys);
	tcase_add_test(tests, a_campaign_turn_is_played_by_keys);
	tcase_add_loop_test(tests, a_flank_march_leaves_no_trace_on_the_screen, 0, 3);
	tcase_add_test(tests, a_held_bid_leaves_no_trace_on_the_screen);
	tcase_add_test(tests, a_flank_march_can_be_checked_before_it_is_given);
	tcase_add_test(tests, periods_offers_only_what_can_be_done);
	tcase_add_test(tests, a_recovery_that_cannot_succeed_is_passed_over_and_can_be_undone);
	tcase_add_test(tests, the_key_that_skips_does_nothing_else_while_a_question_is_open);
	tcase_add_loop_test(tests, a_general_is_chosen_by_his_tag_however_many_there_are, 0, 2);
	tcase_add_test(tests, every_fortress_is_in_sight_on_the_smallest_screen);
}
