/**
 * Taps on their way to the game. They go one at a time and in order, and each is sent again until
 * it is answered. Its key lets the game count it once.
 */
import { ask } from "./server.js";
import { redraw, state } from "./state.js";
import { keep, kept } from "./storage.js";
import { connect } from "./stream.js";

/**
 * @typedef {object} Tap
 * @property {string} key
 * @property {string} label
 * @property {string} url
 * @property {string} body
 * @property {number} revision The newest that the player had had time to see.
 * @property {number} order Of the taps that are kept, the lowest goes first.
 * @property {boolean} [hasWaited] The game was out of touch for a while after it was made.
 * @property {boolean} [counts] Each tap adds one, so two quick ones are both meant.
 * @property {boolean} [quiet] The thumb may be about to land in the same place again.
 * @property {boolean} [isHand]
 * @property {boolean} [undoes] It takes back the tap before it.
 */

const RETRY_MS = 1000;

/** @type {Tap[]} Each is kept until it is answered, even if the tab is closed. */
export const waiting = [];
/** Whether the first of them has been sent in vain. */
export let isStuck = false;

/** @type {(tap: Tap, reply: import("./types.js").Reply) => void} */
let onReply;
let isSending = false;
let timer = 0;

function sendAgainLater() {
  // The stream may be just as dead, and this finds out sooner than its watchdog would.
  if (!isStuck && state.link === "live") connect();
  isStuck = true;
  for (const tap of waiting) tap.hasWaited = true;
  timer = setTimeout(flush, RETRY_MS);
}

/** @param {import("./types.js").Reply} reply */
function finishFirst(reply) {
  const hasFailed = reply.error || reply.refusal;
  // An Undo that waited behind a tap which failed would take back something else.
  const [tap, ...undoing] = waiting.splice(0, hasFailed && waiting[1] && waiting[1].undoes ? 2 : 1);

  isStuck = false;
  if (undoing.length === 0) onReply(tap, reply);
  for (const { key } of [tap, ...undoing]) keep(`tap ${key}`, undefined);
  flush();
}

/** @param {{status: number, json: any} | null} answer */
function takeAnswer(answer) {
  isSending = false;
  redraw();
  if (!answer) sendAgainLater();
  else if (answer.status === 401) state.link = "refused";
  else finishFirst(answer.json);
}

/** Sends whatever is waiting, unless that is already being done. */
export function flush() {
  clearTimeout(timer);
  if (isSending || waiting.length === 0 || state.link === "refused") return;
  const [tap] = waiting;
  const headers = { "Idempotency-Key": tap.key, "If-Match": String(tap.revision) };

  isSending = true;
  ask(tap.url, tap.body, headers).then(takeAnswer, () => takeAnswer(null));
}

/** @param {Omit<Tap, "key" | "order">} what */
export function enqueue(what) {
  // crypto.randomUUID is only for pages that came by HTTPS.
  const key = crypto.getRandomValues(new Uint32Array(4)).join("-");
  const tap = { ...what, key, order: Math.max(Date.now(), ...waiting.map((one) => one.order + 1)) };

  waiting.push(tap);
  keep(`tap ${key}`, tap);
  flush();
  redraw();
  return tap;
}

/** @param {typeof onReply} taker */
export function beginQueue(taker) {
  onReply = taker;
  for (const tap of kept("tap ")) waiting.push({ ...tap, hasWaited: true });
  waiting.sort((one, other) => one.order - other.order);
}
