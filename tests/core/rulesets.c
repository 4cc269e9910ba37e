/* What the core and the screen count on in every game's tables, and that the manual has them. */
#include <string.h>

#include "adjutant/memory.h"
#include "adjutant/record.h"
#include "curses/table/controls.h"
#include "playing.h"

static void check_fields_differ(const struct record_fields *all)
{
	for (const struct field *field = all->fields; field->name; field++)
		ck_assert_msg(field_find(all->fields, field->name) == field,
			      "two fields are called %s", field->name);
}

/* A save names a field, and could not tell two of one name apart. */
START_TEST(no_two_fields_or_kinds_share_a_name)
{
	const struct ruleset *ruleset = ruleset_at(_i);
	struct record_fields all;

	fields_of_game(ruleset, &all);
	check_fields_differ(&all);
	for (int kind = 1; kind < ruleset->kind_count; kind++) {
		fields_of_piece(&ruleset->kinds[kind], &all);
		check_fields_differ(&all);
		for (int other = 1; other < kind; other++)
			ck_assert_str_ne(ruleset->kinds[kind].name, ruleset->kinds[other].name);
	}
	for (int kind = 1; kind < ruleset->question_count; kind++) {
		fields_of_question(question_kind_at(ruleset, kind), &all);
		check_fields_differ(&all);
		for (int other = 1; other < kind; other++)
			ck_assert_str_ne(question_kind_at(ruleset, kind)->name,
					 question_kind_at(ruleset, other)->name);
	}
}
END_TEST

START_TEST(the_house_has_room_for_its_markers)
{
	struct rulebook book;

	rulebook_begin(&book, ruleset_at(_i));
	ck_assert_int_le(book.marker_count + RULEBOOK_MAX_HOUSE_MARKERS, STATE_MAX_MARKERS);
	rulebook_free(&book);
}
END_TEST

static void check_answer_key(const struct keymap *keymap, const struct command *answer)
{
	int key = key_for_answer(answer);
	const struct action *action = keymap_action(keymap, key);
	const char *taken = strcmp(answer->args[0].name, "roll") ? "rugnq?: " : "ugnq?: ";

	ck_assert_msg(!key || (!strchr(taken, key) && !(action && action->burst_traits)),
		      "%s takes %c", answer->title, key);
}

START_TEST(no_key_has_two_jobs)
{
	const struct ruleset *ruleset = ruleset_at(_i);
	struct view keys = {0};
	struct keymap keymap;

	keys_describe(ruleset, &keys);
	for (int i = 0; i < keys.count; i++)
		for (int j = 0; j < i; j++)
			ck_assert_str_ne(keys.rows[i].spans[0].text, keys.rows[j].spans[0].text);
	view_free(&keys);
	keymap_begin(&keymap, ruleset);
	for (int kind = 1; kind < ruleset->question_count; kind++)
		for (const struct command *answer = question_kind_at(ruleset, kind)->answers;
		     answer->name; answer++)
			check_answer_key(&keymap, answer);
}
END_TEST

static void read_section(const char *path, const char *wanted, struct buffer *manual)
{
	struct buffer page = {0};

	read_source_file(path, &page);
	for (const char *at = strstr(buffer_text(&page), "\n.Sh "); at;) {
		const char *heading = at + strlen("\n.Sh ");
		struct phrase title = phrase_format("%.*s", (int)strcspn(heading, "\n"), heading);

		at = strstr(heading, "\n.Sh ");
		if (at && text_same_name(title.text, wanted))
			buffer_add_bytes(manual, heading, (size_t)(at - heading));
	}
	buffer_free(&page);
}

/* Whether a line that begins so has the word standing alone, with or without mdoc's escapes. */
static bool has_entry(const struct buffer *manual, const char *start, const char *word)
{
	static const char *const escapes[] = {"", "\\&", "\\"};

	for (const char *at = buffer_text(manual); (at = strstr(at, start)); at++) {
		struct phrase line = phrase_format("%.*s ", (int)strcspn(at, "\n"), at);

		for (int i = 0; i < COUNT_OF(escapes); i++)
			if (strstr(line.text, phrase_format(" %s%s ", escapes[i], word).text))
				return true;
	}
	return false;
}

START_TEST(the_manual_has_every_command_key_and_question)
{
	const struct ruleset *ruleset = ruleset_at(_i);
	struct buffer manual = {0};
	struct view keys = {0};

	read_section("man/adjutant-scripting.7", "Commands", &manual);
	read_section("man/adjutant-scripting.7", ruleset->title, &manual);
	for (int i = 0; command_at(ruleset, i); i++)
		ck_assert_msg(has_entry(&manual, "Ic", command_at(ruleset, i)->name), "%s lacks %s",
			      ruleset->name, command_at(ruleset, i)->name);
	for (int kind = 1; kind < ruleset->question_count; kind++) {
		const struct question_kind *question = question_kind_at(ruleset, kind);
		const char *word = question->json_word ? question->json_word : question->name;

		if (kind == QUESTION_FIGURE && strcmp(ruleset->name, "chain-of-command") != 0)
			continue;
		ck_assert_msg(strstr(buffer_text(&manual), word), "%s lacks %s", ruleset->name,
			      word);
	}
	buffer_free(&manual);
	read_section("man/adjutant.6", "The table", &manual);
	if (strcmp(ruleset->name, "chain-of-command") == 0)
		read_section("man/adjutant-rules.7", "Keys", &manual);
	else
		read_section("man/adjutant-games.7", ruleset->title, &manual);
	keys_describe(ruleset, &keys);
	for (int i = 0; i < keys.count; i++) {
		const char *name = keys.rows[i].spans[0].text;

		ck_assert_msg(strlen(name) > 1 || has_entry(&manual, ".It Cm", name),
			      "%s lacks the key %s", ruleset->name, name);
	}
	view_free(&keys);
	buffer_free(&manual);
}
END_TEST

void add_tests(TCase *tests)
{
	int games = 0;

	while (ruleset_at(games))
		games++;
	tcase_add_loop_test(tests, no_two_fields_or_kinds_share_a_name, 0, games);
	tcase_add_loop_test(tests, the_house_has_room_for_its_markers, 0, games);
	tcase_add_loop_test(tests, no_key_has_two_jobs, 0, games);
	tcase_add_loop_test(tests, the_manual_has_every_command_key_and_question, 0, games);
}
