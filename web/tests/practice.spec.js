// The garden with no rules.

import { line } from "./support/finger.js";
import { expect, test } from "./support/test.js";

async function stroke(player) {
  const from = { x: 1, y: 1 };
  await player.finger.press(from);
  await player.finger.move(line(from, { x: 4, y: 3 }, 8));
  await player.finger.lift();
}

test.beforeEach(async ({ player }) => {
  await player.load();
  await player.press("Gardens", "Practice garden");
});

test("it opens in view, with its tools and its poem", async ({ player, page }) => {
  await expect(page.locator("#sand")).toBeInViewport({ ratio: 1 });
  await expect(player.button("Rake")).toHaveAttribute("aria-pressed", "true");
  await expect(player.button("3 tines")).toBeVisible();
  await expect(page.locator("#motto .verse")).toBeVisible();
});

test("Smooth restores every pixel, and the tines change the stroke", async ({ player }) => {
  const smooth = await player.sand();
  await stroke(player);
  const narrow = await player.sand();
  expect(narrow).not.toBe(smooth);

  await player.press("Stones");
  await player.finger.tap([2, 2]);
  await player.press("Smooth");
  expect(await player.sand()).toBe(smooth);

  await player.press("Rake", "3 tines");
  await stroke(player);
  expect([smooth, narrow]).not.toContain(await player.sand());
});

test("a tap sets a stone, and another lifts it off the same sand", async ({ player }) => {
  await stroke(player);
  const raked = await player.sand();
  await player.press("Stones");
  await player.finger.tap([2, 2]);
  expect(await player.sand()).not.toBe(raked);
  await player.finger.tap([2, 2]);
  expect(await player.sand()).toBe(raked);
});
