/* The Dice panel: the hand, what it can still do and who is next; or else its chances. */
#include "../combat/barrage.h"
#include "../rules/commands.h"
#include "../rules/hand.h"
#include "../rules/records.h"
#include "adjutant/odds.h"
#include "views.h"

enum {
	PIP_ROWS = 3,
	PIP_DIE_WIDTH = 9,
	ROWS_FOR_PIPS = 6,
	ROWS_FOR_SUMS = 4,
	ROWS_FOR_CHANCES = 3
};

static const char *const gives[] = {"", "Team", "Section", "Junior", "Senior"};

static bool fits(const struct view *view, const char *text)
{
	return view->width == 0 || text_width(text) <= view->width;
}

/* A spent die is faint. Among dice with the same face the rightmost, which may be the red one,
 * counts as spent first. */
static enum tone tone_of_die(const struct hand *hand, const struct faces *faces, int index)
{
	int face = faces->face[index];
	int earlier = 0;

	for (int i = 0; i < index; i++)
		earlier += faces->face[i] == face;
	if (face <= FACE_SENIOR && earlier >= hand->unspent[face])
		return TONE_FAINT;
	return hand->red && index == faces->count - 1 ? TONE_RED_DIE : TONE_DIE;
}

static void add_die(int face, enum tone tone, struct view *view)
{
	view_add(view, tone, view->flows ? "%d" : tone == TONE_FAINT ? "(%d)" : " %d ", face);
	view_role(view, ROLE_DIE);
}

static void show_figures(const struct hand *hand, const struct faces *faces, struct view *view)
{
	view_row(view);
	for (int i = 0; i < faces->count; i++) {
		add_die(faces->face[i], tone_of_die(hand, faces, i), view);
		view_add(view, TONE_PLAIN, " ");
	}
	if (hand->red && !view->flows)
		view_add(view, TONE_FAINT, "← red");
}

static void show_pips(const struct hand *hand, const struct faces *faces, struct view *view)
{
	static const char *const pips[6][PIP_ROWS] = {
		{"       ", "   ●   ", "       "}, {"     ● ", "       ", " ●     "},
		{"     ● ", "   ●   ", " ●     "}, {" ●   ● ", "       ", " ●   ● "},
		{" ●   ● ", "   ●   ", " ●   ● "}, {" ●   ● ", " ●   ● ", " ●   ● "},
	};

	for (int row = 0; row < PIP_ROWS; row++) {
		view_row(view);
		for (int i = 0; i < faces->count; i++) {
			enum tone tone = tone_of_die(hand, faces, i);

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
static void list_faces(const struct hand *hand, struct buffer *list)
{
	for (int face = FACE_SENIOR; face >= FACE_TEAM; face--) {
		int count = hand->unspent[face];

		if (count == 1)
			buffer_list(list, ", ", "%s", gives[face]);
		else if (count > 1)
			buffer_list(list, ", ", "%d %ss", count, gives[face]);
	}
}

/* "3+1 Senior, 2+1 Junior", or without the working "Senior/Junior". */
static void list_sums(const struct hand *hand, bool with_working, struct buffer *list)
{
	struct faces faces;

	for (int score = FACE_SENIOR; score >= FACE_SECTION; score--) {
		if (!coc_dice_making(hand, score, 2, &faces))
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
static struct phrase sums_after(const struct hand *hand, const struct view *view, const char *lead)
{
	for (int with_working = 1; with_working >= 0; with_working--) {
		struct buffer sums = {0};

		list_sums(hand, with_working, &sums);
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

static void show_uses(const struct hand *hand, bool on_two_rows, struct view *view)
{
	struct buffer faces = {0};

	list_faces(hand, &faces);
	struct phrase sums = sums_after(hand, view, on_two_rows ? "" : buffer_text(&faces));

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

/* The side, or those of its platoons that have won the next Phase if the others have not. They go
 * by their tags if their names would crowd out the rest of the row. */
static struct phrase who_goes_again(const struct game *game, const struct view *view)
{
	int side = game->state->active;
	struct buffer names = {0};
	struct buffer tags = {0};
	bool all = true;

	FOR_STANDING (force, game, side, TRAIT_FORCE) {
		all &= coc_goes_again(game, force);
		if (!coc_goes_again(game, force))
			continue;
		buffer_list(&names, ", ", "%s", force->name);
		buffer_list(&tags, ", ", "%s", force->tag);
	}
	struct phrase by_name = phrase_take(&names);
	struct phrase by_tag = phrase_take(&tags);
	struct phrase row = phrase_format(
		"%*s%s again next", row_width(&view->rows[view->count - 1]), "", by_name.text);

	if (all)
		return force_name(game, side);
	return fits(view, row.text) ? by_name : by_tag;
}

static void show_next(const struct game *game, struct view *view)
{
	int next = coc_next_side(game);
	bool again = next == game->state->active;

	view_row(view);
	if (coc_turn_is_ending(game)) {
		view_badge(view, TONE_WARNING, "TURN ENDS");
		view_add(view, TONE_PLAIN, " ");
		if (coc_event_is_rolled(game))
			view_add(view, TONE_NOTICE, "Event, ");
		view_add(view, TONE_PLAIN, "then %s%s",
			 again ? who_goes_again(game, view).text : side_name(game, next),
			 again ? " again" : "");
	} else if (again) {
		int points = rule_setting(game, "points_for_enemy_sixes");

		view_add(view, TONE_NOTICE, "%s again next", who_goes_again(game, view).text);
		if (points > 0 && !side_has_platoons(game, next))
			view_add(view, TONE_NOTICE, "; %s +%s",
				 piece_label(game, force_first(game, other_side(next))).text,
				 phrase_count(points, "point", "points").text);
	} else {
		view_add(view, TONE_PLAIN, "%s next", side_name(game, next));
	}
}

/* A page that flows has a button for this, and no keys. */
static void advise_rolling(const char *advice, struct view *view)
{
	if (view->flows)
		return;
	view_row(view);
	view_advice(view, TONE_PLAIN, advice);
}

/* The red die's six counts for nothing, so it is left out. */
static void show_chances(const struct game *game, int force, struct view *view)
{
	int dice = coc_hand_size(game, force);
	struct odds sixes = odds_successes(dice, 1.0 / 6);

	view_line(view, TONE_STRONG, "%s rolls %s", force_name(game, force).text,
		  phrase_count(dice, "die", "dice").text);
	if (coc_force(game, force)->red_die)
		view_add(view, TONE_PLAIN, ", then the red");
	if (view->height == 0 || view->height >= ROWS_FOR_CHANCES)
		view_line(view, TONE_PLAIN, "Double Phase %s · Turn End %s",
			  phrase_percent(odds_at_least(&sixes, SIXES_TO_KEEP_PHASE)).text,
			  phrase_percent(odds_at_least(&sixes, SIXES_TO_END_TURN)).text);
	if (coc_turn_is_ending(game))
		show_next(game, view);
	else
		advise_rolling("Type the faces, or {roll-wanted} to roll", view);
	odds_free(&sixes);
}

static void show_one_hand(const struct game *game, int force, struct view *view)
{
	const struct hand *hand = coc_hand(game, force);
	struct faces faces;

	coc_hand_faces(hand, &faces);
	if (faces.count == 0) {
		show_chances(game, force, view);
		return;
	}
	bool with_pips =
		view->height >= ROWS_FOR_PIPS && faces.count * PIP_DIE_WIDTH <= view->width;

	if (with_pips)
		show_pips(hand, &faces, view);
	else
		show_figures(hand, &faces, view);
	bool roomy = view->height == 0 || view->height >= ROWS_FOR_SUMS;
	/* The enemy is usually next, so in a small panel that row gives way to the sums. */
	bool as_usual = coc_next_side(game) != game->state->active && !coc_turn_is_ending(game);
	int rows = view->count;

	show_uses(hand, roomy || as_usual, view);
	if (roomy || (view->count < rows + 2 && view->count < view->height))
		show_next(game, view);
}

/* With no room for its name and whole dice, a platoon has its tag and a column for each face. */
static void add_platoon_hand(const struct game *game, const struct piece *platoon, bool tight,
			     struct view *view)
{
	const struct hand *hand = coc_hand(game, platoon->ref);
	struct faces faces;

	if (tight)
		view_add(view, TONE_KEY, "%s:", platoon->tag);
	else
		view_add(view, TONE_STRONG, "%s", platoon->name);
	view_cell(view);
	coc_hand_faces(hand, &faces);
	if (faces.count == 0)
		view_add(view, TONE_PLAIN, "%s%s", tight ? "" : "rolls ",
			 phrase_count(coc_dice_due(game, platoon->ref), "die", "dice").text);
	for (int i = 0; i < faces.count; i++) {
		enum tone tone = tone_of_die(hand, &faces, i);

		if (!tight)
			add_die(faces.face[i], tone, view);
		else if (tone == TONE_FAINT)
			view_add(view, tone, "·");
		else
			view_add(view, tone, "%d", faces.face[i]);
		view_add(view, TONE_PLAIN, " ");
	}
}

static void show_hands(const struct game *game, int count, struct view *view)
{
	bool two_abreast = view->height > 0 && count > view->height;
	bool with_uses = view->height == 0 || 2 * count < view->height;
	int shown = 0;

	FOR_PIECES (platoon, game, game->state->active, TRAIT_PLATOON) {
		if (!coc_plays(game, platoon))
			continue;
		if (two_abreast && shown++ % 2 == 1)
			view_cell(view);
		else
			view_row(view);
		add_platoon_hand(game, platoon, two_abreast, view);
		if (with_uses && coc_is_rolled(coc_hand(game, platoon->ref)))
			show_uses(coc_hand(game, platoon->ref), false, view);
	}
	if (view->count == view->height)
		return;
	if (coc_next_roller(game))
		advise_rolling("Type each hand, or {roll-wanted} to roll", view);
	else
		show_next(game, view);
}

static void show_phase(const struct game *game, struct view *view)
{
	int player = 0;
	int players = 0;

	FOR_PIECES (force, game, game->state->active, TRAIT_FORCE) {
		if (coc_plays(game, force)) {
			player = force->ref;
			players++;
		}
	}
	if (game_is_over(game))
		view_line(view, TONE_FAINT, "The game is over");
	else if (coc_before_play(game))
		view_line(view, TONE_FAINT, "The first Phase has not begun");
	else if (!coc_in_phase(game))
		view_line(view, TONE_PLAIN, "%s begins Turn %d",
			  side_name(game, coc_next_side(game)), game->state->turn + 1);
	else if (players == 1)
		show_one_hand(game, player, view);
	else
		show_hands(game, players, view);
}

void coc_show_dice(const struct game *game, struct view *view)
{
	const struct piece *due = barrage_next_due(game);

	if (!due) {
		show_phase(game, view);
		return;
	}
	struct view dice = view_like(view);

	dice.height -= dice.height > 1;
	show_phase(game, &dice);
	view_row(view);
	view_badge(view, TONE_WARNING, "BARRAGE DUE");
	if (!view->flows)
		view_advice(view, TONE_PLAIN, " {shell} fires a round");
	view_append(view, &dice);
	view_free(&dice);
}
