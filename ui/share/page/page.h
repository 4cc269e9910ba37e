/* All that the page is sent: the picture that follows each change, and the replies to its requests.
 */
#pragma once

#include "../seats.h"
#include "adjutant/game.h"
#include "adjutant/seat.h"

/* Adds its members to an object. */
void picture_json(const struct seat *seat, struct buffer *json);

/* Adds `questions` to an object: the oldest, and any other that the viewer's side may answer. */
void asked_json(const struct game *game, struct buffer *json);

/* For a side's own seat in a mission: adds to an object its `picks`, and while they are being made,
 * `ready`. */
void picked_json(const struct game *game, struct buffer *json);

/* Adds to an object what has happened, as `latest` and `earlier`, and the `tasks` on the table. */
void news_json(const struct seat *seat, struct buffer *json);

/*
 * Selects the piece whose path the query's `piece` gives, or without one the seat's own force. If
 * the seat can see no such piece, it answers the call and returns false.
 */
bool selected_by_query(const struct call *call);
/* For the query's `piece`: its condition and explanation, its markers and numbers, and the actions
 * that matter. */
void selected_show(const struct call *call);
/* Every command that fits the piece, or without one every command on offer. It is far slower, so
 * the page does not ask again for each picture. */
void selected_list_commands(const struct call *call);
/* All that can be corrected of the piece, or without one of the game itself. */
void selected_show_record(const struct call *call);

/* Runs the body as a player's command. If the query has `overrule`, that is the label of one of the
 * ways that its refusal offered, and it is taken. */
void acts_run(const struct call *call);
/*
 * Takes the action that the body names, on the query's `piece`. If it needs more to be said,
 * nothing changes, and the reply's `choices` are the commands that it may mean.
 */
void acts_take(const struct call *call);
/* Takes back what the seat's Undo button names. */
void acts_undo(const struct call *call);

/*
 * The query gives the `command` by its usage, and for an answer the `question`. Each line of the
 * body is a slot's number, a space and its text. The choices are for the slot that `focus` gives,
 * or else for the next one worth asking about, at `from` or later. With `step`, the command is to
 * take the place of that step of the log. It changes nothing.
 */
void form_show(const struct call *call);
/* For the query's `step`: what striking it out would do, and its `form` if it can be changed. */
void form_show_step(const struct call *call);

/* The checklist, every panel, and the briefing. */
void reading_turn(const struct call *call);
/* The last entries of the log, with as many lines as the query's `rows` asks for. */
void reading_log(const struct call *call);
/* The report, as a web page in a JSON text. */
void reading_report(const struct call *call);

/* Adds the `checklist` to an object; or with `only_leading`, only while it matters most. */
void reading_checklist(const struct seat *seat, bool only_leading, struct buffer *json);
