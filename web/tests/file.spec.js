// The page as a file that someone was sent. Every other spec has it from a server.

import { CAMPAIGN } from "./support/pages.js";
import { expect, test } from "./support/test.js";

test.use({ isFromFile: true, hasSound: true });

test("from file://, with no network, it plays, saves and follows links", async ({
  player,
  page,
}) => {
  await page.context().setOffline(true);
  const garden = await player.begin("Old pond");
  expect(page.url()).toMatch(/^file:/);
  const fonts = await page.evaluate(() => [...document.fonts].map((font) => font.status));
  expect(new Set(fonts)).toEqual(new Set(["loaded"]));

  await player.finger.trace(garden.intended);
  await player.finger.lift();
  await player.keys("Enter");
  const link = await player.copyLink("Share");
  await player.reload();
  await player.expectSeal("Vermilion");

  await player.load(CAMPAIGN, link);
  await player.expectPhase("received");
  await player.press("Play this garden");
  expect(page.url()).toBe(player.address());
});

test("a browser that cannot run the engine says so", async ({ player, page }) => {
  await page.addInitScript(() => delete window.WebAssembly);
  await page.goto(player.address());
  await expect(page.getByText("This browser cannot run Samon")).toBeVisible();
  await expect(player.grid).toBeHidden();
});
