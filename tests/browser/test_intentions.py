"""One intention counts once, at the pace at which people tap and with a network's delay."""

import time

from table import TableTest, at_once, in_webkit_too

DOUBLE_TAPS = 0.06, 0.15, 0.25
RIFLES = "british/section-1/rifles"


class Intentions(TableTest):
    def state(self, seat="board"):
        for phone in self.phones:
            if phone.run("return Boolean(document.getElementById('page'))"):
                phone.settle()
        return self.game.ask(seat, "state")["state"]

    def phase(self):
        return self.game.ask("board", "state")["state"]["phase"]

    def test_two_players_who_tap_next_end_one_phase(self):
        british, german = self.share("crossroads", "british", "german")
        for phase, gap in enumerate([0.1, 0.5, 1.0], start=2):
            point = german.find("Next")
            with german.within(gap):
                british.touch("Next")
                british.wait_for(lambda: self.phase() == phase, "the Phase goes on")
                time.sleep(gap - 0.1)
                german.tap_at(point)
            german.see("Next: not taken. British phone was quicker")
            self.assertEqual(self.state()["phase"], phase)
            german.tap("Dismiss")
        german.read()
        german.tap("Next")
        self.assertEqual(self.state()["phase"], 5)

    @in_webkit_too
    def test_two_players_who_tap_at_once_are_both_counted(self):
        british, german = self.share("crossroads", "british", "german")
        at_once(
            lambda: [british.touch("Shock: Section 1 Rifles") for _ in range(5)],
            lambda: [german.touch("Shock: Squad 1 Rifles") for _ in range(4)],
        )
        pieces = self.state()["pieces"]
        self.assertEqual(pieces[RIFLES]["shock"], 5)
        self.assertEqual(pieces["german/squad-1/rifles"]["shock"], 4)

    @in_webkit_too
    def test_a_double_tap_on_next_or_undo_is_one(self):
        (british,) = self.share("crossroads", "british")
        for phase, gap in enumerate(DOUBLE_TAPS, start=2):
            british.double_tap("Next", gap)
            self.assertEqual(self.state()["phase"], phase, gap)
            british.pass_time(0.4)
        for phase, gap in zip([3, 2, 1], DOUBLE_TAPS):
            british.double_tap("Undo", gap)
            self.assertEqual(self.state()["phase"], phase, gap)
            british.read()

    def test_a_double_tap_on_pass_is_one(self):
        (fleet,) = self.share("relay-station", "fleet")
        self.game.play("fleet", "answer 66; answer 66; answer 1")
        self.game.play("colony", "answer 0")
        for gap in DOUBLE_TAPS:
            fleet.see("Fleet to")
            fleet.read()
            fleet.double_tap("Pass", gap)
            self.assertEqual(self.state()["active"], "colony", gap)
            self.game.play("colony", "undo")

    def test_shock_and_a_turn_end_stay_quick(self):
        (british,) = self.share("crossroads", "british")
        for gap in DOUBLE_TAPS:
            british.double_tap("Shock: Section 1 Rifles", gap)
        self.assertEqual(self.state()["pieces"][RIFLES]["shock"], 6)
        british.tap("Dice", *"66612", "Enter")
        for _ in range(5):
            british.touch("Next")
        self.assertEqual(self.state()["step"], "jops")

    def test_a_hand_that_another_has_recorded_is_not_taken(self):
        british, german = self.share("crossroads", "british", "german")
        british.tap("Dice", *"66523")
        self.game.play("german", "hand 66523")
        british.read()
        british.tap("Enter")
        british.see("Dice: not taken. German phone was quicker: British rolls 6 6 5 2 3.")
        self.assertEqual(self.state()["pieces"]["british"]["points"], 1)

    def test_a_button_that_has_just_turned_into_another_takes_no_tap(self):
        (blue,) = self.share("race-for-the-bridges", "blue")
        blue.tap("Move first", "Skip")
        with blue.within(1):
            self.game.play("red", "next")
            blue.tap("Suppress: Mortars")
        blue.see("Suppress: Mortars: not taken. That button had only just changed.")
        blue.read()
        blue.tap("Suppress: Mortars")
        blue.see_piece("blue/mortars", "SUPPRESSED 1")

    def test_undo_is_for_the_seats_own_change_and_everybody_is_told(self):
        british, german = self.share("crossroads", "british", "german")
        british.tap("Shock: Section 1 Rifles", "Kill: Section 1 Rifles")
        german.tap("Shock: Squad 1 MG42")
        british.see("Kill on Section 1 Rifles.", ".undo")
        british.tap("Undo")
        german.see("Undid: Kill on Section 1 Rifles. (British phone)", ".latest")
        british.see_piece(RIFLES, "6 men · 1 Shock")
        german.see_piece("german/squad-1/mg42", "men · 1 Shock")

    def test_two_players_who_undo_one_mistake_take_back_one_change(self):
        british, german = self.share("crossroads", "british", "german")
        self.game.play("british", f"shock {RIFLES}; kill {RIFLES}")
        german.see("loses 1 man", ".undo")
        british.read()
        german.read()
        with german.within(1):
            british.tap("Undo")
            german.touch("Undo")
        german.see("Undo: not taken.")
        pieces = self.state()["pieces"]
        self.assertEqual((pieces[RIFLES]["figures"], pieces[RIFLES]["shock"]), (6, 1))

    def test_the_owner_of_a_secret_order_that_cannot_stay_is_told(self):
        blue, red = self.share("race-for-the-bridges", "blue", "red")
        self.game.play("blue", "answer first; add blue unit Sappers; flank blue left 5 sappers")
        self.game.play("red", "undo")
        blue.see("Your secret order (Order a flank march) went with a step")
        red.see("Undid:")
        self.assertNotIn("secret order", red.text())

    def test_an_unsafe_building_takes_its_kills_and_its_shock(self):
        (british,) = self.share("crossroads", "british")
        self.game.play("british", "mark terrain/barn unstable")
        self.game.play("british", f"enter {RIFLES} terrain/barn; end-turn; next all")
        british.see("Barn")
        british.read()
        british.tap("Answer", "Kills and Shock", "1", "Accept", "2", "Accept", "Go ahead")
        british.tap("Units")
        british.see_piece(RIFLES, "5 men · 2 Shock")
