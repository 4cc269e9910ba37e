/** The sheet for one piece: its markers, its numbers, what it can do, and why it is as it is. */
import { button, h } from "./dom.js";
import { openCommands } from "./more.js";
import { offerButton } from "./offers.js";
import { drawNumber, openRecord } from "./record.js";
import { Fetched, address } from "./server.js";
import { problemWith } from "./sheet.js";
import { openSheet } from "./state.js";
import { isWaiting, run } from "./taps.js";
import { view } from "./toned.js";

/** @typedef {import("./types.js").Selected} Selected */

/** @param {string} title @param {string} layout @param {HTMLElement[]} content */
function part(title, layout, content) {
  return content.length > 0 && h("div", {}, h("h3", {}, title), h(layout, {}, content));
}

/** @param {import("./types.js").Offer} marker */
function drawMarker({ label, line = "", on, some }) {
  const toggle = () => run(label, line, { stays: true, quiet: true });
  const note = isWaiting(line) ? "Waiting" : !on && some && "On some teams";

  return button("", [label, note && h("small", {}, note)], toggle, {
    "aria-pressed": !on && some ? "mixed" : String(on),
    "aria-busy": String(isWaiting(line)),
    "data-does": line,
  });
}

/** What may come and go is drawn last, so that the markers stay where they are. */
function drawPiece(/** @type {string} */ path, /** @type {Selected} */ piece) {
  const actions = [
    ...piece.actions.map((action) => offerButton(action)),
    button("", "Correct…", () => openRecord(piece.label, path)),
    button("", "Other…", () => openCommands(piece.label, path)),
  ];

  return [
    piece.condition[0][0].length > 0 && h("div.standing", {}, view(piece.condition)),
    part("Markers", "div.choices.markers", piece.markers.map(drawMarker)),
    part("Correct", "div", piece.numbers.map(drawNumber)),
    part("Actions", "div.choices.actions", actions),
    piece.explanation.length > 0 && part("Why", "div", [view(piece.explanation)]),
  ];
}

/** @param {string} path @param {string} name Its title until the game has given one. */
export function openPiece(path, name) {
  /** @type {Fetched<Selected>} */
  const fetched = new Fetched();

  openSheet({
    tall: true,
    title: () => (fetched.data ? fetched.data.label : name),
    refresh: () => fetched.load(address("/piece", { piece: path })),
    draw: () => [
      h("div.scroll", {}, problemWith(fetched), fetched.data && drawPiece(path, fetched.data)),
    ],
  });
}
