/** The menu of all that has no button of its own, and the report. */
import { button, h } from "./dom.js";
import { menu } from "./offers.js";
import { openRecord } from "./record.js";
import { Fetched, address } from "./server.js";
import { problemWith } from "./sheet.js";
import { openSheet, picture } from "./state.js";
import { run } from "./taps.js";

/** The report of a very long game takes far longer to make than any other reply. */
const REPORT_PATIENCE_MS = 120000;

/** The report is a page of its own, in a frame where nothing can run. */
export function openReport() {
  /** @type {Fetched<{html: string}>} */
  const report = new Fetched(REPORT_PATIENCE_MS);

  openSheet({
    tall: true,
    title: () => (picture().over ? "The game is over" : "The battle so far"),
    // It replays the whole game, so it is not made again for each picture.
    refresh: () => report.data || report.isLoading || report.load("/report"),
    draw: () => [
      problemWith(report),
      report.isLoading && h("p.scroll.faint", {}, "Writing the report…"),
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
 * @param {string} [piece] Only the commands that fit it are listed.
 * @param {(commands: import("./dom.js").Child) => import("./dom.js").Child[]} [surround]
 */
export function openCommands(title, piece, surround = (commands) => [commands]) {
  /** @type {Fetched<{commands: import("./types.js").Offer[]}>} */
  const list = new Fetched();

  openSheet({
    tall: true,
    title: () => title,
    refresh: () => list.data || list.load(address("/commands", { piece })),
    draw: () => [
      h("div.scroll", {}, problemWith(list), surround(list.data && menu(list.data.commands))),
    ],
  });
}

export function openMore() {
  const redo = () => run("Redo", "redo", { quiet: true });
  const correct = () => openRecord("the game");

  openCommands(picture().title, undefined, (commands) => [
    h(
      "div.choices.actions",
      {},
      button("", "Redo", redo),
      button("", "Report", openReport),
      button("", "Correct the record", correct)
    ),
    h("h3", {}, "Everything else"),
    commands,
    drawPrompt(),
  ]);
}
