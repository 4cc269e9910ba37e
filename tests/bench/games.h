/* Games of The Crossroads for the benchmark to measure. */
#pragma once

#include "adjutant/session.h"

/* A scenario, and the paths of the two forces that trade fire in it. */
struct match {
	const char *scenario;
	const char *british;
	const char *german;
};

extern const struct match duel;
/* Four platoons a side. Its scenario must be written first. */
extern const struct match club_night;
void write_club_scenario(void);

/* After this many commands, or the few more that finish a Phase. The caller frees it. */
struct session *game_of(const struct match *match, int commands);

/* Adds a Sherman and a StuG III to a duel, with 20 dice each and all that a shot needs. */
void bring_on_tanks(struct session *session);

/* In a child process, so that the benchmark stays small and its forks quick. */
void save_game_of(const struct match *match, int commands, const char *path);
