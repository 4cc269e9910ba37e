/* What sharing costs: with eight phones at a game of eight platoons, and with none. */
#pragma once

void measure_phones(void);
