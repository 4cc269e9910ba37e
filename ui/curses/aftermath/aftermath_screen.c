#include "aftermath_screen.h"

#include "adjutant/memory.h"
#include "aftermath_draw.h"
#include "changes.h"
#include "curses/widgets/page.h"
#include "next_game.h"
#include <stdlib.h>

static void draw_aftermath(struct layer *layer, struct canvas *canvas)
{
	aftermath_screen_draw((struct aftermath_screen *)layer, canvas);
}

static void open_help(struct aftermath_screen *after)
{
	static const char *const keys[][2] = {
		{"n", "Save the lists, and set up this scenario again with them"},
		{"s", "Save the lists, and choose another scenario for them"},
		{"w", "Save the lists for another day"},
		{"Tab", "The next side or platoon"},
		{"↑↓←→", "Move among the numbers"},
		{"0-9 + -", "Change a number; the others give way if they must"},
		{"Enter", "Fill a gap, add a track, or rename the list"},
		{"Del", "Remove a track"},
		{"u", "Take back the last change"},
		{"r", "Start again from what the rules propose"},
		{"c", "The campaign so far"},
		{"Esc", "Go back, saving the lists if you have changed anything"},
	};
	struct view *view = &page_open(after->layer.screen, "After the game", NULL, NULL)->kept;

	view_line(view, TONE_PLAIN,
		  "We have not seen the publisher's figures for a campaign, so these are our "
		  "reading. "
		  "House rules can change them, and you can overrule any number here. A list is "
		  "always saved as a new file.");
	view_row(view);
	for (int i = 0; i < COUNT_OF(keys); i++)
		view_pair(view, TONE_KEY, keys[i][0], keys[i][1]);
}

static void choose_force(struct aftermath_screen *after, int index)
{
	if (index != after->forces.cursor)
		after->rows.cursor = after->rows.top = 0;
	after->forces.cursor = index;
}

static void undo(struct aftermath_screen *after)
{
	int index = next_lists_undo(&after->lists);

	next_lists_say(&after->lists,
		       index < 0 ? "There is nothing to undo." : "The last change is undone.");
	if (index >= 0)
		choose_force(after, index);
}

/* If the lists cannot be saved the screen stays, and says why; Esc again leaves without them. */
static void go_back(struct aftermath_screen *after)
{
	struct next_lists *lists = &after->lists;

	if (!lists->has_unsaved_changes || next_lists_save(lists))
		layer_close(&after->layer);
	lists->has_unsaved_changes = false;
}

static bool handle_screen_key(struct aftermath_screen *after, int key)
{
	int count = after->lists.count;

	if (key == 'n')
		next_game_same_scenario(after);
	else if (key == 's')
		next_game_another_scenario(after);
	else if (key == 'w')
		next_lists_save(&after->lists);
	else if (key == 'c')
		page_open(after->layer.screen, "The campaign so far", fill_campaign,
			  current_list(after));
	else if (key == 'r')
		changes_start_again(after);
	else if (key == 'u')
		undo(after);
	else if (key == '?')
		open_help(after);
	else if (key == PRESS_TAB || key == PRESS_BACK_TAB)
		choose_force(after,
			     (after->forces.cursor + (key == PRESS_TAB ? 1 : count - 1)) % count);
	else if (key == PRESS_ESCAPE || key == 'q')
		go_back(after);
	else
		return false;
	return true;
}

/* Returns whether the event meant anything. */
static bool handle_table(struct aftermath_screen *after, const struct event *event)
{
	enum fate column = after->column;

	if (changes_handle(after, event->key))
		return true;
	if (event->key == PRESS_LEFT || event->key == PRESS_RIGHT) {
		after->column = (enum fate)clamped(
			(int)column + (event->key == PRESS_LEFT ? -1 : 1), 0, FATE_COUNT - 1);
		return true;
	}
	for (enum fate fate = 0; fate < FATE_COUNT && event->type == EVENT_CLICK; fate++)
		if (event->x >= after->column_x[fate] && event->x < after->column_x[fate + 1])
			after->column = fate;
	enum list_result result =
		list_handle(&after->rows, losses_row_count(&current_list(after)->aftermath), event);

	if (result == LIST_CHOSEN &&
	    (after->column == column || current_row(after).type != LOSSES_TEAM))
		changes_open(after);
	return result != LIST_IGNORED;
}

static void handle_aftermath(struct layer *layer, const struct event *event)
{
	struct aftermath_screen *after = (struct aftermath_screen *)layer;
	struct list clicked = after->forces;

	next_lists_say(&after->lists, "%s", "");
	if (event->key < '0' || event->key > '9')
		after->typed = -1;
	if (handle_screen_key(after, event->key))
		return;
	if (event->type == EVENT_CLICK &&
	    list_handle(&clicked, after->lists.count, event) != LIST_IGNORED)
		choose_force(after, clicked.cursor);
	else if (!current_list(after)->is_saved_earlier && !handle_table(after, event) &&
		 event->type == EVENT_KEY && *event->text)
		next_lists_say(&after->lists,
			       "The key %s does nothing here; ? lists those that do.", event->text);
}

/* A signal to quit leaves no chance to ask, so the players' changes are saved on the way out. */
static void release_aftermath(struct layer *layer)
{
	struct aftermath_screen *after = (struct aftermath_screen *)layer;

	if (after->lists.has_unsaved_changes) {
		layer->screen->failed |= !next_lists_save(&after->lists);
		text_add_clean(&layer->screen->farewell, after->lists.message.text);
		buffer_add(&layer->screen->farewell, "\n");
	}
	plan_free(after->same_again);
	plan_free(after->next_scenario);
	free(after->next_scenario_source);
	next_lists_free(&after->lists);
}

void aftermath_screen_open(struct screen *screen, const struct session *session)
{
	static const struct layer_ops ops = {draw_aftermath, handle_aftermath, release_aftermath,
					     .opaque = true};
	struct aftermath_screen *after = screen_push(screen, &ops, sizeof(*after));

	after->column = FATE_DEAD;
	after->typed = -1;
	next_lists_begin(&after->lists, session);
	if (!after->lists.session)
		layer_close(&after->layer);
}
