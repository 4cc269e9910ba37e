/* Loads scenarios from text or from a scratch folder, and looks at what they gave. */
#pragma once

#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

#include "adjutant/games.h"
#include "adjutant/load.h"
#include "adjutant/piece.h"
#include "adjutant/ruleset.h"
#include "reading.h"

/* Three lines, to go at the end of a scenario. */
#define TWO_SIDES                                                                                  \
	"sides:\n"                                                                                 \
	"  - {name: Blue, force_morale: 9, army: {units: [{name: Team, figures: 3}]}}\n"           \
	"  - {name: Red, force_morale: 8, army: {units: [{name: Team, figures: 3}]}}\n"

static inline struct setup *load(const char *text)
{
	struct problems problems = {0};
	struct setup *setup = load_scenario_text("f", text, strlen(text), &problems);

	expect_no_problems(&problems);
	ck_assert_ptr_nonnull(setup);
	return setup;
}

static inline struct setup *load_tree(const struct node *root)
{
	struct buffer text = {0};

	document_write(root, &text);
	struct setup *setup = load(buffer_text(&text));

	buffer_free(&text);
	return setup;
}

static inline void expect_refused(const char *text, const char *place, const char *words)
{
	struct problems problems = {0};

	ck_assert_ptr_null(load_scenario_text("f", text, strlen(text), &problems));
	expect_only_problem(&problems, place, words);
}

static inline struct piece *piece_in(const struct setup *setup, struct state *state,
				     const char *path)
{
	struct piece *piece = piece_find(&(struct game){setup, state}, path);

	ck_assert_msg(piece != NULL, "there is no %s", path);
	return piece;
}

static inline struct piece *opening_piece(const struct setup *setup, const char *path)
{
	return piece_in(setup, setup->opening, path);
}

static inline void expect_field(const struct setup *setup, const char *path, const char *name,
				const char *wanted)
{
	const struct game game = {setup, setup->opening};
	const struct piece *piece = opening_piece(setup, path);
	const struct field *field = field_find(piece_kind(&game, piece)->fields, name);

	ck_assert_ptr_nonnull(field);
	struct phrase value = field_phrase(&game, field, piece->data);

	ck_assert_str_eq(value.text, wanted);
}
