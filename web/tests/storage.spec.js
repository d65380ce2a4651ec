// Saved progress: over reloads, new editions, other campaigns, other tabs and bad storage.

import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { named } from "./support/gardens.js";
import { inFolder, Project } from "./support/pages.js";
import { samon } from "./support/programs.js";
import { expect, test } from "./support/test.js";

/** Puts other text in place of the one campaign's saved progress, and returns its key. */
async function overwrite(player, change) {
  const [[key, saved]] = Object.entries(await player.saved());
  const text = change(saved);
  await player.page.evaluate(([key, text]) => localStorage.setItem(key, text), [key, text]);
  return { key, text };
}

test("each garden keeps its own walk and help mark over a reload", async ({ player }) => {
  await player.walkIn(await player.begin("Pale window"), "NN");
  await player.keys("h", "h");
  await player.open("White plum");
  await player.walkIn(named("White plum"), "EE");
  await player.reload();
  await expect(player.name).toHaveText("White plum");
  await player.expectMoves("EE");

  await player.open("Pale window");
  await player.step("WSSWNN");
  await player.keys("Enter");
  await player.expectSeal("Grey");
});

test("a reload in the middle of the reveal keeps the raking", async ({ player }) => {
  await player.walkIn(await player.begin("Pale window"));
  await player.skip(600);
  await player.expectPhase("revealing");
  await player.reload();
  await player.expectSeal("Vermilion");
  await player.expectMark("Pale window", "raked at par");
});

test.describe("in a new edition", () => {
  let project;

  test.beforeEach(async ({ player }) => {
    project = new Project();
    await player.load(project.publish());
    await player.openAndRake("Sun and mist");
  });

  test("a renamed garden keeps its seal", async ({ player }) => {
    project.set("--garden", "Sun and mist", "--name", "Haze");
    await player.load(project.publish());
    await expect(player.name).toHaveText("Haze");
    await player.expectMark("Haze", "raked at par");
  });

  test("a seal and a link follow a garden that has moved", async ({ player, page }) => {
    const link = await player.copyLink("Share");
    const [fifth, ninth] = ["Sun and mist", "Before leaving"].map((name) => project.garden(name));
    const moveTo = ({ role, order }) => {
      return (garden) => Object.assign(garden, { role, order });
    };
    project.editGarden(fifth.name, moveTo(ninth));
    project.editGarden(ninth.name, moveTo(fifth));

    await player.load(project.publish(), link);
    await player.expectPhase("received");
    await expect(player.name).toHaveText("Sun and mist");
    await expect(page.locator("#place")).toHaveText("Dawn · 9 of 9");
    await player.expectMark("Sun and mist", "raked at par");
    await player.expectMark("Before leaving", "not yet raked");
  });

  test("a garden whose layout has changed loses its seal and its links", async ({ player }) => {
    const link = await player.copyLink("Share");
    project.editGarden("Sun and mist", ({ garden }) => (garden.rows[2] = "....."));
    await player.load(project.publish());
    await expect(player.warning).toContainText("This garden has changed");
    await player.expectWalk([]);
    await expect(player.seal).toBeHidden();
    await player.expectMark("Sun and mist", "changed since you raked it");
    await expect(player.button("Poems 1/19")).toBeVisible();

    await player.follow(link);
    await expect(player.warning).toContainText("not in this game, or has changed");
  });

  test("another title on the same host is another campaign", async ({ player }) => {
    const progress = await player.saved();
    const other = new Project();
    other.retitle("Another temple");
    await player.load(other.publish());
    await player.expectMark("Sun and mist", "not yet raked");
    await player.openAndRake("White plum");
    expect(await player.saved()).toMatchObject(progress);

    await player.load(project.publish());
    await player.expectMark("Sun and mist", "raked at par");
    await player.expectMark("White plum", "not yet raked");
  });
});

test("a garden that is renamed in a plain file is known by its layout", async ({ player }) => {
  const source = inFolder("loose.txt");
  const publish = () => samon("page", source, "--out", inFolder("loose.html"));
  copyFileSync(new URL("support/trials.txt", import.meta.url), source);
  publish();
  await player.load("loose.html");
  await player.step("NNNE");

  writeFileSync(source, readFileSync(source, "utf8").replace("Open sand", "Bare sand"));
  publish();
  await player.reload();
  await expect(player.name).toHaveText("Bare sand");
  await player.expectMoves("NNE");
});

test("two tabs keep each other's rakings", async ({ player, newTab }) => {
  await player.load();
  await player.open("White plum");
  const second = await newTab();
  await second.load();
  await second.openAndRake("Pale window");
  await player.expectMark("Pale window", "raked at par");
  await expect(player.name).toHaveText("White plum");

  await player.rake(named("White plum"));
  await second.expectMark("White plum", "raked at par");
  await second.reload();
  await expect(second.button("Poems 2/148")).toBeVisible();
});

test("with storage blocked, the game says so and plays on", async ({ player, page }) => {
  await page.addInitScript(() => {
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("Access is denied.", "SecurityError");
      },
    });
  });
  await player.load();
  await expect(player.status).toContainText("cannot save your progress");
  await player.openAndRake("Pale window");
  await player.expectSeal("Vermilion");
  await player.press("Gardens");
  expect(await player.copyLink("Carry my progress")).toMatch(/^#p=/);
});

test("with storage full, the game says so until there is room", async ({ player, page }) => {
  const garden = await player.begin("White plum");
  await page.evaluate(() => {
    let ballast = "";
    for (let piece = 2 ** 23; piece >= 1; piece /= 2) {
      try {
        localStorage.setItem("ballast", ballast + "x".repeat(piece));
        ballast += "x".repeat(piece);
      } catch {
        // Half as much may fit.
      }
    }
  });
  await player.walkIn(garden, "NN");
  await expect(player.status).toContainText("cannot save your progress");

  await page.evaluate(() => localStorage.removeItem("ballast"));
  await player.step("E");
  await expect(player.status).not.toContainText("cannot save");
  await player.reload();
  await player.expectMoves("NNE");
});

test("damaged progress is set aside, and the game starts afresh", async ({ player }) => {
  await player.rake(await player.begin("Pale window"));
  const { key, text } = await overwrite(player, (saved) => saved.slice(0, -20));
  await player.reload();
  await expect(player.warning).toContainText("could not be read");

  await player.openAndRake("White plum");
  await player.reload();
  await player.expectMark("White plum", "raked at par");
  expect((await player.saved())[`${key}.unreadable`]).toBe(text);
});

test("a saved walk that breaks a rule is dropped", async ({ player }) => {
  await player.walkIn(await player.begin("White plum"), "NN");
  await overwrite(player, (saved) => saved.replace('"NN"', '"NNNNNNNN"'));
  await player.reload();
  await expect(player.name).toHaveText("White plum");
  await player.expectWalk([]);
});

test("progress from a newer edition is never overwritten", async ({ player }) => {
  await player.begin("White plum");
  const { key, text } = await overwrite(player, () => '{"version":999,"progress":["unknown"]}');
  await player.reload();
  await expect(player.status).toContainText("a newer edition");
  await player.openAndRake("Pale window");
  expect(await player.saved()).toEqual({ [key]: text });
});
