"""A Turn of each of the other games, by taps alone."""

from table import TableTest, in_webkit_too

# Keeps every byte that the page is sent from now on.
RECORD = """
const real = TextDecoder.prototype.decode;
window.heard = "";
TextDecoder.prototype.decode = function (...given) {
  const text = real.apply(this, given);
  window.heard += text;
  return text;
};
"""


class Games(TableTest):
    @in_webkit_too
    def test_order_pool(self):
        fleet, colony = self.share("relay-station", "fleet", "colony")
        colony.tap("1", "1", "Enter")
        fleet.tap("3", "2", "Enter")
        colony.tap("Answer", "1", "Enter")
        fleet.tap("4", "Enter")
        colony.see("Fleet wins the bidding, 4 to 1.")
        fleet.tap("Order: Drop squad 1", "Commodore", "6", "6", "Enter")
        colony.see("Drop squad 1", ".latest")
        colony.read()
        colony.tap("Shake: Miners 1")
        colony.see_piece("colony/miners-1", "steady")
        colony.tap("Rally: Miners 1", "Pass")
        colony.see_piece("colony/miners-1", "confident")
        fleet.see("Colony passes")
        fleet.read()
        fleet.tap("Pass", "Next")
        colony.see("Turn 2")

    @in_webkit_too
    def test_a_bid_stays_secret(self):
        fleet, colony = self.share("relay-station", "fleet", "colony")
        self.game.play("fleet", "answer 66; answer 66")
        colony.see("How many orders")
        colony.run(RECORD)
        fleet.tap("Answer")
        fleet.see("The other side will not see your answer.")
        fleet.tap("1", "3", "Enter")
        fleet.see("COLONY TO ANSWER How many orders")
        fleet.see("bid 13, held")
        self.assertNotIn("Answer", fleet.text(".asked"))

        colony.wait_until("window.heard.includes('Fleet has made its bid.')")
        self.assertNotRegex(colony.run("return window.heard"), r'"[^",]*\b13\b[^",]*"')
        colony.tap("Log")
        colony.see("Fleet has made its bid.")
        self.assertNotIn("13", colony.text())
        colony.tap("Answer", "2", "Enter")
        colony.see("Fleet wins the bidding, 13 to 2.")

    def test_periods_with_a_secret_flank_march(self):
        blue, red = self.share("race-for-the-bridges", "blue", "red")
        blue.tap("Move first")
        red.see("Step 1 of 14")
        before = red.text()
        blue.tap("Outflank")
        blue.see("The other side will not see it.")
        blue.tap("Blue", "left", "5", "Accept", "Mortars", "Go ahead", "Period")
        blue.see("Blue flank left period 6")
        red.driver.refresh()
        red.see("Step 1 of 14")
        self.assertEqual(red.text(), before)

        blue.tap("Units", "Skip", "Half: Tank troop 1")
        blue.see_piece("blue/tank-troop-1", "half")
        blue.tap("Next")
        red.see("Red fires back")
        red.read()
        red.tap("Fire: Tank platoon 1", "Blue", "Suppress: Tank troop 1")
        blue.see_piece("blue/tank-troop-1", "SUPPRESSED 1")
        blue.tap(*["Next"] * 8)
        red.see("Period 2")

    def test_map_campaign(self):
        prussia, austria = self.share("road-to-olmutz", "prussia", "austria")
        prussia.tap("Next", "Next", "3", "Enter", "Roll for me")
        austria.see("Silesian corps rolls")
        prussia.tap("Next", "Besiege: Royal army", "Glatz", "Go ahead")
        austria.see("Royal army besieges Glatz")
        prussia.tap("Skip", "Skip", "Skip")
        austria.read()
        austria.tap("Answer", "Roll for me", "Roll for me", "Skip", "Skip")
        prussia.see("Prussia to declare any forced marches")
        prussia.read()
        prussia.tap("Skip", "Skip", "2", "Enter", "Turn")
        prussia.see("Glatz 8 of 10 Austria SIEGE")
        prussia.tap("Next")
        austria.see("Turn 2")
