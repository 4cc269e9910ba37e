/**
 * What this phone keeps for its seat when the page is closed. A browser that allows no storage
 * throws, and things then last as long as the page.
 */
import { token } from "./server.js";

const PREFIX = `adjutant ${token} `;

/** @param {string} name @param {unknown} value Or undefined, to keep it no longer. */
export function keep(name, value) {
  try {
    if (value === undefined) localStorage.removeItem(PREFIX + name);
    else localStorage.setItem(PREFIX + name, JSON.stringify(value));
  } catch (error) {
    return;
  }
}

/**
 * Every value whose name begins so.
 * @param {string} start
 * @returns {any[]}
 */
export function kept(start) {
  try {
    const names = Object.keys(localStorage).filter((name) => name.startsWith(PREFIX + start));

    return names.map((name) => JSON.parse(localStorage.getItem(name) || "null"));
  } catch (error) {
    return [];
  }
}
