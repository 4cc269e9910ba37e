/* Everything that a screen could show of a game, as text. It needs no test to be running. */
#ifndef TESTS_PUBLIC_TEXT_H
#define TESTS_PUBLIC_TEXT_H

#include "adjutant/session.h"

void public_text_of(const struct session *session, struct buffer *text);

#endif
