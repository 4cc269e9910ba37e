/* Pieces joining a game, and leaving it. */
#include <string.h>

#include "adjutant/record.h"

/* New pieces go at the end, so that slots are in list order, until that is full. */
static struct piece *take_slot(struct state *state, int parent)
{
	int ref = state->piece_end;

	if (ref <= STATE_MAX_PIECES)
		state->piece_end++;
	else
		for (ref = parent + 1; ref <= STATE_MAX_PIECES && state->pieces[ref].kind;)
			ref++;
	if (ref > STATE_MAX_PIECES)
		return NULL;
	state->pieces[ref].ref = ref;
	return &state->pieces[ref];
}

static bool name_is_usable(struct game *game, int kind, int parent, const char *name)
{
	const char *problem = text_name_problem(name);

	if (problem)
		return game_refuse(game, "the name '%s' %s", phrase_excerpt(name).text, problem);
	const struct piece *namesake = piece_namesake(game, kind, parent, name);

	if (namesake)
		return game_refuse(game,
				   "there is already one called '%s'; give this one another name",
				   piece_label(game, namesake).text);
	size_t above = parent ? strlen(piece_path(game, piece_at(game, parent)).text) : 0;

	if (above + 1 + strlen(text_id(name).text) >= PHRASE_SIZE)
		return game_refuse(game, "the path of '%s' is too long; shorten its names",
				   phrase_excerpt(name).text);
	return true;
}

struct piece *piece_add(struct game *game, int kind, int parent, const char *name)
{
	if (!name_is_usable(game, kind, parent, name))
		return NULL;
	struct piece *piece = take_slot(game->state, parent);

	if (!piece) {
		game_refuse(game, "a game holds at most %d pieces", STATE_MAX_PIECES);
		return NULL;
	}
	piece->kind = kind;
	piece->parent = parent;
	state_trim(game->state);
	text_copy(piece->name, sizeof(piece->name), name);
	text_copy(piece->id, sizeof(piece->id), text_id(name).text);
	fields_initialise(piece_kind(game, piece)->fields, piece->data);
	return piece;
}

struct phrase piece_free_name(const struct game *game, int kind, int parent, const char *name)
{
	struct phrase free_name = phrase_format("%s", name);

	for (int number = 2; piece_namesake(game, kind, parent, free_name.text); number++)
		free_name = phrase_format("%s %d", name, number);
	return free_name;
}

/* `moved` gives the new ref for each old one. */
static void renumber(const struct field *fields, void *record, const int *moved)
{
	for (; fields->name; fields++)
		if (fields->type == FIELD_PIECE)
			field_put(fields, record, moved[field_get(fields, record)]);
}

static struct piece *add_copy(struct game *game, const struct piece *original, int parent)
{
	struct phrase name = piece_free_name(game, original->kind, parent, original->name);
	struct piece *copy = piece_add(game, original->kind, parent, name.text);

	if (!copy)
		return NULL;
	copy->status = original->status;
	copy->with = original->with;
	copy->cost = original->cost;
	memcpy(copy->prices, original->prices, sizeof(copy->prices));
	memcpy(copy->note, original->note, sizeof(copy->note));
	memcpy(copy->data, original->data, sizeof(copy->data));
	return copy;
}

struct piece *piece_add_support(struct game *game, const struct piece *support)
{
	const struct game list = {.setup = game->setup, .state = game->setup->supports};
	int moved[STATE_MAX_PIECES + 1] = {0, FIRST_SIDE, SECOND_SIDE};
	struct record_fields all;

	moved[support->parent] = support->parent;
	FOR_PIECES (original, &list, support->ref, ~0U) {
		struct piece *copy = add_copy(game, original, moved[original->parent]);

		if (!copy)
			return NULL;
		moved[original->ref] = copy->ref;
	}
	FOR_PIECES (original, &list, support->ref, ~0U) {
		struct piece *copy = &game->state->pieces[moved[original->ref]];

		/* Every reference is renumbered below, so the parent starts as the list has it. */
		copy->parent = original->parent;
		fields_of_piece(piece_kind(game, copy), &all);
		renumber(all.fields, copy, moved);
	}
	return piece_at(game, moved[support->ref]);
}

const struct piece *support_find(const struct game *game, int force, const char *name,
				 struct phrase *error)
{
	const struct game list = {.setup = game->setup, .state = game->setup->supports};
	struct phrase key = text_key(name);
	struct name_list all = {0};
	const char *listed[STATE_MAX_PIECES + 1] = {0};
	int count = 0;
	const struct piece *found = NULL;
	int starts = 0;

	FOR_PIECES (support, &list, force, ~0U) {
		if (support->parent != force)
			continue;
		if (text_same_name(support->name, name)) {
			buffer_free(&all.shown);
			return support;
		}
		if (*key.text &&
		    !strncmp(text_key(support->name).text, key.text, strlen(key.text))) {
			found = support;
			starts++;
		}
		name_list_add(&all, support->name);
		listed[count++] = support->name;
	}
	struct phrase names = name_list_take(&all);

	if (starts == 1)
		return found;
	struct phrase likely = starts ? (struct phrase){""} : text_likely_words(name, listed);

	*error = phrase_format(
		"%s has %s support called '%s'; %s list has %s", force_name(game, force).text,
		starts ? "more than one" : "no", phrase_excerpt(name).text,
		*likely.text ? phrase_format("did you mean %s? Its", likely.text).text : "its",
		*names.text ? names.text : "none");
	return NULL;
}

static void forget_erased(struct game *game, const int *moved)
{
	struct record_fields all;

	fields_of_game(game->setup->ruleset, &all);
	renumber(all.fields, game->state, moved);
	FOR_PIECES (piece, game, 0, ~0U) {
		fields_of_piece(piece_kind(game, piece), &all);
		renumber(all.fields, piece, moved);
	}
	FOR_QUESTIONS (question, game) {
		const struct question_kind *kind = question_kind(game, question);
		bool lost_subject = question->subject && !moved[question->subject];

		fields_of_question(kind, &all);
		renumber(all.fields, question, moved);
		if (lost_subject && !kind->outlives_subject)
			question_close(game, question);
	}
}

void piece_erase(struct game *game, struct piece *piece)
{
	struct state *state = game->state;
	int moved[STATE_MAX_PIECES + 1] = {0};

	for (int ref = 1; ref < state->piece_end; ref++)
		moved[ref] = ref;
	FOR_PIECES (part, game, piece->ref, ~0U)
		moved[part->ref] = 0;
	for (int ref = 1; ref < state->piece_end; ref++)
		if (!moved[ref])
			memset(&state->pieces[ref], 0, sizeof(state->pieces[ref]));
	state_trim(state);
	forget_erased(game, moved);
}

void piece_retire(struct game *game, struct piece *piece, int status)
{
	piece->status = status;
	piece->with = 0;
	piece->in = 0;
	memset(piece->markers, 0, sizeof(piece->markers));
	FOR_PIECES (leader, game, 0, TRAIT_LEADER)
		if (leader->with == piece->ref)
			leader->with = 0;
}

void piece_task_take_off(struct game *game, const struct piece *piece)
{
	game_task(game, "Take %s off the table.", piece_label(game, piece).text);
}
