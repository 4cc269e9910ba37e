/* The parts of terminal_test.h that know of a game: starting one, reading its save, and its tags.
 */
#include <glob.h>

#include "adjutant/piece.h"
#include "terminal_test.h"

void launch_game(const char *scenario)
{
	launch(80, 24, phrase_format("%s --seed 1 --save test.game", scenario).text);
	see("Enter to the table");
	press(ENTER);
	see("? help");
}

/* Opens a save once the program has dealt with every key so far. */
static struct session *open_save(const char *path)
{
	struct problems problems = {0};

	if (program_id() > 0 && program_terminal() >= 0)
		screen_text();
	struct session *session = session_open(path, SESSION_READ, &problems);

	ck_assert_msg(session, "%s", problems_first_error(&problems));
	problems_free(&problems);
	return session;
}

void read_save(const char *name)
{
	start_session(open_save(scratch_path(name).text));
}

struct phrase tag_of(const char *path)
{
	glob_t saves = {0};

	if (glob(scratch_path("test.game").text, 0, NULL, &saves) != 0)
		glob(scratch_path("data/adjutant/*.game").text, 0, NULL, &saves);
	ck_assert_msg(saves.gl_pathc == 1, "%zu saves may be the running game", saves.gl_pathc);
	struct session *session = open_save(saves.gl_pathv[0]);
	const struct piece *piece = piece_find(session_game(session), path);

	ck_assert_msg(piece && *piece->tag, "no piece with a tag has the path %s", path);
	struct phrase tag = phrase_format("%s", piece->tag);

	session_free(session);
	globfree(&saves);
	return tag;
}

void press_tag(const char *path)
{
	press(tag_of(path).text);
}

void select_piece(const char *path)
{
	press(phrase_format("g%s", tag_of(path).text).text);
}
