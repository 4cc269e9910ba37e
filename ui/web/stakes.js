/** Who holds what and what each side needs to win, and the sheet for taking an objective. */
import { button, h } from "./dom.js";
import { offerButton } from "./offers.js";
import { openSheet, picture } from "./state.js";
import { spans, textOf, view } from "./toned.js";

/** @param {import("./types.js").Stakes} stakes */
export const drawStakeRows = ({ rows }) =>
  rows.map(([name, needs]) => h("span.stake", {}, spans(name), " ", spans(needs)));

/** The buttons come last, where the thumb is. */
function drawTerms() {
  const { stakes } = picture();

  if (!stakes) return [];
  const offers = stakes.offers.map((offer) => offerButton(offer));

  return [h("div.scroll", {}, view(stakes.terms), h("div.choices.takings", {}, offers))];
}

/** For the masthead. A game that sets no terms gives up no room to them. */
export function drawStakes() {
  const { stakes } = picture();

  if (!stakes) return null;
  const open = () => openSheet({ title: () => stakes.title, draw: drawTerms });

  return h(
    "div.stakes",
    {},
    button("", drawStakeRows(stakes), open, {
      "aria-label": stakes.title,
      "aria-description": stakes.rows.flat().map((cell) => cell.map(textOf).join("")).join(" "),
      "aria-haspopup": "dialog",
    })
  );
}
