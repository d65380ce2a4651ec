/** Choices that are the same in every run with the same seed. */
export class Random {
  #state;

  constructor(seed) {
    this.#state = seed;
  }

  /** From 0 up to 1. */
  fraction() {
    this.#state = (Math.imul(this.#state, 1664525) + 1013904223) >>> 0;
    return this.#state / 2 ** 32;
  }

  between(low, high) {
    return low + (high - low) * this.fraction();
  }

  below(count) {
    return Math.floor(count * this.fraction());
  }

  pick(options) {
    return options[this.below(options.length)];
  }

  /** One of the keys, each as likely as its value is large. */
  weighted(weights) {
    return this.pick(Object.entries(weights).flatMap(([key, weight]) => Array(weight).fill(key)));
  }
}
