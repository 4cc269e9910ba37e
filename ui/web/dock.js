/** The foot of the page: the news and the question, the buttons that never go, and the tabs. */
import { button, h } from "./dom.js";
import { drawFailure } from "./failure.js";
import { openHand } from "./hand.js";
import { openMore, openReport } from "./more.js";
import { drawLatest, drawTasks, place } from "./news.js";
import { readyLine } from "./picks.js";
import { firstQuestion, openQuestion, standing } from "./question.js";
import { isStuck, waiting } from "./queue.js";
import { ownPart, picture, redraw, state } from "./state.js";
import { act, run, undo } from "./taps.js";
import { burstButton } from "./thumb.js";
import { spans } from "./toned.js";

/** The open question; or with none, what the game is waiting for. */
function drawAsked() {
  const { waiting: awaited, over } = picture();
  const question = firstQuestion();

  if (!question) {
    return place("asked", {}, spans(awaited), [over && button(".primary", "Report", openReport)]);
  }
  const isOwn = standing(question) === "asked";

  return place(
    isOwn ? "asked.own" : "asked.open",
    {},
    [h("b.caption", {}, `${question.who} to answer `), question.text],
    [standing(question) && button(isOwn ? ".primary" : "", "Answer", () => openQuestion(question))]
  );
}

/** The news grows upwards, but not over a card's button while a thumb is still drumming on it. */
function drawNews() {
  const tapped = burstButton();
  const shown = document.querySelector(".dock > .news");
  const { bottom, height } = shown ? shown.getBoundingClientRect() : { bottom: 0, height: 0 };
  const room = tapped && Math.max(height, bottom - tapped.getBoundingClientRect().bottom);

  return h(
    "div.news",
    { style: room ? `max-height: ${room}px` : undefined },
    !state.sheet && drawFailure(),
    drawLatest(),
    drawTasks(),
    drawAsked()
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

/** While supports are being picked, the game goes on once both sides say that they are ready. */
function drawNext() {
  const { moves } = picture();
  const ready = readyLine();
  const [{ label, action } = { label: "Next", action: "" }] = moves;

  if (ready === undefined) {
    return button(".primary", label, () => action && act(label, action), { disabled: !action });
  }
  return button(".primary", ready ? "Ready" : "Waiting", () => run("Ready", ready), {
    disabled: !ready,
    "data-does": ready,
  });
}

function drawButtons() {
  const { hand } = picture();

  return h("div.always", {}, drawUndo(), hand && button("", "Dice", openHand), drawNext());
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
    drawNews(),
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
