/* Groups: the teams of a unit that share their Shock, and the status that it gives them. */
#pragma once

#include "records.h"

/* Standing teams that share their Shock. A vehicle is a group of one, with no figures. */
struct group {
	struct piece *first; /* NULL if none stands */
	int teams;
	int shock;
	int men;
	int leaders; /* attached and not stunned */
	int figures; /* men and leaders together */
};

/* The group of a team. For a unit with teams: those not split off, or else its first. */
struct group coc_group(const struct game *game, const struct piece *piece);
bool coc_in_group(const struct game *game, const struct group *group, const struct piece *team);

/* The group's next team after `after`, or with NULL its first. */
struct piece *coc_group_next(const struct game *game, const struct group *group,
			     const struct piece *after);

/* NOLINTBEGIN(bugprone-macro-parentheses) */
#define FOR_GROUP(each, game, group)                                                               \
	for (struct piece *each = coc_group_next(game, group, NULL); each;                         \
	     each = coc_group_next(game, group, each))
/* NOLINTEND(bugprone-macro-parentheses) */

/* "Section 1" for the body of a unit, or the team's own label for one that is apart. */
struct phrase coc_group_label(const struct game *game, const struct group *group);

enum team_status coc_status_for(int shock, int figures);
/* What a team of the group would be if it were judged afresh: by Shock, but at least Pinned under a
 * bombardment. And the worst of that in the group. */
enum team_status coc_status_due(const struct group *group, const struct piece *team);
enum team_status coc_group_status_due(const struct game *game, const struct group *group);
/* A team's own status; TEAM_NORMAL for anything else, as a vehicle is never Pinned or Broken. */
enum team_status coc_status(const struct game *game, const struct piece *piece);

/* "normal", "Pinned" or "Broken". */
const char *coc_status_name(enum team_status status);

/* The worst status that any of the group's teams has now. */
enum team_status coc_group_status(const struct game *game, const struct group *group);

/* "9 Shock on 8 figures". */
struct phrase coc_group_score(const struct group *group);

/* Whether any team of the unit still has men on the table, or left it in good order. */
bool coc_has_men_left(const struct game *game, const struct piece *unit);

/* What falls to the team at `index` when a total is shared out, the odd ones to the earlier teams.
 */
static inline int even_share(int total, int teams, int index)
{
	return total / teams + (index < total % teams);
}

/* Only the `first` of coc_group, which is all that coc_in_group needs. */
struct piece *coc_first_of_group(const struct game *game, const struct piece *piece);

/* Whether this is the first team of a group whose status could need judging. Most groups are calm,
 * and counting their leaders would slow every key. */
bool coc_begins_troubled_group(const struct game *game, const struct piece *team);
