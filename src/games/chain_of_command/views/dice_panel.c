/* The Dice panel: the hand, what it can still do and who is next; or else its chances. */
#include "../rules/activation.h"
#include "../rules/hand.h"
#include "../rules/records.h"
#include "adjutant/odds.h"
#include "panels.h"

enum { PIP_ROWS = 3, PIP_DIE_WIDTH = 9, ROWS_FOR_PIPS = 6, ROWS_FOR_SUMS = 4 };

static const char *const gives[] = {"", "Team", "Section", "Junior", "Senior"};

static bool fits(const struct view *view, const char *text)
{
	return view->width == 0 || text_width(text) <= view->width;
}

/* A spent die is faint. Among dice with the same face the rightmost, which may be the red one,
 * counts as spent first. */
static enum tone tone_of_die(const struct game *game, const struct faces *faces, int index)
{
	const struct phase *phase = coc_phase(game);
	int face = faces->face[index];
	int earlier = 0;

	for (int i = 0; i < index; i++)
		earlier += faces->face[i] == face;
	if (face <= FACE_SENIOR && earlier >= phase->unspent[face])
		return TONE_FAINT;
	return phase->red && index == faces->count - 1 ? TONE_RED_DIE : TONE_DIE;
}

static void show_figures(const struct game *game, const struct faces *faces, struct view *view)
{
	view_row(view);
	for (int i = 0; i < faces->count; i++) {
		enum tone tone = tone_of_die(game, faces, i);

		view_add(view, tone, tone == TONE_FAINT ? "(%d)" : " %d ", faces->face[i]);
		view_add(view, TONE_PLAIN, " ");
	}
	if (coc_phase(game)->red)
		view_add(view, TONE_FAINT, "← red");
}

static void show_pips(const struct game *game, const struct faces *faces, struct view *view)
{
	static const char *const pips[6][PIP_ROWS] = {
		{"       ", "   ●   ", "       "}, {"     ● ", "       ", " ●     "},
		{"     ● ", "   ●   ", " ●     "}, {" ●   ● ", "       ", " ●   ● "},
		{" ●   ● ", "   ●   ", " ●   ● "}, {" ●   ● ", " ●   ● ", " ●   ● "},
	};

	for (int row = 0; row < PIP_ROWS; row++) {
		view_row(view);
		for (int i = 0; i < faces->count; i++) {
			enum tone tone = tone_of_die(game, faces, i);

			if (tone == TONE_FAINT)
				view_add(view, tone, "  %s  ",
					 row == 1 ? phrase_format("(%d)", faces->face[i]).text
						  : "   ");
			else
				view_add(view, tone, "%s", pips[faces->face[i] - 1][row]);
			view_add(view, TONE_PLAIN, "  ");
		}
	}
}

/* "Senior, 2 Teams". */
static void list_faces(const struct game *game, struct buffer *list)
{
	for (int face = FACE_SENIOR; face >= FACE_TEAM; face--) {
		int count = coc_phase(game)->unspent[face];

		if (count == 1)
			buffer_list(list, ", ", "%s", gives[face]);
		else if (count > 1)
			buffer_list(list, ", ", "%d %ss", count, gives[face]);
	}
}

/* "3+1 Senior, 2+1 Junior", or without the working "Senior/Junior". */
static void list_sums(const struct game *game, bool with_working, struct buffer *list)
{
	struct faces faces;

	for (int score = FACE_SENIOR; score >= FACE_SECTION; score--) {
		if (!coc_dice_making(game, score, 2, &faces))
			continue;
		if (!with_working) {
			buffer_list(list, "/", "%s", gives[score]);
			continue;
		}
		buffer_list(list, ", ", "%d", faces.face[0]);
		for (int i = 1; i < faces.count; i++)
			buffer_format(list, "+%d", faces.face[i]);
		buffer_format(list, " %s", gives[score]);
	}
}

/* The fullest way of saying what the dice add up to that fits after `lead`. */
static struct phrase sums_after(const struct game *game, const struct view *view, const char *lead)
{
	for (int with_working = 1; with_working >= 0; with_working--) {
		struct buffer sums = {0};

		list_sums(game, with_working, &sums);
		struct phrase phrase = phrase_format(
			"%s %s", with_working ? "or" : "or add dice:", buffer_text(&sums));
		bool none = sums.length == 0;

		buffer_free(&sums);
		if (none)
			return (struct phrase){0};
		if (fits(view, phrase_format("%s  %s", lead, phrase.text).text))
			return phrase;
	}
	return phrase_format("or add dice");
}

static void show_uses(const struct game *game, bool on_two_rows, struct view *view)
{
	struct buffer faces = {0};

	list_faces(game, &faces);
	struct phrase sums = sums_after(game, view, on_two_rows ? "" : buffer_text(&faces));

	if (faces.length == 0)
		view_line(view, TONE_FAINT, "Nothing left to activate");
	else
		view_line(view, TONE_STRONG, "%s", buffer_text(&faces));
	if (*sums.text && on_two_rows)
		view_line(view, TONE_PLAIN, "%s", sums.text);
	else if (*sums.text)
		view_add(view, TONE_PLAIN, "; %s", sums.text);
	buffer_free(&faces);
}

static void show_next(const struct game *game, struct view *view)
{
	int next = coc_next_side(game);
	bool again = next == game->state->active;

	view_row(view);
	if (coc_turn_is_ending(game)) {
		view_add(view, TONE_WARNING, " TURN ENDS ");
		view_add(view, TONE_PLAIN, " ");
		if (coc_phase(game)->rolled[FACE_SIX] >= SIXES_FOR_EVENT)
			view_add(view, TONE_NOTICE, "Event, ");
		view_add(view, TONE_PLAIN, "then %s%s", side_name(game, next),
			 again ? " again" : "");
	} else if (again) {
		int points = rule_setting(game, "points_for_enemy_sixes");

		view_add(view, TONE_NOTICE, "%s again next", side_name(game, next));
		if (points > 0)
			view_add(view, TONE_NOTICE, "; %s +%s", side_name(game, other_side(next)),
				 phrase_count(points, "point", "points").text);
	} else {
		view_add(view, TONE_PLAIN, "%s next", side_name(game, next));
	}
}

/* The red die's six counts for nothing, so it is left out. */
static void show_chances(const struct game *game, struct view *view)
{
	int side = game->state->active;
	int dice = coc_hand_size(game, side);
	struct odds sixes = odds_successes(dice, 1.0 / 6);

	view_line(view, TONE_STRONG, "%s rolls %s", side_name(game, side),
		  phrase_count(dice, "die", "dice").text);
	if (coc_side(game, side)->red_die)
		view_add(view, TONE_PLAIN, ", then the red");
	view_line(view, TONE_PLAIN, "Double Phase %s · Turn End %s",
		  phrase_percent(odds_at_least(&sixes, SIXES_TO_KEEP_PHASE)).text,
		  phrase_percent(odds_at_least(&sixes, SIXES_TO_END_TURN)).text);
	if (coc_turn_is_ending(game)) {
		show_next(game, view);
	} else {
		view_row(view);
		view_advice(view, TONE_PLAIN, "Type the faces, or {roll-wanted} to roll");
	}
	odds_free(&sixes);
}

void coc_show_dice(const struct game *game, struct view *view)
{
	struct faces faces;

	coc_hand_faces(game, &faces);
	if (game_is_over(game)) {
		view_line(view, TONE_FAINT, "The game is over");
		return;
	}
	if (!coc_in_phase(game)) {
		view_line(view, TONE_PLAIN, "%s begins Turn %d",
			  side_name(game, coc_next_side(game)), game->state->turn + 1);
		return;
	}
	if (faces.count == 0) {
		show_chances(game, view);
		return;
	}
	bool with_pips =
		view->height >= ROWS_FOR_PIPS && faces.count * PIP_DIE_WIDTH <= view->width;

	if (with_pips)
		show_pips(game, &faces, view);
	else
		show_figures(game, &faces, view);
	bool roomy = view->height == 0 || view->height >= ROWS_FOR_SUMS;
	/* The enemy is usually next, so in a small panel that row gives way to the sums. */
	bool as_usual = coc_next_side(game) != game->state->active && !coc_turn_is_ending(game);
	int rows = view->count;

	show_uses(game, roomy || as_usual, view);
	if (roomy || view->count < rows + 2)
		show_next(game, view);
}
