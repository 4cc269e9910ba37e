/* Files as people type and save them give the same tree as a clean one. */
#include <iconv.h>

#include "reading.h"

static const char clean[] = "army: Jäger – Zug\n"
			    "units:\n"
			    "  - {name: MG, figures: 3}\n";

static const char *const same[] = {
	"\uFEFFarmy: Jäger – Zug\r\nunits:\r\n  - {name: MG, figures: 3}\r\n",
	"army: Jäger – Zug\runits:\r  - {name: MG, figures: 3}",
	"army:\u00A0Jäger\u202F– Zug\nunits:\n\u00A0\u00A0-\u00A0{name: MG, figures: 3}\n",
	"army: Jä\u00ADger – Zug\u200B\n\uFEFFunits:\n  - {name: MG, figures: 3}\n",
	"army:\tJäger\t– Zug\t\n\t\n\t# note\nunits:\t\n  -\t{name: MG,\tfigures: 3}\n\t",
	"army: 'Jäger – Zug'\nunits:\n- name: \"MG\"\n  figures: \"3\"\n",
	"army: “Jäger – Zug”\nunits:\n  - {name: ‘MG’, figures: !!int 3}\n",
	"```yaml\narmy: Jäger – Zug\nunits:\n  - {name: MG, figures: 3}\n```\n\n",
	"\n  ~~~\n  army: Jäger – Zug\n  units:\n    - {name: MG, figures: 3}\n  ~~~",
	"army: Jäger – Zug\nunits:\n  - {name: MG, figures: 3}\n```\n",
	"# Club night\n---\narmy: Jäger – Zug\nunits:\n  - {name: MG, figures: 3}\n...\n",
	"---\n---\narmy: Jäger – Zug\nunits:\n  - {name: MG, figures: 3}\n---\n",
	"army: Jäger – Zug\nunits:\n  - {name: MG, figures: 3}\n\x1A",
	"army: Jäger – Zug\nunits:\n\u3000- name: MG\n\u3000\u3000\u3000figures: 3\n",
	"{\n\t\"army\": \"Jäger – Zug\",\n\t\"units\": [{\"name\":\"MG\",\"figures\":3}]\n}",
	"{\n  \"army\": \"J\\u00e4ger – Zug\",\n  \"units\": [{\"name\":\"MG\",\"figures\":3}]\n}",
};

static void expect_clean(const char *bytes, size_t length)
{
	struct node *wanted = parse(clean);
	struct node *got = parse_bytes(bytes, length);

	ck_assert(node_equal(got, wanted));
	node_free(got);
	node_free(wanted);
}

START_TEST(reads_as_the_clean_file_does)
{
	expect_clean(same[_i], strlen(same[_i]));
}

/* Returns the number of bytes. */
static size_t encode(const char *text, const char *encoding, char bytes[PHRASE_SIZE])
{
	iconv_t converter = iconv_open(encoding, "UTF-8");
	char *from = (char *)text;
	size_t left = strlen(text);
	size_t room = PHRASE_SIZE;

	ck_assert_uint_eq(iconv(converter, &from, &left, &bytes, &room), 0);
	iconv_close(converter);
	return PHRASE_SIZE - room;
}

START_TEST(reads_utf16_with_its_mark)
{
	char bytes[PHRASE_SIZE];

	expect_clean(bytes, encode(phrase_format("\uFEFF%s", clean).text,
				   _i ? "UTF-16BE" : "UTF-16LE", bytes));
}

static const struct {
	const char *encoding;
	const char *text;
	const char *place;
} other_encodings[] = {
	{"WINDOWS-1250", "# Ours\narmy: Drużyna Łukasza\n", "f:2:10:"},
	{"WINDOWS-1251", "army: Взвод\n", "f:1:7:"},
	{"WINDOWS-1252", "army: Mine\r\nunits: [{name: Jäger}]\r\n", "f:2:17:"},
	{"UTF-16LE", "army: Mine\n", "f:1:2:"},
	{"UTF-16BE", "army: Mine\n", "f:1:1:"},
	{"UTF-32LE", "\uFEFFarmy: Mine\n", "f:1:1:"},
	{"UTF-32BE", "\uFEFFarmy: Mine\n", "f:1:3:"},
};

START_TEST(any_other_encoding_is_refused_at_its_line)
{
	char bytes[PHRASE_SIZE];
	size_t length = encode(other_encodings[_i].text, other_encodings[_i].encoding, bytes);

	expect_unreadable(bytes, length, other_encodings[_i].place, "UTF-8");
}

START_TEST(own_keys_beat_merged_ones_and_earlier_merges_beat_later)
{
	struct node *root = parse("a: &a {name: A, figures: 1}\n"
				  "b: &b {name: B, figures: 2, arms: smg}\n"
				  "c: {<<: [*a, *b], Name: C}\n"
				  "d: *b\n");
	const struct node *merged = node_find(root, "c");

	ck_assert_int_eq(merged->count, 3);
	ck_assert_str_eq(node_find_text(merged, "name"), "C");
	ck_assert_str_eq(node_find_text(merged, "figures"), "1");
	ck_assert_str_eq(node_find_text(merged, "arms"), "smg");
	ck_assert(node_equal(node_find(root, "d"), node_find(root, "b")));
	node_free(root);
}

START_TEST(an_anchor_inside_a_merge_can_be_used_later)
{
	struct node *root = parse("a: {<<: &gun {figures: 3}}\nb: *gun\n");

	ck_assert_str_eq(node_find_text(node_find(root, "b"), "figures"), "3");
	node_free(root);
}

START_TEST(a_briefing_keeps_what_would_be_slips_elsewhere)
{
	struct node *root = parse("briefing: |\n  Dawn:05:00\n  -Hold #2\n  ```\n  • Go\n");

	ck_assert_str_eq(node_find_text(root, "briefing"), "Dawn:05:00\n-Hold #2\n```\n• Go\n");
	node_free(root);
}

static const char *const briefings[][2] = {
	{"a: |\n  Orders:\n  \tHold\nb: 1\n", "Orders:\n Hold\n"},
	{"a: |\n  \tOrders:\n  Hold\n", "Orders:\nHold\n"},
	{"a: |\n  \u3000夜明け\n  前進\n  \u3000\n  \u3000停止\n",
	 "\u3000夜明け\n前進\n\n\u3000停止\n"},
	{"a: |\n\u3000\u3000夜明け\n\u3000\u3000前進\n", "夜明け\n前進\n"},
	{"a: >- # note: this\n\u00A0\u00A0\u3000One\n  two\n", "\u3000One two"},
	{"a: |1\n  \u3000One\n", " \u3000One\n"},
	{"- - |\n    \u3000One\n    b: |\n    \u3000Two\n", "\u3000One\nb: |\n\u3000Two\n"},
	{"- a: |\n    \u3000One\n\u3000\u3000b: 1\n", "\u3000One\n"},
};

START_TEST(space_after_a_briefings_indentation_is_text)
{
	struct node *root = parse(briefings[_i][0]);
	const struct node *first = root;

	while (first->count > 0)
		first = first->items[0];
	ck_assert_str_eq(first->text, briefings[_i][1]);
	node_free(root);
}

START_TEST(positions_count_characters_and_survive_tidying)
{
	struct node *root = parse("```\r\n\t\r\nЖук: [ёж, уж]\r\n```");
	const struct node *list = node_find(root, "жук");

	ck_assert_int_eq(list->key_at.line, 3);
	ck_assert_int_eq(list->key_at.column, 1);
	ck_assert_int_eq(list->items[1]->at.column, 11);
	node_free(root);
}

static const struct {
	const char *text;
	bool cut;
} comments[] = {
	{"é: Jäger #2\n", true},       {"é: Jäger # 2\n", true},     {"é: #2 Section\n", true},
	{"é: Jäger # 2 men\n", false}, {"é: Jäger # best\n", false}, {"é: 'Jäger' #2\n", false},
	{"é: Jäger#2\n", false},       {"é: Jäger\n#2\n", false},    {"é: Jäger #\n", false},
};

START_TEST(notices_text_that_a_hash_cut_short)
{
	struct node *root = parse(comments[_i].text);

	ck_assert_int_eq(root->items[0]->cut_short, comments[_i].cut);
	node_free(root);
}

static const struct {
	const char *one;
	const char *other;
	bool same;
} names[] = {
	{"Jäger", "JA\u0308GER", true},
	{"Straße 1", "STRASSE-1", true},
	{"Взвод", "ВЗВОД!", true},
	{"ΛΟΧΟΣ", "λοχος", true},
	{"한", "\u1112\u1161\u11AB", true},
	{"Jäger", "Jager", false},
	{"Panzer\u00ADjäger", "panzerjäger", true},
	{"\u200EBren\u200B", "Bren", true},
	{"Взвод 1", "Взвод 10", false},
	{"Взвод", "Вывод", false},
};

START_TEST(names_match_whatever_their_case_and_encoding)
{
	ck_assert_int_eq(text_same_name(names[_i].one, names[_i].other), names[_i].same);
	ck_assert_int_eq(text_same_name(names[_i].other, names[_i].one), names[_i].same);
}

void add_tests(TCase *tests)
{
	tcase_add_loop_test(tests, names_match_whatever_their_case_and_encoding, 0,
			    COUNT_OF(names));
	tcase_add_loop_test(tests, reads_as_the_clean_file_does, 0, COUNT_OF(same));
	tcase_add_loop_test(tests, reads_utf16_with_its_mark, 0, 2);
	tcase_add_loop_test(tests, any_other_encoding_is_refused_at_its_line, 0,
			    COUNT_OF(other_encodings));
	tcase_add_test(tests, own_keys_beat_merged_ones_and_earlier_merges_beat_later);
	tcase_add_test(tests, an_anchor_inside_a_merge_can_be_used_later);
	tcase_add_test(tests, a_briefing_keeps_what_would_be_slips_elsewhere);
	tcase_add_loop_test(tests, space_after_a_briefings_indentation_is_text, 0,
			    COUNT_OF(briefings));
	tcase_add_test(tests, positions_count_characters_and_survive_tidying);
	tcase_add_loop_test(tests, notices_text_that_a_hash_cut_short, 0, COUNT_OF(comments));
}
