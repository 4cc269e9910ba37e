#include <assert.h>

#include "adjutant/mission.h"
#include "adjutant/record.h"

static const struct field state_fields[] = {
	{NUMBER_FIELD(state, turn, 1, STATE_MAX_COUNT)},
	{NUMBER_FIELD(state, phase, 1, STATE_MAX_COUNT)},
	{PIECE_FIELD(state, active, TRAIT_SIDE)},
	{PIECE_FIELD(state, winner, TRAIT_SIDE)},
	{FLAG_FIELD(state, drawn)},
	{WORD_FIELD(state, victory, victory_words), .use = FIELD_UNLISTED},
	{NUMBER_FIELD(state, mission_roll, 0, MISSIONS_ON_A_DIE), .use = FIELD_INTERNAL,
	 .told = "mission is different"},
	{PIECE_FIELD(state, attacker, TRAIT_SIDE), .use = FIELD_REQUIRED},
	{PIECE_FIELD(state, first, TRAIT_SIDE)},
	{TEXT_FIELD(state, offered), .use = FIELD_INTERNAL | FIELD_BOOKKEEPING},
	{0},
};

#define COST_FIELD                                                                                 \
	{                                                                                          \
		NUMBER_FIELD(piece, cost, 0, SUPPORT_MAX_COST),                                    \
			.use = FIELD_INTERNAL | FIELD_RATING                                       \
	}

#define PRICE_FIELD(key, edition)                                                                  \
	{                                                                                          \
		key, .offset = offsetof(struct piece, prices[edition]), .size = sizeof(int),       \
		     .use = FIELD_INTERNAL | FIELD_BOOKKEEPING, .most = SUPPORT_MAX_COST           \
	}

static const struct field piece_fields[] = {
	{TEXT_FIELD(piece, name), .use = FIELD_FIXED},
	{TEXT_FIELD(piece, id), .use = FIELD_INTERNAL},
	{TEXT_FIELD(piece, label), .use = FIELD_FIXED},
	{TEXT_FIELD(piece, note), .use = FIELD_FIXED},
	{TEXT_FIELD(piece, tag), .use = FIELD_INTERNAL},
	{PIECE_FIELD(piece, parent, TRAIT_ANY), .use = FIELD_INTERNAL},
	COST_FIELD,
	PRICE_FIELD("first_edition_price", 0),
	PRICE_FIELD("second_edition_price", 1),
	{0},
};

const struct field *const piece_cost_field = &(const struct field)COST_FIELD;

static const struct field question_fields[] = {
	{PIECE_FIELD(question, side, TRAIT_SIDE)},
	{PIECE_FIELD(question, subject, TRAIT_ANY)},
	{NUMBER_FIELD(question, dice, 0, DICE_MAX)},
	{PIECE_FIELD(question, platoon, TRAIT_PLATOON), .use = FIELD_UNLISTED},
	{FLAG_FIELD(question, overtaken), .use = FIELD_INTERNAL | FIELD_BOOKKEEPING},
	{NUMBER_FIELD(question, from_turn, 0, STATE_MAX_COUNT),
	 .use = FIELD_INTERNAL | FIELD_BOOKKEEPING},
	{NUMBER_FIELD(question, serial, 0, QUESTION_LAST_SERIAL),
	 .use = FIELD_INTERNAL | FIELD_BOOKKEEPING},
	{TEXT_FIELD(question, heading), .use = FIELD_INTERNAL | FIELD_BOOKKEEPING},
	{TEXT_FIELD(question, text)},
	{TEXT_FIELD(question, then), .use = FIELD_INTERNAL | FIELD_BOOKKEEPING},
	{NUMBER_FIELD(question, asker, 0, QUESTION_LAST_SERIAL),
	 .use = FIELD_INTERNAL | FIELD_BOOKKEEPING},
	{0},
};

static const struct field looked_up_fields[] = {
	{PIECE_FIELD(looked_up, force, TRAIT_FORCE)},
	{TEXT_FIELD(looked_up, key)},
	{TEXT_FIELD(looked_up, row)},
	{TEXT_FIELD(looked_up, values)},
	{0},
};

const struct field picks_fields[] = {
	{TEXT_FIELD(picks, chosen)},
	{TEXT_FIELD(picks, drawn)},
	{NUMBER_FIELD(picks, drawn_points, 0, STATE_MAX_COUNT)},
	{TEXT_FIELD(picks, costs)},
	{NUMBER_FIELD(picks, asked, 0, STATE_MAX_PIECES)},
	{FLAG_FIELD(picks, anyway)},
	{TEXT_FIELD(picks, brought)},
	{FLAG_FIELD(picks, ready)},
	{0},
};

static void add_field(struct record_fields *all, struct field field)
{
	assert(all->count < RECORD_MAX_FIELDS);
	all->fields[all->count++] = field;
	all->fields[all->count] = (struct field){0};
}

static void add_fields(struct record_fields *all, const struct field *fields, size_t offset)
{
	for (; fields && fields->name; fields++) {
		assert(all->count < RECORD_MAX_FIELDS);
		all->fields[all->count] = *fields;
		all->fields[all->count++].offset += offset;
	}
	all->fields[all->count] = (struct field){0};
}

void fields_of_game(const struct ruleset *ruleset, struct record_fields *all)
{
	all->count = 0;
	add_field(all, (struct field){WORD_FIELD(state, step, ruleset->steps)});
	add_fields(all, state_fields, 0);
	add_fields(all, ruleset->fields, offsetof(struct state, data));
}

void fields_of_piece(const struct kind *kind, struct record_fields *all)
{
	unsigned with_use = kind->traits & TRAIT_LEADER ? 0 : FIELD_INTERNAL;
	unsigned in_use = kind->traits & (TRAIT_TROOPS | TRAIT_LEADER) ? 0 : FIELD_INTERNAL;
	unsigned places = kind->traits & TRAIT_LEADER ? TRAIT_HOLDER : TRAIT_TERRAIN | TRAIT_HOLDER;

	all->count = 0;
	add_fields(all, piece_fields, 0);
	if (kind->statuses)
		add_field(all, (struct field){WORD_FIELD(piece, status, kind->statuses)});
	add_fields(all, kind->fields, offsetof(struct piece, data));
	add_field(all, (struct field){PIECE_FIELD(piece, with, TRAIT_TROOPS), .use = with_use});
	add_field(all, (struct field){PIECE_FIELD(piece, in, places), .use = in_use});
}

void fields_of_question(const struct question_kind *kind, struct record_fields *all)
{
	all->count = 0;
	add_fields(all, question_fields, 0);
	add_fields(all, kind->fields, offsetof(struct question, data));
}

void fields_of_looked_up(struct record_fields *all)
{
	all->count = 0;
	add_fields(all, looked_up_fields, 0);
}
