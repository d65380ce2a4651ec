// The birds and crickets beyond the wall.

import { between, wholeBetween } from "samon/sound/random.js";
import { tone } from "samon/sound/shapes.js";

/** @import { Mixer } from "samon/sound/mixer.js" */

/**
 * A phrase of two to six gliding notes.
 * @param {Mixer} mixer
 * @param {number} at
 */
export function bird(mixer, at) {
  const perch = somewhere(mixer);
  // The notes stay near one pitch, so that they sound like one bird.
  const home = between(2300, 3300);
  let noteAt = at;
  for (let left = wholeBetween(2, 6); left > 0; left--) {
    const hertz = home * between(0.9, 1.12);
    const decay = between(0.12, 0.26);
    tone(perch, {
      at: noteAt,
      hertz,
      glideTo: hertz * between(0.78, 1.3),
      level: between(0.072, 0.082),
      attack: 0.025,
      decay,
    });
    noteAt += decay * between(0.7, 1.2);
  }
}

/**
 * A few trills of a high sine, pulsed about 28 times a second.
 * @param {Mixer} mixer
 * @param {number} at
 */
export function cricket(mixer, at) {
  const { context } = mixer;
  const sine = new OscillatorNode(context, { frequency: between(3900, 4400) });
  const wings = new OscillatorNode(context, { frequency: between(26.5, 29.5) });
  // The wings swing the gain by a half either side of a half: from silent to full.
  const swing = new GainNode(context, { gain: 0.5 });
  const pulses = new GainNode(context, { gain: 0.5 });
  const trills = new GainNode(context, { gain: 0 });
  wings.connect(swing).connect(pulses.gain);
  sine.connect(pulses).connect(trills).connect(somewhere(mixer));

  let trillAt = at;
  for (let left = wholeBetween(2, 4); left > 0; left--) {
    const length = between(0.35, 0.7);
    trills.gain.setValueAtTime(0, trillAt);
    trills.gain.linearRampToValueAtTime(0.075, trillAt + length * 0.4);
    trills.gain.linearRampToValueAtTime(0, trillAt + length);
    trillAt += length + between(0.25, 0.5);
  }
  for (const oscillator of [sine, wings]) {
    oscillator.start(at);
    oscillator.stop(trillAt);
  }
}

/**
 * An input that sounds from some place to the left or right.
 * @param {Mixer} mixer
 */
function somewhere(mixer) {
  const panner = new StereoPannerNode(mixer.context, { pan: between(-0.6, 0.6) });
  panner.connect(mixer.master);
  return panner;
}
