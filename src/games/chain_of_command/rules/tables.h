/* The tables and settings of the rules file, and the names of their columns. */
#pragma once

#include "adjutant/rulebook.h"

enum { LEADER_ORDERS, LEADER_INCHES };
enum { FALL_BACK_DICE, FALL_BACK_INCHES };
enum { AREA_ACROSS, AREA_WITHIN };
enum { ARMS_CLOSE, ARMS_EFFECTIVE, ARMS_CLOSE_TO, ARMS_REACH };
enum { CREWED_DICE, CREWED_CREW, CREWED_ONE_MAN, CREWED_CLOSE_TO };
enum { EFFECT_SHOCK_ON, EFFECT_KILL_ON };
enum { SPEED_TIMES, SPEED_PLUS };

extern const struct rule_spec coc_rules[];
