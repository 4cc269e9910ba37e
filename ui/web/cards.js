/**
 * A force's units as cards. A row has room for more than it usually says, so that its buttons stay
 * where they are as pictures arrive. If it needs still more it grows, and nothing is cut off.
 */
import { button, h } from "./dom.js";
import { openMore } from "./more.js";
import { offerButton } from "./offers.js";
import { drawPicked, drawPicking } from "./picks.js";
import { openPiece } from "./piece.js";
import { picture } from "./state.js";
import { act, countWaiting } from "./taps.js";
import { meter, spans, view } from "./toned.js";

/** @typedef {import("./types.js").Piece} Piece */
/** @typedef {import("./types.js").Force} Force */

/**
 * The pieces of each unit, with the unit's own first.
 * @param {Force} force
 */
export function unitsOf({ pieces }) {
  /** @type {Piece[][]} */
  const units = [];

  for (const piece of pieces) {
    if (piece.unit || units.length === 0) units.push([]);
    units[units.length - 1].push(piece);
  }
  return units;
}

/** @param {Piece} piece @param {string} name @param {number} place */
function drawButton({ path, gone, idle = [] }, name, place) {
  const { label, action, amount } = picture().buttons[place];
  const count = countWaiting(action, path);
  const full = `${label}: ${name}`;
  const counts = amount !== undefined;
  const options = { piece: path, counts, quiet: counts };

  return button("", label, () => act(full, action, options), {
    class: amount !== undefined && (amount < 0 ? "burst mends" : "burst"),
    disabled: gone || idle.includes(place),
    "aria-label": full,
    "data-does": action,
    "data-waiting": count > 0 && count,
  });
}

/** @param {Piece} piece @param {Piece} unit */
function drawPiece(piece, unit) {
  const { buttons = [], idle = [] } = piece;
  const name = piece === unit ? piece.name : `${unit.name} ${piece.name}`;

  // The words flow round the buttons, so what opens the sheet lies over them.
  return h(
    "div.piece",
    {
      class: [piece.buttons && "troops", piece.gone && "gone"].filter(Boolean).join(" "),
      "data-key": piece.path,
    },
    button(".about", "", () => openPiece(piece.path, name), {
      "aria-label": piece.name,
      "aria-haspopup": "dialog",
    }),
    buttons.length > idle.length &&
      h("div.buttons", {}, buttons.map((place) => drawButton(piece, name, place))),
    h("b.name", {}, piece.name),
    h("span.condition", {}, spans(piece.condition)),
    meter(piece.meter)
  );
}

/** @param {Piece[]} pieces */
function drawCard(pieces) {
  const [unit] = pieces;
  const rows = pieces.map((piece) => drawPiece(piece, unit));

  return h("section.card.unit", { class: unit.absent && "absent", "aria-label": unit.name }, rows);
}

/** What is being played at this moment, and the actions that are for no one piece. */
function drawNow() {
  const { now, table, moves, checklist, sides } = picture();
  const hands = Math.max(...sides.map(({ forces }) => forces.length));
  const offers = [...table, ...moves.slice(1)].map((offer) => offerButton(offer));
  const step = checklist && checklist.steps.find(({ progress }) => progress === "in-hand");
  const content = step
    ? [h("b.heading", {}, step.title), view(step.lines.map((line) => [line]))]
    : now && view(now.rows);

  return [
    h("section.card.now", { "aria-label": "Now", style: `--hands: ${hands}` }, content),
    h("div.strip", {}, offers, button("", "Other…", openMore)),
  ];
}

/** @param {Force} force */
export function drawCards(force) {
  const numbers = force.numbers.map((number) => h("span", {}, spans(number)));
  const condition = h("span", {}, spans(force.condition || []));
  const others = force.others.map((cell) => h("span", {}, spans(cell, openPiece)));

  return [
    ...drawPicking(force),
    ...drawNow(),
    button(".force", [...numbers, condition], () => openPiece(force.path, force.name), {
      "aria-label": `Correct the numbers of ${force.name}`,
    }),
    ...unitsOf(force).map(drawCard),
    drawPicked(force),
    others.length > 0 && h("section.card.others", {}, others),
  ];
}
