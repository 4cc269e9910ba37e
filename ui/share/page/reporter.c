#include "reporter.h"

#include <assert.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "adjutant/json.h"
#include "adjutant/memory.h"
#include "adjutant/report.h"

enum { OUR_END, THREADS_END };

/* As much as a main thread has. Some systems give other threads far less. */
enum { STACK_BYTES = 8 * 1024 * 1024 };

static void *write_report(void *context)
{
	struct reporter *reporter = context;
	struct buffer *json = &reporter->next.json;
	struct problems problems = {0};
	struct buffer html = {0};
	struct session *copy = session_parse("the game", reporter->save, strlen(reporter->save),
					     SESSION_READ, &problems);

	assert(copy);
	report_html(copy, &html);
	json_begin_object(json, NULL);
	json_text(json, "html", buffer_text(&html));
	json_end_object(json);
	buffer_free(&html);
	problems_free(&problems);
	session_free(copy);
	close(reporter->pipe[THREADS_END]);
	return NULL;
}

static bool start_thread(struct reporter *reporter)
{
	pthread_attr_t attributes;

	pthread_attr_init(&attributes);
	pthread_attr_setstacksize(&attributes, STACK_BYTES);
	bool started = pthread_create(&reporter->thread, &attributes, write_report, reporter) == 0;

	pthread_attr_destroy(&attributes);
	return started;
}

const char *reporter_since(const struct reporter *reporter, int revision)
{
	return reporter->finished.revision >= revision ? reporter->finished.json.bytes : NULL;
}

bool reporter_begin(struct reporter *reporter, const struct session *session)
{
	if (reporter->is_working)
		return true;
	if (pipe(reporter->pipe) != 0)
		return false;
	reporter->save = memory_copy_text(session_text(session));
	reporter->next = (struct written_report){session_revision(session, VIEWER_PUBLIC)};
	reporter->is_working = start_thread(reporter);
	if (!reporter->is_working) {
		close(reporter->pipe[OUR_END]);
		close(reporter->pipe[THREADS_END]);
		free(reporter->save);
	}
	return reporter->is_working;
}

void reporter_prepare(const struct reporter *reporter, struct waiting *waiting)
{
	if (reporter->is_working)
		waiting_add_input(waiting, reporter->pipe[OUR_END]);
}

static void finish(struct reporter *reporter)
{
	pthread_join(reporter->thread, NULL);
	close(reporter->pipe[OUR_END]);
	free(reporter->save);
	buffer_free(&reporter->finished.json);
	reporter->finished = reporter->next;
	reporter->is_working = false;
}

bool reporter_collect(struct reporter *reporter)
{
	if (!reporter->is_working ||
	    poll(&(struct pollfd){reporter->pipe[OUR_END], POLLIN}, 1, 0) <= 0)
		return false;
	finish(reporter);
	return true;
}

void reporter_free(struct reporter *reporter)
{
	if (reporter->is_working)
		finish(reporter);
	buffer_free(&reporter->finished.json);
}
