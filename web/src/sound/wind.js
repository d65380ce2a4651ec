// The wind: low noise that lies under everything else.

import { startNoise } from "samon/sound/noise.js";
import { between } from "samon/sound/random.js";

/** @import { Mixer } from "samon/sound/mixer.js" */

export class Wind {
  #source;
  #colour;
  #level;
  #swell;

  /**
   * Fades the wind in.
   * @param {Mixer} mixer
   * @param {number} at
   */
  constructor({ context, master }, at) {
    this.#source = startNoise(context, "hiss", at);
    this.#colour = new BiquadFilterNode(context, { type: "lowpass", frequency: 380, Q: -3 });
    this.#level = new GainNode(context, { gain: 0 });
    // A gust has a gain of its own, so that it and the wandering never cut each other short.
    this.#swell = new GainNode(context);
    this.#source.connect(this.#colour).connect(this.#level).connect(this.#swell).connect(master);
    this.wander(at);
  }

  /**
   * Drifts to another level and colour.
   * @param {number} at
   */
  wander(at) {
    this.#level.gain.setTargetAtTime(between(0.22, 0.28), at, 0.8);
    this.#colour.frequency.setTargetAtTime(between(300, 480), at, 1.5);
  }

  /**
   * Grows louder and brighter for a few seconds, then settles.
   * @param {number} at
   */
  gust(at) {
    const crest = at + between(2.5, 4);
    this.#swell.gain.setTargetAtTime(between(1.4, 1.8), at, 1.3);
    this.#swell.gain.setTargetAtTime(1, crest, 1.8);
    this.#colour.detune.setTargetAtTime(between(500, 900), at, 1.3);
    this.#colour.detune.setTargetAtTime(0, crest, 1.8);
  }

  stop() {
    this.#source.stop();
  }
}
