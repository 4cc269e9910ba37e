/* Reading and running lines of the command language, and helping a player to write one. */
#pragma once

#include "adjutant/ruleset.h"

/* Runs one line on game->state, then settles and checks it. If it is refused, the caller must drop
 * that state. */
bool command_run(struct game *game, const char *line);
/* Runs a line on a copy, to see what it would say. */
void command_preview(const struct game *game, const char *line, struct outcome *outcome);
/* Reads a line without running it. `use` gets its arguments, or NULL if it cannot be read. */
void command_read(const struct game *game, const char *line,
		  void (*use)(void *context, const struct args *args), void *context);

/* The command that a line gives, or NULL if it cannot be read. */
const struct command *command_given(const struct game *game, const char *line);

/* The title of the first command that begins as the line does; or the line itself. */
const char *command_title(const struct game *game, const char *line);

/* Every command of the game, its own first, by index from 0; NULL past the end. */
const struct command *command_at(const struct ruleset *ruleset, int index);
/* Its name and the literal words that follow at once: "place smoke". */
struct phrase command_opening(const struct command *command);
/* Its arguments as a usage line has them: "TEAM KILLS SHOCK...". */
struct phrase command_arguments(const struct command *command);
/* The same, after its name. */
struct phrase command_usage(const struct command *command);
/* Whether the line, finished or not, begins a command that is typed unseen. */
bool command_is_secret(const struct game *game, const char *line);
/* The line from its first word on. */
const char *command_trimmed(const char *line);
/* Whether two lines have the same words. */
bool commands_are_same(const char *one, const char *other);
/* Whether it begins with `overrule`. Every other function here passes over that word. */
bool command_is_overruled(const char *line);
bool command_is_answer(const char *line);
/* The open question that the line would answer, or NULL. */
const struct question *command_answers(const struct game *game, const char *line);
/* For `revise N COMMAND`: gives N, and returns COMMAND, which may be "". NULL for any other line.
 */
const char *command_in_revision(const char *line, int *step);
/* Whether the line is the command's name and, so far as it goes, has its literal words. */
bool command_begins_with(const struct command *command, const char *line);
/* Whether the line gives a word for each argument that is not optional. */
bool command_needs_nothing_after(const struct command *command, const char *line);

/* Adds an argument to a line, with its keyword or joiner, quoted if need be. */
void command_add_arg(struct buffer *line, const struct arg *arg, const char *text);
/* What can be given for an argument, after the unfinished `line` that leads up to it. */
void command_choices(const struct game *game, const struct command *command, int index,
		     const char *line, struct choices *choices);
/* Whether command_choices would offer this piece. It is quicker, since it names none of them. */
bool command_offers_piece(const struct game *game, const struct command *command, int index,
			  const char *line, int piece);
struct phrase command_suggestion(const struct game *game, const struct command *command, int index,
				 const char *line);
struct handover command_handover(const struct game *game, const struct command *command,
				 const char *line);
bool command_asks_for(const struct game *game, const struct command *command, int index,
		      const char *line);
/* The words that could finish the last word of the line, which begins at the offset returned. */
size_t command_complete(const struct game *game, const char *line, struct choices *choices);
