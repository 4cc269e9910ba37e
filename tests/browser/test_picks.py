"""A mission's secret picks, by taps alone."""

from programs import FIXTURES
from table import TableTest
from test_fit import MISFITS


class Picks(TableTest):
    def fits(self, phone):
        phone.read()
        found = phone.run(MISFITS, "now")["found"]
        self.assertFalse(found, "\n".join(found))

    def test_each_side_picks_unseen_and_later_brings_a_pick_on(self):
        self.phones[0].resize(360, 640)
        self.phones[0].scale_text(1.5)
        blue, red = self.share(FIXTURES / "picking.yaml", "blue", "red")
        self.game.play("blue", "answer 55; next")
        blue.see("10 of 10 points left", ".picks")
        red.see("5 of 5 points left", ".picks")
        seen_by_red = red.text()
        blue.read()
        blue.tap("Pick Tank", "Pick Sniper", "Take back Sniper", "Pick Vickers")
        blue.see("Look up Vickers", "dialog")
        blue.read()
        blue.tap("3", "Enter")
        blue.see("1 of 10 points left", ".picks")
        self.fits(blue)
        blue.tap("Pick Sniper")
        blue.see("Sniper costs 3, and you have 1 point left.")
        self.assertEqual(red.text(), seen_by_red)

        blue.read()
        blue.tap("Ready")
        red.see("Blue is ready, and Red is still picking.")
        red.read()
        red.tap("Pick Gun")
        red.tap("Ready")
        blue.see_no("points left", ".picks")
        self.game.play("blue", "answer 3; answer 3; next; next")
        blue.catch_up()
        blue.read()
        blue.tap("Units")
        self.fits(blue)
        blue.double_tap("Bring on Tank", 0.45)
        red.see("Blue adds Tank.")
        blue.see_no("wrecked")
        blue.see_no("Tank", ".picks")
        blue.see("Vickers", ".picks")
        red.see_no("Vickers")

    def test_a_side_is_ready_when_all_its_platoons_are(self):
        left, right = self.share(FIXTURES / "picking-platoons.yaml", "blue/left", "blue/right")
        self.game.play("blue", "answer 55; next")
        self.game.play("red", "ready red")
        left.read()
        left.tap("Ready")
        right.see("Left is ready.")
        right.read()
        right.tap("Pick Medic")
        right.tap("Ready")
        left.see_no("points left", ".picks")
