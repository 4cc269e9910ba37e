/**
 * The page for a phone. The game sends whole pictures (stream.js), which are drawn afresh from
 * `state`; the phone sends taps (queue.js), and never a state. Nothing here knows any game's rules.
 */
import { drawBoard, fitBoard } from "./board.js";
import { drawCards } from "./cards.js";
import { drawDock } from "./dock.js";
import { h, show } from "./dom.js";
import { drawFailure, outdateRefusal, sayTooSoon, tellOfCancelledOrder } from "./failure.js";
import { countTaps, drawLinkTrouble, drawMasthead, shownForce } from "./masthead.js";
import { forgetEndedTasks } from "./news.js";
import { openOwnQuestion } from "./question.js";
import { beginQueue, flush, waiting } from "./queue.js";
import { drawLog, drawTurn, refreshReading } from "./reading.js";
import { followUp, isAwaitingPicture, takeReply } from "./replies.js";
import { REACTION_MS, noteShown, othersHaveJustPlayed } from "./seen.js";
import { drawSheet } from "./sheet.js";
import { drawWith, picture, redraw, state } from "./state.js";
import { follow } from "./stream.js";
import { burstButton, watchingButtons, whenTapIsTooSoon, whenThumbIsUp } from "./thumb.js";
import { fitViews } from "./toned.js";

/** As shares of the page's height. */
const MOST_FOR_MASTHEAD = 0.25;
const MOST_WITH_STAKES = 0.3;

const page = /** @type {HTMLElement} */ (document.getElementById("page"));
let tabShown = state.tab;
let revisionDrawn = -1;
let burstTimer = 0;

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

/** Once the thumb has stopped drumming, the news may grow over where it was. */
function drawAgainAfterBurst() {
  if (!burstButton()) return;
  clearTimeout(burstTimer);
  burstTimer = setTimeout(() => watchingButtons(draw), REACTION_MS);
}

function showPhone() {
  const { revision } = picture();
  const drawAll = () => show(page, drawPhone());

  if (revision !== revisionDrawn && othersHaveJustPlayed()) watchingButtons(drawAll);
  else drawAll();
  revisionDrawn = revision;
  const [masthead, tab] = Array.from(page.children);
  const most = picture().stakes ? MOST_WITH_STAKES : MOST_FOR_MASTHEAD;

  page.classList.toggle("cramped", masthead.clientHeight > page.clientHeight * most);
  if (state.showsTop) page.scrollTop = tab.scrollTop = 0;
  state.showsTop = false;
  drawAgainAfterBurst();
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
    showPhone();
  } else {
    show(page, [drawBoard()]);
    fitBoard(page);
  }
  page.setAttribute("aria-busy", String(waiting.length > 0 || isAwaitingPicture()));
  drawSheet(state.sheet && (drawFailure() || drawLinkTrouble()));
  fitViews();
}

/** @param {import("./types.js").Picture} fresh */
function takePicture(fresh) {
  const isFirst = !state.picture;

  if (state.picture && state.picture.revision !== fresh.revision) outdateRefusal();
  state.picture = fresh;
  noteShown(fresh);
  forgetEndedTasks();
  tellOfCancelledOrder(fresh);
  document.title = `${state.hello.name} · ${fresh.title}`;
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
follow((fresh) => whenThumbIsUp(() => takePicture(fresh)));
// Scanning another code changes only the part of the address after the #.
addEventListener("hashchange", () => location.reload());
addEventListener("resize", redraw);
redraw();
