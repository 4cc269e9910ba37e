/** The foot of the page: what has just happened, the buttons that never go, and the tabs. */
import { button, h } from "./dom.js";
import { drawFailure } from "./failure.js";
import { openHand } from "./hand.js";
import { openMore, openReport } from "./more.js";
import { offerButton } from "./offers.js";
import { firstQuestion, openQuestion, standing } from "./question.js";
import { picture, redraw, state } from "./state.js";
import { act, run } from "./taps.js";
import { spans } from "./toned.js";

/** @param {import("./types.js").View} rows */
function runTogether(rows) {
  return rows.flatMap((row) => [...spans(row[row.length - 1]), " "]);
}

function drawMessage() {
  const { latest, revision, over } = picture();
  const { notice } = state;
  const fresh = notice && notice.revision >= revision ? notice : null;
  const offers = fresh && fresh.offers.map((offer) => offerButton(offer, ".offer"));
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

function drawButtons() {
  const { hand, moves } = picture();
  const [{ label, action } = { label: "Next", action: "" }] = moves;

  return h(
    "div.always",
    {},
    button("", "Undo", () => run("Undo", "undo", { quiet: true, follows: true })),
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
