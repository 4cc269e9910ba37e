#include "leaving.h"

#include <stdlib.h>
#include <unistd.h>

#include "curses/widgets/picker.h"

/* Returns whether the game is on disk. If it had to be saved afresh, the farewell says so. */
static bool confirm_save(struct console *console, struct problems *problems)
{
	bool saved = session_confirm_save(console->seat.session, problems);

	if (saved && problems->count > 0)
		buffer_format(&console->screen->farewell, "%s\n", problems->items[0].text);
	return saved;
}

static bool save_elsewhere(void *context, const char *path, struct phrase *error)
{
	struct console *console = context;
	struct problems problems = {0};
	bool leaves = !*path || session_save_as(console->seat.session, path, &problems);

	*error = phrase_format("%s", problems_first_error(&problems));
	problems_free(&problems);
	if (leaves)
		screen_close_all(console->screen);
	return leaves;
}

bool leaving_is_safe(struct console *console)
{
	struct problems problems = {0};
	bool saved = confirm_save(console, &problems);

	if (!saved)
		asker_open(console->screen, "NOT SAVED: where else can the game go?",
			   phrase_format("Type a new file's path, or just Enter to quit anyway. %s",
					 problems_first_error(&problems))
				   .text,
			   "", save_elsewhere, console);
	problems_free(&problems);
	return saved;
}

static bool save_as_temporary(struct session *session, struct problems *problems)
{
	const char *folder = getenv("TMPDIR");
	struct buffer path = {0};

	buffer_format(&path, "%s/adjutant-%ld.game", folder && *folder ? folder : "/tmp",
		      (long)getpid());
	bool saved = session_save_as(session, buffer_text(&path), problems);

	buffer_free(&path);
	return saved;
}

void leaving_finish(struct console *console)
{
	struct session *session = console->seat.session;
	struct buffer *farewell = &console->screen->farewell;
	struct problems problems = {0};

	if (!session_path(session))
		return;
	bool in_place = confirm_save(console, &problems);
	bool saved = in_place || save_as_temporary(session, &problems);

	for (int i = 0; i < problems.count && !in_place; i++)
		buffer_format(farewell, "%s\n", problems.items[i].text);
	if (saved) {
		buffer_add(farewell, "The game is saved in ");
		text_add_clean(farewell, session_path(session));
		buffer_add(farewell,
			   in_place ? "\n"
				    : "\nThat folder is temporary: move the file to keep it.\n");
	} else {
		buffer_add(farewell, "The game is NOT SAVED.\n");
		console->screen->failed = true;
	}
	if (saved && console->save_failed)
		buffer_add(farewell, "The last command is not in it, as it could not be saved.\n");
	problems_free(&problems);
}
