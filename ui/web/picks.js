/** A side's secret picks: the list to pick from, and afterwards those that are yet to come on. */
import { button, h } from "./dom.js";
import { allForces, isOwn, ownPath, picture } from "./state.js";
import { run } from "./taps.js";
import { pauseTaps } from "./thumb.js";
import { spans } from "./toned.js";

/** @typedef {import("./types.js").Force} Force */

const SLOWEST_DOUBLE_TAP_MS = 1000;

/**
 * The enemy's forces have none.
 * @param {string} path
 * @returns {import("./types.js").Picks}
 */
const picksOf = (path) => (picture().picks || {})[path] || {};

/**
 * Both buttons are always there, so that neither moves under a thumb.
 * @param {import("./types.js").Support} support
 */
function drawSupport({ name, cost, dear, count, pick, unpick }) {
  const [more, less] = [`Pick ${name}`, `Take back ${name}`];

  return h(
    "div.support",
    { class: count > 0 ? "picked" : dear && "dear", "data-key": pick },
    h("div", {}, h("b", {}, name), h("small", {}, cost)),
    button("", "−", () => run(less, unpick), {
      "aria-label": less,
      "data-does": unpick,
      disabled: count === 0,
    }),
    h("b.count", {}, String(count)),
    button("", "+", () => run(more, pick), { "aria-label": more, "data-does": pick })
  );
}

/** @param {Force} force */
function drawList({ path, name, condition }) {
  const { balance = [], supports } = picksOf(path);
  const title = condition ? name : "Your secret picks";

  if (!supports) return null;
  return h(
    "section.card.picks",
    { "aria-label": `Supports of ${name}` },
    h("header", {}, h("h2", {}, title), h("p", {}, spans(balance))),
    supports.length > 0 ? supports.map(drawSupport) : h("p.support", {}, "There are no supports.")
  );
}

/** The command by which this seat says that it is ready, or "" once it has. */
export function readyLine() {
  const { ready = picture().ready } = picksOf(ownPath());

  return ready;
}

/** @param {Force} [shown] A friend's platoon that is being looked at is picked for instead. */
export function drawPicking(shown) {
  const forces = shown ? [shown] : allForces().filter(({ path }) => isOwn(path));

  return forces.map(drawList);
}

/** @param {import("./types.js").Offer} offer */
function drawWaiting({ label, line = "" }) {
  const full = `Bring on ${label}`;
  const bringOn = () => {
    run(full, line);
    // The new unit's Kill, or the next secret, takes this place, so no second tap may fall there.
    pauseTaps(SLOWEST_DOUBLE_TAP_MS);
  };

  return h(
    "div.support",
    {},
    h("div", {}, h("b", {}, label)),
    button("", "Bring on", bringOn, { "aria-label": full, "data-does": line })
  );
}

/** @param {Force} force */
export function drawPicked({ path }) {
  const { waiting = [] } = picksOf(path);

  if (waiting.length === 0) return null;
  return h(
    "section.card.picks",
    { "aria-label": "Secret picks" },
    h("header", {}, h("h2", {}, "Your secret picks")),
    waiting.map(drawWaiting)
  );
}
