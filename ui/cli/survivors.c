/* `adjutant survivors`. */
#include <stdio.h>

#include "adjutant/aftermath.h"
#include "cli.h"
#include "data_folder.h"

/* Returns why it cannot, or "". */
static struct phrase print_list(const struct session *session, const struct invocation *invocation)
{
	struct phrase error = aftermath_lack(session_game(session));
	int force = *error.text ? 0
				: aftermath_find_force(session_game(session), invocation->words[1],
						       &error);
	struct aftermath aftermath;
	struct buffer yaml = {0};

	if (!force)
		return error;
	aftermath_begin(&aftermath, session, force, saved_game_date(invocation->words[0]).text);
	if (aftermath_set_totals(&aftermath, invocation->dead, invocation->recovering, &error)) {
		struct node *list = aftermath_list(&aftermath);

		aftermath_write(list, &yaml);
		fputs(buffer_text(&yaml), stdout);
		node_free(list);
		*error.text = '\0';
	}
	buffer_free(&yaml);
	aftermath_free(&aftermath);
	return error;
}

int cli_survivors(const struct invocation *invocation)
{
	const struct location file = {invocation->words[0]};
	struct problems problems = {0};
	struct session *session = session_open(file.file, SESSION_READ, &problems);
	struct phrase error = session ? print_list(session, invocation) : (struct phrase){""};

	if (*error.text)
		problems_error(&problems, file, "%s", error.text);
	else if (session && !game_is_over(session_game(session)))
		problems_warn(&problems, file,
			      "the game is not over, so the history calls it unfinished; 'win' or "
			      "'draw' ends it");
	session_free(session);
	return cli_print_problems(&problems);
}
