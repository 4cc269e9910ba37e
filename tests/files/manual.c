/* adjutant-files(5) has every key and word that a file may use, and its examples are sound. */
#include "loading.h"
#include "playing.h"

static struct buffer manual;

static void read_manual(void)
{
	read_source_file("man/adjutant-files.5", &manual);
}

static void free_manual(void)
{
	buffer_free(&manual);
}

static void expect_marked(const char *macro, const char *word)
{
	const char *text = buffer_text(&manual);

	ck_assert_msg(strstr(text, phrase_format("%s %s\n", macro, word).text) ||
			      strstr(text, phrase_format("%s %s ", macro, word).text),
		      "the manual lacks %s", word);
}

static void expect_fields(const struct field *fields)
{
	for (const struct field *field = fields; field && field->name; field++) {
		if (!(field->use & (FIELD_IN_FILE | FIELD_IN_ARMY)))
			continue;
		expect_marked("Ic", field->name);
		for (const char *const *word = field->words; word && *word; word++)
			if (**word)
				expect_marked("Cm", *word);
	}
}

START_TEST(has_every_key_and_word_of_every_game)
{
	for (int game = 0; ruleset_at(game); game++) {
		const struct ruleset *ruleset = ruleset_at(game);

		expect_marked("Cm", ruleset->name);
		expect_fields(ruleset->fields);
		for (int kind = 1; kind < ruleset->kind_count; kind++)
			expect_fields(ruleset->kinds[kind].fields);
		for (const struct rule_spec *spec = ruleset->rules; spec && spec->name; spec++)
			expect_marked("Ic", spec->name);
	}
}

/* The example that opens a section. */
static struct node *example(const char *section)
{
	struct phrase opening = phrase_format(".Sh %s\n.Bd -literal -offset indent\n", section);
	const char *start = strstr(buffer_text(&manual), opening.text);

	ck_assert_ptr_nonnull(start);
	start += strlen(opening.text);
	return parse_bytes(start, (size_t)(strstr(start, ".Ed\n") - start));
}

START_TEST(its_examples_make_a_game_together)
{
	struct node *scenario = example("SCENARIOS");

	node_set(node_find(scenario, "sides")->items[1], "army", example("ARMIES"));
	node_set(scenario, "terrain", example("TERRAIN"));
	node_set(scenario, "rules", example("HOUSE RULES"));
	struct setup *setup = load_tree(scenario);

	opening_piece(setup, "british/sherman");
	opening_piece(setup, "german/squad-3/panzerfaust");
	expect_field(setup, "terrain/hedge-4", "cover", "light");
	setup_free(setup);
	node_free(scenario);
}

void add_tests(TCase *tests)
{
	tcase_add_checked_fixture(tests, read_manual, free_manual);
	tcase_add_test(tests, has_every_key_and_word_of_every_game);
	tcase_add_test(tests, its_examples_make_a_game_together);
}
