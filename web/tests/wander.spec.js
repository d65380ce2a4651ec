// A player who does anything at all, in a seeded order. Some things must hold whatever they do.
// WANDER_SEED and WANDER_ACTIONS send them another way, or further.

import { coarsely, line, measure } from "./support/finger.js";
import { centre, DAYS, GARDENS, movesAlong } from "./support/gardens.js";
import { PINNED } from "./support/links.js";
import { ARROWS } from "./support/player.js";
import { Random } from "./support/random.js";
import { expect, test, TODAY } from "./support/test.js";

const SEED = Number(process.env.WANDER_SEED ?? 1);
const ACTIONS = Number(process.env.WANDER_ACTIONS ?? 150);

const WEIGHTS = {
  drag: 34,
  key: 16,
  tap: 14,
  button: 14,
  pip: 7,
  wait: 7,
  view: 5,
  link: 4,
  reload: 3,
};
const KEYS = [...Object.values(ARROWS), "Backspace", "r", "h", "Enter", "m"];
const LINKS = [...Object.values(PINNED), "#daily", "#r=AAAA", "#p=1zz"];

/** How far a drag may stray beyond the sand, in pixels. */
const STRAY = 60;

test.use({ hasSound: true });

/** Runs in the page. */
function look() {
  const text = (selector) => document.querySelector(selector).textContent;
  const shown = [...document.querySelectorAll("button")].filter((it) => it.checkVisibility());
  return {
    ...document.querySelector("main").dataset,
    name: text("#name"),
    isDaily: text("#place") === "Daily garden",
    status: text("#status"),
    hash: location.hash,
    enabled: shown.filter((button) => !button.disabled).map((button) => button.textContent),
  };
}

/** A point on the sand, or up to so many pixels beyond it. The board is first brought into view. */
async function places(player, random, beyond) {
  await player.page.evaluate(() => scrollTo(0, 0));
  const { width, height, cell } = await measure(player.page);
  return () => ({
    x: random.between(-beyond, width + beyond) / cell,
    y: random.between(-beyond, height + beyond) / cell,
  });
}

async function clickOne(buttons, random) {
  const visible = await buttons.filter({ visible: true }).all();
  await random.pick(visible)?.click();
}

const DEEDS = {
  async drag(player, random, seen) {
    const anywhere = await places(player, random, STRAY);
    const garden = seen.isDaily ? DAYS[TODAY] : GARDENS.find(({ name }) => name === seen.name);
    // Chance alone would never rake a garden.
    if (garden && random.fraction() < 0.35) {
      await player.finger.press(centre(garden.intended[0]));
      await player.finger.sweep(coarsely(garden.intended));
    } else {
      const from = centre((await player.walk()).at(-1) ?? garden?.gate ?? [0, 0]);
      const [bend, to] = [anywhere(), anywhere()];
      await player.finger.press(from);
      await player.finger.sweep([...line(from, bend, 6), ...line(bend, to, 6)]);
    }
    await player.finger.lift();
  },
  async tap(player, random) {
    const anywhere = await places(player, random, 0);
    await player.finger.press(anywhere());
    await player.finger.lift();
  },
  key: (player, random) => player.keys(random.pick(KEYS)),
  button: ({ page }, random) => clickOne(page.locator("main button:enabled:not(.pip)"), random),
  pip: ({ page }, random) => clickOne(page.locator("button.pip"), random),
  wait: (player, random) => player.skip(random.pick([100, 700, 3000, 12_000])),
  view: ({ page }, random) => clickOne(page.locator("#menu button"), random),
  link: (player, random, seen) =>
    player.follow(random.pick(LINKS.filter((it) => it !== seen.hash))),
  async reload(player, random, seen) {
    const walk = await player.walk();
    await player.reload();
    // The gate's cell alone is not kept.
    if (seen.screen === "garden" && walk.length > 1) {
      expect(await player.walk()).toEqual(walk);
    }
  },
};

async function expectSoundWalk(player, { phase }) {
  const labels = await player.labels();
  const walk = await player.walk();
  const isSand = (label) => !/: (stone|ripple stone|finished)/.test(label);
  const walked = labels.filter((label) => /footprint|raked, step/.test(label));
  // A step that was repeated or left out would make these differ.
  expect(walk.length).toBe(walked.length);
  expect(movesAlong(walk)).not.toContain("?");
  expect(walked.every(isSand)).toBe(true);
  if (walk.length > 0) {
    expect(walked.find((label) => /(footprint|step) 1\b/.test(label))).toContain(", gate");
  }
  if (["pausing", "revealing", "raked", "received"].includes(phase)) {
    expect(walked).toEqual(labels.filter(isSand));
  }
  return walked.length === labels.filter(isSand).length;
}

async function expectInvariants(player, seen) {
  const { phase, isDaily, enabled, hash } = seen;
  expect(seen.status).toMatch(/^(\[.+\])?$/s);
  if (hash.startsWith("#p=")) {
    expect(enabled).toContain("Accept");
  }
  if (seen.screen !== "garden") {
    return;
  }
  if (hash !== "" && !enabled.includes("Accept")) {
    expect({ hash, phase }).toEqual({ hash: PINNED.raking, phase: "received" });
  }
  const isFull = await expectSoundWalk(player, seen);
  if (enabled.includes("Next garden")) {
    expect({ phase, isDaily }).toEqual({ phase: "raked", isDaily: false });
  }
  if (enabled.includes("Rake")) {
    expect({ phase, isDaily, isFull }).toEqual({ phase: "walking", isDaily: true, isFull: true });
  }
  if (isDaily && phase === "raked") {
    expect(enabled).not.toContain("Step back");
    expect(enabled).not.toContain("Start over");
  }
}

test(`${ACTIONS} actions from seed ${SEED} break nothing`, async ({ player, page }) => {
  test.setTimeout(30_000 + 1000 * ACTIONS);
  const random = new Random(SEED);
  const phases = new Set();
  await player.load();
  let seen = await page.evaluate(look);

  for (let count = 1; count <= ACTIONS; count += 1) {
    let deed = random.weighted(WEIGHTS);
    const hasBoard = ["garden", "practice"].includes(seen.screen);
    if (!hasBoard && ["drag", "tap"].includes(deed)) {
      deed = seen.screen === "list" ? "pip" : "button";
    }
    await test.step(`${count}: ${deed} in ${seen.name}`, async () => {
      await DEEDS[deed](player, random, seen);
      await player.skip(random.below(400));
      seen = await page.evaluate(look);
      await expectInvariants(player, seen);
    });
    phases.add(seen.phase);
  }

  expect([...phases]).toEqual(expect.arrayContaining(["walking", "revealing", "raked"]));
  const saved = Object.values(await player.saved()).map((text) => JSON.parse(text));
  expect(saved).toEqual([expect.objectContaining({ version: 1 })]);
  await player.reload();
  await expect(player.status).not.toContainText("could not be read");
});
