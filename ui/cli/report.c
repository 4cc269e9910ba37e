/* `adjutant report`. */
#include <stdio.h>

#include "adjutant/report.h"
#include "cli.h"

int cli_report(const struct invocation *invocation)
{
	struct problems problems = {0};
	struct session *session = session_open(invocation->words[0], SESSION_READ, &problems);
	struct buffer markdown = {0};

	if (session)
		report_markdown(session, &markdown);
	/* Markdown is a document and not a display, so it is UTF-8 whatever the locale. */
	fputs(buffer_text(&markdown), stdout);
	buffer_free(&markdown);
	session_free(session);
	return cli_print_problems(&problems);
}
