/*
 * Builds the tree from libyaml's events. libyaml's own loader is not used, because it has no
 * limits, keeps repeated keys and ignores merges.
 */
#pragma once

#include "syntax.h"

/* NULL after reporting a limit, or after a syntax fault, which is the caller's to report. */
struct node *tree_build(const struct input *input, struct syntax_fault *fault);
