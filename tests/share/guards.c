/* Phones that stall, vanish, talk nonsense or ask too much. The game must carry on for the rest. */
#include "adjutant/memory.h"
#include "hosting.h"
#include "share/server.h"

#define SHOCK "shock section-1/bren 1"
#define BREN_SHOCK "british/section-1/bren.shock"

static int phones_on_first_seat(void)
{
	struct share_link link;

	host_settle();
	ck_assert(share_link(hosted, 0, &link));
	return link.phones;
}

/* Each leaves off the last of a request: its newline, some of its body, or all of it. */
START_TEST(a_request_that_is_never_finished_is_cut_off)
{
	host("crossroads", "");
	struct http_connection *slow = http_connect(phones_port(), NULL);
	const char *request = phone_request("british", "POST /command", "", SHOCK "0");
	const size_t lengths[] = {0, strlen(request) - strlen(SHOCK "0") - 1, strlen(request) - 1};

	http_send_bytes(slow, request, lengths[_i]);
	host_pass_seconds(SERVER_REQUEST_SECONDS - 1);
	ck_assert(http_is_open(slow));
	phone_play("german", "note Still here");
	host_pass_seconds(1);
	http_await_close(slow);
	http_close(slow);
	expect(BREN_SHOCK, "0");
}
END_TEST

START_TEST(a_trickle_earns_no_more_time)
{
	host("crossroads", "");
	struct http_connection *slow = http_connect(phones_port(), NULL);

	http_send(slow, "GET / HTTP/1.1\r\n");
	for (int second = 0; second < SERVER_REQUEST_SECONDS; second++) {
		ck_assert(http_is_open(slow));
		http_send(slow, "More: yes\r\n");
		host_pass_seconds(1);
	}
	http_await_close(slow);
	http_close(slow);
}
END_TEST

START_TEST(each_request_on_a_connection_has_its_own_time)
{
	host("crossroads", "");
	struct http_connection *slow = http_connect(phones_port(), NULL);

	for (int i = 0; i < 3; i++) {
		host_pass_seconds(SERVER_REQUEST_SECONDS - 1);
		for (const char *at = phone_request("british", "POST /command", "", SHOCK); *at;
		     at++) {
			http_send_bytes(slow, at, 1);
			host_settle();
		}
		ck_assert_int_eq(http_receive(slow), 200);
	}
	http_close(slow);
	expect(BREN_SHOCK, "3");
}
END_TEST

START_TEST(a_quiet_game_wakes_only_for_heartbeats)
{
	host("crossroads", "");
	ck_assert_int_eq(host_prepare().milliseconds, WAIT_FOR_EVER);
	struct http_connection *stream = phone_follow("british");

	phone_await_revision(stream, 0);
	for (int beat = 0; beat < 5; beat++) {
		host_settle();
		ck_assert_int_eq(host_prepare().milliseconds,
				 INT64_C(1000) * SERVER_HEARTBEAT_SECONDS);
		host_pass_seconds(SERVER_HEARTBEAT_SECONDS);
		ck_assert_str_eq(http_receive_event(stream), "");
	}
	http_close(stream);
}
END_TEST

/* Makes more events than the sockets can hold, and returns how many. */
static int outrun_a_stalled_phone(void)
{
	enum { CHANGES = 120 };
	struct http_connection *lively = phone_follow("german");

	for (int revision = 1; revision <= CHANGES; revision++) {
		play(phrase_format("set turn %d", revision + 1).text);
		phone_await_revision(lively, revision);
	}
	http_close(lively);
	return CHANGES;
}

START_TEST(a_phone_that_stalls_skips_to_the_newest)
{
	host("battalions", "");
	struct http_connection *stalled = phone_follow("british");
	int changes = outrun_a_stalled_phone();
	struct phrase newest = phrase_format("\"revision\": %d,", changes);
	int events = 0;

	while (!strstr(http_receive_event(stalled), newest.text))
		events++;
	ck_assert_int_lt(events, changes / 2);
	http_close(stalled);
}
END_TEST

START_TEST(a_phone_that_stays_stalled_is_cut_off)
{
	host("battalions", "");
	struct http_connection *stalled = phone_follow("british");

	outrun_a_stalled_phone();
	ck_assert_int_eq(phones_on_first_seat(), 1);
	host_pass_seconds(SERVER_REQUEST_SECONDS);
	ck_assert_int_eq(phones_on_first_seat(), 0);
	http_await_close(stalled);
	http_close(stalled);
}
END_TEST

START_TEST(a_phone_that_vanishes_is_forgotten)
{
	host("crossroads", "");
	http_vanish(phone_follow("british"));
	http_close(phone_follow("british"));
	http_vanish(phone_send("british", "GET /state", "", NULL));
	struct http_connection *cut_short =
		phone_send("british", "POST /command", "Content-Length: 100\r\n", NULL);

	http_send(cut_short, SHOCK);
	host_settle();
	http_close(cut_short);
	host_pass_seconds(3 * SERVER_HEARTBEAT_SECONDS);
	ck_assert_int_eq(phones_on_first_seat(), 0);
	ck_assert_int_eq(host_prepare().milliseconds, WAIT_FOR_EVER);
	expect(BREN_SHOCK, "0");
}
END_TEST

START_TEST(the_oldest_of_too_many_streams_makes_way)
{
	struct http_connection *streams[SERVER_MAX_STREAMS_OF_ONE_OWNER + 1];

	host("crossroads", "");
	for (int i = 0; i < COUNT_OF(streams); i++)
		streams[i] = phone_follow("british");
	http_await_close(streams[0]);
	ck_assert_int_eq(phones_on_first_seat(), SERVER_MAX_STREAMS_OF_ONE_OWNER);
	/* Stopping ends the rest, and a request that is half sent. */
	http_close(streams[0]);
	streams[0] = phone_send("british", "POST /command", "Content-Length: 100\r\n", NULL);
	host_settle();
	host_stop();
	http_set_server_turn(NULL);
	for (int i = 0; i < COUNT_OF(streams); i++) {
		http_await_close(streams[i]);
		http_close(streams[i]);
	}
}
END_TEST

/* Fills the server from this many addresses of the loopback network. One more from `last` must wait
 * or be turned away, until the idle ones have had their time. */
static void check_limit(int addresses, const char *last)
{
	struct http_connection *idle[SERVER_MAX_CONNECTIONS];
	int count = addresses * SERVER_MAX_FROM_ONE_ADDRESS;

	host("crossroads", "");
	for (int i = 0; i < count; i++) {
		idle[i] = http_connect(phones_port(),
				       phrase_format("127.0.0.%d", 1 + i % addresses).text);
		host_settle();
	}
	struct http_connection *extra = http_connect(phones_port(), last);

	http_send(extra, phone_request("british", "POST /command", "", SHOCK));
	host_settle();
	expect(BREN_SHOCK, "0");
	http_close(extra);
	for (int i = 0; i < count; i++)
		ck_assert(http_is_open(idle[i]));
	host_pass_seconds(SERVER_REQUEST_SECONDS);
	phone_play("british", "note Room again");
	for (int i = 0; i < count; i++)
		http_close(idle[i]);
}

START_TEST(one_address_has_only_so_many_connections)
{
	check_limit(1, "127.0.0.1");
}
END_TEST

#ifdef __linux__
START_TEST(there_are_only_so_many_connections_in_all)
{
	check_limit(SERVER_MAX_CONNECTIONS / SERVER_MAX_FROM_ONE_ADDRESS, "127.0.0.9");
}
END_TEST
#endif

START_TEST(a_crowd_of_slow_commands_is_taken_one_at_a_turn)
{
	struct http_connection *crowd[8];

	host("crossroads", "");
	host_time_for_a_tap = SERVER_TURN_MILLISECONDS;
	for (int i = 0; i < COUNT_OF(crowd); i++) {
		crowd[i] = http_connect(phones_port(), NULL);
		host_settle();
	}
	for (int i = 0; i < COUNT_OF(crowd); i++)
		http_send(crowd[i], phone_request("british", "POST /command", "", "note Me too"));
	for (int done = 0; host_serve_if_woken(); done = session_entry_end(playing()))
		ck_assert_int_le(session_entry_end(playing()), done + 1);
	for (int i = 0; i < COUNT_OF(crowd); i++) {
		ck_assert_int_eq(http_receive(crowd[i]), 200);
		http_close(crowd[i]);
	}
	ck_assert_int_eq(session_entry_end(playing()), COUNT_OF(crowd));
}
END_TEST

/* Whatever it is answered, it must not be 200, and the server must not be left holding it. */
static void send_nonsense(const char *bytes, size_t length)
{
	struct http_connection *phone = http_connect(phones_port(), NULL);

	http_send_bytes(phone, bytes, length);
	host_pass_seconds(SERVER_REQUEST_SECONDS);
	http_await_close(phone);
	ck_assert_ptr_null(strstr(buffer_text(&phone->received), " 200 OK"));
	http_close(phone);
}

START_TEST(nonsense_changes_nothing)
{
	static const char *const texts[] = {"\r\n\r\n",
					    "GET\r\n\r\n",
					    "GET / HTTP/9.9\r\n\r\n",
					    "GET /state HTTP/1.0\r\n\r\n",
					    "GET / HTTP/1.1\r\nNo colon\r\n\r\n",
					    "\x16\x03\x01\x02"};
	static const char *const lengths[] = {"Content-Length: -1\r\n", "Content-Length: many\r\n",
					      "Content-Length: 99999999999999999999999\r\n",
					      "Transfer-Encoding: chunked\r\n"};
	struct generator generator = {.seed = 1};
	struct buffer text = {0};

	host("crossroads", "");
	for (int i = 0; i < COUNT_OF(texts); i++)
		send_nonsense(texts[i], strlen(texts[i]));
	for (int i = 0; i < COUNT_OF(lengths); i++) {
		buffer_format(&text, "%s" SHOCK "\r\n\r\n",
			      phone_request("british", "POST /command", lengths[i], NULL));
		send_nonsense(text.bytes, text.length);
		buffer_free(&text);
	}
	buffer_format(&text, "GET / HTTP/1.1\r\nHost: %0100000d\r\n\r\n", 0);
	send_nonsense(text.bytes, text.length);
	for (size_t at = 0; at < text.length; at++)
		text.bytes[at] = (char)(generator_roll(&generator, 16) * 16 +
					generator_roll(&generator, 16));
	send_nonsense(text.bytes, text.length);
	buffer_free(&text);
	ck_assert_int_eq(phone_revision("british"), 0);
}
END_TEST

START_TEST(a_body_is_one_line_of_plain_text)
{
	static const char with_nul[] = SHOCK "\0 more";

	host("crossroads", "");
	post_refused("british", "", "give a command");
	post_refused("british", SHOCK "\n" SHOCK, "plain text");
	post_refused("british", "next \xff\xfe", "plain text");
	post_refused("british", "note \033[2J", "plain text");
	struct http_connection *phone =
		phone_send("british", "POST /command",
			   phrase_format("Content-Length: %zu\r\n", sizeof(with_nul)).text, NULL);

	http_send_bytes(phone, with_nul, sizeof(with_nul));
	ck_assert_int_eq(http_receive(phone), 200);
	assert_has(phone->body.bytes, "plain text");
	http_close(phone);
}
END_TEST

START_TEST(a_phone_may_ask_only_what_is_quick)
{
	host("crossroads", "");
	phone_play("british", "odds 100d6; odds 20d30kh19; roll 1000d100; help covering fire");
	post_refused("british", "odds 101d6", "ask at the laptop");
	post_refused("british", "odds 50d6+4d100", "600 faces");
	post_refused("british", phrase_format("help %0101d", 0).text, "a word or two");
	play("odds 101d6");
	host("ground", "");
	phone_play("blue", "odds fire gun squad close dice 100");
	post_refused("blue", "odds fire gun squad close dice 1000", "fewer dice");
	play("odds fire gun squad close dice 1000");
}
END_TEST

START_TEST(a_phone_reaches_only_the_latest_steps)
{
	host("crossroads", "");
	for (int step = 1; step <= 203; step++)
		play(phrase_format("set british.points %d", step).text);
	phone_play("german", "history");
	assert_has(phone_body(), "\"steps\": [{\"number\": 4,");
	assert_has(phone_body(), "the last 200 steps");
	post_refused("german", "revise 3", "at the laptop");
	phone_play("german", "revise 4");
	play("revise 1");
}
END_TEST

void add_tests(TCase *tests)
{
	tcase_add_checked_fixture(tests, NULL, host_stop);
	tcase_add_loop_test(tests, a_request_that_is_never_finished_is_cut_off, 0, 3);
	tcase_add_test(tests, a_trickle_earns_no_more_time);
	tcase_add_test(tests, each_request_on_a_connection_has_its_own_time);
	tcase_add_test(tests, a_quiet_game_wakes_only_for_heartbeats);
	tcase_add_test(tests, a_phone_that_stalls_skips_to_the_newest);
	tcase_add_test(tests, a_phone_that_stays_stalled_is_cut_off);
	tcase_add_test(tests, a_phone_that_vanishes_is_forgotten);
	tcase_add_test(tests, the_oldest_of_too_many_streams_makes_way);
	tcase_add_test(tests, one_address_has_only_so_many_connections);
#ifdef __linux__
	tcase_add_test(tests, there_are_only_so_many_connections_in_all);
#endif
	tcase_add_test(tests, a_crowd_of_slow_commands_is_taken_one_at_a_turn);
	tcase_add_test(tests, nonsense_changes_nothing);
	tcase_add_test(tests, a_body_is_one_line_of_plain_text);
	tcase_add_test(tests, a_phone_may_ask_only_what_is_quick);
	tcase_add_test(tests, a_phone_reaches_only_the_latest_steps);
}
