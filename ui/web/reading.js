/** The tabs for the Turn and the log, which are fetched only while they are on show. */
import { button, h } from "./dom.js";
import { openStep } from "./mend.js";
import { offerButton } from "./offers.js";
import { drawPicking } from "./picks.js";
import { openPiece } from "./piece.js";
import { Fetched, address } from "./server.js";
import { problemWith } from "./sheet.js";
import { picture, state } from "./state.js";
import { spans, textOf, view } from "./toned.js";

/** @typedef {import("./types.js").Entry} Entry */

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
    ...drawPicking(),
    leading && steps,
    ...drawPanels(false),
    !leading && steps,
    ...drawPanels(true),
    briefing.length > 0 && card("Briefing", view(briefing)),
  ];
}

/**
 * The newest Phase comes first, and its lines are in the order that they happened. A step that ends
 * one Phase and begins the next has lines in both.
 * @param {Entry[]} entries
 */
function phasesOf(entries) {
  /** @type {{stamp: string, entries: Entry[]}[]} */
  const phases = [];

  for (const { step, rows } of entries) {
    rows.forEach(([when, line], index) => {
      const stamp = when.map(textOf).join("");

      if (stamp || phases.length === 0) phases.unshift({ stamp, entries: [] });
      const own = phases[0].entries;

      if (index === 0 || own.length === 0) own.push({ step, rows: [] });
      own[own.length - 1].rows.push([line]);
    });
  }
  return phases;
}

/** @param {Entry} entry */
function drawEntry({ step, rows }) {
  if (!step) return h("div.entry", {}, view(rows));
  return button(".entry", view(rows), () => openStep(step), { "aria-haspopup": "dialog" });
}

export function drawLog() {
  const { entries, more } = log.data || { entries: [], more: false };
  const advice = entries.length > 0 ? "Tap a step to mend it." : "Nothing has happened yet.";
  const showEarlier = () => {
    logRows *= 4;
    refreshReading();
  };

  return [
    problemWith(log),
    log.data && h("p.advice", {}, advice),
    ...phasesOf(entries).map(({ stamp, entries: own }) =>
      h("section.card.phase", {}, h("h2", {}, stamp), h("div", {}, own.map(drawEntry)))
    ),
    more && button("", "Earlier", showEarlier),
  ];
}
