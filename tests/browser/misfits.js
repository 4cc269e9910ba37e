/**
 * Runs in the page. It opens every tab and sheet, fills in every form, and returns whatever was cut
 * off, spilled over, was squeezed or was not in a player's words. It changes nothing in the game.
 */
const INTERNAL = [
  /[a-z]\/[a-z0-9]/, // a path
  /[`{}_]|\bType (the|each)\b|\b[Pp]ress\b|\bEsc\b|\b(true|false|undefined|null)\b/,
  /[▏▎▍▌▋▊▉█▓▒░─│━]/,
  /…\w/, // a name cut to fit a terminal
];
/** Words that English itself joins. Any other pair in lower case is an internal name. */
const HYPHENATED = /(?<![\w-])[a-z]+(-[a-z0-9]+)+\b/g;
const ENGLISH = new Set(
  (
    "long-range force-march force-marches mid-table semi-automatic re-rolled re-rolls anti-tank " +
    "half-track hull-down built-in set-up roll-off knee-deep semi-auto pre-game top-mounted"
  ).split(" ")
);

const found = new Set();
const all = (selector, within = document) => Array.from(within.querySelectorAll(selector));
const top = () => document.querySelector("dialog[open]") || document.getElementById("page");
const named = (name) => all("button", top()).find((each) => each.textContent === name);
let sheetsSeen = 0;

function isCutOff(element) {
  const style = getComputedStyle(element);
  const scrolls = style.overflowY === "auto";
  // Some letters are a little taller than their line.
  const slack = style.overflowY === "visible" ? parseFloat(style.fontSize) / 3 : 1;

  if (element.clientWidth === 0 || element.matches(".undo small, input")) return false;
  return (
    element.scrollWidth > element.clientWidth + 1 ||
    (!scrolls && element.scrollHeight > element.clientHeight + slack)
  );
}

/** Whether an ordinary word has had to be broken across lines. */
function isSqueezed(text) {
  const range = document.createRange();

  range.selectNode(text);
  if (range.getClientRects().length < 2) return false;
  return Array.from(text.data.matchAll(/[A-Za-z]{2,}/g)).some(({ 0: word, index }) => {
    range.setStart(text, index);
    range.setEnd(text, index + word.length);
    // WebKit gives a word that follows a hyphen an empty box at the end of the line above.
    const boxes = Array.from(range.getClientRects()).filter((box) => box.width >= 1);
    const lines = new Set(boxes.map((box) => Math.round(box.top)));

    return word.length <= 11 && lines.size > 1;
  });
}

function isTooSmall(control) {
  const { width, height } = control.getBoundingClientRect();

  return Math.round(Math.min(width, height)) < 44 || !(control.ariaLabel || control.innerText);
}

/** Whether something from another part of the page is drawn over the dock. */
function isDockCovered(dock) {
  const { left, width, top, bottom } = dock.getBoundingClientRect();

  for (let y = top + 1; y < Math.min(bottom, innerHeight); y += 10) {
    if (!dock.contains(document.elementFromPoint(left + width / 2, y))) return true;
  }
  return false;
}

function look() {
  const within = top();
  const title = within.querySelector("h2, h1").textContent;
  const note = (fault, words) => found.add(`${fault}: ${words.slice(0, 120)} (in ${title})`);
  const texts = document.createTreeWalker(within, NodeFilter.SHOW_TEXT);

  sheetsSeen++;
  for (const element of [within, ...all("*", within)]) {
    if (isCutOff(element)) note(`cut off ${element.className}`, element.textContent);
  }
  if (all(".dock", within).some(isDockCovered)) note("covered", "the dock");
  for (const control of all("button, input", within)) {
    if (isTooSmall(control)) note("too small", control.textContent);
  }
  while (texts.nextNode()) {
    const { data } = texts.currentNode;
    const joined = (data.match(HYPHENATED) || []).some((word) => !ENGLISH.has(word));
    const isInternal = joined || INTERNAL.some((pattern) => pattern.test(data));
    const isDrawing = texts.currentNode.parentElement.closest(".drawing");

    if (isInternal && !isDrawing) note("not in words", data);
    if (isSqueezed(texts.currentNode)) note("squeezed", data);
  }
}

let requests = 0;
const realFetch = window.fetch;

window.fetch = async (url, options) => {
  if (url === "/events") return realFetch(url, options);
  requests++;
  const response = await realFetch(url, options);
  const json = await response.json();

  requests--;
  return { status: response.status, json: async () => json };
};

/** Lets everything that is ready to run do so. It is quicker than a timer. */
function breathe() {
  const { port1, port2 } = new MessageChannel();

  return new Promise((resolve) => {
    port1.onmessage = resolve;
    port2.postMessage("");
  });
}

/** Does what a button does, without the pauses that guard against a thumb's slips. */
async function take(button) {
  if (button.onclick) button.onclick();
  else button.form.onsubmit(new Event("submit"));
  do await breathe();
  while (requests > 0);
}

async function open(button) {
  await take(button);
  look();
}

async function fillSlot(slot) {
  const choice = all(".choices button", slot).find((each) => !each.textContent.startsWith("("));
  const input = slot.querySelector("input");

  if (choice) return take(choice);
  if (input) input.oninput({ target: { value: "2D6" } });
  else if (slot.querySelector(".keys")) await take(all(".keys button", slot)[1]);
  if (slot.querySelector(".accept")) await take(slot.querySelector(".accept"));
}

/** Slots that repeat have no end, so only so many are filled. */
async function fillForm() {
  for (let at = 0; at < 10 && all(".slot")[at]; at++) {
    if (!all(".slot")[at].matches(".open")) await take(all(".slot .row")[at]);
    look();
    await fillSlot(all(".slot")[at]);
  }
  look();
}

/** Opens the sheet again for each of the buttons in it. */
async function openEach(reopen, selector, visit, seen = new Set()) {
  await reopen();
  for (const words of all(selector).map((each) => each.textContent)) {
    if (seen.has(words)) continue;
    seen.add(words);
    await reopen();
    await open(all(selector).find((each) => each.textContent === words));
    await visit();
  }
}

const close = () => document.querySelector("dialog .close") && take(all("dialog .close")[0]);
const openTab = async (index) => {
  await close();
  await open(all("nav button")[index]);
};

async function visitPiece(opener) {
  await open(opener);
  await open(named("Correct…"));
  for (const row of all(".slot .row")) await open(row);
  await close();
}

/** Pieces that look alike have like sheets, so one of each will do. */
async function visitForces() {
  const seen = new Set();

  for (const gauge of all(".gauges button")) {
    await open(gauge);
    for (const opener of all(".about, button.force, .others .link")) {
      const words = (opener.closest(".piece") || opener).textContent.replace(/\d/g, "");

      if (!seen.has(words)) await visitPiece(opener);
      seen.add(words);
    }
  }
}

async function visitLog() {
  await openTab(2);
  for (const entry of all("button.entry")) {
    await open(entry);
    if (named("Change it…")) await open(named("Change it…"));
    await close();
  }
}

const walks = {
  async now() {
    look();
    if (named("Answer")) await open(named("Answer"));
    await close();
  },

  async stakes() {
    await walks.now();
    for (const stakes of all(".stakes button")) await open(stakes);
    await close();
  },

  async forces() {
    await walks.stakes();
    await visitForces();
  },

  async everything() {
    await walks.forces();
    if (named("Dice")) await open(named("Dice"));
    await openTab(1);
    await visitLog();
    await openEach(() => openTab(3), ".menu button", fillForm);
    await openTab(3);
    await open(named("Correct the record"));
    await openTab(0);
  },
};

return walks[arguments[0]]().then(() => {
  window.fetch = realFetch;
  return { sheetsSeen, found: [...found] };
});
