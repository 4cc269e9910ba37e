/* Games that differ only in one of North's secrets send South and the board the same bytes. */
#include "adjutant/memory.h"
#include "hosting.h"
#include "json_reading.h"
#include "random_command.h"

enum { SEEDS = 12, MOST_BEFORE = 12, COMMANDS = 70, COMMANDS_BETWEEN_PAGES = 10, VARIANTS = 3 };

static const struct secret {
	const char *scenario;
	const char *opening;
	const char *variants[VARIANTS];
	/* These keep it possible to give the secret after the random start. */
	const char *before[4];
} secrets[] = {
	{"outpost",
	 "answer 34; answer 22",
	 {"answer 0", "answer 4", "answer 9"},
	 {"note Hm", "label posse Hill", "label robots Left", "roll 2d6"}},
	{"meeting",
	 "answer first",
	 {"state", "flank north left 9 rifles",
	  "flank north right 8 north/armour jeeps; label jeeps Away"},
	 {"label bikes Ahead", "mark rifles suppressed", "undo", "redo"}},
};

struct onlookers {
	struct http_connection *streams[2];
	int revisions[2];
	struct buffer seen;
};

static const char *const onlooking[] = {"south", "board"};

/* A stream's events are taken one by one, so any that it should not have had is seen too. */
static void look(struct onlookers *onlookers)
{
	for (int i = 0; i < COUNT_OF(onlooking); i++) {
		int revision = phone_revision(onlooking[i]);

		buffer_format(&onlookers->seen, "%s\n", phone_body());
		while (onlookers->revisions[i] != revision) {
			const char *event = http_receive_event(onlookers->streams[i]);
			const char *given = json_member(event, "revision");

			buffer_format(&onlookers->seen, "%s\n", event);
			if (given)
				onlookers->revisions[i] = (int)strtol(given, NULL, 10);
		}
	}
}

static void read_the_pages(struct buffer *seen)
{
	static const char *const routes[] = {"GET /turn",
					     "GET /log?rows=100",
					     "GET /report",
					     "GET /commands?piece=south",
					     "GET /piece?piece=north",
					     "GET /record?piece=north"};

	for (int i = 0; i < COUNT_OF(routes); i++) {
		ck_assert_int_eq(phone_ask("south", routes[i], "", NULL), 200);
		buffer_format(seen, "%s\n", phone_body());
	}
	/* There may be no such step, but then that is so in each of the games. */
	phone_ask("south", "GET /step?step=2", "", NULL);
	buffer_format(seen, "%s\n", phone_body());
}

/* The rules bring each secret out in the end, and then the games may differ. */
static bool is_out(void)
{
	struct seat seat;
	struct buffer json = {0};

	seat_begin(&seat, playing(), VIEWER_PUBLIC);
	game_json(&seat.game, NULL, &json);
	const char *pieces = json_member(json.bytes, "pieces");
	const char *south_has_bid = json_member(json_member(pieces, "south"), "has_bid");
	bool out = json_member(pieces, "north/flank") || (south_has_bid && *south_has_bid == 't');

	buffer_free(&json);
	seat_free(&seat);
	return out;
}

/* A line is made when the first of the games needs it, from what South can see. */
static void make_line(struct generator *generator, struct buffer *line)
{
	static const char *const travels[] = {"undo", "redo", "redo", "history"};
	struct seat south;

	seat_begin(&south, playing(), VIEWER_SECOND_SIDE);
	if (random_below(generator, 5) == 0)
		buffer_add(line, travels[random_below(generator, COUNT_OF(travels))]);
	else
		random_command(&south.game, generator, line);
	seat_free(&south);
}

/* The laptop may give or reveal either side's secrets, so it is kept to the other commands. */
static void give(const char *line, bool at_laptop, struct buffer *seen)
{
	struct outcome outcome = {0};

	buffer_format(seen, "> %s\n", line);
	if (at_laptop && !command_is_secret(session_game(playing()), line) &&
	    !strstr(line, "reveal")) {
		session_run_as(playing(), VIEWER_PUBLIC, line, &outcome);
		outcome_free(&outcome);
		return;
	}
	int status = post("south", if_match(phone_revision("south")).text, line);

	buffer_format(seen, "%d %s\n", status, phone_body());
}

static void play_the_start(const struct secret *secret, struct generator *generator)
{
	for (int i = random_below(generator, MOST_BEFORE); i > 0; i--)
		post("south", if_match(phone_revision("south")).text,
		     secret->before[random_below(generator, COUNT_OF(secret->before))]);
}

/* All that was sent while the secret was one. The caller frees it. */
static char *watch(const struct secret *secret, const char *variant, unsigned seed,
		   struct buffer *script)
{
	struct generator generator = {.seed = seed};
	struct onlookers onlookers = {.revisions = {-1, -1}};
	size_t kept = 0;

	host(secret->scenario, secret->opening);
	play_the_start(secret, &generator);
	for (int i = 0; i < COUNT_OF(onlooking); i++)
		onlookers.streams[i] = phone_follow(onlooking[i]);
	look(&onlookers);
	post("north", "", variant);
	for (int i = 0; i < COMMANDS && !is_out(); i++) {
		look(&onlookers);
		if (i % COMMANDS_BETWEEN_PAGES == 0)
			read_the_pages(&onlookers.seen);
		kept = onlookers.seen.length;
		if (script[i].length == 0)
			make_line(&generator, &script[i]);
		give(script[i].bytes, i % 4 == 3, &onlookers.seen);
	}
	for (int i = 0; i < COUNT_OF(onlooking); i++)
		http_close(onlookers.streams[i]);
	buffer_truncate(&onlookers.seen, kept);
	return buffer_take(&onlookers.seen);
}

START_TEST(the_other_seats_are_sent_the_same_bytes)
{
	const struct secret *secret = &secrets[_i % COUNT_OF(secrets)];
	struct buffer script[COMMANDS] = {0};
	char *first = watch(secret, secret->variants[0], (unsigned)_i, script);

	for (int i = 1; i < VARIANTS; i++) {
		char *other = watch(secret, secret->variants[i], (unsigned)_i, script);
		size_t at = 0;

		while (first[at] && first[at] == other[at])
			at++;
		ck_assert_uint_gt(at, 0);
		size_t from = at > 200 ? at - 200 : 0;

		ck_assert_msg(!first[at] || !other[at], "%.300s\ndiffers from\n%.300s",
			      first + from, other + from);
		free(other);
	}
	free(first);
	for (int i = 0; i < COMMANDS; i++)
		buffer_free(&script[i]);
}
END_TEST

START_TEST(a_side_can_neither_give_nor_learn_the_enemys_flank_march)
{
	host("meeting", _i ? "answer first; flank north left 9 rifles" : "answer first");
	post_refused("south", "flank north right 5 jeeps", "only its own side");
	post_refused("south", "set rifles.flanking yes", "only its own side");
	post_refused("south", "set rifles.flanking no", "only its own side");
	post_refused("south", "revise 1 flank north right 5 jeeps", "a secret order cannot");
	post_refused("south", "reveal north", "Only North can");
	post_refused("south", "set north/flank.arrives 1", "nothing that fits");
	post_refused("south", "revise 2", "there is no step 2");
	phone_revision("north");
	ck_assert_int_eq(strstr(phone_body(), "north/flank") != NULL, _i);
}
END_TEST

START_TEST(a_side_can_neither_answer_nor_learn_the_enemys_bid)
{
	host("outpost", "answer 34; answer 22");
	ck_assert_int_eq(phone_ask("south", "POST /command?question=1", "", "answer 3"), 412);
	phone_play("south", "answer 4");
	post_refused("south", "answer 3", "only its own side");
	post_refused("south", "set north.bid 3", "only its own side");
	post_refused("north", "revise 1 answer 66", "could give a secret away");
	phone_play("north", "history");
	ck_assert_ptr_null(strstr(phone_body(), "answer 4"));
	ck_assert_ptr_null(strstr(phone_body(), "\"bid\": 4"));
	expect("south.bid", "4");
}
END_TEST

START_TEST(revising_a_secret_order_does_not_show)
{
	host("meeting", "answer first");
	phone_play("north", "flank north left 9 rifles; revise 2 flank north right 8 jeeps; undo");
	phone_play("north", "undo; flank north left 7 rifles");
	ck_assert_int_eq(phone_revision("south"), 1);
	ck_assert_int_eq(phone_revision("board"), 1);
}
END_TEST

START_TEST(a_secret_order_never_wipes_out_what_the_enemy_could_redo)
{
	host("meeting", "answer first; flank north left 9 rifles; label bikes Ahead; undo");
	post_refused("north", "set jeeps.flanking yes", "the enemy could tell");
	post_refused("north", "revise 2 flank north right 8 jeeps", "the enemy could tell");
	phone_play("south", "redo");
	phone_play("north", "set jeeps.flanking yes");
}
END_TEST

void add_tests(TCase *tests)
{
	tcase_add_checked_fixture(tests, NULL, host_stop);
	tcase_add_loop_test(tests, the_other_seats_are_sent_the_same_bytes, 0,
			    SEEDS * COUNT_OF(secrets));
	tcase_add_loop_test(tests, a_side_can_neither_give_nor_learn_the_enemys_flank_march, 0, 2);
	tcase_add_test(tests, a_side_can_neither_answer_nor_learn_the_enemys_bid);
	tcase_add_test(tests, revising_a_secret_order_does_not_show);
	tcase_add_test(tests, a_secret_order_never_wipes_out_what_the_enemy_could_redo);
}
