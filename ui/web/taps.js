/** What a tap on a button sends. */
import { enqueue, waiting } from "./queue.js";
import { address } from "./server.js";
import { picture, state } from "./state.js";

/** @typedef {import("./queue.js").Tap} Tap */

/** @type {WeakMap<Tap, import("./state.js").Sheet>} The sheet that each closes if it is taken. */
export const finishes = new WeakMap();

/**
 * @param {Omit<Tap, "key" | "revision">} what
 * @param {boolean} [stays] The sheet that is open stays so.
 */
export function send(what, stays) {
  const sheet = stays ? null : state.sheet;

  // A sheet that is waiting to close must not give its command twice.
  if (sheet && isSending(sheet)) return;
  state.refusal = null;
  const tap = enqueue({ ...what, revision: picture().revision });

  if (sheet) finishes.set(tap, sheet);
}

/** @param {import("./state.js").Sheet} sheet */
export const isSending = (sheet) => waiting.some((tap) => finishes.get(tap) === sheet);

/**
 * @param {string} label
 * @param {string} line
 * @param {{question?: number, stays?: boolean, quiet?: boolean, follows?: boolean}} options
 */
export function run(label, line, { question, stays, ...manner } = {}) {
  send({ label, url: address("/run", { question }), body: line, ...manner }, stays);
}

/**
 * @param {string} label
 * @param {string} action
 * @param {{piece?: string, quiet?: boolean, follows?: boolean}} options
 */
export function act(label, action, { piece, ...manner } = {}) {
  send({ label, url: address("/act", { piece }), body: action, ...manner });
}

/**
 * How many such taps are still on their way.
 * @param {string} action
 * @param {string} piece
 */
export function countWaiting(action, piece) {
  const url = address("/act", { piece });

  return waiting.filter((tap) => tap.url === url && tap.body === action).length;
}

/** @param {string} label @param {string} piece @param {string} field @param {number} amount */
export function adjust(label, piece, field, amount) {
  const url = address("/adjust", { piece, field });

  send({ label, url, body: String(amount), quiet: true }, true);
}
