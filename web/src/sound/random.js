// Chance, so that no sound is ever quite the same twice.

/**
 * @param {number} least
 * @param {number} most
 */
export function between(least, most) {
  return least + Math.random() * (most - least);
}

/**
 * A whole number; both ends can come up.
 * @param {number} least
 * @param {number} most
 */
export function wholeBetween(least, most) {
  return Math.floor(between(least, most + 1));
}
