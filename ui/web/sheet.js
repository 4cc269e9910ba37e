/** The box that slides up over the page. Other files say what is in it. */
import { button, h, show } from "./dom.js";
import { openSheet, state } from "./state.js";
import { isSending } from "./taps.js";
import { pauseTaps } from "./thumb.js";
import { sentence } from "./toned.js";

const dialog = /** @type {HTMLDialogElement} */ (document.getElementById("sheet"));
/** @type {import("./state.js").Sheet | null} */
let shown = null;
/** @type {Element | null} */
let slotShown = null;

dialog.addEventListener("cancel", () => openSheet(null));
addEventListener("popstate", () => openSheet(null));
dialog.addEventListener("click", (event) => event.target === dialog && openSheet(null));

/** @param {{problem: string}} fetched */
export function problemWith({ problem }) {
  return problem && h("p.problem", { role: "alert" }, sentence(problem));
}

/** @param {import("./dom.js").Child} trouble What has gone wrong, which the sheet would hide. */
export function drawSheet(trouble) {
  const { sheet } = state;

  if (sheet !== shown) {
    show(dialog, []);
    pauseTaps();
  }
  shown = sheet;
  if (!sheet) {
    dialog.close();
    return;
  }
  const close = button(".close", "×", () => openSheet(null), { "aria-label": "Close" });
  const header = h("header", {}, h("h2", { id: "sheet-title" }, sheet.title()), close);
  const classes = [sheet.tall && "tall", isSending(sheet) && "sending"].filter(Boolean).join(" ");
  const content = [header, h("div.trouble", {}, trouble), ...sheet.draw()];

  show(dialog, [h("section", { class: classes, tabindex: -1, autofocus: true }, content)]);
  if (!dialog.open) dialog.showModal();
  const opened = dialog.querySelector(".slot.open");

  // A form's choices may open below the fold, behind its preview.
  if (opened && opened !== slotShown) opened.scrollIntoView({ block: "nearest" });
  slotShown = opened;
  // This gives Back a step to take that is not out of the game. One serves for every sheet.
  if (history.state !== "sheet") history.pushState("sheet", "");
}
