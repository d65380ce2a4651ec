// The abbot's hints, and what they cost.

import { expect, test } from "./support/test.js";

test("the hint is free, and its cells stay marked during the walk", async ({ player, page }) => {
  const garden = await player.begin("Pale window");
  await player.press("Ask the abbot");
  await expect(player.status).toHaveText(`[${garden.hint}]`);

  await player.walkIn(garden, "NN");
  const marked = page.getByRole("gridcell", { name: "marked by the abbot" });
  await expect(marked).toHaveCount(garden.hint_cells.length);
  await expect(page.locator(".pointed")).toBeVisible();
  await player.step("WSSWNN");
  await player.keys("Enter");
  await player.expectSeal("Vermilion");
});

test("a verdict greys the seal, until a later raking has no help", async ({ player, page }) => {
  const garden = await player.begin("Pale window");
  await player.press("Ask the abbot", "Ask the abbot");
  await expect(player.status).toContainText(/Par is possible.*the seal will be grey/);
  await expect(page.locator(".sketch")).toHaveCount(1);

  await player.walkIn(garden, "N");
  await player.press("Start over");
  await player.rake(garden);
  await player.expectSeal("Grey");
  await player.expectMark(garden.name, "raked at par, with help");

  await player.press("Start over");
  await player.rake(garden);
  await player.expectSeal("Vermilion");
  await player.expectMark(garden.name, "raked at par");
});

const REWINDS = [
  { walk: "over par", moves: "NWSW", says: "not at par", keeps: "N", then: "Par is possible" },
  { walk: "stuck", moves: "WNW", says: "cannot be finished", keeps: "WN", then: "can be finished" },
];

for (const { walk, moves, says, keeps, then } of REWINDS) {
  test(`a walk that is ${walk} gets a button that goes back`, async ({ player }) => {
    const garden = await player.begin("Pale window");
    await player.walkIn(garden, moves);
    await player.keys("h", "h");
    await expect(player.status).toContainText(says);

    const rewind = player.button(/^Go back \d+ steps?$/);
    const status = await player.status.boundingBox();
    expect((await rewind.boundingBox()).y).toBeGreaterThanOrEqual(status.y + status.height);
    await rewind.click();
    await player.expectMoves(keeps);
    await expect(player.status).toContainText(then);
    await expect(player.status).not.toContainText(says);
    await expect(player.grid).toBeFocused();

    await player.press("Restore");
    await player.expectMoves(moves);
  });
}

test("asking where a stopped walk should go back to is help", async ({ player }) => {
  const garden = await player.begin("Pale window");
  await player.walkIn(garden, "NWNE");
  await player.keys("h");
  await expect(player.status).toContainText("shut in");
  await player.press("Where should I go back to?");
  await expect(player.status).toContainText("the seal will be grey");

  await player.keys("r");
  await player.rake(garden);
  await player.expectSeal("Grey");
});

test("holding H down asks only once", async ({ player, page }) => {
  const garden = await player.begin("Pale window");
  await page.keyboard.down("h");
  await page.keyboard.down("h");
  await page.keyboard.up("h");
  await expect(player.status).toHaveText(`[${garden.hint}]`);
});

test("in a strict garden he gives a deduction, and then the step", async ({ player, page }) => {
  const garden = await player.begin("Mustard fields");
  await player.walkIn(garden, "");
  await player.press("Ask the abbot", "Ask the abbot");
  await expect(player.status).toContainText(/Ask again for the step.*the seal will be grey/);
  await expect(page.locator(".sketch")).toHaveCount(0);

  await player.press("Ask the abbot");
  await expect(page.locator(".sketch")).toHaveCount(1);
  await player.press("Start over");
  await player.rake(garden);
  await player.expectSeal("Grey");
});
