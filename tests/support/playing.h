/* Plays games for the tests, and checks the state by the names that JSON gives it. */
#pragma once

#include "adjutant/games.h"
#include "adjutant/interpreter.h"
#include "adjutant/seat.h"
#include "runner.h"

/*
 * Starts the game that the rest act on, in place of any before it. `scenario` is a file of
 * tests/fixtures without its .yaml, a built-in name, or (if it has a newline) the YAML itself.
 */
void start(const char *scenario);

/* Plays on a session opened by the test, which is then freed for it. */
void start_session(struct session *session);
struct session *playing(void);

/* Plays on from a save's text, which must open without a warning. */
void reopen_from(const char *text);
/* The same, from what the game in hand has saved. */
void reopen(void);

/* Commands, separated by semicolons, that must all be accepted. */
#define play(commands) play_at(__FILE__, __LINE__, commands)

/* A command that must be refused, with these words in the reason, and change nothing. */
#define refused(command, words) refused_at(__FILE__, __LINE__, command, words)

/*
 * A value of the JSON state: "turn", "british/piat.shock", "result.dice", "result.chances.7".
 * Texts have no quotes, and lists are "a,b" or "none". "questions" lists their events or kinds, in
 * order, "question.side" looks into the oldest, and a bare path is "present" or "absent". Numbers
 * agree to 1e-6.
 */
#define expect(key, value) expect_at(__FILE__, __LINE__, key, value)

/* The last command's log and page must have these words, or must not. */
#define said(words) said_at(__FILE__, __LINE__, words, true)
#define not_said(words) said_at(__FILE__, __LINE__, words, false)

/* A path in the source tree. */
struct phrase source_path(const char *relative);
void read_source_file(const char *relative, struct buffer *text);

/* The value that `expect` would compare. */
struct phrase look_up(const char *key);

/* The position as JSON, secrets included. The caller frees it. */
char *state_now(void);

/* Everything that a screen could show of the game now: views, checklist, log and choosers. */
void public_text(struct buffer *text);

/*
 * Plays seeded random commands, made from the game's own tables, with each force answering its
 * own questions in or out of turn. Checks that a refused command changes nothing, a resumed game
 * equals the live one, every view can be drawn, and undoing everything gives the start.
 */
void play_random_game(const char *scenario, unsigned seed, int commands);
/* The same, from wherever the game in hand has got to. */
void play_on_at_random(unsigned seed, int commands);

void play_at(const char *file, int line, const char *commands);
void refused_at(const char *file, int line, const char *command, const char *words);
void expect_at(const char *file, int line, const char *key, const char *value);
void said_at(const char *file, int line, const char *words, bool wanted);
