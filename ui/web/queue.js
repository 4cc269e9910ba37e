/**
 * Taps on their way to the game. They go one at a time and in order, and each is sent again until
 * it is answered. Its key lets the game count it once.
 */
import { ask, token } from "./server.js";
import { redraw, state } from "./state.js";
import { connect } from "./stream.js";

/**
 * @typedef {object} Tap
 * @property {string} key
 * @property {string} label
 * @property {string} url
 * @property {string} body
 * @property {number} revision That of the picture on show when it was made.
 * @property {boolean} [follows] It is still meant after this phone's own earlier taps.
 * @property {boolean} [quiet] The thumb may be about to land in the same place again.
 */

const RETRY_MS = 1000;
const STORE = `taps ${token}`;

/** @type {Tap[]} They are stored, since a phone may unload a tab that is out of sight. */
export const waiting = [];
/** Whether the first of them has been sent in vain. */
export let isStuck = false;

/** @type {(tap: Tap, reply: import("./types.js").Reply) => void} */
let onReply;
let isSending = false;
let timer = 0;
/** Between these two revisions, nothing but this phone's taps changed the game. */
let ownRun = { from: -1, to: -1 };

/** A browser that allows no storage throws, and the taps then last as long as the page. */
function store() {
  try {
    sessionStorage.setItem(STORE, JSON.stringify(waiting));
  } catch (error) {
    return;
  }
}

/** @returns {Tap[]} */
function stored() {
  try {
    return JSON.parse(sessionStorage.getItem(STORE) || "[]");
  } catch (error) {
    return [];
  }
}

/** @param {Tap} tap */
function revisionFor({ revision, follows }) {
  return follows && revision >= ownRun.from && revision <= ownRun.to ? ownRun.to : revision;
}

function sendAgainLater() {
  // The stream may be just as dead, and this finds out sooner than its watchdog would.
  if (!isStuck && state.link === "live") connect();
  isStuck = true;
  timer = setTimeout(flush, RETRY_MS);
}

/** @param {import("./types.js").Reply} reply */
function finishFirst(reply) {
  const [tap] = waiting.splice(0, 1);
  const before = revisionFor(tap);

  if (reply.revision === before + 1 && !reply.refusal && !reply.choices) {
    ownRun = { from: before === ownRun.to ? ownRun.from : before, to: reply.revision };
  }
  isStuck = false;
  store();
  onReply(tap, reply);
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
  const headers = { "Idempotency-Key": tap.key, "If-Match": String(revisionFor(tap)) };

  isSending = true;
  ask(tap.url, tap.body, headers).then(takeAnswer, () => takeAnswer(null));
}

/** @param {Omit<Tap, "key">} what */
export function enqueue(what) {
  // crypto.randomUUID is only for pages that came by HTTPS.
  const tap = { ...what, key: crypto.getRandomValues(new Uint32Array(4)).join("-") };

  waiting.push(tap);
  store();
  flush();
  redraw();
  return tap;
}

/** @param {typeof onReply} taker */
export function beginQueue(taker) {
  onReply = taker;
  waiting.push(...stored());
}
