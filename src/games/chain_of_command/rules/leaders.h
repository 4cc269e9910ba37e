/* Leaders: their orders, who they may join, and what happens when they are hit. */
#pragma once

#include "group.h"

extern const struct command coc_leader_commands[];
extern const struct command coc_leader_hit_answers[];
extern const struct command coc_which_leader_answers[];

int coc_orders_of_rank(const struct game *game, const struct piece *leader);
/* Those that he has now, after wounds and anything else that costs him one. */
int coc_orders(const struct game *game, const struct piece *leader);
/* How many leaders are with the group, stunned or not. `first` may be NULL. */
int coc_leaders_with(const struct game *game, const struct group *group, struct piece **first);
void coc_kill_leader(struct game *game, struct piece *leader);
/* Moves a team's leaders to another, or with NULL leaves them alone. */
void coc_move_leaders(struct game *game, const struct piece *from, const struct piece *to);
/* Asks what became of a leader who is hit. */
void coc_ask_fate(struct game *game, struct piece *leader);
/* Asks what became of the leader who took a hit meant for this team. */
bool coc_ask_leader_hit(struct game *game, const struct piece *team);
bool coc_attaching(struct game *game, struct piece *leader, struct piece *troops);

enum leader_harm {
	LEADER_HARM_UNSTATED,
	LEADER_HARM_NONE,
	LEADER_HARM_STUNNED,
	LEADER_HARM_WOUNDED,
	LEADER_HARM_KILLED
};

void coc_harm_leader(struct game *game, struct piece *leader, enum leader_harm harm);
const struct result_table *coc_leader_hit_table(const struct game *game);
struct dice coc_leader_hit_dice(const struct game *game, const struct question *question);
/* "has 1 of 2 orders left". */
struct phrase coc_orders_phrase(const struct game *game, const struct piece *leader);
