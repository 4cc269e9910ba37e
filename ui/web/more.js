/** The menu of all that has no button of its own, and the report. */
import { button, h } from "./dom.js";
import { menu } from "./offers.js";
import { Fetched, address } from "./server.js";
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

/**
 * @param {string} title
 * @param {string} [piece] Its commands come first. Without one, they are the seat's own force's.
 * @param {() => import("./dom.js").Child[]} [drawTop]
 */
export function openCommands(title, piece, drawTop = () => []) {
  /** @type {Fetched<{commands: import("./types.js").Offer[]}>} */
  const list = new Fetched();

  openSheet({
    tall: true,
    title: () => title,
    refresh: () => list.data || list.load(address("/commands", { piece })),
    draw: () => [
      h("div.scroll", {}, drawTop(), problemWith(list), list.data && menu(list.data.commands)),
    ],
  });
}

export function openMore() {
  const redo = () => run("Redo", "redo", { quiet: true });

  openCommands(picture().title, undefined, () => [
    h("div.choices", {}, button("", "Redo", redo), button("", "Report", openReport)),
    drawPrompt(),
    h("h3", {}, "Every command"),
  ]);
}
