// The poem that follows a raking, and the scroll of poems.

import { GARDENS, intendedMoves } from "./support/gardens.js";
import { CAMPAIGN, embedded, inFolder } from "./support/pages.js";
import { oneStepShort, storeOnce } from "./support/saved.js";
import { expect, test } from "./support/test.js";

const campaign = () => JSON.parse(embedded(inFolder(CAMPAIGN), "campaign"));
const firstLine = (poem) => campaign().poems[poem].translation.split("\n")[0];
const poemOf = (name) => campaign().gardens.find((level) => level.name === name).poem;

/** Longer than a poem stays and fades. */
const A_WHILE = 20_000;

test.describe("after a raking", () => {
  test.beforeEach(async ({ player }) => {
    await player.rake(await player.begin("Pale window"));
    await expect(player.card).toBeHidden();
    await player.wait(2000);
    await expect(player.card).toContainText(firstLine(poemOf("Pale window")));
  });

  test("the poem fades into the next garden", async ({ player }) => {
    await player.wait(A_WHILE);
    await expect(player.name).toHaveText("White plum");
    await expect(player.card).toBeHidden();
    await player.expectWalk([]);
  });

  test("a tap on the poem goes on, and takes no step in the next garden", async ({ player }) => {
    await player.card.locator(".english").tap();
    await expect(player.name).toHaveText("White plum");
    await expect(player.status).toHaveText("[Drag the monk in from the gate.]");
  });

  test("nothing moves on while the page is hidden", async ({ player }) => {
    await player.setHidden(true);
    await player.wait(3 * A_WHILE);
    await player.setHidden(false);
    await player.wait(3000);
    await expect(player.name).toHaveText("Pale window");
    await expect(player.card).toBeVisible();

    await player.wait(A_WHILE);
    await expect(player.name).toHaveText("White plum");
  });

  test("the player can stay, and bring the poem back", async ({ player }) => {
    await player.press("Stay here");
    await expect(player.status).toContainText("You stay");
    await expect(player.card).toBeHidden();
    await player.press("Read the poem", "Original");
    await player.wait(A_WHILE);
    await expect(player.card.locator("[lang=ja]")).toBeVisible();
    await expect(player.name).toHaveText("Pale window");
  });
});

test("the scroll has the poems earned, and the practice poem last", async ({ player, page }) => {
  const poems = page.locator("#scroll article");
  const practice = firstLine(campaign().practice_poem);
  await player.load();
  await player.press("Poems 0/148");
  await expect(player.grid).toBeHidden();
  await expect(poems).toHaveCount(1);
  await expect(poems).toContainText([practice]);

  await player.openAndRake("Pale window");
  await player.open("White plum");
  await player.press("Poems 1/148");
  await expect(poems).toHaveCount(2);
  await expect(poems).toContainText([firstLine(poemOf("Pale window")), practice]);
  await expect(page.locator("#scroll")).toContainText("1 poem. Still to find: 18 in Dawn");

  await player.press("Pale window");
  await expect(player.name).toHaveText("Pale window");
});

/** Runs in the page: shows the poem both ways, and says what is wrong with its fit. */
function misfits() {
  const press = (label) => {
    const buttons = [...document.querySelectorAll("button")];
    buttons.find((button) => button.textContent === label).click();
  };
  const faults = [];
  press("Read the poem");
  for (let times = 0; times < 2; times += 1) {
    press("Original");
    const card = document.querySelector("#card");
    const way = card.querySelector("[lang=ja]") ? "with the Japanese" : "in English";
    const sand = document.querySelector("#sand").getBoundingClientRect();
    const isOnSand = (element) => {
      const { left, right, top, bottom } = element.getBoundingClientRect();
      return left >= sand.left && right <= sand.right && top >= sand.top && bottom <= sand.bottom;
    };
    if (![card, ...card.querySelectorAll("p")].every(isOnSand)) {
      faults.push(`${way}, it leaves the sand`);
    }
    if (card.scrollWidth > card.clientWidth || card.scrollHeight > card.clientHeight) {
      faults.push(`${way}, it must be scrolled`);
    }
  }
  return faults;
}

test("every poem fits its garden, with and without the Japanese", async ({ player, page }) => {
  test.slow();
  await page.addInitScript(storeOnce, oneStepShort(campaign(), GARDENS[0].name));
  await player.load();
  const faults = [];
  for (const garden of GARDENS) {
    await player.open(garden.name);
    await player.step(intendedMoves(garden).at(-1));
    await player.keys("Enter");
    faults.push(...(await page.evaluate(misfits)).map((fault) => `${garden.name}: ${fault}`));
  }
  expect(faults).toEqual([]);
  await expect(player.button("Poems 148/148")).toBeVisible();
});
