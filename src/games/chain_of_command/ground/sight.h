/* A line of sight: what lies along it, and what each thing does to it. */
#pragma once

#include "../rules/records.h"

enum {
	INCH = 1000, /* distances are in thousandths, so that a tape's eighths are exact */
	SIGHT_MAX_FEATURES = 32,
	SIGHT_NO_ANGLE = -1,
};

/* From best to worst. */
enum verdict { VERDICT_CLEAR, VERDICT_OBSCURED, VERDICT_BROKEN };
extern const char *const sight_verdict_words[];

enum feature_kind {
	FEATURE_TERRAIN,
	FEATURE_FIGURES,
	FEATURE_SMOKE,
	FEATURE_BARRAGE,
	FEATURE_BLOCK
};

struct finding {
	enum verdict verdict;
	int ends_at; /* if it is broken */
	struct phrase rule;
};

struct feature {
	enum feature_kind kind;
	const char *name;
	const struct terrain *terrain; /* for FEATURE_TERRAIN */
	int from;
	int to; /* may lie past the target */
	struct finding finding;
};

/* What the players must still see to for themselves. */
enum sight_reminder {
	REMIND_MAJOR_OBSTACLE = 1 << 0,
	REMIND_ARC = 1 << 1,
	REMIND_AWARENESS = 1 << 2,
};

enum vantage { VANTAGE_GROUND, VANTAGE_UPPER, VANTAGE_TURRET };
enum aboard { ABOARD_NOTHING, ABOARD_TRANSPORT, ABOARD_CARRIER, ABOARD_TANK };

struct sight_line {
	int range;
	int angle;
	enum vantage from;
	enum aboard aboard; /* what the target is riding in */
	bool exposed;	    /* at one of its weapons */
	int count;
	struct feature features[SIGHT_MAX_FEATURES]; /* nearest first */
	/* The rest is what sight_judge finds. */
	struct finding finding;
	unsigned reminders;
};

void sight_judge(const struct game *game, struct sight_line *line);

/* 12.5" */
struct phrase sight_inches(int distance);

/* 10" or 10-13" */
struct phrase sight_place(const struct feature *feature);
