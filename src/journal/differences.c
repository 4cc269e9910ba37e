#include "differences.h"

#include <string.h>

#include "adjutant/figures.h"
#include "adjutant/marker.h"
#include "adjutant/record.h"
#include "counterparts.h"

/* One record, a piece or the game's own, in both positions. */
struct comparison {
	const struct game *was;
	const struct game *now;
	const void *old;
	const void *new;
};

/* "has fired" or "has not fired"; "is deployed" or "is not deployed". */
static struct phrase told(const struct field *field, bool is_so)
{
	struct phrase words = field->told ? phrase_format("%s", field->told)
					  : phrase_format("is %s", field_label(field).text);
	int verb = (int)strcspn(words.text, " ");

	return is_so ? words : phrase_format("%.*s not%s", verb, words.text, words.text + verb);
}

static bool is_counted(const struct field *field)
{
	return field->type == FIELD_NUMBER && (field->told || field->singular);
}

/* Whether it is told as "Force Morale is 8", and not with a verb of its own. */
static bool is_named(const struct field *field)
{
	return field->type != FIELD_FLAG && field->type != FIELD_PIECE && !is_counted(field);
}

/* How a field now stands, to follow its piece's name; or "" if it is as it was. */
static struct phrase field_change(const struct comparison *pair, const struct field *field)
{
	struct phrase value = field_phrase(pair->now, field, pair->new);
	struct phrase label = field_label(field);

	if (strcmp(value.text, field_phrase(pair->was, field, pair->old).text) == 0)
		return (struct phrase){0};
	if (field->use & FIELD_TOLD_AS_FLAG)
		return told(field, field_get(field, pair->new));
	if (is_named(field))
		return phrase_format("%s is %s", label.text,
				     field->type == FIELD_WORD ? phrase_spaced(value.text).text
				     : *value.text	       ? value.text
							       : "blank");
	int number = field_get(field, pair->new);

	if (field->type == FIELD_FLAG)
		return told(field, number);
	if (field->type == FIELD_NUMBER && field->told)
		return phrase_format("has %d %s", number, field->told);
	if (field->type == FIELD_NUMBER)
		return phrase_format("has %s",
				     phrase_count(number, field->singular, label.text).text);
	const struct game *game = number ? pair->now : pair->was;
	const struct piece *other = piece_at(game, number ? number : field_get(field, pair->old));

	return phrase_format("%s %s", told(field, number).text, piece_label(game, other).text);
}

static bool is_public(const struct comparison *pair, const struct field *field)
{
	return !(field->use & FIELD_SECRET) ||
	       (field->is_known && field->is_known(pair->was, pair->old) &&
		field->is_known(pair->now, pair->new));
}

static bool is_told(const struct comparison *pair, const struct field *field)
{
	return !(field->use & (FIELD_UNLISTED | FIELD_UNTOLD)) && is_public(pair, field);
}

/* Unlisted fields that belong together, such as the dice of a hand, share one sentence. */
static void tell_unlisted(const struct comparison *pair, const struct field *fields,
			  const char *whose, struct game *teller)
{
	const char *last_told = "";

	for (const struct field *field = fields; field && field->name; field++) {
		if (!(field->use & FIELD_UNLISTED) || !field->told ||
		    strcmp(field->told, last_told) == 0 || !*field_change(pair, field).text)
			continue;
		last_told = field->told;
		game_log(teller, TONE_STRONG, "%s %s", whose, last_told);
	}
}

/* Whether a flag has changed alike for all the troops of a group, and for this member of it. It is
 * then told once, of the group. */
static bool is_shared(const struct comparison *pair, const struct piece *group,
		      const struct field *flag, int value)
{
	struct record_fields all;
	int sharing = 0;

	if (flag->type != FIELD_FLAG || !piece_is(pair->now, group, TRAIT_GROUP))
		return false;
	FOR_STANDING (team, pair->now, group->ref, TRAIT_TROOPS) {
		const struct piece *old = piece_counterpart(pair->now, team, pair->was);

		fields_of_piece(piece_kind(pair->now, team), &all);
		const struct field *field = field_find(all.fields, flag->name);

		if (!old || !field || field_get(field, team) != value ||
		    field_get(field, old) == value)
			return false;
		sharing++;
	}
	return sharing > 0;
}

static void add_shared_flags(const struct comparison *pair, struct buffer *clauses)
{
	const struct piece *group = pair->new;
	const struct piece *team = piece_next_standing(pair->now, NULL, group->ref, TRAIT_TROOPS);
	struct record_fields all;

	if (!team)
		return;
	fields_of_piece(piece_kind(pair->now, team), &all);
	for (const struct field *field = all.fields; field->name; field++)
		if (!(field->use & (FIELD_UNLISTED | FIELD_SECRET)) &&
		    is_shared(pair, group, field, field_get(field, team)))
			buffer_list(clauses, " and ", "%s",
				    told(field, field_get(field, team)).text);
}

static void add_status(const struct comparison *pair, struct buffer *clauses)
{
	const struct piece *old = pair->old;
	const struct piece *new = pair->new;
	const char *const *statuses = piece_kind(pair->now, new)->statuses;

	if (old->status == new->status)
		return;
	if (new->status != 0)
		buffer_list(clauses, " and ", "is %s", phrase_spaced(statuses[new->status]).text);
	else
		buffer_list(clauses, " and ", "is no longer %s",
			    phrase_spaced(statuses[old->status]).text);
}

static void add_markers(const struct comparison *pair, struct buffer *clauses)
{
	const struct piece *old = pair->old;
	const struct piece *new = pair->new;

	for (int marker = 0; marker < pair->now->setup->rulebook.marker_count; marker++) {
		const char *label = marker_label(pair->now, marker);

		if (old->markers[marker] == new->markers[marker])
			continue;
		if (old->markers[marker] && new->markers[marker])
			buffer_list(clauses, " and ", "keeps its %s marker for %s", label,
				    new->markers[marker] > old->markers[marker] ? "longer"
										: "less time");
		else
			buffer_list(clauses, " and ", "is %smarked %s",
				    new->markers[marker] ? "" : "no longer ", label);
	}
}

/* The clauses with verbs make one line: "Bren has 3 Shock and is pinned". */
static void tell_piece(const struct comparison *pair, struct game *teller)
{
	const struct piece *piece = pair->new;
	const struct piece *parent = piece_at(pair->now, piece->parent);
	struct phrase name = piece_label(pair->now, piece);
	const char *owning = piece_is(pair->now, piece, TRAIT_SIDE) ? "" : "'s";
	bool is_gone = piece_is_gone(pair->now, piece);
	struct buffer clauses = {0};
	struct record_fields all;

	fields_of_piece(piece_kind(pair->now, piece), &all);
	/* For a piece that has left the table, only the way that it left is compared. */
	for (const struct field *field = all.fields; field->name && !is_gone; field++) {
		if (field->offset == offsetof(struct piece, status) || !is_told(pair, field))
			continue;
		struct phrase change = field_change(pair, field);

		if (!*change.text || is_shared(pair, parent, field, field_get(field, piece)))
			continue;
		if (is_named(field))
			game_log(teller, TONE_STRONG, "%s%s %s", name.text, owning, change.text);
		else
			buffer_list(&clauses, " and ", "%s", change.text);
	}
	if (piece_is(pair->now, piece, TRAIT_GROUP))
		add_shared_flags(pair, &clauses);
	add_status(pair, &clauses);
	if (!is_gone)
		add_markers(pair, &clauses);
	if (clauses.length > 0)
		game_log(teller, TONE_STRONG, "%s %s", name.text, buffer_text(&clauses));
	if (!is_gone)
		tell_unlisted(pair, all.fields, phrase_format("%s%s", name.text, owning).text,
			      teller);
	buffer_free(&clauses);
}

/* Tells of the pieces that only `game` has, but not of their parts. */
static void tell_unmatched(const struct game *game, const struct game *other, const char *words,
			   struct game *teller)
{
	FOR_PIECES (piece, game, 0, TRAIT_ANY) {
		const struct piece *parent = piece_at(game, piece->parent);

		if (!piece_is_secret(game, piece) && !piece_counterpart(game, piece, other) &&
		    (!parent || piece_counterpart(game, parent, other)))
			game_log(teller, TONE_STRONG, "%s %s", piece_label(game, piece).text,
				 words);
	}
}

static bool left_with_platoon(const struct game *game, const struct piece *piece)
{
	return piece_has_exited(game, piece) && piece_is_in_platoon(game, piece) &&
	       piece_is_gone(game, piece_at(game, piece_force(game, piece)));
}

/* A platoon's withdrawal is told once, and not for each piece that it took off the table. */
static bool only_follows_platoon(const struct comparison *pair)
{
	return (left_with_platoon(pair->was, pair->old) && !piece_is_gone(pair->now, pair->new)) ||
	       (left_with_platoon(pair->now, pair->new) && !piece_is_gone(pair->was, pair->old));
}

static void tell_pieces(const struct game *was, const struct game *now, unsigned traits,
			struct game *teller)
{
	FOR_PIECES (piece, now, 0, traits) {
		const struct piece *old = piece_counterpart(now, piece, was);
		const struct comparison pair = {was, now, old, piece};

		if (old && !piece_is_secret(was, old) && !piece_is_secret(now, piece) &&
		    !only_follows_platoon(&pair))
			tell_piece(&pair, teller);
	}
}

static struct phrase headline(const struct game *game)
{
	struct view view = {0};
	struct buffer text = {0};

	game->setup->views.headline(game, &view);
	if (view.count > 0)
		row_text(&view.rows[0], -1, &text);
	view_free(&view);
	return phrase_take(&text);
}

static void tell_own_fields(const struct game *was, const struct game *now, struct game *teller)
{
	struct comparison pair = {was, now, was->state->data, now->state->data};
	const struct field *fields = now->setup->ruleset->fields;

	for (const struct field *field = fields; field && field->name; field++) {
		struct phrase change = field_change(&pair, field);

		if (*change.text && is_told(&pair, field))
			game_log(teller, TONE_STRONG, "The %s%s", is_named(field) ? "" : "game ",
				 change.text);
	}
	tell_unlisted(&pair, fields, "The", teller);
}

static void tell_game(const struct game *was, const struct game *now, struct game *teller)
{
	const struct state *old = was->state;
	const struct state *new = now->state;

	tell_own_fields(was, now, teller);
	if (new->winner != old->winner &&new->winner)
		game_log(teller, TONE_STRONG, "%s has won", side_name(now, new->winner));
	else if (new->winner != old->winner || new->drawn != old->drawn)
		game_log(teller, TONE_STRONG, "The game %s", new->drawn ? "is drawn" : "goes on");
	else if (strcmp(headline(was).text, headline(now).text) != 0)
		game_log(teller, TONE_STRONG, "It is %s", headline(now).text);
	/* A headline need not say everything: a Turn End's has no Phase. */
	else if (new->phase != old->phase)
		game_log(teller, TONE_STRONG, "This %s has had %s", now->setup->ruleset->turn_word,
			 phrase_count(new->phase, "Phase", "Phases").text);
}

/* How many open questions up to `last`, or with NULL in all, are worded so. */
static int count_worded(const struct game *game, const char *text, const struct question *last)
{
	int count = 0;

	FOR_QUESTIONS (question, game)
		count += (!last || question <= last) && strcmp(question->text, text) == 0;
	return count;
}

/* Tells of the questions that only `game` has. Two may be worded alike. */
static void tell_questions(const struct game *game, const struct game *other, const char *words,
			   struct game *teller)
{
	FOR_QUESTIONS (question, game) {
		int length = (int)strlen(question->text);

		length -= length > 0 && question->text[length - 1] == '.';
		if (count_worded(game, question->text, question) >
		    count_worded(other, question->text, NULL))
			game_log(teller, TONE_NOTICE, "%s \"%.*s\"", words, length, question->text);
	}
}

/* A rating is told of with its piece. */
static void tell_looked_up(const struct game *was, const struct game *now, struct game *teller)
{
	for (int slot = 1; slot < now->state->looked_up_end; slot++) {
		const struct looked_up *new = &now->state->looked_up[slot];
		const struct looked_up *old = state_looked_up(was->state, 0, new->key, new->row);

		if (!new->force && (!old || strcmp(old->values, new->values) != 0))
			game_log(teller, TONE_STRONG, "%s is %s", figure_label(now, new).text,
				 figure_values(now, new).text);
	}
	for (int slot = 1; slot < was->state->looked_up_end; slot++) {
		const struct looked_up *old = &was->state->looked_up[slot];

		if (!old->force && !state_looked_up(now->state, 0, old->key, old->row))
			game_log(teller, TONE_STRONG, "%s is not known",
				 figure_label(was, old).text);
	}
}

/* Tells of every public field that has changed, by its own name. */
static void tell_each_field(const struct comparison *pair, const struct record_fields *all,
			    const char *whose, struct game *teller)
{
	for (const struct field *field = all->fields; field->name; field++) {
		struct phrase value = field_phrase(pair->now, field, pair->new);
		bool is_bookkeeping = field->use & FIELD_BOOKKEEPING;

		if (!is_bookkeeping && is_public(pair, field) &&
		    strcmp(value.text, field_phrase(pair->was, field, pair->old).text) != 0)
			game_log(teller, TONE_STRONG, "%s now has %s as its \"%s\"", whose,
				 *value.text ? value.text : "nothing", field_label(field).text);
	}
}

/* For when nothing that players usually care about has changed, such as a tally of the dead. */
static void tell_details(const struct game *was, const struct game *now, struct game *teller)
{
	const struct question *old = question_next(was, NULL);
	struct record_fields all;

	fields_of_game(now->setup->ruleset, &all);
	tell_each_field(&(struct comparison){was, now, was->state, now->state}, &all, "The game",
			teller);
	FOR_PIECES (piece, now, 0, TRAIT_ANY) {
		const struct comparison pair = {was, now, piece_counterpart(now, piece, was),
						piece};

		fields_of_piece(piece_kind(now, piece), &all);
		if (pair.old && !piece_is_secret(was, pair.old) && !piece_is_secret(now, piece))
			tell_each_field(&pair, &all, piece_label(now, piece).text, teller);
	}
	FOR_QUESTIONS (question, now) {
		if (!old || old->kind != question->kind || strcmp(old->text, question->text) != 0) {
			game_log(teller, TONE_NOTICE, "The open questions come in another order");
			return;
		}
		fields_of_question(question_kind(now, question), &all);
		tell_each_field(&(struct comparison){was, now, old, question}, &all,
				"An open question", teller);
		old = question_next(was, old);
	}
}

void differences_tell(const struct game *was, const struct game *now, struct outcome *outcome)
{
	struct game teller = {.outcome = outcome};
	int lines = outcome->line_count;

	tell_pieces(was, now, TRAIT_ON_TABLE, &teller);
	tell_unmatched(now, was, "is in the game", &teller);
	tell_unmatched(was, now, "is not in the game", &teller);
	tell_pieces(was, now, TRAIT_SIDE | TRAIT_PLATOON, &teller);
	tell_game(was, now, &teller);
	tell_looked_up(was, now, &teller);
	tell_questions(was, now, "No longer asked:", &teller);
	tell_questions(now, was, "Still to answer:", &teller);
	if (outcome->line_count == lines)
		tell_details(was, now, &teller);
}

/* Whether `now` has a secret that `was` lacks, or has otherwise. */
static bool has_other_secret(const struct game *was, const struct game *now)
{
	struct record_fields all;

	FOR_PIECES (piece, now, 0, TRAIT_ANY) {
		const struct comparison pair = {was, now, piece_counterpart(now, piece, was),
						piece};
		bool is_secret = piece_is_secret(now, piece);

		if (!pair.old && is_secret)
			return true;
		fields_of_piece(piece_kind(now, piece), &all);
		for (const struct field *field = all.fields; pair.old && field->name; field++)
			if ((is_secret || !is_public(&pair, field)) &&
			    *field_change(&pair, field).text)
				return true;
	}
	return false;
}

bool differences_are_secret(const struct game *was, const struct game *now)
{
	return has_other_secret(was, now) || has_other_secret(now, was);
}
