/** Following the game. EventSource will not do, since it cannot send the token as a header. */
import { authorization } from "./server.js";
import { redraw, state } from "./state.js";

/** A dead connection can look open for ever. Two heartbeats are due in this time. */
const SILENCE_MS = 11000;
const RETRY_MS = 1000;

/** @type {(picture: import("./types.js").Picture) => void} */
let onPicture;
let stopper = new AbortController();
let timer = 0;

/** @param {import("./state.js").Link} link */
function setLink(link) {
  state.link = link;
  redraw();
}

function stop() {
  clearTimeout(timer);
  stopper.abort();
}

function lose() {
  stop();
  setLink("lost");
  timer = setTimeout(connect, RETRY_MS);
}

function expectMore() {
  clearTimeout(timer);
  timer = setTimeout(lose, SILENCE_MS);
}

/** @param {string} event */
function take(event) {
  if (!event.startsWith("data: ")) return;
  const data = JSON.parse(event.slice("data: ".length));

  if ("seat" in data) {
    state.hello = data;
  } else {
    setLink("live");
    onPicture(data);
  }
}

/** @param {ReadableStream<Uint8Array>} body */
async function read(body) {
  const reader = body.getReader();
  const decoder = new TextDecoder();
  let rest = "";

  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    const events = (rest + decoder.decode(part.value, { stream: true })).split("\n\n");

    rest = events.pop() || "";
    expectMore();
    events.forEach(take);
  }
}

/** A browser has only six connections for all its tabs, so a hidden one lets go of its stream. */
export async function connect() {
  stop();
  if (document.hidden || state.link === "refused") return;
  stopper = new AbortController();
  const { signal } = stopper;

  expectMore();
  try {
    const response = await fetch("/events", { headers: authorization, signal });

    if (response.status === 401) {
      stop();
      setLink("refused");
    } else if (response.ok && response.body) {
      await read(response.body);
    }
  } catch (error) {
    // However the stream ends, it is dealt with below.
  }
  if (!signal.aborted) lose();
}

/** @param {typeof onPicture} taker */
export function follow(taker) {
  onPicture = taker;
  document.addEventListener("visibilitychange", () => {
    // What is on show may be old by the time that anybody looks at it again.
    if (state.link === "live") setLink("joining");
    connect();
  });
  addEventListener("online", connect);
  addEventListener("offline", lose);
  connect();
}
