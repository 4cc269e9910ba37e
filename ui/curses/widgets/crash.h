/* Giving the terminal back when the program crashes, and curses can no longer be trusted to. */
#pragma once

/* Records the terminal's modes. Call this before curses changes them. */
void crash_note_modes(void);

/* Call once curses has started, with whatever else must be sent to put the terminal right. */
void crash_guard_begin(const char *also_send);
void crash_guard_end(void);
