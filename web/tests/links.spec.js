// Links, as they come in.

import { DAYS, named } from "./support/gardens.js";
import { PINNED } from "./support/links.js";
import { CAMPAIGN, TRIALS } from "./support/pages.js";
import { expect, test, TODAY } from "./support/test.js";

test("a raking opens in a fresh profile, and credits nobody", async ({ player, newPlayer }) => {
  const garden = await player.begin("Old pond");
  await player.keys("h", "h");
  await player.rake(garden);
  const link = await player.copyLink("Share");

  const friend = await newPlayer();
  await friend.load(CAMPAIGN, link);
  await friend.expectPhase("received");
  await friend.expectWalk(garden.intended);
  await friend.expectSeal("Grey");
  expect(await friend.sand()).toBe(await player.sand());
  await expect(friend.page.locator("#buttons button")).toHaveText([
    "Pass it on",
    "Play this garden",
  ]);
  expect(await friend.copyLink("Pass it on")).toBe(link);
  expect(await friend.hash()).toBe(link);
  expect(await friend.saved()).toEqual({});

  await friend.press("Play this garden");
  await expect(friend.name).toHaveText(garden.name);
  await friend.expectWalk([]);
  await expect(friend.seal).toBeHidden();
  await expect(friend.button("Restore")).toBeHidden();
  await expect(friend.button("Poems 0/148")).toBeVisible();
  expect(await friend.hash()).toBe("");
});

test("a raking opens in a page that is running, and a tap smooths it", async ({ player }) => {
  await player.walkIn(await player.begin("Eastern hills"), "NN");
  await player.follow(PINNED.raking);
  await player.expectPhase("received");
  await expect(player.seal).toBeVisible();

  await player.finger.tap([0, 0]);
  await player.expectPhase("walking");
  await player.expectWalk([]);
  expect(await player.hash()).toBe("");
  await player.open("Eastern hills");
  await player.expectMoves("NN");
});

test("progress is offered, and joined to the player's own", async ({ player, newPlayer }) => {
  await player.load(CAMPAIGN, "#daily");
  await player.rakeTheDay(DAYS[TODAY]);
  for (const name of ["Mountain path", "Pale window", "White plum"]) {
    await player.openAndRake(name);
  }
  const unfinished = named("Gap in the rocks");
  await player.open(unfinished.name);
  await player.walkIn(unfinished, unfinished.par_moves[0].slice(0, 3));
  await player.keys("h", "h");
  await player.press("Gardens");
  const link = await player.copyLink("Carry my progress");
  expect(link.length).toBeLessThan(120);

  const elsewhere = await newPlayer();
  await elsewhere.walkIn(await elsewhere.begin("White plum"), "EE");
  const before = await elsewhere.saved();
  await elsewhere.load(CAMPAIGN, link);
  await expect(elsewhere.status).toContainText(
    "3 of 148 gardens raked, 3 sealed, 1 daily garden, and an unfinished walk",
  );
  expect(await elsewhere.saved()).toEqual(before);
  expect(await elsewhere.hash()).toBe(link);

  await elsewhere.press("Accept");
  expect(await elsewhere.hash()).toBe("");
  await elsewhere.reload();
  await expect(elsewhere.name).toHaveText(unfinished.name);
  await elsewhere.step(unfinished.par_moves[0].slice(3));
  await elsewhere.keys("Enter");
  await elsewhere.expectSeal("Grey");

  await elsewhere.open("White plum");
  await elsewhere.expectMark("White plum", "raked at par");
  await elsewhere.expectMoves("EE");
  await elsewhere.follow("#daily");
  await elsewhere.expectWalk(DAYS[TODAY].intended);
  await elsewhere.expectSeal("Vermilion");
  await expect(elsewhere.status).toContainText("Your streak is 1 day.");
});

test("progress that is declined leaves no trace", async ({ player }) => {
  await player.load(CAMPAIGN, PINNED.progress);
  await player.press("Decline");
  await expect(player.button("Accept")).toBeHidden();
  await expect(player.button("Poems 0/148")).toBeVisible();
  expect(await player.hash()).toBe("");
  expect(await player.saved()).toEqual({});
});

test("#daily opens today's garden, and leaves the address", async ({ player }) => {
  await player.load(CAMPAIGN, "#daily");
  await expect(player.name).toHaveText("4 October 2026");
  expect(await player.hash()).toBe("");
});

test("a link brings a garden that the page lacks, to be played to its seal", async ({ player }) => {
  await player.load(CAMPAIGN, PINNED.garden);
  await expect(player.name).toHaveText("Linked pond");
  await player.step("NNNEE");
  await player.reload();
  await player.expectMoves("NNEE");
  await player.step("SESWWN");
  await player.keys("Enter");
  await player.expectSeal("Vermilion");
  expect(await player.copyLink("Share")).toBe(PINNED.garden);

  await player.press("Back to the campaign");
  await expect(player.name).toHaveText("Mountain path");
  await expect(player.button("Poems 0/148")).toBeVisible();
});

test("the field finds a link in a message, and typing there is not play", async ({
  player,
  page,
}) => {
  await player.load();
  await player.press("Gardens");
  const field = page.getByRole("textbox", { name: "Open a link" });
  await field.pressSequentially("harm");
  await expect(field).toHaveValue("harm");
  await expect(player.button("Sound is off")).toBeVisible();

  await field.fill(`Try this one (${player.address()}${PINNED.garden}). It is short.`);
  await field.press("Enter");
  await expect(player.name).toHaveText("Linked pond");
  await expect(player.grid).toBeFocused();
});

async function expectRefusals(player, refusals) {
  const walk = await player.walk();
  const saved = await player.saved();
  for (const [fragment, words] of refusals) {
    await test.step(fragment.slice(0, 30), async () => {
      await player.follow(fragment);
      await expect(player.warning).toContainText(words);
      expect(await player.hash()).toBe("");
      expect(await player.walk()).toEqual(walk);
      expect(await player.saved()).toEqual(saved);
    });
  }
}

test("a bad link is refused with its reason, and play is as it was", async ({ player }) => {
  await player.walkIn(await player.begin("White plum"), "NNE");
  const mistyped = PINNED.raking.replace(/(?<==1)./, (digit) => (digit === "0" ? "1" : "0"));
  await expectRefusals(player, [
    ["#p=not a code", "does not hold a code"],
    ["#r=AAAA", "another edition"],
    [mistyped, "damaged"],
    [PINNED.raking.slice(0, -3), "cut off"],
    ["#chapter-2", "does not hold a code"],
    [PINNED.progress.slice(0, -5), "cut off"],
    [`#p=1${"z".repeat(200_000)}`, "too long"],
    [PINNED.garden.slice(0, -1), "cut off"],
    ["#g=<img src=x onerror=alert(1)>", "does not hold a code"],
  ]);
});

test("another campaign refuses the built-in one's links", async ({ player }) => {
  await player.load(TRIALS);
  await player.step("NNN");
  await expectRefusals(player, [
    [PINNED.progress, "another campaign"],
    [PINNED.raking, "not in this game"],
    ["#daily", "no daily garden"],
  ]);
});
