// Passing a text on: by the device's share sheet, by the clipboard, or by the player's own hand.

import { byId } from "samon/dom.js";

/** @import { Outcome } from "samon/types.js" */

const toCopy = /** @type {HTMLTextAreaElement} */ (byId("to-copy"));

/** The page's own address, without a fragment. */
export function address() {
  return location.href.split("#")[0];
}

/**
 * @param {string} text
 * @returns {Promise<boolean>} Whether the share sheet has dealt with it.
 */
export async function offerToShare(text) {
  if (!navigator.share) {
    return false;
  }
  try {
    await navigator.share({ text });
    return true;
  } catch (error) {
    // The player closed the sheet. Any other failure leaves the clipboard to try.
    return error instanceof DOMException && error.name === "AbortError";
  }
}

/**
 * @param {string} text
 * @returns {Promise<boolean>} Whether it is on the clipboard.
 */
export async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    // A page that came by plain HTTP has no clipboard.
    return false;
  }
}

/**
 * @param {string} text
 * @returns {Promise<Outcome | null>} Null if the share sheet has dealt with it.
 */
export async function share(text) {
  if (await offerToShare(text)) {
    return null;
  }
  if (await copy(text)) {
    return "copied";
  }
  toCopy.value = text;
  toCopy.rows = Math.min(text.split("\n").length + 1, 8);
  toCopy.hidden = false;
  toCopy.select();
  return "not_copied";
}

/** Takes away any text that was left to be copied by hand. */
export function putAway() {
  toCopy.hidden = true;
}
