// The sound modules by themselves, on a blank page: no game and no server.

import { readdirSync, readFileSync } from "node:fs";
import { test, expect } from "@playwright/test";

const SOURCES = new URL("../src/sound/", import.meta.url);
const ON = { isOn: true, volume: 30, hasHaptics: true };
const OFF = { ...ON, isOn: false };

/** Loads the modules. `standIns` gives other source text for some of them, by file name. */
async function load(page, standIns = {}) {
  const imports = {};
  for (const file of readdirSync(SOURCES)) {
    const source = standIns[file] ?? readFileSync(new URL(file, SOURCES), "utf8");
    imports[`samon/sound/${file}`] = `data:text/javascript,${encodeURIComponent(source)}`;
  }
  await page.setContent(`<script type="importmap">${JSON.stringify({ imports })}</script>`);
  await page.evaluate(() => {
    let state = 1;
    Math.random = () => {
      state = (state * 48271) % 2147483647;
      return state / 2147483647;
    };
  });
}

/** Runs in the page: records the contexts, timers, sources and vibrations in `window.seen`. */
function spy() {
  const seen = { contexts: [], timers: new Set(), mostTimers: 0, sources: 0, ticks: [] };
  window.seen = seen;

  window.AudioContext = class extends AudioContext {
    constructor() {
      super();
      seen.contexts.push(this);
    }
  };

  const { setTimeout, clearTimeout } = window;
  window.setTimeout = (callback, delay) => {
    const timer = setTimeout(() => {
      seen.timers.delete(timer);
      callback();
    }, delay);
    seen.timers.add(timer);
    seen.mostTimers = Math.max(seen.mostTimers, seen.timers.size);
    return timer;
  };
  window.clearTimeout = (timer) => {
    seen.timers.delete(timer);
    clearTimeout(timer);
  };

  const { connect } = AudioNode.prototype;
  AudioNode.prototype.connect = function (target) {
    if (target instanceof AudioDestinationNode) {
      seen.master = this;
    }
    if (this instanceof AudioScheduledSourceNode) {
      seen.sources++;
    }
    return connect.call(this, target);
  };

  navigator.vibrate = (length) => seen.ticks.push(length);
}

/** Puts a `Sound` in `window.sound`, woken by every press. Timers run only when told to. */
async function open(page, settings = ON, standIns = {}) {
  await page.clock.install({ time: new Date("2030-05-01T00:00:00Z") });
  await page.clock.pauseAt(new Date("2030-05-01T12:00:00Z"));
  await load(page, standIns);
  await page.evaluate(spy);
  await page.evaluate(async (settings) => {
    const { Sound } = await import("samon/sound/sound.js");
    window.sound = new Sound(settings, () => {
      window.told = { isPlaying: window.sound.isPlaying, isBlocked: window.sound.isBlocked };
    });
    window.addEventListener("pointerdown", () => window.sound.wake());
    window.addEventListener("pointerup", () => window.sound.wake());
  }, settings);
}

const touch = (page) => page.mouse.click(10, 10);
const set = (page, settings) => page.evaluate((settings) => window.sound.set(settings), settings);

/** Waits for these facts. `isPlaying` and `isBlocked` are as `onChange` last saw them. */
async function expectState(page, facts) {
  const read = () => ({
    contexts: window.seen.contexts.map((context) => context.state),
    timers: window.seen.timers.size,
    gain: Number(window.seen.master?.gain.value.toFixed(2)),
    isPlaying: window.told?.isPlaying ?? false,
    isBlocked: window.told?.isBlocked ?? false,
  });
  await expect.poll(() => page.evaluate(read), { intervals: [20] }).toMatchObject(facts);
}

async function openPlaying(page, standIns = {}) {
  await open(page, ON, standIns);
  await touch(page);
  await expectState(page, { isPlaying: true });
}

test.use({ timezoneId: "UTC" });

let complaints;

test.beforeEach(({ page }) => {
  complaints = [];
  page.on("console", (message) => complaints.push(message.text()));
  page.on("pageerror", (error) => complaints.push(error.message));
});

test.afterEach(() => {
  expect(complaints).toEqual([]);
});

test("no context exists before a gesture, and the first starts six loops", async ({ page }) => {
  await open(page);
  await page.evaluate(() => {
    navigator.audioSession ??= { type: "auto" };
    window.sound.play("bell");
    window.sound.scrape({ pace: 5, isTurning: false, cell: 0 });
    window.sound.setHidden(false);
  });
  await expectState(page, { contexts: [], timers: 0 });

  await touch(page);
  await touch(page);
  await expectState(page, { contexts: ["running"], timers: 6, isPlaying: true, gain: 0.3 });
  expect(await page.evaluate(() => navigator.audioSession.type)).toBe("ambient");

  await page.clock.runFor("02:30");
  await expectState(page, { timers: 6, isBlocked: false });
  expect(await page.evaluate(() => window.seen.mostTimers)).toBeLessThanOrEqual(60);
});

test("a press that the browser does not count starts nothing", async ({ page }) => {
  await open(page);
  await page.evaluate(() => {
    Object.defineProperty(navigator, "userActivation", { value: { hasBeenActive: false } });
    window.sound.wake();
    window.sound.play("step");
  });
  await expectState(page, { contexts: [], timers: 0, isBlocked: false });
  expect(await page.evaluate(() => window.seen.ticks)).toEqual([]);
});

test("off suspends and clears the timers; on brings back loops and volume", async ({ page }) => {
  await openPlaying(page);
  await set(page, { ...ON, volume: 80 });
  await expectState(page, { gain: 0.8, timers: 6 });

  await set(page, OFF);
  await touch(page);
  await expectState(page, { contexts: ["suspended"], timers: 0, isPlaying: false });

  await set(page, ON);
  await expectState(page, { contexts: ["running"], timers: 6, isPlaying: true, gain: 0.3 });
});

test("the last of several quick switches wins", async ({ page }) => {
  await openPlaying(page);
  const flick = (all) => all.forEach((settings) => window.sound.set(settings));
  await page.evaluate(flick, [OFF, ON, OFF]);
  await expectState(page, { contexts: ["suspended"], timers: 0 });
  await page.evaluate(flick, [ON, OFF, ON]);
  await expectState(page, { contexts: ["running"], timers: 6 });
});

test("with sound off a touch makes no context, but a step is still felt", async ({ page }) => {
  await open(page, OFF);
  await touch(page);
  await page.evaluate(() => window.sound.play("step"));
  await page.evaluate(() => window.sound.play("seal"));
  await set(page, { ...OFF, hasHaptics: false });
  await page.evaluate(() => window.sound.play("step"));
  await expectState(page, { contexts: [], timers: 0 });
  expect(await page.evaluate(() => window.seen.ticks)).toEqual([8]);
});

test("a hidden page is silent and holds no timers", async ({ page }) => {
  await openPlaying(page);
  await page.evaluate(() => window.sound.setHidden(true));
  await expectState(page, { contexts: ["suspended"], timers: 0 });
  await page.evaluate(() => window.sound.setHidden(false));
  await expectState(page, { contexts: ["running"], timers: 6 });
});

test("birds sing from 6 to 18, crickets from 20 to 4", async ({ page }) => {
  await openPlaying(page, {
    "creatures.js": `
      export const bird = () => window.heard.add("bird");
      export const cricket = () => window.heard.add("cricket");`,
  });
  const hours = [
    { hour: "00", heard: ["cricket"] },
    { hour: "04", heard: ["cricket"] },
    { hour: "05", heard: [] },
    { hour: "06", heard: ["bird"] },
    { hour: "18", heard: ["bird"] },
    { hour: "19", heard: [] },
    { hour: "20", heard: ["cricket"] },
  ];
  for (const { hour, heard } of hours) {
    await page.clock.setSystemTime(new Date(`2030-05-02T${hour}:30:00Z`));
    await page.evaluate(() => (window.heard = new Set()));
    await page.clock.fastForward("01:00");
    expect(await page.evaluate(() => [...window.heard]), `at ${hour}:30`).toEqual(heard);
  }
});

test("a context not running 1.5 s after a gesture is blocked until it runs", async ({ page }) => {
  await open(page);
  await page.evaluate(() => {
    window.isHeld = true;
    window.AudioContext = class extends AudioContext {
      get state() {
        return window.isHeld ? "suspended" : super.state;
      }
    };
  });
  await touch(page);
  await page.clock.runFor(1499);
  await expectState(page, { isBlocked: false });
  await page.clock.runFor(1);
  await expectState(page, { isBlocked: true, isPlaying: false, timers: 0 });

  await page.evaluate(() => {
    window.isHeld = false;
    window.seen.contexts[0].dispatchEvent(new Event("statechange"));
  });
  await expectState(page, { isBlocked: false, isPlaying: true, timers: 6 });
});

test("the autoplay policy blocks at once, until it relents", async ({ page }) => {
  await open(page);
  await page.evaluate(() => void (navigator.getAutoplayPolicy = () => "disallowed"));
  await touch(page);
  await expectState(page, { isBlocked: true, contexts: [] });

  await page.evaluate(() => void (navigator.getAutoplayPolicy = () => "allowed"));
  await touch(page);
  await expectState(page, { isBlocked: false, isPlaying: true, timers: 6 });
});

test("without Web Audio the sound is blocked and nothing throws", async ({ page }) => {
  await open(page);
  await page.evaluate(() => delete window.AudioContext);
  await touch(page);
  await page.evaluate(() => {
    window.sound.play("bell");
    window.sound.scrape({ pace: 5, isTurning: true, cell: 1 });
    window.sound.setHidden(true);
    window.sound.setHidden(false);
  });
  await expectState(page, { isBlocked: true, isPlaying: false, timers: 0 });
  await set(page, OFF);
  await expectState(page, { isBlocked: false });
});

test("many steps in one frame sound as one, and a stroke starts only once", async ({ page }) => {
  await openPlaying(page);
  const sources = await page.evaluate(() => {
    const { seen, sound } = window;
    // The audio clock runs on its own thread; held still, it makes all of this one frame.
    const [context] = seen.contexts;
    Object.defineProperty(context, "currentTime", { value: context.currentTime });
    const count = (times, act) => {
      const before = seen.sources;
      for (let time = 0; time < times; time++) {
        act();
      }
      return seen.sources - before;
    };
    const rake = { pace: NaN, isTurning: false, cell: 0 };
    return {
      firstStep: count(1, () => sound.play("step")),
      moreSteps: count(40, () => sound.play("step")),
      firstFrame: count(1, () => sound.scrape(rake)),
      moreFrames: count(40, () => sound.scrape(rake)),
      lifted: count(3, () => sound.scrape(null)),
      nextStroke: count(1, () => sound.scrape(rake)),
    };
  });
  expect(sources).toMatchObject({ moreSteps: 0, moreFrames: 0, lifted: 0 });
  expect(sources.firstStep).toBeGreaterThan(0);
  expect(sources.firstFrame).toBeGreaterThan(0);
  expect(sources.nextStroke).toBeGreaterThan(0);
});

/**
 * Runs in the page: renders three seconds in which the named sounds all start at 0.5 s, and the
 * rake lifts at 2 s. Gives the peak before the start, overall, and from 0.2 s after the lift.
 */
async function render({ names, volume, pace = 6 }) {
  const { Mixer } = await import("samon/sound/mixer.js");
  const { Scrape } = await import("samon/sound/scrape.js");
  const { Wind } = await import("samon/sound/wind.js");
  const voices = {
    ...(await import("samon/sound/voices.js")),
    ...(await import("samon/sound/creatures.js")),
    wind: (mixer, at) => new Wind(mixer, at),
    gust: (mixer, at) => new Wind(mixer, at).gust(at),
    scrape: (mixer, start) => {
      const scrape = new Scrape(mixer, start);
      for (let at = start; at < 2; at += 1 / 60) {
        const cell = Math.floor(at * pace);
        scrape.follow({ pace, cell, isTurning: cell % 3 === 0 }, at);
      }
      scrape.lift(2);
    },
  };

  const rate = 44100;
  const context = new OfflineAudioContext(2, 3 * rate, rate);
  const mixer = new Mixer(context, volume);
  for (const name of names) {
    voices[name](mixer, 0.5);
  }
  const buffer = await context.startRendering();

  const peak = (from, to) => {
    let most = 0;
    for (const channel of [0, 1]) {
      for (const sample of buffer.getChannelData(channel).subarray(from * rate, to * rate)) {
        most = Math.max(most, Math.abs(sample));
      }
    }
    return most;
  };
  return { before: peak(0, 0.5), overall: peak(0, 3), after: peak(2.2, 3) };
}

const LEAST_PEAKS = {
  drip: 0.03,
  pipe: 0.03,
  seal: 0.03,
  bell: 0.03,
  scrape: 0.015,
  step: 0.015,
  refusal: 0.015,
  bird: 0.015,
  cricket: 0.015,
  wind: 0.015,
};

test("every sound is heard even at volume 30, and none before its time", async ({ page }) => {
  await load(page);
  for (const [name, least] of Object.entries(LEAST_PEAKS)) {
    const peaks = await page.evaluate(render, { names: [name], volume: 30 });
    expect.soft(peaks.before, name).toBe(0);
    expect.soft(peaks.overall, name).toBeGreaterThan(least);
  }
});

test("the scrape grows with the pace, and is gone 0.2 s after it ends", async ({ page }) => {
  await load(page);
  const slow = await page.evaluate(render, { names: ["scrape"], volume: 100, pace: 2 });
  const fast = await page.evaluate(render, { names: ["scrape"], volume: 100, pace: 20 });
  expect(fast.overall).toBeGreaterThan(slow.overall);
  expect(slow.after).toBeLessThan(0.02);
  expect(fast.after).toBeLessThan(0.02);
});

test("everything at once at full volume does not clip", async ({ page }) => {
  await load(page);
  const names = [...Object.keys(LEAST_PEAKS), "gust"];
  const peaks = await page.evaluate(render, { names, volume: 100, pace: 20 });
  expect(peaks.overall).toBeLessThan(1);
});
