/** Saying that a tap did not count, and overruling the rule that refused it. */
import { button, h } from "./dom.js";
import { takeOffer } from "./offers.js";
import { redraw, state } from "./state.js";
import { run, send } from "./taps.js";

/** @param {import("./types.js").Offer} offer @param {import("./queue.js").Tap} refused */
function overrule(offer, refused) {
  if (offer.retry && offer.line) {
    run(offer.label, offer.line, { stays: true, quiet: true });
    send({ ...refused, follows: true });
  } else {
    takeOffer(offer);
  }
}

function dismiss() {
  state.refusal = null;
  state.notTaken = [];
  redraw();
}

export function drawFailure() {
  const { refusal, notTaken } = state;
  const offer = refusal && refusal.overrule;

  if (!refusal && notTaken.length === 0) return null;
  return h(
    "div.message.failed",
    { role: "alert" },
    h("p", {}, [refusal ? refusal.reason : "", ...notTaken].join(" ")),
    offer && button(".offer", offer.label, () => overrule(offer, refusal.tap)),
    button(".close", "×", dismiss, { "aria-label": "Dismiss" })
  );
}
