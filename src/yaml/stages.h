/* The stages by which bytes become a tree: decode, tidy, then build, explaining any failure. */
#ifndef YAML_STAGES_H
#define YAML_STAGES_H

#include "adjutant/document.h"

/* A file on its way through the stages. Each keeps every line at its number. */
struct draft {
	const char *file;
	struct problems *problems;
	struct buffer text;
};

static inline struct place draft_place(const struct draft *draft, struct position at)
{
	return (struct place){draft->file, at.line, at.column};
}

static inline bool is_continuation_byte(char byte)
{
	return ((unsigned char)byte & 0xC0) == 0x80;
}

/* Fills the text with valid UTF-8, which may hold NULs. */
bool decode_bytes(struct draft *draft, const char *bytes, size_t length);

/* Evens out what editors and browsers do to text. False if its layout cannot be trusted. */
bool tidy_text(struct draft *draft);

/* A place in the tidied text, which only moves forwards. */
struct cursor {
	const char *text;
	struct position at;
};

/* Moves on to a position, or to the end of the text, and returns the text from there. */
const char *cursor_seek(struct cursor *cursor, struct position to);

/* A piece of text as libyaml read it. */
struct scalar {
	const char *bytes;
	size_t length;
	bool plain; /* not quoted, and not a | or > block */
	struct position start;
	struct position end;
};

struct node *scalar_node(const struct draft *draft, struct cursor *cursor,
			 const struct scalar *scalar);

/* Where libyaml gave up, in its own words. */
struct syntax_fault {
	const char *problem; /* NULL if there was none */
	const char *context; /* what it was in the middle of, or "" */
	struct position problem_at;
	struct position context_at;
	struct position quote_at; /* the last quoted text that ran over a line's end, if any */
	int quote_end_line;
};

/* NULL after a fault, which is left for the caller to explain, or after reporting a limit. */
struct node *tree_build(const struct draft *draft, struct syntax_fault *fault);

/* If the fault comes of a slip with only one cure, reports it and mends the text. */
bool syntax_mend(struct draft *draft, const struct syntax_fault *fault);
void syntax_explain(const struct draft *draft, const struct syntax_fault *fault);

/* Reports `key:value`, given the text from the start of the key. */
void syntax_report_no_space(const struct draft *draft, struct position at, const char *text);

#endif
