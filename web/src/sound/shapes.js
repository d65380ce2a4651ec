// The two shapes that one-off sounds are built from: a fading sine, and a burst of noise.

import { startNoise } from "samon/sound/noise.js";

/**
 * How loud a sound is over time. Times are in seconds.
 * @typedef {object} Envelope
 * @property {number} at when it starts, on the context's clock
 * @property {number} level the gain at its loudest
 * @property {number} attack how long it takes to get there
 * @property {number} decay how long it then takes to die away
 */

// An exponential fade never reaches zero, so it aims 60 dB down instead.
const FADED = 0.001;

/**
 * A sine that fades. With `glideTo`, its pitch slides there while it can still be heard.
 * @param {AudioNode} output
 * @param {Envelope & { hertz: number, glideTo?: number }} shape
 */
export function tone(output, shape) {
  const sine = new OscillatorNode(output.context, { frequency: shape.hertz });
  if (shape.glideTo !== undefined) {
    const arrival = shape.at + shape.attack + shape.decay / 2;
    sine.frequency.setValueAtTime(shape.hertz, shape.at);
    sine.frequency.exponentialRampToValueAtTime(shape.glideTo, arrival);
  }
  sine.connect(envelope(output, shape));
  sine.start(shape.at);
  sine.stop(endOf(shape));
}

/**
 * Noise that fades, through a bandpass around `hertz`. A greater `q` is a narrower band.
 * @param {AudioNode} output
 * @param {Envelope & { noise: "hiss" | "crackle", hertz: number, q: number }} shape
 */
export function burst(output, shape) {
  const source = startNoise(output.context, shape.noise, shape.at);
  const band = new BiquadFilterNode(output.context, {
    type: "bandpass",
    frequency: shape.hertz,
    Q: shape.q,
  });
  source.connect(band).connect(envelope(output, shape));
  source.stop(endOf(shape));
}

/**
 * @param {AudioNode} output
 * @param {Envelope} shape
 * @returns {GainNode} the input that the envelope shapes
 */
function envelope(output, shape) {
  const node = new GainNode(output.context, { gain: 0 });
  node.gain.setValueAtTime(0, shape.at);
  node.gain.linearRampToValueAtTime(shape.level, shape.at + shape.attack);
  node.gain.exponentialRampToValueAtTime(shape.level * FADED, endOf(shape));
  node.connect(output);
  return node;
}

/** @param {Envelope} shape */
function endOf(shape) {
  return shape.at + shape.attack + shape.decay;
}
