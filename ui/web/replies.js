/** What the page does when a tap has been answered. */
import { h } from "./dom.js";
import { refuse, tell } from "./failure.js";
import { openChoices } from "./offers.js";
import { openOwnQuestion } from "./question.js";
import { waiting } from "./queue.js";
import { openSheet, state } from "./state.js";
import { finishes } from "./taps.js";
import { refusalOf, sentence, view } from "./toned.js";

/** @typedef {import("./queue.js").Tap} Tap */
/** @typedef {import("./types.js").Reply} Reply */

/** The revision that the last tap led to, until its picture has come. */
let awaited = 0;
let followsUp = false;
let gaveHand = false;
let gaveSecret = false;
/** Whether the checklist was leading after the tap before. */
let wasLeading = false;

export const isAwaitingPicture = () => awaited > 0;

/**
 * A question or the checklist comes forward only after this phone's own tap, and never in the
 * middle of a burst. Otherwise it could appear under a thumb that was on its way elsewhere.
 */
export function followUp() {
  if (!awaited || !state.picture || state.picture.revision < awaited) return;
  awaited = 0;
  if (!followsUp || state.sheet) return;
  // The list of supports stays where it is while a player picks from it.
  const picked = gaveSecret && state.picture.ready !== undefined;
  const leads = picked ? wasLeading : Boolean(state.picture.checklist);

  if (leads !== wasLeading) state.tab = leads ? "turn" : "units";
  wasLeading = leads;
  // What the dice can activate is at the top of the units' tab.
  if (gaveHand) state.showsTop = true;
  if (gaveHand && !leads) state.tab = "units";
  openOwnQuestion();
}

/** @param {Tap} tap @param {Reply} reply */
function takeSuccess(tap, { said = [], page = [], offers = [], secret, revision = 0 }) {
  const done = [[[`${tap.label}: ${secret ? "recorded in secret" : "done"}.`]]];

  state.notice = { said: said.length > 0 ? said : done, offers, revision };
  if (page.length > 0 && !state.sheet) {
    const draw = () => [h("div.scroll", {}, view(said), view(page))];

    openSheet({ title: () => tap.label, draw });
  }
  awaited = revision;
  followsUp = !tap.quiet;
  gaveHand = Boolean(tap.isHand);
  gaveSecret = Boolean(secret);
  followUp();
}

/** @param {Tap} tap @param {Reply} reply */
export function takeReply(tap, reply) {
  const { error, refusal, overrules = [], choices } = reply;
  const notTaken = `${tap.label}: not taken. ${sentence(error || refusal || "")}`;

  // What was put together in the sheet was for a moment that has passed.
  if (error && finishes.get(tap) === state.sheet) openSheet(null);
  if ((error || refusal) && (waiting.length > 0 || tap.hasWaited || document.hidden)) {
    // The player has gone on to other things, so this must not be lost among them.
    tell(notTaken);
  } else if (error || refusal) {
    refuse(refusal ? refusalOf(reply) : notTaken, overrules, tap);
  } else {
    if (finishes.get(tap) === state.sheet) openSheet(null);
    if (!choices) takeSuccess(tap, reply);
    else if (!state.sheet) openChoices(tap.label, choices);
  }
}
