#include "keying.h"

#include "keymap.h"

static int signer;

void sign_as(int force)
{
	signer = force;
	session_sign(playing(), (struct signature){force});
}

static enum viewer viewer(void)
{
	const struct game *game = session_game(playing());

	return (enum viewer)piece_side(game, piece_at(game, signer));
}

static struct phrase take_words(struct outcome *outcome)
{
	struct buffer text = {0};

	outcome_explain_refusal(outcome, &text);
	for (int i = 0; i < outcome->line_count; i++)
		buffer_list(&text, " ", "%s", outcome->lines[i].text);
	outcome_free(outcome);
	return phrase_take(&text);
}

struct phrase press_keys(const char *path, const char *keys)
{
	const struct game *game = session_game(playing());
	struct phrase refusal = {""};
	struct keymap keymap;

	keymap_begin(&keymap, game->setup->ruleset);
	for (; *keys; keys++) {
		struct outcome outcome = {0};

		session_burst(playing(), keymap_action(&keymap, *keys), piece_find(game, path)->ref,
			      1, &outcome);
		refusal = phrase_format("%s", buffer_text(&outcome.error));
		outcome_free(&outcome);
	}
	return refusal;
}

struct phrase give(const char *command)
{
	struct outcome outcome = {0};

	session_run_as(playing(), viewer(), command, &outcome);
	return take_words(&outcome);
}

struct phrase tap_undo(void)
{
	struct outcome outcome = {0};

	session_undo_own(playing(), viewer(), &outcome);
	return take_words(&outcome);
}

struct phrase undo_button(void)
{
	return session_undoable(playing(), viewer(), signer).words;
}
