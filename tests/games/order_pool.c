/* Order Pool: pools, bids, orders and the settings. */
#include "stepping.h"

/* North has 8 orders and the first go; South has 5. */
static void start_ordering(const char *settings)
{
	start_with_rules("outpost",
			 phrase_format("rules: {base: order-pool, %s}\n", settings).text);
	play("answer 34; answer 22; answer 1; answer 0");
}

START_TEST(a_pool_is_the_roll_and_the_generals)
{
	start("outpost");
	expect("step", "pools");
	expect("questions", "pool,pool");
	refused("answer 6", "takes 2");
	play("answer 66; remove mayor; answer 11");
	expect("north.orders", "14");
	expect("south.orders", "2");
	expect("step", "bids");
	expect("questions", "bid,bid");
	expect("active", "null");
}
END_TEST

START_TEST(both_bids_are_spent)
{
	start("outpost");
	play("answer 34; answer 44");
	refused("answer 10", "0 to 9");
	refused("answer -1", "BID");
	play("answer 4");
	expect("north.orders", "9");
	play("answer 5");
	expect("north.orders", "5");
	expect("south.orders", "4");
	expect("step", "orders");
	expect("active", "south");
}
END_TEST

START_TEST(the_higher_bidder_gives_way_only_with_no_orders)
{
	start("outpost");
	play("answer 11; answer 11; answer 3; answer 0");
	expect("active", "north");
	play("undo; undo; answer 4; answer 2");
	expect("active", "south");
	play("undo; answer 3");
	expect("step", "turn-end");
	expect("active", "null");
}
END_TEST

START_TEST(a_tied_bid_is_rolled_off)
{
	start("outpost");
	play("answer 33; answer 33; answer 2; answer 2; answer 55");
	expect("questions", "roll-off");
	expect("step", "bids");
	play("answer 21");
	expect("active", "north");
	expect("north.orders", "6");
}
END_TEST

START_TEST(open_bids_are_shown_at_once)
{
	start_with_rules("outpost", "rules: {base: order-pool, open_bids: true}\n");
	play("answer 33; answer 33");
	expect("questions", "bid,bid");
	ck_assert(!command_is_secret(session_game(playing()), "answer 3"));
	play("answer 3");
	said("North bids 3");
	expect("north.orders", "8");
}
END_TEST

START_TEST(an_order_needs_the_two_ratings_exactly)
{
	start_ordering("");
	play("order troopers Take the crater");
	said("Take the crater");
	expect("questions", "general");
	refused("answer mayor", "enemy");
	play("answer ensign");
	expect("question.needed", "8");
	assert_shown("roll 8 or more on 2D6 (42%)", true);
	play("answer 34");
	expect("north/troopers.orders", "0");
	expect("north.orders", "7");
	expect("active", "south");
	play("undo; answer 44");
	expect("north/troopers.orders", "1");
	expect("north.orders", "7");
	expect("active", "south");
	refused("order robots", "South's go");
	play("order posse");
	expect("questions", "order-test");
	refused("pass", "question");
}
END_TEST

START_TEST(only_successes_count_against_the_cap)
{
	start_ordering("");
	play("set south.orders 0; remove ensign");
	play("order troopers; answer 11; order troopers; answer 66; order troopers; answer 66");
	expect("active", "north");
	refused("order troopers", "most allowed");
	play("pass; next");
	expect("north/troopers.orders", "0");

	start_ordering("orders_per_unit: 1");
	play("set troopers.orders 1");
	refused("order troopers", "most allowed");

	start_ordering("orders_per_unit: 0");
	play("set troopers.orders 50; order troopers");
}
END_TEST

START_TEST(named_orders_must_be_named)
{
	start_ordering("named_orders: [move, shoot]");
	refused("order troopers", "move or shoot");
	refused("order troopers dig in", "move or shoot");
	play("order troopers Shoot");
	said(": shoot.");
}
END_TEST

START_TEST(a_setting_stands_in_for_the_last_general)
{
	start_ordering("");
	play("remove admiral; remove ensign; order troopers");
	expect("north.orders", "8");
	expect("question.needed", "9");

	start_ordering("no_general: 4");
	play("order troopers; remove admiral; remove ensign");
	expect("questions", "none");
	play("order troopers");
	expect("question.needed", "7");
}
END_TEST

START_TEST(an_open_test_follows_corrections)
{
	start_ordering("");
	play("order troopers; answer admiral; set troopers.command 4");
	expect("question.needed", "7");
	play("remove troopers");
	expect("questions", "none");
	expect("north.orders", "8");
	expect("active", "north");
}
END_TEST

START_TEST(only_two_passes_in_a_row_end_the_turn)
{
	start_ordering("");
	refused("next", "pass");
	play("pass; order posse; answer 11; pass");
	expect("step", "orders");
	play("pass");
	expect("step", "turn-end");
	refused("pass", "Turn end step");
	refused("order posse", "Turn end step");
	play("add north Mate; next");
	said("North loses 8 orders");
	expect("turn", "2");
	expect("north.orders", "0");
	play("answer 11; answer 11; answer 1; answer 0; pass");
	expect("north.orders", "4");
	expect("step", "orders");
}
END_TEST

START_TEST(the_turn_ends_with_the_last_order)
{
	start_ordering("");
	play("set north.orders 0");
	expect("active", "south");
	play("set south.orders 1; order posse; answer 66");
	expect("step", "turn-end");
}
END_TEST

START_TEST(morale_is_a_ladder)
{
	start("outpost");
	expect("south/posse.morale", "confident");
	refused("rally posse", "already confident");
	play("shake posse");
	expect("south/posse.morale", "steady");
	play("set posse.morale broken");
	refused("shake posse", "already broken");
	play("rally posse");
	expect("south/posse.morale", "wavering");
}
END_TEST

START_TEST(a_corrected_step_is_asked_again)
{
	start_ordering("");
	play("set step bids");
	expect("active", "null");
	refused("set active north", "step orders");
	play("next");
	expect("questions", "bid,bid");
	play("set step pools; next");
	expect("questions", "pool,pool");
	play("set step orders");
	expect("questions", "none");
	expect("active", "north");
	refused("set step none", "must be");
}
END_TEST

START_TEST(pieces_join_and_house_rules_apply)
{
	start_ordering("markers: [{name: shield, lasts: turn}], reminders: [Score the mast]");
	play("add south unit Dogs 1; add south general Sheriff 2; mark dogs shield; pass; pass");
	expect("south/dogs.command", "1");
	expect("south/dogs.markers", "shield");
	play("next");
	said("Score the mast");
	expect("south/dogs.markers", "none");
	play("answer 11; answer 11");
	expect("south.orders", "4");
}
END_TEST

START_TEST(an_open_test_never_uses_a_general_who_has_gone)
{
	start_ordering("");
	play("set ensign.command 5; order troopers; answer admiral; remove admiral");
	expect("question.general", "north/ensign");
	expect("question.needed", "8");
	play("remove ensign");
	expect("question.needed", "9");
	play("set admiral.status normal");
	expect("question.general", "north/admiral");
	play("set ensign.status normal; add north general Commodore 2; remove admiral");
	said("give the order to Troopers again");
	expect("questions", "none");
	expect("north.orders", "8");
}
END_TEST

START_TEST(a_pass_taken_back_does_not_count)
{
	start_ordering("");
	play("pass; set active north; pass");
	expect("step", "orders");
	expect("active", "south");
}
END_TEST

void add_tests(TCase *tests)
{
	tcase_add_test(tests, a_pool_is_the_roll_and_the_generals);
	tcase_add_test(tests, both_bids_are_spent);
	tcase_add_test(tests, the_higher_bidder_gives_way_only_with_no_orders);
	tcase_add_test(tests, a_tied_bid_is_rolled_off);
	tcase_add_test(tests, open_bids_are_shown_at_once);
	tcase_add_test(tests, an_order_needs_the_two_ratings_exactly);
	tcase_add_test(tests, only_successes_count_against_the_cap);
	tcase_add_test(tests, named_orders_must_be_named);
	tcase_add_test(tests, a_setting_stands_in_for_the_last_general);
	tcase_add_test(tests, an_open_test_follows_corrections);
	tcase_add_test(tests, only_two_passes_in_a_row_end_the_turn);
	tcase_add_test(tests, the_turn_ends_with_the_last_order);
	tcase_add_test(tests, morale_is_a_ladder);
	tcase_add_test(tests, a_corrected_step_is_asked_again);
	tcase_add_test(tests, pieces_join_and_house_rules_apply);
	tcase_add_test(tests, an_open_test_never_uses_a_general_who_has_gone);
	tcase_add_test(tests, a_pass_taken_back_does_not_count);
}
