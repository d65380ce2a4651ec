// The two raw materials of every unpitched sound: hiss (white noise) and crackle (loose grains).

import { between } from "samon/sound/random.js";

/** @typedef {{ hiss: AudioBuffer, crackle: AudioBuffer }} Noises */

// Long enough that the ear does not find the repeat.
const HISS_SECONDS = 5;
const CRACKLE_SECONDS = 3;

const GRAINS_A_SECOND = 700;

/** @type {WeakMap<BaseAudioContext, Noises>} */
const noisesByContext = new WeakMap();

/**
 * Starts a noise from a random place in its loop. The caller connects it and stops it.
 * @param {BaseAudioContext} context
 * @param {keyof Noises} kind
 * @param {number} at seconds on the context's clock
 */
export function startNoise(context, kind, at) {
  let noises = noisesByContext.get(context);
  if (!noises) {
    noises = { hiss: makeHiss(context), crackle: makeCrackle(context) };
    noisesByContext.set(context, noises);
  }
  const buffer = noises[kind];
  const source = new AudioBufferSourceNode(context, { buffer, loop: true });
  source.start(at, between(0, buffer.duration));
  return source;
}

/** @param {BaseAudioContext} context */
function makeHiss(context) {
  const buffer = context.createBuffer(1, HISS_SECONDS * context.sampleRate, context.sampleRate);
  const samples = buffer.getChannelData(0);
  for (let index = 0; index < samples.length; index++) {
    samples[index] = between(-1, 1);
  }
  return buffer;
}

/**
 * Each grain is a few milliseconds of fading noise: one bit of gravel knocking another.
 * @param {BaseAudioContext} context
 */
function makeCrackle(context) {
  const buffer = context.createBuffer(1, CRACKLE_SECONDS * context.sampleRate, context.sampleRate);
  const samples = buffer.getChannelData(0);
  for (let grain = 0; grain < GRAINS_A_SECOND * CRACKLE_SECONDS; grain++) {
    const start = Math.floor(between(0, samples.length));
    const length = between(0.001, 0.004) * context.sampleRate;
    // Squaring makes most grains faint and a few distinct, as in real gravel.
    const size = between(0.3, 1) ** 2;
    for (let age = 0; age < length; age++) {
      const fade = (1 - age / length) ** 2;
      // A grain that runs off the end wraps round, so the loop has no seam.
      samples[(start + age) % samples.length] += size * fade * between(-1, 1);
    }
  }
  return buffer;
}
