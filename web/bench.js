// Measures the exported page in Chromium, at a phone's size. It prints figures and judges none.

import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { cpus, tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { chromium } from "@playwright/test";
import { GARDENS, intendedMoves, named, OPPOSITE, wayIn } from "./tests/support/gardens.js";
import { embedded } from "./tests/support/pages.js";
import { ARROWS } from "./tests/support/player.js";
import { launchOptions, PHONE, REPOSITORY, samon, startSamon } from "./tests/support/programs.js";
import { Random } from "./tests/support/random.js";
import { oneStepShort, storeOnce } from "./tests/support/saved.js";

const DEVICE = { viewport: PHONE, deviceScaleFactor: 3, hasTouch: true, isMobile: true };
const LARGE = named("Moon on the sand");
const LOADS = 7;
const SKIPS = 7;
const EDITS = 11;
const WALKS_IN_A_GARDEN = 30;

function quantile(times, share) {
  const sorted = times.toSorted((a, b) => a - b);
  return sorted[Math.min(Math.floor(share * sorted.length), sorted.length - 1)];
}

function print(label, figures) {
  console.log(`${label.padEnd(34)}${figures}`);
}

function printTimes(label, times, unit) {
  const figure = (name, share) => `${name} ${quantile(times, share).toFixed(1)} ms`;
  const tail = times.length >= 20 ? [figure("p95", 0.95)] : [];
  const figures = [figure("median", 0.5), ...tail, figure("worst", 1)];
  print(label, `${figures.join(", ")} (${times.length} ${unit})`);
}

/** Runs in the page, before it starts. */
function instrument() {
  /** The time just after the next frame is drawn: a message sent from a frame waits for that. */
  window.afterFrame = () =>
    new Promise((resolve) => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => resolve(performance.now());
      requestAnimationFrame(() => port2.postMessage(null));
    });

  // The sand is painted before the grid is filled.
  window.playable = new Promise((resolve) => {
    const observer = new MutationObserver(() => {
      if (document.querySelector("[role=gridcell]")) {
        observer.disconnect();
        resolve(window.afterFrame());
      }
    });
    observer.observe(document, { childList: true, subtree: true });
  });
}

/** Loads the page in a browser of its own, so that nothing is cached or compiled, and measures. */
async function inNewBrowser(path, saved, measure) {
  const browser = await chromium.launch(launchOptions());
  try {
    const page = await browser.newPage(DEVICE);
    await page.addInitScript(instrument);
    if (saved) {
      await page.addInitScript(storeOnce, saved);
    }
    await page.goto(pathToFileURL(path).href);
    const playableAt = await page.evaluate(() => window.playable);
    return await measure(page, playableAt);
  } finally {
    await browser.close();
  }
}

async function coldLoads(path, saved) {
  const times = [];
  for (let load = 0; load < LOADS; load += 1) {
    times.push(await inNewBrowser(path, saved, (page, playableAt) => playableAt));
  }
  return times;
}

async function startReveal(page) {
  await page.keyboard.press(ARROWS[intendedMoves(LARGE).at(-1)]);
  await page.waitForSelector("main[data-phase=revealing]");
}

/** Runs in the page: the intervals between frames, from now until the garden is raked. */
function recordFrames() {
  const intervals = [];
  const { dataset } = document.querySelector("main");
  window.revealFrames = new Promise((resolve) => {
    let last = null;
    const frame = (now) => {
      if (last !== null) {
        intervals.push(now - last);
      }
      last = dataset.phase === "revealing" ? now : null;
      if (dataset.phase === "raked") {
        resolve(intervals);
      } else {
        requestAnimationFrame(frame);
      }
    };
    requestAnimationFrame(frame);
  });
}

async function revealFrames(page) {
  await page.evaluate(recordFrames);
  await startReveal(page);
  return page.evaluate(() => window.revealFrames);
}

/** Runs in the page: from the next key's own time stamp to the frame that shows what it did. */
function timeNextKey() {
  window.keyTime = new Promise((resolve) => {
    const time = async (event) => resolve((await window.afterFrame()) - event.timeStamp);
    addEventListener("keydown", time, { once: true });
  });
}

/** Each skip comes at the start of the reveal, when the most sand is left to rake. */
async function skips(page) {
  const times = [];
  for (let skip = 0; skip < SKIPS; skip += 1) {
    await startReveal(page);
    await page.evaluate(timeNextKey);
    await page.keyboard.press("Enter");
    times.push(await page.evaluate(() => window.keyTime));
    await page.waitForSelector("main[data-phase=raked]");
    await page.keyboard.press("Backspace");
  }
  return times;
}

/**
 * Arrow keys for the abbot to judge: half are the start of a raking, and half are random. The engine
 * refuses the illegal steps among those.
 */
function walksIn(garden, random) {
  return Array.from({ length: WALKS_IN_A_GARDEN }, (_, index) => {
    const length = random.below(garden.intended.length - 1);
    const isRandom = index % 2 === 0;
    const moves = isRandom
      ? Array.from({ length: 2 * length }, () => random.pick("NESW"))
      : random.pick(garden.par_moves).slice(0, length);
    return wayIn(garden) + [...moves].join("");
  });
}

/** Runs in the page: times each verdict, in an engine of its own that has given none before. */
async function timeVerdicts({ walks, opposite }) {
  const { Engine } = await import("samon/engine.js");
  const engine = await Engine.load(document.getElementById("engine").textContent);
  engine.start(document.getElementById("campaign").textContent, null);
  const key = (key) => engine.apply({ key: { key } }).view;
  const run = (command) => engine.apply({ command: { command } }).view;
  run("toggle_open_all");

  const walk = (moves) => {
    let cells = 0;
    let last = null;
    for (const arrow of moves) {
      // A step back the way he came would only take a footprint away.
      if (arrow !== opposite[last]) {
        const { length } = key({ arrow }).garden.marks.walk;
        last = length > cells ? arrow : last;
        cells = length;
      }
    }
  };

  const verdicts = [];
  for (const [index, inGarden] of walks.entries()) {
    const { name } = run({ open: index }).garden;
    // The first question gets the hint, which needs no search.
    key("ask");
    let isFirst = true;
    for (const moves of inGarden) {
      key("restart");
      walk(moves);
      const start = performance.now();
      let view = key("ask");
      // Of a walk that has stopped, the verdict takes a second question.
      if (view.offers.some(({ command }) => command.play === "ask_way_back")) {
        view = run({ play: "ask_way_back" });
      }
      const milliseconds = performance.now() - start;
      // A random walk may be a whole raking, of which there is nothing to ask.
      if (view.garden.marks.sketch || view.garden.marks.way_back) {
        verdicts.push({ name, milliseconds, isFirst });
        isFirst = false;
      }
    }
    key("restart");
  }
  return verdicts;
}

async function printVerdicts(page) {
  const random = new Random(148);
  const walks = GARDENS.map((garden) => walksIn(garden, random));
  const verdicts = await page.evaluate(timeVerdicts, { walks, opposite: OPPOSITE });
  const times = (some) => some.map((verdict) => verdict.milliseconds);
  const slowest = verdicts.reduce((a, b) => (b.milliseconds > a.milliseconds ? b : a));
  printTimes("Abbot, every verdict", times(verdicts), "verdicts");
  printTimes("Abbot, first in each garden", times(verdicts.filter((it) => it.isFirst)), "verdicts");
  print("Abbot, slowest in", slowest.name);
}

/** The time from the end of a command that repaints the open garden, until a served page shows it. */
async function editsReachingAPhone(folder) {
  const project = join(folder, "served");
  samon("new", project);
  const server = startSamon("serve", project, "--port", "0");
  const browser = await chromium.launch(launchOptions());
  try {
    const [address] = await once(createInterface(server.stdout), "line");
    const page = await (await browser.newContext(DEVICE)).newPage();
    await page.goto(address);
    await page.getByRole("button", { name: "Start" }).click();

    const times = [];
    for (let edit = 0; edit < EDITS; edit += 1) {
      const rows = 6 + (edit % 2);
      const file = join(folder, "edit.txt");
      const sand = ".......\n".repeat(rows);
      writeFileSync(file, `name: ${GARDENS[0].name}\n${sand}gate: ${rows - 1},0 S`);
      samon("import", file, "--into", project);
      const start = performance.now();
      const shows = (cells) => document.querySelectorAll("[role=gridcell]").length === cells;
      await page.waitForFunction(shows, 7 * rows);
      times.push(performance.now() - start);
      await page.waitForTimeout(1000);
    }
    return times;
  } finally {
    await browser.close();
    server.kill();
    await once(server, "exit");
  }
}

const folder = mkdtempSync(join(tmpdir(), "samon-bench-"));
try {
  const path = join(folder, "samon.html");
  samon("page", REPOSITORY, "--out", path);
  const inLarge = oneStepShort(JSON.parse(embedded(path, "campaign")), LARGE.name);
  const version = await inNewBrowser(path, null, (page) => page.context().browser().version());
  const kilobytes = (bytes) => `${Math.round(bytes.length / 1000).toLocaleString("en")} kB`;
  const html = readFileSync(path);

  print("Machine", `${cpus().length} × ${cpus()[0].model}`);
  print("Browser", `Chromium ${version}, ${PHONE.width}×${PHONE.height} at pixel ratio 3`);
  print("Page of the whole campaign", `${kilobytes(html)} (${kilobytes(gzipSync(html))} gzipped)`);
  printTimes("Playable, new player", await coldLoads(path, null), "cold loads");
  printTimes("Playable, returning to a 9×9", await coldLoads(path, inLarge), "cold loads");
  printTimes("Frames of a 9×9's reveal", await inNewBrowser(path, inLarge, revealFrames), "frames");
  printTimes("Enter to the finished 9×9", await inNewBrowser(path, inLarge, skips), "skips");
  await inNewBrowser(path, null, printVerdicts);
  printTimes("An edit reaching a served page", await editsReachingAPhone(folder), "edits");
} finally {
  rmSync(folder, { recursive: true });
}
