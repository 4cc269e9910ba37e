/** The foot of the page: what has just happened, the buttons that never go, and the tabs. */
import { button, h } from "./dom.js";
import { drawFailure } from "./failure.js";
import { openHand } from "./hand.js";
import { openMore, openReport } from "./more.js";
import { offerButton } from "./offers.js";
import { firstQuestion, openQuestion, standing } from "./question.js";
import { isStuck, waiting } from "./queue.js";
import { ownPart, picture, redraw, state } from "./state.js";
import { act, undo } from "./taps.js";
import { spans } from "./toned.js";

/** @param {import("./types.js").View} rows */
function runTogether(rows) {
  return rows.flatMap((row) => [...spans(row[row.length - 1]), " "]);
}

function drawMessage() {
  const { latest, revision, over, following } = picture();
  const { notice } = state;
  const fresh = notice && notice.revision >= revision ? notice : null;
  const offered = [...following, ...(fresh ? fresh.offers : [])];
  const offers = offered.map((offer) => offerButton(offer, ".offer"));
  const question = firstQuestion();

  if (!question) {
    return h(
      "div.message",
      {},
      h("p", { role: "status" }, runTogether(fresh ? fresh.said : latest)),
      offers,
      over && button(".offer", "Report", openReport)
    );
  }
  const isOwn = standing(question) === "asked";

  return h(
    "div.message",
    { class: isOwn && "asking" },
    h("p", { role: "status" }, h("b", {}, `${question.who}: `), question.text),
    offers,
    standing(question) && button(isOwn ? ".primary" : "", "Answer", () => openQuestion(question))
  );
}

/** A tap that is held up is this phone's last change, though the game has yet to hear of it. */
function drawUndo() {
  const last = waiting[waiting.length - 1];
  const words = last && (isStuck || state.link !== "live") ? last.label : ownPart().undo;

  return button(".undo", ["Undo", h("small", {}, words)], undo, {
    disabled: !words || Boolean(last && last.undoes),
    "data-does": words,
    "data-surprises": true,
  });
}

function drawButtons() {
  const { hand, moves } = picture();
  const [{ label, action } = { label: "Next", action: "" }] = moves;

  return h(
    "div.always",
    {},
    drawUndo(),
    hand && button("", "Dice", openHand),
    button(".primary", label, () => action && act(label, action), { disabled: !action })
  );
}

/** @param {typeof state.tab} tab @param {string} label @param {boolean} [calls] */
function drawTab(tab, label, calls) {
  const choose = () => {
    if (tab === "units") state.force = "";
    state.tab = tab;
    redraw();
  };

  return button("", label, choose, {
    "aria-current": tab === state.tab && "page",
    class: calls && "calls",
  });
}

export function drawDock() {
  const { turn, checklist } = picture();

  return h(
    "footer.dock",
    {},
    h("div.messages", {}, drawMessage(), !state.sheet && drawFailure()),
    drawButtons(),
    h(
      "nav",
      {},
      drawTab("units", "Units"),
      drawTab("turn", turn, Boolean(checklist)),
      drawTab("log", "Log"),
      button("", "More", openMore, { "aria-haspopup": "dialog" })
    )
  );
}
