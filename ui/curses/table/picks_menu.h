/* Picking supports at the keyboard while the other player looks away, and bringing them on. */
#pragma once

#include "console.h"

/* Asks whose picks are wanted, and then lists them. Nothing of them stays once the list closes. */
void picks_menu_open(struct console *console);
