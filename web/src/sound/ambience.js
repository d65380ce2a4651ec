// What the garden does by itself: six loops, each of which holds exactly one timer.

import { bird, cricket } from "samon/sound/creatures.js";
import { between } from "samon/sound/random.js";
import { drip, pipe } from "samon/sound/voices.js";
import { Wind } from "samon/sound/wind.js";

/** @import { Mixer } from "samon/sound/mixer.js" */

/**
 * @typedef {object} Loop
 * @property {number} least the shortest wait between two turns, in seconds
 * @property {number} most the longest wait
 * @property {(at: number) => void} sound
 */

// Sounds are laid a little ahead of the audio clock, or their first moments could be lost.
const LEAD_SECONDS = 0.05;

export class Ambience {
  #mixer;
  #wind;
  /** @type {Map<Loop, number>} */
  #timers = new Map();

  /**
   * Starts the loops.
   * @param {Mixer} mixer
   */
  constructor(mixer) {
    this.#mixer = mixer;
    this.#wind = new Wind(mixer, mixer.context.currentTime);

    /** @type {Loop[]} */
    const loops = [
      { least: 7, most: 23, sound: (at) => drip(mixer, at) },
      { least: 60, most: 120, sound: (at) => pipe(mixer, at) },
      { least: 3, most: 6, sound: (at) => this.#wind.wander(at) },
      { least: 22, most: 42, sound: (at) => this.#wind.gust(at) },
      { least: 12, most: 45, sound: (at) => birdByDay(mixer, at) },
      { least: 7, most: 20, sound: (at) => cricketByNight(mixer, at) },
    ];
    for (const loop of loops) {
      // The first wait is shorter, as though the player had walked in part way through it.
      this.#wait(loop, between(0.3, 1) * loop.least);
    }
  }

  stop() {
    for (const timer of this.#timers.values()) {
      clearTimeout(timer);
    }
    this.#timers.clear();
    this.#wind.stop();
  }

  /**
   * @param {Loop} loop
   * @param {number} seconds
   */
  #wait(loop, seconds) {
    const timer = setTimeout(() => {
      loop.sound(this.#mixer.context.currentTime + LEAD_SECONDS);
      this.#wait(loop, between(loop.least, loop.most));
    }, seconds * 1000);
    this.#timers.set(loop, timer);
  }
}

// The hour is read at every turn, so that a page left open passes from birds to crickets.
// Dawn (5:00 to 5:59) and dusk (19:00 to 19:59) have neither.

/**
 * @param {Mixer} mixer
 * @param {number} at
 */
function birdByDay(mixer, at) {
  const hour = new Date().getHours();
  if (hour >= 6 && hour < 19) {
    bird(mixer, at);
  }
}

/**
 * @param {Mixer} mixer
 * @param {number} at
 */
function cricketByNight(mixer, at) {
  const hour = new Date().getHours();
  if (hour >= 20 || hour < 5) {
    cricket(mixer, at);
  }
}
