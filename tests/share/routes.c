/* The stable routes, and who may ask for what. */
#include "adjutant/memory.h"
#include "hosting.h"
#include "json_reading.h"
#include "share/server.h"

#define SHOCK "shock section-1/bren 1"
#define BREN_SHOCK "british/section-1/bren.shock"

START_TEST(the_page_needs_no_token_and_holds_nothing_of_the_game)
{
	host("crossroads", "");
	ck_assert_int_eq(phone_ask(NULL, "GET /", "", NULL), 200);
	assert_has(phone_head(), "Content-Type: text/html");
	assert_has(phone_head(), "Content-Security-Policy: default-src 'none'");
	char *page = memory_copy_text(phone_body());

	host("outpost", "answer 34");
	phone_ask("north", "GET /", "", NULL);
	ck_assert_str_eq(phone_body(), page);
	free(page);
}
END_TEST

START_TEST(the_state_is_the_games_own)
{
	static const char *const seats[] = {"british", "british/a-platoon", "british/b-platoon",
					    "german", "board"};
	struct buffer state = {0};

	host("company", "shock a-platoon/piat 1");
	game_json(session_game(playing()), NULL, &state);
	for (int i = 0; i < COUNT_OF(seats); i++) {
		ck_assert_int_eq(phone_revision(seats[i]), 1);
		assert_phrase(phone_value("seat"), seats[i]);
		assert_has(phone_body(), buffer_text(&state));
		assert_has(phone_head(), "Cache-Control: no-store");
	}
	buffer_free(&state);
}
END_TEST

START_TEST(a_command_is_answered_as_run_answers_it)
{
	static const char *const lines[] = {SHOCK "\n", "odds 2d6\n", "help shock\n", "shok\n"};
	const char *printed = program_run("run crossroads --json", lines[_i])->output.bytes;

	host("crossroads", "");
	ck_assert_int_eq(post("german", "", lines[_i]), 200);
	ck_assert_mem_eq(phone_body(), printed, strlen(printed) - strlen("}\n"));
	assert_phrase(phone_value("revision"), _i == 0 ? "1" : "0");
}
END_TEST

START_TEST(a_side_called_board_is_not_the_scoreboard)
{
	host("scenario: Odd\nsides:\n- {name: Board, army: us-rifle}\n- {name: Red, army: "
	     "us-rifle}\n",
	     "");
	ck_assert_int_eq(post("/board", "", "note mine"), 200);
	ck_assert_int_eq(post("board", "", "note mine"), 403);
}
END_TEST

START_TEST(no_token_or_a_wrong_one_is_401)
{
	host("crossroads", "");
	const char *token = phone_token("british");
	const struct phrase wrong[] = {
		{""},
		{"Authorization: Bearer\r\n"},
		phrase_format("Authorization: Basic %s\r\n", token),
		phrase_format("Authorization: Bearer %.31s\r\n", token),
		phrase_format("Authorization: Bearer %.31sx\r\n", token),
		phrase_format("Authorization: Bearer %s0\r\n", token),
	};

	for (int i = 0; i < COUNT_OF(wrong); i++) {
		ck_assert_int_eq(phone_ask(NULL, "GET /state", wrong[i].text, NULL), 401);
		ck_assert_int_eq(phone_ask(NULL, "GET /events", wrong[i].text, NULL), 401);
		ck_assert_int_eq(post(NULL, wrong[i].text, SHOCK), 401);
		assert_has(phone_head(), "WWW-Authenticate: Bearer");
		ck_assert_ptr_null(json_member(phone_body(), "state"));
	}
	expect(BREN_SHOCK, "0");
}
END_TEST

START_TEST(new_links_shut_out_the_old)
{
	struct problems problems = {0};

	host("crossroads", "");
	struct http_connection *stream = phone_follow("british");

	ck_assert(share_renew_links(hosted, &problems));
	http_await_close(stream);
	http_close(stream);
	ck_assert_int_eq(post("british", "", SHOCK), 401);
	host_scan_links();
	ck_assert_int_eq(post("british", "", SHOCK), 200);
}
END_TEST

/* These names are only written in headers: every request goes to 127.0.0.1. */
START_TEST(the_board_and_other_sites_are_403)
{
	host("crossroads", "");
	const struct phrase foreign[] = {
		phrase_format("Host: elsewhere.invalid:%d\r\n", phones_port()),
		phrase_format("Host: 127.0.0.1:%d.invalid\r\n", phones_port()),
		{"Host: 127.0.0.1\r\n"},
		{"Origin: http://elsewhere.invalid\r\n"},
		{"Origin: null\r\n"},
		phrase_format("Origin: http://127.0.0.1:%d\r\n", phones_port() + 1),
	};

	ck_assert_int_eq(post("board", "", SHOCK), 403);
	for (int i = 0; i < COUNT_OF(foreign); i++) {
		ck_assert_int_eq(post("british", foreign[i].text, SHOCK), 403);
		ck_assert_int_eq(phone_ask(NULL, "GET /", foreign[i].text, NULL), 403);
	}
	expect(BREN_SHOCK, "0");
	post("british", phrase_format("Origin: http://127.0.0.1:%d\r\n", phones_port()).text,
	     SHOCK);
	post("british", phrase_format("Host: localhost:%d\r\n", phones_port()).text, SHOCK);
	expect(BREN_SHOCK, "2");
}
END_TEST

static int post_in_chunks(const char *command)
{
	struct http_connection *phone =
		phone_send("british", "POST /command", "Transfer-Encoding: chunked\r\n", NULL);

	for (size_t at = 0, length = strlen(command); at < length; at += 100) {
		struct phrase part = phrase_format("%.100s", command + at);

		http_send(phone, phrase_format("%zx\r\n%s\r\n", strlen(part.text), part.text).text);
	}
	http_send(phone, "0\r\n\r\n");
	int status = http_receive(phone);

	http_close(phone);
	return status;
}

START_TEST(a_body_over_the_limit_is_413)
{
	struct buffer note = {0};

	host("crossroads", "");
	buffer_format(&note, "note %0*d", SERVER_MAX_BODY - (int)strlen("note "), 0);
	ck_assert_int_eq(post("british", "", note.bytes), 200);
	ck_assert_int_eq(post_in_chunks(note.bytes), 200);
	buffer_add_char(&note, '0');
	ck_assert_int_eq(post("british", "", note.bytes), 413);
	ck_assert_int_eq(post_in_chunks(note.bytes), 413);
	/* It is refused before any of it is sent. */
	ck_assert_int_eq(post("british", "Content-Length: 8000000000\r\n", NULL), 413);
	ck_assert_int_eq(session_entry_end(playing()), 2);
	buffer_free(&note);
}
END_TEST

START_TEST(there_is_nothing_else_to_fetch)
{
	static const char *const routes[] = {
		"GET /nothing",	    "GET /../README.md", "GET /%2e%2e/README.md",
		"GET //index.html", "GET /meson.build",	 "GET *",
		"POST /",
	};

	host("crossroads", "");
	for (int i = 0; i < COUNT_OF(routes); i++)
		ck_assert_int_eq(phone_ask("british", routes[i], "", NULL), 404);
	ck_assert_int_eq(phone_ask("british", "GET /command", "", NULL), 405);
	ck_assert_int_eq(phone_ask("british", "DELETE /state", "", NULL), 405);
}
END_TEST

START_TEST(a_stream_brings_each_change_whoever_made_it)
{
	host("crossroads", "");
	struct http_connection *stream = phone_follow("board");

	assert_phrase(json_plain(json_member(http_receive_event(stream), "seat")), "board");
	phone_await_revision(stream, 0);
	phone_play("british", SHOCK);
	phone_await_revision(stream, 1);
	play("undo");
	phone_await_revision(stream, 2);
	host_pass_seconds(SERVER_HEARTBEAT_SECONDS);
	ck_assert_str_eq(http_receive_event(stream), "");
	ck_assert_int_eq(stream->pictures_ended, 3);
	http_close(stream);
}
END_TEST

void add_tests(TCase *tests)
{
	tcase_add_checked_fixture(tests, NULL, host_stop);
	tcase_add_test(tests, the_page_needs_no_token_and_holds_nothing_of_the_game);
	tcase_add_test(tests, the_state_is_the_games_own);
	tcase_add_loop_test(tests, a_command_is_answered_as_run_answers_it, 0, 4);
	tcase_add_test(tests, a_side_called_board_is_not_the_scoreboard);
	tcase_add_test(tests, no_token_or_a_wrong_one_is_401);
	tcase_add_test(tests, new_links_shut_out_the_old);
	tcase_add_test(tests, the_board_and_other_sites_are_403);
	tcase_add_test(tests, a_body_over_the_limit_is_413);
	tcase_add_test(tests, there_is_nothing_else_to_fetch);
	tcase_add_test(tests, a_stream_brings_each_change_whoever_made_it);
}
