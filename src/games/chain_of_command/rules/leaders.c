#include "leaders.h"

#include "adjutant/consult.h"
#include "adjutant/marker.h"
#include "adjutant/memory.h"
#include "deployment.h"
#include "morale.h"
#include "tables.h"

int coc_orders_of_rank(const struct game *game, const struct piece *leader)
{
	return rule_value(game, "leaders", coc_rank_words[coc_leader(leader)->rank], LEADER_ORDERS);
}

int coc_orders(const struct game *game, const struct piece *leader)
{
	const struct leader *record = coc_leader(leader);
	int orders = record->orders ? record->orders : coc_orders_of_rank(game, leader);
	const struct piece *troops = piece_at(game, leader->with);

	if (troops && marker_applies(game, troops, MARKER_ORDER_FEWER))
		orders--;
	return larger_of(orders - record->wounds, 0);
}

struct phrase coc_orders_phrase(const struct game *game, const struct piece *leader)
{
	int orders = coc_orders(game, leader);
	int used = coc_leader(leader)->orders_used;

	if (used > orders)
		return phrase_format("has used %s, and has only %d",
				     phrase_count(used, "order", "orders").text, orders);
	return phrase_format("has %d of %s left", orders - used,
			     phrase_count(orders, "order", "orders").text);
}

int coc_leaders_with(const struct game *game, const struct group *group, struct piece **first)
{
	int count = 0;

	FOR_STANDING (leader, game, 0, TRAIT_LEADER) {
		if (!coc_in_group(game, group, piece_at(game, leader->with)))
			continue;
		if (first && count == 0)
			*first = leader;
		count++;
	}
	return count;
}

void coc_move_leaders(struct game *game, const struct piece *from, const struct piece *to)
{
	FOR_STANDING (leader, game, 0, TRAIT_LEADER) {
		if (leader->with != from->ref)
			continue;
		leader->with = to ? to->ref : 0;
		if (to)
			game_log(game, TONE_PLAIN, "%s joins %s.", leader->name, to->name);
		else
			game_log(game, TONE_PLAIN, "%s is left alone.", leader->name);
	}
}

bool coc_attaching(struct game *game, struct piece *leader, struct piece *troops)
{
	const struct piece *own_unit = piece_unit(game, leader);

	if (troops && !coc_is_senior(leader) && own_unit != leader &&
	    piece_unit(game, troops) != own_unit)
		game_object(game, "Put him with them all the same.",
			    "A junior leader stays with his own unit.");
	if (!troops) {
		coc_deploy(game, leader);
		return true;
	}
	/* The team that he is leaving may still be off the table. */
	leader->with = 0;
	coc_deploy(game, leader);
	coc_deploy(game, troops);
	return true;
}

static enum morale_event wound_event(const struct piece *leader)
{
	return coc_is_senior(leader) ? EVENT_SENIOR_WOUNDED : EVENT_JUNIOR_WOUNDED;
}

static void stun(struct game *game, struct piece *leader)
{
	coc_deploy(game, leader);
	leader->status = LEADER_STUNNED;
	game_log(game, TONE_BAD, "%s is stunned until the Turn End.",
		 piece_label(game, leader).text);
	coc_test_for_stun(game, wound_event(leader), leader);
}

static void wound(struct game *game, struct piece *leader)
{
	struct leader *record = coc_leader(leader);

	coc_deploy(game, leader);
	record->wounds = smaller_of(record->wounds + 1, COC_MAX_COUNT);
	game_log(game, TONE_BAD, "%s is wounded, and now has %s%s.", piece_label(game, leader).text,
		 phrase_count(coc_orders(game, leader), "order", "orders").text,
		 rule_label(game, "leaders", coc_rank_words[record->rank]));
	coc_test_morale(game, wound_event(leader), leader);
}

void coc_kill_leader(struct game *game, struct piece *leader)
{
	coc_deploy(game, leader);
	game_log(game, TONE_BAD, "%s is killed.", piece_label(game, leader).text);
	piece_task_take_off(game, leader);
	piece_retire(game, leader, LEADER_KILLED);
	coc_test_morale(game, coc_is_senior(leader) ? EVENT_SENIOR_KILLED : EVENT_JUNIOR_KILLED,
			leader);
}

void coc_harm_leader(struct game *game, struct piece *leader, enum leader_harm harm)
{
	if (harm == LEADER_HARM_STUNNED)
		stun(game, leader);
	else if (harm == LEADER_HARM_WOUNDED)
		wound(game, leader);
	else if (harm == LEADER_HARM_KILLED)
		coc_kill_leader(game, leader);
}

const struct result_table *coc_leader_hit_table(const struct game *game)
{
	return results_find(&game->setup->rulebook, "leader-hit");
}

struct dice coc_leader_hit_dice(const struct game *game, const struct question *question)
{
	return coc_leader_hit_table(game)->dice;
}

void coc_ask_fate(struct game *game, struct piece *leader)
{
	struct ask ask = {QUESTION_LEADER_HIT, piece_force(game, leader), leader->ref};
	struct phrase label = piece_label(game, leader);

	coc_deploy(game, leader);
	coc_leader(leader)->check = 0;
	game_log(game, TONE_STRONG, "%s takes the hit.", label.text);
	question_ask(game, ask, "%s is hit. Roll %s%s, or say what became of him.", label.text,
		     dice_phrase(&coc_leader_hit_table(game)->dice).text,
		     edition_label(coc_leader_hit_table(game)->edition));
}

bool coc_ask_leader_hit(struct game *game, const struct piece *team)
{
	struct ask ask = {QUESTION_WHICH_LEADER, piece_force(game, team), team->ref};
	struct group group = coc_group(game, team);
	struct phrase label = coc_group_label(game, &group);
	struct piece *leader = NULL;
	int leaders = coc_leaders_with(game, &group, &leader);

	if (leaders == 0)
		return game_refuse(game, "No leader is with %s; attach one first.", label.text);
	if (leaders == 1) {
		coc_ask_fate(game, leader);
		return true;
	}
	game_log(game, TONE_BAD, "A leader with %s takes the hit.", label.text);
	question_ask(game, ask, "Which of the leaders with %s is hit?", label.text);
	return true;
}

static bool run_stun(struct game *game, const struct args *args)
{
	stun(game, arg_piece(args, "LEADER"));
	return true;
}

static bool run_wound(struct game *game, const struct args *args)
{
	wound(game, arg_piece(args, "LEADER"));
	return true;
}

static bool run_hit_leader(struct game *game, const struct args *args)
{
	coc_ask_fate(game, arg_piece(args, "LEADER"));
	return true;
}

const struct command coc_leader_commands[] = {
	{"stun", "Stun a leader", "He is out of action, and is not a figure, until the Turn End.",
	 .args = {{ARG_PIECE, "LEADER", "Leader", .traits = TRAIT_LEADER}}, .run = run_stun},
	{"wound", "Wound a leader", "He has one order fewer for the rest of the game.",
	 .args = {{ARG_PIECE, "LEADER", "Leader", .traits = TRAIT_LEADER}}, .run = run_wound},
	{"hit-leader", "A leader is hit",
	 "Ask whether he is stunned, wounded or killed. No man is given back.",
	 .args = {{ARG_PIECE, "LEADER", "Leader", .traits = TRAIT_LEADER}}, .run = run_hit_leader},
	{0},
};

/* A leader who was stunned in an earlier Turn came round at its end. */
static void recover_if_late(struct game *game, const struct question *question)
{
	struct piece *leader = piece_at(game, question->subject);

	if (!question_is_from_earlier_turn(game, question) ||
	    !piece_is(game, leader, TRAIT_LEADER) || leader->status != LEADER_STUNNED)
		return;
	leader->status = game->before->pieces[leader->ref].status;
	game_log(game, TONE_PLAIN, "That was in Turn %d, so he has recovered from it.",
		 question->from_turn);
}

static bool befall(struct game *game, const struct args *args,
		   void (*fate)(struct game *game, struct piece *leader))
{
	struct piece *leader = piece_at(game, args->question->subject);

	if (piece_is(game, leader, TRAIT_LEADER))
		fate(game, leader);
	recover_if_late(game, args->question);
	return true;
}

static bool answer_die(struct game *game, const struct args *args)
{
	bool applied = results_apply(game, coc_leader_hit_table(game),
				     piece_at(game, args->question->subject), &args->faces);

	recover_if_late(game, args->question);
	return applied;
}

static bool answer_stunned(struct game *game, const struct args *args)
{
	return befall(game, args, stun);
}

static bool answer_wounded(struct game *game, const struct args *args)
{
	return befall(game, args, wound);
}

static bool answer_killed(struct game *game, const struct args *args)
{
	return befall(game, args, coc_kill_leader);
}

const struct command coc_leader_hit_answers[] = {
	DICE_ANSWER(answer_die),
	WORD_ANSWER("stunned", "Stunned", answer_stunned),
	WORD_ANSWER("wounded", "Wounded", answer_wounded),
	WORD_ANSWER("killed", "Killed", answer_killed),
	WORD_ANSWER("skip", "Skip", coc_skip_question),
	{0},
};

static bool was_in_the_way(const struct game *game, const struct args *args,
			   const struct piece *leader)
{
	const struct question *question = question_in_hand(game);
	const struct piece *team = question ? piece_at(game, question->subject) : NULL;

	if (!team)
		return question && piece_side(game, leader) == question->side;
	struct group group = coc_group(game, team);

	if (coc_leaders_with(game, &group, NULL) == 0)
		return piece_side(game, leader) == question->side;
	return coc_in_group(game, &group, piece_at(game, leader->with));
}

static bool answer_leader(struct game *game, const struct args *args)
{
	struct piece *leader = arg_piece(args, "LEADER");

	if (piece_side(game, leader) != args->question->side)
		return game_refuse(game,
				   "Name a leader of the side that was hit, or skip the question.");
	coc_ask_fate(game, leader);
	return true;
}

const struct command coc_which_leader_answers[] = {
	{"answer", "Choose the leader", "Name the leader who is hit.",
	 .args = {{ARG_PIECE, "LEADER", "Leader", .traits = TRAIT_LEADER,
		   .offers = was_in_the_way}},
	 .run = answer_leader},
	WORD_ANSWER("skip", "Skip", coc_skip_question),
	{0},
};
