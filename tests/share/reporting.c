/* The report that phones ask for, which is made while the game goes on. */
#include "adjutant/json.h"
#include "adjutant/report.h"
#include "hosting.h"

static struct http_connection *ask_for_report(const char *seat)
{
	struct http_connection *connection = phone_send(seat, "GET /report", "", NULL);

	host_settle();
	return connection;
}

static void assert_report_is_of_now(struct http_connection *connection)
{
	struct buffer html = {0};
	struct buffer json = {0};

	report_html(playing(), &html);
	json_begin_object(&json, NULL);
	json_text(&json, "html", buffer_text(&html));
	json_end_object(&json);
	ck_assert_int_eq(http_receive(connection), 200);
	ck_assert_str_eq(buffer_text(&connection->body), buffer_text(&json));
	http_close(connection);
	buffer_free(&html);
	buffer_free(&json);
}

/* Long enough that a report is usually still being made when the test goes on. */
static void host_long_game(void)
{
	host("crossroads", "");
	for (int i = 0; i < 200; i++)
		play("shock section-1/bren; rally section-1/bren");
}

START_TEST(every_phone_that_waits_gets_the_games_own_report)
{
	host_long_game();
	struct http_connection *first = ask_for_report("british");
	struct http_connection *second = ask_for_report("board");

	assert_report_is_of_now(first);
	assert_report_is_of_now(second);
	assert_report_is_of_now(ask_for_report("german"));
}

START_TEST(a_report_is_never_older_than_the_request_for_it)
{
	host_long_game();
	struct http_connection *early = ask_for_report("british");

	phone_play("german", "note Meanwhile");
	assert_report_is_of_now(ask_for_report("german"));
	ck_assert_int_eq(http_receive(early), 200);
	http_close(early);
}

START_TEST(a_phone_may_vanish_while_it_waits)
{
	host_long_game();
	http_vanish(ask_for_report("british"));
	host_pass_seconds(30);
	assert_report_is_of_now(ask_for_report("german"));
}

START_TEST(sharing_may_stop_while_a_phone_waits)
{
	host_long_game();
	struct http_connection *waiting = ask_for_report("british");

	host_stop();
	http_set_server_turn(NULL);
	http_await_close(waiting);
	ck_assert(waiting->is_closed);
	http_close(waiting);
}

void add_tests(TCase *tests)
{
	tcase_add_test(tests, every_phone_that_waits_gets_the_games_own_report);
	tcase_add_test(tests, a_report_is_never_older_than_the_request_for_it);
	tcase_add_test(tests, a_phone_may_vanish_while_it_waits);
	tcase_add_test(tests, sharing_may_stop_while_a_phone_waits);
}
