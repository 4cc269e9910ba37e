/** Saying that a tap did not count, and overruling the rule that refused it. */
import { button, h } from "./dom.js";
import { place } from "./news.js";
import { redraw, state } from "./state.js";
import { keep, kept } from "./storage.js";
import { overrule } from "./taps.js";

const READING_MS = 6000;

/** @type {string[]} What the player must be told. It stays, in any tab, until he dismisses it. */
let unread = kept("unread").flat();

/** @param {string} words */
export function tell(words) {
  unread = [...unread.filter((each) => each !== words), words];
  keep("unread", unread);
  redraw();
}

/** @param {string} reason @param {string[]} [overrules] @param {import("./queue.js").Tap} [tap] */
export function refuse(reason, overrules = [], tap) {
  state.refusal = { reason, overrules, tap, at: performance.now() };
  redraw();
}

/** @param {string} label */
export function sayTooSoon(label) {
  refuse(`${label}: not taken. That button had only just changed.`);
}

/** For when the game has changed: a refusal spoke of the game as it was, so it goes once read. */
export function outdateRefusal() {
  const { refusal } = state;

  if (!refusal) return;
  setTimeout(() => {
    if (state.refusal === refusal) state.refusal = null;
    redraw();
  }, refusal.at + READING_MS - performance.now());
}

/** @param {import("./types.js").Picture} picture */
export function tellOfCancelledOrder({ cancelled }) {
  if (!cancelled || kept("cancelled")[0] === cancelled.number) return;
  keep("cancelled", cancelled.number);
  tell(`Your secret order (${cancelled.order}) went with a step that was undone or changed.`);
}

function dismiss() {
  state.refusal = null;
  unread = [];
  keep("unread", undefined);
  redraw();
}

export function drawFailure() {
  const { refusal } = state;
  const ways = refusal ? refusal.overrules : [];
  const tap = refusal && refusal.tap;
  const drawWay = (/** @type {string} */ way) =>
    tap &&
    button(".offer", ["Overrule", h("small", {}, way)], () => overrule(tap, way), {
      "data-does": way,
    });

  if (!refusal && unread.length === 0) return null;
  return place(
    "failed",
    { role: "alert" },
    [[...unread, refusal ? refusal.reason : ""].join(" "), ...ways.map(drawWay)],
    [button(".close", "×", dismiss, { "aria-label": "Dismiss" })]
  );
}
