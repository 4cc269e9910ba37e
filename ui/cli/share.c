/* `adjutant share`: serving a game to phones, with no screen. */
#include <stdio.h>
#include <unistd.h>

#include "adjutant/json.h"
#include "adjutant/memory.h"
#include "adjutant/piece.h"
#include "cli.h"
#include "data_folder.h"
#include "players_book.h"
#include "share/share.h"

#define HOW_TO_LISTEN "Give --listen its address on the Wi-Fi."

static volatile sig_atomic_t told_to_stop;

static void note_stop(int number)
{
	told_to_stop = 1;
}

/* The signals get through only while we sleep, so that none can cut a command in two. */
static void catch_stops(sigset_t *sleeping)
{
	static const int stops[] = {SIGINT, SIGTERM, SIGHUP};
	struct sigaction action = {.sa_handler = note_stop};
	sigset_t caught;

	sigemptyset(&caught);
	for (int i = 0; i < COUNT_OF(stops); i++) {
		sigaddset(&caught, stops[i]);
		sigaction(stops[i], &action, NULL);
	}
	sigprocmask(SIG_BLOCK, &caught, sleeping);
}

static void print_links_as_json(const struct share *share)
{
	struct buffer json = {0};
	struct share_link link;

	json_begin_object(&json, NULL);
	json_begin_object(&json, "links");
	for (int seat = 0; share_link(share, seat, &link); seat++)
		json_text(&json, link.seat.text, link.url.text);
	json_end_object(&json);
	json_end_object(&json);
	puts(buffer_text(&json));
	buffer_free(&json);
}

/* Standard output is for the script, so whoever runs that is told on standard error. */
static void warn_of_obstacles(const struct way_in *way, struct problems *problems)
{
	struct view obstacles = {0};

	joining_add_obstacles(way, HOW_TO_LISTEN, &obstacles);
	for (int i = 0; i < obstacles.count; i++)
		problems_warn(problems, (struct location){"adjutant"}, "%s",
			      obstacles.rows[i].spans[0].text);
	view_free(&obstacles);
}

static void print_advice(const struct way_in *way)
{
	struct view view = {.width = 79};

	view_row(&view);
	joining_add_obstacles(way, HOW_TO_LISTEN, &view);
	if (view.count > 1 && way->wsl != WSL_NONE)
		view_row(&view);
	joining_add_wsl_steps(way, &view);
	if (!host_is_loopback(way->shown.host))
		joining_add_checks(way, &view);
	cli_print_view(&view);
	view_free(&view);
}

static void print_links(const struct share *share, const struct session *session)
{
	struct view view = {0};
	struct buffer path = {0};
	struct share_link link;

	view_line(&view, TONE_PLAIN,
		  "Give each player the link for his seat. Ctrl-C stops sharing.");
	for (int seat = 0; share_link(share, seat, &link); seat++)
		view_pair(&view, TONE_PLAIN, link.name.text, link.url.text);
	text_add_clean(&path, session_path(session));
	view_line(&view, TONE_PLAIN, "The game is saved in %s", buffer_text(&path));
	buffer_free(&path);
	cli_print_view(&view);
	view_free(&view);
}

/* Nothing is printed from here on, since a pipe that nobody reads would stop the game. */
static void serve(struct share *share, const sigset_t *sleeping)
{
	while (!told_to_stop) {
		struct waiting waiting;

		waiting_begin(&waiting);
		share_prepare(share, &waiting);
		waiting_sleep(&waiting, sleeping);
		share_serve(share);
	}
}

static void share_game(struct session *session, const struct share_terms *terms, bool json,
		       struct problems *problems)
{
	struct share *share = share_begin(session, terms, problems);
	sigset_t sleeping;

	/* A save with nothing in it yet would only be in the way of the next try. */
	if (!share && terms->is_new_game)
		unlink(session_path(session));
	if (!share)
		return;
	catch_stops(&sleeping);
	struct way_in way = share_way_in(share);

	if (json)
		warn_of_obstacles(&way, problems);
	cli_print_problems(problems);
	if (json) {
		print_links_as_json(share);
	} else {
		print_links(share, session);
		print_advice(&way);
	}
	fflush(stdout);
	serve(share, &sleeping);
	share_end(share);
	session_confirm_save(session, problems);
}

int cli_share(const struct invocation *invocation)
{
	const char *listen = invocation->listen ? invocation->listen : "127.0.0.1";
	struct share_terms terms = {.is_new_game = !session_is_save(invocation->words[0])};
	struct problems problems = {0};
	struct session *session = NULL;
	struct phrase error;

	if (!terms_read_listen(&terms, listen, "--listen", &error) ||
	    !terms_read_link(&terms, invocation->link, &error)) {
		fprintf(stderr, "adjutant: %s\n", error.text);
		return STATUS_BAD_USAGE;
	}
	if (share_obstacle()) {
		fprintf(stderr, "adjutant: %s\n", share_obstacle());
		return STATUS_BAD_INPUT;
	}
	int status = cli_open_game(invocation, WITH_BOOK, &session, &problems);

	if (session)
		players_book_follow(session);
	/* A shared game is always saved, even without --save. */
	if (session && (session_path(session) || data_folder_save(session, &problems)))
		share_game(session, &terms, invocation->json, &problems);
	session_free(session);
	return larger_of(status, cli_print_problems(&problems));
}
