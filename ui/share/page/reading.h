/* What the page fetches only while a player is reading it. */
#pragma once

#include "../call.h"

/* The checklist, every panel, and the briefing. */
void reading_turn(const struct call *call);
/* As many rows of the log as the query's `rows` asks for. */
void reading_log(const struct call *call);
/* The report, as a web page in a JSON text. */
void reading_report(const struct call *call);

/* Adds the `checklist` to an object; or with `only_leading`, only while it matters most. */
void reading_checklist(const struct seat *seat, bool only_leading, struct buffer *json);
