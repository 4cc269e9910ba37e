/* Saved games in the scratch folder, as files and as bytes. */
#pragma once

#include "playing.h"
#include "program.h"
#include "scratch.h"

/* Starts the skirmish fixture, saved under this name. */
void start_saved(const char *name);

/* Closes the game in hand, letting go of its file. */
void stop_playing(void);

/* Plays on a save. Returns its first warning, or "". */
struct phrase resume(const char *name);

/* A save that must be refused. Returns the reason. */
struct phrase refusal_to_open(const char *name, enum session_access access);

/* The caller frees it. */
struct buffer file_bytes(const char *name);
size_t file_size(const char *name);
void write_bytes(const char *name, const char *bytes, size_t length);
void assert_file_is(const char *name, const char *bytes, size_t length);

/* The file must hold exactly the game in hand. */
void assert_saved_in(const char *name);
int files_in_scratch(void);

/* Where a line begins, counting from 1, and the line that a byte is on. */
size_t line_offset(const char *text, int line);
int line_of(const char *text, size_t offset);

/* A save's text with the first `from` made `to`, and the checksums put right. The caller frees it.
 */
struct buffer forged(const char *text, const char *from, const char *to);
