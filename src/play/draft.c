#include <stdlib.h>
#include <string.h>

#include "adjutant/draft.h"
#include "adjutant/interpreter.h"
#include "adjutant/memory.h"

enum { MOST_ROUNDS = 200 };

/* A part of an argument, which a front end sees as a number of its own. */
struct part_arg {
	struct arg arg;
	struct arg_part part;
};

static int index_of(const struct draft *draft, int slot)
{
	return draft->parts ? 0 : (int)(draft->slots[slot].arg - draft->command->args);
}

static void insert_slot(struct draft *draft, int at, const struct arg *arg, int round)
{
	draft->slots =
		memory_grow(draft->slots, &draft->capacity, draft->count, sizeof(struct slot));
	memmove(&draft->slots[at + 1], &draft->slots[at],
		(size_t)(draft->count++ - at) * sizeof(struct slot));
	draft->slots[at] = (struct slot){arg, round, memory_copy_text("")};
}

static void put_text(struct slot *slot, const char *text)
{
	char *copy = memory_copy_text(text);

	free(slot->text);
	slot->text = copy;
}

static bool is_same_round(const struct slot *one, const struct slot *other)
{
	return one == other ||
	       (one->arg->repeats && other->arg->repeats && one->round == other->round);
}

/* A round is one set of the arguments that repeat. It goes into the command only when it is
 * complete. */
static bool is_round_whole(const struct draft *draft, int slot)
{
	for (int other = 0; other < draft->count; other++) {
		const struct slot *part = &draft->slots[other];

		if (is_same_round(&draft->slots[slot], part) && !*part->text &&
		    !(part->arg->joiner && part->arg->optional))
			return false;
	}
	return true;
}

static void add_slots_before(const struct draft *draft, int end, struct buffer *line)
{
	buffer_add(line, draft->command->name);
	for (int slot = 0; slot < end; slot++)
		if (*draft->slots[slot].text)
			command_add_arg(line, draft->slots[slot].arg, draft->slots[slot].text);
}

void draft_line(const struct draft *draft, struct buffer *line)
{
	buffer_add(line, draft->command->name);
	for (int slot = 0; slot < draft->count; slot++)
		if (*draft->slots[slot].text && is_round_whole(draft, slot))
			command_add_arg(line, draft->slots[slot].arg, draft->slots[slot].text);
}

static void command_offers(const struct draft *draft, int slot, struct choices *choices)
{
	struct buffer line = {0};

	add_slots_before(draft, slot, &line);
	command_choices(draft->game, draft->command, index_of(draft, slot), buffer_text(&line),
			choices);
	buffer_free(&line);
}

static struct phrase suggestion_for(const struct draft *draft, int slot)
{
	struct buffer line = {0};

	add_slots_before(draft, slot, &line);
	struct phrase suggestion = command_suggestion(draft->game, draft->command,
						      index_of(draft, slot), buffer_text(&line));

	buffer_free(&line);
	return suggestion;
}

static void refresh_suggestions(struct draft *draft)
{
	for (int slot = 0; slot < draft->count; slot++)
		if (draft->slots[slot].suggested && !draft->parts)
			put_text(&draft->slots[slot], suggestion_for(draft, slot).text);
}

/* Adds an empty round once the last is complete, so that the player can always give another. */
static void add_round(struct draft *draft)
{
	int last = draft->count - 1;

	while (last >= 0 && !draft->slots[last].arg->repeats)
		last--;
	if (last < 0 || !is_round_whole(draft, last) || draft->slots[last].round == MOST_ROUNDS)
		return;
	int round = draft->slots[last].round + 1;

	for (int i = 0; i < command_arg_count(draft->command); i++)
		if (draft->command->args[i].repeats)
			insert_slot(draft, ++last, &draft->command->args[i], round);
}

static void add_part(struct draft *draft, const struct arg_part *part)
{
	if (!draft->parts)
		draft->parts = memory_new(ARG_MAX_PARTS * sizeof(*draft->parts));
	struct part_arg *own = &draft->parts[draft->count];

	own->part = *part;
	own->arg = arg_of_part(&own->part);
	insert_slot(draft, draft->count, &own->arg, 0);
}

static void add_parts(struct draft *draft)
{
	struct arg_part parts[ARG_MAX_PARTS];
	int count = draft->command->args->parts(draft->game, parts);

	for (int i = 0; i < count; i++) {
		add_part(draft, &parts[i]);
		draft->slots[i].suggested = parts[i].has_value;
		if (parts[i].has_value)
			put_text(&draft->slots[i], arg_part_phrase(&parts[i]).text);
	}
}

void draft_begin(struct draft *draft, const struct game *game, const struct command *command)
{
	*draft = (struct draft){game, command};
	if (command->args->parts) {
		add_parts(draft);
		return;
	}
	for (int i = 0; i < command_arg_count(command); i++) {
		const struct arg *arg = &command->args[i];
		int at = draft->count;

		if (arg->applies && !arg->applies(game))
			continue;
		insert_slot(draft, at, arg, 0);
		draft->slots[at].suggested = arg->suggests != NULL;
		if (arg->type == ARG_LITERAL)
			put_text(&draft->slots[at], arg->name);
	}
	refresh_suggestions(draft);
}

void draft_copy(struct draft *copy, const struct draft *draft)
{
	*copy = (struct draft){draft->game, draft->command};
	for (int slot = 0; slot < draft->count; slot++) {
		if (draft->parts)
			add_part(copy, &draft->parts[slot].part);
		else
			insert_slot(copy, slot, draft->slots[slot].arg, draft->slots[slot].round);
		put_text(&copy->slots[slot], draft->slots[slot].text);
		copy->slots[slot].suggested = draft->slots[slot].suggested;
	}
}

static bool is_still_offered(const struct draft *draft, int slot)
{
	struct choices choices = {0};

	command_offers(draft, slot, &choices);
	bool offered = choices.count == 0;

	for (int i = 0; i < choices.count; i++)
		offered |= strcmp(choices.items[i].text, draft->slots[slot].text) == 0;
	choices_free(&choices);
	return offered;
}

static void hand_over(struct draft *draft, int slot)
{
	const struct game *game = draft->game;
	struct buffer line = {0};

	add_slots_before(draft, slot + 1, &line);
	struct handover next = command_handover(game, draft->command, buffer_text(&line));

	buffer_free(&line);
	if (!next.command)
		return;
	draft_free(draft);
	draft_begin(draft, game, next.command);
	for (int at = 0, given = 0; at < draft->count && given < COUNT_OF(next.pieces); at++)
		if (draft->slots[at].arg->type == ARG_PIECE && next.pieces[given])
			draft_set(draft, at, piece_path(game, next.pieces[given++]).text);
}

void draft_set(struct draft *draft, int slot, const char *text)
{
	/* A suggestion that is accepted unchanged is still updated when an earlier slot changes. */
	if (strcmp(draft->slots[slot].text, text) != 0) {
		draft->slots[slot].suggested = false;
		put_text(&draft->slots[slot], text);
		for (int later = slot + 1; later < draft->count; later++)
			if (*draft->slots[later].text && !is_still_offered(draft, later))
				put_text(&draft->slots[later], "");
	}
	refresh_suggestions(draft);
	add_round(draft);
	if (draft->slots[slot].arg->type == ARG_PIECE)
		hand_over(draft, slot);
}

static void fill_parts(struct draft *draft, const char *numbers)
{
	for (int at = 0; at < draft->count; at++) {
		numbers += strspn(numbers, " ,");
		int length = (int)strcspn(numbers, " ,");

		draft->slots[at].suggested = false;
		put_text(&draft->slots[at], phrase_format("%.*s", length, numbers).text);
		numbers += length;
	}
}

static void fill_from_args(void *context, const struct args *args)
{
	struct draft *draft = context;

	if (!args)
		return;
	draft_begin(draft, draft->game, args->command);
	if (args->command->args->parts) {
		fill_parts(draft, args->value[0].text);
		return;
	}
	for (int at = 0; at < draft->count && draft->command == args->command; at++) {
		const struct slot *slot = &draft->slots[at];
		bool repeats = slot->arg->repeats;

		if (slot->arg->type == ARG_LITERAL || (repeats && slot->round >= args->round_count))
			continue;
		const struct value *value =
			(repeats ? args->rounds[slot->round] : args->value) + index_of(draft, at);

		draft_set(draft, at,
			  value->piece ? piece_path(draft->game, value->piece).text : value->text);
	}
}

bool draft_read(struct draft *draft, const struct game *game, const char *line)
{
	*draft = (struct draft){game};
	command_read(game, line, fill_from_args, draft);
	return draft->command != NULL;
}

static bool is_offered(const struct draft *draft, int slot, const struct piece *piece)
{
	struct buffer line = {0};

	add_slots_before(draft, slot, &line);
	bool offered = command_offers_piece(draft->game, draft->command, index_of(draft, slot),
					    buffer_text(&line), piece->ref);

	buffer_free(&line);
	return offered;
}

bool draft_offer_piece(struct draft *draft, const struct piece *piece, bool insist)
{
	const struct game *game = draft->game;
	int slot = 0;

	while (slot < draft->count && draft->slots[slot].arg->type == ARG_LITERAL)
		slot++;
	if (slot == draft->count || draft->slots[slot].arg->type != ARG_PIECE ||
	    draft->slots[slot].arg->asked)
		return false;
	unsigned traits = draft->slots[slot].arg->traits;

	/* A command that takes only whole units takes the unit of the team that is selected. */
	if (!piece_is(game, piece, traits | TRAIT_LEADER))
		piece = piece_unit(game, piece);
	if (!piece_is(game, piece, traits) || !(insist || is_offered(draft, slot, piece)))
		return false;
	draft->slots[slot].suggested = false;
	draft_set(draft, slot, piece_path(game, piece).text);
	return true;
}

void draft_offer_number(struct draft *draft, int number)
{
	int slot = 0;

	while (slot < draft->count && draft->slots[slot].arg->type != ARG_NUMBER)
		slot++;
	if (slot < draft->count)
		draft_set(draft, slot, phrase_format("%d", number).text);
}

/* Whether filling it would begin another round of the arguments that repeat. */
static bool opens_round(const struct draft *draft, int slot)
{
	const struct slot *at = &draft->slots[slot];
	bool first_of_round = slot == 0 || !is_same_round(at, at - 1);

	return at->arg->repeats && first_of_round && (at->round > 0 || at->arg->optional);
}

bool draft_needs(const struct draft *draft, int slot)
{
	const struct arg *arg = draft->slots[slot].arg;
	int first = slot;

	while (first > 0 && is_same_round(&draft->slots[slot], &draft->slots[first - 1]))
		first--;
	if (opens_round(draft, first))
		return first != slot && *draft->slots[first].text;
	return !arg->optional && !arg->keyword && arg->type != ARG_SWITCH;
}

int draft_first_gap(const struct draft *draft)
{
	for (int slot = 0; slot < draft->count; slot++)
		if (!*draft->slots[slot].text && draft_needs(draft, slot))
			return slot;
	return -1;
}

/* Why troops or a leader who still stand are not in play, such as "Off table"; or NULL. It does
 * not matter for a unit that the player has named in an earlier slot. */
static const char *absence_of(const struct draft *draft, int slot, int ref)
{
	const struct game *game = draft->game;
	const struct piece *piece = piece_at(game, ref);

	if (!piece_is(game, piece, TRAIT_GROUP | TRAIT_TROOPS | TRAIT_LEADER) ||
	    piece_is_gone(game, piece))
		return NULL;
	const struct piece *unit = piece_unit(game, piece);

	for (int earlier = 0; earlier < slot; earlier++) {
		const struct slot *at = &draft->slots[earlier];
		const struct piece *named =
			at->arg->type == ARG_PIECE ? piece_find(game, at->text) : NULL;

		if (named && piece_unit(game, named) == unit)
			return NULL;
	}
	return game->setup->views.absence(game, unit);
}

/* The suggested piece comes first, and pieces that are not in play come last. A command may bring
 * one of those into play, so it is never taken by default. */
static void add_in_order(const struct draft *draft, int slot, const struct choices *offered,
			 struct choices *choices)
{
	enum { SUGGESTED, IN_PLAY, ABSENT };
	struct phrase suggestion = suggestion_for(draft, slot);
	const struct arg *arg = draft->slots[slot].arg;
	bool must_pick = arg->is_never_default || (arg->asked && draft_needs(draft, slot));

	for (int rank = SUGGESTED; rank <= ABSENT; rank++) {
		for (int i = 0; i < offered->count; i++) {
			const struct choice *each = &offered->items[i];
			const char *absence = absence_of(draft, slot, each->piece);
			bool is_suggested = each->piece && strcmp(each->text, suggestion.text) == 0;
			int its_rank = absence && !arg->is_never_default ? ABSENT : IN_PLAY;

			if (rank != (is_suggested ? SUGGESTED : its_rank))
				continue;
			struct phrase note = absence ? phrase_format("%s, %s", absence, each->note)
						     : phrase_format("%s", each->note);
			struct choice *choice =
				choices_add(choices, each->text, each->label, note.text);

			choice->piece = each->piece;
			choice->is_never_default = must_pick || absence;
		}
	}
}

void draft_choices(const struct draft *draft, int slot, struct choices *choices)
{
	const struct arg *arg = draft->slots[slot].arg;
	struct choices offered = {0};

	command_offers(draft, slot, &offered);
	if (arg->type == ARG_SWITCH) {
		choices_add(choices, "", "no", "");
		choices_add(choices, arg->name, "yes", "");
	} else if (offered.count > 0 && !draft_needs(draft, slot)) {
		choices_add(choices, "",
			    arg->repeats	     ? "(no more)"
			    : arg->type == ARG_PIECE ? "(none)"
						     : "(as usual)",
			    "");
	}
	if (arg->type != ARG_SWITCH)
		add_in_order(draft, slot, &offered, choices);
	choices_free(&offered);
}

static bool is_worth_a_stop(const struct draft *draft, int slot)
{
	const struct slot *at = &draft->slots[slot];

	if (opens_round(draft, slot))
		return !*at->text;
	if (!draft_needs(draft, slot)) {
		struct buffer line = {0};

		add_slots_before(draft, slot, &line);
		bool asked = command_asks_for(draft->game, draft->command, index_of(draft, slot),
					      buffer_text(&line));

		buffer_free(&line);
		return asked;
	}
	/* The form skips a suggested value only if the player will review the whole command, and
	 * never skips a suggested piece. */
	return !*at->text || (at->suggested && (!(draft->command->flags & COMMAND_REVIEW) ||
						at->arg->type == ARG_PIECE));
}

int draft_next_stop(const struct draft *draft, int from)
{
	for (int slot = from; slot < draft->count; slot++)
		if (is_worth_a_stop(draft, slot))
			return slot;
	int gap = draft_first_gap(draft);

	return gap >= 0 ? gap : draft->count;
}

int draft_first_empty(const struct draft *draft)
{
	int slot = 0;

	while (slot < draft->count && *draft->slots[slot].text)
		slot++;
	return slot;
}

bool draft_is_complete(const struct draft *draft)
{
	return !(draft->command->flags & COMMAND_REVIEW) &&
	       draft_next_stop(draft, 0) == draft->count;
}

void draft_preview(const struct draft *draft, struct outcome *outcome)
{
	int gap = draft_first_gap(draft);
	struct buffer line = {0};

	draft_line(draft, &line);
	/* A round that is only begun is left out of the line, so the rounds before it can be shown.
	 */
	if (!(draft->command->flags & COMMAND_SECRET) &&
	    (gap < 0 || draft->slots[gap].arg->repeats) &&
	    command_needs_nothing_after(draft->command, buffer_text(&line)))
		command_preview(draft->game, buffer_text(&line), outcome);
	if (outcome->wanted_dice || outcome->secret)
		outcome_free(outcome);
	buffer_free(&line);
}

void draft_free(struct draft *draft)
{
	for (int slot = 0; slot < draft->count; slot++)
		free(draft->slots[slot].text);
	free(draft->slots);
	free(draft->parts);
}
