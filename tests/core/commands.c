/* The command language, and the commands that every game has. */
#include <string.h>

#include "playing.h"

START_TEST(a_path_may_be_shortened_while_one_piece_is_left)
{
	start("names");
	play("shock BLUE/Section-1/GUN; shock b/s/r; shock JA\xCC\x88G; shock КРАС/rifles");
	expect("blue/section-1/gun.shock", "1");
	expect("blue/section-1/rifles.shock", "1");
	expect("blue/jäger.shock", "1");
	expect("красные/rifles.shock", "1");
	refused("shock rifles", "blue/section-1/rifles or красные/rifles");
	refused("shock rifels", "try blue/section-1/rifles or красные/rifles");
	refused("shock blue//gun", "nothing that fits");
}
END_TEST

START_TEST(an_exact_match_wins)
{
	start("names");
	play("shock gun");
	expect("blue/section-1/gun.shock", "1");
	refused("shock blue/section-1", "try blue/section-1/gun or blue/section-1/rifles");
	expect("blue/section-10.shock", "0");
}
END_TEST

START_TEST(a_misread_command_says_what_would_be_right)
{
	start("names");
	refused("shcok gun", "did you mean 'shock'");
	refused("shock", "TEAM is missing; the command is: shock TEAM [N]");
	refused("shock gun 1 2", "'2' is one word too many");
	refused("shock gun many", "give a whole number");
	refused("place fog x", "place smoke NAME");
	refused("answer 3", "no question is open");
	refused("note a\033b", "control character");
	refused("fire gun красные/rifles close dice 2 dice 3", "'dice' is given twice");
}
END_TEST

START_TEST(a_name_may_be_several_words_or_quoted)
{
	start("names");
	play("place smoke at the hedge; place bombardment big guns 2 blue");
	play("place countdown \"Hill 112\" 3; add blue team \"2\\\" mortar\" 3");
	expect("table/at-the-hedge.name", "at the hedge");
	expect("table/big-guns.rounds", "2");
	expect("table/hill-112.phases", "3");
	expect("blue/2-mortar.name", "2\" mortar");
	refused("place smoke At The Hedge", "already one called 'at the hedge'");
}
END_TEST

START_TEST(terrain_of_several_words_is_added_with_its_keys)
{
	start("names");
	play("add terrain \"Old mill\" building yes cover light; add terrain \"Deep cover\" cover "
	     "hard");
	expect("terrain/old-mill.building", "true");
	expect("terrain/old-mill.cover", "light");
	expect("terrain/deep-cover.cover", "hard");
	refused("add terrain Barn building true colour red", "no key 'colour'");
	refused("add terrain Barn biulding true", "no key 'biulding'");
	refused("add terrain Barn cover", "VALUE is missing");
}
END_TEST

START_TEST(a_support_comes_with_its_leader_and_a_free_name)
{
	start("names");
	refused("add blue heavy", "more than one support");
	play("add blue heavy gun; add blue Heavy-Gun");
	expect("blue/heavy-gun-2/layer.with", "blue/heavy-gun-2");
	play("undo");
	expect("blue/heavy-gun-2", "absent");
	expect("blue/heavy-gun/layer.with", "blue/heavy-gun");
}
END_TEST

START_TEST(set_checks_its_key_and_its_range)
{
	start("names");
	play("set turn 3; set Blue.Force-Morale 7; set captain.with jäger; set jäger.markers "
	     "hero,dazed");
	expect("turn", "3");
	expect("blue.force_morale", "7");
	expect("blue/captain.with", "blue/jäger");
	expect("blue/jäger.markers", "dazed,hero");
	refused("set turn 0", "from 1 to");
	refused("set jäger.name Other", "cannot be set");
	refused("set jäger.status pined", "did you mean pinned?");
	refused("set captain.with красные/rifles", "his own side");
}
END_TEST

START_TEST(removing_terrain_leaves_no_one_in_it)
{
	start("names");
	play("enter blue/section-1 stone; remove stone");
	expect("terrain/stone-wall", "absent");
	expect("blue/section-1/gun.in", "null");
	play("undo");
	expect("blue/section-1/rifles.in", "terrain/stone-wall");
}
END_TEST

START_TEST(house_markers_last_as_long_as_they_say)
{
	start("names");
	play("mark jäger dazed; mark jäger spotted; mark jäger out-of-ammo; mark jäger hero; next");
	expect("blue/jäger.markers", "hero,out-of-ammo,spotted");
	play("next");
	expect("blue/jäger.markers", "hero,out-of-ammo");
	play("end-turn; next all; next");
	expect("blue/jäger.markers", "hero");
}
END_TEST

START_TEST(rolls_and_notes_are_kept_but_are_not_steps)
{
	start("names");
	play("shock gun; note 100% \"sure\" %s; roll 2d6; set turn 1; undo");
	expect("blue/section-1/gun.shock", "0");
	refused("undo", "nothing to undo");
	ck_assert_ptr_nonnull(strstr(session_text(playing()), "Note: 100% \"sure\" %s"));
	play("note between; redo");
	expect("blue/section-1/gun.shock", "1");
}
END_TEST

START_TEST(a_full_game_refuses_one_more_piece_and_reuses_a_freed_slot)
{
	start("names");
	for (int i = session_game(playing())->state->piece_end; i <= STATE_MAX_PIECES; i++)
		play(phrase_format("add красные team \"T%d\" 1", i).text);
	refused("place smoke one", "at most 600 pieces");
	play("remove stone; place smoke one; shock t600; undo; undo; undo");
	expect("terrain/stone-wall.cover", "hard");
}
END_TEST

START_TEST(tags_are_unique_and_never_change)
{
	start("names");
	const struct game *game = session_game(playing());
	struct phrase before = phrase_format("%s", piece_find(game, "blue/jäger")->tag);

	play("remove blue/section-10");
	for (int i = 0; i < 200; i++)
		play(phrase_format("add blue team \"T%d\" 1", i).text);
	ck_assert_str_eq(piece_find(game, "blue/jäger")->tag, before.text);
	FOR_PIECES (one, game, 0, TRAIT_TROOPS)
		FOR_PIECES (other, game, 0, TRAIT_ANY)
			if (one != other && strncmp(one->tag, other->tag, strlen(one->tag)) == 0)
				ck_abort_msg("%s begins %s", one->tag, other->tag);
}
END_TEST

static struct phrase completions(const char *line)
{
	struct choices choices = {0};
	struct phrase all = {""};

	command_complete(session_game(playing()), line, &choices);
	for (int i = 0; i < choices.count; i++)
		all = phrase_format("%s%s%s", all.text, i ? " " : "", choices.items[i].text);
	choices_free(&choices);
	return all;
}

START_TEST(completion_offers_what_fits_next)
{
	start("names");
	ck_assert_str_eq(completions("sho").text, "shock shoot");
	ck_assert_str_eq(completions("shock ri").text, "blue/section-1/rifles красные/rifles");
	ck_assert_str_eq(completions("place b").text, "bombardment barrage");
	ck_assert_str_eq(completions("add blue h").text, "heavy-gun heavy-tank");
	ck_assert_str_eq(completions("mark jäger o").text, "overwatch out-of-ammo");
	ck_assert_str_eq(completions("add terrain Barn cover h").text, "hard");
	play("kill captain");
	ck_assert_str_eq(completions("answer r").text, "roll");
}
END_TEST

START_TEST(help_finds_commands_rules_and_the_tables_in_force)
{
	start("names");
	play("help");
	said("shock TEAM [N]");
	play("help rally");
	said("rally TEAM [N]");
	play("help morale tests");
	said("jop-lost");
	said("1st ed.");
	refused("help xyzzy", "nothing on 'xyzzy'");
}
END_TEST

void add_tests(TCase *tests)
{
	tcase_add_test(tests, a_path_may_be_shortened_while_one_piece_is_left);
	tcase_add_test(tests, an_exact_match_wins);
	tcase_add_test(tests, a_misread_command_says_what_would_be_right);
	tcase_add_test(tests, a_name_may_be_several_words_or_quoted);
	tcase_add_test(tests, terrain_of_several_words_is_added_with_its_keys);
	tcase_add_test(tests, a_support_comes_with_its_leader_and_a_free_name);
	tcase_add_test(tests, set_checks_its_key_and_its_range);
	tcase_add_test(tests, removing_terrain_leaves_no_one_in_it);
	tcase_add_test(tests, house_markers_last_as_long_as_they_say);
	tcase_add_test(tests, rolls_and_notes_are_kept_but_are_not_steps);
	tcase_add_test(tests, a_full_game_refuses_one_more_piece_and_reuses_a_freed_slot);
	tcase_add_test(tests, tags_are_unique_and_never_change);
	tcase_add_test(tests, completion_offers_what_fits_next);
	tcase_add_test(tests, help_finds_commands_rules_and_the_tables_in_force);
}
