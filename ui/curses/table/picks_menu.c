/*
 * The table's own seat knows no secrets, so these lists take the side's seat for as long as they
 * need it. Each choice has its command as its text, and its force as its piece.
 */
#include "picks_menu.h"

#include <ctype.h>
#include <string.h>

#include "adjutant/interpreter.h"
#include "adjutant/mission.h"
#include "adjutant/pick_offers.h"
#include "curses/widgets/picker.h"
#include "menu.h"

static void take_own_seat(const struct console *console, int force, struct seat *own)
{
	const struct game *game = &console->seat.game;

	seat_begin(own, console->seat.session,
		   (enum viewer)piece_side(game, piece_at(game, force)));
}

/* The question of a cost that is being put to the force, or NULL. */
static const struct question *cost_question(const struct game *game, int force)
{
	FOR_QUESTIONS (question, game)
		if (question_is_secret(game, question) && question_force(question) == force)
			return question;
	return NULL;
}

static bool answer_cost(struct seat *own, int force, const char *answer, struct outcome *outcome)
{
	const struct question *question = cost_question(&own->game, force);

	if (!question)
		return outcome_refuse(outcome, "That cost is no longer being asked for.");
	own->game.answering = (int)(question - own->game.state->questions);
	return seat_run(own, phrase_format("answer %s", answer).text, outcome);
}

/* A list's choices with their keys, which a picker takes only once it is open. */
struct keyed_choices {
	int force;
	struct choices choices;
	char keys[STATE_MAX_PIECES + 2 * MOST_PICKS][8];
};

static void add_choice(struct keyed_choices *list, const char *key, struct phrase line,
		       const char *label, const char *note)
{
	text_copy(list->keys[list->choices.count], sizeof(*list->keys), key);
	choices_add(&list->choices, line.text, label, note)->piece = list->force;
}

static struct picker *open_list(struct console *console, const char *title,
				struct keyed_choices *list, picker_done *done)
{
	struct picker *picker = picker_open(console->screen, title, &list->choices, done, console);

	picker->by_key = true;
	layer_close_on_change(&picker->layer, &console->seat.game.state->step);
	for (int i = 0; i < picker->chooser.choices.count; i++)
		chooser_set_shortcut(&picker->chooser, i, list->keys[i]);
	menu_give_letters(&picker->chooser);
	return picker;
}

static struct phrase title_for(const struct game *game, int force)
{
	return phrase_format("%s: picks (the other player looks away)",
			     force_name(game, force).text);
}

static void add_way_out(const struct game *game, struct keyed_choices *list)
{
	const struct piece *force = piece_at(game, list->force);

	if (picks_are_finished(game, list->force))
		add_choice(list, "Enter", (struct phrase){""}, "Done", "");
	else
		add_choice(list, "Enter", phrase_format("ready %s", piece_path(game, force).text),
			   "Ready", "");
}

static void add_supports(const struct game *game, struct keyed_choices *list)
{
	FOR_SUPPORTS (support, game, list->force) {
		bool is_dear = support_cost(game, support) && pick_is_too_dear(game, support);

		add_choice(list, "", pick_command(game, "pick", support), support->name,
			   phrase_format("%s%s", pick_cost_phrase(game, support).text,
					 is_dear ? ", over budget" : "")
				   .text);
	}
}

static void add_take_backs(const struct game *game, struct keyed_choices *list)
{
	struct pick_list waiting = picks_waiting(game, list->force);

	FOR_SUPPORTS (support, game, list->force) {
		int count = pick_list_count(&waiting, support->ref);

		if (count > 0)
			add_choice(list, " ", pick_command(game, "unpick", support),
				   phrase_format("✓ %s%s", support->name,
						 count > 1 ? phrase_format(" ×%d", count).text : "")
					   .text,
				   "picked; takes it back");
	}
}

/* A pick is taken back by the capital of the letter that made it. */
static void key_take_backs(struct chooser *chooser)
{
	const struct choices *choices = &chooser->choices;

	for (int back = 0; back < choices->count; back++)
		for (int pick = 0; pick < choices->count; pick++)
			if (islower((unsigned char)*chooser->shortcuts[pick]) &&
			    strcmp(choices->items[back].text,
				   phrase_format("un%s", choices->items[pick].text).text) == 0)
				chooser_set_shortcut(
					chooser, back,
					key_phrase(
						toupper((unsigned char)*chooser->shortcuts[pick]))
						.text);
}

static void take_choice(void *context, const struct choice *choice, int index);

/* `last` is what came of the line that was just given, if any was. */
static struct picker *open_supports(struct console *console, const struct game *game, int force,
				    const struct outcome *last)
{
	struct keyed_choices list = {force};

	add_way_out(game, &list);
	if (last->overrule_count > 0)
		add_choice(&list, "!", phrase_format("%s", last->overrules[0].command),
			   "Pick it anyway", "");
	add_take_backs(game, &list);
	if (picks_of(game, force)->drawn_points > 0)
		add_choice(&list, "-", pick_command_with(game, "unpick", force, "random"),
			   "✓ Picks at random", "unseen; takes them back");
	else
		add_choice(&list, "*", pick_command_with(game, "pick", force, "random"),
			   "Spend the rest at random", "unseen, for playing alone");
	add_supports(game, &list);
	struct picker *picker = open_list(console, title_for(game, force).text, &list, take_choice);

	key_take_backs(&picker->chooser);
	pick_show_balance(game, force, &picker->remarks);
	if (last->refused)
		outcome_show_refusal(last, "✗ ", &picker->remarks);
	for (int i = 0; i < last->line_count; i++)
		view_line(&picker->remarks, last->lines[i].tone, "%s", last->lines[i].text);
	view_append(&picker->remarks, &last->page);
	return picker;
}

/* The list stays open under the question, so that Esc goes back to it. */
static bool give_cost(void *context, const char *text, struct phrase *error)
{
	struct picker *list = context;
	struct console *console = list->context;
	int force = list->chooser.choices.items->piece;
	struct outcome outcome = {0};
	struct seat own;
	int cost = 0;

	if (!text_to_number(text, &cost) || cost < 1 || cost > SUPPORT_MAX_COST) {
		*error = phrase_format("A cost is a whole number from 1 to %d.", SUPPORT_MAX_COST);
		return false;
	}
	take_own_seat(console, force, &own);
	answer_cost(&own, force, phrase_format("%d", cost).text, &outcome);
	layer_close(&list->layer);
	open_supports(console, &own.game, force, &outcome);
	outcome_free(&outcome);
	seat_free(&own);
	return true;
}

static void give_in_secret(struct console *console, int force, const char *line)
{
	struct outcome outcome = {0};
	struct seat own;

	take_own_seat(console, force, &own);
	/* A cost that was asked for, and left with Esc, is no longer wanted. */
	answer_cost(&own, force, "skip", &outcome);
	outcome_free(&outcome);
	seat_run(&own, line, &outcome);
	struct picker *list = open_supports(console, &own.game, force, &outcome);
	const struct question *question = cost_question(&own.game, force);

	if (question) {
		int offered = support_cost_offered(
			&own.game, support_at(&own.game, picks_of(&own.game, force)->asked));

		asker_open(console->screen, "From your book", question->text,
			   offered ? phrase_format("%d", offered).text : "", give_cost, list);
	}
	outcome_free(&outcome);
	seat_free(&own);
}

static void take_choice(void *context, const struct choice *choice, int index)
{
	struct console *console = context;

	if (command_is_secret(&console->seat.game, choice->text))
		give_in_secret(console, choice->piece, choice->text);
	else if ((!*choice->text || console_run(console, choice->text)) &&
		 picks_are_open(&console->seat.game))
		picks_menu_open(console);
}

/* Each has the letter that picked it, so that a habit cannot bring on another. */
static void add_waiting(const struct game *game, const struct pick_list *waiting,
			struct keyed_choices *list)
{
	struct keyed_choices all = {list->force};
	struct chooser lettered = {0};
	int index = 0;

	add_supports(game, &all);
	chooser_fill(&lettered, &all.choices, NULL);
	menu_give_letters(&lettered);
	FOR_SUPPORTS (support, game, list->force) {
		int count = pick_list_count(waiting, support->ref);

		if (count > 0)
			add_choice(list, lettered.shortcuts[index],
				   pick_command(game, "add", support), support->name,
				   count > 1 ? phrase_format("%d waiting", count).text : "");
		index++;
	}
	chooser_free(&lettered);
}

static void open_waiting(struct console *console, const struct game *game, int force)
{
	struct pick_list waiting = picks_waiting(game, force);
	struct keyed_choices list = {force};

	add_waiting(game, &waiting, &list);
	if (waiting.count > 1 || picks_of(game, force)->drawn_points > 0)
		add_choice(&list, "*", pick_command_with(game, "add", force, "pick"),
			   "One at random", "for playing alone");
	bool is_empty = list.choices.count == 0;
	struct picker *picker = open_list(console, title_for(game, force).text, &list, take_choice);

	/* A stray Enter would show the enemy a pick. */
	picker->chooser.list.hides_cursor = true;
	view_line(&picker->remarks, TONE_PLAIN, "%s",
		  is_empty ? "No pick is waiting to come on."
			   : "Choose one to bring on, or press Esc to keep them hidden.");
}

static void open_for_force(void *context, const struct choice *choice, int index)
{
	struct console *console = context;
	struct seat own;

	take_own_seat(console, choice->piece, &own);
	if (picks_are_open(&own.game))
		open_supports(console, &own.game, choice->piece, &(struct outcome){0});
	else
		open_waiting(console, &own.game, choice->piece);
	seat_free(&own);
}

static struct phrase public_note(const struct game *game, const struct piece *force)
{
	if (!picks_are_open(game))
		return (struct phrase){""};
	if (picks_are_finished(game, force->ref))
		return phrase_format("ready");
	return phrase_count(picks_budget(game, force->ref), "point", "points");
}

void picks_menu_open(struct console *console)
{
	const struct game *game = &console->seat.game;
	struct keyed_choices list = {0};

	if (!game_has_mission(game)) {
		console_say(console, TONE_PLAIN,
			    "Only a mission has secret picks. Press %c to bring on a support.",
			    keymap_key(&console->keymap, "add"));
		return;
	}
	/* Once the support points are known, this key does for the one that goes on. */
	if (picks_are_to_come(game) && !question_next(game, NULL))
		console_run(console, "next");
	if (picks_are_to_come(game)) {
		console_say(console, TONE_PLAIN,
			    "Supports are picked once the support points are known.");
		return;
	}
	for (int side = FIRST_SIDE; side <= SECOND_SIDE; side++) {
		FOR_PIECES (force, game, side, TRAIT_FORCE) {
			list.force = force->ref;
			add_choice(&list, key_phrase('1' + list.choices.count).text,
				   (struct phrase){""}, force_name(game, force->ref).text,
				   public_note(game, force).text);
		}
	}
	/* A stray Enter must not show anybody's picks. */
	open_list(console, "Whose picks?", &list, open_for_force)->chooser.list.hides_cursor = true;
}
