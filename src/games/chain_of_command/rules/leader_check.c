#include "leader_check.h"

#include "adjutant/memory.h"
#include "leaders.h"

enum { HIGHEST_SCORE = 6 };

/* A word's index is its face. */
static const char *const face_words[] = {"roll", "1", "2", "3", "4", "5", "6", NULL};

struct phrase coc_check_faces(const struct piece *leader)
{
	int score = coc_leader(leader)->check;

	return phrase_format("%s%d", score > 1 ? "1-" : "", score);
}

static bool is_with(const struct game *game, const struct piece *leader, const struct group *group)
{
	return coc_in_group(game, group, piece_at(game, leader->with));
}

/* Whether the command in hand has itself said that a leader with the group is hit. */
static bool leader_is_known_hit(const struct game *game, const struct group *group)
{
	const struct game before = game_before(game);

	FOR_QUESTIONS (question, game) {
		const struct piece *subject = piece_at(game, question->subject);
		int slot = (int)(question - game->state->questions);

		if (question->kind == QUESTION_LEADER_HIT && subject)
			subject = piece_at(game, subject->with);
		else if (question->kind != QUESTION_WHICH_LEADER)
			continue;
		if (coc_in_group(game, group, subject) &&
		    !questions_are_same(question, question_at(&before, slot)))
			return true;
	}
	return false;
}

/* He takes the place of a man of his own team, if it lost one. */
static void take_a_mans_place(struct game *game, const struct piece *leader,
			      const struct group *group)
{
	struct piece *team = NULL;

	FOR_GROUP (each, game, group)
		if (coc_troops(each)->just_killed > 0 && (!team || each->ref == leader->with))
			team = each;
	if (!team)
		return;
	struct troops *troops = coc_troops(team);

	troops->just_killed--;
	troops->killed--;
	troops->figures++;
	game_log(game, TONE_NOTICE, "%s takes one of the kills, so %s has %d left.",
		 piece_label(game, leader).text, team->name, troops->figures);
	game_task(game, "Put 1 man back with %s, making %d: %s took the hit.",
		  piece_label(game, team).text, troops->figures, leader->name);
}

static void open_for_group(struct game *game, const struct group *group)
{
	struct piece *first = NULL;
	int leaders = coc_leaders_with(game, group, &first);
	int kills = 0;

	FOR_GROUP (team, game, group)
		kills += coc_troops(team)->just_killed;
	if (leaders == 0 || leader_is_known_hit(game, group))
		return;
	FOR_STANDING (leader, game, 0, TRAIT_LEADER) {
		if (!is_with(game, leader, group))
			continue;
		coc_leader(leader)->check = smaller_of(kills, HIGHEST_SCORE);
		game_note_origin(game, leader);
	}
	game->outcome->due = "leader-check";
	game_log(game, TONE_PROMPT, "Check whether %s is hit: %s on a D6%s.",
		 leaders == 1 ? piece_label(game, first).text : "a leader",
		 coc_check_faces(first).text, edition_label(coc_leader_hit_table(game)->edition));
	FOR_STANDING (leader, game, 0, TRAIT_LEADER)
		if (is_with(game, leader, group) && game_is_foreseen(game, leader))
			take_a_mans_place(game, leader, group);
}

void coc_open_checks(struct game *game)
{
	FOR_PIECES (team, game, 0, TRAIT_TEAM) {
		if (coc_troops(team)->just_killed == 0)
			continue;
		struct group group = coc_group(game, team);

		open_for_group(game, &group);
		FOR_GROUP (each, game, &group)
			coc_troops(each)->just_killed = 0;
		coc_troops(team)->just_killed = 0;
	}
}

void coc_close_checks(struct game *game)
{
	FOR_PIECES (leader, game, 0, TRAIT_LEADER)
		coc_leader(leader)->check = 0;
}

static bool has_check(const struct game *game, const struct args *args, const struct piece *leader)
{
	return coc_leader(leader)->check > 0;
}

static bool any_check_is_due(const struct game *game)
{
	FOR_STANDING (leader, game, 0, TRAIT_LEADER)
		if (coc_leader(leader)->check > 0)
			return true;
	return false;
}

bool coc_check_is_due(const struct game *game, const struct piece *selected)
{
	return piece_is(game, selected, TRAIT_LEADER) ? coc_leader(selected)->check > 0
						      : any_check_is_due(game);
}

/* Whether he is with the selected unit, or was until his own team was wiped out. */
static bool is_near(const struct game *game, const struct piece *leader,
		    const struct piece *selected)
{
	const struct piece *troops = piece_at(game, leader->with);

	return piece_unit(game, troops ? troops : leader) == piece_unit(game, selected);
}

const struct piece *coc_leader_to_check(const struct game *game, const struct piece *selected)
{
	const struct piece *near = NULL;
	const struct piece *any = NULL;
	int near_count = 0;
	int count = 0;

	if (piece_is(game, selected, TRAIT_LEADER))
		return selected;
	FOR_STANDING (leader, game, 0, TRAIT_LEADER) {
		if (coc_leader(leader)->check == 0)
			continue;
		any = leader;
		count++;
		if (is_near(game, leader, selected)) {
			near = leader;
			near_count++;
		}
	}
	if (near_count == 1)
		return near;
	return count == 1 ? any : NULL;
}

static bool refuse_unchecked(struct game *game, const struct piece *leader)
{
	return game_refuse(game,
			   "%s has no check to make: one lasts from a kill among his men "
			   "until it is rolled or the Phase ends. He can still be stunned, "
			   "wounded or killed.",
			   piece_label(game, leader).text);
}

/* The other leaders with his men have one kill fewer that could be theirs. */
static void take_the_kill(struct game *game, struct piece *leader)
{
	const struct piece *troops = piece_at(game, leader->with);
	struct group group = troops ? coc_group(game, troops) : (struct group){0};

	FOR_STANDING (other, game, 0, TRAIT_LEADER)
		if (is_with(game, other, &group) && coc_leader(other)->check > 0)
			coc_leader(other)->check--;
	game_go_back(game, leader);
	coc_ask_fate(game, leader);
}

static bool run_check(struct game *game, const struct args *args)
{
	struct piece *leader = arg_piece(args, "LEADER");
	struct faces faces = {1, {arg_number(args, "FACE")}};

	if (coc_leader(leader)->check == 0)
		return refuse_unchecked(game, leader);
	if (faces.face[0] == 0)
		game_roll(game, 1, &faces);
	bool is_hit = faces.face[0] <= coc_leader(leader)->check;

	game_record_dice(game, piece_side(game, leader), "leader-check", &faces);
	game_log(game, is_hit ? TONE_PLAIN : TONE_GOOD, "%s's check is a %d, against %s%s%s",
		 piece_label(game, leader).text, faces.face[0], coc_check_faces(leader).text,
		 edition_label(coc_leader_hit_table(game)->edition),
		 is_hit ? "." : ": he is not hit.");
	if (is_hit)
		take_the_kill(game, leader);
	coc_leader(leader)->check = 0;
	return true;
}

static bool run_took_it(struct game *game, const struct args *args)
{
	struct piece *leader = arg_piece(args, "LEADER");

	if (coc_leader(leader)->check == 0)
		return refuse_unchecked(game, leader);
	take_the_kill(game, leader);
	return true;
}

static void list_faces(const struct game *game, const struct args *args, struct choices *choices)
{
	const struct piece *leader = arg_piece(args, "LEADER");

	choices_add(choices, face_words[0], "Roll for me", "");
	for (int face = 1; leader && face_words[face]; face++)
		choices_add(choices, face_words[face], face_words[face],
			    face <= coc_leader(leader)->check ? "hit" : "not hit");
}

/* clang-format off */
#define LEADER_ARG {ARG_PIECE, "LEADER", "Leader", .traits = TRAIT_LEADER, .offers = has_check}
#define FACE_ARG ARG_WORD, "FACE", "His D6", .words = face_words
/* clang-format on */

const struct command coc_leader_check_commands[] = {
	{"leader-check", "Check whether a leader is hit",
	 "After a kill among his men: if he is hit, he takes the place of one of them.",
	 .args = {LEADER_ARG, {FACE_ARG, .one_key = true, .choices = list_faces}}, .run = run_check,
	 .offered = any_check_is_due},
	{"leader-check", "Roll a leader's check", "The same, with the die rolled for you.",
	 COMMAND_HIDDEN, .args = {LEADER_ARG, {FACE_ARG, .optional = true}}, .run = run_check},
	{"leader-took-it", "A leader took the kill",
	 "For a leader with a check to make, if it hit: he takes a dead man's place.",
	 .args = {LEADER_ARG}, .run = run_took_it, .offered = any_check_is_due},
	{0},
};
