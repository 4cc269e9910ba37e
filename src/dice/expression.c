/* Reading and spelling expressions such as 2d6+1, 4d6kh3 and 8d6>=4. */
#include <string.h>

#include "adjutant/dice.h"
#include "adjutant/memory.h"

enum { LARGEST_CONSTANT = 1000000 };

struct reader {
	const char *whole;
	const char *at;
	struct dice *dice;
	int dice_so_far;
	struct phrase *error;
};

static bool refuse(struct reader *reader, struct phrase why)
{
	*reader->error = phrase_format("'%s' %s", phrase_excerpt(reader->whole).text, why.text);
	return false;
}

static bool refuse_syntax(struct reader *reader)
{
	return refuse(reader, phrase_format("is not dice; write 3d6, 2d6+1, 2d6kh1 or 8d6>=4"));
}

static void skip_spaces(struct reader *reader)
{
	reader->at += strspn(reader->at, " \t");
}

/* Steps over `word`, which is in lower case, if it comes next in either case. */
static bool take(struct reader *reader, const char *word)
{
	size_t length = strlen(word);

	for (size_t i = 0; i < length; i++) {
		char next = reader->at[i];
		bool capital = next >= 'A' && next <= 'Z';

		if ((capital ? next - 'A' + 'a' : next) != word[i])
			return false;
	}
	reader->at += length;
	return true;
}

/* A number too large for any use stops growing just past that, so it cannot overflow. */
static bool take_number(struct reader *reader, int *number)
{
	const char *start = reader->at;
	int value = 0;

	for (; *reader->at >= '0' && *reader->at <= '9'; reader->at++)
		value = smaller_of(value * 10 + (*reader->at - '0'), LARGEST_CONSTANT + 1);
	if (reader->at == start)
		return false;
	*number = value;
	return true;
}

static bool read_kept(struct reader *reader, struct dice_term *term, enum dice_keep keep)
{
	term->keep = keep;
	term->kept = 1;
	take_number(reader, &term->kept);
	if (term->count > DICE_MAX_KEPT)
		return refuse(reader,
			      phrase_format("has too many dice; the most with kh or kl is %d",
					    DICE_MAX_KEPT));
	if (term->kept < 1 || term->kept > term->count)
		return refuse(
			reader,
			phrase_format("must keep at least one die, and no more than it rolls"));
	return true;
}

/* Reads ">=4" or " 4+", if either comes next. */
static bool read_target(struct reader *reader, struct dice_term *term)
{
	skip_spaces(reader);
	if (take(reader, ">=")) {
		skip_spaces(reader);
		if (!take_number(reader, &term->target))
			return refuse_syntax(reader);
	} else if (!take_number(reader, &term->target)) {
		return true;
	} else if (!take(reader, "+")) {
		return refuse_syntax(reader);
	}
	if (term->target < 1 || term->target > DICE_MAX_SIDES)
		return refuse(reader,
			      phrase_format("needs a score to reach from 1 to %d", DICE_MAX_SIDES));
	return true;
}

/* Reads what follows the d. */
static bool read_dice(struct reader *reader, int sign, int count)
{
	struct dice *dice = reader->dice;
	struct dice_term *term;

	if (dice->term_count == DICE_MAX_TERMS)
		return refuse(reader,
			      phrase_format("has too many terms; the most is %d", DICE_MAX_TERMS));
	term = &dice->terms[dice->term_count++];
	*term = (struct dice_term){.sign = sign, .count = count};
	if (!take_number(reader, &term->sides))
		return refuse_syntax(reader);
	if (term->sides < 1 || term->sides > DICE_MAX_SIDES)
		return refuse(reader, phrase_format("needs dice of 1 to %d faces", DICE_MAX_SIDES));
	reader->dice_so_far += count;
	if (reader->dice_so_far > DICE_MAX)
		return refuse(reader, phrase_format("has too many dice; the most is %d", DICE_MAX));
	if (take(reader, "kh"))
		return read_kept(reader, term, KEEP_HIGHEST);
	if (take(reader, "kl"))
		return read_kept(reader, term, KEEP_LOWEST);
	return read_target(reader, term);
}

static bool read_term(struct reader *reader, int sign)
{
	int *constant = &reader->dice->constant;
	int number = 1;
	bool numbered;

	skip_spaces(reader);
	numbered = take_number(reader, &number);
	if (take(reader, "d"))
		return read_dice(reader, sign, number);
	if (!numbered)
		return refuse_syntax(reader);
	*constant += sign * number;
	if (larger_of(number, larger_of(*constant, -*constant)) > LARGEST_CONSTANT)
		return refuse(reader, phrase_format("adds or takes away too much; the most is %d",
						    LARGEST_CONSTANT));
	return true;
}

/* 1 or -1, or 0 if no sign comes next. */
static int take_sign(struct reader *reader)
{
	skip_spaces(reader);
	if (take(reader, "+"))
		return 1;
	return take(reader, "-") ? -1 : 0;
}

bool dice_parse(struct dice *dice, const char *text, struct phrase *error)
{
	struct reader reader = {.whole = text, .at = text, .dice = dice, .error = error};
	int sign = take_sign(&reader) < 0 ? -1 : 1;

	*dice = (struct dice){0};
	for (; sign != 0; sign = take_sign(&reader)) {
		if (!read_term(&reader, sign))
			return false;
	}
	if (*reader.at || dice->term_count == 0)
		return refuse_syntax(&reader);
	return true;
}

static void spell_term(const struct dice_term *term, struct buffer *text)
{
	if (term->sign < 0)
		buffer_add(text, "-");
	else if (text->length > 0)
		buffer_add(text, "+");
	buffer_format(text, "%dd%d", term->count, term->sides);
	if (term->keep != KEEP_ALL)
		buffer_format(text, "%s%d", term->keep == KEEP_HIGHEST ? "kh" : "kl", term->kept);
	if (term->target)
		buffer_format(text, ">=%d", term->target);
}

struct phrase dice_phrase(const struct dice *dice)
{
	struct buffer text = {0};
	struct phrase phrase;

	for (int i = 0; i < dice->term_count; i++)
		spell_term(&dice->terms[i], &text);
	if (dice->constant)
		buffer_format(&text, "%+d", dice->constant);
	phrase = phrase_format("%s", buffer_text(&text));
	buffer_free(&text);
	return phrase;
}
