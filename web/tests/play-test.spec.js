// A play-test page that is passed round as a file, and the report that comes back from it.

import { readFileSync, writeFileSync } from "node:fs";
import { named } from "./support/gardens.js";
import { inFolder } from "./support/pages.js";
import { AT_PAR, OVER_PAR, Square, start } from "./support/play-tests.js";
import { samon } from "./support/programs.js";
import { expect, test } from "./support/test.js";

test.use({ isFromFile: true });

async function report(player) {
  await player.press("Send my report");
  return player.page.getByRole("textbox", { name: "Report" }).inputValue();
}

test("it says what is recorded, and the report gives the right figures", async ({ player }) => {
  const project = new Square();
  await player.load(project.page());
  await expect(player.page.getByText("This page records each move")).toBeVisible();
  await expect(player.grid).toBeHidden();
  await player.skip(50_000);
  await start(player, "<i>Rhm</i>");

  await player.skip(3000);
  await player.step("NE");
  await player.setHidden(true);
  await player.skip(600_000);
  await player.setHidden(false);
  await player.page.getByRole("textbox", { name: "Comment" }).pressSequentially("Rather hard");
  await player.skip(20_000);
  await player.grid.focus();
  await player.skip(4000);
  await player.step(OVER_PAR.slice(2));

  project.receive(await report(player));
  expect(project.figures()).toMatchObject({
    testers: 1,
    raked: 1,
    at_par: 0,
    helped: 0,
    median_seconds: 7,
    turns: { 5: 1 },
    par_lost: { "2,0": 1 },
    comments: [{ tester: "<i>Rhm</i>", text: "Rather hard" }],
  });
  expect(await player.overflow()).toBe(0);
});

test("a reload keeps the tester, and the next tester is another", async ({ player }) => {
  const project = new Square();
  await player.load(project.page());
  await start(player);
  await player.step(AT_PAR.slice(0, 4));
  await player.press("Ask the abbot", "Ask the abbot");
  project.receive(await report(player));

  await player.reload();
  await player.step(AT_PAR.slice(4));
  project.receive(await report(player));
  expect(project.figures()).toMatchObject({ testers: 1, at_par: 1, helped: 1 });

  await player.page.getByText("Someone else wants a turn").click();
  await player.press("Begin as a new tester");
  await player.reload();
  await start(player);
  await player.expectMoves(null);
  await player.step(OVER_PAR);
  project.receive(await report(player));
  expect(project.figures()).toMatchObject({ testers: 2, turns: { 4: 1, 5: 1 } });
});

test("the report can be copied, or saved as a file", async ({ player, page }) => {
  const project = new Square();
  await player.load(project.page());
  await start(player);
  await player.step(AT_PAR);
  const text = await report(player);
  expect(text.length).toBeLessThan(400);

  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await player.press("Copy it");
  await expect(page.locator("#sent")).toContainText("Copied");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(text);

  const [download] = await Promise.all([
    page.waitForEvent("download"),
    player.press("Save it as a file"),
  ]);
  expect(readFileSync(await download.path(), "utf8")).toBe(`${text}\n`);
});

test("a page of a plain file reports to a project that has its gardens", async ({ player }) => {
  const project = new Square();
  writeFileSync(inFolder("loose.txt"), Square.TEXT);
  samon("page", inFolder("loose.txt"), "--play-test", "--out", inFolder("loose.html"));
  await player.load("loose.html");
  await start(player);
  await player.step(AT_PAR);
  project.receive(await report(player));
  expect(project.figures()).toMatchObject({ name: "Square", at_par: 1 });
});

test("an ordinary page records nothing", async ({ player, page }) => {
  await player.load();
  const name = await player.name.textContent();
  await player.open(name);
  await player.rake(named(name));
  await expect(page.getByText("Send my report")).toHaveCount(0);
  const keys = await page.evaluate(() => Object.keys(localStorage));
  expect(keys.filter((key) => !/^samon\.(progress|settings)/.test(key))).toEqual([]);
});
