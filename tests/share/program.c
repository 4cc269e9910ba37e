/* `adjutant share` as a script meets it: starting, stopping and starting again. */
#include <dirent.h>
#include <netinet/in.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <unistd.h>

#include "adjutant/memory.h"
#include "phones.h"
#include "saving.h"

#define SHOCK "shock section-1/bren 1"
#define BREN_SHOCK "british/section-1/bren.shock"

static const int stops[] = {SIGINT, SIGTERM, SIGHUP};

START_TEST(it_stops_with_a_stream_open_and_the_game_saved)
{
	phones_start_program("crossroads --save a.game");
	struct http_connection *stream = phone_follow("german");

	phone_play("british", SHOCK);
	phone_await_revision(stream, 1);
	ck_assert_int_eq(phones_stop_program(stops[_i])->status, 0);
	http_await_close(stream);
	http_close(stream);
	resume("a.game");
	expect(BREN_SHOCK, "1");
}
END_TEST

START_TEST(a_figure_from_either_phone_is_known_in_the_next_game)
{
	phones_start_program("crossroads --save a.game");
	phone_play("british", "look-up bail-out");
	phone_play("german", "answer 2 3 4");
	phones_stop_program(SIGTERM);
	phones_start_program("crossroads --save b.game");
	phones_stop_program(SIGTERM);
	resume("b.game");
	ck_assert_int_eq(rule_figure(session_game(playing()), "bail_out", "elite"), 4);
}
END_TEST

START_TEST(without_json_it_names_the_seats_and_the_save)
{
	struct program *program = program_start("share crossroads");

	program_answer(program);
	kill(program->id, SIGINT);
	const char *said = program_finish(program)->output.bytes;

	assert_has(said, "Scoreboard");
	assert_has(said, "http://127.0.0.1:");
	assert_has(said, "saved in /");
	ck_assert_int_eq(program->status, 0);
}
END_TEST

START_TEST(a_tap_counts_once_across_a_restart_or_a_kill)
{
	static const char *const taps[][2] = {
		{"Idempotency-Key: a\r\n", SHOCK},
		{"Idempotency-Key: b\r\n", SHOCK},
		{"Idempotency-Key: c\r\nIf-Match: 2\r\n", "undo"},
	};

	for (int round = 0; round < 2; round++) {
		phones_start_program(round == 0 ? "crossroads --save a.game" : "a.game");
		for (int i = 0; i < COUNT_OF(taps); i++) {
			ck_assert_int_eq(
				phone_ask("british", "POST /command", taps[i][0], taps[i][1]), 200);
			assert_phrase(phone_value("ok"), "true");
		}
		ck_assert_int_eq(phone_revision("british"), 3);
		phones_stop_program(_i ? SIGKILL : SIGTERM);
	}
	resume("a.game");
	expect(BREN_SHOCK, "1");
}
END_TEST

/* Starts and stops the program, and returns what it printed. */
static struct phrase links_of(const char *arguments)
{
	phones_start_program(arguments);
	return phrase_format("%s", phones_stop_program(SIGTERM)->output.bytes);
}

/* The one file of links, from the scratch folder. */
static struct phrase links_file(void)
{
	DIR *folder = opendir(scratch_path("data/adjutant/links").text);
	struct phrase name = {""};
	int count = 0;

	ck_assert_ptr_nonnull(folder);
	for (struct dirent *entry; (entry = readdir(folder));)
		if (*entry->d_name != '.' && ++count)
			name = phrase_format("data/adjutant/links/%s", entry->d_name);
	closedir(folder);
	ck_assert_int_eq(count, 1);
	return name;
}

START_TEST(links_outlive_a_restart_in_a_private_file)
{
	struct stat status;

	umask(0);
	struct phrase first = links_of("crossroads --save a.game");

	assert_phrase(links_of("./a.game"), first.text);
	ck_assert_uint_eq(strspn(phone_token("british"), "0123456789abcdef"), 32);
	ck_assert_str_ne(phone_token("british"), phone_token("german"));
	ck_assert_int_eq(stat(scratch_path(links_file().text).text, &status), 0);
	ck_assert_uint_eq(status.st_mode & 0777, 0600);
	struct buffer save = file_bytes("a.game");

	ck_assert_ptr_null(strstr(save.bytes, phone_token("british")));
	buffer_free(&save);
}
END_TEST

START_TEST(a_new_game_or_a_spoilt_file_gets_new_tokens)
{
	links_of("crossroads --seed 1 --save a.game");
	struct phrase first = phrase_format("%s", phone_token("british"));

	unlink(scratch_path("a.game").text);
	ck_assert_ptr_null(strstr(links_of("crossroads --seed 1 --save a.game").text, first.text));
	write_scratch_file(links_file().text, "127.0.0.1:0\n00\n");
	links_of("a.game");
	ck_assert_uint_eq(strlen(phone_token("british")), 32);
}
END_TEST

START_TEST(listen_chooses_the_port)
{
	links_of("crossroads --save a.game --listen 127.0.0.1:0");
	int port = phones_port();

	phones_start_program(phrase_format("@outpost --listen 127.0.0.1:%d", port).text);
	ck_assert_int_eq(phones_port(), port);
	ck_assert_int_eq(phone_revision("board"), 0);
	phones_stop_program(SIGTERM);
}
END_TEST

static void check_listen_fails(const char *listen, int status, const char *words)
{
	struct program *program = program_run(
		phrase_format("share crossroads --save a.game --listen %s", listen).text, "");

	ck_assert_int_eq(program->status, status);
	assert_has(buffer_text(&program->errors), words);
	ck_assert_uint_eq(program->output.length, 0);
	ck_assert_int_ne(access(scratch_path("a.game").text, F_OK), 0);
}

START_TEST(a_bad_listen_says_why_and_leaves_no_save)
{
	struct sockaddr_in address = {.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
	socklen_t size = sizeof(address);
	int taken = socket(AF_INET, SOCK_STREAM, 0);

	check_listen_fails("127.0.0.1:65536", 2, "an address and a port");
	check_listen_fails("127.0.0.1:http", 2, "an address and a port");
	check_listen_fails("127.0.0.1:", 2, "an address and a port");
	check_listen_fails("laptop:8080", 1, "'laptop' is not an address");
	ck_assert_int_eq(bind(taken, (struct sockaddr *)&address, size), 0);
	ck_assert_int_eq(listen(taken, 1), 0);
	getsockname(taken, (struct sockaddr *)&address, &size);
	check_listen_fails(phrase_format("127.0.0.1:%d", ntohs(address.sin_port)).text, 1,
			   "cannot listen on 127.0.0.1");
	close(taken);
}
END_TEST

/* Every command is given a file that is there and one that is not, in each of its first places. */
START_TEST(no_command_reads_or_writes_a_path)
{
	static const char *const before[] = {"", "british ", "british unit "};
	static const char *const files[] = {"private.yaml", "./made"};
	static const char private[] = "army: Hush\nunits: [{name: Hush, figures: 1}]\n";
	const struct command *command;

	start("crossroads");
	write_scratch_file("private.yaml", private);
	phones_start_program("crossroads --save a.game");
	int count = files_in_scratch();

	for (int i = 0; (command = command_at(session_game(playing())->setup->ruleset, i)); i++) {
		for (int way = 0; way < COUNT_OF(before) * COUNT_OF(files); way++) {
			struct phrase line = phrase_format("%s %s%s", command_opening(command).text,
							   before[way / 2], files[way % 2]);

			phone_ask("british", "POST /command", "", line.text);
			ck_assert_msg(!strstr(phone_body(), "Hush"), "'%s' read a file", line.text);
		}
	}
	phones_stop_program(SIGTERM);
	ck_assert_int_eq(files_in_scratch(), count);
	assert_file_is("private.yaml", private, strlen(private));
}
END_TEST

void add_tests(TCase *tests)
{
	tcase_add_test(tests, a_figure_from_either_phone_is_known_in_the_next_game);
	tcase_add_loop_test(tests, it_stops_with_a_stream_open_and_the_game_saved, 0,
			    COUNT_OF(stops));
	tcase_add_test(tests, without_json_it_names_the_seats_and_the_save);
	tcase_add_loop_test(tests, a_tap_counts_once_across_a_restart_or_a_kill, 0, 2);
	tcase_add_test(tests, links_outlive_a_restart_in_a_private_file);
	tcase_add_test(tests, a_new_game_or_a_spoilt_file_gets_new_tokens);
	tcase_add_test(tests, listen_chooses_the_port);
	tcase_add_test(tests, a_bad_listen_says_why_and_leaves_no_save);
	tcase_add_test(tests, no_command_reads_or_writes_a_path);
}
