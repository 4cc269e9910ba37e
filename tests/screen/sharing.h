/* Sharing the running program's game by keys, on 127.0.0.1. */
#pragma once

#include <arpa/inet.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

#include "phones.h"
#include "terminal_test.h"

#define CONTROL_P "\020"

/* The first link on the screen, which must be whole. */
static inline struct phrase link_on_screen(void)
{
	const char *link = strstr(screen_text(), "http://");

	ck_assert_msg(link, "there is no link on the screen:\n%s", screen_text());
	return phrase_format("%.*s", (int)strcspn(link, " \n"), link);
}

/* With the codes showing, reads the links of the first seats, which are given these names. */
static inline void scan_seats(const char *const *seats)
{
	/* The program cannot answer a phone while it waits for its screen to be read. */
	http_set_server_turn(read_terminal);
	press(ENTER);
	for (; *seats; seats++) {
		phone_scan(*seats, link_on_screen().text);
		press(RIGHT);
	}
	press(ESCAPE);
	see_no("Scan your seat's code");
}

static inline void share_crossroads(void)
{
	launch_game("crossroads");
	press("P");
	scan_seats((const char *[]){"british", "german", "board", NULL});
}

/* Whether the port that was last scanned is still open. */
static inline bool is_listening(void)
{
	struct sockaddr_in place = {.sin_family = AF_INET,
				    .sin_port = htons((uint16_t)phones_port()),
				    .sin_addr = {htonl(INADDR_LOOPBACK)}};
	int probe = socket(AF_INET, SOCK_STREAM, 0);
	bool answered = connect(probe, (struct sockaddr *)&place, sizeof(place)) == 0;

	close(probe);
	return answered;
}
