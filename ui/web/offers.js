/** Buttons for what the game offers. */
import { button, h } from "./dom.js";
import { openForm } from "./form.js";
import { openSheet } from "./state.js";
import { act, run } from "./taps.js";

/** @typedef {import("./types.js").Offer} Offer */
/** @typedef {import("./types.js").Question} Question */

/** @param {Offer} offer @param {Question} [question] The one that it answers. */
export function takeOffer(offer, question) {
  if (offer.form) openForm(offer.label, offer.form, { question });
  else if (offer.action) act(offer.label, offer.action, { piece: offer.piece });
  else if (offer.line) run(offer.label, offer.line, { question });
}

/** @param {Offer} offer @param {string} [classes] @param {Question} [question] */
export function offerButton(offer, classes = "", question) {
  const { label, line, action, piece } = offer;

  return button(classes, label, () => takeOffer(offer, question), {
    "data-does": line || (action && `${action} ${piece}`),
  });
}

/**
 * A list, with each offer's note under its label.
 * @param {Offer[]} offers
 */
export function menu(offers) {
  const items = offers.map((offer) =>
    button("", [h("b", {}, offer.label), h("small", {}, offer.note)], () => takeOffer(offer))
  );

  return h("div.menu", {}, items);
}

/**
 * Asks which command was meant, if there is a choice.
 * @param {string} title
 * @param {Offer[]} offers
 */
export function openChoices(title, offers) {
  if (offers.length === 1) takeOffer(offers[0]);
  else openSheet({ title: () => title, draw: () => [h("div.scroll", {}, menu(offers))] });
}
