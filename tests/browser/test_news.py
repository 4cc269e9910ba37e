"""What has happened, what to do on the table and what is asked: none hides another."""

from table import TableTest, in_webkit_too

# Whether each place is wholly on the screen, with nothing over it and nothing to scroll to.
IN_VIEW = """
const within = document.querySelector("dialog[open]") || document;
return arguments[0].every((selector) => {
  const place = within.querySelector(selector);
  const words = place.querySelector(".words") || place;
  const {left, top, bottom} = place.getBoundingClientRect();
  return words.scrollHeight <= words.clientHeight + 1 &&
    [top + 2, bottom - 2].every((y) => place.contains(document.elementFromPoint(left + 20, y)));
});
"""

FALL_BACK = 'PIAT is Broken: move it back 2D6+6".'


class News(TableTest):
    @in_webkit_too
    def test_a_task_stays_on_every_phone_until_it_is_dismissed_or_the_phase_ends(self):
        british, german = self.share("crossroads", "british", "german")
        self.game.play("german", "mark british/piat tactical; hit british/section-1/bren 0 20")
        british.see("Section 1 is Broken", ".tasks")
        self.assertTrue(british.run(IN_VIEW, [".latest", ".tasks", ".asked"]))
        british.read()
        british.tap("Answer")
        self.assertTrue(british.run(IN_VIEW, [".tasks", ".question"]))
        british.tap("Roll for me", "Done")
        british.see("for section breaks", ".latest")
        british.driver.refresh()
        british.see("for section breaks", ".latest")
        self.assertEqual(british.text(".tasks"), "")
        german.see("Section 1 is Broken", ".tasks")

        self.game.play("german", "shock british/piat 4")
        british.see(FALL_BACK, ".tasks")
        self.assertNotIn("Section 1", british.text(".tasks"))
        self.game.play("german", "answer 1; next")
        german.see_no(FALL_BACK)

    def test_done_is_only_for_the_tasks_that_have_been_in_view(self):
        self.phones[0].resize(360, 560)
        (british,) = self.share("crossroads", "british")
        for section in 1, 2, 3:
            teams = f"section-{section}/bren 1 0 section-{section}/rifles 1 0"
            self.game.play("german", f"hit {teams}")
        british.see("(9)", ".tasks")
        british.read()
        british.tap("Done")
        british.see_no("Take 1 man off Section 1 Bren", ".tasks")
        british.see("Check whether Section 3 Corporal is hit", ".tasks")

    def test_a_leaders_check_comes_back_with_the_next_kill(self):
        (british,) = self.share("crossroads", "british")
        check = "Check whether Section 1 Corporal is hit: 1 on a D6."
        for team in "bren", "rifles":
            self.game.play("british", f"kill british/section-1/{team}")
            british.see(check, ".tasks")
            british.read()
            british.tap("Done")
            british.see_no(check, ".tasks")

    def test_a_check_that_another_player_has_rolled_closes_its_form(self):
        (british,) = self.share("crossroads", "british")
        self.game.play("british", "kill british/section-1/bren")
        british.read()
        british.tap("Check leader")
        british.see("His D6", "dialog")
        self.game.play("german", "leader-check british/section-1/corporal 5")
        british.wait_until("!document.querySelector('dialog[open]')")
        british.see("he is not hit", ".latest")

    def test_a_refusal_covers_no_question_and_goes_when_the_game_moves_on(self):
        (british,) = self.share("crossroads", "british")
        british.tap("Rally: PIAT")
        british.see("PIAT has no Shock to rally.", ".failed")
        with british.within(1):
            self.game.play("german", "kill british/piat 2")
            british.see("Force Morale", ".asked")
            self.assertTrue(british.run(IN_VIEW, [".failed", ".latest", ".tasks", ".asked"]))
        british.pass_time(6)
        british.see_no("no Shock to rally")

    @in_webkit_too
    def test_the_news_does_not_grow_over_a_thumb_that_is_counting(self):
        (british,) = self.share("crossroads", "british")
        point = british.find("Kill: Section 1 Rifles")
        lowest = british.run("return document.querySelector('.dock').getBoundingClientRect().top")
        british.run(
            "document.querySelector('.tab').scrollTop -= arguments[0]", lowest - 40 - point["y"]
        )
        with british.within(1):
            for left in 5, 4, 3:
                british.tap_at({"x": point["x"], "y": lowest - 40})
                british.see_piece("british/section-1/rifles", f"{left} men")
        british.read()
        british.wait_for(lambda: british.run(IN_VIEW, [".tasks"]), "the tasks are not in view")

    @in_webkit_too
    def test_each_side_answers_its_own_dice_in_a_close_combat(self):
        british, german = self.share("crossroads", "british", "german")
        self.game.play("british", "deploy british/section-1; deploy german/squad-1")
        british.tap("Section 1", "Assault", "Squad 1")
        british.see("cover NONE", ".preview")
        british.tap("Go ahead", "Fives: 3", "Sixes: 2", "Enter")
        german.see("GERMAN TO ANSWER", ".asked.own")
        german.read()
        german.tap("Answer", "Fives: 1", "Sixes: 0", "Enter")
        for phone in british, german:
            phone.see("back", ".tasks")

    def test_every_roll_is_shown_and_then_what_each_hand_can_activate(self):
        first, second = self.share("hill-farm", "british/a-platoon", "british/b-platoon")
        first.tap("Log", "Dice", *"44555", "Enter")
        second.tap("Shock: Section 3 Rifles", "Dice", *"55566", "Enter")
        for phone in first, second:
            phone.see("2 Seniors B Platoon Nothing left to activate", ".now")
            self.assertTrue(phone.run(IN_VIEW, [".now"]))
