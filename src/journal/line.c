#include "line.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "adjutant/checksum.h"
#include "adjutant/memory.h"

enum { SUM_DIGITS = 8, WORDS_START = SUM_DIGITS + 1 };

static void write_checksum(uint32_t sum, char *digits)
{
	for (int i = SUM_DIGITS - 1; i >= 0; i--, sum >>= 4)
		digits[i] = "0123456789abcdef"[sum & 15];
}

void line_begin(struct journal *journal, const char *kind)
{
	journal->line_start = journal->text.length;
	buffer_repeat(&journal->text, "0", SUM_DIGITS);
	line_add(journal, kind);
}

void line_extend(struct journal *journal, const char *word)
{
	static const char special[] = "\t\n\r\\";
	static const char escaped[] = "tnr\\";

	for (;;) {
		size_t plain = strcspn(word, special);

		buffer_add_bytes(&journal->text, word, plain);
		word += plain;
		if (!*word)
			return;
		buffer_format(&journal->text, "\\%c", escaped[strchr(special, *word++) - special]);
	}
}

void line_add(struct journal *journal, const char *word)
{
	buffer_add_char(&journal->text, '\t');
	line_extend(journal, word);
}

void line_add_number(struct journal *journal, long long number)
{
	buffer_format(&journal->text, "\t%lld", number);
}

void line_end(struct journal *journal)
{
	char *start = journal->text.bytes + journal->line_start;
	size_t length = journal->text.length - journal->line_start;

	journal->checksum =
		checksum_of(journal->checksum, start + WORDS_START, length - WORDS_START);
	write_checksum(journal->checksum, start);
	buffer_add_char(&journal->text, '\n');
}

bool line_verify(const char *bytes, size_t length, uint32_t *checksum)
{
	char digits[SUM_DIGITS];

	/* A save that has been through Windows may have gained carriage returns. */
	if (length > 0 && bytes[length - 1] == '\r')
		length--;
	if (length <= WORDS_START || bytes[SUM_DIGITS] != '\t' || memchr(bytes, '\0', length))
		return false;
	uint32_t sum = checksum_of(*checksum, bytes + WORDS_START, length - WORDS_START);

	write_checksum(sum, digits);
	if (memcmp(digits, bytes, SUM_DIGITS) != 0)
		return false;
	*checksum = sum;
	return true;
}

static char unescaped(char letter)
{
	switch (letter) {
	case 't':
		return '\t';
	case 'n':
		return '\n';
	case 'r':
		return '\r';
	default:
		return letter;
	}
}

static void begin_word(struct line *line, char *word)
{
	line->words = memory_grow(line->words, &line->capacity, line->count, sizeof(*line->words));
	line->words[line->count++] = word;
}

const char *line_words(const char *start)
{
	return start + WORDS_START;
}

const char *line_skip(const char *words, const char *end, int count)
{
	for (; count > 0 && words < end; count--) {
		const char *tab = memchr(words, '\t', (size_t)(end - words));

		words = tab ? tab + 1 : end;
	}
	return words;
}

void line_split(struct line *line, const char *start)
{
	line_split_words(line, line_words(start), strcspn(line_words(start), "\r\n"));
}

void line_split_words(struct line *line, const char *words, size_t length)
{
	buffer_truncate(&line->bytes, 0);
	buffer_add_bytes(&line->bytes, words, length);
	char *to = line->bytes.bytes;

	line->count = 0;
	begin_word(line, to);
	for (const char *from = to; *from; from++) {
		if (*from == '\t') {
			*to++ = '\0';
			begin_word(line, to);
		} else if (*from == '\\' && from[1]) {
			*to++ = unescaped(*++from);
		} else {
			*to++ = *from;
		}
	}
	*to = '\0';
}

bool line_read_count(const char *word, uint64_t *count)
{
	errno = 0;
	*count = strtoull(word, NULL, 10);
	return errno == 0 && *word && !word[strspn(word, "0123456789")];
}

void line_free(struct line *line)
{
	buffer_free(&line->bytes);
	free(line->words);
	*line = (struct line){0};
}

bool line_word_is_plain(const char *word)
{
	char *copy = memory_copy_text(word);

	for (char *at = strpbrk(copy, "\n\t"); at; at = strpbrk(at, "\n\t"))
		*at = ' ';
	bool plain = !text_problem(copy);

	free(copy);
	return plain;
}

void line_add_fields(struct journal *journal, const struct field *fields, const void *record)
{
	for (const struct field *field = fields; field->name; field++) {
		line_add(journal, field->name);
		line_add(journal, field_phrase(NULL, field, record).text);
	}
}

bool line_read_fields(const struct line *line, int from, const struct field *fields, void *record,
		      struct phrase *error)
{
	for (int at = from; at + 1 < line->count; at += 2) {
		const struct field *field = field_find(fields, line->words[at]);

		if (!field || !field_parse(NULL, field, record, line->words[at + 1], error))
			return false;
	}
	return true;
}
