/* Everything that a front end could show a viewer, as text. It needs no test to be running. */
#pragma once

#include "adjutant/session.h"

void visible_text_of(struct session *session, enum viewer viewer, struct buffer *text);
