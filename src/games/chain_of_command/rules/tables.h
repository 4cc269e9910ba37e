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

enum { WEAPON_COVER_LOST, WEAPON_EXTRA_SHOCK, WEAPON_REACH, WEAPON_EXTRA_DIE_ON, WEAPON_REROLL_ON };
enum { ASSAULT_A_MAN, ASSAULT_IN_ARC };
enum { ATTACKER_LOSES, DEFENDER_GAINS };
enum { LOSER_SHARES, LOSER_EACH_TEAM };

extern const char *const coc_event_words[];
extern const struct rule_spec coc_rules[];
