// The daily garden.

import { DAYS } from "./support/gardens.js";
import { CAMPAIGN } from "./support/pages.js";
import { DAY, expect, test, TODAY } from "./support/test.js";

test("the day is raked only by its button, and only once", async ({ player, page }) => {
  const garden = DAYS[TODAY];
  await player.load();
  await player.press("Gardens", "The daily garden");
  await expect(page.locator("#place")).toHaveText("Daily garden");
  await expect(player.name).toHaveText("4 October 2026");
  await expect(player.button("Rake")).toBeHidden();

  await player.walkIn(garden);
  await player.wait(900);
  await player.expectPhase("walking");
  await expect(player.status).toContainText("Press Rake");
  await player.press("Rake");
  await player.skip(10_000);
  await player.expectSeal("Vermilion");
  await expect(player.status).toContainText("Your streak is 1 day.");

  await player.wait(60_000);
  await expect(player.card).toBeVisible();
  await player.press("See the sand");
  await player.finger.tap(garden.intended[2]);
  await player.keys("Backspace", "r");
  await player.expectWalk(garden.intended);
  await expect(player.button("Step back")).toBeDisabled();
  await expect(player.button("Start over")).toBeDisabled();
  await expect(player.button("Read the poem")).toBeVisible();
  await expect(player.button("Next garden")).toBeHidden();

  await player.press("Back to the campaign");
  await expect(player.name).toHaveText("Mountain path");
});

test("a reload keeps the record, and the streak runs until a day is missed", async ({ player }) => {
  await player.load(CAMPAIGN, "#daily");
  await player.rakeTheDay(DAYS[TODAY]);
  await player.reload();
  await player.expectWalk(DAYS[TODAY].intended);
  await player.expectSeal("Vermilion");
  await expect(player.status).toContainText("Your streak is 1 day.");

  await player.skip(DAY);
  await player.reload();
  await expect(player.name).toHaveText("5 October 2026");
  await player.expectWalk([]);
  await player.rakeTheDay(DAYS[TODAY + 1]);
  await expect(player.status).toContainText("Your streak is 2 days.");

  await player.skip(2 * DAY);
  await player.reload();
  await player.rakeTheDay(DAYS[TODAY + 3]);
  await expect(player.status).toContainText("Your streak is 1 day.");
});

test("yesterday's streak is shown before today is raked", async ({ player, page }) => {
  await player.load(CAMPAIGN, "#daily");
  await player.rakeTheDay(DAYS[TODAY]);
  await player.skip(DAY);
  await player.reload();
  await expect(player.name).toHaveText("5 October 2026");
  await expect(page.getByText(/streak\D*1\b/i)).toBeVisible();
});

const DATES = [
  ["Pacific/Kiritimati", "2026-10-04T10:30:00Z", "5 October 2026", TODAY + 1],
  ["Pacific/Pago_Pago", "2026-10-04T10:30:00Z", "3 October 2026", TODAY - 1],
  // Half an hour into the day after one of only 23 hours.
  ["America/New_York", "2026-03-09T04:30:00Z", "9 March 2026", 67],
  ["Asia/Tokyo", "2027-01-01T15:30:00Z", "2 January 2027", 0],
];

for (const [timezoneId, startsAt, date, index] of DATES) {
  test.describe(`in ${timezoneId}`, () => {
    test.use({ timezoneId, startsAt });

    test(`${startsAt} has the garden of ${date}`, async ({ player }) => {
      await player.load(CAMPAIGN, "#daily");
      await expect(player.name).toHaveText(date);
      await player.rakeTheDay(DAYS[index]);
      await player.expectSeal("Vermilion");
    });
  });
}
