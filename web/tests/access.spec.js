// Playing by keyboard, and with a screen reader.

import { named } from "./support/gardens.js";
import { expect, test } from "./support/test.js";

/** Presses Tab until a button has the keyboard, and then presses Enter. */
async function tabAndPress(player, name) {
  const hasFocus = () => player.button(name).evaluate((button) => button.matches(":focus"));
  for (let presses = 0; presses < 60 && !(await hasFocus()); presses += 1) {
    await player.keys("Tab");
  }
  await expect(player.button(name)).toBeFocused();
  await expect(player.button(name)).not.toHaveCSS("outline-style", "none");
  await player.keys("Enter");
}

test("the keyboard alone plays, chooses a garden and sets an assist", async ({ player }) => {
  await player.load();
  await player.keys("Enter");
  await player.rake(named("Mountain path"));
  await player.keys("Enter", "Enter", "ArrowUp");
  await expect(player.name).toHaveText("Pale window");
  await player.expectMoves("");
  await player.step("NNW");
  await player.keys("Backspace");
  await player.expectMoves("NN");
  await player.keys("R");
  await player.expectWalk([]);

  await tabAndPress(player, "Gardens");
  await tabAndPress(player, "White plum");
  await expect(player.grid).toBeFocused();
  await tabAndPress(player, "Checkerboard");
  await expect(player.button("Checkerboard")).toHaveAttribute("aria-pressed", "true");
  await expect(player.button("Checkerboard")).toBeFocused();
  await player.walkIn(named("White plum"), "NN");
  await player.expectMoves("NN");
});

test("the board is a grid of named cells, each lying over its sand", async ({ player, page }) => {
  const garden = await player.begin("White stones");
  await player.walkIn(garden, "N");
  await expect(player.grid).toHaveAccessibleName("Garden");
  await expect(player.grid.getByRole("row")).toHaveCount(5);
  const cells = player.grid.getByRole("gridcell");
  await expect(cells).toHaveCount(25);
  const names = {
    0: "row 1, column 1: sand",
    6: "row 2, column 2: stone",
    7: "row 2, column 3: sand, pale pebble",
    19: "row 4, column 5: sand, footprint 2, monk",
    21: "row 5, column 2: sand, dark pebble",
    24: "row 5, column 5: sand, gate, footprint 1",
  };
  for (const [index, name] of Object.entries(names)) {
    await expect(cells.nth(Number(index))).toHaveAccessibleName(name);
  }
  await expect(page.locator("#whereabouts")).toHaveText(
    "The monk is in row 4, column 5. He can step up or to the left.",
  );

  const sand = await page.locator("#sand").boundingBox();
  const box = await cells.nth(7).boundingBox();
  expect(box.x).toBeCloseTo(sand.x + (2 * sand.width) / 5, 0);
  expect(box.y).toBeCloseTo(sand.y + sand.height / 5, 0);
  await cells.nth(18).tap();
  await player.expectMoves("NW");
});

test("every screen has one status, one title, and a name for each control", async ({
  player,
  page,
}) => {
  const expectNamed = async () => {
    await expect(page.getByRole("status")).toHaveCount(1);
    await expect(page.getByRole("heading", { level: 1 })).toHaveCount(1);
    const tree = await page.locator("body").ariaSnapshot();
    expect(tree).toContain('- button "Gardens"');
    expect(tree).not.toMatch(/- (button|checkbox|slider|textbox|img|grid|gridcell)(:| \[|$)/m);
  };
  const garden = await player.begin("Pale window");
  for (const name of ["Step back", "Start over", "Ask the abbot"]) {
    await expect(player.button(name)).toBeVisible();
  }
  await expectNamed();
  await player.rake(garden);
  for (const button of ["Read the poem", "Poems 1/148", "Gardens", "Practice garden", "Settings"]) {
    await player.press(button);
    await expectNamed();
  }
});
