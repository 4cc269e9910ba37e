/** The open questions, and the sheet that answers one. */
import { button, h } from "./dom.js";
import { offerButton } from "./offers.js";
import { facesPad, numberPad } from "./pad.js";
import { openSheet, ownPath, picture, state } from "./state.js";
import { isSending, run } from "./taps.js";
import { view } from "./toned.js";

/** @typedef {import("./types.js").Question} Question */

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

/** @param {Question} question @param {import("./pad.js").Typed} typed */
function drawPad(question, typed) {
  const { pad, title } = question;

  if (!pad) return [];
  const { dice = 0, label = "The faces", least = 0 } = pad;
  const give = (/** @type {string} */ text) => run(title, `${pad.start} ${text}`, { question });
  const extra = pad.large ? " " : least < 0 ? "-" : "";
  const hasPips = !pad.label && !pad.large;
  const isWhole = hasPips ? typed.text.length >= dice : /\d/.test(typed.text);

  return [
    hasPips ? facesPad(typed, dice) : numberPad(typed, label, extra),
    h(
      "footer",
      {},
      !pad.label && button("", "Roll for me", () => give("roll")),
      button(".primary", "Enter", () => give(typed.text), { disabled: !isWhole })
    ),
  ];
}

/** @param {Question} question @param {import("./pad.js").Typed} typed */
function drawQuestion(question, typed) {
  const { answers = [], more = [] } = question;
  const buttons = answers.map((answer) => offerButton(answer, "", question));

  return [
    h(
      "div.scroll",
      {},
      h("p.asked", {}, question.text),
      question.secret && h("p.secret", {}, "The other side will not see your answer."),
      view(more)
    ),
    h("div.answers", { class: !question.pad && "only" }, buttons),
    ...drawPad(question, typed),
  ];
}

/** @param {Question} question */
export function openQuestion(question) {
  const typed = { text: "" };
  /** @type {import("./state.js").Sheet} */
  const sheet = {
    title: () => `${question.who}: ${question.title}`,
    draw: () => drawQuestion(question, typed),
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
