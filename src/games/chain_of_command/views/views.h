/* All that the game shows of itself, for its ruleset. */
#pragma once

#include "adjutant/action.h"
#include "adjutant/game.h"
#include "adjutant/narrator.h"
#include "adjutant/ruleset.h"

void coc_show_roster(const struct game *game, int force, enum detail detail, struct view *view);
const char *coc_absence(const struct game *game, const struct piece *unit);
struct phrase coc_terms_of_entry(const struct game *game, int force);
void coc_explain(const struct game *game, const struct piece *piece, struct view *view);

void coc_checklist(const struct game *game, struct checklist *list);
void coc_show_dice(const struct game *game, struct view *view);
void coc_show_markers(const struct game *game, struct view *view);
void coc_show_turn_end(const struct game *game, struct view *view);
void coc_show_on_table(const struct game *game, struct view *view);
/* "2 rounds", "to Turn End": how long a thing on the table has left. */
struct phrase coc_effect_phrase(const struct game *game, const struct piece *piece);
/* "held by German". */
struct phrase coc_holder_phrase(const struct game *game, const struct piece *objective);
void coc_show_stakes(const struct game *game, enum detail detail, struct view *view);
void coc_show_terms(const struct game *game, struct view *view);
/* How the game was won, for the report; see struct narrator. */
struct phrase coc_verdict(const struct game *game);
void terrain_panel(const struct game *game, struct view *view);

void coc_show_morale_test(const struct game *game, const struct question *question,
			  struct view *view);
void coc_show_starting_morale(const struct game *game, const struct question *question,
			      struct view *view);
void coc_show_random_events(const struct game *game, const struct question *question,
			    struct view *view);
void coc_show_leader_hit(const struct game *game, const struct question *question,
			 struct view *view);

extern const struct action coc_actions[];
extern const struct topic coc_topics[];
extern const struct lesson coc_lessons[];
extern const struct narrator coc_narrator;

/* How an entry of a checklist stands, by its place and that of the one in hand. */
enum progress progress_of(int place, int place_in_hand);
/* For a mission's steps before the first Phase. */
void coc_preparation_checklist(const struct game *game, struct checklist *list);
void coc_show_preparation_waiting(const struct game *game, struct view *view);
