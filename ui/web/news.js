/**
 * What has just happened, and what to do on the table. Each has a place of its own, above the
 * question that is being asked, so that none of the three hides another.
 */
import { button, h } from "./dom.js";
import { offerButton, takeOffer } from "./offers.js";
import { openSheet, picture, redraw, state } from "./state.js";
import { keep, kept } from "./storage.js";
import { isSending } from "./taps.js";
import { pauseTaps } from "./thumb.js";
import { runTogether } from "./toned.js";

/** @typedef {import("./types.js").Task & {key: string}} Task */
/** @typedef {import("./dom.js").Child} Child */

/** @type {string[]} The keys of the tasks that this phone has dismissed. */
let done = kept("done").flat();
/** The list is drawn afresh after each, so that what is left is read from its top. */
let dismissals = 0;
/** @type {{key: string, action?: string} | null} The task whose button was last tapped. */
let inHand = null;

/**
 * @param {string} classes
 * @param {Record<string, string | number>} properties
 * @param {Child[]} words
 * @param {Child[]} buttons
 */
export function place(classes, properties, words, buttons) {
  const scroller = h("div.words", {}, h("div", {}, words));

  return h(`section.place.${classes}`, properties, scroller, buttons);
}

export function drawLatest() {
  const { latest, earlier, revision } = picture();
  const { notice } = state;
  const fresh = notice && notice.revision >= revision ? notice : null;
  const words = [
    h("b.caption", {}, "Just now "),
    ...runTogether(fresh ? fresh.said : latest),
    earlier.length > 0 && h("span.faint", {}, "Before that: ", runTogether(earlier)),
  ];
  const offers = fresh ? fresh.offers.map((offer) => offerButton(offer, ".offer")) : [];

  // The key makes a new event start at the top, however far the last was scrolled.
  return place("latest", { role: "status", "data-key": revision }, words, offers);
}

/**
 * The same words may be due twice in a Phase, so each task is also known by its turn among them.
 * @returns {Task[]}
 */
function keyedTasks() {
  const { tasks, moment } = picture();

  return tasks.map((task, index) => {
    const before = tasks.slice(0, index).filter(({ text }) => text === task.text).length;

    return { ...task, key: [moment, task.since || 0, before, task.text].join(" ") };
  });
}

/**
 * A task that goes, as with Undo, is shown again if it comes back. If another player has just done
 * it, the form in which this one was doing it closes.
 */
export function forgetEndedTasks() {
  const keys = keyedTasks().map(({ key }) => key);
  const { sheet } = state;

  if (inHand && !keys.includes(inHand.key)) {
    const isItsForm = sheet && `${sheet.command} `.startsWith(`${inHand.action} `);

    if (isItsForm && !isSending(sheet)) openSheet(null);
    inHand = null;
  }
  done = done.filter((key) => keys.includes(key));
  keep("done", done);
}

/** @param {Task} task */
function drawTask({ key, text, offers = [] }) {
  const drawOffer = (/** @type {import("./types.js").Offer} */ offer) => {
    const take = () => {
      inHand = { key, action: offer.action };
      takeOffer(offer);
    };

    return button("", offer.label, take, { "data-does": `${offer.action} ${offer.piece}` });
  };

  return h("li", {}, text, offers.length > 0 && h("div.offers", {}, offers.map(drawOffer)));
}

/** Done is only for the tasks that are in view or above it, so that none goes unread. */
function countTasksSeen() {
  const list = document.querySelector(`${state.sheet ? "dialog" : ".dock"} .tasks .words`);
  const bottomOf = (/** @type {Element} */ element) => element.getBoundingClientRect().bottom;
  const items = list ? Array.from(list.querySelectorAll("li")) : [];

  return Math.max(1, items.filter((item) => list && bottomOf(item) <= bottomOf(list) + 1).length);
}

export function drawTasks() {
  const tasks = keyedTasks().filter(({ key }) => !done.includes(key));
  const keys = tasks.map(({ key }) => key);
  const dismiss = () => {
    done = [...done, ...keys.slice(0, countTasksSeen())];
    dismissals++;
    keep("done", done);
    pauseTaps();
    redraw();
  };

  if (tasks.length === 0) return null;
  const title = `To do on the table${tasks.length > 1 ? ` (${tasks.length})` : ""}`;

  return place(
    "tasks",
    { "aria-live": "polite", "data-key": dismissals },
    [h("b.caption", {}, title), h("ul", {}, tasks.map(drawTask))],
    [button("", "Done", dismiss, { "data-does": keys.join("\n") })]
  );
}
