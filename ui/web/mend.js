/** The sheet for one step of the log, from which it is changed or struck out. */
import { button, h } from "./dom.js";
import { drawDifferences, isSameStep, openForm } from "./form.js";
import { Fetched, address } from "./server.js";
import { problemWith } from "./sheet.js";
import { openSheet, state } from "./state.js";
import { isSending, run } from "./taps.js";
import { view } from "./toned.js";

/** @typedef {import("./types.js").Mendable} Mendable */

/** @param {number} step @param {Mendable} mendable @param {boolean} isFresh */
function drawStep(step, { was, line, preview, form }, isFresh) {
  const change = () => form && openForm("Change a step", form, { mending: { step, was } });
  const strike = () => run("Strike out", line);

  return [
    h(
      "div.scroll",
      {},
      h("div.question", {}, view(was)),
      h("h3", {}, "If it is struck out"),
      drawDifferences(preview)
    ),
    h(
      "footer",
      {},
      form && button("", "Change it…", change),
      button(".danger", "Strike it out", strike, { disabled: !isFresh || Boolean(preview.refusal) })
    ),
  ];
}

/** @param {number} step */
export function openStep(step) {
  /** @type {Fetched<Mendable>} */
  const fetched = new Fetched();
  /** @type {import("./state.js").Sheet} */
  const sheet = {
    title: () => "Mend the log",
    async refresh() {
      const before = fetched.data;

      await fetched.load(address("/step", { step }));
      const isOver = before && (fetched.status === 404 || !isSameStep(before, fetched.data));

      if (isOver && state.sheet === sheet && !isSending(sheet)) openSheet(null);
    },
    draw: () => [
      problemWith(fetched),
      ...(fetched.data ? drawStep(step, fetched.data, !fetched.isLoading && !fetched.problem) : []),
    ],
  };

  openSheet(sheet);
}
