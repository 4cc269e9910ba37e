"""No tap is lost or doubled, whatever becomes of the network, the program or the page."""

import shutil

from table import TableTest, in_webkit_too

SHOCK = "Shock: Section 1 Rifles"
RIFLES = "british/section-1/rifles"

# Lets each POST through, and then says that the first of them failed.
LOSE_ONE_REPLY = """
const real = fetch;
window.posts = 0;
window.fetch = async (url, options) => {
  const response = await real(url, options);
  if (options.method === "POST" && window.posts++ === 0) throw new TypeError("lost");
  return response;
};
"""

SET_HIDDEN = """
Object.defineProperty(document, "hidden", {value: arguments[0], configurable: true});
document.dispatchEvent(new Event("visibilitychange"));
"""


class LostTaps(TableTest):
    @in_webkit_too
    def test_a_phone_goes_offline_and_catches_up(self):
        british, german = self.share("crossroads", "british", "german")
        british.set_offline(True)
        british.see("Out of touch")
        british.touch(SHOCK)
        british.see("1 tap will be sent")
        german.tap("Shock: Squad 1 MG42")
        self.assertNotIn("MG42", british.text())

        british.set_offline(False)
        british.settle()
        british.see_no("Out of touch")
        british.see_piece(RIFLES, "men · 1 Shock")
        british.tap("German")
        british.see_piece("german/squad-1/mg42", "men · 1 Shock")

    def test_a_tap_whose_reply_is_lost_counts_once(self):
        (british,) = self.share("crossroads", "british")
        british.run(LOSE_ONE_REPLY)
        british.tap(SHOCK)
        self.assertEqual(british.run("return window.posts"), 2)
        british.see_piece(RIFLES, "men · 1 Shock")

    @in_webkit_too
    def test_both_phones_carry_on_after_a_restart(self):
        british, german = self.share("crossroads", "british", "german")
        british.tap(SHOCK)
        self.game.kill()
        british.see("Out of touch")
        british.touch(SHOCK)
        british.touch("Kill: Section 1 Rifles")
        german.touch("Shock: Squad 1 MG42")
        british.see("2 taps will be sent")

        self.game.resume()
        british.settle()
        german.settle()
        british.see_piece(RIFLES, "5 men · 2 Shock")
        german.see_piece("german/squad-1/mg42", "men · 1 Shock")
        german.tap("British", SHOCK)
        british.see_piece(RIFLES, "5 men · 3 Shock")

    def test_a_waiting_tap_outlives_its_tab(self):
        (british,) = self.share("crossroads", "british")
        british.wifi.block("/act")
        british.touch(SHOCK)
        british.see("1 tap will be sent")
        british.replace_tab()
        british.join(self.game.links["british"])
        british.see("1 tap will be sent")
        british.wifi.block(None)
        british.settle()
        british.see_piece(RIFLES, "men · 1 Shock")

    def test_silence_is_noticed(self):
        (british,) = self.share("crossroads", "british")
        self.game.freeze()
        british.wait_for(lambda: british.pass_time(11) or "Out of" in british.text(), "no alarm")
        british.see("Out of touch")
        british.touch(SHOCK)
        self.game.thaw()
        british.settle()
        british.see_no("Out of touch")
        british.see_piece(RIFLES, "men · 1 Shock")

    def test_a_hidden_page_lets_go_and_catches_up_on_waking(self):
        british, german = self.share("crossroads", "british", "german")
        british.run(SET_HIDDEN, True)
        self.game.play("german", f"shock {RIFLES} 2")
        german.see("takes 2 Shock")
        self.assertNotIn("2 Shock", british.text())
        british.run(SET_HIDDEN, False)
        british.see_piece(RIFLES, "men · 2 Shock")

    def test_next_on_two_phones_ends_one_phase(self):
        british, german = self.share("crossroads", "british", "german")
        british.tap("Dice", *"12345", "Enter")
        german.see("British to play")
        german.set_offline(True)
        german.touch("Next")
        german.touch("Shock: Squad 1 MG42")
        british.tap("Next")
        german.set_offline(False)
        german.settle()
        german.see_piece("german/squad-1/mg42", "men · 1 Shock")
        german.see("Next: not taken. British phone was quicker")
        german.see("Phase 2 · German phase")

    def test_a_link_that_is_no_longer_good_says_to_scan_again(self):
        (british,) = self.share("crossroads", "british")
        port = self.game.links["british"].split("/")[2]
        self.game.kill()
        british.touch(SHOCK)
        shutil.rmtree(self.folder / "adjutant" / "links")
        self.game.start("test.game", "--listen", port)
        british.see("Scan the code again")
        british.see("1 tap could not be sent.")
        british.visit(self.game.links["british"])
        british.see_piece("british/section-1", "off table")

    def test_a_thumb_lifts_from_the_button_that_it_landed_on(self):
        (blue,) = self.share("race-for-the-bridges", "blue")
        blue.tap("Move first", "Skip")
        blue.read()
        with blue.within(1):
            blue.put_thumb_on("Half: Mortars")
            self.game.play("red", "next")
            blue.catch_up()
            blue.lift_thumb()
        blue.settle()
        blue.see("Red fires back")
        self.assertNotIn("fired", blue.text(".piece"))
        blue.see("Half: Mortars: not taken.", "[role=alert]")

    def test_waiting_taps_do_not_make_each_other_stale(self):
        (blue,) = self.share("race-for-the-bridges", "blue")
        blue.tap("Move first", "Skip")
        blue.set_offline(True)
        for name in "Half: Mortars", "Full: Scout troop", "Half: AA section", "Undo":
            blue.touch(name)
        blue.set_offline(False)
        blue.settle()
        blue.see_piece("blue/mortars", "half move")
        blue.see_piece("blue/scout-troop", "full move")
        blue.see_piece("blue/aa-section", "halted")
        self.assertNotIn("not taken", blue.text())

    def test_a_hand_and_next_wait_behind_shock_and_every_refusal_is_reported(self):
        (british,) = self.share("crossroads", "british")
        british.set_offline(True)
        british.see("Out of touch")
        for name in "Rally: PIAT", SHOCK, "Rally: Section 1 Bren", "Dice", *"12345", "Enter":
            british.touch(name)
        british.touch("Close")
        british.touch("Next")
        british.set_offline(False)
        british.settle()
        british.see("Phase 2 · German phase")
        british.see("PIAT has no Shock to rally.", "[role=alert]")
        british.see("Bren has no Shock to rally.", "[role=alert]")
        self.assertEqual(
            self.game.ask("british", "state")["state"]["pieces"]["british"]["points"], 1
        )

    def test_out_of_touch_a_sheet_has_its_title_and_a_marker_waits(self):
        (british,) = self.share("crossroads", "british")
        british.tap("Bren")
        british.find("Overwatch")
        british.set_offline(True)
        british.touch("Overwatch")
        british.see("Overwatch Waiting", ".markers")
        british.touch("Close")
        british.touch("Rifles")
        british.see("Section 1 Rifles", "dialog h2")

    def test_a_form_cannot_be_sent_without_its_last_choice(self):
        (british,) = self.share("crossroads", "british")
        self.game.play("british", "deploy british/section-1; deploy german/squad-1")
        british.tap("Bren", "Fire", "Squad 1", "Cover")
        british.find("hard")
        british.set_offline(True)
        british.touch("hard")
        british.see("back in touch", ".problem")
        self.assertTrue(british.run("return document.querySelector('dialog .primary').disabled"))
        british.set_offline(False)
        british.see("Cover HARD", ".preview")
        british.tap("Go ahead")
        (question,) = self.game.ask("british", "state")["state"]["questions"]
        self.assertEqual(question["cover"], "hard")
