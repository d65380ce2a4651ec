// A page that `samon serve` serves on loopback. The clock runs here, because the server's does.

import { test as base, expect } from "@playwright/test";
import { Player } from "./support/player.js";
import { AT_PAR, OVER_PAR, Square, start } from "./support/play-tests.js";

const test = base.extend({
  // Playwright reads a fixture's needs from this pattern, so it must be there even when empty.
  // eslint-disable-next-line no-empty-pattern
  project: async ({}, use) => {
    const project = new Square();
    await project.serve();
    await use(project);
    await project.stop();
  },

  newTester: async ({ browser, project }, use) => {
    const contexts = [];
    const errors = [];
    await use(async () => {
      const context = await browser.newContext();
      contexts.push(context);
      context.on("weberror", (error) => errors.push(error.error().message));
      const player = new Player(await context.newPage(), project.address);
      await player.load("");
      await start(player);
      return player;
    });
    await Promise.all(contexts.map((context) => context.close()));
    expect(errors).toEqual([]);
  },
});

function expectFigures(project, figures) {
  return expect.poll(() => project.figures(), { timeout: 30_000 }).toMatchObject(figures);
}

test("walks come back by themselves, and give the right figures", async ({
  project,
  newTester,
}) => {
  const careful = await newTester();
  await careful.step(AT_PAR);
  const hasty = await newTester();
  await hasty.step(OVER_PAR);
  const lost = await newTester();
  await lost.step("NNEE");
  await lost.press("Ask the abbot", "Ask the abbot");

  await expectFigures(project, {
    testers: 3,
    raked: 2,
    at_par: 1,
    helped: 1,
    turns: { 4: 1, 5: 1 },
    par_lost: { "1,0": 1, "2,0": 1 },
    doomed: { "1,1": 1 },
  });
  await expect(lost.page.locator("#delivery")).toContainText("have reached the designer");
});

test("an edit comes at once, but waits for a walk under way", async ({ project, newTester }) => {
  const idle = await newTester();
  const walking = await newTester();
  await walking.step(AT_PAR.slice(0, 3));
  project.repaint();

  await expect.poll(async () => (await idle.labels())[0]).toContain("stone");
  await expect(walking.status).toContainText("Finish your walk");
  await walking.expectMoves("NN");
  await walking.step(AT_PAR.slice(3));
  await walking.expectSeal("Vermilion");
  await expect
    .poll(async () => (await walking.labels())[0], { timeout: 15_000 })
    .toContain("stone");

  await idle.step("NNESENN");
  await expectFigures(project, { testers: 1, raked: 1, earlier: [{ testers: 1 }] });
});

test("moves made with no connection follow when it is back", async ({ project, newTester }) => {
  const player = await newTester();
  await player.page.context().setOffline(true);
  await player.step(AT_PAR);
  await expect(player.page.locator("#delivery")).toContainText("out of reach");
  expect(project.figures()).toBeNull();

  await player.page.context().setOffline(false);
  await expectFigures(project, { testers: 1, at_par: 1 });
});

test("a phone that changes hands while out of reach loses neither report", async ({
  project,
  newTester,
}) => {
  const player = await newTester();
  await project.stop();
  await player.step(AT_PAR);
  await player.press("Send my report");
  await player.page.getByText("Someone else wants a turn").click();
  await player.press("Begin as a new tester");
  await start(player);
  await player.step(OVER_PAR);

  await project.serve(new URL(project.address).port);
  await expect(player.page.locator("#delivery")).toContainText("a new code");
  await player.page.goto(project.address);
  await expectFigures(project, { turns: { 4: 1, 5: 1 } });
});

test("a tester goes on with the same report after the server is restarted", async ({
  project,
  newTester,
}) => {
  const player = await newTester();
  await player.step(AT_PAR.slice(0, 3));
  await expectFigures(project, { testers: 1, raked: 0 });
  await project.stop();
  await player.step(AT_PAR.slice(3));

  await project.serve(new URL(project.address).port);
  await player.page.goto(project.address);
  await expectFigures(project, { testers: 1, raked: 1 });
});
