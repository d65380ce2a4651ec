// The page's one handle on sound and haptics, and the life of the audio context.

import {
  hasHadGesture,
  hasMotor,
  isAutoplayForbidden,
  openContext,
  tick,
} from "samon/sound/device.js";
import { Soundscape } from "samon/sound/soundscape.js";

/** @import { Rake } from "samon/sound/scrape.js" */
/** @import { CueName } from "samon/sound/soundscape.js" */

/**
 * The volume is 0 to 100; 30 means a master gain of 0.3.
 * @typedef {{ isOn: boolean, volume: number, hasHaptics: boolean }} SoundSettings
 */

/** How long after a gesture the context may take to run before it counts as blocked. */
const PATIENCE_MILLISECONDS = 1500;

export const canVibrate = hasMotor;

export class Sound {
  #settings;
  #onChange;
  /** @type {AudioContext | null} */
  #context = null;
  /**
   * Exists only while sound is wanted and the context runs. A stopped context's clock stands
   * still, so sounds laid on it would all go off together when it started.
   * @type {Soundscape | null}
   */
  #soundscape = null;
  /** @type {number | undefined} */
  #deadline;
  #isHidden = false;
  #isBlocked = false;
  #reported = { isPlaying: false, isBlocked: false };

  /**
   * Makes no audio context: that waits for a gesture.
   * @param {SoundSettings} settings
   * @param {() => void} onChange called whenever `isBlocked` or `isPlaying` changes
   */
  constructor(settings, onChange) {
    this.#settings = { ...settings };
    this.#onChange = onChange;
  }

  /** Whether the context is running. */
  get isPlaying() {
    return this.#context?.state === "running";
  }

  /** Whether sound is on and the player has made a gesture, but the browser will not play. */
  get isBlocked() {
    return this.#isBlocked;
  }

  /** Starts the sound if it is on. Call it at every gesture: only then may a context start. */
  wake() {
    if (this.#isWanted() && !this.#soundscape && hasHadGesture()) {
      this.#start();
    }
    this.#settle();
  }

  /**
   * Turning the sound on must happen inside a gesture.
   * @param {SoundSettings} settings
   */
  set(settings) {
    this.#settings = { ...settings };
    this.#soundscape?.setVolume(settings.volume);
    this.wake();
  }

  /**
   * A hidden page is silent and holds no timers.
   * @param {boolean} isHidden
   */
  setHidden(isHidden) {
    this.#isHidden = isHidden;
    // Being shown is no gesture, so a refusal now is not a block: the next touch tries again.
    if (this.#isWanted() && !this.#isBlocked) {
      this.#context?.resume().catch(ignore);
    }
    this.#settle();
  }

  /**
   * A step is also felt, even with the sound off.
   * @param {CueName} name
   */
  play(name) {
    if (name === "step" && this.#settings.hasHaptics && !this.#isHidden) {
      tick();
    }
    this.#soundscape?.play(name);
  }

  /**
   * Call it at every frame of the reveal, and with null when no rake is moving.
   * @param {Rake | null} rake
   */
  scrape(rake) {
    this.#soundscape?.scrape(rake);
  }

  #isWanted() {
    return this.#settings.isOn && !this.#isHidden;
  }

  #start() {
    if (isAutoplayForbidden()) {
      this.#isBlocked = true;
      return;
    }
    if (!this.#context || this.#context.state === "closed") {
      this.#context = openContext();
      this.#context?.addEventListener("statechange", () => this.#settle());
    }
    if (!this.#context) {
      this.#isBlocked = true;
      return;
    }
    // A blocked context leaves this promise pending for ever, so only a deadline can tell.
    this.#context.resume().catch(ignore);
    this.#deadline ??= setTimeout(() => this.#giveUp(), PATIENCE_MILLISECONDS);
  }

  #giveUp() {
    this.#deadline = undefined;
    this.#isBlocked = true;
    this.#settle();
  }

  /**
   * Brings everything into line with the settings and the context's state. The browser changes
   * that state some time after being asked, and also unasked (for a phone call, say).
   */
  #settle() {
    const isWanted = this.#isWanted();
    if (this.#context && this.isPlaying && isWanted) {
      this.#soundscape ??= new Soundscape(this.#context, this.#settings.volume);
    } else {
      this.#soundscape?.stop();
      this.#soundscape = null;
    }
    if (this.isPlaying && !isWanted) {
      this.#context?.suspend().catch(ignore);
    }
    if (this.isPlaying || !isWanted) {
      clearTimeout(this.#deadline);
      this.#deadline = undefined;
    }
    if (this.isPlaying || !this.#settings.isOn) {
      this.#isBlocked = false;
    }
    this.#report();
  }

  #report() {
    const before = this.#reported;
    if (before.isPlaying !== this.isPlaying || before.isBlocked !== this.isBlocked) {
      this.#reported = { isPlaying: this.isPlaying, isBlocked: this.isBlocked };
      this.#onChange();
    }
  }
}

/** A refusal to resume or suspend shows in the context's state, which is what is watched. */
function ignore() {}
