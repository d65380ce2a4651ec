// The one-off sounds of water, wood, gravel and bronze. Each is laid out in full on the audio
// clock, starting `at` a time in seconds, and needs no timer.

import { between, wholeBetween } from "samon/sound/random.js";
import { burst, tone } from "samon/sound/shapes.js";

/** @import { Mixer } from "samon/sound/mixer.js" */

// A temple bell's partials are not harmonics, and the high ones die first. No bell is quite
// round, so each partial is two close pitches, which beat `beat` times a second.
const BELL_PARTIALS = [
  { ratio: 1, level: 0.085, decay: 20, beat: 0.9 },
  { ratio: 2.02, level: 0.06, decay: 15, beat: 1.4 },
  { ratio: 2.76, level: 0.05, decay: 11, beat: 0.6 },
  { ratio: 4.1, level: 0.03, decay: 7, beat: 2.1 },
  { ratio: 5.43, level: 0.018, decay: 4.5, beat: 2.7 },
  { ratio: 8.2, level: 0.008, decay: 2, beat: 3.4 },
];

/**
 * A drop falls into the basin.
 * @param {Mixer} mixer
 * @param {number} at
 * @param {number} [size] 1 is a full drop
 */
export function drip(mixer, at, size = 1) {
  const hertz = between(650, 1050);
  // What rings is a trapped bubble, whose pitch climbs as it nears the surface.
  tone(mixer.basin, {
    at,
    hertz,
    glideTo: hertz * between(1.5, 1.9),
    level: size * between(0.13, 0.17),
    attack: 0.003,
    decay: between(0.11, 0.17),
  });
}

/**
 * The bamboo pipe tips onto its stone, bounces once, and spills a few drops.
 * @param {Mixer} mixer
 * @param {number} at
 */
export function pipe(mixer, at) {
  const hertz = between(310, 350);
  knock(mixer.basin, { at, hertz, level: 0.17 });
  knock(mixer.basin, { at: at + between(0.17, 0.21), hertz, level: 0.05 });

  let dropAt = at + 0.4;
  for (let left = wholeBetween(3, 5); left > 0; left--) {
    dropAt += between(0.12, 0.4);
    drip(mixer, dropAt, between(0.3, 0.6));
  }
}

/**
 * @param {AudioNode} output
 * @param {{ at: number, hertz: number, level: number }} blow
 */
function knock(output, { at, hertz, level }) {
  tone(output, { at, hertz, level, attack: 0.002, decay: 0.26 });
  // A tube closed at one end rings near its odd harmonics, which is what sounds hollow.
  tone(output, { at, hertz: hertz * 2.95, level: level * 0.45, attack: 0.002, decay: 0.13 });
  burst(output, { at, noise: "hiss", hertz: 1500, q: 2, level, attack: 0.001, decay: 0.04 });
}

/**
 * The abbot's wooden seal comes down.
 * @param {Mixer} mixer
 * @param {number} at
 */
export function seal({ master }, at) {
  const hertz = between(200, 220);
  tone(master, { at, hertz, glideTo: hertz * 0.75, level: 0.2, attack: 0.003, decay: 0.18 });
  tone(master, { at, hertz: hertz * 2.4, level: 0.09, attack: 0.002, decay: 0.08 });
  burst(master, { at, noise: "hiss", hertz: 850, q: 1.5, level: 0.25, attack: 0.001, decay: 0.05 });
}

/**
 * The temple bell, struck once with a wooden beam.
 * @param {Mixer} mixer
 * @param {number} at
 */
export function bell({ master }, at) {
  const lowest = between(96, 100);
  for (const { ratio, level, decay, beat } of BELL_PARTIALS) {
    const hertz = lowest * ratio;
    tone(master, { at, hertz, level, attack: 0.015, decay });
    // The weaker twin makes the note waver without ever cancelling it.
    tone(master, { at, hertz: hertz + beat, level: level * 0.45, attack: 0.015, decay });
  }
  burst(master, { at, noise: "hiss", hertz: 280, q: 1, level: 0.3, attack: 0.004, decay: 0.2 });
}

/**
 * A foot comes down on gravel.
 * @param {Mixer} mixer
 * @param {number} at
 * @param {number} [weight] 1 is a full step
 */
export function step({ master }, at, weight = 1) {
  const hertz = between(95, 120);
  tone(master, {
    at,
    hertz,
    glideTo: hertz * 0.6,
    level: weight * 0.08,
    attack: 0.006,
    decay: 0.11,
  });
  burst(master, {
    at,
    noise: "crackle",
    hertz: between(1300, 2000),
    q: 0.9,
    level: weight * 0.32,
    attack: 0.012,
    decay: between(0.2, 0.26),
  });
}

/**
 * A foot scuffs and stays where it is: duller than a step, and with no thump.
 * @param {Mixer} mixer
 * @param {number} at
 */
export function refusal({ master }, at) {
  burst(master, {
    at,
    noise: "crackle",
    hertz: between(650, 800),
    q: 1.1,
    level: 0.45,
    attack: 0.05,
    decay: 0.28,
  });
  burst(master, { at, noise: "hiss", hertz: 420, q: 1.2, level: 0.25, attack: 0.04, decay: 0.22 });
}
