/** Keeping a thumb from landing on something that was not there when it set off. */

import { REACTION_MS, othersHaveJustPlayed } from "./seen.js";

/** A click comes a moment after the thumb has lifted. */
const AFTER_LIFTING_MS = 80;
const LONGEST_MS = 1500;
/** Nobody sees a new button and taps it in less time than this. */
const GLIMPSE_MS = 250;
/** Two taps that are closer than this were one intention. */
const DOUBLE_TAP_MS = 350;
/** In pixels. A button that moves less than this is still under the thumb. */
const SLIP = 24;

let isDown = false;
let timer = 0;
let pause = 0;
/** @type {(() => void) | null} */
let held = null;

/** @param {number} delay */
function releaseAfter(delay) {
  clearTimeout(timer);
  timer = setTimeout(() => {
    const change = held;

    isDown = false;
    held = null;
    if (change) change();
  }, delay);
}

addEventListener("pointerdown", () => {
  isDown = true;
  releaseAfter(LONGEST_MS);
});
addEventListener("pointerup", () => releaseAfter(AFTER_LIFTING_MS));
addEventListener("pointercancel", () => releaseAfter(0));
addEventListener("click", () => releaseAfter(0));

/**
 * Holds a change back while a thumb is down. Of several, only the last is made.
 * @param {() => void} change
 */
export function whenThumbIsUp(change) {
  if (isDown) held = change;
  else change();
}

/** For when the buttons are replaced: the second of a hasty pair of taps is not for the new. */
export function pauseTaps(milliseconds = GLIMPSE_MS) {
  document.body.classList.add("paused");
  clearTimeout(pause);
  pause = setTimeout(() => document.body.classList.remove("paused"), milliseconds);
}

/** @type {WeakMap<Element, number>} When each button that has changed may be tapped. */
const changedButtons = new WeakMap();
/** @type {(label: string) => void} */
let onTooSoon = () => {};
let lastClick = { at: -Infinity, button: /** @type {Element | null} */ (null) };
let isRepeat = false;

/**
 * A button that now does something else takes no tap until the player could have read it. He needs
 * no time for that if he changed it himself, unless he could not know what it would become.
 * @param {HTMLElement} button
 */
export function noteChangedButton(button) {
  const isSurprise = button === lastClick.button && "surprises" in button.dataset;

  if (isSurprise || othersHaveJustPlayed()) {
    changedButtons.set(button, performance.now() + REACTION_MS);
  } else {
    changedButtons.delete(button);
  }
}

/** The counting button, such as Shock, that the player may be about to tap again. */
export function burstButton() {
  const { at, button } = lastClick;

  return button && button.matches(".burst") && performance.now() - at < REACTION_MS ? button : null;
}

/**
 * Draws the page. A button that this moves by more than a thumb's slip, or that it lays over the
 * cards, is treated as one that has changed.
 * @param {() => void} draw
 */
export function watchingButtons(draw) {
  const all = () => Array.from(document.querySelectorAll("[data-does]"));
  const topOf = (/** @type {Element} */ button) => button.getBoundingClientRect().top;
  const tops = new Map(all().map((button) => [button, topOf(button)]));

  draw();
  for (const button of all()) {
    const top = tops.get(button);
    const hasMoved =
      top === undefined ? button.closest(".news") : Math.abs(topOf(button) - top) > SLIP;

    if (hasMoved) changedButtons.set(button, performance.now() + REACTION_MS);
  }
}

/** @param {typeof onTooSoon} teller It is told of each tap that is dropped for that reason. */
export function whenTapIsTooSoon(teller) {
  onTooSoon = teller;
}

/** Whether the tap in hand is the second half of a double tap. */
export const isDoubleTap = () => isRepeat;

/** @param {MouseEvent} event */
function judgeClick(event) {
  const button = event.target instanceof Element ? event.target.closest("button") : null;
  const isTooSoon = button && event.timeStamp < (changedButtons.get(button) || 0);

  isRepeat = Boolean(button) && button === lastClick.button;
  isRepeat = isRepeat && event.timeStamp - lastClick.at < DOUBLE_TAP_MS;
  lastClick = { at: event.timeStamp, button };
  if (!isTooSoon && !document.body.classList.contains("paused")) return;
  event.preventDefault();
  event.stopPropagation();
  if (!button || !isTooSoon || isRepeat) return;
  onTooSoon(button.getAttribute("aria-label") || button.innerText.split("\n")[0]);
}

addEventListener("click", judgeClick, { capture: true });
