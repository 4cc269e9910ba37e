/** The head of the page: where the game stands, whether it is in touch, and each force's gauge. */
import { button, h } from "./dom.js";
import { isStuck, waiting } from "./queue.js";
import { drawStakes } from "./stakes.js";
import { allForces, isOwn, picture, redraw, state } from "./state.js";
import { meter, spans, textOf } from "./toned.js";

/** @typedef {import("./types.js").Force} Force */

export const countTaps = () => (waiting.length === 1 ? "1 tap" : `${waiting.length} taps`);

export function drawLinkTrouble() {
  if (state.link === "joining") return h("p.out-of-touch", {}, h("b", {}, "Catching up…"));
  if (state.link === "live" && !isStuck) return null;
  const advice = waiting.length > 0 ? `${countTaps()} will be sent when` : "Trying until";

  return h(
    "p.out-of-touch",
    { role: "alert" },
    h("b", {}, "Out of touch"),
    `${advice} the game is back.`
  );
}

/** The one whose cards are showing. */
export function shownForce() {
  const forces = allForces();
  const chosen = forces.find(({ path }) => path === state.force);

  return chosen || forces.find(({ path }) => isOwn(path)) || forces[0];
}

/** @param {Force} force @param {import("./types.js").Side} side */
function drawForce(force, side) {
  const [label, figure] = force.numbers[0];
  const choose = () => {
    state.force = force.path;
    state.tab = "units";
    redraw();
  };
  const content = [
    h("span.name", {}, side.active && h("i.active"), force.name),
    h("b.score", {}, spans([figure])),
    meter(force.meter),
  ];

  return button("", content, choose, {
    "aria-label": `${force.condition ? `${side.name} ` : ""}${force.name}`,
    "aria-description": `${textOf(label)}${textOf(figure)}`,
    "aria-pressed": String(state.tab === "units" && force === shownForce()),
  });
}

export function drawMasthead() {
  const { headline, sides } = picture();
  const rows = sides.map((side) => side.forces.map((force) => drawForce(force, side)));
  const count = allForces().length;

  return h(
    "header.masthead",
    {},
    h(
      "div.status",
      {},
      h("div", {}, h("span.seat", {}, state.hello.name), h("h1", {}, spans(headline))),
      drawLinkTrouble()
    ),
    h(
      "div.gauges",
      { class: count > 2 && "many" },
      (count > 4 ? rows : [rows.flat()]).map((row) => h("div", {}, row))
    ),
    drawStakes()
  );
}
