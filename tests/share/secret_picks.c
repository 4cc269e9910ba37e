/*
 * Games that differ only in Blue's picks send Red, the board, `watch` and the report the same
 * bytes. Red and the laptop play the same random commands in each. Between those, Blue picks at
 * random in every game but the first.
 */
#include "adjutant/picks.h"
#include "adjutant/report.h"
#include "hosting.h"
#include "json_reading.h"
#include "public_text.h"
#include "random_command.h"

enum { SEEDS = 30, COMMANDS = 50, COMMANDS_BETWEEN_PAGES = 10, VARIANTS = 3, MOST_AT_ONCE = 4 };

static const char *const onlooking[] = {"red", "board"};

struct pick_watchers {
	struct http_connection *streams[2];
	int revisions[2];
	struct buffer seen;
	int secrets_given;
};

/* A stream's events are taken one by one, so any that it should not have had is seen too. */
static void look(struct pick_watchers *watchers)
{
	for (int i = 0; i < COUNT_OF(onlooking); i++) {
		int revision = phone_revision(onlooking[i]);

		buffer_format(&watchers->seen, "%s\n", phone_body());
		while (watchers->revisions[i] != revision) {
			const char *event = http_receive_event(watchers->streams[i]);
			const char *given = json_member(event, "revision");

			buffer_format(&watchers->seen, "%s\n", event);
			if (given)
				watchers->revisions[i] = (int)strtol(given, NULL, 10);
		}
	}
}

static void read_the_pages(struct buffer *seen)
{
	static const char *const routes[] = {"GET /turn",
					     "GET /log?rows=100",
					     "GET /commands",
					     "GET /piece?piece=blue",
					     "GET /record?piece=blue",
					     "GET /record",
					     "GET /step?step=1",
					     "GET /step?step=3"};

	for (int i = 0; i < COUNT_OF(routes); i++) {
		int status = phone_ask("red", routes[i], "", NULL);

		buffer_format(seen, "%d %s\n", status, phone_body());
	}
	visible_text_of(playing(), VIEWER_PUBLIC, seen);
	if (game_is_over(session_game(playing())))
		return;
	ck_assert_int_eq(phone_ask("red", "GET /report", "", NULL), 200);
	buffer_add(seen, phone_body());
	report_markdown(playing(), seen);
}

/* Returns whether it changed the game. */
static bool blue_gives(const char *line)
{
	int revision = phone_revision("blue");

	post("blue", if_match(revision).text, line);
	return phone_revision("blue") != revision;
}

static void blue_picks(struct generator *generator, struct pick_watchers *watchers)
{
	static const char *const supports[] = {"tank",		 "medic",  "vickers",
					       "vickers anyway", "mortar", "random"};
	static const char *const answers[] = {"answer 2", "answer 30", "answer keep",
					      "answer skip"};
	const struct game *game = session_game(playing());

	for (int i = random_below(generator, MOST_AT_ONCE); i > 0; i--) {
		const char *force = !game_has_platoons(game)	 ? "blue"
				    : random_below(generator, 2) ? "blue/left"
								 : "blue/right";
		struct phrase line =
			phrase_format("%s %s %s", random_below(generator, 4) ? "pick" : "unpick",
				      force, supports[random_below(generator, COUNT_OF(supports))]);

		/* An answer would go to a public question first. */
		if (!question_next(game, NULL) && random_below(generator, 3) == 0)
			line = phrase_format("%s",
					     answers[random_below(generator, COUNT_OF(answers))]);
		if (!blue_gives(line.text))
			continue;
		watchers->secrets_given++;
		if (random_below(generator, 5) > 0)
			continue;
		ck_assert_int_eq(
			phone_ask("blue", "POST /undo", if_match(phone_revision("blue")).text, ""),
			200);
	}
}

/* Picks mingle with public steps, undoing and redoing only while their own step lasts. */
static const char *line_that_lingers(struct generator *generator)
{
	static const char *const lines[] = {"undo",
					    "undo",
					    "redo",
					    "redo",
					    "UNDO BUTTON",
					    "ready red",
					    "adjust red.points 1",
					    "adjust red.points 1",
					    "pick red gun anyway",
					    "pick red gun anyway",
					    "revise 3 adjust red.points 2"};
	const struct game *game = session_game(playing());

	if (picks_are_to_come(game))
		return question_next(game, NULL) ? "answer 55" : "next";
	return lines[random_below(generator, COUNT_OF(lines))];
}

/* A line is made when the first of the games needs it, from what Red can see. */
static void make_line(struct generator *generator, struct buffer *line)
{
	static const char *const usual[] = {"undo",
					    "undo",
					    "redo",
					    "history",
					    "next",
					    "ready red",
					    "ready blue",
					    "roll 3d6",
					    "answer roll",
					    "pick red gun",
					    "pick red scouts",
					    "answer 2",
					    "pick red random",
					    "add red pick",
					    "add red gun",
					    "revise 1 answer 66",
					    "revise 3",
					    "UNDO BUTTON"};
	struct seat red;

	seat_begin(&red, playing(), VIEWER_SECOND_SIDE);
	if (random_below(generator, 3) > 0)
		buffer_add(line, usual[random_below(generator, COUNT_OF(usual))]);
	else
		random_command(&red.game, generator, line);
	seat_free(&red);
}

/* The laptop may pick or bring on Blue's supports, so those commands are left to Red's phone. */
static void give(const char *line, bool at_laptop, struct buffer *seen)
{
	struct phrase revision = if_match(phone_revision("red"));
	struct outcome outcome = {0};

	buffer_format(seen, "> %s\n", line);
	if (strcmp(line, "UNDO BUTTON") == 0) {
		phone_ask("red", "POST /undo", revision.text, "");
		buffer_add(seen, phone_body());
	} else if (at_laptop && !strstr(line, "pick blue") && !strstr(line, "add blue")) {
		session_run_as(playing(), VIEWER_PUBLIC, line, &outcome);
		buffer_add(seen, buffer_text(&outcome.error));
		for (int i = 0; i < outcome.line_count; i++)
			buffer_add(seen, outcome.lines[i].text);
		view_text(&outcome.page, 200, seen);
		outcome_free(&outcome);
	} else {
		int status = post("red", revision.text, line);

		buffer_format(seen, "%d %s\n", status, phone_body());
	}
}

/* All that the others were sent. The caller frees it. */
static char *watch(unsigned seed, unsigned variant, struct buffer *script)
{
	struct generator generator = {.seed = seed};
	struct generator blues = {.seed = seed * VARIANTS + variant + SEEDS};
	struct pick_watchers watchers = {.revisions = {-1, -1}};

	host(seed % 4 ? "picking" : "picking-platoons", "answer 55; next");
	for (int i = 0; i < COUNT_OF(onlooking); i++)
		watchers.streams[i] = phone_follow(onlooking[i]);
	look(&watchers);
	while (variant > 0 && watchers.secrets_given == 0)
		blue_picks(&blues, &watchers);
	for (int i = 0; i < COMMANDS; i++) {
		if (variant > 0)
			blue_picks(&blues, &watchers);
		look(&watchers);
		if (i % COMMANDS_BETWEEN_PAGES == 1)
			read_the_pages(&watchers.seen);
		if (script[i].length == 0 && seed % 3 == 0)
			buffer_add(&script[i], line_that_lingers(&generator));
		else if (script[i].length == 0)
			make_line(&generator, &script[i]);
		give(script[i].bytes, (i / 4 + (int)seed) % 3 == 2, &watchers.seen);
	}
	for (int i = 0; i < COUNT_OF(onlooking); i++)
		http_close(watchers.streams[i]);
	return buffer_take(&watchers.seen);
}

START_TEST(the_others_are_sent_the_same_bytes)
{
	struct buffer script[COMMANDS] = {0};
	char *first = watch((unsigned)_i, 0, script);

	for (unsigned variant = 1; variant < VARIANTS; variant++) {
		char *other = watch((unsigned)_i, variant, script);
		size_t at = 0;

		while (first[at] && first[at] == other[at])
			at++;
		size_t from = at > 150 ? at - 150 : 0;

		ck_assert_msg(first[at] == other[at], "%.300s\ndiffers from\n%.300s", first + from,
			      other + from);
		free(other);
	}
	free(first);
	for (int i = 0; i < COMMANDS; i++)
		buffer_free(&script[i]);
}
END_TEST

START_TEST(a_sides_own_seat_is_sent_its_picks_and_its_question)
{
	host("picking", "answer 55; next");
	phone_play("blue", "pick blue tank; pick blue vickers");
	phone_revision("blue");
	assert_has(phone_body(), "Look up Vickers");
	phone_play("blue", "answer 2");
	phone_revision("blue");
	assert_phrase(phone_value("state.pieces.blue.picks"), "[\"tank\", \"vickers\"]");
	ck_assert_int_eq(phone_revision("red"), 2);
}
END_TEST

void add_tests(TCase *tests)
{
	tcase_add_checked_fixture(tests, NULL, host_stop);
	tcase_add_loop_test(tests, the_others_are_sent_the_same_bytes, 0, SEEDS);
	tcase_add_test(tests, a_sides_own_seat_is_sent_its_picks_and_its_question);
}
