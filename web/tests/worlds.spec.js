// The list of gardens, and how worlds open.

import { GARDENS, mainPath } from "./support/gardens.js";
import { Project } from "./support/pages.js";
import { expect, test } from "./support/test.js";

const inWorld = (world) => GARDENS.filter((garden) => garden.world === world);

test("at first only the first world's main path is listed", async ({ player, page }) => {
  await player.load();
  await player.press("Gardens");
  await expect(player.grid).toBeHidden();
  const pips = page.locator("#list button.pip");
  await expect(pips).toHaveText(mainPath(1).map((garden) => garden.name));
  await expect(pips.first()).toHaveAttribute("aria-current", "true");
  await expect(page.locator(".world.shut p")).toHaveText([
    `[${inWorld(2).length} gardens. Rake 6 more gardens in Dawn to open Morning.]`,
    ...[3, 4, 5, 6, 7].map((world) => `[${inWorld(world).length} gardens]`),
  ]);

  await player.press(`+${inWorld(1).length - mainPath(1).length} more`);
  await expect(pips).toHaveCount(inWorld(1).length);
  await player.press("Fold away");
  await expect(pips).toHaveCount(mainPath(1).length);

  await player.press("White plum");
  await expect(player.name).toHaveText("White plum");
  await expect(player.grid).toBeFocused();
  await expect(page.locator("#pips [aria-current]")).toHaveAccessibleName("White plum");
});

test("the sixth raking opens the second world, and no other", async ({ player, page }) => {
  await player.load();
  for (const garden of mainPath(1).slice(0, 5)) {
    await player.openAndRake(garden.name);
  }
  await player.press("Gardens");
  await expect(page.locator(".world.shut")).toHaveCount(6);

  await player.openAndRake(mainPath(1).at(-1).name);
  await expect(player.status).toContainText("Morning is open");
  await player.press("Next garden");
  await expect(player.name).toHaveText(mainPath(2)[0].name);
  await expect(player.button("Next garden")).toBeHidden();
  await player.press("Gardens");
  await expect(page.locator(".world.shut")).toHaveCount(5);
});

test("opening all worlds is saved, and can be undone", async ({ player, page }) => {
  await player.load();
  await player.press("Gardens", "Open all worlds");
  await player.reload();
  await player.press("Gardens");
  const mainPaths = GARDENS.filter((garden) => !garden.extra);
  await expect(page.locator("#list button.pip")).toHaveCount(mainPaths.length);

  await player.press("Open all worlds");
  await expect(page.locator(".world.shut")).toHaveCount(6);
});

test("the assists start off, draw on the board, and are saved", async ({ player, page }) => {
  const assists = {
    "Groove preview": ".preview",
    Checkerboard: ".checkerboard:not([opacity='0'])",
    "Cut-off sand": ".cut-off",
  };
  const garden = await player.begin("White plum");
  // This walk parts the garden in two, and ends on the western side.
  await player.walkIn(garden, "NNEENNWWW");
  for (const [name, drawing] of Object.entries(assists)) {
    await expect(player.button(name)).toHaveAttribute("aria-pressed", "false");
    await expect(page.locator(drawing).first()).toBeHidden();
    await player.press(name);
  }
  await player.reload();
  for (const [name, drawing] of Object.entries(assists)) {
    await expect(player.button(name)).toHaveAttribute("aria-pressed", "true");
    await expect(page.locator(drawing).first()).toBeVisible();
  }
});

test("a campaign's own worlds have their names, and open as it says", async ({ player, page }) => {
  const project = new Project();
  project.worlds("--world", "1", "--name", "Snow <b>", "--daily-year", "false");
  project.worlds("--world", "3", "--name", "Ice", "--move-to", "2", "--opens", "1");
  await player.load(project.publish([]));
  await player.press("Gardens");
  await expect(page.locator(".world.shut p").first()).toContainText(
    "Rake 1 more garden in Snow <b> to open Ice.",
  );
  await expect(page.getByRole("button", { name: /today|daily/i })).toHaveCount(0);

  await player.openAndRake(mainPath(1)[0].name);
  await expect(player.status).toContainText("Ice is open");
  await player.openAndRake(mainPath(3)[0].name);
});
