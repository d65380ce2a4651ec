// From the last step to the seal, and back again.

import { intendedMoves } from "./support/gardens.js";
import { expect, test } from "./support/test.js";

test("Backspace just after the last key takes it back, and nothing is raked", async ({
  player,
}) => {
  const garden = await player.begin("Pale window");
  await player.walkIn(garden);
  await player.wait(200);
  await player.keys("Backspace");
  await player.wait(1000);
  await player.expectPhase("walking");
  await player.expectWalk(garden.intended.slice(0, -1));
});

test("the reveal of an 8×8 changes the sand, and is over in 7 seconds", async ({ player }) => {
  const garden = await player.begin("Widening rings");
  await player.walkIn(garden);
  await player.skip(600);
  const pictures = new Set();
  for (let second = 0; second < 3; second += 1) {
    await player.skip(1000);
    await expect(player.page.locator(".rake-bar")).toBeAttached();
    pictures.add(await player.sand());
  }
  expect(pictures.size).toBe(3);
  await player.skip(4000);
  await player.expectSeal("Vermilion");
});

test("Enter skips the reveal to the same sand, and then goes on", async ({ player }) => {
  const garden = await player.begin("Pale window");
  await player.walkIn(garden);
  await player.skip(600);
  while ((await player.phase()) === "revealing") {
    await player.wait(500);
  }
  const watched = await player.sand();

  await player.keys("r");
  await player.walkIn(garden);
  await player.wait(800);
  await player.expectPhase("revealing");
  await player.keys("Enter");
  await player.expectSeal("Vermilion");
  expect(await player.sand()).toBe(watched);

  await player.keys("Enter");
  await expect(player.name).toHaveText("White plum");
});

test("a tap skips the reveal, and a late second tap does nothing", async ({ player }) => {
  const garden = await player.begin("Pale window");
  await player.walkIn(garden);
  await player.skip(600);
  await player.finger.tap(garden.intended[2]);
  await player.expectSeal("Vermilion");

  await player.wait(500);
  await player.finger.tap(garden.intended[2]);
  await player.wait(2000);
  await player.expectWalk(garden.intended);
  await expect(player.card).toBeVisible();
});

test("walking back from a raking leaves the sand of the shorter walk", async ({ player }) => {
  const garden = await player.begin("Melon dew");
  const moves = intendedMoves(garden);
  const untouched = await player.sand();
  await player.walkIn(garden, moves.slice(0, 8));
  const afterNine = await player.sand();
  await player.step(moves.slice(8, -1));
  const beforeLast = await player.sand();
  await player.step(moves.at(-1));
  await player.keys("Enter");
  expect(new Set([untouched, afterNine, beforeLast, await player.sand()]).size).toBe(4);

  await player.wait(700);
  await player.finger.tap(garden.intended[8]);
  await player.expectWalk(garden.intended.slice(0, 9));
  await expect(player.seal).toBeHidden();
  expect(await player.sand()).toBe(afterNine);

  await player.press("Restore");
  await player.skip(600);
  await player.expectPhase("revealing");
  await player.keys("Enter", "Backspace");
  expect(await player.sand()).toBe(beforeLast);

  await player.step(moves.at(-1));
  await player.keys("Enter");
  await player.press("Start over");
  expect(await player.sand()).toBe(untouched);
});

test("a raking over par has no seal, and its own bar in the histogram", async ({
  player,
  page,
}) => {
  const garden = await player.begin("Pale window");
  const chart = page.getByRole("img", { name: /rakings/ });
  await expect(chart).toBeHidden();
  await player.rake(garden, "WWNEENWW");

  await expect(player.seal).toBeHidden();
  await expect(player.status).toContainText("1 turn over par");
  await expect(chart).toHaveAccessibleName(/8 rakings make from 4 to 6 turns. This one makes 5/);
  await expect(chart.locator(".yours")).toHaveAttribute("title", "5 turns: 4 rakings");
  const heights = await chart.locator("i").evaluateAll((bars) => {
    return bars.map((bar) => bar.getBoundingClientRect().height);
  });
  expect(heights.map((height) => Math.round((4 * height) / heights[1]))).toEqual([2, 4, 2]);
  await expect(page.locator(".par")).toHaveAttribute("title", /8 rakings/);
});
