/**
 * The page for a phone. The game sends whole pictures (stream.js), which are drawn afresh from
 * `state`; the phone sends taps (queue.js), and never a state. Nothing here knows any game's rules.
 */
import { drawBoard, fitBoard } from "./board.js";
import { drawCards } from "./cards.js";
import { drawDock } from "./dock.js";
import { h, show } from "./dom.js";
import { drawFailure, sayTooSoon, tellOfCancelledOrder } from "./failure.js";
import { countTaps, drawLinkTrouble, drawMasthead, shownForce } from "./masthead.js";
import { openOwnQuestion } from "./question.js";
import { beginQueue, flush, waiting } from "./queue.js";
import { drawLog, drawTurn, refreshReading } from "./reading.js";
import { followUp, isAwaitingPicture, takeReply } from "./replies.js";
import { noteShown } from "./seen.js";
import { drawSheet } from "./sheet.js";
import { drawWith, redraw, state } from "./state.js";
import { follow } from "./stream.js";
import { whenTapIsTooSoon, whenThumbIsUp } from "./thumb.js";

const page = /** @type {HTMLElement} */ (document.getElementById("page"));
let tabShown = state.tab;

/** @param {string} title @param {...import("./dom.js").Child} lines */
function drawDoor(title, ...lines) {
  const paragraphs = lines.map((line) => line && h("p", {}, line));

  return h("main.door", {}, h("small", {}, "Adjutant"), h("h1", {}, title), paragraphs);
}

function drawPhone() {
  const force = shownForce();
  const tabs = { units: () => drawCards(force), turn: drawTurn, log: drawLog };
  const key = state.tab === "units" ? force.path : `/${state.tab}`;

  if (tabShown !== state.tab) refreshReading();
  tabShown = state.tab;
  return [drawMasthead(), h("main.tab", { "data-key": key }, tabs[state.tab]()), drawDock()];
}

function draw() {
  if (state.link === "refused") {
    const lost = waiting.length > 0 && `${countTaps()} could not be sent.`;

    state.sheet = null;
    show(page, [drawDoor("Scan the code again", "This link is not one of the game's now.", lost)]);
  } else if (!state.picture) {
    const advice = "Check that the game is being shared, and that you are on its network.";

    show(page, [drawDoor("Joining the game…", state.link === "lost" && advice)]);
  } else if (state.hello.plays) {
    show(page, drawPhone());
  } else {
    show(page, [drawBoard()]);
    fitBoard(page);
  }
  page.setAttribute("aria-busy", String(waiting.length > 0 || isAwaitingPicture()));
  drawSheet(state.sheet && (drawFailure() || drawLinkTrouble()));
}

/** @param {import("./types.js").Picture} picture */
function takePicture(picture) {
  const isFirst = !state.picture;

  state.picture = picture;
  noteShown(picture);
  tellOfCancelledOrder(picture);
  document.title = `${state.hello.name} · ${picture.title}`;
  if (state.sheet && state.sheet.refresh) state.sheet.refresh();
  if (isFirst) openOwnQuestion();
  refreshReading();
  followUp();
  flush();
  redraw();
}

drawWith(draw);
beginQueue(takeReply);
whenTapIsTooSoon(sayTooSoon);
follow((picture) => whenThumbIsUp(() => takePicture(picture)));
// Scanning another code changes only the part of the address after the #.
addEventListener("hashchange", () => location.reload());
addEventListener("resize", redraw);
redraw();
