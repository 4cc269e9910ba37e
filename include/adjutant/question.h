/* Rules never prompt: for a die or a decision they add a question, which holds all it needs. */
#pragma once

#include "adjutant/command.h"

struct ruleset;

/* Every game has the first two kinds. A ruleset's table has its own kinds from QUESTION_OWN on. */
enum { QUESTION_TABLE = 1, QUESTION_FIGURE, QUESTION_OWN };

struct question_kind {
	const char *name;
	const char *json_word;	    /* JSON's `kind`, if not the name */
	const char *title;	    /* "Force Morale test" */
	const struct field *fields; /* of the struct in question->data; JSON shows those listed */
	size_t data_size;
	bool outlives_subject; /* stays open when its subject has left the table */

	/*
	 * The ways to answer: commands whose name is "answer". The first is the usual one, which
	 * typed digits go to. If that counts dice, as `hits N` does, its arguments must have
	 * `choices`, and the answer for the faces comes second. For two bare counts
	 * of dice whose faces are never given, the second is `roll`. The core checks the number of
	 * faces, and rolls them for `roll`.
	 */
	const struct command *answers;

	/* The dice that its faces are for, if not simply `question->dice` six-sided ones. May be
	 * NULL. */
	struct dice (*dice)(const struct game *game, const struct question *question);
	/* More to show with it, such as the table or the odds. May be NULL. */
	void (*show)(const struct game *game, const struct question *question, struct view *view);
};

/* Defines the function that gives a question's own data, as PIECE_RECORD does for a piece. */
#define QUESTION_RECORD(record, function, its_kind)                                                \
	static inline struct record *function(const struct question *question)                     \
	{                                                                                          \
		assert(question->kind == (its_kind));                                              \
		return (struct record *)question->data;                                            \
	}                                                                                          \
	_Static_assert(sizeof(struct record) <= sizeof(int) * QUESTION_DATA_INTS, "too large")

/* Entries for a table of answers: the question's dice, and one fixed word. */
/* clang-format off */
#define DICE_ANSWER(function) \
	{"answer", "Dice", "Give the faces rolled, or roll.", .args = {{ARG_FACES, "FACES"}}, \
	 .run = (function)}
/* The same, to follow an answer that counts the dice. */
#define FACES_ANSWER(function) \
	{"answer", "Give the faces", "Give the face of every die, and have them counted for you.", \
	 .args = {{ARG_FACES, "FACES", "Faces"}}, .run = (function)}
#define WORD_ANSWER(word, title, function) \
	{"answer", title, title ".", .args = {{ARG_LITERAL, word}}, .run = (function)}
/* clang-format on */

struct ask {
	int kind;
	int side; /* or the platoon that answers for it */
	int subject;
	int dice;	  /* when both sides answer, the first side's faces come first */
	const void *data; /* the kind's struct, or NULL */
};

/* Opens a question, unless the game is quiet. The text is public. */
void question_ask(struct game *game, struct ask ask, const char *format, ...) PRINTF_LIKE(3);

/* The oldest open question, or the next after `after`; NULL if there is none. */
struct question *question_next(const struct game *game, const struct question *after);

/* Whether it is a figure that a player only chose to look up. Nothing waits for such a question,
 * and it is dropped when play goes on. */
bool question_is_optional(const struct question *question);
/* The oldest question that play must wait for, or NULL. */
const struct question *question_holding_up(const struct game *game);

/* NOLINTBEGIN(bugprone-macro-parentheses): the loop's variable is declared here. */
#define FOR_QUESTIONS(each, game)                                                                  \
	for (struct question *each = question_next(game, NULL); each;                              \
	     each = question_next(game, each))
/* NOLINTEND(bugprone-macro-parentheses) */

/* Who answers: its platoon, or else its side. */
static inline int question_force(const struct question *question)
{
	return question->platoon ? question->platoon : question->side;
}

const struct question_kind *question_kind_at(const struct ruleset *ruleset, int kind);
const struct question_kind *question_kind(const struct game *game, const struct question *question);
/* NULL for a slot that is free, or is not one. */
struct question *question_at(const struct game *game, int slot);
/* The question that an answer goes to: the oldest, unless another was chosen or a step is being
 * played again. */
struct question *question_in_hand(const struct game *game);
/* The question in hand, if this command is one of its answers; or else NULL. */
struct question *question_answered_by(const struct game *game, const struct command *command);

/* Whether only its own side may know its answer. */
bool question_is_secret(const struct game *game, const struct question *question);

/* Puts what the kind's `dice` gives in `dice`, and returns that; or NULL, as for no question. */
const struct dice *question_dice(const struct game *game, const struct question *question,
				 struct dice *dice);
/* How many of a kind are open; a kind of 0 counts them all. */
int question_count(const struct game *game, int kind);
/* Whether two questions, which may be of different positions or NULL, are one and the same. */
bool questions_are_same(const struct question *one, const struct question *other);
/* Whether a revision opened it for a Turn that is over. Its answer must leave this Turn alone. */
bool question_is_from_earlier_turn(const struct game *game, const struct question *question);
/* Makes each such question say which Turn it is from. */
void questions_date(struct game *game);

/*
 * What was rolled on the table stands, so a step that is played again asks for the dice that it
 * asked for before. This says whether the step in hand must do so.
 */
bool questions_are_repeated(const struct game *game);
/* The next question of this kind that such a step asked before; `after` is NULL for the first. */
const struct question *question_asked_before(const struct game *game, int kind,
					     const struct question *after);
/* Marks every open question as one that play has gone on past. */
void questions_overtake(struct game *game);
/* For a command that does several steps of a Turn: whether it must stop here for a question. */
bool questions_pause(struct game *game);
void question_close(struct game *game, struct question *question);
void question_close_all(struct game *game);
