/** Keypads for the faces of dice, for counts of them, and for numbers. */
import { button, h } from "./dom.js";
import { redraw } from "./state.js";
import { die } from "./toned.js";

/** @typedef {{text: string}} Typed What has been tapped in so far. */

const FACES = [1, 2, 3, 4, 5, 6];

/** @param {Typed} typed @param {import("./dom.js").Child} face @param {() => string} change */
function key(typed, face, change, properties = {}) {
  const press = () => {
    typed.text = change();
    redraw();
  };

  return button("", face, press, properties);
}

/** @param {Typed} typed */
function rubOut(typed) {
  const properties = { "aria-label": "Rub out", class: "rub-out", disabled: !typed.text };

  return key(typed, "⌫", () => typed.text.slice(0, -1), properties);
}

/**
 * @param {Typed} typed The face that is chosen is lit, so there is nothing to rub out.
 * @param {number} sides
 */
function oneFacePad(typed, sides) {
  const keys = FACES.slice(0, sides).map((face) =>
    key(typed, die(face), () => `${face}`, {
      "aria-label": face,
      "aria-pressed": `${typed.text === `${face}`}`,
    })
  );

  return h("div.pad.faces", {}, h("div.keys", {}, keys));
}

/** @param {Typed} typed @param {number} wanted How many faces, or 0 for any number. */
export function facesPad(typed, wanted, sides = 6) {
  if (wanted === 1) return oneFacePad(typed, sides);
  const faces = Array.from(typed.text, (face) => die(Number(face)));
  const blanks = Array.from({ length: wanted - faces.length }, () => h("span.die.blank"));
  const isFull = wanted > 0 && faces.length >= wanted;
  const keys = FACES.slice(0, sides).map((face) =>
    key(typed, die(face), () => typed.text + face, { "aria-label": face, disabled: isFull })
  );
  const hint = !wanted && !typed.text && h("span.faint", {}, "Tap in the faces that you rolled");

  return h(
    "div.pad.faces",
    {},
    h("output", { class: Math.max(wanted, faces.length) > 7 && "many" }, faces, blanks, hint),
    rubOut(typed),
    h("div.keys", {}, keys)
  );
}

/**
 * @param {Typed} typed
 * @param {string} hint
 * @param {"" | "-" | " "} extra A key for a minus sign, or for the space between two numbers.
 */
export function numberPad(typed, hint, extra) {
  const digit = (/** @type {string} */ text) => key(typed, text, () => typed.text + text);
  const signed = () => (typed.text.startsWith("-") ? typed.text.slice(1) : `-${typed.text}`);

  return h(
    "div.pad.numbers",
    {},
    h("output", {}, typed.text || h("span.faint", {}, hint)),
    rubOut(typed),
    h(
      "div.keys",
      {},
      Array.from("1234567890", digit),
      extra === "-" && key(typed, "Plus or minus", signed, { class: "extra" }),
      extra === " " && key(typed, "Next die", () => `${typed.text} `, { class: "extra" })
    )
  );
}

/**
 * A row of numbers for each thing that is counted, such as hits.
 * @param {number[]} chosen
 * @param {{label: string, most: number}[]} counts
 */
export function countsPad(chosen, counts) {
  const rows = counts.map(({ label, most }, row) => {
    const keys = Array.from({ length: most + 1 }, (_, count) => {
      const choose = () => {
        chosen[row] = count;
        redraw();
      };

      return button("", `${count}`, choose, {
        "aria-label": `${label}: ${count}`,
        "aria-pressed": `${chosen[row] === count}`,
      });
    });

    return h("div", {}, h("h3", {}, label), h("div.keys", {}, keys));
  });

  return h("div.counts.scroll", {}, rows);
}
