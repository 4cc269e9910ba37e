#include "opening.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "adjutant/campaign_record.h"
#include "adjutant/figures.h"
#include "adjutant/games.h"
#include "adjutant/load.h"
#include "adjutant/memory.h"
#include "adjutant/ruleset.h"
#include "changes.h"
#include "line.h"
#include "saved_missions.h"

static void begin_line(struct journal *journal, const char *kind, int force)
{
	line_begin(journal, kind);
	line_add_number(journal, force);
}

static void write_game(struct journal *journal, int force, const struct past_game *game)
{
	begin_line(journal, "fought", force);
	line_add_fields(journal, past_game_fields, game);
	line_end(journal);
}

static void campaign_records_write(struct journal *journal, const struct setup *setup)
{
	for (int force = FIRST_SIDE; force < STATE_FORCE_END; force++) {
		const struct campaign_record *record = campaign_record_of(setup, force);

		if (!record)
			continue;
		begin_line(journal, "army", force);
		line_add(journal, record->army);
		line_end(journal);
		for (int i = 0; i < record->game_count; i++)
			write_game(journal, force, &record->games[i]);
		for (int i = 0; i < record->track_count; i++) {
			begin_line(journal, "track", force);
			line_add(journal, record->tracks[i].name);
			line_add(journal, record->tracks[i].value);
			line_end(journal);
		}
	}
}

/* False if the line is not one of them, or is not sound. */
static bool campaign_records_read(struct setup *setup, const struct line *line,
				  struct phrase *error)
{
	const char *kind = line->words[0];
	int force;

	if (line->count < 3 || !text_to_number(line->words[1], &force) || force < FIRST_SIDE ||
	    force >= STATE_FORCE_END || !setup->ruleset->aftermath)
		return false;
	struct campaign_record *record = campaign_record_begin(setup, force);

	if (strcmp(kind, "fought") == 0)
		return line_read_fields(line, 2, past_game_fields, campaign_record_add_game(record),
					error);
	if (strcmp(kind, "track") == 0)
		return line->count > 3 &&
		       campaign_record_add_track(record, line->words[2], line->words[3], error);
	if (strcmp(kind, "army") != 0 || text_problem(line->words[2]))
		return false;
	text_copy(record->army, sizeof(record->army), line->words[2]);
	return true;
}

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

static void add_pair(void *journal, const char *key, const char *text)
{
	line_add(journal, key);
	line_add(journal, text);
}

static void write_results(struct journal *journal, const struct rulebook *book,
			  const struct result_table *table)
{
	line_begin(journal, "results");
	add_pair(journal, table->name, table->title);
	add_pair(journal, dice_phrase(&table->dice).text, edition_words[table->edition]);
	line_end(journal);
	FOR_EACH (row, table->rows, table->count) {
		line_begin(journal, "result");
		add_pair(journal, table->name, result_totals(row).text);
		result_each_value(book, row, add_pair, journal);
		line_end(journal);
	}
}

static void write_rulebook(struct journal *journal, const struct rulebook *book)
{
	for (int i = 0; i < book->rule_count; i++)
		if (book->rules[i].edition != EDITION_MISSING)
			write_rule(journal, &book->rules[i]);
	for (int i = 0; i < book->marker_count; i++) {
		if (!book->markers[i].is_house)
			continue;
		line_begin(journal, "marker");
		line_add(journal, book->markers[i].name);
		line_add(journal, lifetime_words[book->markers[i].lasts]);
		line_end(journal);
	}
	for (int i = 0; i < book->real_name_count; i++) {
		if (!book->real_names[i].is_house)
			continue;
		line_begin(journal, "name");
		add_pair(journal, book->open_words[book->real_names[i].word],
			 book->real_names[i].name);
		line_end(journal);
	}
	for (int i = 0; i < book->result_table_count; i++)
		write_results(journal, book, &book->result_tables[i]);
	for (int i = 0; i < book->reminder_count; i++) {
		line_begin(journal, "reminder");
		line_add(journal, book->reminders[i]);
		line_end(journal);
	}
}

/* These say where in the players' book a figure goes. */
static void write_origins(struct journal *journal, const struct setup *setup)
{
	if (setup->rulebook.base) {
		line_begin(journal, "base");
		line_add(journal, setup->rulebook.base);
		line_end(journal);
	}
	for (int force = FIRST_SIDE; force < STATE_FORCE_END; force++) {
		if (!*setup->list_names[force])
			continue;
		begin_line(journal, "list", force);
		line_add(journal, setup->list_names[force]);
		line_end(journal);
	}
}

static void write_book(struct journal *journal, const struct rulebook *book)
{
	if (book->uses_book) {
		line_begin(journal, "book");
		line_end(journal);
	}
	for (int i = 0; i < book->book_entry_count; i++) {
		line_begin(journal, "entry");
		add_pair(journal, book->book_entries[i].key, book->book_entries[i].row);
		line_add_number(journal, book->book_entries[i].was_in_doubt);
		line_end(journal);
	}
	for (int i = 0; i < book->rating_count; i++) {
		line_begin(journal, "rating");
		add_pair(journal, book->ratings[i].list, book->ratings[i].piece);
		line_add(journal, book->ratings[i].field);
		line_add_number(journal, book->ratings[i].value);
		line_add_number(journal, book->ratings[i].is_from_book);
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
	write_origins(journal, setup);
	write_book(journal, &setup->rulebook);
	campaign_records_write(journal, setup);
	missions_write(journal, setup);
	if (setup->as_listed)
		write_state(journal, "listed", setup, setup->as_listed);
	write_state(journal, "supports", setup, setup->supports);
	write_state(journal, "start", setup, setup->opening);
}

static void replace_text(char **text, const char *with)
{
	free(*text);
	*text = memory_copy_text(with);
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
	    !line_word_is_plain(line->words[4]))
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

	if (!spec || edition < 0 || !rulebook_takes_row(book, spec, line->words[2]))
		return false;
	return rulebook_put(book, spec, line->words[2], (const char *const *)line->words + 4,
			    line->count - 4, (enum edition)edition, error);
}

static bool read_base(struct rulebook *book, const struct line *line)
{
	const struct builtin *builtin = builtin_find(line->words[1]);

	book->base = builtin && builtin->type == FILE_RULES ? builtin->name : NULL;
	return book->base != NULL;
}

static bool read_list_name(struct setup *setup, const struct line *line)
{
	int force;

	if (!text_to_number(line->words[1], &force) || force < FIRST_SIDE ||
	    force >= STATE_FORCE_END || text_problem(line->words[2]))
		return false;
	text_copy(setup->list_names[force], NAME_SIZE, line->words[2]);
	return true;
}

static bool read_book_entry(struct rulebook *book, const struct line *line)
{
	rulebook_add_book_entry(book, line->words[1], line->words[2], !strcmp(line->words[3], "1"));
	return true;
}

static bool read_rating(struct rulebook *book, const struct line *line)
{
	struct rating rating = {.is_from_book = !strcmp(line->words[5], "1")};
	const struct field *field = figure_rating_field(book->ruleset, line->words[3]);

	if (!field || text_problem(line->words[1]) || text_problem(line->words[2]) ||
	    !text_to_number(line->words[4], &rating.value) || rating.value <= 0 ||
	    rating.value < field->least + field->bias || rating.value > field->most + field->bias)
		return false;
	text_copy(rating.list, sizeof(rating.list), line->words[1]);
	text_copy(rating.piece, sizeof(rating.piece), line->words[2]);
	rating.field = field->name;
	rulebook_add_rating(book, &rating);
	return true;
}

static bool read_marker(struct rulebook *book, const struct line *line, struct phrase *error)
{
	int lasts = text_find_word(line->words[2], lifetime_words);

	return lasts >= 0 && rulebook_add_marker(book, line->words[1], (enum lifetime)lasts, error);
}

static bool read_results(struct rulebook *book, const struct line *line, struct phrase *error)
{
	int edition = text_find_word(line->words[4], edition_words);
	struct result_table *table =
		results_begin(book, line->words[1], line->words[2], line->words[3], error);

	if (!table || edition < 0)
		return false;
	table->edition = (enum edition)edition;
	return true;
}

static bool read_result(struct rulebook *book, const struct line *line, struct phrase *error)
{
	struct result_table *table = (struct result_table *)results_find(book, line->words[1]);
	struct result *row = table ? results_add_row(table, line->words[2], error) : NULL;

	for (int at = 3; row && at + 1 < line->count; at += 2)
		if (!result_put(book, row, line->words[at], line->words[at + 1], error))
			return false;
	return row != NULL;
}

static bool read_as_listed(struct setup *setup, const struct line *line, struct phrase *error)
{
	if (setup->as_listed)
		return false;
	setup->as_listed = state_new();
	const struct game as_listed = {.setup = setup, .state = setup->as_listed};

	return changes_apply(line, 1, FORWARDS, setup, as_listed.state) &&
	       game_check_pieces(&as_listed, error);
}

static bool read_supports(struct opening *opening, const struct line *line, struct phrase *error)
{
	const struct game list = {.setup = opening->setup, .state = opening->setup->supports};

	const struct rulebook *book = &opening->setup->rulebook;
	struct phrase gap;

	for (int i = 0; i < book->result_table_count; i++) {
		if (!results_are_whole(&book->result_tables[i], &gap)) {
			*error = gap;
			return false;
		}
	}
	opening->has_supports = true;
	return missions_are_sound(list.setup) &&
	       changes_apply(line, 1, FORWARDS, list.setup, list.state) &&
	       game_check_pieces(&list, error);
}

static bool as_listed_has_the_forces(const struct game *game)
{
	const struct state *as_listed = game->setup->as_listed;

	FOR_PIECES (force, game, 0, TRAIT_FORCE)
		if (as_listed && as_listed->pieces[force->ref].kind != force->kind)
			return false;
	return true;
}

static bool read_start(struct opening *opening, const struct line *line, struct phrase *error)
{
	const struct game game = {.setup = opening->setup, .state = opening->setup->opening};

	opening->complete = changes_apply(line, 1, FORWARDS, game.setup, game.state) &&
			    game_check(&game, error) && as_listed_has_the_forces(&game);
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
	if (is_line(line, "name", 3))
		return rulebook_add_real_name(book, line->words[1], line->words[2], true, error);
	if (is_line(line, "results", 5))
		return read_results(book, line, error);
	if (is_line(line, "result", 3))
		return read_result(book, line, error);
	if (is_line(line, "reminder", 2))
		return rulebook_add_reminder(book, line->words[1], error);
	if (is_line(line, "base", 2))
		return read_base(book, line);
	if (is_line(line, "book", 1)) {
		book->uses_book = true;
		return true;
	}
	if (is_line(line, "entry", 4))
		return read_book_entry(book, line);
	if (is_line(line, "rating", 6))
		return read_rating(book, line);
	if (is_line(line, "list", 3))
		return read_list_name(opening->setup, line);
	if (is_mission_line(line))
		return mission_line_read(opening->setup, line, error);
	if (is_line(line, "listed", 1))
		return read_as_listed(opening->setup, line, error);
	if (is_line(line, "supports", 1))
		return read_supports(opening, line, error);
	return campaign_records_read(opening->setup, line, error);
}
