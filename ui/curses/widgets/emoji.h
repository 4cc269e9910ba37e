/*
 * Terminals disagree about how wide an emoji is. Curses sends only what has changed, and counts
 * columns as it goes, so one wrong width would put a new digit beside an old one.
 */
#pragma once

/* Sends the screen with blanks for its emoji, and then each emoji to its own place. */
void emoji_send_apart(void);
