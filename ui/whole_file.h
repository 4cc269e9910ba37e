/* Writing a file so that a crash or a power cut leaves either all of it or none. */
#pragma once

#include "adjutant/buffer.h"

enum if_it_exists { KEEP_EXISTING, REPLACE_EXISTING };

/*
 * Returns 0 once the file and its name are on the disk, or else an errno, having changed nothing.
 * With KEEP_EXISTING that is EEXIST if the name is taken, even by a file made during the call.
 */
int whole_file_write(const char *path, const struct buffer *text, enum if_it_exists choice);
