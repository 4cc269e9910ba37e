/* The routes that the page uses. tests/browser tries the page itself. */
#include <ctype.h>
#include <signal.h>
#include <string.h>

#include "adjutant/memory.h"
#include "json_reading.h"
#include "phones.h"
#include "playing.h"

#define BREN "british/section-1/bren"
#define ACT_ON_BREN "POST /act?piece=" BREN

#define assert_value(keys, wanted) assert_phrase(phone_value(keys), wanted)

static void ask(const char *seat, const char *route, const char *body)
{
	int status = phone_ask(seat, route, if_match(phone_revision(seat)).text, body);

	ck_assert_msg(status == 200, "%s: %d %s", route, status, phone_body());
}

/* Valid until the next call. */
static const char *picture(const char *seat)
{
	static struct buffer text;
	int revision = phone_revision(seat);
	struct http_connection *stream = phone_follow(seat);

	buffer_truncate(&text, 0);
	buffer_add(&text, phone_await_revision(stream, revision));
	http_close(stream);
	return buffer_text(&text);
}

static struct phrase form_route(const char *usage, const char *more)
{
	struct buffer route = {0};

	buffer_add(&route, "POST /form?command=");
	for (; *usage; usage++)
		buffer_format(&route, isalnum((unsigned char)*usage) ? "%c" : "%%%02X", *usage);
	buffer_add(&route, more);
	return phrase_take(&route);
}

static struct phrase usage_of(const char *scenario, const char *name)
{
	start(scenario);
	const struct command *command;

	for (int i = 0; (command = command_at(session_game(playing())->setup->ruleset, i)); i++)
		if (strcmp(command->name, name) == 0)
			break;
	return command_usage(command);
}

START_TEST(a_picture_has_cards_with_buttons_and_no_tags)
{
	phones_start_program("crossroads");
	phone_play("german", "shock british/2-mortar 4");
	const char *seen = picture("british");

	assert_has(seen, "{\"label\": \"Shock\", \"action\": \"shock\", \"amount\": 1}");
	assert_has(seen, "\"moves\": [{\"label\": \"Next\", \"action\": \"next\"}]");
	assert_has(seen, "\"path\": \"british/piat\", \"name\": \"PIAT\"");
	assert_has(seen, "[\" PINNED \", \"warning badge\"]");
	assert_has(seen, "\"meter\": [4, 6, 3, \"caution\"]");
	assert_has(seen, "[[\"1\", \"plain\", \"british/jop-1\"]]");
	ck_assert_ptr_null(strstr(seen, "\"key\""));
}

START_TEST(a_picture_of_four_platoons_a_side_is_small)
{
	phones_start_program("@battalions");
	ck_assert_uint_lt(strlen(picture("british")), 30000);
}

START_TEST(taps_on_a_card_make_one_burst)
{
	phones_start_program("crossroads");
	for (int i = 0; i < 3; i++)
		ck_assert_int_eq(
			phone_ask("british", ACT_ON_BREN, "Idempotency-Key: a\r\n", "shock"), 200);
	ask("british", ACT_ON_BREN, "shock");
	assert_has(phone_body(), "takes 2 Shock");
	ask("british", "POST /run", "history");
	ck_assert_ptr_null(strstr(phone_body(), "\"2\""));
	assert_has(picture("british"), "\"undo\": \"Shock on Section 1 Bren.\"");
}

START_TEST(any_seat_is_offered_a_leaders_check_by_his_name)
{
	phones_start_program("crossroads");
	ask("british", ACT_ON_BREN, "kill");
	ask("german", "POST /act?piece=german/squad-1/mg42", "shock");
	assert_has(picture("german"), "Check whether Section 1 Corporal is hit: 1 on a D6.\"");
	assert_has(picture("german"), "\"action\": \"leader-took-it\", "
				      "\"piece\": \"british/section-1/corporal\"");
	ask("german", "GET /piece?piece=british/section-2/corporal", NULL);
	ck_assert_ptr_null(strstr(phone_body(), "Leader took it"));
	ask("german", "POST /act?piece=british/section-1/corporal", "leader-took-it");
	assert_has(picture("british"), "Section 1 Corporal is hit");
	assert_has(picture("british"), "Put 1 man back with Section 1 Bren, making 3");
	ck_assert_ptr_null(strstr(json_member(picture("british"), "tasks"), "leader-took-it"));
}

static struct phrase tasks_of(const char *seat)
{
	return json_plain(json_member(picture(seat), "tasks"));
}

START_TEST(tasks_follow_the_steps_that_stand_until_the_phase_ends)
{
	phones_start_program("crossroads");
	phone_play("german", "kill british/2-mortar; shock british/piat 4");
	ask("german", "POST /act?piece=british/2-mortar", "shock");
	assert_phrase(tasks_of("board"),
		      "[{\"text\": \"Take 1 man off 2\\\" mortar, leaving 2.\"}, "
		      "{\"text\": \"PIAT is Broken: move it back 2D6+6\\\".\"}]");
	phone_play("german", "revise 2 shock british/piat 1");
	ck_assert_ptr_null(strstr(tasks_of("british").text, "move it back"));
	assert_has(tasks_of("british").text, "After the mend: PIAT has 1 Shock");
	phone_play("german", "next");
	assert_phrase(tasks_of("british"), "[]");
	phone_play("german", "undo");
	assert_has(tasks_of("british").text, "Take 1 man off");
}

START_TEST(every_roll_of_a_run_of_answers_is_shown)
{
	phones_start_program("relay-station");
	phone_play("fleet", "answer 66; answer 11");
	assert_has(json_plain(json_member(picture("colony"), "latest")).text, "Colony rolls 2");
	assert_has(json_plain(json_member(picture("colony"), "earlier")).text, "Fleet rolls 12");
}

START_TEST(a_sheet_offers_only_what_fits_its_piece)
{
	phones_start_program("crossroads");
	phone_play("british", "kill " BREN " 3; answer skip");
	ask("british", "GET /piece?piece=" BREN, NULL);
	assert_value("actions", "[]");
	ask("british", "GET /commands?piece=" BREN, NULL);
	assert_has(phone_body(), "Label a piece");
	ck_assert_ptr_null(strstr(phone_body(), "Deploy"));
	ask("british", "POST /act?piece=british/section-2", "shock");
	assert_has(phone_body(), "\"within\": \"british/section-2\"");
	ask("british", form_route("shock TEAM [N]", "&within=british/section-2").text, "");
	assert_has(phone_body(), "british/section-2/rifles");
	ck_assert_ptr_null(strstr(phone_body(), "section-3"));
}

START_TEST(a_sections_marker_is_lit_only_if_all_its_teams_have_it)
{
	phones_start_program("crossroads");
	phone_play("british", "mark " BREN " overwatch");
	ask("british", "GET /piece?piece=british/section-1", NULL);
	assert_has(phone_body(),
		   "\"mark british/section-1 overwatch\", \"on\": false, \"some\": true");
	phone_play("british", "mark british/section-1 overwatch");
	ask("british", "GET /piece?piece=british/section-1", NULL);
	assert_has(phone_body(), "\"unmark british/section-1 overwatch\", \"on\": true");
}

START_TEST(only_a_side_that_may_outflank_is_offered_it_and_sees_who_went)
{
	phones_start_program("race-for-the-bridges");
	phone_play("blue", "answer first");
	assert_has(picture("blue"), "Outflank");
	ck_assert_ptr_null(strstr(picture("red"), "Outflank"));
	phone_play("blue", "flank blue left 3 mortars; label mortars By the ford; "
			   "label blue/flank With the guns");
	assert_has(picture("blue"), "flanking in secret");
	phone_play("red", "revise 1 answer second");
	assert_has(picture("blue"), "By the ford");
	for (int period = 1; period <= 3; period++) {
		ck_assert_ptr_null(strstr(picture("red"), "By the ford"));
		ck_assert_ptr_null(strstr(picture("board"), "With the guns"));
		for (int step = 0; step < 14; step++)
			phone_play("blue", "next");
	}
	assert_has(picture("red"), "By the ford");
	assert_has(picture("board"), "With the guns");
}

START_TEST(each_sides_bar_starts_full_and_order_pool_shows_orders_first)
{
	phones_start_program("road-to-olmutz");
	assert_has(picture("board"), "\"meter\": [37, 37,");
	assert_has(picture("board"), "\"meter\": [43, 43,");
	phones_stop_program(SIGTERM);
	phones_start_program("relay-station");
	phone_play("fleet", "answer 66");
	assert_has(picture("board"), "\"numbers\": [[[\"Orders \", \"plain label\"], [\"14\",");
}

START_TEST(a_step_of_the_log_is_mended_in_its_own_form)
{
	phones_start_program("crossroads");
	phone_play("british", "shock " BREN " 2; kill british/piat 2; answer 4");
	ask("german", "GET /step?step=1", NULL);
	assert_value("line", "revise 1 ");
	assert_value("form.given", "[[0, \"" BREN "\"], [1, \"2\"]]");
	ask("german", form_route("shock TEAM [N]", "&step=1").text, "0 " BREN "\n1 3");
	assert_value("line", "revise 1 shock " BREN " 3");
	assert_has(phone_value("preview.said").text, "Section 1 Bren has 3 Shock");
	/* The team has gone and its test is answered, but neither was so at these steps. */
	ask("german", "GET /step?step=2", NULL);
	assert_has(phone_value("form.given").text, "british/piat");
	ask("german", form_route("answer FACES", "&step=3").text, "0 1");
	assert_value("line", "revise 3 answer 1");
	ck_assert_int_eq(phone_revision("german"), 3);
	phone_play("british", "look-up bail_out; answer 2 3 4");
	ask("german", "GET /step?step=5", NULL);
	assert_value("form.given", "[[0, \"2\"], [1, \"3\"], [2, \"4\"]]");
}

START_TEST(a_count_of_hits_comes_before_the_faces)
{
	phones_start_program("crossroads");
	phone_play("british", "fire " BREN " german/squad-1 close");
	assert_has(picture("british"), "\"counts\": [{\"label\": \"Hits\", \"most\": 7}]");
	phone_play("british", "answer skip; place bombardment Stonk 2 british; bombard squad-1; "
			      "shell stonk");
	assert_has(picture("british"), "\"counts\": [{\"label\": \"Kills\", ");
}

START_TEST(the_free_end_of_the_turn_is_no_button)
{
	phones_start_program("crossroads");
	ck_assert_ptr_null(strstr(picture("british"), "end-turn"));
	ask("british", "GET /piece?piece=" BREN, NULL);
	ck_assert_ptr_null(strstr(phone_body(), "end-turn"));
	ask("british", "GET /commands", NULL);
	assert_has(phone_body(), "\"command\": \"end-turn\"");
}

START_TEST(each_seat_is_told_its_own_dice)
{
	phones_start_program("hill-farm");
	phone_play("british", "set british/b-platoon.force_morale 3");
	assert_has(picture("british/b-platoon"), "B Platoon rolls 3 Command Dice.");
	phone_play("british", "hand british/a-platoon 66123; hand british/b-platoon 123");
	assert_has(picture("british/a-platoon"), "This begins Phase 2.");
}

START_TEST(the_buttons_of_order_pool_keep_their_places_between_turns)
{
	phones_start_program("relay-station");
	phone_play("fleet", "answer 66; answer 66; answer 1");
	phone_play("colony", "answer 0; pass");
	struct phrase before = json_plain(json_member(picture("fleet"), "buttons"));

	phone_play("colony", "pass");
	assert_has(picture("fleet"), "Turn end");
	assert_phrase(json_plain(json_member(picture("fleet"), "buttons")), before.text);
}

START_TEST(an_action_is_run_only_if_nothing_is_left_to_ask)
{
	phones_start_program("crossroads");
	ask("british", ACT_ON_BREN, "deploy");
	assert_has(phone_body(), "Section 1 deploys.");
	ask("british", ACT_ON_BREN, "fire");
	assert_has(phone_value("choices").text, "\"given\": [[0, \"" BREN "\"]]");
	ask("british", "POST /act", "place");
	assert_has(phone_body(), "Place smoke");
	assert_value("revision", "1");
	ck_assert_int_eq(phone_ask("british", "POST /act", "", "next"), 428);
	ck_assert_int_eq(phone_ask("british", "POST /act", if_match(0).text, "next"), 412);
}

START_TEST(a_form_gives_its_choices_and_then_its_preview)
{
	struct phrase fire = usage_of("crossroads", "fire");

	phones_start_program("crossroads");
	phone_play("british", "deploy " BREN);
	ask("british", form_route(fire.text, "").text, "0 " BREN);
	assert_value("ready", "false");
	assert_value("focus", "1");
	assert_has(phone_body(), "\"text\": \"german/squad-1\", \"label\": \"Squad 1\"");
	ask("british", form_route(fire.text, "&from=2").text, "0 " BREN "\n1 german/squad-1");
	assert_value("ready", "true");
	assert_value("line", "fire " BREN " german/squad-1 close");
	assert_has(phone_body(), "fires 7 dice at Squad 1");
	ck_assert_int_eq(phone_revision("british"), 1);
}

START_TEST(a_preview_is_held_to_what_is_quick)
{
	phones_start_program("crossroads");
	ask("british", form_route("odds DICE", "").text, "0 100d100");
	assert_has(phone_value("preview.refusal").text, "ask at the laptop");
}

START_TEST(a_refusal_carries_the_way_to_overrule_it)
{
	phones_start_program("crossroads");
	ask("german", "POST /run", "hand german 12345");
	assert_value("refusal", "It is British's Phase, not German's.");
	assert_value("overrules",
		     "[\"End British's Phase with no dice, and begin Phase 2 with this hand.\"]");
	ask("german", "POST /run?overrule=Swap", "hand german 12345");
	assert_value("revision", "0");
}

START_TEST(a_piece_shows_its_markers_and_numbers_which_can_be_corrected)
{
	phones_start_program("crossroads");
	phone_play("british", "mark " BREN " overwatch");
	ask("german", "GET /piece?piece=" BREN, NULL);
	assert_value("label", "Section 1 Bren");
	assert_has(phone_body(), "\"line\": \"unmark " BREN " overwatch\", \"on\": true");
	ask("german", "POST /run", "adjust german.force_morale -1");
	ask("german", "GET /piece", NULL);
	assert_has(phone_value("numbers").text, "\"Force Morale\", \"value\": \"8\"");
	ask("german", "GET /record?piece=british/piat", NULL);
	assert_has(phone_body(), "\"value\": \"0\", \"more\": \"adjust british/piat.shock 1\"");
	ck_assert_ptr_null(strstr(phone_body(), " german."));
	ask("german", "GET /record", NULL);
	assert_has(phone_body(), "\"adjust turn 1\"");
}

START_TEST(the_log_and_the_report_follow_the_game)
{
	phones_start_program("crossroads");
	ask("board", "GET /report", NULL);
	phone_play("british", "note First; note Second");
	ask("board", "GET /report", NULL);
	assert_has(phone_body(), "Second");
	ask("german", "GET /log?rows=1", NULL);
	assert_value("more", "true");
	assert_has(phone_body(), "Second");
	ck_assert_ptr_null(strstr(phone_body(), "First"));
}

START_TEST(a_question_says_which_seats_may_answer_it)
{
	phones_start_program("relay-station");
	assert_has(picture("colony"), "\"seats\": {\"colony\": \"may\"}");
	assert_has(picture("colony"), "\"seats\": {\"colony\": \"asked\"}");
	assert_has(picture("colony"), "\"pad\": {\"start\": \"answer\", \"dice\": 2");
	ck_assert_ptr_null(strstr(picture("board"), "\"seats\""));
	ask("colony", "POST /run?question=2", "answer 11");
	assert_has(phone_body(), "Colony rolls 2");
}

static const struct {
	const char *route;
	const char *body;
	int status;
} bad_requests[] = {
	{"GET /piece?piece=nobody", NULL, 404},
	{"GET /record?piece=nobody", NULL, 404},
	{"GET /step", NULL, 404},
	{"GET /step?step=1", NULL, 404},
	{"POST /form?command=undo&step=-1", "", 404},
	{"GET /log", NULL, 400},
	{"GET /log?rows=-1", NULL, 400},
	{"POST /act?piece=nobody", "shock", 404},
	{"POST /act", "dance", 404},
	{"POST /form", "", 404},
	{"POST /form?command=answer%20FACES&question=999", "", 404},
	{"POST /form?command=undo", "nonsense", 400},
	{"POST /form?command=undo", "-1 x", 400},
	{"POST /form?command=undo", "0 \xff\033", 400},
	{"GET /piece?piece=%ff%00%1b", NULL, 404},
};

START_TEST(a_bad_request_is_explained_and_changes_nothing)
{
	phones_start_program("crossroads");
	ck_assert_int_eq(phone_ask("british", bad_requests[_i].route, "", bad_requests[_i].body),
			 bad_requests[_i].status);
	ck_assert_ptr_nonnull(json_member(phone_body(), "error"));
	ck_assert_int_eq(phone_revision("british"), 0);
}

static const char *const games[][2] = {{"hill-farm", "german"},
				       {"race-for-the-bridges", "red"},
				       {"relay-station", "colony"},
				       {"road-to-olmutz", "austria"}};

/* A form is asked for by its command's usage, so no two commands may have the same. */
START_TEST(every_command_has_a_form_of_its_own)
{
	const struct command *command;

	start(games[_i][0]);
	phones_start_program(games[_i][0]);
	for (int i = 0; (command = command_at(session_game(playing())->setup->ruleset, i)); i++) {
		for (int slot = 0; slot <= command_arg_count(command); slot++) {
			struct phrase focus = phrase_format("&focus=%d", slot);

			ask(games[_i][1], form_route(command_usage(command).text, focus.text).text,
			    "");
			assert_value("title", command->title);
		}
	}
}

START_TEST(every_piece_can_be_opened_and_given_every_action)
{
	const char *seat = games[_i][1];

	start(games[_i][0]);
	const struct game *game = session_game(playing());

	phones_start_program(games[_i][0]);
	FOR_PIECES (piece, game, 0, TRAIT_ANY) {
		struct phrase path = piece_path(game, piece);

		ask(seat, phrase_format("GET /piece?piece=%s", path.text).text, NULL);
		assert_value("label", piece_label(game, piece).text);
		ask(seat, phrase_format("GET /commands?piece=%s", path.text).text, NULL);
		if (piece_is(game, piece, TRAIT_ON_TABLE))
			assert_has(phone_body(), "Label a piece");
		ask(seat, phrase_format("GET /record?piece=%s", path.text).text, NULL);
	}
	for (const struct action *action = game->setup->ruleset->actions; action->command; action++)
		for (unsigned trait = TRAIT_SIDE; trait < TRAIT_ANY; trait *= 2) {
			const struct piece *piece = piece_next(game, NULL, 0, trait);
			struct phrase route = phrase_format(
				"POST /act?piece=%s", piece ? piece_path(game, piece).text : seat);
			int status =
				phone_ask(seat, route.text, if_match(phone_revision(seat)).text,
					  action->command);

			/* An earlier action may have taken the piece out of the game. */
			ck_assert_msg(status == 200 || status == 404, "%s", phone_body());
		}
}

static const struct {
	const char *scenario;
	const char *keeper;
	const char *enemy;
	const char *plays[2];
	const char *command; /* whose form the enemy opens */
} secrets[] = {
	{"relay-station",
	 "fleet",
	 "colony",
	 {"answer 66; answer 66; answer 0", "answer 66; answer 66; answer 13"},
	 "order"},
	{"race-for-the-bridges",
	 "blue",
	 "red",
	 {"answer first", "answer first; flank blue left 5 blue/mortars; label mortars Away"},
	 "remove"},
};

static struct buffer all_that_is_sent(int secret, int play)
{
	const char *enemy = secrets[secret].enemy;
	const struct phrase routes[] = {
		{"GET /turn"},	      {"GET /log?rows=99"},
		{"GET /report"},      {"GET /piece"},
		{"GET /step?step=1"}, {"GET /record"},
		{"GET /commands"},    phrase_format("GET /piece?piece=%s", secrets[secret].keeper)};
	struct phrase usage = usage_of(secrets[secret].scenario, secrets[secret].command);
	struct buffer sent = {0};

	phones_start_program(phrase_format("%s --seed 1", secrets[secret].scenario).text);
	phone_play(secrets[secret].keeper, secrets[secret].plays[play]);
	buffer_add(&sent, picture(enemy));
	buffer_add(&sent, picture("board"));
	for (int i = 0; i < COUNT_OF(routes); i++) {
		ask(enemy, routes[i].text, NULL);
		buffer_add(&sent, phone_body());
	}
	ask(enemy, form_route(usage.text, "").text, "");
	buffer_add(&sent, phone_body());
	phones_stop_program(SIGTERM);
	return sent;
}

START_TEST(games_that_differ_only_in_a_secret_send_the_same_bytes)
{
	struct buffer one = all_that_is_sent(_i, 0);
	struct buffer other = all_that_is_sent(_i, 1);

	ck_assert(strcmp(buffer_text(&one), buffer_text(&other)) == 0);
	buffer_free(&one);
	buffer_free(&other);
}

void add_tests(TCase *tests)
{
	tcase_add_test(tests, a_picture_has_cards_with_buttons_and_no_tags);
	tcase_add_test(tests, a_picture_of_four_platoons_a_side_is_small);
	tcase_add_test(tests, taps_on_a_card_make_one_burst);
	tcase_add_test(tests, any_seat_is_offered_a_leaders_check_by_his_name);
	tcase_add_test(tests, tasks_follow_the_steps_that_stand_until_the_phase_ends);
	tcase_add_test(tests, every_roll_of_a_run_of_answers_is_shown);
	tcase_add_test(tests, a_sheet_offers_only_what_fits_its_piece);
	tcase_add_test(tests, a_sections_marker_is_lit_only_if_all_its_teams_have_it);
	tcase_add_test(tests, only_a_side_that_may_outflank_is_offered_it_and_sees_who_went);
	tcase_add_test(tests, each_sides_bar_starts_full_and_order_pool_shows_orders_first);
	tcase_add_test(tests, a_step_of_the_log_is_mended_in_its_own_form);
	tcase_add_test(tests, a_count_of_hits_comes_before_the_faces);
	tcase_add_test(tests, the_free_end_of_the_turn_is_no_button);
	tcase_add_test(tests, each_seat_is_told_its_own_dice);
	tcase_add_test(tests, the_buttons_of_order_pool_keep_their_places_between_turns);
	tcase_add_test(tests, an_action_is_run_only_if_nothing_is_left_to_ask);
	tcase_add_test(tests, a_form_gives_its_choices_and_then_its_preview);
	tcase_add_test(tests, a_preview_is_held_to_what_is_quick);
	tcase_add_test(tests, a_refusal_carries_the_way_to_overrule_it);
	tcase_add_test(tests, a_piece_shows_its_markers_and_numbers_which_can_be_corrected);
	tcase_add_test(tests, the_log_and_the_report_follow_the_game);
	tcase_add_test(tests, a_question_says_which_seats_may_answer_it);
	tcase_add_loop_test(tests, a_bad_request_is_explained_and_changes_nothing, 0,
			    COUNT_OF(bad_requests));
	tcase_add_loop_test(tests, every_command_has_a_form_of_its_own, 0, COUNT_OF(games));
	tcase_add_loop_test(tests, every_piece_can_be_opened_and_given_every_action, 0,
			    COUNT_OF(games));
	tcase_add_loop_test(tests, games_that_differ_only_in_a_secret_send_the_same_bytes, 0,
			    COUNT_OF(secrets));
}
