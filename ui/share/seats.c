#include "seats.h"

#include <string.h>

#include "adjutant/json.h"

#define BOARD "board"

struct phrase phone_seat_id(const struct phone_seat *phone)
{
	const struct game *game = &phone->seat.game;

	if (!phone->force)
		return phrase_format(BOARD);
	struct phrase path = piece_path(game, piece_at(game, phone->force));

	/* A side that is called Board must not be taken for the scoreboard. */
	return strcmp(path.text, BOARD) == 0 ? phrase_format("/" BOARD) : path;
}

struct phrase phone_seat_name(const struct phone_seat *phone)
{
	return phone->force ? force_name(&phone->seat.game, phone->force)
			    : phrase_format("Scoreboard");
}

int phone_seat_revision(const struct phone_seat *phone)
{
	return session_revision(phone->seat.session, phone->seat.game.viewer);
}

static bool is_own(int force, const struct question *question)
{
	return question->side == force || question->platoon == force;
}

bool force_may_answer(const struct game *game, int force, const struct question *question)
{
	if (!force || (question_is_secret(game, question) &&
		       question->side != piece_side(game, piece_at(game, force))))
		return false;
	for (const struct question *older = question_next(game, NULL); older != question;
	     older = question_next(game, older))
		if (!is_own(force, question) || is_own(force, older))
			return false;
	return true;
}

const struct question *phone_seat_first_question(const struct game *game,
						 const struct phone_seat *phone)
{
	FOR_QUESTIONS (question, game)
		if (force_may_answer(game, phone->force, question))
			return question;
	return NULL;
}

void questions_note(struct share *share)
{
	FOR_EACH (phone, share->seats, share->seat_count) {
		const struct question *first =
			phone_seat_first_question(session_game(share->session), phone);

		if (questions_are_same(first, phone->first.kind ? &phone->first : NULL))
			continue;
		phone->first = first ? *first : (struct question){0};
		phone->first_since = phone_seat_revision(phone);
	}
}

bool respond_with_error(struct response *response, unsigned status, const char *reason)
{
	response->status = status;
	json_begin_object(&response->body, NULL);
	json_flag(&response->body, "ok", false);
	json_text(&response->body, "error", reason);
	json_end_object(&response->body);
	return false;
}

int call_number(const struct call *call, const char *name, int otherwise)
{
	const char *text = request_query(call->request, name);
	int number = 0;

	return text && text_to_number(text, &number) ? number : otherwise;
}
