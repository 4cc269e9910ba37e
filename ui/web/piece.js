/** The sheet for one piece: its markers, its numbers, what it can do, and why it is as it is. */
import { button, h } from "./dom.js";
import { openCommands } from "./more.js";
import { offerButton } from "./offers.js";
import { Fetched, address } from "./server.js";
import { problemWith } from "./sheet.js";
import { openSheet } from "./state.js";
import { adjust, run } from "./taps.js";
import { view } from "./toned.js";

/** @typedef {import("./types.js").Selected} Selected */

/** @param {string} title @param {HTMLElement} content */
function part(title, content) {
  return h("div", {}, content.hasChildNodes() && [h("h3", {}, title), content]);
}

/** @param {import("./types.js").Offer} marker */
function drawMarker({ label, line = "", on }) {
  const toggle = () => run(label, line, { stays: true, quiet: true });

  return button("", label, toggle, { "aria-pressed": String(on), "data-does": line });
}

/** @param {string} path @param {Selected["numbers"][0]} number */
function drawNumber(path, { label, field, value }) {
  return h(
    "div.number",
    {},
    h("span", {}, label),
    button("", "−", () => adjust(label, path, field, -1), { "aria-label": `${label}: one less` }),
    h("output", {}, value),
    button("", "+", () => adjust(label, path, field, 1), { "aria-label": `${label}: one more` })
  );
}

/** What may come and go is drawn last, so that the markers stay where they are. */
function drawPiece(/** @type {string} */ path, /** @type {Selected} */ piece) {
  const numbers = piece.numbers.map((number) => drawNumber(path, number));
  const actions = piece.actions.map((action) => offerButton(action));
  const others = button("", "Other…", () => openCommands(piece.label, path));

  return [
    piece.condition[0][0].length > 0 && h("div.standing", {}, view(piece.condition, openPiece)),
    part("Markers", h("div.choices.markers", {}, piece.markers.map(drawMarker))),
    part("Correct", h("div", {}, numbers)),
    part("Actions", h("div.choices.actions", {}, actions, others)),
    part("Why", view(piece.explanation)),
  ];
}

/** @param {string} path */
export function openPiece(path) {
  /** @type {Fetched<Selected>} */
  const fetched = new Fetched();

  openSheet({
    tall: true,
    title: () => (fetched.data ? fetched.data.label : ""),
    refresh: () => fetched.load(address("/piece", { piece: path })),
    draw: () => [
      h("div.scroll", {}, problemWith(fetched), fetched.data && drawPiece(path, fetched.data)),
    ],
  });
}
