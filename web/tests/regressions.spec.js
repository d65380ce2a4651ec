// Faults that the game's first prototype once had.

import { bends, GARDENS, intendedMoves } from "./support/gardens.js";
import { TRIALS } from "./support/pages.js";
import { expect, test } from "./support/test.js";

test("closing the page at the instant of a step loses nothing", async ({ player, newTab }) => {
  const garden = await player.begin("White plum");
  // The clock is stopped, so no timer can save the walk.
  await player.walkIn(garden, "NNE");
  await player.page.close();

  const later = await newTab();
  await later.load();
  await later.expectMoves("NNE");
});

test("a reload opens the garden that was open, not the first unraked", async ({ player }) => {
  await player.begin("Eastern hills");
  await player.reload();
  await expect(player.name).toHaveText("Eastern hills");
});

test("the bend into a side gate is drawn and counted", async ({ player, page }) => {
  const bendsAtTheGate = (garden) =>
    garden.end_side && garden.end_side !== intendedMoves(garden).at(-1);
  const garden = await player.begin(GARDENS.find(bendsAtTheGate).name);
  const turns = bends(garden, intendedMoves(garden));
  await player.press("Groove preview");
  await player.walkIn(garden);
  await expect(player.score).toHaveText(`${turns} turns par ${turns}`);

  // Every tine's line has one end on the wall that the side gate is in.
  const [axis, wall] = {
    N: ["y", 0],
    W: ["x", 0],
    S: ["y", garden.rows.length],
    E: ["x", garden.rows[0].length],
  }[garden.end_side];
  const ends = await page.locator(".preview").evaluateAll((lines, axis) => {
    return lines.map((line) => [...line.points].at(-1)[axis]);
  }, axis);
  expect(ends.length).toBeGreaterThan(0);
  for (const end of ends) {
    expect(end).toBeCloseTo(wall, 1);
  }
});

test("the wide rake turns back against a stone, but not finished sand", async ({ player }) => {
  await player.load(TRIALS);
  await player.open("Against stone");
  await player.step("NEENES");
  await player.expectMoves("EENES");

  await player.open("Against finished sand");
  await player.step("NEENES");
  await player.expectMoves("EENE");
  await expect(player.warning).toContainText("wide rake");
});

test("an answer that is no verdict does not cost the seal", async ({ player }) => {
  const garden = await player.begin("Pale window");
  await player.walkIn(garden, "NWNE");
  await player.keys("h", "h", "h");
  await expect(player.status).toContainText("shut in");
  await player.keys("r");
  await player.rake(garden);
  await player.expectSeal("Vermilion");
});

test("the abbot is not left undecided by a short walk in an open 9×9", async ({ player }) => {
  const garden = await player.begin("White sand");
  await player.walkIn(garden, "NNEEN");
  await player.keys("h", "h");
  await expect(player.status).toContainText(/cannot be finished.*Go back \d+ step/);
});

test("a dead end is blamed on the side gate, not on the wide rake", async ({ player }) => {
  const garden = await player.begin("Empty road");
  await player.walkIn(garden, "NE");
  await player.keys("h", "h");
  await expect(player.status).toContainText("the side gate is elsewhere");
  await expect(player.status).not.toContainText("wide rake");
});
