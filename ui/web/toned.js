/** Drawing the game's views: toned text, dice, bars and meters. */
import { button, h } from "./dom.js";

/** @typedef {import("./types.js").Span} Span */
/** @typedef {import("./types.js").Cell} Cell */
/** @typedef {import("./types.js").View} View */
/** @typedef {(path: string, name: string) => void} Opener */

/** Which of nine places have a pip. */
const PIPS = ["4", "26", "246", "0268", "02468", "023568"];

/** @param {Span} span */
export const textOf = (span) => (typeof span === "string" ? span : span[0]);

/** @param {number} face @param {string} [tone] */
export function die(face, tone) {
  const pips = Array.from(PIPS[face - 1], (place) =>
    h("i", { style: `grid-area: ${Math.floor(+place / 3) + 1} / ${(+place % 3) + 1}` })
  );

  return h("span.die", { class: tone, role: "img", "aria-label": face }, pips);
}

/** @param {Span} span @param {...string} roles Whether it has any of them. */
export const hasRole = (span, ...roles) =>
  typeof span !== "string" && roles.includes(span[1].split(" ")[1]);

/** @param {Span} span @param {Opener} [open] */
function drawSpan(span, open) {
  if (typeof span === "string") return span;
  const [text, classes, more] = span;

  if (hasRole(span, "face")) return die(Number(text), classes);
  if (typeof more === "number") {
    return h("span", { class: classes }, h("i", { style: `width: ${100 * more}%` }));
  }
  if (more && open) return button(".link", text, () => open(more, text), { class: classes });
  return h("span", { class: classes }, text);
}

/** @param {Cell} cell @param {Opener} [open] Makes buttons of the pieces that it names. */
export function spans(cell, open) {
  return cell.map((span) => drawSpan(span, open));
}

/**
 * Cells line up in columns, and the last of each row takes the rest of the width.
 * @param {View} rows
 * @param {Opener} [open]
 */
export function view(rows, open) {
  const columns = Math.max(1, ...rows.map((row) => row.length));
  const layout = columns > 3 ? "table wide" : "table";
  const drawCell = (/** @type {Cell} */ cell, /** @type {number} */ index) =>
    h("div", { style: `--column: ${index + 1}` }, spans(cell, open));

  return h(
    "div.view",
    { class: columns > 1 && layout, style: `--before: ${columns - 1}` },
    rows.map((row) => h("div", {}, row.map(drawCell)))
  );
}

/** A table that is too wide, as with large text, gives up its columns and lets each row wrap. */
export function fitViews() {
  for (const table of Array.from(document.querySelectorAll(".view.table"))) {
    table.classList.toggle("stacked", table.scrollWidth > table.clientWidth);
  }
}

/** @param {View} rows The last cell of each is a sentence, and together they make a paragraph. */
export const runTogether = (rows) => rows.flatMap((row) => [...spans(row[row.length - 1]), " "]);

/**
 * The part beyond its mark is a loss.
 * @param {import("./types.js").Meter | undefined} figures
 */
export function meter(figures) {
  if (!figures) return h("span.meter.unused");
  const [value, most, mark, tone] = figures;
  const share = (/** @type {number} */ part) => `${(100 * Math.min(part, most)) / most}%`;

  return h(
    "span.meter",
    { "aria-hidden": "true" },
    h("i.bad", { style: `width: ${share(mark ? value : 0)}` }),
    h("i", { class: tone, style: `width: ${share(mark ? Math.min(value, mark) : value)}` }),
    mark > 0 && h("b", { style: `left: ${share(mark)}` })
  );
}

/**
 * The server's reasons begin in lower case, and some have no stop.
 * @param {string} reason
 */
export function sentence(reason) {
  return reason.charAt(0).toUpperCase() + reason.slice(1) + (/[.?!]$/.test(reason) ? "" : ".");
}

/** @param {import("./types.js").Reply} reply */
export const refusalOf = ({ refusal = "", advice = "" }) => `${sentence(refusal)} ${advice}`.trim();
