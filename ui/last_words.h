/* Telling the user that the program has run out of memory. */
#pragma once

/*
 * Call before the terminal is opened. Its own handler of SIGABRT then runs first and gives the
 * terminal back, so that the message is not wiped away with the screen.
 */
void last_words_prepare(void);
