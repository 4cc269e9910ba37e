/* Making sentences of what happened. */
#pragma once

#include "chronicle.h"

/*
 * A paragraph of the story. Begin with a zeroed one: each call below replaces it with the next, and
 * frees it on returning false.
 */
struct passage {
	struct phrase title; /* "" for none */
	struct view text;    /* one row, with each subject in its side's tone */
	bool is_note;
	int number;  /* of a turning point, from 1; 0 for any other passage */
	int reading; /* the chronicle's, as it ends */
	int next;    /* the first happening that has yet to be told */
	int titled;  /* the scenes before this one need no title */
};

/* All the turning points of one scene make one passage. */
bool prose_next_turning_point(const struct chronicle *chronicle, struct passage *passage);

/* A note, or a scene up to its next note; from the scenes before `scene_end`. */
bool prose_next_passage(const struct chronicle *chronicle, int scene_end, struct passage *passage);
