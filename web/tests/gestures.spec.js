// Drags and taps, made of the browser's own touch events.

import { coarsely, line, measure, toScreen } from "./support/finger.js";
import { cellsAlong, centre, GARDENS, mainPath } from "./support/gardens.js";
import { TRIALS } from "./support/pages.js";
import { expect, test } from "./support/test.js";

/** The gate's cell in "Open sand". */
const GATE = [5, 1];

/** A point in "Open sand", in cells from the middle of the gate's cell. */
function at(x, y) {
  return { x: centre(GATE).x + x, y: centre(GATE).y + y };
}

/** Points on a circle, going anticlockwise from its southern tip through so much of a turn. */
function arc(middle, radius, turn, count) {
  return Array.from({ length: count }, (_, index) => {
    const angle = (2 * Math.PI * turn * (index + 1)) / count;
    return { x: middle.x + radius * Math.sin(angle), y: middle.y + radius * Math.cos(angle) };
  });
}

const U_TURN = [
  ...line(at(0, 0), at(3.1, 0), 40),
  ...arc(at(3.1, -0.35), 0.35, 1 / 2, 12),
  ...line(at(3.1, -0.7), at(0, -1), 40),
];
const WOBBLE = Array.from({ length: 40 }, (_, k) => at(0.12 * Math.cos(k), 0.12 * Math.sin(k)));

const STROKES = [
  { name: "a drifting drag keeps to its row", points: line(at(0, 0), at(3, -0.9), 40), is: "EEE" },
  {
    name: "a drag outside the wall still leads the monk",
    points: [...line(at(0, 0), at(1, 1.6), 12), ...line(at(1, 1.6), at(3, 1.8), 30)],
    is: "EEE",
  },
  { name: "a tight arc is a U-turn", points: U_TURN, is: "EEENWWW" },
  {
    name: "a rounded corner is one turn",
    points: [
      ...line(at(0, 0), at(2.8, 0.05), 30),
      ...arc(at(2.8, -0.25), 0.3, 1 / 4, 8),
      ...line(at(3.1, -0.25), at(3.1, -2), 30),
    ],
    is: "EEENN",
  },
  { name: "a wobble takes no step", points: WOBBLE, is: "" },
];

test.describe("on open sand", () => {
  test.beforeEach(({ player }) => player.load(TRIALS));

  for (const { name, points, is } of STROKES) {
    test(name, async ({ player }) => {
      await player.finger.press(at(0, 0));
      await player.finger.move(points);
      await player.finger.lift();
      await player.expectMoves(is);
    });
  }

  test("a drifted finger retraces its steps", async ({ player }) => {
    await player.finger.press(at(0, 0));
    await player.finger.move(line(at(0, 0), at(3, -0.6), 30));
    await player.expectMoves("EEE");
    await player.finger.move(line(at(3, -0.6), at(-0.2, -0.6), 30));
    await player.expectMoves("");
  });

  test("a drag begins in the gateway, and not in the middle of the sand", async ({ player }) => {
    await player.finger.press(at(2, -2));
    await player.finger.move(line(at(2, -2), at(0, -2), 6));
    await player.finger.lift();
    await expect(player.status).toContainText("Begin at the gate");
    await player.expectMoves(null);

    await player.finger.press(at(0, 0.85));
    await player.finger.move(line(at(0, 0.85), at(0, -2), 9));
    await player.expectMoves("NN");
  });

  test("a cancelled touch keeps its walk, and the next one goes on", async ({ player }) => {
    await player.finger.trace([GATE, [4, 1], [3, 1]]);
    await player.finger.cancel();
    await player.finger.trace([
      [3, 1],
      [3, 2],
    ]);
    await player.expectMoves("NNE");
  });

  test("a mouse draws only while its button is down", async ({ player, page }) => {
    const screen = await toScreen(page);
    const glide = async (points) => {
      for (const { x, y } of points.map(screen)) {
        await page.mouse.move(x, y);
      }
    };
    await glide([at(0, 0)]);
    await page.mouse.down();
    // A browser hides a finger's smallest movements from the page, but not those of a mouse.
    await glide(WOBBLE);
    await player.expectMoves("");
    await glide(U_TURN);
    await page.mouse.up();
    await glide(line(at(0, -1), at(0, -4), 6));
    await player.expectMoves("EEENWWW");
  });

  test("a mouse keeps its grip off the board, and lets go there", async ({ player, page }) => {
    const screen = await toScreen(page);
    const glideTo = (point) => page.mouse.move(screen(point).x, screen(point).y, { steps: 10 });
    await glideTo(at(0, 0));
    await page.mouse.down();
    await glideTo(at(0, 3));
    await glideTo(at(3, 3));
    await page.mouse.up();
    await glideTo(at(3, -3));
    await player.expectMoves("EEE");
  });

  test("the page scrolls under a drag beside the board, but not on it", async ({
    player,
    page,
  }) => {
    await page.setViewportSize({ width: 390, height: 520 });
    await expect.poll(async () => (await player.grid.boundingBox()).height).toBeLessThan(300);
    const scrolled = () => page.evaluate(() => scrollY);

    await player.finger.press(at(0, 0));
    await player.finger.move(line(at(0, 0), at(0, -5), 15));
    await player.finger.lift();
    await player.expectMoves("NNNNN");
    expect(await scrolled()).toBe(0);

    await player.finger.press(at(0, 2));
    await player.finger.move(line(at(0, 2), at(0, -3), 15));
    await player.finger.lift();
    await expect.poll(scrolled).toBeGreaterThan(0);
  });
});

for (const world of [1, 2, 3, 4, 5, 6, 7]) {
  test(`three events a cell draw every raking of world ${world}`, async ({ player }) => {
    test.slow();
    await player.load();
    for (const garden of GARDENS.filter((garden) => garden.world === world)) {
      await player.open(garden.name);
      await test.step(garden.name, async () => {
        const board = await measure(player.page);
        await player.finger.trace(garden.intended);
        await player.finger.lift();
        expect(await measure(player.page), "the board stays put under a finger").toEqual(board);
        await player.expectWalk(garden.intended);
      });
    }
  });
}

test("three events a cell draw a raking when each has a frame to itself", async ({ player }) => {
  const garden = await player.begin(mainPath(1)[4].name);
  await player.finger.press(centre(garden.intended[0]));
  await player.finger.move(coarsely(garden.intended));
  await player.expectWalk(garden.intended);
});

test("the wide rake stops a drag before a U-turn in the open", async ({ player }) => {
  const garden = await player.begin("Grey heron");
  await player.finger.trace(cellsAlong(garden, "NES"));
  await player.expectMoves("NE");
  await expect(player.warning).toContainText("wide rake");
});

test("a drag that turns on a pale pebble stays on it", async ({ player }) => {
  const garden = await player.begin("White stones");
  await player.finger.trace(cellsAlong(garden, "NNWWN"));
  await player.expectMoves("NNWW");
  await expect(player.warning).toContainText("pale pebble");
});

test("a finger that rests on the last cell rakes nothing until it lifts", async ({ player }) => {
  const garden = await player.begin("Pale window");
  await player.finger.trace(garden.intended);
  await player.wait(700);
  await player.expectWalk(garden.intended);
  await player.expectPhase("walking");

  await player.finger.lift();
  await player.wait(350);
  await player.expectPhase("revealing");
});

test("a tap on a footprint goes back to it, and Restore undoes that", async ({ player }) => {
  const garden = await player.begin("White plum");
  const twelve = garden.intended.slice(0, 12);
  await player.finger.trace(twelve);
  await player.finger.lift();

  await player.finger.tap(twelve[3]);
  await player.expectWalk(twelve.slice(0, 4));
  await player.press("Restore");
  await player.expectWalk(twelve);
  await expect(player.button("Restore")).toBeHidden();

  await player.press("Start over");
  await player.expectWalk([]);
  await player.press("Restore");
  await player.expectWalk(twelve);
});

test("the tap after a quick stroke is not lost", async ({ player, page }) => {
  await player.load();
  await player.keys("r");
  const sand = await page.locator("#sand").boundingBox();
  const session = await page.context().newCDPSession(page);
  // The stroke's speed is in its events' own times, so it does not depend on the machine's.
  let timestamp = Date.now() / 1000;
  const touch = (type, touchPoints) => {
    timestamp += 0.012;
    return session.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp });
  };
  const at = (rise) => [{ x: sand.x + 40, y: sand.y + sand.height - 30 - rise }];
  await touch("touchStart", at(0));
  for (let rise = 30; rise <= 240; rise += 30) {
    await touch("touchMove", at(rise));
  }
  await touch("touchEnd", []);
  expect(await player.walk()).not.toEqual([]);

  await player.button("Start over").tap();
  await player.expectMoves(null);
});
