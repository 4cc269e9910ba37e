#include "returns_screen.h"

#include "adjutant/memory.h"
#include "changes.h"
#include "curses/widgets/page.h"
#include "onward.h"
#include "returns_draw.h"
#include <stdlib.h>

static void draw_desk(struct layer *layer, struct canvas *canvas)
{
	returns_draw((struct desk *)layer, canvas);
}

static void open_help(struct desk *desk)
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
	struct view *view = &page_open(desk->layer.screen, "After the game", NULL, NULL)->kept;

	view_line(view, TONE_PLAIN,
		  "We have not seen the publisher's figures for a campaign, so these are our "
		  "reading. "
		  "House rules can change them, and you can overrule any number here. A list is "
		  "always saved as a new file.");
	view_row(view);
	for (int i = 0; i < COUNT_OF(keys); i++)
		view_pair(view, TONE_KEY, keys[i][0], keys[i][1]);
}

static void choose_force(struct desk *desk, int index)
{
	if (index != desk->forces.cursor)
		desk->rows.cursor = desk->rows.top = 0;
	desk->forces.cursor = index;
}

static void undo(struct desk *desk)
{
	int index = returns_undo(&desk->returns);

	returns_say(&desk->returns,
		    index < 0 ? "There is nothing to undo." : "The last change is undone.");
	if (index >= 0)
		choose_force(desk, index);
}

/* If the lists cannot be saved the screen stays, and says why; Esc again leaves without them. */
static void go_back(struct desk *desk)
{
	struct returns *returns = &desk->returns;

	if (!returns->has_unsaved_changes || returns_save(returns))
		layer_close(&desk->layer);
	returns->has_unsaved_changes = false;
}

static bool handle_screen_key(struct desk *desk, int key)
{
	int count = desk->returns.count;

	if (key == 'n')
		onward_same_scenario(desk);
	else if (key == 's')
		onward_another_scenario(desk);
	else if (key == 'w')
		returns_save(&desk->returns);
	else if (key == 'c')
		page_open(desk->layer.screen, "The campaign so far", returns_fill_campaign,
			  desk_force(desk));
	else if (key == 'r')
		changes_start_again(desk);
	else if (key == 'u')
		undo(desk);
	else if (key == '?')
		open_help(desk);
	else if (key == PRESS_TAB || key == PRESS_BACK_TAB)
		choose_force(desk,
			     (desk->forces.cursor + (key == PRESS_TAB ? 1 : count - 1)) % count);
	else if (key == PRESS_ESCAPE || key == 'q')
		go_back(desk);
	else
		return false;
	return true;
}

/* Returns whether the event meant anything. */
static bool handle_sheet(struct desk *desk, const struct event *event)
{
	enum fate column = desk->column;

	if (changes_handle(desk, event->key))
		return true;
	if (event->key == PRESS_LEFT || event->key == PRESS_RIGHT) {
		desk->column = (enum fate)clamped((int)column + (event->key == PRESS_LEFT ? -1 : 1),
						  0, FATE_COUNT - 1);
		return true;
	}
	for (enum fate fate = 0; fate < FATE_COUNT && event->type == EVENT_CLICK; fate++)
		if (event->x >= desk->column_x[fate] && event->x < desk->column_x[fate + 1])
			desk->column = fate;
	enum list_result result =
		list_handle(&desk->rows, return_row_count(&desk_force(desk)->aftermath), event);

	if (result == LIST_CHOSEN && (desk->column == column || desk_row(desk).type != RETURN_TEAM))
		changes_open(desk);
	return result != LIST_IGNORED;
}

static void handle_desk(struct layer *layer, const struct event *event)
{
	struct desk *desk = (struct desk *)layer;
	struct list clicked = desk->forces;

	returns_say(&desk->returns, "%s", "");
	if (event->key < '0' || event->key > '9')
		desk->typed = -1;
	if (handle_screen_key(desk, event->key))
		return;
	if (event->type == EVENT_CLICK &&
	    list_handle(&clicked, desk->returns.count, event) != LIST_IGNORED)
		choose_force(desk, clicked.cursor);
	else if (!desk_force(desk)->is_settled && !handle_sheet(desk, event) &&
		 event->type == EVENT_KEY && *event->text)
		returns_say(&desk->returns, "The key %s does nothing here; ? lists those that do.",
			    event->text);
}

/* A signal to quit leaves no chance to ask, so the players' changes are saved on the way out. */
static void release_desk(struct layer *layer)
{
	struct desk *desk = (struct desk *)layer;

	if (desk->returns.has_unsaved_changes) {
		layer->screen->failed |= !returns_save(&desk->returns);
		text_add_clean(&layer->screen->farewell, desk->returns.message.text);
		buffer_add(&layer->screen->farewell, "\n");
	}
	plan_free(desk->same_again);
	plan_free(desk->sequel);
	free(desk->sequel_source);
	returns_free(&desk->returns);
}

void returns_open(struct screen *screen, const struct session *session)
{
	static const struct layer_ops ops = {draw_desk, handle_desk, release_desk, .opaque = true};
	struct desk *desk = screen_push(screen, &ops, sizeof(*desk));

	desk->column = FATE_DEAD;
	desk->typed = -1;
	returns_begin(&desk->returns, session);
	if (!desk->returns.session)
		layer_close(&desk->layer);
}
