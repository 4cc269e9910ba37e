/* Roll-offs. */
#include "roll_off.h"

#include "adjutant/piece.h"
#include "adjutant/question.h"

void roll_off_ask(struct game *game, int kind, const char *prize)
{
	question_ask(game, (struct ask){.kind = kind, .dice = 2},
		     "Roll off for %s: a die for %s, then one for %s.", prize,
		     side_name(game, FIRST_SIDE), side_name(game, SECOND_SIDE));
}

int roll_off_winner(struct game *game, const struct args *args)
{
	int first = args->faces.face[0];
	int second = args->faces.face[1];

	if (first == second) {
		game_log(game, TONE_NOTICE, "Both sides roll %d: roll again.", first);
		question_ask(game, (struct ask){.kind = args->question->kind, .dice = 2}, "%s",
			     args->question->text);
		return 0;
	}
	int winner = first > second ? FIRST_SIDE : SECOND_SIDE;

	game_log(game, TONE_PLAIN, "%s rolls %d and %s %d: %s wins the roll-off.",
		 side_name(game, FIRST_SIDE), first, side_name(game, SECOND_SIDE), second,
		 side_name(game, winner));
	return winner;
}

void roll_off_show(const struct game *game, const struct question *question, struct view *view)
{
	double tie = 1.0 / 6;

	view_line(view, TONE_FAINT, "The higher wins: %s each. A tie (%s) is rolled again.",
		  phrase_percent((1 - tie) / 2).text, phrase_percent(tie).text);
}
