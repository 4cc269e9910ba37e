/* An empty folder for the test in hand, made when first asked for and removed when it ends. */
#pragma once

#include "adjutant/text.h"
#include "runner.h"

const char *scratch_folder(void);
struct phrase scratch_path(const char *name);
void write_scratch_file(const char *name, const char *text);
