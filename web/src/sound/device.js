// What the browser and the device allow. Each of these features is missing from some browser.

/**
 * @type {Navigator & {
 *   audioSession?: { type: string },
 *   getAutoplayPolicy?: (kind: "audiocontext") => string,
 * }}
 */
const browser = navigator;

const TICK_MILLISECONDS = 8;

/** Desktop Chromium has `vibrate` but no motor, so a touch screen is asked for as well. */
export const hasMotor = typeof browser.vibrate === "function" && browser.maxTouchPoints > 0;

/**
 * Whether the page has had a gesture that counts. Escape does not, nor does a finger until it
 * lifts; and until one has, browsers log a warning at any attempt to sound or vibrate.
 */
export function hasHadGesture() {
  return browser.userActivation?.hasBeenActive ?? true;
}

export function isAutoplayForbidden() {
  return browser.getAutoplayPolicy?.("audiocontext") === "disallowed";
}

/** @returns {AudioContext | null} null where Web Audio is missing or refused */
export function openContext() {
  try {
    if (browser.audioSession) {
      // Ambient sound obeys a phone's silent switch, and leaves the player's own music playing.
      browser.audioSession.type = "ambient";
    }
    return new AudioContext();
  } catch {
    return null;
  }
}

/** The lightest touch of the motor. A tick replaces the one before, so they never queue. */
export function tick() {
  if (hasHadGesture()) {
    browser.vibrate?.(TICK_MILLISECONDS);
  }
}
