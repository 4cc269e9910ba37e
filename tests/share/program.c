/* `adjutant share` as a script meets it: starting, stopping and starting again. */
#include <signal.h>
#include <string.h>

#include "phones.h"
#include "saving.h"

START_TEST(a_tap_reaches_the_other_phone_and_the_save)
{
	phones_start_program("crossroads --save a.game");
	struct http_connection *stream = phone_follow("german");

	phone_play("british", "note Hello");
	phone_await_revision(stream, 1);
	ck_assert_int_eq(phones_stop_program(SIGTERM)->status, 0);
	http_await_close(stream);
	http_close(stream);
	resume("a.game");
	ck_assert_int_eq(session_entry_end(playing()), 1);
}

void add_tests(TCase *tests)
{
	tcase_add_test(tests, a_tap_reaches_the_other_phone_and_the_save);
}
