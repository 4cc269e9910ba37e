/* The exact odds of dice. They are computed, never sampled. */
#pragma once

#include "adjutant/dice.h"
#include "adjutant/view.h"

/* chance[i] is the chance of a total of lowest + i. */
struct odds {
	int lowest;
	int count;
	double *chance;
};

struct odds odds_of(const struct dice *dice);

/* How many of `tries` succeed, if each has this chance. */
struct odds odds_successes(int tries, double chance);

double odds_exactly(const struct odds *odds, int total);
double odds_at_least(const struct odds *odds, int total);
double odds_mean(const struct odds *odds);
void odds_free(struct odds *odds);

/* The chance that `count` six-sided dice total `total` or more. */
double odds_d6_at_least(int count, int total);

/* A bar chart with "at least" figures, as wide as the view allows. */
void odds_chart(const struct odds *odds, struct view *view);

/* The members of a result, written into an open JSON object. */
void odds_json(const struct odds *odds, struct buffer *json);
