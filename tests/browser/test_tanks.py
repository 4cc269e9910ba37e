"""A tank fight, by taps alone."""

from pathlib import Path

from table import TableTest

TANKS = str(Path(__file__).resolve().parent.parent / "fixtures" / "tanks.yaml")


class Tanks(TableTest):
    def test_a_shot_at_a_loaded_halftrack(self):
        blue, red = self.share(TANKS, "blue", "red")
        self.game.play("red", "enter squad halftrack")
        self.game.play("blue", "deploy gun")
        red.see_piece("red/squad/mg", "in Halftrack")
        blue.tap("Gun", "Fire", "Halftrack")
        blue.see("Shoot at a vehicle")
        blue.see("83%")
        blue.tap("Facing", "side", "Go ahead")
        blue.tap("It hits")
        blue.see("each 4+ is a strike")
        blue.tap("Strikes: 3", "Enter")
        red.see("takes 3 strikes")
        red.read()
        red.tap("Answer", "Saves: 1", "Enter")
        red.tap("4", "Enter")
        red.see("Place Squad beside Halftrack.")
