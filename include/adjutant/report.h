/*
 * The report of a game, finished or not. It leaves out what was undone, and does not reveal a
 * secret or even that there was one.
 */
#pragma once

#include "adjutant/session.h"

/* Adds the whole report, in Markdown. */
void report_markdown(const struct session *session, struct buffer *markdown);

/* Adds the whole report as one web page, which has no scripts and needs no other file. */
void report_html(const struct session *session, struct buffer *html);

/*
 * Adds the result, the chart, the turning points, the losses and the dice, as rows of one cell laid
 * out to the view's width. It replays the game, so keep the view and do not ask again at each key.
 */
void report_summary(const struct session *session, struct view *view);
