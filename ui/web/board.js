/** The scoreboard, for a tablet or a television. It has no controls, and never needs scrolling. */
import { unitsOf } from "./cards.js";
import { h } from "./dom.js";
import { drawLinkTrouble } from "./masthead.js";
import { card } from "./reading.js";
import { drawStakeRows } from "./stakes.js";
import { picture } from "./state.js";
import { hasRole, meter, spans, view } from "./toned.js";

/** @typedef {import("./types.js").Piece} Piece */

const LOG_ROWS = 4;
const SMALLEST_SCALE = 0.4;

/**
 * What a team or a leader has that shows on the table, such as a marker or a wound.
 * @param {Piece} part
 */
function drawSigns({ name, condition, gone }) {
  const signs = gone ? condition : condition.filter((span) => hasRole(span, "badge", "marker"));

  return signs.length > 0 && h("span.part", {}, `${name} `, spans(signs));
}

/** @param {string} name @param {Piece} piece @param {Piece[]} parts */
function drawRow(name, piece, parts) {
  const signs = piece.gone ? [] : parts.map(drawSigns).filter(Boolean);

  return h(
    "li",
    { class: piece.gone && "gone" },
    h("b", {}, name),
    meter(piece.meter),
    h("span", {}, spans(piece.condition), signs.flatMap((part) => [" · ", part]))
  );
}

/**
 * A unit has a row, and so has any part of it with a meter of its own.
 * @param {Piece[]} pieces
 */
function drawUnit([unit, ...parts]) {
  const apart = parts.filter((part) => part.meter);
  const together = parts.filter((part) => !part.meter);

  return [
    drawRow(unit.name, unit, together),
    ...apart.map((part) => drawRow(`${unit.name} ${part.name}`, part, [])),
  ];
}

/**
 * A unit that has been lost is part of the score. A leader has a row only if he has come to harm.
 * @param {Piece[]} pieces
 */
function hasRow([unit]) {
  return unit.leader ? Boolean(drawSigns(unit)) : unit.gone || !unit.absent;
}

/** @param {import("./types.js").Force} force */
function drawForce(force) {
  const [[label, figure], ...others] = force.numbers;
  const units = unitsOf(force);
  const away = units.filter((pieces) => !pieces[0].leader && !hasRow(pieces)).length;

  return h(
    "section.platoon",
    {},
    force.condition && h("h3", {}, force.name, " ", h("span", {}, spans(force.condition))),
    h(
      "div.gauge",
      {},
      h("b.score", {}, spans([figure])),
      h("div", {}, spans([label])),
      meter(force.meter),
      h("div.numbers", {}, others.map((number) => h("span", {}, spans(number))))
    ),
    h("ul", {}, units.filter(hasRow).flatMap(drawUnit)),
    away > 0 && h("p.faint", {}, `${away} ${away === 1 ? "unit is" : "units are"} off the table`)
  );
}

/** @param {import("./types.js").Side} side */
function drawSide({ name, active, forces }) {
  return h(
    "section.card.side",
    { class: forces.length > 1 && `platoons-${forces.length}` },
    h("h2", {}, active && h("i.active"), name),
    h("div.forces", {}, forces.map(drawForce))
  );
}

function drawNow() {
  const { now, questions, checklist } = picture();
  const [question] = questions;
  const step = checklist && checklist.steps.find(({ progress }) => progress === "in-hand");

  if (question) {
    return card(`${question.who}: ${question.title}`, h("p.question", {}, question.text));
  }
  if (step) return card(step.title, view(step.lines.map((line) => [line])));
  return now && card(now.title, view(now.rows));
}

export function drawBoard() {
  const { title, headline, waiting, stakes, sides, things, log } = picture();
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
        h(
          "div",
          {},
          h("span.seat", {}, title),
          h("h1", {}, spans(headline)),
          h("p.waiting", {}, spans(waiting))
        ),
        drawLinkTrouble()
      ),
      stakes && h("div.stakes", {}, drawStakeRows(stakes))
    ),
    sides.map(drawSide),
    h(
      "div.panels",
      {},
      drawNow(),
      things && card(things.title, view(things.rows)),
      card("Log", view(latest))
    )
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
