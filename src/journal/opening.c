#include "opening.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "adjutant/games.h"
#include "adjutant/load.h"
#include "adjutant/memory.h"
#include "changes.h"

static void write_rule(struct journal *journal, const struct rule *rule)
{
	line_begin(journal, "rule");
	line_add(journal, rule->spec->name);
	line_add(journal, rule->row);
	line_add(journal, edition_words[rule->edition]);
	for (int i = 0; i < rule->count; i++)
		line_add(journal, rule_value_phrase(rule, i).text);
	line_end(journal);
}

static void write_rulebook(struct journal *journal, const struct rulebook *book)
{
	for (int i = 0; i < book->rule_count; i++)
		write_rule(journal, &book->rules[i]);
	for (int i = book->first_house_marker; i < book->marker_count; i++) {
		line_begin(journal, "marker");
		line_add(journal, book->markers[i].name);
		line_add(journal, lifetime_words[book->markers[i].lasts]);
		line_end(journal);
	}
	for (int i = 0; i < book->reminder_count; i++) {
		line_begin(journal, "reminder");
		line_add(journal, book->reminders[i]);
		line_end(journal);
	}
}

static void write_state(struct journal *journal, const char *kind, const struct setup *setup,
			const struct state *state)
{
	struct state *empty = state_new();

	line_begin(journal, kind);
	changes_write(journal, setup, empty, state);
	line_end(journal);
	free(empty);
}

void opening_write(struct journal *journal, const struct setup *setup, uint64_t seed)
{
	buffer_format(&journal->text, SAVE_MAGIC "%d\n", SAVE_FORMAT);
	line_begin(journal, "game");
	line_add(journal, setup->ruleset->name);
	line_add(journal, phrase_format("%" PRIu64, seed).text);
	line_add(journal, setup->title);
	line_add(journal, setup->briefing);
	line_end(journal);
	write_rulebook(journal, &setup->rulebook);
	write_state(journal, "supports", setup, setup->supports);
	write_state(journal, "start", setup, setup->opening);
}

static void replace_text(char **text, const char *with)
{
	free(*text);
	*text = memory_copy_text(with);
}

static bool is_plain_lines(const char *text)
{
	char *copy = memory_copy_text(text);

	for (char *at = strpbrk(copy, "\n\t"); at; at = strpbrk(at, "\n\t"))
		*at = ' ';
	bool plain = !text_problem(copy);

	free(copy);
	return plain;
}

static bool read_game(struct opening *opening, const struct line *line, struct phrase *error)
{
	const struct ruleset *ruleset = ruleset_find(line->words[1]);
	struct problems problems = {0};

	if (!ruleset) {
		*error = phrase_format("this version does not know the game '%s'",
				       phrase_excerpt(line->words[1]).text);
		return false;
	}
	if (!line_read_count(line->words[2], &opening->seed) || text_problem(line->words[3]) ||
	    !is_plain_lines(line->words[4]))
		return false;
	opening->setup = setup_new(ruleset);
	replace_text(&opening->setup->title, line->words[3]);
	replace_text(&opening->setup->briefing, line->words[4]);
	/* The defaults that setup_new gave are not the save's: a save's state starts from zeros. */
	memset(opening->setup->opening->data, 0, sizeof(opening->setup->opening->data));
	/* The save's own rows replace these, leaving only tables that are newer than it. */
	bool loaded = load_builtin_rules(&opening->setup->rulebook, &problems);

	if (!loaded)
		*error = phrase_format("%s", problems_first_error(&problems));
	problems_free(&problems);
	return loaded;
}

static bool read_rule(struct rulebook *book, const struct line *line, struct phrase *error)
{
	const struct rule_spec *spec = rule_spec_find(book->ruleset, line->words[1]);
	int edition = text_find_word(line->words[3], edition_words);

	if (!spec || edition < 0 || !rulebook_find(book, spec->name, line->words[2]))
		return false;
	return rulebook_put(book, spec, line->words[2], (const char *const *)line->words + 4,
			    line->count - 4, (enum edition)edition, error);
}

static bool read_marker(struct rulebook *book, const struct line *line, struct phrase *error)
{
	int lasts = text_find_word(line->words[2], lifetime_words);

	return lasts >= 0 && rulebook_add_marker(book, line->words[1], (enum lifetime)lasts, error);
}

static bool read_supports(struct opening *opening, const struct line *line, struct phrase *error)
{
	const struct game list = {.setup = opening->setup, .state = opening->setup->supports};

	opening->has_supports = true;
	return changes_apply(line, 1, FORWARDS, list.setup, list.state) &&
	       game_check_pieces(&list, error);
}

static bool read_start(struct opening *opening, const struct line *line, struct phrase *error)
{
	const struct game game = {.setup = opening->setup, .state = opening->setup->opening};

	opening->complete = changes_apply(line, 1, FORWARDS, game.setup, game.state) &&
			    game_check(&game, error);
	return opening->complete;
}

static bool is_line(const struct line *line, const char *kind, int least_words)
{
	return strcmp(line->words[0], kind) == 0 && line->count >= least_words;
}

bool opening_read(struct opening *opening, const struct line *line, struct phrase *error)
{
	if (!opening->setup)
		return is_line(line, "game", 5) && read_game(opening, line, error);
	if (opening->has_supports)
		return is_line(line, "start", 1) && read_start(opening, line, error);
	struct rulebook *book = &opening->setup->rulebook;

	if (is_line(line, "rule", 4))
		return read_rule(book, line, error);
	if (is_line(line, "marker", 3))
		return read_marker(book, line, error);
	if (is_line(line, "reminder", 2))
		return rulebook_add_reminder(book, line->words[1], error);
	return is_line(line, "supports", 1) && read_supports(opening, line, error);
}
