/* Changing a tree, and writing it out so that it reads back the same. */
#include "reading.h"

enum { SEEDS = 20, TREES_FOR_A_SEED = 100, DEEPEST = 4 };

static void expect_written(const struct node *root, const char *wanted)
{
	struct buffer yaml = {0};

	document_write(root, &yaml);
	ck_assert_str_eq(buffer_text(&yaml), wanted);
	buffer_free(&yaml);
}

static void expect_round_trip(const struct node *root)
{
	struct buffer yaml = {0};

	document_write(root, &yaml);
	struct node *read = parse(buffer_text(&yaml));

	ck_assert_msg(node_equal(read, root), "changed by way of:\n%.2000s", buffer_text(&yaml));
	node_free(read);
	buffer_free(&yaml);
}

START_TEST(set_replaces_in_place_and_adds_at_the_end)
{
	struct node *root = parse("Force Morale: 8\nname: Blue\n");

	node_set_text(root, "force_morale", "9");
	node_add(node_set(root, "supports", node_new_list()), node_new_text("Medic"));
	expect_written(root, "force_morale: 9\nname: Blue\nsupports: [Medic]\n");
	node_free(root);
}

START_TEST(a_copy_is_changed_without_its_original)
{
	struct node *root = parse("units: [{name: A}, {name: B}]\nleaders: [C]\n");
	struct node *units = node_find(root, "units");

	node_set_text(node_insert(units, 1, node_copy(units->items[0])), "name", "D");
	node_remove(units, units->items[2]);
	node_remove(root, node_find(root, "leaders"));
	node_remove(root, node_find(root, "absent"));
	expect_written(root, "units:\n  - {name: A}\n  - {name: D}\n");
	node_free(root);
}

START_TEST(finding_in_what_is_not_a_map_gives_nothing)
{
	struct node *list = parse("[name]");

	ck_assert_ptr_null(node_find(list, "name"));
	ck_assert_str_eq(node_find_text(NULL, "name"), "");
	node_free(list);
}

START_TEST(writes_a_list_as_a_person_would)
{
	static const char text[] = "scenario: \"Hill 112: dawn\"\n"
				   "briefing: |\n"
				   "  Take the hill.\n"
				   "\n"
				   "  Then hold it.\n"
				   "units:\n"
				   "  - name: Отделение\n"
				   "    teams:\n"
				   "      - {name: \"Squad #2\", figures: 3, bonus: -1}\n"
				   "      - {name: \"Mortar, light\"}\n"
				   "  - 2\" mortar\n"
				   "supports: []\n";
	struct node *root = parse(text);

	expect_written(root, text);
	node_free(root);
}

START_TEST(quotes_what_other_tools_would_not_read_as_text)
{
	static const char text[] =
		"words: [\"NO\", \"Null\", \"y\", \"Off\", \"TRUE\", \"=\", \"<<\", \"~\"]\n"
		"numbers: [\"1.10\", \"010\", \"+5\", \"-0\", \"1_000\", \"1e3\", \"0x1F\", "
		"\"0o7\", \"+.inf\"]\n"
		"times: [\"1944-06-06\", \"12:30\"]\n"
		"\"on\": [true, false, 0, 10, -1, 2d6, 2-6, 5+, 45mm gun, North, None]\n";
	struct node *root = parse(text);

	expect_written(root, text);
	node_free(root);
}

START_TEST(text_longer_than_a_line_may_be_is_folded)
{
	static const char *const units[] = {"x", " ", "\u00A0", "``` ", "# \"", "\n"};
	struct node *root = node_new_map();
	struct buffer text = {0};

	buffer_repeat(&text, units[_i], 2 * DOCUMENT_MAX_LINE);
	node_set_text(root, "briefing", buffer_text(&text));
	node_add(node_set(root, "list", node_new_list()), node_new_text(buffer_text(&text)));
	expect_round_trip(root);
	node_free(root);
	buffer_free(&text);
}

static int pick(unsigned *seed, int choices)
{
	*seed = *seed * 1103515245U + 12345U;
	return (int)(*seed >> 16) % choices;
}

static struct phrase random_text(unsigned *seed)
{
	static const char *const parts[] = {
		"a",	   "Bren",	 "7",	   "-",	     "- ",     " ",  "  ", ":",
		": ",	   "#",		 " #",	   ",",	     "[",      "]",  "{",  "}",
		"&",	   "*",		 "!",	   "|",	     ">",      "'",  "\"", "%",
		"@",	   "`",		 "```",	   "~",	     "~~~",    "?",  "\\", "\n",
		"\n\n",	   "<<",	 "---",	   "...",    "null",   "“",  "”",  "ä",
		"e\u0301", "\u00A0",	 "\u200B", "\uFEFF", "\u3000", "戦", "🎲",  "\u200D",
		"– ",	   "\U000E0041",
	};
	struct phrase text = {""};

	for (int left = pick(seed, 6); left > 0; left--)
		text = phrase_format("%s%s", text.text, parts[pick(seed, COUNT_OF(parts))]);
	return text;
}

static struct node *random_tree(unsigned *seed, int depth)
{
	int shape = depth < DEEPEST ? pick(seed, 4) : 0;

	if (shape < 2 && (depth > 0 || shape == 0))
		return node_new_text(random_text(seed).text);
	struct node *node = shape == 2 ? node_new_list() : node_new_map();

	for (int left = pick(seed, 5); left > 0; left--) {
		struct node *item = random_tree(seed, depth + 1);

		if (node->type == NODE_LIST)
			node_add(node, item);
		else
			node_set(node, random_text(seed).text, item);
	}
	return node;
}

START_TEST(any_tree_reads_back_as_it_was_written)
{
	unsigned seed = (unsigned)_i;

	for (int i = 0; i < TREES_FOR_A_SEED; i++) {
		struct node *root = random_tree(&seed, 0);

		expect_round_trip(root);
		node_free(root);
	}
}

/* Puts a random tree somewhere in another, in place of what was there or beside it. */
static void change_at_random(unsigned *seed, struct node *node)
{
	struct node *item = node->count > 0 ? node->items[pick(seed, node->count)] : NULL;

	if (item && item->type != NODE_TEXT && pick(seed, 3) > 0)
		change_at_random(seed, item);
	else if (item && pick(seed, 3) == 0)
		node_remove(node, item);
	else if (node->type == NODE_MAP)
		node_set(node, item && pick(seed, 2) ? item->key : "new", random_tree(seed, 1));
	else
		node_insert(node, pick(seed, node->count + 1), random_tree(seed, 1));
}

START_TEST(a_patch_turns_one_tree_into_the_other)
{
	unsigned seed = (unsigned)_i;
	struct node *patched = node_new_map();
	struct node *wanted = node_new_map();

	for (int i = 0; i < TREES_FOR_A_SEED; i++) {
		for (int changes = pick(&seed, 3); changes > 0; changes--)
			change_at_random(&seed, wanted);
		struct node_patch patch = node_patch_between(patched, wanted);

		node_patch_apply(&patch, patched);
		ck_assert(node_equal(patched, wanted));
		node_patch_free(&patch);
	}
	node_free(patched);
	node_free(wanted);
}

START_TEST(a_patch_holds_only_what_differs)
{
	struct node *from = parse("a: 1\nunits: [{name: A, men: 3}, {name: B, men: 4}, C]\nz: 2\n");
	struct node *to = parse("a: 1\nunits: [{name: A, men: 3}, {name: B, men: 5}, C]\nz: 2\n");
	struct node_patch patch = node_patch_between(from, to);

	expect_written(patch.items, "men: 5\n");
	node_patch_free(&patch);
	node_free(from);
	node_free(to);
}

void add_tests(TCase *tests)
{
	tcase_add_loop_test(tests, a_patch_turns_one_tree_into_the_other, 0, SEEDS);
	tcase_add_test(tests, a_patch_holds_only_what_differs);
	tcase_add_test(tests, set_replaces_in_place_and_adds_at_the_end);
	tcase_add_test(tests, a_copy_is_changed_without_its_original);
	tcase_add_test(tests, finding_in_what_is_not_a_map_gives_nothing);
	tcase_add_test(tests, writes_a_list_as_a_person_would);
	tcase_add_test(tests, quotes_what_other_tools_would_not_read_as_text);
	tcase_add_loop_test(tests, text_longer_than_a_line_may_be_is_folded, 0, 6);
	tcase_add_loop_test(tests, any_tree_reads_back_as_it_was_written, 0, SEEDS);
}
