// Saved progress, for starting further on than a new player.

import { intendedMoves, named } from "./gardens.js";

/**
 * Progress in which every garden is open and has been walked up to its last step.
 * @param campaign As the page embeds it.
 * @param name The garden that was open.
 */
export function oneStepShort(campaign, name) {
  const walks = {};
  for (const level of campaign.gardens) {
    const moves = intendedMoves(named(level.name)).slice(0, -1);
    walks[level.id] = { layout: level.layout, moves, helped: false };
  }
  const open = campaign.gardens.find((level) => level.name === name).id;
  const progress = { walks, open, open_all: true, started: true };
  return {
    key: `samon.progress.${campaign.key}`,
    text: JSON.stringify({ version: 1, progress }),
  };
}

/** Runs in the page, before it starts: stores something, unless the page has stored its own. */
export function storeOnce({ key, text }) {
  try {
    if (localStorage.getItem(key) === null) {
      localStorage.setItem(key, text);
    }
  } catch {
    // A blank page has no storage, and some tests take it away.
  }
}
