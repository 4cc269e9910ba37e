"""What one player does on his phone in a game of Chain of Command."""

from table import TableTest, in_webkit_too

PLACES = """
return Array.from(document.querySelectorAll(".buttons button, .always button"),
  (button) => button.getBoundingClientRect().toJSON());
"""

MARKUP = "<img src=x onerror=alert(1)>"

MARKED_UP = f"""
scenario: "{MARKUP}"
briefing: "<script>alert(1)</script>"
sides:
  - name: "<b>Blue"
    force_morale: 9
    army: {{army: Blue, units: [{{name: "{MARKUP}", figures: 5}}]}}
  - {{name: Red, force_morale: 9, army: german-infantry}}
"""


class Thumb(TableTest):
    def test_a_burst_is_one_step_and_a_leader_can_take_its_kill(self):
        (phone,) = self.share("crossroads", "british")
        phone.tap(*["Shock: Section 1 Bren"] * 3, "Rally: Section 1 Bren", "Kill: Section 1 Bren")
        phone.see_piece("british/section-1/bren", "2 men · 2 Shock")
        phone.tap("Leader took it")
        phone.see("Section 1 Corporal is hit", "dialog")
        phone.tap("5", "Enter")
        phone.see("Force Morale", "dialog")
        phone.tap("Close")
        phone.see_piece("british/section-1/corporal", "wounded")
        phone.see_piece("british/section-1/bren", "3 men · 2 Shock")
        for named in "is wounded", "takes the hit", "Kill on Section 1 Bren":
            phone.see(named, ".undo")
            phone.read()
            phone.tap("Undo")
        phone.see_piece("british/section-1/corporal", "junior")
        phone.tap("More", "Redo")
        phone.see_piece("british/section-1/bren", "2 men · 2 Shock")

    def test_no_button_moves_as_the_game_goes_on(self):
        (phone,) = self.share("crossroads", "british")
        places = phone.run(PLACES)
        self.assertGreater(len(places), 20)
        for commands, words in [
            ("dice 66612; shock british/2-mortar 5; mark british/2-mortar spotted", "Spotted"),
            ("label british/piat A label that takes a second line", "second line"),
            ("end-turn", "End of Turn 1"),
            ("kill british/piat 2", "Answer"),
        ]:
            self.game.play("german", commands)
            phone.see(words)
            self.assertEqual(phone.run(PLACES), places, commands)

    @in_webkit_too
    def test_a_button_that_a_growing_card_has_just_moved_takes_no_tap(self):
        self.phones[0].scale_text(1.3)
        (phone,) = self.share("crossroads", "british")
        self.game.play("german", "mark british/2-mortar overwatch; mark british/2-mortar spotted")
        phone.read()
        with phone.within(1):
            self.game.play("german", f"label british/2-mortar {'WWWWWWWWW ' * 6}")
            phone.see("WWW")
            phone.tap("Kill: PIAT")
        phone.see("Kill: PIAT: not taken.")
        phone.see_piece("british/piat", "2 men")

    def test_a_form_shows_what_it_would_do(self):
        (phone,) = self.share("crossroads", "british")
        self.game.play("british", "deploy british/section-1; deploy german/squad-1")
        phone.tap("Bren", "Fire", "Squad 1")
        phone.see("Section 1 Bren fires 7 dice at Squad 1", ".preview")
        phone.tap("Dice", "3", "Accept")
        phone.see("fires 3 dice", ".preview")
        phone.see("Cover NONE", ".preview")
        phone.tap("Go ahead", "Give the faces", *"155", "Enter")
        phone.tap("Kills: 1", "Shock: 0", "Enter", "Kills: 0", "Shock: 1", "Enter")
        phone.see("Take 1 man off Squad 1 MG42, leaving 3.", ".tasks")
        phone.see("Squad 1 Rifles takes 1 Shock", ".latest")

    def test_any_command_can_be_given_for_a_piece(self):
        (phone,) = self.share("crossroads", "british")
        phone.tap("PIAT", "Other…", "Label a piece")
        phone.see("PIAT", ".slot")
        phone.wait_until("document.querySelector('.slot input')").send_keys("In the barn")
        phone.tap("Accept", "Go ahead")
        phone.see_piece("british/piat", "In the barn")

    def test_a_refusal_can_be_overruled(self):
        british, german = self.share("crossroads", "british", "german")
        german.tap("Dice", *"12345", "Enter")
        german.see("It is British's Phase, not German's.", "[role=alert]")
        german.see("End British's Phase with no dice", "[role=alert] button")
        german.tap("Overrule")
        british.see("German rolls 1 2 3 4 5.")
        german.tap("Dice", *"12344", "Enter")
        german.see("Replace German's hand of 5 4 3 2 1", "[role=alert] button")
        german.tap("Overrule")
        british.see("German has 0 points")
        british.see("Phase 2 · German phase")

    def test_a_question_that_another_answers_is_put_away(self):
        british, german = self.share("crossroads", "british", "german")
        self.game.play("british", "kill british/piat 2")
        british.tap("Answer")
        german.tap("Answer", "Roll for me")
        british.wait_until("!document.querySelector('dialog[open]')")

    @in_webkit_too
    def test_names_with_markup_stay_text(self):
        (self.folder / "marked.yaml").write_text(MARKED_UP)
        phone, board = self.share("marked.yaml", "red", "board")
        phone.tap("<b>Blue", f"Shock: {MARKUP}")
        board.see(f"{MARKUP} takes 1 Shock")
        for taps, words in [
            ([MARKUP], f"{MARKUP}: 1 Shock"),
            (["Close", "Log"], f"{MARKUP} takes 1 Shock"),
            (["Turn"], "<script>alert(1)</script>"),
        ]:
            phone.tap(*taps)
            phone.see(words)
            for page in phone, board:
                self.assertFalse(page.run("return document.body.querySelector('img, script')"))
        phone.tap("More", "Report")
        phone.driver.switch_to.frame(phone.wait_until("document.querySelector('iframe')"))
        phone.see(MARKUP, "h1")

    @in_webkit_too
    def test_back_closes_a_sheet_and_stays_in_the_game(self):
        (phone,) = self.share("crossroads", "british")
        for name in "PIAT", "More":
            phone.tap(name)
            phone.run("history.back()")
            phone.wait_until("!document.querySelector('dialog[open]')")
        phone.tap("Shock: PIAT")
        phone.see_piece("british/piat", "1 Shock")

    def test_the_log_is_mended_by_thumb(self):
        (phone,) = self.share("crossroads", "british")
        phone.tap("Shock: PIAT", "Shock: Section 1 Bren", "Log")
        phone.tap("PIAT deploys. (British phone)", "Change it…", "Team", "Section 2 Rifles")
        phone.see("Section 2 Rifles has 1 Shock", ".preview")
        phone.tap("Go ahead", "Section 1 deploys. (British phone)", "Strike it out", "Units")
        phone.see_piece("british/section-2/rifles", "1 Shock")
        self.assertEqual(phone.text(".troops .condition").count("Shock"), 1)

    def test_a_step_that_another_player_has_moved_is_not_mended(self):
        (phone,) = self.share("crossroads", "british")
        self.game.play("german", "deploy british/piat; deploy british/section-1; deploy squad-1")
        phone.tap("Log", "Section 1 deploys. (German phone)")
        phone.find("Strike it out")
        self.game.play("german", "revise 1")
        phone.wait_until("!document.querySelector('dialog[open]')")

    def test_the_record_of_a_piece_is_its_own_numbers(self):
        (phone,) = self.share("crossroads", "british")
        phone.tap("PIAT", "Correct…", "Shock: one more")
        phone.see("Shock − 1 +", "dialog")
        phone.tap("Status", "pinned", "Close")
        phone.see_piece("british/piat", "1 Shock PINNED")
