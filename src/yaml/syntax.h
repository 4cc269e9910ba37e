/* Turns libyaml's errors into the mistake that was made, on the line where it was made. */
#pragma once

#include "input.h"

/* Where libyaml gave up, and why. It has no error codes, so its own messages are all there is. */
struct syntax_fault {
	const char *problem; /* NULL if there was none */
	const char *context; /* what it was in the middle of, or "" */
	struct position problem_at;
	struct position context_at;
	struct position quote_at; /* the last quoted text that ran over a line's end, if any */
	int quote_end_line;
};

/* If the mistake can be corrected in only one way, reports it and corrects the text. */
bool syntax_mend(struct input *input, const struct syntax_fault *fault);
void syntax_explain(const struct input *input, const struct syntax_fault *fault);

/* Reports `key:value`, given the text from the start of the key. */
void syntax_report_no_space(const struct input *input, struct position at, const char *text);
