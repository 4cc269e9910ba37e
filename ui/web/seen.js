/**
 * What the player has had time to see. A picture arrives long before anybody can react to it, so a
 * tap is made for an older one. The game then refuses it if somebody else has been quicker.
 */

/** As REACTION_MILLISECONDS in the program. */
export const REACTION_MS = 1500;

/** Tells this page's own changes from those of any other, even on the same seat. */
export const pageNumber = 1 + (crypto.getRandomValues(new Uint32Array(1))[0] % 999999999);

/** @type {{revision: number, at: number}[]} The pictures of the last moments, oldest first. */
const shown = [];
let othersChangedAt = -Infinity;

/** @param {import("./types.js").Picture} picture */
export function noteShown({ revision, page }) {
  const last = shown[shown.length - 1];
  const at = performance.now();

  if (last && last.revision === revision) return;
  // A picture may stand for several changes, of which only the last is known to be this page's.
  const isOwn = !last || (page === pageNumber && revision === last.revision + 1);

  othersChangedAt = isOwn ? -Infinity : at;
  shown.push({ revision, at });
  seenRevision();
}

export function seenRevision() {
  while (shown.length > 1 && performance.now() - shown[1].at >= REACTION_MS) shown.shift();
  return shown[0].revision;
}

/** Whether the newest picture has only just come, and is somebody else's doing. */
export const othersHaveJustPlayed = () => performance.now() - othersChangedAt < REACTION_MS;
