/* Parsing and printing expressions such as 2d6+1, 4d6kh3 and 8d6>=4. */
#include <string.h>
#include <strings.h>

#include "adjutant/dice.h"
#include "adjutant/memory.h"

enum { LARGEST_CONSTANT = 1000000 };

struct dice_parser {
	const char *whole;
	const char *at;
	struct dice *dice;
	int dice_so_far;
	struct phrase *error;
};

PRINTF_LIKE(2)
static bool refuse(struct dice_parser *parser, const char *format, ...)
{
	va_list values;

	va_start(values, format);
	*parser->error = phrase_format("'%s' %s", phrase_excerpt(parser->whole).text,
				       phrase_vformat(format, values).text);
	va_end(values);
	return false;
}

static bool refuse_syntax(struct dice_parser *parser)
{
	return refuse(parser, "is not dice; write 3d6, 2d6+1, 2d6kh1 or 8d6>=4");
}

static void skip_spaces(struct dice_parser *parser)
{
	parser->at += strspn(parser->at, " \t");
}

/* Steps over `word` if it comes next, in either case. */
static bool take(struct dice_parser *parser, const char *word)
{
	size_t length = strlen(word);

	if (strncasecmp(parser->at, word, length) != 0)
		return false;
	parser->at += length;
	return true;
}

/* A huge number is capped just above the largest allowed, so that it cannot overflow. */
static bool take_number(struct dice_parser *parser, int *number)
{
	const char *start = parser->at;
	int value = 0;

	for (; *parser->at >= '0' && *parser->at <= '9'; parser->at++)
		value = smaller_of(value * 10 + (*parser->at - '0'), LARGEST_CONSTANT + 1);
	if (parser->at == start)
		return false;
	*number = value;
	return true;
}

static bool read_kept(struct dice_parser *parser, struct dice_term *term, enum dice_keep keep)
{
	term->keep = keep;
	term->kept = 1;
	take_number(parser, &term->kept);
	if (term->count > DICE_MAX_KEPT)
		return refuse(parser, "has too many dice; the most with kh or kl is %d",
			      DICE_MAX_KEPT);
	if (term->kept < 1 || term->kept > term->count)
		return refuse(parser, "must keep at least one die, and no more than it rolls");
	return true;
}

/* Reads ">=4" or " 4+", if either comes next. */
static bool read_target(struct dice_parser *parser, struct dice_term *term)
{
	skip_spaces(parser);
	if (take(parser, ">=")) {
		skip_spaces(parser);
		if (!take_number(parser, &term->target))
			return refuse_syntax(parser);
	} else if (!take_number(parser, &term->target)) {
		return true;
	} else if (!take(parser, "+")) {
		return refuse_syntax(parser);
	}
	if (term->target < 1 || term->target > DICE_MAX_SIDES)
		return refuse(parser, "needs a score to reach from 1 to %d", DICE_MAX_SIDES);
	return true;
}

/* Reads what follows the d. */
static bool read_dice(struct dice_parser *parser, int sign, int count)
{
	struct dice *dice = parser->dice;
	struct dice_term *term;

	if (dice->term_count == DICE_MAX_TERMS)
		return refuse(parser, "has too many terms; the most is %d", DICE_MAX_TERMS);
	term = &dice->terms[dice->term_count++];
	*term = (struct dice_term){.sign = sign, .count = count};
	if (!take_number(parser, &term->sides))
		return refuse_syntax(parser);
	if (term->sides < 1 || term->sides > DICE_MAX_SIDES)
		return refuse(parser, "needs dice of 1 to %d faces", DICE_MAX_SIDES);
	parser->dice_so_far += count;
	if (parser->dice_so_far > DICE_MAX)
		return refuse(parser, "has too many dice; the most is %d", DICE_MAX);
	if (take(parser, "kh"))
		return read_kept(parser, term, KEEP_HIGHEST);
	if (take(parser, "kl"))
		return read_kept(parser, term, KEEP_LOWEST);
	return read_target(parser, term);
}

static bool read_term(struct dice_parser *parser, int sign)
{
	int *constant = &parser->dice->constant;
	int number = 1;
	bool numbered;

	skip_spaces(parser);
	numbered = take_number(parser, &number);
	if (take(parser, "d"))
		return read_dice(parser, sign, number);
	if (!numbered)
		return refuse_syntax(parser);
	*constant += sign * number;
	if (larger_of(number, larger_of(*constant, -*constant)) > LARGEST_CONSTANT)
		return refuse(parser, "adds or takes away too much; the most is %d",
			      LARGEST_CONSTANT);
	return true;
}

/* 1 or -1, or 0 if no sign comes next. */
static int take_sign(struct dice_parser *parser)
{
	skip_spaces(parser);
	if (take(parser, "+"))
		return 1;
	return take(parser, "-") ? -1 : 0;
}

bool dice_parse(struct dice *dice, const char *text, struct phrase *error)
{
	struct dice_parser parser = {.whole = text, .at = text, .dice = dice, .error = error};
	int sign = take_sign(&parser) < 0 ? -1 : 1;

	*dice = (struct dice){0};
	for (; sign != 0; sign = take_sign(&parser)) {
		if (!read_term(&parser, sign))
			return false;
	}
	if (*parser.at || dice->term_count == 0)
		return refuse_syntax(&parser);
	return true;
}

struct phrase dice_phrase(const struct dice *dice)
{
	struct buffer text = {0};

	for (int i = 0; i < dice->term_count; i++) {
		const struct dice_term *term = &dice->terms[i];

		if (term->sign < 0 || i > 0)
			buffer_add(&text, term->sign < 0 ? "-" : "+");
		buffer_format(&text, "%dd%d", term->count, term->sides);
		if (term->keep != KEEP_ALL)
			buffer_format(&text, "%s%d", term->keep == KEEP_HIGHEST ? "kh" : "kl",
				      term->kept);
		if (term->target)
			buffer_format(&text, ">=%d", term->target);
	}
	if (dice->constant)
		buffer_format(&text, "%+d", dice->constant);
	return phrase_take(&text);
}
