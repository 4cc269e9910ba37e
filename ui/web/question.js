/** The open questions, and the sheet that answers one. */
import { button, h } from "./dom.js";
import { drawLatest, drawTasks } from "./news.js";
import { offerButton } from "./offers.js";
import { countsPad, facesPad, numberPad } from "./pad.js";
import { openSheet, ownPath, picture, redraw, state } from "./state.js";
import { isSending, run } from "./taps.js";
import { view } from "./toned.js";

/** @typedef {import("./types.js").Question} Question */
/** @typedef {import("./types.js").Pad} Pad */
/** @typedef {{text: string, chosen: number[], givesFaces: boolean}} Entry What is tapped in. */

/**
 * Whether this seat is asked it, may answer it as a friend, or neither.
 * @param {Question} question
 */
export const standing = (question) => question.seats && question.seats[ownPath()];

/**
 * The seat's own question, or else the oldest.
 * @returns {Question | undefined}
 */
export function firstQuestion() {
  const { questions } = picture();

  return questions.find((question) => standing(question) === "asked") || questions[0];
}

/**
 * The question as the picture now has it, unless it has been answered or taken back.
 * @param {Question} question
 */
function stillAsked({ slot, serial }) {
  const open = picture().questions.filter(standing);

  return open.find((each) => each.serial === serial && (serial > 0 || each.slot === slot));
}

/** @param {Question} question @param {Pad} pad @param {Entry} entry */
function drawPad(question, pad, entry) {
  const { start, dice = 0, sides = 6, label, least = 0, counts = [] } = pad;
  const large = sides > 6;
  const give = (/** @type {string} */ line) => () => run(question.title, line, { question });
  const drawFooter = (/** @type {string} */ line, /** @type {boolean} */ isWhole) =>
    h(
      "footer",
      {},
      !label && button("", "Roll for me", give("answer roll")),
      button(".primary", "Enter", give(line), { disabled: !isWhole })
    );
  const { text, chosen } = entry;

  if (counts.length > 0 && !entry.givesFaces) {
    const isWhole = counts.every((_, row) => row in chosen);

    return [countsPad(chosen, counts), drawFooter([start, ...chosen].join(" "), isWhole)];
  }
  if (label) {
    const keys = numberPad(entry, label, least < 0 ? "-" : "");

    return [keys, drawFooter(`${start} ${text}`, /\d/.test(text))];
  }
  return [
    large ? numberPad(entry, "The faces", " ") : facesPad(entry, dice, sides),
    drawFooter(`answer ${text}`, large ? /\d/.test(text) : text.length >= dice),
  ];
}

/** @param {Entry} entry */
function drawSwitch(entry) {
  return button("", entry.givesFaces ? "Give the count" : "Give the faces", () => {
    entry.givesFaces = !entry.givesFaces;
    redraw();
  });
}

/** @param {Question} question @param {Entry} entry */
function drawQuestion(question, entry) {
  const { answers = [], more = [], pad } = question;
  const buttons = answers.map((answer) => offerButton(answer, "", question));
  const takesEither = Boolean(pad && pad.counts && pad.dice);

  // The sheet may open by itself, over what has just led to the question.
  return [
    h("div.news", {}, drawLatest(), drawTasks()),
    h(
      "div.scroll",
      {},
      h("p.question", {}, question.text),
      question.secret && h("p.secret", {}, "The other side will not see your answer."),
      view(more)
    ),
    h("div.answers", { class: !pad && "only" }, takesEither && drawSwitch(entry), buttons),
    ...(pad ? drawPad(question, pad, entry) : []),
  ];
}

/** @param {Question} question */
export function openQuestion(question) {
  const entry = { text: "", chosen: [], givesFaces: false };
  /** @type {import("./state.js").Sheet} */
  const sheet = {
    title: () => `${question.who}: ${question.title}`,
    draw: () => drawQuestion(question, entry),
    // It closes if somebody else answers, so that no answer goes to a question that was not read.
    refresh() {
      const same = stillAsked(question);

      if (same) question = same;
      else if (!isSending(sheet)) openSheet(null);
    },
  };

  openSheet(sheet);
}

export function openOwnQuestion() {
  const question = firstQuestion();

  if (state.hello.plays && question && standing(question) === "asked") openQuestion(question);
}
