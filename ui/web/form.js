/** A command's form. The server works out its slots, its choices and what it would do. */
import { button, h } from "./dom.js";
import { facesPad, numberPad } from "./pad.js";
import { Fetched, address } from "./server.js";
import { problemWith } from "./sheet.js";
import { allForces, isOwn, openSheet, picture, redraw, state } from "./state.js";
import { isSending, run } from "./taps.js";
import { pauseTaps } from "./thumb.js";
import { refusalOf, sentence, spans, view } from "./toned.js";

/** @typedef {import("./types.js").Form} Form */
/** @typedef {import("./types.js").Slot} Slot */
/** @typedef {import("./types.js").Choice} Choice */
/** @typedef {import("./types.js").Question} Question */
/** @typedef {import("./types.js").View} View */
/**
 * @typedef {object} Purpose
 * @property {Question} [question] The one that the form answers.
 * @property {{step: number, was: View}} [mending] The step of the log whose place it is to take.
 */

/** A focus past the last slot leaves them all closed. */
const NO_SLOT = 9999;
const RETRY_MS = 1000;

/**
 * Steps are known by their numbers, which shift if somebody strikes an earlier one out.
 * @param {{was?: View}} one
 * @param {{was?: View} | null} other
 */
export const isSameStep = (one, other) =>
  JSON.stringify(one.was) === JSON.stringify(other && other.was);

/** @param {import("./types.js").Reply} preview What a change to the log would do. */
export function drawDifferences({ refusal, said = [] }) {
  if (refusal) return h("p.bad", {}, sentence(refusal));
  return h("ul.differences", {}, said.map(([cell]) => h("li", {}, spans(cell))));
}

class Filling {
  /** @param {string} name @param {import("./types.js").Draft} draft @param {Purpose} purpose */
  constructor(name, draft, { question, mending }) {
    this.name = name;
    this.draft = { ...draft, given: [...draft.given] };
    this.command = draft.command;
    this.question = question;
    this.mending = mending;
    /** @type {Fetched<Form>} */
    this.fetched = new Fetched();
    /** @type {{from?: number, focus?: number}} */
    this.place = mending ? { focus: NO_SLOT } : { from: 0 };
    /** What is being typed for the slot in focus. */
    this.typed = { text: "" };
    /** Whether the player wants something other than that slot's choices. */
    this.types = false;
    this.tall = true;
    this.retry = 0;
  }

  async refresh() {
    const { command, within, given } = this.draft;
    const question = this.question && this.question.slot;
    const step = this.mending && this.mending.step;
    const url = address("/form", { command, within, question, step, ...this.place });
    const body = given.map(([slot, text]) => `${slot} ${text}`).join("\n");
    const isLoaded = await this.fetched.load(url, body);

    clearTimeout(this.retry);
    if (this.fetched.problem && state.sheet === this) {
      this.retry = setTimeout(() => this.refresh(), RETRY_MS);
    }
    if (!isLoaded || !this.fetched.data) return;
    if (this.mending && !isSameStep(this.mending, this.fetched.data)) {
      if (state.sheet === this && !isSending(this)) openSheet(null);
      return;
    }
    this.draft = this.fetched.data.form;
    this.place = { focus: this.fetched.data.focus };
  }

  /** @param {Filling["place"]} place */
  moveTo(place) {
    this.place = place;
    this.typed = { text: "" };
    this.types = false;
    this.refresh();
    redraw();
  }

  /** @param {Slot} slot @param {string} text */
  fill({ slot }, text) {
    pauseTaps();
    this.draft.given.push([slot, text]);
    this.moveTo(this.mending ? { focus: NO_SLOT } : { from: slot + 1 });
  }

  title() {
    return this.fetched.data && !this.mending ? this.fetched.data.title : this.name;
  }

  /**
   * Pieces come under the names of their forces. The player's own are first, unless the game
   * has put them in order.
   * @param {Slot} slot
   * @param {Choice[]} choices
   */
  drawChoices(slot, choices) {
    const rank = (/** @type {{path: string}} */ { path }) =>
      slot.ordered ? choices.findIndex(({ force }) => force === path) : -isOwn(path);
    const forces = allForces().sort((one, other) => rank(one) - rank(other));
    const sides = picture().sides.map(({ name }) => name);
    const draw = (/** @type {Choice} */ { text, label, note }) => {
      const content = [label, !sides.includes(note) && h("small", {}, note)];
      const isChosen = text !== "" && text === slot.text;

      return button("", content, () => this.fill(slot, text), { "aria-pressed": `${isChosen}` });
    };

    return [{ path: "", name: "" }, ...forces].flatMap(({ path, name }) => {
      const own = choices.filter((choice) => choice.force === path);

      if (own.length === 0) return [];
      return [name && h("h3", {}, name), h("div.choices", { "aria-label": name }, own.map(draw))];
    });
  }

  /** @param {Slot} slot */
  drawTyping(slot) {
    const { typed } = this;
    const onsubmit = (/** @type {Event} */ event) => {
      event.preventDefault();
      this.fill(slot, typed.text.trim() || (slot.needed ? slot.text : ""));
    };
    const oninput = (/** @type {{target: HTMLInputElement}} */ { target }) => {
      typed.text = target.value;
      redraw();
    };
    const entries = {
      number: () => numberPad(typed, `${slot.least} to ${slot.most}`, slot.least < 0 ? "-" : ""),
      faces: () => facesPad(typed, 0),
      text: () => h("input", { "aria-label": slot.label, placeholder: slot.text, oninput }),
      choice: () => h("p.faint", {}, "Nothing on the table fits here."),
    };

    return h(
      "form",
      { onsubmit, autocomplete: "off" },
      entries[slot.entry](),
      slot.entry !== "choice" && h("button.accept", {}, "Accept")
    );
  }

  /** @param {Form} form @param {Slot} slot */
  drawSlot(form, slot) {
    const isOpen = slot.slot === form.focus;
    const label = h("span", {}, slot.label);
    const value = h("b", { class: !slot.text && "faint" }, slot.shown || (slot.needed ? "?" : "–"));
    const toggle = () => this.moveTo({ focus: isOpen ? NO_SLOT : slot.slot });
    const isTyped = form.choices.length === 0 || this.types;
    const type = () => {
      this.types = true;
      redraw();
    };
    const other = slot.entry !== "choice" && button(".accept", "Something else…", type);

    return h(
      "div.slot",
      { "data-key": `${slot.slot} ${isOpen}`, class: isOpen && "open" },
      button(".row", [label, value], toggle, { "aria-expanded": `${isOpen}` }),
      isOpen && !isTyped && h("div", {}, this.drawChoices(slot, form.choices), other),
      isOpen && isTyped && this.drawTyping(slot)
    );
  }

  /** @param {Form} form */
  drawPreview({ preview, help, secret }) {
    const { refusal, said = [], page = [] } = preview;

    if (this.mending) return h("div.preview", {}, drawDifferences(preview));
    if (refusal) return h("div.preview.bad", {}, refusalOf(preview));
    if (said.length + page.length > 0) return h("div.preview", {}, view(said), view(page));
    return h("div.preview.faint", {}, help, secret && " The other side will not see it.");
  }

  draw() {
    const form = this.fetched.data;

    if (!form) return [problemWith(this.fetched)];
    const go = () => run(this.title(), form.line, { question: this.question });
    // A choice that is only typed, or that the game has not heard, is not in the command.
    const { isLoading, problem } = this.fetched;
    const disabled = !form.ready || isLoading || problem !== "" || this.typed.text !== "";

    return [
      h(
        "div.scroll",
        { "aria-busy": String(this.fetched.isLoading) },
        problemWith(this.fetched),
        this.mending && h("div.faint", {}, view(this.mending.was)),
        form.slots.map((slot) => this.drawSlot(form, slot))
      ),
      this.drawPreview(form),
      h("footer", {}, button(".primary", "Go ahead", go, { disabled })),
    ];
  }
}

/**
 * @param {string} name Its title until the game has given one.
 * @param {import("./types.js").Draft} draft
 * @param {Purpose} purpose
 */
export function openForm(name, draft, purpose) {
  openSheet(new Filling(name, draft, purpose));
}
