// One stroke of the rake, from the moment it touches the sand until it lifts.

import { startNoise } from "samon/sound/noise.js";
import { step } from "samon/sound/voices.js";

/** @import { Mixer } from "samon/sound/mixer.js" */

/**
 * The rake in one frame of the reveal.
 * @typedef {object} Rake
 * @property {number} pace cells a second, about 2 to 20
 * @property {boolean} isTurning
 * @property {number} cell changes as the monk steps back into each cell
 */

const FULL_PACE = 20;

// Time constants, in seconds. After four of them a change is 98% made.
const FOLLOW = 0.04;
const LIFT = 0.035;

// Footfalls closer than this would be a drum roll, so a hurrying monk is heard less often.
const STRIDE_SECONDS = 0.14;

export class Scrape {
  #mixer;
  #grains;
  #brightness;
  #rasp;
  #level;
  /** @type {number | null} */
  #cell = null;
  #steppedAt = -Infinity;

  /**
   * Silent until the first `follow`.
   * @param {Mixer} mixer
   * @param {number} at
   */
  constructor(mixer, at) {
    const { context } = mixer;
    this.#mixer = mixer;
    this.#grains = startNoise(context, "crackle", at);
    this.#brightness = new BiquadFilterNode(context, { type: "bandpass", frequency: 900, Q: 0.8 });
    this.#rasp = new GainNode(context, { gain: 0 });
    this.#level = new GainNode(context, { gain: 0 });
    this.#grains.connect(this.#brightness).connect(this.#level);

    // Tines dragged sideways ring, which a narrow band of the same grains imitates.
    const tines = new BiquadFilterNode(context, { type: "bandpass", frequency: 620, Q: 4 });
    this.#grains.connect(tines).connect(this.#rasp).connect(this.#level);

    // A bandpass alone lets enough treble through to sound like frying.
    const soften = new BiquadFilterNode(context, { type: "lowpass", frequency: 4200, Q: -3 });
    this.#level.connect(soften).connect(mixer.master);
  }

  /**
   * @param {Rake} rake
   * @param {number} at
   */
  follow(rake, at) {
    const effort = effortOf(rake.pace);
    this.#level.gain.setTargetAtTime(0.16 + 0.18 * effort, at, FOLLOW);
    this.#brightness.frequency.setTargetAtTime(800 + 1200 * effort, at, FOLLOW);
    // Playing the loop faster packs its grains closer.
    this.#grains.playbackRate.setTargetAtTime(0.55 + 0.75 * effort, at, FOLLOW);
    this.#rasp.gain.setTargetAtTime(rake.isTurning ? 2.2 : 0, at, FOLLOW);

    if (rake.cell !== this.#cell && at - this.#steppedAt >= STRIDE_SECONDS) {
      step(this.#mixer, at, 0.5);
      this.#steppedAt = at;
    }
    this.#cell = rake.cell;
  }

  /**
   * Ends the stroke for good.
   * @param {number} at
   */
  lift(at) {
    this.#level.gain.setTargetAtTime(0, at, LIFT);
    this.#grains.stop(at + 10 * LIFT);
  }
}

/**
 * From 0 at rest to 1 at full pace. The root spreads out the slow paces, where the ear notices
 * a change most.
 * @param {number} pace
 */
function effortOf(pace) {
  // A frame of no length can give a pace of NaN, on which Web Audio would throw.
  if (Number.isNaN(pace) || pace <= 0) {
    return 0;
  }
  return Math.sqrt(Math.min(pace / FULL_PACE, 1));
}
