/* What is wrong with a file, gathered so that one run can report every mistake. */
#pragma once

#include <stdbool.h>

#include "adjutant/buffer.h"

/* Lines and columns count from 1. A line of 0 means the file as a whole. */
struct location {
	const char *file;
	int line;
	int column;
};

/* A warning's message begins with this. */
#define PROBLEM_WARNING "warning: "

struct problem {
	char *text; /* "file:line:column: what is wrong; what would be right", safe to print */
	const char *message; /* the part of `text` after the location */
	char *file;
	int line;
	bool warning;
};

/* A zeroed list is empty. */
struct problems {
	struct problem *items;
	int count;
	int capacity;
	int errors;
};

/* More than this many are counted, but not kept. */
enum { PROBLEMS_MAX = 200 };

/* A problem that is already listed is not listed twice. */
void problems_error(struct problems *problems, struct location location, const char *format, ...)
	PRINTF_LIKE(3);
void problems_verror(struct problems *problems, struct location location, const char *format,
		     va_list values) VPRINTF_LIKE(3);
void problems_warn(struct problems *problems, struct location location, const char *format, ...)
	PRINTF_LIKE(3);

/* The first error's text, or "". */
const char *problems_first_error(const struct problems *problems);

/* Forgets all that has been added since the list had this `count` and these `errors`. */
void problems_roll_back(struct problems *problems, int count, int errors);
void problems_free(struct problems *problems);
