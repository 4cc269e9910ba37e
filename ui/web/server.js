/** Asking the game's server. The seat's token is in the part of the link that is never sent. */
import { redraw } from "./state.js";

const PATIENCE_MS = 4000;

export const token = location.hash.slice(1).replace(/\W/g, "");
export const authorization = { Authorization: `Bearer ${token}` };

/** @param {string} route @param {Record<string, string | number | undefined>} query */
export function address(route, query) {
  const given = Object.entries(query).filter(([, value]) => value !== undefined);
  const pairs = given.map(([name, value]) => `${name}=${encodeURIComponent(String(value))}`);

  return pairs.length > 0 ? `${route}?${pairs.join("&")}` : route;
}

/**
 * With a body it is a POST. It throws if no whole answer comes in good time.
 * @param {string} url
 * @param {string} [body]
 * @param {Record<string, string>} [headers]
 * @param {number} [patience] In milliseconds.
 * @returns {Promise<{status: number, json: any}>}
 */
export async function ask(url, body, headers, patience = PATIENCE_MS) {
  const stopper = new AbortController();
  const timer = setTimeout(() => stopper.abort(), patience);

  try {
    const response = await fetch(url, {
      method: body === undefined ? "GET" : "POST",
      headers: { ...authorization, ...headers },
      body,
      signal: stopper.signal,
    });

    return { status: response.status, json: await response.json() };
  } finally {
    clearTimeout(timer);
  }
}

/**
 * Something that is fetched for as long as it is on show. Only the newest request counts.
 * @template T
 */
export class Fetched {
  constructor(patience = PATIENCE_MS) {
    this.patience = patience;
    /** @type {T | null} */
    this.data = null;
    /** Why the newest request failed, or "". */
    this.problem = "";
    this.status = 0;
    this.asked = 0;
    this.isLoading = false;
  }

  /**
   * Returns whether its answer is now the data.
   * @param {string} url
   * @param {string} [body]
   */
  async load(url, body) {
    const number = ++this.asked;

    this.isLoading = true;
    const { status, json } = await ask(url, body, {}, this.patience).catch(() => ({
      status: 0,
      json: { error: "this cannot be shown until the game is back in touch" },
    }));

    if (number !== this.asked) return false;
    this.isLoading = false;
    this.status = status;
    this.problem = status === 200 ? "" : json.error;
    if (status === 200) this.data = json;
    redraw();
    return status === 200;
  }
}
