/** The scoreboard, for a tablet or a television. It has no controls, and never needs scrolling. */
import { unitsOf } from "./cards.js";
import { h } from "./dom.js";
import { drawLinkTrouble } from "./masthead.js";
import { card } from "./reading.js";
import { picture } from "./state.js";
import { meter, spans, view } from "./toned.js";

/** @typedef {import("./types.js").Piece} Piece */

const LOG_ROWS = 4;
const SMALLEST_SCALE = 0.4;

/**
 * A unit has a row, and so has any part of it with a meter of its own.
 * @param {Piece[]} pieces
 */
function drawUnit([unit, ...parts]) {
  const row = (/** @type {string} */ name, /** @type {Piece} */ piece) =>
    h("li", {}, h("b", {}, name), meter(piece.meter), h("span", {}, spans(piece.condition)));
  const apart = parts.filter((part) => part.meter);

  return [row(unit.name, unit), ...apart.map((part) => row(`${unit.name} ${part.name}`, part))];
}

/** @param {import("./types.js").Force} force */
function drawForce(force) {
  const [[label, figure], ...others] = force.numbers;
  const units = unitsOf(force).filter(([unit]) => !unit.leader);
  const inPlay = units.filter(([unit]) => !unit.absent);
  const away = units.length - inPlay.length;

  return h(
    "section.platoon",
    {},
    force.condition && h("h3", {}, force.name, " ", h("span", {}, spans(force.condition))),
    h(
      "div.gauge",
      {},
      h("b.figure", {}, spans([figure])),
      h("div", {}, spans([label])),
      meter(force.meter),
      h("div.numbers", {}, others.map((number) => h("span", {}, spans(number))))
    ),
    h("ul", {}, inPlay.flatMap(drawUnit)),
    away > 0 && h("p.faint", {}, `${away} ${away === 1 ? "unit is" : "units are"} not in play`)
  );
}

/** @param {import("./types.js").Side} side @param {number} index */
function drawSide({ name, active, forces }, index) {
  return h(
    `section.card.side.side-${index}`,
    { class: forces.length > 1 && `platoons-${forces.length}` },
    h("h2", {}, active && h("i.active"), name),
    h("div.forces", {}, forces.map(drawForce))
  );
}

function drawNow() {
  const { now, questions, checklist } = picture();
  const [question] = questions;
  const step = checklist && checklist.steps.find(({ progress }) => progress === "in-hand");

  if (question) return card(`${question.who}: ${question.title}`, h("p.asked", {}, question.text));
  if (step) return card(step.title, view(step.lines.map((line) => [line])));
  return now && card(now.title, view(now.rows));
}

export function drawBoard() {
  const { title, headline, waiting, sides, log } = picture();
  const latest = log.slice(-LOG_ROWS).map((row) => row.slice(-1));

  return h(
    "main.board",
    {},
    h(
      "header.masthead",
      {},
      h(
        "div.status",
        {},
        h("h1", {}, spans(headline)),
        h("span.seat", {}, title),
        h("p.waiting", {}, spans(waiting)),
        drawLinkTrouble()
      )
    ),
    sides.map(drawSide),
    drawNow(),
    card("Log", view(latest))
  );
}

/**
 * Takes the largest type in which it all fits.
 * @param {HTMLElement} page
 */
export function fitBoard(page) {
  const board = /** @type {HTMLElement} */ (page.firstElementChild);

  for (let scale = 1; scale >= SMALLEST_SCALE; scale -= 0.05) {
    page.style.setProperty("--scale", String(scale));
    if (board.scrollHeight <= board.clientHeight) return;
  }
}
