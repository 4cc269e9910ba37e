/* Each job at the table, done in the fewest keys that it may take. */
#include "terminal_test.h"

/* clang-format off */
static const char dice_screen[] =
	" Skirmish                               Turn 1 · Phase 1 · Soviet phase   saved\n"
	"┌ ▶ Soviet  Force Morale 9  CoC 1 ──────┬ German  Force Morale 9  CoC 1 ───────┐\n"
	"│ Jump-Off Points:  n 1  o 2  p 3       │ Jump-Off Points:  K 1  L 2  M 3      │\n"
	"│                                       │                                      │\n"
	"│ Off table:  a Lieutenant              │ Off table:  A Feldwebel              │\n"
	"│ b Section 1   off table               │ B Squad 1:  C Corporal  D MG42       │\n"
	"│   c Sergeant  junior with LMG         │   E Rifles                           │\n"
	"│▸  d LMG       3 men                   │ F Squad 2:  G Corporal  H MG42       │\n"
	"│   e Rifles    6 men                   │   I Rifles                           │\n"
	"│ f Section 2:  g Sergeant  h LMG       │ J Panzerschreck                      │\n"
	"│   i Rifles                            │                                      │\n"
	"│ j Scouts                              │                                      │\n"
	"│ k Gun:  l Layer                       │                                      │\n"
	"│ m Tank                                │                                      │\n"
	"├─ Dice ────────────────────────────────┼─ On the table ───────────────────────┤\n"
	"│  6   6   5   2   1                    │ No smoke or bombardment              │\n"
	"│ Section, Team; or 2+1 Junior          │ p places one, or a countdown         │\n"
	"│ Soviet again next; German +1 point    │                                      │\n"
	"├─ If the Turn ended now ───────────────┴──────────────────────────────────────┤\n"
	"│ Nothing that is recorded would change                                        │\n"
	"└─ Soviet to play, and then to roll again. ────────────────────────────────────┘\n"
	" Soviet rolls 6 6 5 2 1. Soviet gains 1 point for the 5, now 1. Soviet has the\n"
	" next Phase too. German gains 1 point for the enemy's sixes, now 1.\n"
	" n next  s shock  S rally  x kill  m marker  g go to  u undo  Space menu  ? help\n";

static const char pinned_screen[] =
	" Skirmish                               Turn 1 · Phase 1 · Soviet phase   saved\n"
	"┌ ▶ Soviet  Force Morale 9  CoC 0 ──────┬ German  Force Morale 9  CoC 0 ───────┐\n"
	"│▸j Scouts ███│██░│ 2 men ●●● 3  PINNED │ Jump-Off Points:  K 1  L 2  M 3      │\n"
	"│ Jump-Off Points:  n 1  o 2  p 3       │                                      │\n"
	"│ Off table:  a Lieutenant              │ Off table:  A Feldwebel              │\n"
	"│ b Section 1:  c Sergeant  d LMG       │ B Squad 1:  C Corporal  D MG42       │\n"
	"│   e Rifles                            │   E Rifles                           │\n"
	"│ f Section 2:  g Sergeant  h LMG       │ F Squad 2:  G Corporal  H MG42       │\n"
	"│   i Rifles                            │   I Rifles                           │\n"
	"│ k Gun:  l Layer                       │ J Panzerschreck                      │\n"
	"│ m Tank                                │                                      │\n"
	"│                                       │                                      │\n"
	"│                                       │                                      │\n"
	"│                                       │                                      │\n"
	"│                                       │                                      │\n"
	"├─ Dice ────────────────────────────────┼─ On the table ───────────────────────┤\n"
	"│ Soviet rolls 5 dice                   │ No smoke or bombardment              │\n"
	"│ Double Phase 20% · Turn End 4%        │ p places one, or a countdown         │\n"
	"│ Type the faces, or r to roll          │                                      │\n"
	"├─ If the Turn ended now ───────────────┴──────────────────────────────────────┤\n"
	"│ Nothing that is recorded would change                                        │\n"
	"└─ Soviet to roll 5 Command Dice. ─────────────────────────────────────────────┘\n"
	" Scouts takes 3 Shock, now 3 on 2. Scouts is PINNED: 3 Shock on 2 figures.\n"
	" n next  s shock  S rally  x kill  m marker  g go to  u undo  Space menu  ? help\n";

static const char morale_screen[] =
	" Skirmish                               Turn 1 · Phase 1 · Soviet phase   saved\n"
	"┌ ▶ Soviet  Force Morale 9  CoC 0 ──────┬ German  Force Morale 9  CoC 0 ───────┐\n"
	"│ Jump-Off Points:  n 1  o 2  p 3       │ Jump-Off Points:  K 1  L 2  M 3      │\n"
	"│ Off table, 4+ to deploy (unchecked):  │                                      │\n"
	"│ b Section 1:  c Sergeant  d LMG       │ Off table:  A Feldwebel              │\n"
	"│   e Rifles                            │ B Squad 1:  C Corporal  D MG42       │\n"
	"│ f Section 2:  g Sergeant  h LMG       │   E Rifles                           │\n"
	"│   i Rifles                            │ F Squad 2:  G Corporal  H MG42       │\n"
	"│ j Scouts                              │   I Rifles                           │\n"
	"│ k Gun:  l Layer                       │ J Panzerschreck                      │\n"
	"│ m Tank                                │                                      │\n"
	"│ Gone:                                 │                                      │\n"
	"│▸a Lieutenant  killed                  │                                      │\n"
	"│                                       │                                      │\n"
	"│                                       │                                      │\n"
	"├─ Soviet: Force Morale test ───────────┴──────────────────────────────────────┤\n"
	"│ Lieutenant: senior leader killed. Soviet rolls a D6 for Force Morale.        │\n"
	"│ Roll       1   2   3   4   5   6                                             │\n"
	"│ Loses      1   2   2   2   2   3  (1st ed.)                                  │\n"
	"│ - Points lost   p Skip                                                       │\n"
	"│                                                                              │\n"
	"└─ Type the face: [_] and Enter, or r to roll ─────────────────────────────────┘\n"
	" Lieutenant is killed.\n"
	" 1-6 Enter answer  r roll  Esc put aside  x kill  m marker  u undo  ? help\n";

static const char turn_end_screen[] =
	" Skirmish                                      End of Turn 1 · New Turn   saved\n"
	"┌ Soviet  Force Morale 9  CoC 0 ────────┬ ▶ German  Force Morale 9  CoC 0 ─────┐\n"
	"│ b Section 1 c Sgt ░░░│░░░│ 0 on 10    │ Jump-Off Points:  K 1  L 2  M 3      │\n"
	"│  d LMG            3 men               │                                      │\n"
	"│  e Rifles         6 men               │ Off table:  A Feldwebel              │\n"
	"│▸j Scouts          2 men ●●● 3  PINNED │ B Squad 1:  C Corporal  D MG42       │\n"
	"│ Jump-Off Points:  n 1  o 2  p 3       │   E Rifles                           │\n"
	"│ Off table:  a Lieutenant              │ F Squad 2:  G Corporal  H MG42       │\n"
	"│ f Section 2:  g Sergeant  h LMG       │   I Rifles                           │\n"
	"│   i Rifles                            │ J Panzerschreck                      │\n"
	"│ k Gun:  l Layer                       ▼                                      │\n"
	"├─ End of Turn 1 ───────────────────────┴──────────────────────────────────────┤\n"
	"│ ✓ 1 Stunned leaders  Any stunned leaders recover.                            │\n"
	"│ ✓ 2 Smoke            Take off grenade smoke.                                 │\n"
	"│ ✓ 3 Ammunition       Each bombardment and barrage loses a round.             │\n"
	"│ ✓ 4 Markers          Take off Overwatch: Section 1 LMG.                      │\n"
	"│ ✓ 5 Jump-Off Points  A captured Jump-Off Point is lost.                      │\n"
	"│ ✓ 6 Pinned, Broken   Scouts stays Pinned (3 on 2).                           │\n"
	"│ ✓ 7 Immobilised      Test any immobilised vehicle.                           │\n"
	"│ ✓ 8 Buildings        Test any team in an unsafe building.                    │\n"
	"│ ▸ 9 New Turn         Soviet begins Turn 2.                                   │\n"
	"└─ Clear the table, then roll to begin Turn 2. ────────────────────────────────┘\n"
	" Every step is done: clear the table for Turn 2.\n"
	" n next  s shock  S rally  x kill  m marker  g go to  u undo  Space menu  ? help\n";

/* clang-format on */

START_TEST(command_dice_are_their_faces_and_enter)
{
	launch_game("@skirmish");
	press("66521");
	see("Dice:  6   6   5   2   1   then Enter");
	press(ENTER);
	see_screen(dice_screen);
}
END_TEST

START_TEST(the_next_hand_ends_the_phase_by_itself)
{
	launch_game("@skirmish");
	press("12344" ENTER "66611" ENTER);
	see("Phase 2 · German phase");
	press("12344" ENTER);
	see("✗");
	read_save("test.game");
	expect("phase", "2");
	expect("step", "null");
}
END_TEST

START_TEST(one_key_rolls_the_hand_or_a_question)
{
	launch_game("@skirmish");
	press("r");
	see("Soviet rolls 1 4 2 1 6.");
	select_piece("soviet/lieutenant");
	press("x");
	see("Soviet: Force Morale test");
	press("r");
	see_no("Force Morale test");
	read_save("test.game");
	expect("questions", "none");
	ck_assert_str_ne(look_up("soviet.force_morale").text, "9");
}
END_TEST

START_TEST(two_keys_select_any_team_or_leader)
{
	launch_game("@skirmish");
	press("gC");
	see("▸  C Corporal");
	press("gg"
	      "t");
	read_save("test.game");
	expect("soviet/section-2/sergeant.status", "stunned");
	press("gZ");
	see("Nothing has the tag Z");
}
END_TEST

START_TEST(arrows_tab_and_the_mouse_select_too)
{
	int row;
	int column;

	launch_game("@skirmish");
	press(DOWN);
	see("▸  e Rifles");
	press(TAB);
	see("▸  I Rifles");
	press(UP LEFT);
	see("▸j Scouts");
	find_on_screen("Feldwebel", &row, &column);
	click(row, column);
	see("▸A Feldwebel");
}
END_TEST

START_TEST(shock_rally_and_a_kill_are_a_key_each)
{
	launch_game("@skirmish");
	select_piece("soviet/scouts");
	press("sss");
	see_screen(pinned_screen);
	select_piece("soviet/section-1/lmg");
	press("s");
	select_piece("soviet/scouts");
	press("S");
	see("lifting");
	select_piece("soviet/section-1/rifles");
	press("x");
	read_save("test.game");
	expect("soviet/scouts.shock", "2");
	expect("soviet/scouts.status", "pinned");
	expect("soviet/section-1/rifles.figures", "5");
}
END_TEST

START_TEST(two_keys_put_a_marker_on_or_take_it_off)
{
	launch_game("@skirmish");
	press("mo");
	see("Section 1 LMG is marked Overwatch.");
	press("m");
	see("✓ on");
	press("o");
	read_save("test.game");
	expect("soviet/section-1/lmg.markers", "none");
}
END_TEST

START_TEST(a_morale_test_is_its_face_and_enter)
{
	launch_game("@skirmish");
	select_piece("soviet/lieutenant");
	press("x");
	see_screen(morale_screen);
	press("6" ENTER);
	see("Soviet  Force Morale 6");
}
END_TEST

START_TEST(one_key_ends_the_phase_does_a_step_or_does_them_all)
{
	launch_game("@skirmish");
	press("n");
	see("Phase 2 · German phase");
	press("mopsgrenade" ENTER);
	select_piece("soviet/scouts");
	press("sssEn");
	see("▸ 2 Smoke");
	press("N");
	see_screen(turn_end_screen);
	press("n");
	see("Turn 2 · Phase 1");
}
END_TEST

START_TEST(one_key_opens_the_turn_end_swaps_sides_or_shows_the_log)
{
	launch_game("@skirmish");
	press("W");
	see("▶ German");
	press("s"
	      "L");
	see("┌─ Log");
	see("Section 1 deploys.");
	press(ENTER "E");
	see("End of Turn 1");
}
END_TEST

START_TEST(undo_redo_help_command_and_quit_are_a_key_each)
{
	launch_game("@skirmish");
	press("su");
	see("Undid: Section 1 LMG takes 1 Shock");
	press("U");
	see("Redid: Section 1 LMG takes 1 Shock");
	press("?");
	see("Screen: Keys");
	press(ESCAPE);
	see_no("Screen: Keys");
	press(":set turn 4" ENTER);
	see("Turn 4 · Phase 1");
	press("q");
	see("The game is saved in test.game");
	ck_assert_int_eq(wait_for_exit(), 0);
}
END_TEST

START_TEST(last_weeks_game_is_enter_away)
{
	int heading;
	int row;
	int column;

	launch(80, 24, "@skirmish");
	see("Enter to the table");
	press("n");
	select_piece("soviet/scouts");
	press("sssmopsgrenade" ENTER "q");
	ck_assert_int_eq(wait_for_exit(), 0);
	launch(80, 24, "");
	see("▸ Skirmish  Soviet v German  Turn 1");
	press(ENTER);
	see("Put back on the table");
	see("3 Shock, Overwatch");
	/* The Markers panel names the grenade too, lower down. */
	find_on_screen("On the table", &heading, &column);
	find_on_screen("grenade", &row, &column);
	ck_assert_int_eq(row, heading + 1);
	/* The list costs no key: the next one closes it and does its own job. */
	press("u");
	see("Undid: ");
}
END_TEST

void add_tests(TCase *tests)
{
	tcase_add_test(tests, command_dice_are_their_faces_and_enter);
	tcase_add_test(tests, the_next_hand_ends_the_phase_by_itself);
	tcase_add_test(tests, one_key_rolls_the_hand_or_a_question);
	tcase_add_test(tests, two_keys_select_any_team_or_leader);
	tcase_add_test(tests, arrows_tab_and_the_mouse_select_too);
	tcase_add_test(tests, shock_rally_and_a_kill_are_a_key_each);
	tcase_add_test(tests, two_keys_put_a_marker_on_or_take_it_off);
	tcase_add_test(tests, a_morale_test_is_its_face_and_enter);
	tcase_add_test(tests, one_key_ends_the_phase_does_a_step_or_does_them_all);
	tcase_add_test(tests, one_key_opens_the_turn_end_swaps_sides_or_shows_the_log);
	tcase_add_test(tests, undo_redo_help_command_and_quit_are_a_key_each);
	tcase_add_test(tests, last_weeks_game_is_enter_away);
}
