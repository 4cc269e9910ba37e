#include "keymap.h"

#include <stdlib.h>
#include <string.h>

/* Tables of these end with a zeroed entry. Where there are two keys, the first that is free is
 * used. */
struct usual {
	const char *name;
	const char *keys;
};

static const struct usual shared_keys[] = {
	{"roll-wanted", "r"},
	{"mark", "m"},
	{"go-to", "g"},
	{"more", "+"},
	{"less", "-"},
	{"explain", "i"},
	{"undo", "u"},
	{"redo", "U"},
	{"roll", "d"},
	{"roll-again", "D"},
	{"odds", "O"},
	{"note", "#"},
	{"label", "="},
	{"consult", "K"},
	{"log", "L"},
	{"checklist", "C"},
	{"report", "R"},
	{"command", ":"},
	{"help", "?"},
	{"quit", "q"},
	{"menu", " "},
	{"overrule", "!"},
	{"aftermath", ">"},
	{"win", "V"},
	{"share", "P"},
	{"share-address", "\020"}, /* Ctrl-P */
	{0},
};

/* Any other action gets the first free letter of its label. */
static const struct usual action_keys[] = {
	{"leader-check", "j"},
	{"next all", "N"},
	{"rally", "S"},
	{"damage", "h"},
	{"assault", "F"},
	{"assault again", "G"},
	{"bombard", "o"},
	{"effect", "H"},
	{"kill", "x"},
	{"remove", "xX"},
	{"stun", "t"},
	{"use", "k"},
	{"spend", "c"},
	{"deploy", "b"},
	{"attach", "aA"},
	{"detach", "A"},
	{"end-turn", "E"},
	{"move", "M"},
	{"sight", "v"},
	{"swap", "W"},
	{"add", "B"},
	{"split", "y"},
	{"join", "Y"},
	{"full-move", "H"},
	{"neutralise", "t"},
	{"disperse", "z"},
	{"place strike", "a"},
	{"place screen", "k"},
	{"depot", "p"},
	{"reveal", "v"},
	{"morale", "M"},
	{"besiege", "B"},
	{"lift", "t"},
	{"clear", "Q"},
	{"deploy-roll", "%"},
	{"take-jop", "J"},
	{"take", "@"},
	{"pick", "$"},
	{"shell", "z"},
	{"call", "*"},
	{"look-up", "I"},
	{"leave", "lZ"},
	{0},
};

static const struct usual answer_keys[] = {
	{"skip", "p"},
	{"total", "t"},
	{"none", "p"},
	{"avoid", "a"},
	{"lose", "-"},
	{"morale", "f"},
	{"hits", "h"},
	{"scored", "h"},
	{"stunned", "t"},
	{"wounded", "w"},
	{"killed", "k"},
	{"freed", "f"},
	{"stuck", "t"},
	{"permanent", "p"},
	{"KILLS", "k"},
	{"JOP", "c"},
	{"PATH", "c"},
	{"LEADER", "c"},
	{"TEAM", "c"},
	{"edge", "e"},
	{"first", "f"},
	{"second", "w"},
	{"GENERAL", "1"},
	{"hit", "h"},
	{"miss", "m"},
	{"saves", "h"},
	{"FIGURES", "f"},
	{"keep", "k"},
	{"yes", "y"},
	{"no", "p"}, /* not n, which is pressed in a run through the Turn End */
	{"look-up", "I"},
	{"roll", "r"},
	/* The end of the list. */
	{0},
};

static const struct usual marker_keys[] = {{"unsupplied", "s"}, {0}};

static const char *keys_named(const struct usual *usual, const char *name)
{
	while (usual->name && strcmp(usual->name, name) != 0)
		usual++;
	return usual->name ? usual->keys : "";
}

void keymap_begin(struct keymap *keymap, const struct ruleset *ruleset)
{
	struct buffer taken = {0};

	*keymap = (struct keymap){ruleset->actions};
	for (const struct usual *shared = shared_keys; shared->name; shared++)
		buffer_add(&taken, shared->keys);
	for (int i = 0; ruleset->actions[i].command; i++) {
		const struct action *action = &ruleset->actions[i];
		struct phrase keys =
			phrase_format("%s%sabcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ",
				      keys_named(action_keys, action->command), action->label);

		assert(i < KEYMAP_MAX_ACTIONS);
		keymap->keys[i] = keys.text[strspn(keys.text, buffer_text(&taken))];
		buffer_add_char(&taken, keymap->keys[i]);
	}
	buffer_free(&taken);
}

const struct action *keymap_action(const struct keymap *keymap, int key)
{
	for (int i = 0; keymap->actions[i].command; i++)
		if (keymap->keys[i] == key)
			return &keymap->actions[i];
	return NULL;
}

int keymap_key(const struct keymap *keymap, const char *name)
{
	for (int i = 0; keymap->actions[i].command; i++)
		if (strcmp(keymap->actions[i].command, name) == 0)
			return keymap->keys[i];
	return *keys_named(shared_keys, name);
}

int key_for_answer(const struct command *answer)
{
	return *keys_named(answer_keys, answer->args[0].name);
}

int key_for_skipping(void)
{
	return *keys_named(answer_keys, "skip");
}

int key_for_aftermath(void)
{
	return *keys_named(shared_keys, "aftermath");
}

int key_for_marker(const char *name)
{
	return *keys_named(marker_keys, name);
}

int key_for_page(const struct panel *panel)
{
	return panel->has_page ? *panel->title : 0;
}

static void fill_span(const struct keymap *keymap, struct span *span)
{
	struct buffer filled = {0};
	char *rest = span->text;

	for (char *name; (name = strchr(rest, '{')) && strchr(name, '}');) {
		buffer_add_bytes(&filled, rest, (size_t)(name - rest));
		rest = strchr(name, '}');
		*rest++ = '\0';
		int key = keymap_key(keymap, name + 1);

		/* A page or a marker is on its first letter. */
		buffer_add_char(&filled, (char)(key ? key : name[1]));
	}
	buffer_add(&filled, rest);
	free(span->text);
	span->text = buffer_take(&filled);
	span->role = ROLE_TEXT;
}

void keymap_fill_advice(const struct keymap *keymap, struct view *view)
{
	FOR_EACH (row, view->rows, view->count)
		for (int i = 0; i < row->count; i++)
			if (row->spans[i].role == ROLE_ADVICE)
				fill_span(keymap, &row->spans[i]);
}
