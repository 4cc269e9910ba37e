/** Correcting the record: the numbers and settings of one piece, or of the game itself. */
import { button, h } from "./dom.js";
import { Fetched, address } from "./server.js";
import { problemWith } from "./sheet.js";
import { openSheet, redraw } from "./state.js";
import { run } from "./taps.js";

/** @typedef {import("./types.js").Field} Field */

/** @param {string} sign @param {string} label @param {string} [line] None at the end of a range. */
function drawStepper(sign, label, line = "") {
  const step = () => run(label, line, { stays: true, quiet: true, counts: true });

  return button("", sign, step, { "aria-label": label, disabled: !line });
}

/** @param {Field} field */
export function drawNumber({ label, value, less, more }) {
  return h(
    "div.number",
    {},
    h("span", {}, label),
    drawStepper("−", `${label}: one less`, less),
    h("output", {}, value),
    drawStepper("+", `${label}: one more`, more)
  );
}

/** @param {Field} field @param {{label: string}} opened The one whose choices are on show. */
function drawField(field, opened) {
  const { label, value, choices } = field;
  const isOpen = opened.label === label;
  const toggle = () => {
    opened.label = isOpen ? "" : label;
    redraw();
  };
  const drawChoice = (/** @type {import("./types.js").Offer} */ choice) =>
    button("", choice.label, () => run(label, choice.line || "", { stays: true, quiet: true }), {
      "aria-pressed": String(choice.on),
    });

  if (!choices) return h("div.slot", {}, drawNumber(field));
  return h(
    "div.slot",
    { class: isOpen && "open" },
    button(".row", [h("span", {}, label), h("b", {}, value)], toggle, {
      "aria-expanded": `${isOpen}`,
    }),
    isOpen && h("div.choices", {}, choices.map(drawChoice))
  );
}

/** @param {string} name @param {string} [piece] Without one, it is the game's own record. */
export function openRecord(name, piece) {
  /** @type {Fetched<{fields: Field[]}>} */
  const record = new Fetched();
  const opened = { label: "" };
  const advice = piece
    ? "This changes only the record: no test is asked for."
    : "To correct a unit or a side, tap its name.";

  openSheet({
    tall: true,
    title: () => `Correct ${name}`,
    refresh: () => record.load(address("/record", { piece })),
    draw: () => [
      h(
        "div.scroll",
        {},
        problemWith(record),
        h("p.faint", {}, advice),
        record.data && record.data.fields.map((field) => drawField(field, opened))
      ),
    ],
  });
}
