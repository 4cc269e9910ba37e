/**
 * Runs in the page before its own scripts. It reports their errors, and gives them a clock that a
 * test can move on, so as not to wait, or hold back, so that a busy machine cannot stretch a gap.
 */
(() => {
  function report(error) {
    const request = new XMLHttpRequest();

    request.open("POST", "/probe/error", false);
    request.send(String(error));
  }

  addEventListener("error", (event) => report(`${event.filename}:${event.lineno} ${event.message}`));
  addEventListener("unhandledrejection", (event) => report(event.reason));
  addEventListener("securitypolicyviolation", (event) => report(`blocked ${event.blockedURI}`));

  const realNow = performance.now.bind(performance);
  const realSetTimeout = setTimeout.bind(window);
  const realClearTimeout = clearTimeout.bind(window);
  const timers = new Map();
  let timersSet = 0;
  let heldBack = 0;
  let skipped = 0;
  let limit = Infinity;

  /** Real time, less what was held back. Timers go by this. */
  const running = () => Math.min(realNow() - heldBack, limit);

  function arm(id) {
    const timer = timers.get(id);

    realClearTimeout(timer.real);
    if (timer.due > limit) return;
    timer.real = realSetTimeout(() => fire(id), Math.ceil(timer.due - running()));
  }

  function fire(id) {
    const timer = timers.get(id);

    clearTimeout(id);
    if (timer) timer.action();
  }

  window.setTimeout = (action, delay = 0, ...given) => {
    timers.set(++timersSet, { action: () => action(...given), due: running() + delay });
    arm(timersSet);
    return timersSet;
  };
  window.clearTimeout = (id) => {
    if (timers.has(id)) realClearTimeout(timers.get(id).real);
    timers.delete(id);
  };
  performance.now = () => running() + skipped;
  Object.defineProperty(Event.prototype, "timeStamp", { get: () => performance.now() });

  const realFetch = fetch.bind(window);
  let revisionHeard = -1;

  async function overhear(stream) {
    const reader = stream.pipeThrough(new TextDecoderStream()).getReader();
    let rest = "";

    for (let part = await reader.read(); !part.done; part = await reader.read()) {
      const events = (rest + part.value).split("\n\n");

      rest = events.pop();
      for (const event of events) {
        const found = event.match(/^data: {"revision": (\d+)/);

        if (found) revisionHeard = Number(found[1]);
      }
    }
  }

  window.fetch = async (url, options) => {
    const response = await realFetch(url, options);

    if (url === "/events") overhear(response.clone().body).catch(() => {});
    return response;
  };

  window.probe = {
    /** Waits until the page has been sent the game as it now is. */
    async catchUp() {
      const headers = { Authorization: `Bearer ${location.hash.slice(1)}` };
      const { revision } = await (await realFetch("/state", { headers })).json();

      do await new Promise((resolve) => realSetTimeout(resolve, 10));
      while (revisionHeard < revision);
    },

    /** The clock runs for this much longer, and then stands. With null it runs for ever. */
    allow(milliseconds) {
      const now = running();

      heldBack = realNow() - now;
      limit = milliseconds === null ? Infinity : now + milliseconds;
      for (const id of timers.keys()) arm(id);
    },

    /**
     * Timers that would go off in this time do so now. The rest are no nearer, since many short
     * skips must not add up to a silence from the game, whose own time is real.
     */
    skip(milliseconds) {
      const due = [...timers].filter(([, timer]) => timer.due <= running() + milliseconds);

      skipped += milliseconds;
      for (const [id] of due.sort(([, one], [, other]) => one.due - other.due)) fire(id);
    },
  };
})();
