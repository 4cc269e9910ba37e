"""Phones and the terminal at one table."""

from camera import scan
from programs import Terminal
from table import TableTest, in_webkit_too


class Together(TableTest):
    def join_by_scanning(self, terminal):
        terminal.press("P")
        terminal.see("Scan your seat's code")
        terminal.press("Enter")
        for phone, side in zip(self.phones, ["British", "German"]):
            terminal.see(f"▸ {side}  not joined")
            (link,) = scan(terminal, phone)
            phone.join(link)
            phone.see(side.upper(), ".seat")
            terminal.see(f"{side}  ✓ joined")
            terminal.press("Right")
        terminal.press("Escape")
        terminal.see("joined: British, German")
        return self.phones

    @in_webkit_too
    def test_two_phones_and_the_terminal_play_a_turn(self):
        terminal = Terminal(self.folder, "crossroads", "--seed", "1", "--save", "test.game")
        self.addCleanup(terminal.kill)
        terminal.see("Enter to the table")
        terminal.press("Enter")
        british, german = self.join_by_scanning(terminal)
        self.assertFalse(british.run("return isSecureContext"))

        british.tap("Dice", *"12345", "Enter")
        terminal.see("British rolls 1 2 3 4 5.")
        german.see("British to play; then German rolls.")
        british.tap("Bren", "Overwatch", "Close")
        german.tap(*["Shock: Squad 1 MG42"] * 3)
        terminal.see("Squad 1 MG42 takes 3 Shock")
        british.tap("German")
        british.see_piece("german/squad-1", "3 Shock on 10")

        terminal.press("s", "s")
        british.tap("British")
        british.see_piece("british/2-mortar", "· 2 Shock")
        british.see_piece("british/section-1/bren", "Overwatch")
        german.see('2" mortar takes 2 Shock', ".latest")

        german.tap("Dice", *"66621", "Enter")
        terminal.see("Turn 1 · Phase 2 · German phase")
        german.tap("Next")
        german.see("Stunned leaders", ".steps .in-hand")
        terminal.see("End of Turn 1")
        terminal.read()
        terminal.press("n")
        german.see("Smoke", ".steps .in-hand")
        british.see("Smoke", ".now")
        german.read()
        german.tap("Do all")
        british.see("New Turn", ".now")
        british.read()
        british.tap("Next")
        terminal.see("Turn 2 · Phase 1")
        german.see("Turn 2 · Phase 1")
        self.assertNotIn("Overwatch", british.text(".piece"))

    def test_two_against_one(self):
        first, second = self.share("hill-farm", "british/a-platoon", "british/b-platoon")
        second.tap("Dice", *"55321", "Enter")
        first.see("B Platoon rolls 5 5 3 2 1.")
        first.see("A Platoon to roll")
        first.tap("Dice", "Roll for me")
        second.see("A Platoon rolls", ".latest")

        second.tap("Shock: PIAT")
        first.tap("Shock: PIAT", "Shock: PIAT", "British B Platoon")
        first.see_piece("british/b-platoon/piat", "· 1 Shock")
        first.see("Chain of Command 2", "button.force")
        second.tap("British A Platoon")
        second.see_piece("british/a-platoon/piat", "· 2 Shock")

        second.visit(self.game.links["german"])
        second.see("GERMAN", ".seat")
        second.tap("Dice", *"44321", "Enter")
        first.see("Phase 2 · German phase")

    @in_webkit_too
    def test_the_board_shows_the_score_and_has_no_controls(self):
        self.phones[1].resize(1024, 768)
        german, board = self.share("hill-farm", "german", "board")
        german.tap("Shock: Squad 1 Rifles", "Correct the numbers of German")
        german.tap("Force Morale: one less", "Force Morale: one less")
        board.see("9 8 7", ".gauge .score")
        board.see("Squad 1 1 Shock on 10", ".side")
        self.game.play("german", "mark german/squad-1 overwatch; stun feldwebel; answer skip")
        self.game.play("german", "kill german/panzerschreck 2; answer skip; place smoke Hedge")
        for words in "MG42 Overwatch", "Feldwebel STUNNED", "Panzerschreck wiped out", "Hedge":
            board.see(words)
        self.assertEqual(board.run("return document.querySelectorAll('button, input').length"), 0)
        fits = "const board = document.querySelector('.board');"
        self.assertTrue(board.run(fits + "return board.scrollHeight <= board.clientHeight"))
