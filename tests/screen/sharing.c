/* The screen that shares a game, and the loop that serves phones between keys. */
#include "sharing.h"

#include <signal.h>
#include <sys/wait.h>

#include "adjutant/memory.h"

START_TEST(one_key_shows_the_seats)
{
	launch_game("crossroads");
	press("P");
	see("Plain HTTP: for a club's or home's own network only");
	see("▸ British  not joined");
	see("German  not joined");
	see("No phone can reach 127.0.0.1");
	press(LEFT);
	see("▸ Scoreboard");
	see("seat 3 of 3");
	resize(120, 40);
	see("German");
	ck_assert_ptr_nonnull(strstr(strstr(screen_text(), "http://") + 1, "http://"));
	press(ENTER);
	ck_assert_ptr_null(strstr(strstr(screen_text(), "http://") + 1, "http://"));
	press(ESCAPE);
	see("shared   saved");
}

START_TEST(the_menu_and_the_help_lead_to_it)
{
	launch_game("crossroads");
	press("?phones");
	see("Screen: Phones");
	press(ESCAPE " phones: choose" ENTER);
	see("Share on which");
	press(ESCAPE " phones: share" ENTER);
	see("Scan your seat's code");
}

START_TEST(the_address_can_be_chosen_and_is_offered_first_next_time)
{
	launch(80, 24, "ADJUTANT_ADDRESS= crossroads --save test.game");
	see("Enter to the table");
	press(ENTER CONTROL_P "127.0.0.1");
	see("▸ 127.0.0.1");
	see("this computer only");
	press(ENTER);
	scan_seats((const char *[]){"british", NULL});
	ck_assert_int_eq(phone_ask("british", "GET /state", "", NULL), 200);
	press("Px" CONTROL_P);
	see("▸ 127.0.0.1");
	see("used last");
}

static const char *const bad_settings[][2] = {
	{"ADJUTANT_ADDRESS=kitchen", "'kitchen' is not an address"},
	{"ADJUTANT_ADDRESS=127.0.0.1:http", "ADJUTANT_ADDRESS takes an address and a port"},
	{"ADJUTANT_LINK=http://laptop", "ADJUTANT_LINK takes the name"},
};

START_TEST(an_address_that_will_not_do_is_explained)
{
	launch(80, 24, phrase_format("%s crossroads", bad_settings[_i][0]).text);
	see("Enter to the table");
	press(ENTER "P");
	see("The game is not shared");
	see(bad_settings[_i][1]);
	press(ENTER);
	see_no("shared");
}

START_TEST(the_address_may_have_a_port)
{
	share_crossroads();
	int port = phones_port();

	press("q");
	ck_assert_int_eq(wait_for_exit(), 0);
	launch(80, 24, phrase_format("ADJUTANT_ADDRESS=127.0.0.1:%d hill-farm", port).text);
	see("Enter to the table");
	press("P");
	see(phrase_format("http://127.0.0.1:%d/#", port).text);
}

START_TEST(a_link_is_shown_with_what_to_check)
{
	launch(80, 24,
	       _i ? "ADJUTANT_LINK=192.0.2.20:81 crossroads" : "crossroads --link 192.0.2.20:81");
	see("Enter to the table");
	press("P");
	see("http://192.0.2.20:81/#");
	see("Let TCP port 81");
	see("mobile data");
	see("Safari");
	see_no("No phone");
}

START_TEST(the_longest_link_is_whole_and_says_what_its_code_needs)
{
	launch(80, 24, phrase_format("crossroads --link %059d.lan:81", 0).text);
	see("Enter to the table");
	press("P");
	see("0.lan:81/#");
	see("a QR code needs a window of 80x30");
	resize(80, 30);
	see("▄");
}

START_TEST(under_wsl_the_commands_are_one_key_away)
{
	launch(80, 24, "WSL_DISTRO_NAME=Ubuntu crossroads");
	see("Enter to the table");
	press("P?");
	see("New-NetFirewallHyperVRule");
	see("Avoid a guest Wi-Fi");
	press(ESCAPE);
	see("Scan your seat's code");
}

START_TEST(who_has_joined_shows_without_a_key)
{
	share_crossroads();
	resize(120, 40);
	struct http_connection *german = phone_follow("german");

	see("joined: German");
	press("P");
	see("German  ✓ joined");
	struct http_connection *second = phone_follow("german");
	struct http_connection *british = phone_follow("british");

	see("German  ✓ 2 joined");
	see("British  ✓ joined");
	press(ESCAPE);
	see("joined: British, German");
	resize(80, 24);
	see("3 phones");
	http_close(german);
	http_close(second);
	http_close(british);
}

START_TEST(a_key_reaches_the_phones)
{
	share_crossroads();
	struct http_connection *stream = phone_follow("german");
	int revision = phone_revision("german");

	phone_await_revision(stream, revision);
	press("66421" ENTER);
	phone_await_revision(stream, revision + 1);
	http_close(stream);
}

START_TEST(links_are_replaced_only_after_asking)
{
	share_crossroads();
	press("PR");
	see("Replace the links?");
	press(ENTER);
	see_no("Replace the links?");
	ck_assert_int_eq(phone_ask("british", "GET /state", "", NULL), 200);
	press("Ry");
	screen_text();
	ck_assert_int_eq(phone_ask("british", "GET /state", "", NULL), 401);
	scan_seats((const char *[]){"british", NULL});
	ck_assert_int_eq(phone_ask("british", "GET /state", "", NULL), 200);
}

START_TEST(stopping_closes_the_port_and_keeps_the_links)
{
	share_crossroads();
	struct http_connection *stream = phone_follow("german");

	see("joined: German");
	press("Px");
	see("no longer shared");
	http_await_close(stream);
	http_close(stream);
	ck_assert(!is_listening());
	press("P");
	screen_text();
	ck_assert_int_eq(phone_ask("german", "GET /state", "", NULL), 200);
}

START_TEST(quitting_ends_it_and_resuming_brings_the_same_links)
{
	share_crossroads();
	struct http_connection *stream = phone_follow("german");

	see("joined: German");
	if (_i == 0)
		press("q");
	else
		kill(program_id(), SIGTERM);
	ck_assert_int_eq(wait_for_exit(), 0);
	http_await_close(stream);
	http_close(stream);
	launch(80, 24, "test.game");
	see("Enter to the table");
	ck_assert(!is_listening());
	press("P");
	see("Scan your seat's code");
	ck_assert_int_eq(phone_ask("german", "GET /state", "", NULL), 200);
}

/* Nor are that many wakes without a key taken for a dead terminal. */
START_TEST(requests_and_heartbeats_draw_nothing)
{
	share_crossroads();
	struct http_connection *stream = phone_follow("german");

	see("joined: German");
	screen_text();
	take_output();
	for (int i = 0; i < 150; i++)
		ck_assert_int_eq(phone_ask("british", "GET /state", "", NULL), 200);
	while (*http_receive_event(stream))
		continue;
	ck_assert_str_eq(take_output(), "");
	see("joined: German");
	http_close(stream);
}

START_TEST(a_tap_does_not_cut_a_paste_short)
{
	share_crossroads();
	press(":\033[200~note first half, ");
	phone_play("german", "shock german/squad-1/mg42 1");
	phone_play("german", "shock german/squad-1/mg42 1");
	press("second\rhalf\033[201~" ENTER);
	see("first half, second half");
}

START_TEST(a_paste_that_never_ends_is_given_up_though_phones_keep_asking)
{
	share_crossroads();
	press(":\033[200~note never closed");
	while (!strstr(emulator_text(), "never closed")) {
		ck_assert_int_eq(phone_ask("british", "GET /state", "", NULL), 200);
		read_terminal();
	}
}

START_TEST(a_tap_sent_while_stopped_counts_afterwards)
{
	int status;

	share_crossroads();
	kill(program_id(), SIGSTOP);
	ck_assert_int_eq(waitpid(program_id(), &status, WUNTRACED), program_id());
	struct http_connection *tap = phone_send("german", "POST /command", "", "note while away");

	kill(program_id(), SIGCONT);
	ck_assert_int_eq(http_receive(tap), 200);
	http_close(tap);
	see("while away");
}

START_TEST(phones_are_served_while_the_window_is_too_small)
{
	share_crossroads();
	resize(40, 10);
	phone_play("german", "note still here");
	resize(80, 24);
	see("still here");
}

void add_tests(TCase *tests)
{
	tcase_add_test(tests, one_key_shows_the_seats);
	tcase_add_test(tests, the_menu_and_the_help_lead_to_it);
	tcase_add_test(tests, the_address_can_be_chosen_and_is_offered_first_next_time);
	tcase_add_loop_test(tests, an_address_that_will_not_do_is_explained, 0,
			    COUNT_OF(bad_settings));
	tcase_add_test(tests, the_address_may_have_a_port);
	tcase_add_loop_test(tests, a_link_is_shown_with_what_to_check, 0, 2);
	tcase_add_test(tests, the_longest_link_is_whole_and_says_what_its_code_needs);
	tcase_add_test(tests, under_wsl_the_commands_are_one_key_away);
	tcase_add_test(tests, who_has_joined_shows_without_a_key);
	tcase_add_test(tests, a_key_reaches_the_phones);
	tcase_add_test(tests, links_are_replaced_only_after_asking);
	tcase_add_test(tests, stopping_closes_the_port_and_keeps_the_links);
	tcase_add_loop_test(tests, quitting_ends_it_and_resuming_brings_the_same_links, 0, 2);
	tcase_add_test(tests, requests_and_heartbeats_draw_nothing);
	tcase_add_test(tests, a_tap_does_not_cut_a_paste_short);
	tcase_add_test(tests, a_paste_that_never_ends_is_given_up_though_phones_keep_asking);
	tcase_add_test(tests, a_tap_sent_while_stopped_counts_afterwards);
	tcase_add_test(tests, phones_are_served_while_the_window_is_too_small);
}
