#include "fire_answers.h"

#include <string.h>

#include "../rules/casualties.h"
#include "../rules/leaders.h"
#include "adjutant/memory.h"
#include "volley_page.h"

/* The most that house rules can make it, for an obscured target, Covering Fire and damaged sights.
 */
enum { MOST_NEEDED = 18, MOST_EXTRA = 99 };

/* clang-format off */
#define BATCH_FIELD(number, member, highest) \
	{.name = "batch_" #number "_" #member, \
	 .offset = offsetof(struct to_hit, batches[(number) - 1].member), .size = sizeof(int), \
	 .most = (highest)}
#define BATCH_FIELDS(number) \
	BATCH_FIELD(number, dice, DICE_MAX), BATCH_FIELD(number, extra_on, 6), \
	BATCH_FIELD(number, reroll_on, 6)
/* clang-format on */

const struct field fire_to_hit_fields[] = {
	{NUMBER_FIELD(to_hit, needs, 1, MOST_NEEDED)},
	{WORD_FIELD(to_hit, cover, coc_cover_words)},
	{NUMBER_FIELD(to_hit, cover_lost, 0, MOST_EXTRA)},
	{NUMBER_FIELD(to_hit, extra_shock, 0, MOST_EXTRA)},
	{FLAG_FIELD(to_hit, extra_dice)},
	BATCH_FIELDS(1),
	BATCH_FIELDS(2),
	{NUMBER_FIELD(to_hit, hits, 0, DICE_MAX)},
	{FLAG_FIELD(to_hit, he)},
	{0},
};

const struct field fire_effect_fields[] = {
	{NUMBER_FIELD(hit_effect, shock_on, 1, 7)},
	{NUMBER_FIELD(hit_effect, kill_on, 1, 7)},
	{NUMBER_FIELD(hit_effect, extra_shock, 0, MOST_EXTRA)},
	{0},
};

static void ask_effect(struct game *game, const struct to_hit *aim, const struct piece *team,
		       int hits)
{
	enum cover cover = volley_shelter(game, aim, team).cover;
	struct hit_effect effect = volley_effect(game, aim, cover);
	struct ask ask = {
		.kind = QUESTION_EFFECT,
		.side = other_side(piece_side(game, team)),
		.subject = team->ref,
		.dice = hits,
		.data = &effect,
	};

	question_ask(game, ask, "%s on %s in %s cover: %s.", phrase_count(hits, "hit", "hits").text,
		     piece_label(game, team).text,
		     cover == COVER_NONE ? "no" : coc_cover_words[cover],
		     volley_effect_words(game, aim, cover).text);
}

/* Hits that are played again fall on the same teams, in the same cover, as they did on the table.
 */
static void ask_effects_as_before(struct game *game, const struct to_hit *aim,
				  const struct targets *targets, int hits)
{
	const struct question *was = NULL;
	bool is_same = true;
	int index = 0;

	for (; (was = question_asked_before(game, QUESTION_EFFECT, was)); index++) {
		const struct piece *team = piece_at(game, was->subject);

		if (!piece_is(game, team, TRAIT_TEAM) || coc_has_gone_since(game, team))
			continue;
		enum cover cover = volley_shelter(game, aim, team).cover;
		struct hit_effect effect = volley_knows_cover(game, cover)
						   ? volley_effect(game, aim, cover)
						   : (struct hit_effect){0};

		is_same = is_same && index < targets->count && targets->teams[index] == team &&
			  volley_share(targets, index, hits) == was->dice &&
			  memcmp(&effect, coc_hit_effect(was), sizeof(effect)) == 0;
		question_ask(game,
			     (struct ask){was->kind, was->side, team->ref, was->dice, was->data},
			     "%s", was->text);
	}
	if (!is_same)
		game_keeps(game, "keeps the hits and the cover that each team had");
}

void fire_ask_effects(struct game *game, const struct to_hit *aim, const struct targets *targets,
		      int hits)
{
	if (questions_are_repeated(game)) {
		ask_effects_as_before(game, aim, targets, hits);
		return;
	}
	for (int i = 0; i < targets->count && i < hits; i++)
		ask_effect(game, aim, targets->teams[i], volley_share(targets, i, hits));
}

static bool share_out(struct game *game, const struct question *question, int hits)
{
	struct targets targets;

	volley_targets(game, piece_at(game, question->subject), &targets);
	if (!volley_need_cover(game, volley_best_cover(game, coc_to_hit(question), &targets)))
		return false;
	fire_ask_effects(game, coc_to_hit(question), &targets, hits);
	return true;
}

static struct phrase subject_label(const struct game *game, const struct question *question)
{
	return piece_label(game, piece_at(game, question->subject));
}

/* Logs a roll, and returns the volley's hits with those of its earlier roll. */
static int score(struct game *game, const struct question *question, const struct faces *faces,
		 int earlier)
{
	int hits = earlier + faces_at_least(faces, coc_to_hit(question)->needs);

	game_log(game, TONE_PLAIN, "To hit, %s: %s%s on %s.", faces_phrase(faces).text,
		 phrase_count(hits, "hit", "hits").text, earlier > 0 ? " in all" : "",
		 subject_label(game, question).text);
	return hits;
}

/* The second roll is one more to-hit question, which has no batch and so leads to no third. */
static void ask_further(struct game *game, const struct question *first, int dice, int hits)
{
	const struct to_hit *old = coc_to_hit(first);
	struct to_hit aim = {old->needs, old->cover, old->cover_lost, old->extra_shock,
			     .hits = hits};
	bool extras = false;
	bool rerolls = false;

	for (int i = 0; i < VOLLEY_MAX_BATCHES; i++) {
		extras |= old->batches[i].extra_on > 0;
		rerolls |= old->batches[i].reroll_on > 0;
	}
	struct phrase wanted = !rerolls ? phrase_count(dice, "extra die", "extra dice")
			       : extras ? phrase_count(dice, "more die", "more dice")
					: phrase_count(dice, "die again", "dice again");

	question_ask(
		game,
		(struct ask){QUESTION_TO_HIT, question_force(first), first->subject, dice, &aim},
		"%s on %s so far: roll %s, hitting on %d+.", phrase_count(hits, "hit", "hits").text,
		subject_label(game, first).text, wanted.text, aim.needs);
}

/* Whether this step is being played again, and had no second roll after it the first time. The
 * steps that follow it then have no faces for one. */
static bool was_only_roll(const struct game *game)
{
	if (!game_repeats_step(game))
		return false;
	const struct game first_time = {game->setup, (struct state *)game->replay->end};

	FOR_QUESTIONS (asked, &first_time)
		if (asked->kind == QUESTION_TO_HIT && !asked->overtaken)
			return false;
	return true;
}

static bool answer_to_hit(struct game *game, const struct args *args)
{
	const struct to_hit *aim = coc_to_hit(args->question);
	int hits = score(game, args->question, &args->faces, aim->hits);
	int further = volley_further_dice(aim, &args->faces);

	if (further == 0 || was_only_roll(game))
		return share_out(game, args->question, hits);
	ask_further(game, args->question, further, hits);
	return true;
}

/* The program makes both rolls in one step. When that step is played again, game_roll gives back
 * the faces of both together, or those of the first alone if it had no second. */
static bool answer_roll(struct game *game, const struct args *args)
{
	const struct question *question = args->question;
	const struct to_hit *aim = coc_to_hit(question);
	struct faces first;
	struct faces second = {0};

	game_roll(game, question->dice, &first);
	int further = volley_further_dice(aim, &first);

	if (!game->replay || !game->replay->took_rolled) {
		game_roll(game, further, &second);
	} else if (first.count == question->dice + further) {
		first.count = question->dice;
		second.count = further;
		memcpy(second.face, first.face + first.count, (size_t)further * sizeof(int));
	} else if (first.count != question->dice) {
		return game_refuse(game, "that is %s, and this takes %d",
				   phrase_count(first.count, "die", "dice").text,
				   question->dice + further);
	}
	int hits = score(game, question, &first, aim->hits);

	if (second.count > 0)
		hits = score(game, question, &second, hits);
	game_record_dice(game, question->side, question_kind(game, question)->name, &first);
	game_record_dice(game, question->side, question_kind(game, question)->name, &second);
	return share_out(game, question, hits);
}

/* A die makes two hits at most, and only if the face that earns another die is itself a hit. */
static int most_hits(const struct question *question)
{
	const struct to_hit *aim = coc_to_hit(question);
	int hits = question->dice;

	if (aim->extra_dice && volley_batched_dice(aim) == 0)
		return 2 * hits;
	for (int i = 0; i < VOLLEY_MAX_BATCHES; i++)
		if (aim->batches[i].extra_on >= aim->needs)
			hits += aim->batches[i].dice;
	return hits;
}

static bool answer_hits(struct game *game, const struct args *args)
{
	int hits = arg_number(args, "N");

	if (hits > most_hits(args->question))
		return game_refuse(game, "%s cannot make %d hits; give 0 to %d",
				   phrase_count(args->question->dice, "die", "dice").text, hits,
				   most_hits(args->question));
	hits += coc_to_hit(args->question)->hits;
	game_log(game, TONE_PLAIN, "%s takes %s.", subject_label(game, args->question).text,
		 phrase_count(hits, "hit", "hits").text);
	return share_out(game, args->question, hits);
}

static bool answer_skip(struct game *game, const struct args *args)
{
	game_log(game, TONE_PLAIN, "The fire at %s is left to the players.",
		 subject_label(game, args->question).text);
	return true;
}

/* A unit stands for the first of its teams that is about to lose a man. */
static bool leader_takes_kill(struct game *game, const struct piece *named)
{
	FOR_TROOPS_OF (team, game, named) {
		if (coc_troops(team)->volley_kills == 0)
			continue;
		coc_troops(team)->volley_kills--;
		return coc_ask_leader_hit(game, team);
	}
	return game_refuse(game, "This volley kills nobody else in %s.",
			   piece_label(game, named).text);
}

/* `harm` has how many dice did each harm. `faces` is "" if they were only counted. */
static void keep_effect(struct game *game, const struct question *question,
			const int harm[HARM_COUNT], const char *faces)
{
	struct troops *team = coc_troops(piece_at(game, question->subject));

	team->volley_kills = harm[HARM_KILL];
	team->volley_shock = smaller_of(
		harm[HARM_SHOCK] * (1 + coc_hit_effect(question)->extra_shock), DICE_MAX);
	game_log(game, TONE_PLAIN, "Effect on %s%s%s: %s, %d Shock.",
		 subject_label(game, question).text, *faces ? ", " : "", faces,
		 phrase_count(harm[HARM_KILL], "kill", "kills").text, team->volley_shock);
}

/* The most dice that can do a harm. House rules may leave it no face at all. */
static int most_doing(const struct question *question, enum harm harm)
{
	for (int face = 1; face <= 6; face++)
		if (volley_harm(coc_hit_effect(question), face) == harm)
			return question->dice;
	return 0;
}

static bool answer_counted_effect(struct game *game, const struct args *args)
{
	const struct question *question = args->question;
	int kills = arg_number(args, "KILLS");
	int shock = arg_number(args, "SHOCK");

	if (kills + shock > question->dice || kills > most_doing(question, HARM_KILL) ||
	    shock > most_doing(question, HARM_SHOCK))
		return game_refuse(game, "%s cannot make %s and %d Shock here",
				   phrase_count(question->dice, "hit", "hits").text,
				   phrase_count(kills, "kill", "kills").text, shock);
	keep_effect(game, question, (int[HARM_COUNT]){[HARM_KILL] = kills, [HARM_SHOCK] = shock},
		    "");
	return true;
}

static bool answer_effect(struct game *game, const struct args *args)
{
	int harm[HARM_COUNT] = {0};

	for (int i = 0; i < args->faces.count; i++)
		harm[volley_harm(coc_hit_effect(args->question), args->faces.face[i])]++;
	keep_effect(game, args->question, harm, faces_phrase(&args->faces).text);
	for (int i = 0; i < args->round_count; i++)
		if (!leader_takes_kill(game, round_piece(args, i, "TEAM")))
			return false;
	return true;
}

/* A question about a team that has just left the table is about to be dropped. One that play has
 * gone on past holds back no volley. */
static bool effects_remain(const struct game *game)
{
	FOR_QUESTIONS (question, game) {
		const struct piece *team = piece_at(game, question->subject);

		if ((question->kind == QUESTION_EFFECT || question->kind == QUESTION_SHELLING) &&
		    !question->overtaken && team && !piece_is_gone(game, team))
			return true;
	}
	return false;
}

bool fire_land(struct game *game)
{
	bool landed = false;

	if (effects_remain(game))
		return false;
	FOR_PIECES (team, game, 0, TRAIT_TEAM) {
		struct troops *troops = coc_troops(team);

		if (troops->volley_kills + troops->volley_shock > 0 && !piece_is_gone(game, team)) {
			/* The volley raises its tests even if a correction closed its last
			 * question. */
			game->quiet = false;
			coc_hit(game, team, troops->volley_kills, troops->volley_shock);
			landed = true;
		}
		troops->volley_kills = troops->volley_shock = 0;
	}
	return landed;
}

void fire_show_to_hit(const struct game *game, const struct question *question, struct view *view)
{
	struct piece *target = piece_at(game, question->subject);
	struct targets targets;
	struct volley_odds odds;

	volley_targets(game, target, &targets);
	if (targets.count == 0 ||
	    !volley_knows_cover(game, volley_best_cover(game, coc_to_hit(question), &targets)))
		return;
	volley_show_cover(game, coc_to_hit(question), &targets, view);
	if (volley_odds(game, target, question->dice, coc_to_hit(question), &odds))
		volley_show_brief_odds(&odds, view);
}

void fire_show_effect(const struct game *game, const struct question *question, struct view *view)
{
	if (coc_hit_effect(question)->extra_shock > 0)
		view_line(view, TONE_NOTICE, "For Shock, count the dice: each is made %d for you.",
			  1 + coc_hit_effect(question)->extra_shock);
	FOR_STANDING (team, game, 0, TRAIT_TEAM) {
		const struct troops *troops = coc_troops(team);

		if (troops->volley_kills + troops->volley_shock > 0)
			view_line(view, TONE_CAUTION, "To land with this roll: %s, %d Shock on %s.",
				  phrase_count(troops->volley_kills, "kill", "kills").text,
				  troops->volley_shock, piece_label(game, team).text);
	}
}

static void list_hits(const struct game *game, const struct args *args, struct choices *choices)
{
	choices_add_counts(choices, most_hits(args->question));
}

static void list_kills(const struct game *game, const struct args *args, struct choices *choices)
{
	choices_add_counts(choices, most_doing(args->question, HARM_KILL));
}

static void list_shock(const struct game *game, const struct args *args, struct choices *choices)
{
	choices_add_counts(choices, smaller_of(most_doing(args->question, HARM_SHOCK),
					       args->question->dice - arg_number(args, "KILLS")));
}

/* For an answer that only scripts need, since front ends have their own way to its result. */
static bool never(const struct game *game)
{
	return false;
}

const struct command fire_to_hit_answers[] = {
	{"answer", "Count the hits", "How many of the dice hit.",
	 .args = {{ARG_LITERAL, "hits"},
		  {ARG_NUMBER, "N", "Hits", .most = DICE_MAX, .choices = list_hits}},
	 .run = answer_hits},
	FACES_ANSWER(answer_to_hit),
	{"answer", "Roll", "Rolls the dice, and any extra dice and re-rolls that they lead to.",
	 .args = {{ARG_LITERAL, "roll"}}, .run = answer_roll, .offered = never},
	WORD_ANSWER("skip", "Skip", answer_skip),
	{0},
};

const struct command fire_effect_answers[] = {
	{"answer", "Count kills and Shock", "How many of the dice kill, and how many cause Shock.",
	 .args = {{ARG_LITERAL, "scored"},
		  {ARG_NUMBER, "KILLS", "Kills", .one_key = true, .most = DICE_MAX,
		   .choices = list_kills},
		  {ARG_NUMBER, "SHOCK", "Shock", .one_key = true, .most = DICE_MAX,
		   .choices = list_shock}},
	 .run = answer_counted_effect},
	FACES_ANSWER(answer_effect),
	{"answer", "Roll for effect",
	 "A face for each hit; then a team for each of its kills that a leader takes.",
	 .args = {{ARG_FACES, "FACES"},
		  {ARG_PIECE, "TEAM", .repeats = true, .traits = TRAIT_TEAM | TRAIT_GROUP}},
	 .run = answer_effect, .offered = never},
	WORD_ANSWER("skip", "Skip", answer_skip),
	{0},
};
