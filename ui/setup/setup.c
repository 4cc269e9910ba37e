#include "setup.h"

#include "screen/page.h"
#include "screen/picker.h"
#include "shelf.h"
#include "table/table.h"

static void begin(void *screen, const struct choice *choice, int index)
{
	struct problems problems = {0};
	struct setup *setup = load_scenario(choice->text, &problems);

	if (!setup || !table_begin(screen, setup, &problems))
		page_show_problems(screen, "This game cannot begin", &problems);
	problems_free(&problems);
}

void setup_open(struct screen *screen)
{
	struct choices choices = {0};
	struct shelf shelf = {0};

	shelf_gather(&shelf);
	for (int i = 0; i < shelf.count; i++)
		if (shelf.files[i].summary.type == FILE_SCENARIO)
			choices_add(&choices, shelf.files[i].source,
				    shelf.files[i].summary.title.text, "");
	picker_open(screen, "New game", &choices, begin, screen);
	shelf_free(&shelf);
}
