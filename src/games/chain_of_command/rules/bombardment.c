#include "bombardment.h"

#include "deployment.h"
#include "records.h"

struct phrase coc_names_under(const struct game *game, const struct piece *bombardment)
{
	struct name_list names = {0};

	FOR_STANDING (troops, game, 0, TRAIT_TROOPS)
		if (coc_troops(troops)->under == bombardment->ref)
			name_list_add(&names, piece_label(game, troops).text);
	return name_list_take(&names);
}

struct phrase coc_bombardment_targets(const struct game *game, const struct piece *bombardment)
{
	struct phrase names = coc_names_under(game, bombardment);

	if (!*names.text)
		return names;
	return phrase_format(
		": %s%s at each of %s",
		phrase_count(rule_setting(game, "bombardment_dice"), "die", "dice").text,
		rule_label(game, "bombardment_dice", ""), names.text);
}

static void put_under(struct game *game, struct piece *named, int bombardment)
{
	coc_deploy(game, named);
	FOR_TROOPS_OF (troops, game, named)
		coc_troops(troops)->under = bombardment;
}

static void say_who_is_under(struct game *game, const struct piece *bombardment)
{
	struct phrase names = coc_names_under(game, bombardment);

	game_log(game, TONE_NOTICE, "Under %s now: %s.", bombardment->name,
		 *names.text ? names.text : "nobody");
}

static bool name_all_under(struct game *game, const struct args *args,
			   const struct piece *bombardment)
{
	FOR_PIECES (troops, game, 0, TRAIT_TROOPS)
		if (coc_troops(troops)->under == bombardment->ref)
			coc_troops(troops)->under = 0;
	for (int i = 0; i < args->round_count; i++)
		put_under(game, round_piece(args, i, "PATH"), bombardment->ref);
	say_who_is_under(game, bombardment);
	return true;
}

static bool run_under(struct game *game, const struct args *args)
{
	return name_all_under(game, args, arg_piece(args, "BOMBARDMENT"));
}

static bool answer_under(struct game *game, const struct args *args)
{
	return name_all_under(game, args, piece_at(game, args->question->subject));
}

/* The bombardment that all of these troops are under, or NULL. */
static const struct piece *bombardment_over(const struct game *game, const struct piece *named)
{
	int under = coc_troops(piece_next_standing(game, NULL, named->ref, TRAIT_TROOPS))->under;

	FOR_TROOPS_OF (troops, game, named)
		if (coc_troops(troops)->under != under)
			return NULL;
	return piece_at(game, under);
}

static bool must_choose(const struct game *game, const struct args *args)
{
	return pieces_standing(game, 0, TRAIT_BOMBARDMENT) > 1 &&
	       !bombardment_over(game, arg_piece(args, "PATH"));
}

static bool run_bombard(struct game *game, const struct args *args)
{
	struct piece *named = arg_piece(args, "PATH");
	const struct piece *over = bombardment_over(game, named);
	const struct piece *bombardment = arg_piece(args, "BOMBARDMENT");

	if (!bombardment && must_choose(game, args))
		return game_refuse(game, "There are several bombardments: say which.");
	if (!bombardment)
		bombardment = over ? over : piece_next(game, NULL, 0, TRAIT_BOMBARDMENT);
	if (!bombardment)
		return game_refuse(game, "There is no bombardment on the table: place one first.");
	put_under(game, named, bombardment == over ? 0 : bombardment->ref);
	say_who_is_under(game, bombardment);
	return true;
}

bool coc_has_bombardment(const struct game *game)
{
	return piece_next(game, NULL, 0, TRAIT_BOMBARDMENT) != NULL;
}

void coc_list_targets(const struct game *game, int firing_side, unsigned traits,
		      struct choices *choices)
{
	enum { IS_ABSENT = 1, IS_OWN = 2 };
	int own = firing_side ? firing_side : game->state->active;

	for (int rank = 0; rank <= IS_OWN + IS_ABSENT; rank++) {
		FOR_STANDING (piece, game, 0, traits) {
			bool is_absent = piece_is(game, piece, TRAITS_OF_UNITS) &&
					 game->setup->views.absence(game, piece_unit(game, piece));

			if (rank ==
			    IS_OWN * (piece_side(game, piece) == own) + IS_ABSENT * is_absent)
				choices_add_piece(choices, game, piece);
		}
	}
}

static void list_beneath(const struct game *game, const struct piece *bombardment,
			 struct choices *choices)
{
	coc_list_targets(game, bombardment ? coc_effect(bombardment)->side : 0, TRAITS_OF_UNITS,
			 choices);
}

static void list_for_any(const struct game *game, const struct args *args, struct choices *choices)
{
	list_beneath(game, piece_next(game, NULL, 0, TRAIT_BOMBARDMENT), choices);
}

static void list_for_named(const struct game *game, const struct args *args,
			   struct choices *choices)
{
	list_beneath(game, arg_piece(args, "BOMBARDMENT"), choices);
}

static void list_for_asked(const struct game *game, const struct args *args,
			   struct choices *choices)
{
	list_beneath(game, piece_at(game, question_in_hand(game)->subject), choices);
}

const struct command coc_bombardment_commands[] = {
	{"bombard", "Put under a bombardment",
	 "Puts troops under a bombardment, which Pins them; or takes them out, if they are.",
	 .args = {{ARG_PIECE, "PATH", "Who", .traits = TRAITS_OF_UNITS, .is_never_default = true,
		   .choices = list_for_any},
		  {ARG_PIECE, "BOMBARDMENT", "Under", .optional = true, .traits = TRAIT_BOMBARDMENT,
		   .asked = must_choose}},
	 .run = run_bombard, .offered = coc_has_bombardment},
	{"under", "Say who is under a bombardment",
	 "Names all who are beneath it now, in place of those who were.",
	 .args = {{ARG_PIECE, "BOMBARDMENT", "Under", .traits = TRAIT_BOMBARDMENT},
		  {ARG_PIECE, "PATH", "Who", .repeats = true, .traits = TRAITS_OF_UNITS,
		   .is_never_default = true, .choices = list_for_named}},
	 .run = run_under, .offered = coc_has_bombardment},
	{"under", "Nobody is under a bombardment", "Says that nobody is beneath it now.",
	 .args = {{ARG_PIECE, "BOMBARDMENT", "Under", .traits = TRAIT_BOMBARDMENT},
		  {ARG_LITERAL, "none"}},
	 .run = run_under, .offered = coc_has_bombardment},
	{0},
};

const struct command coc_under_answers[] = {
	{"answer", "Choose who is under it", "Name all who are beneath it.",
	 .args = {{ARG_PIECE, "PATH", "Under it", .repeats = true, .traits = TRAITS_OF_UNITS,
		   .is_never_default = true, .choices = list_for_asked}},
	 .run = answer_under},
	WORD_ANSWER("none", "Nobody", answer_under),
	{0},
};
