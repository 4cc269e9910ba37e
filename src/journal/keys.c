#include "keys.h"

#include <string.h>

#include "adjutant/ruleset.h"

bool keys_read(const struct session *session, int entry, struct keys *keys)
{
	const struct line *line = entry_line(session, entry);

	keys->count = 0;
	for (int at = ENTRY_ITEMS; at + ITEM_WORDS <= line->count; at += ITEM_WORDS) {
		char *const *item = line->words + at;

		if (strcmp(item[0], "key") != 0)
			continue;
		struct press press = {action_find(session->setup->ruleset, item[1]),
				      phrase_format("%s", item[2])};

		if (keys->count == BURST_MAX_PRESSES || !press.action ||
		    !press.action->burst_traits || !text_to_number(item[3], &press.times) ||
		    press.times < 1 || press.times > STATE_MAX_COUNT)
			return false;
		keys->presses[keys->count++] = press;
	}
	return keys->count > 0;
}

void keys_write(struct journal *journal, const struct keys *keys)
{
	FOR_EACH (press, keys->presses, keys->count)
		entry_write_words(journal, "key", press->action->command, press->path.text,
				  phrase_format("%d", press->times).text);
}

void keys_command(const struct game *game, const struct keys *keys, struct buffer *command)
{
	struct burst burst = {0};

	FOR_EACH (press, keys->presses, keys->count) {
		const struct piece *piece = piece_find(game, press->path.text);
		int at = 0;

		if (!piece_is(game, piece, press->action->burst_traits))
			continue;
		while (at < burst.count && burst.tallies[at].piece != piece->ref)
			at++;
		burst.count = larger_of(burst.count, at + 1);
		burst.tallies[at].piece = piece->ref;
		burst.tallies[at].counters[press->action->counter] +=
			press->action->amount * press->times;
	}
	game->setup->ruleset->hooks.burst(game, &burst, command);
}

void keys_take_back(struct keys *keys)
{
	if (--keys->presses[keys->count - 1].times == 0)
		keys->count--;
}

struct phrase keys_last_words(const struct game *game, const struct keys *keys, int times)
{
	const struct press *last = &keys->presses[keys->count - 1];
	const struct piece *piece = piece_find(game, last->path.text);

	return phrase_format("%s%s on %s.", times > 1 ? phrase_format("%d × ", times).text : "",
			     phrase_heading(last->action->label).text,
			     piece ? piece_label(game, piece).text : "a unit");
}
