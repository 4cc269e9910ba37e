#include "fire_answers.h"

#include "../rules/casualties.h"
#include "../rules/leaders.h"
#include "adjutant/memory.h"
#include "volley_page.h"

/* The most that house rules can make it, for an obscured target and damaged sights. */
enum { MOST_NEEDED = 13, MOST_EXTRA = 99 };

const struct field fire_to_hit_fields[] = {
	{NUMBER_FIELD(to_hit, needs, 1, MOST_NEEDED)},
	{WORD_FIELD(to_hit, cover, coc_cover_words)},
	{NUMBER_FIELD(to_hit, cover_lost, 0, MOST_EXTRA)},
	{NUMBER_FIELD(to_hit, extra_shock, 0, MOST_EXTRA)},
	{FLAG_FIELD(to_hit, extra_dice)},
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

void fire_ask_effects(struct game *game, const struct to_hit *aim, const struct targets *targets,
		      int hits)
{
	for (int i = 0; i < targets->count && i < hits; i++)
		ask_effect(game, aim, targets->teams[i], volley_share(targets, i, hits));
}

static bool share_out(struct game *game, const struct question *question, int hits)
{
	struct targets targets;
	const struct piece *dug_in;

	volley_targets(game, piece_at(game, question->subject), &targets);
	dug_in = volley_in_bunker(game, coc_to_hit(question), &targets);
	if (dug_in)
		return game_refuse(game,
				   "%s is now in a bunker, for which we have no figures; "
				   "`answer skip`, then use `hit`",
				   piece_label(game, dug_in).text);
	fire_ask_effects(game, coc_to_hit(question), &targets, hits);
	return true;
}

static struct phrase subject_label(const struct game *game, const struct question *question)
{
	return piece_label(game, piece_at(game, question->subject));
}

static bool answer_to_hit(struct game *game, const struct args *args)
{
	const struct to_hit *aim = coc_to_hit(args->question);
	int hits = faces_at_least(&args->faces, aim->needs);

	game_log(game, TONE_PLAIN, "To hit, %s: %s on %s.", faces_phrase(&args->faces).text,
		 phrase_count(hits, "hit", "hits").text, subject_label(game, args->question).text);
	return share_out(game, args->question, hits);
}

static bool answer_hits(struct game *game, const struct args *args)
{
	int hits = arg_number(args, "N");

	if (hits > args->question->dice && !coc_to_hit(args->question)->extra_dice)
		return game_refuse(game, "%s cannot make %d hits; give 0 to %d",
				   phrase_count(args->question->dice, "die", "dice").text, hits,
				   args->question->dice);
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

/* Gives the same faces again, with a leader taking one more of the kills. */
static void amend_effect(const struct game *before, const struct args *args,
			 const struct amendment *amendment, struct buffer *amended)
{
	const struct piece *target = piece_unit(before, piece_at(before, args->question->subject));
	const struct piece *selected = piece_at(before, amendment->piece);

	if (!piece_is(before, selected, TRAIT_TEAM) || piece_unit(before, selected) != target)
		selected = target;
	buffer_format(amended, "answer %s", amendment->faces);
	for (int i = 0; i < args->round_count; i++)
		buffer_format(amended, " %s",
			      piece_path(before, round_piece(args, i, "TEAM")).text);
	buffer_format(amended, " %s", piece_path(before, selected).text);
}

static bool answer_effect(struct game *game, const struct args *args)
{
	struct troops *team = coc_troops(piece_at(game, args->question->subject));
	int harm[HARM_COUNT] = {0};

	for (int i = 0; i < args->faces.count; i++)
		harm[volley_harm(coc_hit_effect(args->question), args->faces.face[i])]++;
	team->volley_kills = harm[HARM_KILL];
	team->volley_shock = smaller_of(
		harm[HARM_SHOCK] * (1 + coc_hit_effect(args->question)->extra_shock), DICE_MAX);
	game_log(game, TONE_PLAIN, "Effect on %s, %s: %s, %d Shock.",
		 subject_label(game, args->question).text, faces_phrase(&args->faces).text,
		 phrase_count(harm[HARM_KILL], "kill", "kills").text, team->volley_shock);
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

		if (question->kind == QUESTION_EFFECT && !question->overtaken && team &&
		    !piece_is_gone(game, team))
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
	if (!volley_in_bunker(game, coc_to_hit(question), &targets) &&
	    volley_odds(game, target, question->dice, coc_to_hit(question), &odds))
		volley_show_brief_odds(&odds, view);
}

void fire_show_effect(const struct game *game, const struct question *question, struct view *view)
{
	FOR_STANDING (team, game, 0, TRAIT_TEAM) {
		const struct troops *troops = coc_troops(team);

		if (troops->volley_kills + troops->volley_shock > 0)
			view_line(view, TONE_CAUTION, "To land with this roll: %s, %d Shock on %s.",
				  phrase_count(troops->volley_kills, "kill", "kills").text,
				  troops->volley_shock, piece_label(game, team).text);
	}
}

const struct command fire_to_hit_answers[] = {
	DICE_ANSWER(answer_to_hit),
	{"answer", "Count of hits",
	 "How many dice hit, for those who would rather count than type.",
	 .args = {{ARG_LITERAL, "hits"}, {ARG_NUMBER, "N", "Hits", .most = DICE_MAX}},
	 .run = answer_hits},
	WORD_ANSWER("skip", "Skip", answer_skip),
	{0},
};

const struct command fire_effect_answers[] = {
	{"answer", "Roll for effect",
	 "A face for each hit; then a team for each of its kills that a leader "
	 "takes.",
	 .args = {{ARG_FACES, "FACES"},
		  {ARG_PIECE, "TEAM", .optional = true, .repeats = true,
		   .traits = TRAIT_TEAM | TRAIT_GROUP}},
	 .run = answer_effect, .amend = amend_effect},
	WORD_ANSWER("skip", "Skip", answer_skip),
	{0},
};
