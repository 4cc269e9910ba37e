/** Tapping in a hand of dice, or having it rolled. */
import { button, h } from "./dom.js";
import { facesPad } from "./pad.js";
import { seenRevision } from "./seen.js";
import { openSheet, ownPart, ownPath, picture } from "./state.js";
import { run } from "./taps.js";

export function openHand() {
  const typed = { text: "" };
  /** @type {number | undefined} The hand is for the game as it was when its first face went in. */
  let revision;
  const give = (/** @type {string} */ faces) =>
    run("Dice", [picture().hand, ownPath(), ...faces].join(" "), { revision, isHand: true });
  const draw = () => {
    if (!typed.text) revision = undefined;
    else if (revision === undefined) revision = seenRevision();
    return [
      h("div.scroll", {}, h("p", {}, ownPart().dice)),
      facesPad(typed, 0),
      h(
        "footer",
        {},
        button("", "Roll for me", () => give("")),
        button(".primary", "Enter", () => give(typed.text), { disabled: !typed.text })
      ),
    ];
  };

  openSheet({ title: () => "Your dice", draw });
}
