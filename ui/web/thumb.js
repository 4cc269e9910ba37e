/** Keeping a thumb from landing on something that was not there when it set off. */

/** A click comes a moment after the thumb has lifted. */
const AFTER_LIFTING_MS = 80;
const LONGEST_MS = 1500;
/** Nobody sees a new button and taps it in less time than this. */
const REACTION_MS = 250;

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
export function pauseTaps() {
  document.body.classList.add("paused");
  clearTimeout(pause);
  pause = setTimeout(() => document.body.classList.remove("paused"), REACTION_MS);
}

/** @param {Event} event */
function dropIfPaused(event) {
  if (!document.body.classList.contains("paused")) return;
  event.preventDefault();
  event.stopPropagation();
}

addEventListener("click", dropIfPaused, { capture: true });
