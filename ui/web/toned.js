/** Drawing the game's views: toned text, dice, bars and meters. */
import { button, h } from "./dom.js";

/** @typedef {import("./types.js").Span} Span */
/** @typedef {import("./types.js").Cell} Cell */
/** @typedef {import("./types.js").View} View */
/** @typedef {(path: string) => void} Opener */

const EIGHTHS = "▏▎▍▌▋▊▉█";
const BARS = /([▏▎▍▌▋▊▉█]+|[▓▒░]+)/;
/** A row like this is a drawing or a table, which was laid out in columns of one width. */
const LAID_OUT = /[▏▎▍▌▋▊▉█▓▒░─│━]|\S {3,}\S/;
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

/**
 * A phone's fonts may lack the block characters, so a bar is a box.
 * @param {string} blocks
 */
function bar(blocks) {
  const widths = Array.from(blocks, (block) => EIGHTHS.indexOf(block) + 1 || 8);
  const width = widths.reduce((sum, eighths) => sum + eighths) / 8;
  const isShaded = !EIGHTHS.includes(blocks[0]);

  return h("i.bar", { class: isShaded && "shaded", style: `width: ${width}ch` });
}

/** @param {Span} span @param {Opener} [open] */
function drawSpan(span, open) {
  const [text, tone, path] = typeof span === "string" ? [span, "plain"] : span;
  const [, face] = /^[ [(]?([1-6])[ \])]?$/.exec(text) || [];
  // A figure stays on the line of the pips that it counts.
  const joined = text.replace(/● $/, "●\u00a0");
  const parts = joined.split(BARS).map((part, index) => (index % 2 ? bar(part) : part));

  if (tone.endsWith("die")) return face ? die(Number(face), tone) : h("b", {}, text);
  if (tone === "faint" && text === `(${face})`) return die(Number(face), "spent");
  if (path && open) return button(`.link.${tone}`, parts, () => open(path));
  return h("span", { class: tone }, parts);
}

/** @param {Cell} cell @param {Opener} [open] Makes buttons of the pieces that it names. */
export function spans(cell, open) {
  return cell.map((span) => drawSpan(span, open));
}

/** @param {View} rows @param {Opener} [open] */
export function view(rows, open) {
  const columns = Math.max(1, ...rows.map((row) => row.length));
  const texts = [...rows.map((row) => row.flat().map(textOf).join("")), ""];
  const cells = rows.flatMap((row, at) =>
    row.map((cell, index) => {
      const place = `grid-column: ${index + 1}${index === row.length - 1 ? " / -1" : ""}`;
      const text = cell.map(textOf).join("");
      const headsTable = text.includes("  ") && LAID_OUT.test(texts[at + 1]);
      const isLaidOut = LAID_OUT.test(text) || headsTable;

      return h("div", { class: isLaidOut && "laid-out", style: place }, spans(cell, open));
    })
  );
  const template = `${"auto ".repeat(columns - 1)}1fr`;

  return h("div.view", { class: columns > 3 && "wide", style: `--columns: ${template}` }, cells);
}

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
