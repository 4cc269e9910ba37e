/** The tabs for the Turn and the log, which are fetched only while they are on show. */
import { button, h } from "./dom.js";
import { offerButton } from "./offers.js";
import { openPiece } from "./piece.js";
import { Fetched, address } from "./server.js";
import { problemWith } from "./sheet.js";
import { picture, state } from "./state.js";
import { spans, textOf, view } from "./toned.js";

const LOG_ROWS = 100;
/** @type {import("./types.js").Turn} */
const UNREAD = { checklist: { title: "", steps: [] }, panels: [], briefing: [] };

/** @type {Fetched<import("./types.js").Turn>} */
const turn = new Fetched();
/** @type {Fetched<import("./types.js").Log>} */
const log = new Fetched();
let logRows = LOG_ROWS;

export function refreshReading() {
  if (state.tab === "turn") turn.load("/turn");
  if (state.tab === "log") log.load(address("/log", { rows: logRows }));
}

/** @param {string} title @param {...import("./dom.js").Child} content */
export function card(title, ...content) {
  return h("section.card.text", {}, h("h2", {}, title), content);
}

/** @param {import("./types.js").Checklist} checklist */
export function drawSteps({ steps }) {
  const items = steps.map(({ title, progress, lines }) =>
    h(
      "li",
      { class: progress, "aria-current": progress === "in-hand" && "step" },
      h("b", {}, title),
      lines.map((line) => h("div", {}, spans(line)))
    )
  );

  return h("ol.steps", {}, items);
}

export function drawTurn() {
  const { checklist: leading, moves } = picture();
  const { checklist, panels, briefing } = turn.data || UNREAD;
  const list = leading || checklist;
  const others = h("div.choices", {}, moves.slice(1).map((move) => offerButton(move)));
  const steps = list.steps.length > 0 && card(list.title, drawSteps(list), others);
  const drawPanels = (/** @type {boolean} */ reference) =>
    panels
      .filter((panel) => panel.reference === reference && panel.rows.length > 0)
      .map((panel) => card(panel.title, view(panel.rows, openPiece)));

  return [
    problemWith(turn),
    leading && steps,
    ...drawPanels(false),
    !leading && steps,
    ...drawPanels(true),
    briefing.length > 0 && card("Briefing", view(briefing)),
  ];
}

/** The newest Phase comes first, and its lines are in the order that they happened. */
function phasesOf(/** @type {import("./types.js").View} */ rows) {
  /** @type {{stamp: string, lines: import("./types.js").View}[]} */
  const phases = [];

  for (const row of rows) {
    const stamp = row.length > 1 ? row[0].map(textOf).join("") : "";

    if (stamp || phases.length === 0) phases.unshift({ stamp, lines: [] });
    phases[0].lines.push(row.slice(-1));
  }
  return phases;
}

export function drawLog() {
  const { rows, more } = log.data || { rows: picture().log, more: false };
  const showEarlier = () => {
    logRows *= 4;
    refreshReading();
  };

  return [
    problemWith(log),
    ...phasesOf(rows).map(({ stamp, lines }) =>
      h("section.card.phase", {}, h("h2", {}, stamp), view(lines))
    ),
    more && button("", "Earlier", showEarlier),
  ];
}
