"""What one player does on his phone in a game of Chain of Command."""

from programs import FIXTURES
from table import TableTest, in_webkit_too

PLACES = """
return Array.from(document.querySelectorAll(".buttons button, .always button"),
  (button) => button.getBoundingClientRect().toJSON());
"""

MISFITS = """
const within = document.querySelector("dialog[open]") || document;
return Array.from(within.querySelectorAll("button, input")).filter((control) => {
  const {width, height, right} = control.getBoundingClientRect();
  const isCutOff = right > innerWidth && !control.closest(".strip");
  const isSmall = Math.round(Math.min(width, height)) < 44;
  return isSmall || isCutOff || !(control.ariaLabel || control.innerText);
}).map((control) => control.outerHTML);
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
        phone.see_piece("british/section-1/bren", "2 men ●● 2")
        phone.tap("Leader took it")
        phone.see("Section 1 Corporal is hit", "dialog")
        phone.tap("5", "Enter")
        phone.see("Force Morale", "dialog")
        phone.tap("Close")
        phone.see_piece("british/section-1/corporal", "wounded")
        phone.see_piece("british/section-1/bren", "3 men ●● 2")
        for named in "is wounded", "takes the hit", "Kill on Section 1 Bren":
            phone.see(named, ".undo")
            phone.read()
            phone.tap("Undo")
        phone.see_piece("british/section-1/corporal", "junior")
        phone.tap("More", "Redo")
        phone.see_piece("british/section-1/bren", "2 men ●● 2")

    def test_no_button_moves_as_the_game_goes_on(self):
        (phone,) = self.share("crossroads", "british")
        places = phone.run(PLACES)
        self.assertGreater(len(places), 20)
        for commands, words in [
            ("dice 66612; shock british/2-mortar 5; mark british/2-mortar spotted", "Spotted"),
            ("label british/piat A long label that goes on for far more than a line", "long label"),
            ("end-turn", "End of Turn 1"),
            ("kill british/piat 2", "Answer"),
        ]:
            self.game.play("german", commands)
            phone.see(words)
            self.assertEqual(phone.run(PLACES), places, commands)

    @in_webkit_too
    def test_a_form_shows_what_it_would_do(self):
        (phone,) = self.share("crossroads", "british")
        self.game.play("british", "deploy british/section-1; deploy german/squad-1")
        phone.tap("Bren", "Fire", "Squad 1")
        phone.see("Section 1 Bren fires 7 dice at Squad 1", ".preview")
        phone.tap("Dice", "3", "Accept")
        phone.see("fires 3 dice", ".preview")
        phone.tap("Go ahead", *"111", "Enter", "Log")
        phone.see("fires 3 dice at Squad 1", ".phase")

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
    def test_every_control_suits_a_thumb_on_a_narrow_phone(self):
        self.phones[0].resize(360, 640)
        (phone,) = self.share(FIXTURES / "battalions.yaml", "british/2-platoon")
        phone.see("Section 1")
        numbers = "const all = document.querySelector('button.force');"
        self.assertEqual(phone.run(numbers + "return all.scrollHeight - all.clientHeight"), 0)
        for taps, words in [
            ([], "Section 1"),
            (["Answer"], "Roll for me"),
            (["Close", "Bren"], "MARKERS"),
            (["Deploy", "Turn"], "ON THE TABLE"),
            (["More"], "Write"),
        ]:
            phone.tap(*taps)
            phone.see(words)
            self.assertEqual(phone.run(MISFITS), [], taps)
