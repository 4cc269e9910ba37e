/** All that the page is drawn from. Change it, and then call `redraw`. */

/** @typedef {import("./types.js").Offer} Offer */
/** @typedef {import("./dom.js").Child} Child */
/** @typedef {"joining" | "live" | "lost" | "refused"} Link */

/**
 * @typedef {object} Sheet A box that slides up over the page.
 * @property {() => string} title
 * @property {() => Child[]} draw
 * @property {() => void} [refresh] Called when it opens, and for each new picture.
 * @property {string} [command] The usage of the command whose form it is.
 * @property {boolean} [tall] It keeps one height, whatever is in it.
 *
 * @typedef {object} Notice What came of this phone's last tap.
 * @property {import("./types.js").View} said
 * @property {Offer[]} offers
 * @property {number} revision It gives way to anything that happens after this.
 *
 * @typedef {object} Refusal Why a tap was not taken. It goes when the player or the game moves on.
 * @property {string} reason
 * @property {string[]} overrules What each way of overruling it would change.
 * @property {import("./queue.js").Tap} [tap] If it was sent at all.
 * @property {number} at When it was first shown.
 */

export const state = {
  /** @type {import("./types.js").Hello} */
  hello: { seat: "", name: "", plays: false },
  /** @type {import("./types.js").Picture | null} */
  picture: null,
  link: /** @type {Link} */ ("joining"),
  /** @type {"units" | "turn" | "log"} */
  tab: "units",
  /** The path of the force whose cards are showing, or "" for the seat's own. */
  force: "",
  /** Whether the tab is to be scrolled to its top when it is next drawn. */
  showsTop: false,
  /** @type {Sheet | null} */
  sheet: null,
  /** @type {Notice | null} */
  notice: null,
  /** @type {Refusal | null} */
  refusal: null,
};

let draw = () => {};
let isDue = false;

/** @param {() => void} drawer */
export function drawWith(drawer) {
  draw = drawer;
}

export function redraw() {
  if (isDue) return;
  isDue = true;
  Promise.resolve().then(() => {
    isDue = false;
    draw();
  });
}

/** The picture, for what is drawn or tapped only once there is one. */
export const picture = () => /** @type {import("./types.js").Picture} */ (state.picture);

/** The path of the seat's side or platoon. One that is called "board" has a slash in front. */
export const ownPath = () => state.hello.seat.replace(/^\//, "");

/** @param {string} path Whether it is the seat's own, or part of it. */
export const isOwn = (path) => `${path}/`.startsWith(`${ownPath()}/`);

/** The part of the picture that is for this seat alone. */
export const ownPart = () => picture().seats[ownPath()];

export const allForces = () => picture().sides.flatMap((side) => side.forces);

/** @param {Sheet | null} sheet */
export function openSheet(sheet) {
  state.sheet = sheet;
  if (sheet) state.refusal = null;
  if (sheet && sheet.refresh) sheet.refresh();
  redraw();
}
