/** Saying that a tap did not count, and overruling the rule that refused it. */
import { button, h } from "./dom.js";
import { redraw, state } from "./state.js";
import { keep, kept } from "./storage.js";
import { overrule } from "./taps.js";

/** @type {string[]} What the player must be told. It stays, in any tab, until he dismisses it. */
let unread = kept("unread").flat();

/** @param {string} words */
export function tell(words) {
  unread = [...unread.filter((each) => each !== words), words];
  keep("unread", unread);
  redraw();
}

/** @param {string} label */
export function sayTooSoon(label) {
  const reason = `${label}: not taken. That button had only just changed.`;

  state.refusal = { reason, overrules: [] };
  redraw();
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
  return h(
    "div.message.failed",
    { role: "alert" },
    h("p", {}, [...unread, refusal ? refusal.reason : ""].join(" ")),
    button(".close", "×", dismiss, { "aria-label": "Dismiss" }),
    ways.map(drawWay)
  );
}
