/** What a tap on a button sends. */
import { enqueue, waiting } from "./queue.js";
import { pageNumber, seenRevision } from "./seen.js";
import { address } from "./server.js";
import { state } from "./state.js";
import { isDoubleTap } from "./thumb.js";

/** @typedef {import("./queue.js").Tap} Tap */
/** @typedef {import("./types.js").Question} Question */
/** @typedef {Pick<Tap, "counts" | "quiet" | "isHand" | "undoes"> & {revision?: number}} Manner */

/** @type {WeakMap<Tap, import("./state.js").Sheet>} The sheet that each closes if it is taken. */
export const finishes = new WeakMap();

/** @param {string} route @param {Record<string, string | number | undefined>} [query] */
const fromThisPage = (route, query) => address(route, { ...query, page: pageNumber });

/**
 * @param {Pick<Tap, "label" | "url" | "body"> & Manner} what
 * @param {boolean} [stays] The sheet that is open stays so.
 */
function send(what, stays) {
  const sheet = stays ? null : state.sheet;
  const { revision = seenRevision() } = what;

  // A sheet that is waiting to close must not give its command twice.
  if ((sheet && isSending(sheet)) || (isDoubleTap() && !what.counts)) return;
  state.refusal = null;
  const tap = enqueue({ ...what, revision });

  if (sheet) finishes.set(tap, sheet);
}

/** @param {import("./state.js").Sheet} sheet */
export const isSending = (sheet) => waiting.some((tap) => finishes.get(tap) === sheet);

/**
 * @param {string} label
 * @param {string} line
 * @param {{question?: Question, stays?: boolean} & Manner} options
 */
export function run(label, line, { question, stays, ...manner } = {}) {
  const query = question && { question: question.slot, serial: question.serial };

  send({ label, url: fromThisPage("/run", query), body: line, ...manner }, stays);
}

/**
 * @param {string} label
 * @param {string} action
 * @param {{piece?: string} & Manner} options
 */
export function act(label, action, { piece, ...manner } = {}) {
  send({ label, url: fromThisPage("/act", { piece }), body: action, ...manner });
}

export function undo() {
  send({ label: "Undo", url: fromThisPage("/undo"), body: "", quiet: true, undoes: true });
}

/** @param {Tap} refused @param {string} way The words of one of its refusal's overrules. */
export function overrule({ label, url, body, isHand }, way) {
  const [plain] = url.split("&overrule=");

  send({ label, url: `${plain}&overrule=${encodeURIComponent(way)}`, body, isHand });
}

/**
 * How many such taps are still on their way.
 * @param {string} action
 * @param {string} piece
 */
export function countWaiting(action, piece) {
  const start = `${address("/act", { piece })}&`;

  return waiting.filter((tap) => tap.url.startsWith(start) && tap.body === action).length;
}

/** @param {string} line Whether that command is still on its way. */
export const isWaiting = (line) => waiting.some((tap) => tap.body === line);
