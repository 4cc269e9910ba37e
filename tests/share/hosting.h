/* Shares the game that playing.h plays, from the test's own process and by a clock that it moves.
 */
#pragma once

#include <stdlib.h>
#include <string.h>

#include "phones.h"
#include "playing.h"
#include "scratch.h"
#include "share/share.h"

static struct share *hosted;
static int64_t host_time = 1;
/* How far the clock moves with each change that a phone makes. */
static int64_t host_time_for_a_tap;

static inline int64_t host_clock(void)
{
	return host_time;
}

static inline void host_note_change(void *context, int force, const struct outcome *outcome)
{
	host_time += host_time_for_a_tap;
}

/* What the program's loop would sleep on now. */
static inline struct waiting host_prepare(void)
{
	struct waiting waiting;

	waiting_begin(&waiting);
	share_prepare(hosted, &waiting);
	return waiting;
}

/* Serves only if the program's loop would wake now, and says whether it would. */
static inline bool host_serve_if_woken(void)
{
	struct waiting waiting = host_prepare();
	bool is_due = waiting.milliseconds == 0;

	waiting.milliseconds = 0;
	if (waiting_sleep(&waiting, NULL) <= 0 && !is_due)
		return false;
	share_serve(hosted);
	return true;
}

/* Serves until the loop would sleep. A server that spins fails here. */
static inline void host_settle(void)
{
	enum { MOST_TURNS = 5000 };

	for (int turns = 0; host_serve_if_woken(); turns++)
		ck_assert_msg(turns < MOST_TURNS, "the server never sleeps");
}

static inline void host_pass_seconds(int seconds)
{
	for (int i = 0; i < seconds; i++) {
		host_settle();
		host_time += 1000;
	}
	host_settle();
}

static inline void host_scan_links(void)
{
	struct share_link link;

	for (int seat = 0; share_link(hosted, seat, &link); seat++)
		phone_scan(link.seat.text, link.url.text);
}

static inline void host_stop(void)
{
	share_end(hosted);
	hosted = NULL;
}

static inline void host_game_in_hand(void)
{
	const struct share_terms terms = {
		{"127.0.0.1"}, .on_change = host_note_change, .clock = host_clock};
	struct problems problems = {0};

	setenv("XDG_DATA_HOME", scratch_path("data").text, 1);
	hosted = share_begin(playing(), &terms, &problems);
	ck_assert_msg(hosted, "%s", problems_first_error(&problems));
	http_set_server_turn(host_settle);
	host_scan_links();
}

/* Starts a scenario as `start` does, plays these commands, and shares it. */
static inline void host(const char *scenario, const char *opening)
{
	host_stop();
	start(scenario);
	play(opening);
	host_game_in_hand();
}

static inline int post(const char *seat, const char *headers, const char *command)
{
	return phone_ask(seat, "POST /command", headers, command);
}

/* The rules, or a limit on phones, must refuse the command with these words. */
static inline void post_refused(const char *seat, const char *command, const char *words)
{
	int before = session_revision(playing(), VIEWER_UMPIRE);

	ck_assert_int_eq(post(seat, if_match(phone_revision(seat)).text, command), 200);
	assert_phrase(phone_value("ok"), "false");
	assert_has(phone_value("error").text, words);
	ck_assert_int_eq(session_revision(playing(), VIEWER_UMPIRE), before);
}
