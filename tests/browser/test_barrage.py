"""A round of a barrage, by taps alone."""

from programs import FIXTURES
from table import TableTest


class Barrage(TableTest):
    def test_a_round_is_due_and_is_counted_team_by_team(self):
        (blue,) = self.share(FIXTURES / "defences.yaml", "blue")
        self.game.play("blue", "call spotter rounds 3; answer 33; answer 34")
        blue.read()
        blue.tap("Answer", "Choose who is under it")
        blue.see("RED BLUE", "dialog h3")
        blue.tap("Squad 1", "Go ahead")
        blue.see('Move the marker for Bombardment 7"', ".tasks")
        blue.see("Blue must fire a round of Bombardment", ".tasks")
        blue.read()
        blue.tap("Shell")
        blue.see("Shells on Squad 1 MG")
        blue.see_no("Give the faces")
        self.assertEqual(blue.text("dialog .scroll").count("1st"), 1)
        blue.read()
        blue.tap("Kills: 1", "Shock: 2", "Enter")
        blue.see("Shells on Squad 1 Men")
        blue.read()
        blue.tap("Kills: 0", "Shock: 0", "Enter")
        blue.see("Take 1 man off Squad 1 MG")
        blue.see_no("must fire a round")
