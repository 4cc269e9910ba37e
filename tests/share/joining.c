/* Getting phones to the game: addresses, ports, forwarders and WSL. The networks here are made up,
 * and names are only written in headers: every request goes to 127.0.0.1. */
#include <arpa/inet.h>
#include <net/if.h>
#include <signal.h>
#include <stdio.h>
#include <unistd.h>

#include "adjutant/memory.h"
#include "hosting.h"
#include "saving.h"

enum { CONNECTED = IFF_UP | IFF_RUNNING };

struct interface {
	const char *name;
	const char *address; /* or NULL */
	unsigned flags;
};

/* As getifaddrs would list these, which end with one that has no name. Good until the next call. */
static const struct ifaddrs *listed(const struct interface *interfaces)
{
	static struct ifaddrs list[8];
	static struct sockaddr_in addresses[COUNT_OF(list)];

	for (int i = 0; interfaces[i].name; i++) {
		const struct interface *each = &interfaces[i];

		addresses[i].sin_family = AF_INET;
		list[i] = (struct ifaddrs){.ifa_next = each[1].name ? &list[i + 1] : NULL,
					   .ifa_name = (char *)each->name,
					   .ifa_flags = each->flags};
		if (each->address && inet_pton(AF_INET, each->address, &addresses[i].sin_addr))
			list[i].ifa_addr = (struct sockaddr *)&addresses[i];
	}
	return list;
}

START_TEST(only_interfaces_that_are_connected_are_offered)
{
	static const struct interface laptop[] = {
		{"lo", "127.0.0.1", CONNECTED | IFF_LOOPBACK},
		{"lo", "10.255.255.254", CONNECTED | IFF_LOOPBACK},
		{"docker0", "172.17.0.1", IFF_UP},
		{"eth0", "192.0.2.7", 0},
		{"tun0", NULL, CONNECTED},
		{"wlan0", "192.0.2.20", CONNECTED},
		{0},
	};
	struct choices choices = {0};

	network_add_addresses(listed(laptop), &choices);
	ck_assert_int_eq(choices.count, 2);
	ck_assert_str_eq(choices.items[0].text, "192.0.2.20");
	ck_assert_str_eq(choices.items[0].note, "wlan0");
	ck_assert_str_eq(choices.items[1].text, "127.0.0.1");
	choices_free(&choices);
}

static const struct {
	const char *kernel;
	const char *distribution;
	const char *interface;
	enum wsl wsl;
} systems[] = {
	{"6.1.0-18-amd64", "", "eth0", WSL_NONE},
	{"6.1.0-18-amd64", "", "loopback0", WSL_NONE},
	{"4.4.0-19041-Microsoft", "Ubuntu", "eth0", WSL_NONE},
	{"5.15.153.1-microsoft-standard-WSL2", "", "eth0", WSL_APART},
	{"6.6.0-home-made", "Ubuntu", "eth0", WSL_APART},
	{"5.15.153.1-microsoft-standard-WSL2", "Ubuntu", "loopback0", WSL_MIRRORED},
};

START_TEST(wsl_is_noticed)
{
	const struct interface interfaces[] = {{"lo"}, {systems[_i].interface}, {0}};

	setenv("WSL_DISTRO_NAME", systems[_i].distribution, 1);
	ck_assert_int_eq(network_find_wsl(systems[_i].kernel, listed(interfaces)), systems[_i].wsl);
}

static const struct {
	struct way_in way;
	int obstacles;
	const char *says;
	const char *never;
} ways[] = {
	{{{"192.0.2.20", 81}, {"192.0.2.20", 81}},
	 0,
	 "port 81 through this computer's firewall",
	 "WSL"},
	{{{"192.0.2.20", 81}, {"192.0.2.20", 81}}, 0, "mobile data off", "must lead"},
	{{{"127.0.0.1", 81}, {"127.0.0.1", 81}}, 1, "No phone can reach 127.0.0.1", "WSL"},
	{{{"localhost", 81}, {"192.0.2.20", 81}}, 1, "Give the links another host", "Move."},
	{{{"laptop", 80}, {"127.0.0.1", 81}}, 0, "laptop:80 must lead to 127.0.0.1:81", "No phone"},
	{{{"172.20.0.2", 81}, {"172.20.0.2", 81}, WSL_APART},
	 1,
	 "connectaddress=172.20.0.2 connectport=81",
	 "No phone"},
	{{{"192.0.2.20", 80}, {"172.20.0.2", 81}, WSL_APART}, 0, "listenport=80", "--link"},
	{{{"127.0.0.1", 81}, {"127.0.0.1", 81}, WSL_APART},
	 2,
	 "networkingMode=mirrored",
	 "connectaddress=127"},
	{{{"192.0.2.20", 81}, {"192.0.2.20", 81}, WSL_MIRRORED}, 0, "-LocalPorts 81", "portproxy"},
};

START_TEST(the_advice_names_the_cause)
{
	struct view view = {0};
	struct buffer text = {0};

	joining_add_obstacles(&ways[_i].way, "Move.", &view);
	ck_assert_int_eq(view.count, ways[_i].obstacles);
	joining_add_wsl_steps(&ways[_i].way, &view);
	joining_add_checks(&ways[_i].way, &view);
	view_text(&view, PHRASE_SIZE, &text);
	assert_has(text.bytes, ways[_i].says);
	ck_assert_msg(!strstr(text.bytes, ways[_i].never), "%s", text.bytes);
	view_free(&view);
	buffer_free(&text);
}

static void host_with_link(const char *link)
{
	struct share_terms terms = {{"127.0.0.1"}};
	struct problems problems = {0};
	struct share_link seat;
	struct phrase error;

	start("crossroads");
	ck_assert_msg(terms_read_link(&terms, link, &error), "%s", error.text);
	hosted = share_begin(playing(), &terms, &problems);
	http_set_server_turn(host_settle);
	ck_assert(share_link(hosted, 0, &seat));
	phone_scan("british",
		   phrase_format("http://127.0.0.1:%d/%s", share_way_in(hosted).listening.port,
				 strchr(seat.url.text, '#'))
			   .text);
}

static int post_to(const char *host)
{
	return post("british", phrase_format("Host: %s\r\nOrigin: http://%s\r\n", host, host).text,
		    "note hello");
}

START_TEST(the_links_host_is_accepted_and_no_other)
{
	host_with_link("Club.invalid:8080");
	ck_assert_int_eq(post_to("club.invalid:8080"), 200);
	ck_assert_int_eq(post_to(phrase_format("127.0.0.1:%d", phones_port()).text), 200);
	ck_assert_int_eq(post_to(phrase_format("club.invalid:%d", phones_port()).text), 403);
	ck_assert_int_eq(post_to("club.invalid"), 403);
	ck_assert_int_eq(post_to("other.invalid:8080"), 403);
	ck_assert_int_eq(post_to("localhost:8080"), 403);
	ck_assert_int_eq(post("british",
			      "Host: club.invalid:8080\r\nOrigin: http://other.invalid\r\n",
			      "note hello"),
			 403);
}

START_TEST(a_link_with_no_port_has_the_games_and_a_browser_leaves_out_80)
{
	host_with_link("192.0.2.20");
	ck_assert_int_eq(post_to(phrase_format("192.0.2.20:%d", phones_port()).text), 200);
	ck_assert_int_eq(post_to("192.0.2.20"), 403);
	host_stop();
	host_with_link("192.0.2.20:80");
	ck_assert_int_eq(post_to("192.0.2.20"), 200);
}

static const struct program *share_and_stop(const char *arguments)
{
	struct program *program = program_start(arguments);

	program_answer(program);
	kill(program->id, SIGINT);
	return program_finish(program);
}

#define SHARE "share crossroads --listen 127.0.0.1:0"

START_TEST(the_option_or_else_the_variable_names_what_the_links_show)
{
	const struct program *program = share_and_stop("ADJUTANT_LINK=a.invalid:81 " SHARE);

	assert_has(program->output.bytes, "http://a.invalid:81/#");
	assert_has(program->output.bytes, "Let TCP port 81 through");
	assert_has(program->output.bytes, "Safari");
	ck_assert(!strstr(program->output.bytes, "No phone"));
	program = share_and_stop("ADJUTANT_LINK=a.invalid " SHARE " --link b.invalid:82 --json");
	assert_has(program->output.bytes, "\"british\": \"http://b.invalid:82/#");
	ck_assert_uint_eq(program->errors.length, 0);
}

START_TEST(share_says_what_stops_every_phone)
{
	assert_has(share_and_stop(SHARE)->output.bytes, "No phone can reach 127.0.0.1");
	assert_has(share_and_stop("WSL_DISTRO_NAME=Ubuntu " SHARE)->output.bytes,
		   "New-NetFirewallHyperVRule");
	const struct program *program = share_and_stop(SHARE " --json");

	assert_has(program->errors.bytes, "No phone can reach 127.0.0.1");
	ck_assert(!strstr(program->output.bytes, "No phone"));
}

static const char *const bad_links[] = {
	"",
	":80",
	"laptop:",
	"laptop:0",
	"laptop:65536",
	"laptop:http",
	"http://laptop",
	"laptop/game",
	"me@laptop",
	"[::1]:80",
	"0.0.0.0",
	"192.168.1",
	"192.168.1.256",
	"8080",
	"a..b",
	"laptop.",
	"küche",
	"a-name-that-is-a-good-deal-longer-than-anything-a-code-could-hold.invalid",
};

START_TEST(a_bad_link_says_why_and_leaves_no_save)
{
	const char *const commands[] = {SHARE, "play crossroads"};

	for (int i = 0; i < COUNT_OF(commands); i++) {
		const struct program *program = program_run(
			phrase_format("%s --save a.game --link=%s", commands[i], bad_links[_i])
				.text,
			"");

		ck_assert_int_eq(program->status, 2);
		assert_has(program->errors.bytes, "--link takes ");
		ck_assert_int_ne(access(scratch_path("a.game").text, F_OK), 0);
	}
}

START_TEST(a_bad_variable_is_named)
{
	assert_has(program_run("ADJUTANT_LINK=http://laptop " SHARE, "")->errors.bytes,
		   "ADJUTANT_LINK takes the name or IPv4 address");
}

#ifdef __linux__
static int port_taken(const char *listen, bool is_new_game)
{
	struct share_terms terms = {.is_new_game = is_new_game};
	struct problems problems = {0};
	struct phrase error;

	ck_assert(terms_read_listen(&terms, listen, "--listen", &error));
	hosted = share_begin(playing(), &terms, &problems);
	ck_assert_msg(hosted, "%s", problems_first_error(&problems));
	int port = share_way_in(hosted).shown.port;

	host_stop();
	return port;
}

/* On Linux all of 127.0.0.0/8 is loopback, so this test has an address, and its ports, to itself.
 */
START_TEST(the_usual_port_is_tried_first_unless_the_game_had_another)
{
	int id = getpid();
	struct endpoint own = {0};
	struct phrase error;

	snprintf(own.host, sizeof(own.host), "127.%d.%d.%d", 1 + (id >> 16), id >> 8 & 0xFF,
		 id & 0xFF);
	setenv("XDG_DATA_HOME", scratch_path("data").text, 1);
	start_saved("a.game");
	ck_assert_int_ne(port_taken(phrase_format("%s:0", own.host).text, true), USUAL_PORT);
	ck_assert_int_eq(port_taken(own.host, true), USUAL_PORT);
	int busy = network_listen(&own, (int[]){USUAL_PORT}, 1, &error);
	int other = port_taken(own.host, true);

	ck_assert_int_ne(other, USUAL_PORT);
	close(busy);
	ck_assert_int_eq(port_taken(own.host, false), other);
	busy = network_listen(&own, &other, 1, &error);
	ck_assert_int_eq(port_taken(own.host, false), USUAL_PORT);
	close(busy);
}
#endif

void add_tests(TCase *tests)
{
	tcase_add_test(tests, only_interfaces_that_are_connected_are_offered);
	tcase_add_loop_test(tests, wsl_is_noticed, 0, COUNT_OF(systems));
	tcase_add_loop_test(tests, the_advice_names_the_cause, 0, COUNT_OF(ways));
	tcase_add_test(tests, the_links_host_is_accepted_and_no_other);
	tcase_add_test(tests, a_link_with_no_port_has_the_games_and_a_browser_leaves_out_80);
	tcase_add_test(tests, the_option_or_else_the_variable_names_what_the_links_show);
	tcase_add_test(tests, share_says_what_stops_every_phone);
	tcase_add_loop_test(tests, a_bad_link_says_why_and_leaves_no_save, 0, COUNT_OF(bad_links));
	tcase_add_test(tests, a_bad_variable_is_named);
#ifdef __linux__
	tcase_add_test(tests, the_usual_port_is_tried_first_unless_the_game_had_another);
#endif
}
