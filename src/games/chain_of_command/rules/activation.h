/* Spending the hand on teams, sections, vehicles and leaders. */
#pragma once

#include "adjutant/command.h"
#include "records.h"

extern const struct command coc_activation_commands[];

/* The fewest unspent dice, and at least `least`, that add up to the score. False if none do. */
bool coc_dice_making(const struct hand *hand, int score, int least, struct faces *faces);
