/** The menu of all that has no button of its own, and the report. */
import { button, h } from "./dom.js";
import { menu } from "./offers.js";
import { Fetched } from "./server.js";
import { problemWith } from "./sheet.js";
import { openSheet, picture } from "./state.js";
import { run } from "./taps.js";

/** The report is a page of its own, in a frame where nothing can run. */
export function openReport() {
  /** @type {Fetched<{html: string}>} */
  const report = new Fetched();

  openSheet({
    tall: true,
    title: () => (picture().over ? "The game is over" : "The battle so far"),
    // It replays the whole game, so it is not made again for each picture.
    refresh: () => report.data || report.load("/report"),
    draw: () => [
      problemWith(report),
      report.data && h("iframe", { title: "The report", sandbox: "", srcdoc: report.data.html }),
    ],
  });
}

function drawPrompt() {
  const onsubmit = (/** @type {SubmitEvent} */ event) => {
    const line = String(new FormData(/** @type {HTMLFormElement} */ (event.target)).get("line"));

    event.preventDefault();
    run(line, line);
  };
  const input = h("input", {
    name: "line",
    required: true,
    placeholder: "Type a command",
    "aria-label": "Type a command",
    autocapitalize: "off",
    spellcheck: "false",
  });

  return h("form.prompt", { onsubmit, autocomplete: "off" }, input, h("button", {}, "Run"));
}

export function openMore() {
  /** @type {Fetched<import("./types.js").Selected>} */
  const own = new Fetched();

  openSheet({
    tall: true,
    title: () => picture().title,
    refresh: () => own.load("/piece"),
    draw: () => [
      h(
        "div.scroll",
        {},
        h(
          "div.choices",
          {},
          button("", "Redo", () => run("Redo", "redo", { quiet: true })),
          button("", "Report", openReport)
        ),
        drawPrompt(),
        h("h3", {}, "Every command"),
        problemWith(own),
        own.data && menu(own.data.commands)
      ),
    ],
  });
}
