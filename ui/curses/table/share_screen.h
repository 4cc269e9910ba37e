/* The screen that shares a game: a QR code for each seat. */
#pragma once

#include "console.h"

/* Begins sharing if need be. It asks for the address only if there is a choice to make. */
void share_screen_open(struct console *console);
/* The same, always asking. */
void share_screen_ask_address(struct console *console);
