/* From the aftermath to the set-up of the next game. Each of these saves the lists first. */
#pragma once

#include "desk.h"

void onward_same_scenario(struct desk *desk);
void onward_another_scenario(struct desk *desk);
