"""Every sheet of every game, on a narrow phone with long names and large text."""

from pathlib import Path

from programs import FIXTURES
from table import TableTest, in_webkit_too

MISFITS = (Path(__file__).parent / "misfits.js").read_text()

WORDY = "Second Battalion of the Duke's Own Light Infantry"
UNBROKEN = "Panzeraufklaerungsabteilungsstabskompanie"

SCENARIO = f"""
scenario: {WORDY}
rules: {{rules}}
terrain: {{terrain}}
sides:
  - {{{{name: {WORDY}, army: {{first}}}}}}
  - {{{{name: Red, army: {{second}}}}}}
"""

# The least contrast of any side's name with what is behind it.
CONTRAST = """
const channels = (colour) => colour.match(/[\\d.]+/g).map(Number);
const brightness = (colour) => 0.05 + [0.2126, 0.7152, 0.0722].reduce(
  (sum, weight, at) => sum + weight * ((colour[at] / 255 + 0.055) / 1.055) ** 2.4, 0);
const band = channels(getComputedStyle(document.querySelector(".masthead")).backgroundColor);
return Math.min(...Array.from(document.querySelectorAll(".gauges .name"), (name) => {
  const over = channels(getComputedStyle(name.parentElement).backgroundColor);
  const behind = band.map((value, at) => value + (over[at] - value) * over[3]);
  return brightness(channels(getComputedStyle(name).color)) / brightness(behind);
}));
"""


class Fit(TableTest):
    def join(self, scenario, seat, text_scale):
        phone = self.phones[0]
        phone.resize(360, 640)
        phone.wifi.latency = 0
        phone.driver.set_script_timeout(600)
        phone.scale_text(text_scale)
        self.share(scenario, seat)
        phone.run("dispatchEvent(new Event('resize'))")
        return phone

    def join_long_names(self, **parts):
        (self.folder / "long.yaml").write_text(SCENARIO.format(**parts))
        return self.join("long.yaml", "red", 1.5)

    def walk(self, phone, walk, least_sheets):
        phone.read()
        result = phone.run(MISFITS, walk)
        self.assertFalse(result["found"], "\n".join(result["found"]))
        self.assertGreaterEqual(result["sheetsSeen"], least_sheets)

    def play_and_look(self, phone, commands):
        """Looks at the page and at any question after each of the commands."""
        for command in commands.split("; "):
            self.game.play("red", command)
            self.walk(phone, "now", 1)

    def test_chain_of_command(self):
        phone = self.join_long_names(
            rules="chain-of-command",
            terrain="normandy",
            first="british-rifle, supports: [Sherman], force_morale: 9",
            second="german-infantry, supports: [Panzer IV]",
        )
        self.play_and_look(
            phone,
            f"answer 4; add red team {UNBROKEN} 4; mark {UNBROKEN} overwatch; shock {UNBROKEN} 7; "
            "dice 66612; fire red/squad-1 section-2 close; answer hits 2; answer 1; answer 1; "
            "damage panzer-iv 3; answer 6; answer 3; assault red/squad-2 section-1; answer skip; "
            "move red/squad-3 normal; answer 34; look-up bail_out; answer skip",
        )
        self.walk(phone, "everything", 300)

    def test_a_mission(self):
        phone = self.join_long_names(
            rules="chain-of-command\nmission: roll",
            terrain="[]",
            first="british-airborne",
            second="french-1940",
        )
        self.play_and_look(
            phone,
            "answer 5; answer keep; answer 66; answer 0; answer -3; next; pick red medic; "
            "answer keep; ready red",
        )
        self.game.play(next(iter(self.game.links)), "next")
        self.play_and_look(
            phone, "answer 3; answer 3; answer 1d3 0; answer 2; next; answer 1d6; answer 3; next"
        )

    @in_webkit_too
    def test_a_crowded_card_and_a_question(self):
        phone = self.join("crossroads", "german", 1.5)
        self.game.play("german", "mark german/squad-1 overwatch; shock german/squad-1/mg42 10")
        self.game.play("german", "fire german/squad-1 section-2 close")
        self.walk(phone, "now", 2)

    def test_periods(self):
        phone = self.join_long_names(
            rules="periods",
            terrain=f"[{{name: {UNBROKEN}wald}}]",
            first="motor-rifle-vanguard",
            second="armoured-battle-group",
        )
        self.play_and_look(
            phone,
            f"add red unit {UNBROKEN}; suppress {UNBROKEN}; neutralise {UNBROKEN}; "
            f"disperse {UNBROKEN}; next all; next",
        )
        self.walk(phone, "everything", 100)

    def test_order_pool(self):
        phone = self.join_long_names(
            rules="order-pool",
            terrain=f"[{{name: {UNBROKEN}wald}}]",
            first="orbital-marines",
            second="colony-militia",
        )
        self.play_and_look(phone, "answer 66; answer 66; answer 3")
        self.walk(phone, "everything", 100)

    def test_map_campaign(self):
        phone = self.join_long_names(
            rules="campaign",
            terrain=f"[{{name: {UNBROKEN}, fortress: 14, owner: Red}}]",
            first="prussian-field-army",
            second="austrian-field-army",
        )
        self.play_and_look(phone, "next; next; answer 3")
        self.walk(phone, "everything", 100)

    def test_eight_platoons_in_ordinary_text(self):
        phone = self.join(FIXTURES / "battalions.yaml", "british/2-platoon", 1)
        self.walk(phone, "forces", 20)
        self.assertGreaterEqual(phone.run(CONTRAST), 4.5)

    @in_webkit_too
    def test_the_reports_chart_can_be_read(self):
        phone = self.join("crossroads", "british", 1)
        phone.tap("More", "Report")
        phone.driver.switch_to.frame(phone.wait_until("document.querySelector('iframe')"))
        heights = """return Array.from(document.querySelectorAll("svg text"),
          (text) => text.getBoundingClientRect().height).filter(Boolean)"""
        self.assertGreater(min(phone.wait_for(lambda: phone.run(heights), "no chart")), 12)
        self.assertTrue(phone.run("return document.documentElement.scrollWidth <= innerWidth"))

    def test_a_browser_that_is_too_old_is_told_what_it_needs(self):
        phone = self.join("crossroads", "british", 1)
        self.assertNotIn("too old", phone.text())
        phone.run(
            """const [theme] = document.styleSheets;
            const isForNewer = (rule) => /dvh/.test(rule.conditionText);
            theme.deleteRule([...theme.cssRules].findIndex(isForNewer));"""
        )
        phone.see("The page needs iOS 15.4, Chrome 108")
