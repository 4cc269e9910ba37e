/* Every question of every game can be answered in full, with nothing but what the page is sent. */
#include <ctype.h>

#include "hosting.h"
#include "json_reading.h"
#include "random_command.h"

enum { COMMANDS = 500, MOST_KINDS = 40, MOST_SLOTS = 12, LOOKS_AT_A_KIND = 2 };

static struct generator generator;

static int number_in(const char *object, const char *key)
{
	return (int)strtol(json_plain(json_member(object, key)).text, NULL, 10);
}

static struct phrase text_in(const char *object, const char *key)
{
	return json_plain(json_member(object, key));
}

static bool is_true(const char *object, const char *key)
{
	return json_member(object, key) && *json_member(object, key) == 't';
}

/* The question as the page knows it. */
struct asked {
	struct phrase seat;
	const char *json;
	int slot;
};

/* Gives an answer, and takes it back. Returns the name of the command that took it. */
static const struct command *give_line(const struct asked *asked, const char *line)
{
	struct game game = *session_game(playing());
	struct phrase route = phrase_format("POST /run?question=%d&serial=%d", asked->slot,
					    number_in(asked->json, "serial"));
	int before = session_change_end(playing());

	game.answering = asked->slot;
	const struct command *command = command_given(&game, line);

	ck_assert_msg(command, "'%s' does not answer: %s", line, text_in(asked->json, "text").text);
	ck_assert_int_eq(phone_ask(asked->seat.text, route.text, "", line), 200);
	/* A form knows no more of a total than that it is a number, so the least is out of range.
	 */
	ck_assert_msg(!json_member(phone_body(), "refusal") || strstr(phone_body(), "point") ||
			      strstr(phone_body(), "has left the table") || strstr(line, "total"),
		      "'%s' for \"%s\": %s", line, text_in(asked->json, "text").text, phone_body());
	for (int changes = session_change_end(playing()) - before; changes > 0; changes--)
		play("undo");
	return command;
}

static struct phrase faces_for(int dice)
{
	struct buffer faces = {0};

	buffer_repeat(&faces, " 1", dice);
	return phrase_take(&faces);
}

/* Takes the first choice that is not empty, or else types the least that the slot takes. */
static void fill_focus(const struct asked *asked, const char *form, struct buffer *given)
{
	const char *choices = json_member(form, "choices");
	const char *choice = json_item(choices, 0);
	const char *slot = NULL;

	for (int i = 0; (slot = json_item(json_member(form, "slots"), i)); i++)
		if (number_in(slot, "slot") == number_in(form, "focus"))
			break;
	ck_assert_msg(slot, "the form is not ready, and asks for nothing: %s", form);
	if (choice && !*text_in(choice, "text").text)
		choice = json_item(choices, 1);
	ck_assert_msg(choice || strcmp(text_in(slot, "entry").text, "choice") != 0,
		      "nothing can be chosen: %s", form);
	struct phrase value = choice ? text_in(choice, "text") : text_in(slot, "least");

	if (strcmp(text_in(slot, "entry").text, "faces") == 0)
		value = faces_for(question_at(session_game(playing()), asked->slot)->dice);
	buffer_format(given, "%d %s\n", number_in(slot, "slot"), value.text);
}

static const struct command *give_form(const struct asked *asked, const char *form)
{
	struct phrase usage = text_in(form, "command");
	struct buffer route = {0};
	struct buffer given = {0};

	buffer_format(&route, "POST /form?question=%d&command=", asked->slot);
	for (const char *at = usage.text; *at; at++)
		buffer_format(&route, isalnum((unsigned char)*at) ? "%c" : "%%%02X", *at);
	for (int slots = 0; slots < MOST_SLOTS; slots++) {
		ck_assert_int_eq(phone_ask(asked->seat.text, route.bytes, "", buffer_text(&given)),
				 200);
		if (is_true(phone_body(), "ready"))
			break;
		fill_focus(asked, phone_body(), &given);
	}
	buffer_free(&route);
	buffer_free(&given);
	return give_line(asked, phone_value("line").text);
}

/* Uses the pad and every button. Between them they must reach every answer that is on offer. */
static void give_every_answer(const struct asked *asked)
{
	struct game game = *session_game(playing());
	const struct command *answers =
		question_kind(&game, question_at(&game, asked->slot))->answers;
	const char *pad = json_member(asked->json, "pad");
	const char *offer;
	unsigned reached = 0;

	if (pad && json_member(pad, "counts")) {
		struct phrase counts = text_in(pad, "start");
		int dice = number_in(pad, "dice");
		struct phrase faces =
			phrase_format("answer%s", dice ? faces_for(dice).text : " roll");

		for (int i = 0; json_item(json_member(pad, "counts"), i); i++)
			counts = phrase_format("%s 0", counts.text);
		reached |= 1U << (give_line(asked, counts.text) - answers);
		reached |= 1U << (give_line(asked, faces.text) - answers);
	} else if (pad) {
		struct phrase typed = json_member(pad, "dice") ? faces_for(number_in(pad, "dice"))
							       : text_in(pad, "least");

		reached |=
			1U << (give_line(asked, phrase_format("%s %s", text_in(pad, "start").text,
							      typed.text)
							.text) -
			       answers);
	}
	for (int i = 0; (offer = json_item(json_member(asked->json, "answers"), i)); i++) {
		const char *form = json_member(offer, "form");

		reached |= 1U << ((form ? give_form(asked, form)
					: give_line(asked, text_in(offer, "line").text)) -
				  answers);
	}
	game.answering = asked->slot;
	for (const struct command *answer = answers; answer->name; answer++)
		ck_assert_msg((reached & 1U << (answer - answers)) ||
				      (answer->offered && !answer->offered(&game)),
			      "the page cannot give '%s'", command_usage(answer).text);
}

static void answer_from_the_page(const struct question *question)
{
	const struct game *game = session_game(playing());
	int force = question_force(question) ? question_force(question) : FIRST_SIDE;
	struct asked asked = {piece_path(game, piece_at(game, force)),
			      .slot = (int)(question - game->state->questions)};
	int revision = phone_revision(asked.seat.text);
	struct http_connection *stream = phone_follow(asked.seat.text);
	char *picture = memory_copy_text(phone_await_revision(stream, revision));

	http_close(stream);
	asked.json = json_item(json_member(picture, "questions"), 0);
	ck_assert_int_eq(number_in(asked.json, "slot"), asked.slot);
	give_every_answer(&asked);
	free(picture);
}

/* Random play seldom comes to these, so each game begins by giving what raises them. */
static const struct {
	const char *scenario;
	const char *script;
} games[] = {
	{"skirmish",
	 "enter scouts farmhouse; mark farmhouse unstable; mark tank immobilised; kill gun; "
	 "dice 66661; next; answer 2; answer 1; answer gun; next all; answer stuck; next all; "
	 "answer skip; next all; next; dice 66661; next; answer 3; answer skip; next all; answer "
	 "freed; "
	 "next all; answer skip; next all; next; dice 66661; next; answer 6; answer tank; answer "
	 "111; "
	 "leave scouts; next all; next; dice 66661; next; answer 4; next all; next; end-turn; next "
	 "all; "
	 "answer 6; attach lieutenant gun; burst gun 1 0 1; answer layer; answer skip; damage tank "
	 "1; "
	 "answer skip; move scouts normal; answer skip; fire scouts panzerschreck close; "
	 "answer hits 1; answer 1; assault scouts panzerschreck; answer skip"},
	{"battalions", "answer 6"},
	{"company", "kill a-platoon/sergeant; answer lose 9"},
	{"combined", "look-up bail-out; answer skip; look-up deploy-roll"},
	{"defences",
	 "call spotter rounds 2; answer 33; answer 11; answer squad-1; shell bombardment; "
	 "answer skip; answer skip; clear minefield-1; answer 1; deploy-roll squad-2; answer keep"},
	{"race-for-the-bridges", ""},
	{"meeting", "set north.recce_halves 12; next; answer edge; undo; undo; set "
		    "north.recce_halves 8; next"},
	{"outpost",
	 "answer 66; answer 66; answer 1; answer 1; answer 61; order robots; answer admiral"},
	{"road-to-olmutz", ""},
	{"frontier", ""},
};

static void look_at_question(int *looks)
{
	const struct question *question = question_next(session_game(playing()), NULL);

	if (question && looks[question->kind]++ < LOOKS_AT_A_KIND)
		answer_from_the_page(question);
}

START_TEST(every_question_can_be_answered_in_full)
{
	char *script = memory_copy_text(games[_i].script);
	char *rest = NULL;
	int looks[MOST_KINDS] = {0};
	int kinds = 0;

	generator = (struct generator){.seed = (uint64_t)_i + 1};
	host(games[_i].scenario, "");
	look_at_question(looks);
	for (char *line = strtok_r(script, ";", &rest); line; line = strtok_r(NULL, ";", &rest)) {
		play(line);
		look_at_question(looks);
	}
	for (int i = 0; i < COMMANDS; i++) {
		struct outcome outcome = {0};
		struct buffer line = {0};

		random_command(session_game(playing()), &generator, &line);
		if (session_run(playing(), buffer_text(&line), &outcome))
			look_at_question(looks);
		outcome_free(&outcome);
		buffer_free(&line);
	}
	for (int kind = 0; kind < MOST_KINDS; kind++)
		kinds += looks[kind] > 0;
	ck_assert_int_gt(kinds, 0);
	free(script);
}
END_TEST

void add_tests(TCase *tests)
{
	tcase_add_loop_test(tests, every_question_can_be_answered_in_full, 0, COUNT_OF(games));
}
