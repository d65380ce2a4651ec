// Screens of every shape, both themes, and reduced motion.

import { expect, test } from "./support/test.js";

const SCREENS = [
  { width: 320, height: 568, isMobile: true },
  { width: 390, height: 844, isMobile: true, deviceScaleFactor: 3 },
  { width: 844, height: 390, isMobile: true },
  { width: 1200, height: 800, isMobile: false },
];

for (const { width, height, ...device } of SCREENS) {
  test.describe(`at ${width}×${height}`, () => {
    test.use({ viewport: { width, height }, ...device });

    test("a 9×9 is wholly in reach, and no screen is too wide", async ({ player, page }) => {
      const garden = await player.begin("Through the town");
      await expect(page.locator("#board")).toBeInViewport({ ratio: 1 });
      const sand = await page.locator("#sand").evaluate((canvas) => ({
        pixels: canvas.width,
        room: canvas.getBoundingClientRect().width * devicePixelRatio,
      }));
      expect(sand.pixels).toBeCloseTo(sand.room, 0);
      expect(await player.overflow()).toBe(0);

      const board = await player.grid.boundingBox();
      await player.finger.trace(garden.intended);
      expect(await player.grid.boundingBox(), "the board stays put under a finger").toEqual(board);
      await player.finger.lift();
      await player.keys("Enter");
      await player.expectSeal("Vermilion");
      for (const button of ["Read the poem", "Poems 1/148", "Gardens", "Practice garden"]) {
        await player.press(button);
        expect(await player.overflow(), `after ${button}`).toBe(0);
      }
      await player.press("Settings");
      await expect(page.locator("#settings")).toBeInViewport({ ratio: 1 });
    });
  });
}

test("turning the phone keeps the walk, and the finger's aim", async ({ player, page }) => {
  const garden = await player.begin("Moon on the sand");
  await player.finger.trace(garden.intended.slice(0, 10));
  await player.finger.lift();
  await page.setViewportSize({ width: 844, height: 390 });
  await expect(page.locator("#board")).toBeInViewport({ ratio: 1 });
  await player.finger.trace(garden.intended.slice(9, 30));
  await player.expectWalk(garden.intended.slice(0, 30));
});

/** Runs in the page: "dark" or "light", and the contrast of the name with the page, as in WCAG. */
function theme() {
  const luminance = (colour) => {
    const linear = (part) => (part <= 0.04045 ? part / 12.92 : ((part + 0.055) / 1.055) ** 2.4);
    const [red, green, blue] = colour.match(/[\d.]+/g).map((part) => linear(part / 255));
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
  };
  const paper = luminance(getComputedStyle(document.documentElement).backgroundColor);
  const ink = luminance(getComputedStyle(document.querySelector("#name")).color);
  const contrast = (Math.max(paper, ink) + 0.05) / (Math.min(paper, ink) + 0.05);
  return { shade: paper < ink ? "dark" : "light", isLegible: contrast >= 7 };
}

test("the theme follows the system's, unless it is always dark", async ({ player, page }) => {
  const expectTheme = (shade) => {
    return expect.poll(() => page.evaluate(theme)).toEqual({ shade, isLegible: true });
  };
  await page.emulateMedia({ colorScheme: "dark" });
  await player.load();
  await expectTheme("dark");
  await page.emulateMedia({ colorScheme: "light" });
  await expectTheme("light");

  await player.press("Settings");
  await page.getByRole("checkbox", { name: "Always dark" }).check();
  await player.reload();
  await expectTheme("dark");
});

test("with reduced motion nothing glides or pulses", async ({ player, page }) => {
  const animations = () => page.evaluate(() => document.getAnimations().length);
  await page.emulateMedia({ reducedMotion: "reduce" });
  await player.load();
  await player.expectPhase("demonstrating");
  const demonstrated = await player.sand();
  await player.wait(2000);
  expect(await player.sand()).toBe(demonstrated);

  await player.keys("Enter");
  expect(await animations()).toBe(0);
  // The step to the east is refused.
  await player.step("NE");
  expect(await animations()).toBe(0);
  await player.step("NNNEEESSW");
  await player.wait(600);
  await player.expectSeal("Vermilion");
  expect(await player.sand()).toBe(demonstrated);
  expect(await animations()).toBe(0);
});
