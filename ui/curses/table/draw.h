/* Drawing the table screen: the game supplies rows, and this puts them in their frames. */
#pragma once

#include "keys.h"

/* `lesson` is the one in hand, or NULL outside the tutorial. */
void table_draw(struct controls *controls, const struct lesson *lesson, struct canvas *canvas);
