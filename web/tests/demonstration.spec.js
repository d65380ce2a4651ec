// What a new player is shown.

import { centre, named } from "./support/gardens.js";
import { expect, test } from "./support/test.js";

const FIRST = named("Mountain path");

/** Lets time pass in short leaps for as long as `isGoingOn` holds, but at most 30 seconds. */
async function watchWhile(player, isGoingOn) {
  for (let leaps = 0; leaps < 200 && (await isGoingOn()); leaps += 1) {
    await player.skip(150);
  }
}

test("the monk rakes the first garden unasked, and hands it over", async ({ player, page }) => {
  await player.load();
  await player.expectPhase("demonstrating");
  await expect(player.seal).toBeHidden();
  await expect(player.button("Restore")).toBeHidden();
  await expect(player.button("Rake")).toBeHidden();
  await expect(page.locator(".ring")).toHaveCount(0);
  const untouched = await player.sand();

  let route;
  await watchWhile(player, async () => {
    const isWalking = (await page.locator(".rake-bar").count()) === 0;
    if (isWalking) {
      route = await page.locator(".route").getAttribute("points");
    }
    return isWalking;
  });
  const intended = FIRST.intended.map(centre).map(({ x, y }) => `${x},${y}`);
  expect(route).toBe(intended.join(" "));
  expect(await player.sand()).not.toBe(untouched);

  await player.skip(30_000);
  await expect(player.status).toContainText("your turn");
  await player.expectWalk([]);
  expect(await player.sand()).toBe(untouched);
  await expect(page.locator(".ring")).toHaveCount(1);
  await expect(page.locator(".dragging")).toHaveCount(1);
  await expect(player.seal).toBeHidden();
  await expect(player.button("Poems 0/148")).toBeVisible();
  await player.expectMark(FIRST.name, "not yet raked");
});

test("a demonstration is shown once, and a tap ends its replay", async ({ player }) => {
  await player.load();
  await player.skip(30_000);
  await player.reload();
  await player.expectPhase("walking");

  await player.press("Watch");
  await player.skip(1500);
  await player.expectPhase("demonstrating");
  await player.finger.tap([0, 2]);
  await player.expectPhase("walking");
  await player.expectWalk([]);
});

test("going on starts the next demonstration, where there is one", async ({ player, page }) => {
  await player.begin(FIRST.name);
  await player.rake(FIRST);
  await player.press("Next garden");
  await player.expectPhase("demonstrating");

  await player.keys("Enter");
  await player.rake(named("Pale window"));
  await player.press("Next garden");
  await player.expectPhase("walking");
  await expect(player.button("Watch")).toBeHidden();
  // Someone who has walked knows how to drag.
  await expect(page.locator(".ring")).toHaveCount(1);
  await expect(page.locator(".dragging")).toHaveCount(0);
});
