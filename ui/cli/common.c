/* What a subcommand is given and returns, and helpers that several of them use. */
#include <stdio.h>
#include <sys/random.h>
#include <time.h>
#include <unistd.h>

#include "adjutant/load_tree.h"
#include "cli.h"
#include "data_folder.h"
#include "glyphs.h"
#include "players_book.h"

enum { UNWRAPPED = 1000 };

uint64_t cli_seed(const struct invocation *invocation)
{
	uint64_t seed = invocation->seed;

	if (!invocation->seeded && getentropy(&seed, sizeof(seed)) != 0)
		seed = (uint64_t)time(NULL) ^ ((uint64_t)getpid() << 32);
	return seed;
}

static int resume(const struct invocation *invocation, struct session **session,
		  struct problems *problems)
{
	const struct location file = {invocation->words[0]};

	if (invocation->save) {
		problems_error(problems, file,
			       "a saved game is kept in its own file; leave out --save");
		return STATUS_BAD_USAGE;
	}
	*session = session_open(file.file, SESSION_PLAY, problems);
	if (*session && invocation->seeded)
		problems_warn(problems, file, "a saved game keeps its own seed; --seed is ignored");
	return *session ? STATUS_DONE : STATUS_BAD_INPUT;
}

int cli_open_game(const struct invocation *invocation, enum book_use book, struct session **session,
		  struct problems *problems)
{
	struct buffer source = {0};

	if (session_is_save(invocation->words[0]))
		return resume(invocation, session, problems);
	data_folder_locate(invocation->words[0], &source);
	struct node *books = book == WITH_BOOK ? players_books_read() : NULL;
	struct setup *setup =
		books ? load_scenario_with_books(buffer_text(&source), books, problems)
		      : load_scenario(buffer_text(&source), problems);

	node_free(books);
	buffer_free(&source);
	if (!setup)
		return STATUS_BAD_INPUT;
	*session = session_new(setup, cli_seed(invocation));
	if (!invocation->save || session_save_as(*session, invocation->save, problems))
		return STATUS_DONE;
	session_free(*session);
	*session = NULL;
	return STATUS_BAD_INPUT;
}

int cli_print_problems(struct problems *problems)
{
	int status = problems->errors > 0 ? STATUS_BAD_INPUT : STATUS_DONE;

	for (int i = 0; i < problems->count; i++)
		fprintf(stderr, "%s\n", problems->items[i].text);
	if (problems->count >= PROBLEMS_MAX)
		fprintf(stderr, "adjutant: only the first %d problems are shown\n", PROBLEMS_MAX);
	problems_free(problems);
	return status;
}

void cli_print_view(const struct view *view)
{
	struct buffer text = {0};
	struct buffer plain = {0};

	view_text(view, view->width > 0 ? view->width : UNWRAPPED, &text);
	if (glyphs_wanted_in_ascii())
		glyphs_add_ascii(&plain, buffer_text(&text));
	fputs(buffer_text(plain.length > 0 ? &plain : &text), stdout);
	buffer_free(&text);
	buffer_free(&plain);
}
