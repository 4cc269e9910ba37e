/** Tapping in a hand of dice, or having it rolled. */
import { button, h } from "./dom.js";
import { facesPad } from "./pad.js";
import { allForces, openSheet, ownPath, picture } from "./state.js";
import { run } from "./taps.js";
import { spans } from "./toned.js";

export function openHand() {
  const typed = { text: "" };
  // A seat for a whole side of platoons rolls for whichever of them is next.
  const whose = allForces().some((force) => force.path === ownPath()) ? ownPath() : "";
  const give = (/** @type {string} */ faces) =>
    run("Dice", [picture().hand, whose, ...faces].filter(Boolean).join(" "));

  openSheet({
    title: () => "Your dice",
    draw: () => [
      h("div.scroll", {}, h("p", {}, spans(picture().waiting))),
      facesPad(typed, 0),
      h(
        "footer",
        {},
        button("", "Roll for me", () => give("")),
        button(".primary", "Enter", () => give(typed.text), { disabled: !typed.text })
      ),
    ],
  });
}
