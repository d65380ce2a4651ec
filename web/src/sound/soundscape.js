// Everything that is heard during one spell of sound.
//
// A suspended context only pauses, so a bell cut off by muting would ring on at unmuting. Each
// spell therefore has its own mixer, which is thrown away with whatever was playing through it.

import { Ambience } from "samon/sound/ambience.js";
import { Mixer } from "samon/sound/mixer.js";
import { Scrape } from "samon/sound/scrape.js";
import { bell, refusal, seal, step } from "samon/sound/voices.js";

/** @import { Rake } from "samon/sound/scrape.js" */

/** The sounds that the game asks for. One asked for again within `gap` seconds is dropped. */
const CUES = {
  step: { voice: step, gap: 0.06 },
  refusal: { voice: refusal, gap: 0.2 },
  seal: { voice: seal, gap: 0.2 },
  bell: { voice: bell, gap: 3 },
};

/** @typedef {keyof typeof CUES} CueName */

// Just far enough ahead of the audio clock that an attack is not cut into a click.
const LEAD_SECONDS = 0.015;

export class Soundscape {
  #mixer;
  #ambience;
  /** @type {Scrape | null} */
  #scrape = null;
  /** @type {Map<CueName, number>} */
  #playedAt = new Map();

  /**
   * @param {BaseAudioContext} context
   * @param {number} volume 0 to 100
   */
  constructor(context, volume) {
    this.#mixer = new Mixer(context, volume);
    this.#ambience = new Ambience(this.#mixer);
  }

  /** @param {number} volume 0 to 100 */
  setVolume(volume) {
    this.#mixer.setVolume(volume);
  }

  /** @param {CueName} name */
  play(name) {
    const { voice, gap } = CUES[name];
    const at = this.#soon();
    const playedAt = this.#playedAt.get(name) ?? -Infinity;
    if (at - playedAt < gap) {
      return;
    }
    this.#playedAt.set(name, at);
    voice(this.#mixer, at);
  }

  /** @param {Rake | null} rake */
  scrape(rake) {
    if (rake) {
      this.#scrape ??= new Scrape(this.#mixer, this.#soon());
      this.#scrape.follow(rake, this.#soon());
    } else if (this.#scrape) {
      this.#scrape.lift(this.#soon());
      this.#scrape = null;
    }
  }

  stop() {
    this.scrape(null);
    this.#ambience.stop();
    this.#mixer.unplug();
  }

  #soon() {
    return this.#mixer.context.currentTime + LEAD_SECONDS;
  }
}
