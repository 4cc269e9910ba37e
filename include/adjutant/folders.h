/* Making folders, and names in them, that survive a power cut. */
#pragma once

/* Makes and syncs the folders that lead to a file. Returns the errno of a failure, or 0. */
int folders_make(const char *file);

/* Syncs the folder that a file is in. Until then, a power cut can take a new name away. */
void folders_sync(const char *file);
