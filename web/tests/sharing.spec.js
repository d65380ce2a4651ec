// Texts, as they go out: by the clipboard, by a share sheet, or by hand.

import { DAYS } from "./support/gardens.js";
import { CAMPAIGN } from "./support/pages.js";
import { expect, test, TODAY } from "./support/test.js";

/** Runs in the page: a share sheet that notes what it is given, and may then fail. */
function stubSheet(errorName) {
  window.shared = [];
  navigator.share = async ({ text }) => {
    window.shared.push(text);
    if (errorName) {
      throw new DOMException("The sheet was not used.", errorName);
    }
  };
}

test.describe("a raking", () => {
  test.beforeEach(async ({ player }) => {
    await player.rake(await player.begin("Mountain path"));
  });

  test("is copied as a heading, a drawing and a link", async ({ player }) => {
    const lines = (await player.copy("Share")).split("\n");
    const [address, fragment] = lines.pop().split("#");
    expect(lines).toEqual([
      "Samon · Dawn · 1 of 9 · Mountain path · 3 turns, par 3 · 静",
      "┏━━━━┓",
      "┃┌──┐┃",
      "┃│██│┃",
      "┃│█╶┘┃",
      "┃│███┃",
      "┗┷━━━┛",
    ]);
    expect(address).toBe(player.address());
    expect(fragment).toMatch(/^r=[0-9A-Za-z]{1,18}$/);
  });

  test("goes to the share sheet, and to the clipboard only if that fails", async ({
    player,
    page,
  }) => {
    for (const errorName of [null, "AbortError"]) {
      await page.evaluate(stubSheet, errorName);
      await player.press("Share");
      expect(await page.evaluate(() => window.shared)).toEqual([expect.stringContaining("#r=")]);
      await expect(player.status).toContainText("Raked at par");
    }
    await page.evaluate(stubSheet, "NotAllowedError");
    const copied = await player.copy("Share");
    expect(await page.evaluate(() => window.shared)).toEqual([copied]);
  });

  test("is left selected in a field where there is neither", async ({ player, page }) => {
    await page.evaluate(() => delete Navigator.prototype.clipboard);
    await player.press("Share");
    const field = page.getByRole("textbox", { name: "Text to copy" });
    await expect(player.status).toContainText("Copy the text below");
    await expect(field).toHaveValue(/^Samon.*#r=\w+$/s);
    const selected = await field.evaluate((field) => field.selectionEnd - field.selectionStart);
    expect(selected).toBe((await field.inputValue()).length);

    await player.press("Gardens");
    await expect(field).toBeHidden();
  });
});

test("the day's text gives the score and the streak, but not the stroke", async ({ player }) => {
  await player.load(CAMPAIGN, "#daily");
  await player.rakeTheDay(DAYS[TODAY]);
  const text = await player.copy("Share");
  const { par } = DAYS[TODAY];
  expect(text).toContain(`2026-10-04 · ${par} turns, par ${par} · 静 · streak 1\n`);
  expect(text).toContain("░");
  expect(text).not.toMatch(/[─│┌┐└┘╴╵╶╷]/);
  expect(text.split("\n").at(-1)).toBe(`${player.address()}#daily`);
});
