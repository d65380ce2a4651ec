// The sound's controls in the page. `sound.spec.js` tests the sound itself.

import { expect, test } from "./support/test.js";

test.use({ hasSound: true });

/** Runs in the page: keeps each audio context in `window.contexts`. */
function spyOnAudio() {
  window.contexts = [];
  window.AudioContext = class extends AudioContext {
    constructor() {
      super();
      window.contexts.push(this);
    }
  };
}

async function expectContexts(page, states) {
  const read = () => page.evaluate(() => window.contexts.map((context) => context.state));
  await expect.poll(read).toEqual(states);
}

async function expectSound(player, isOn) {
  const { page } = player;
  const speaker = player.button(isOn ? "Sound is on" : "Sound is off");
  await expect(speaker).toHaveAttribute("aria-pressed", String(isOn));
  await expect(page.getByRole("checkbox", { name: "Sound" })).toBeChecked({ checked: isOn });
  await expect(page.getByRole("slider", { name: "Volume" })).toBeVisible({ visible: isOn });
  await expectContexts(page, [isOn ? "running" : "suspended"]);
  const saved = await page.evaluate(() => JSON.parse(localStorage.getItem("samon.settings")));
  expect(saved.isOn).toBe(isOn);
}

test.beforeEach(async ({ player, page }) => {
  await page.addInitScript(spyOnAudio);
  await player.load();
});

test("the switch, the M key and the speaker stay in step", async ({ player, page }) => {
  await expectContexts(page, []);
  await player.press("Settings");
  await expectContexts(page, ["running"]);
  await expectSound(player, true);

  await page.getByRole("checkbox", { name: "Sound" }).uncheck();
  await expectSound(player, false);
  await player.keys("m");
  await expectSound(player, true);
  await player.press("Sound is on", "Settings");
  await expectSound(player, false);
});

test("the settings are saved, and sound that is off is never started", async ({ player, page }) => {
  await player.press("Settings");
  await page.getByRole("slider", { name: "Volume" }).fill("30");
  await page.getByRole("checkbox", { name: "Haptics" }).uncheck();
  await player.keys("m");
  await player.reload();
  await player.finger.tap([0, 0]);
  await player.press("Settings");
  await expectContexts(page, []);

  await player.keys("m");
  await expectSound(player, true);
  await expect(page.getByRole("slider", { name: "Volume" })).toHaveValue("30");
  await expect(page.getByRole("checkbox", { name: "Haptics" })).not.toBeChecked();
});

test("the panel closes at a press elsewhere, or at Escape", async ({ player, page }) => {
  const chevron = player.button("Settings");
  for (const close of [() => player.status.tap(), () => player.keys("Escape")]) {
    await chevron.click();
    await expect(chevron).toHaveAttribute("aria-expanded", "true");
    await close();
    await expect(chevron).toHaveAttribute("aria-expanded", "false");
    await expect(page.locator("#settings")).toBeHidden();
  }
});

test("the first sound comes with a notice, once ever", async ({ player, page }) => {
  const notice = page.locator("#sound-notice");
  await player.finger.tap([0, 0]);
  await expect(notice).toBeVisible();
  await player.skip(6000);
  await expect(notice).toBeHidden();

  await player.reload();
  await player.finger.tap([0, 0]);
  await expectContexts(page, ["running"]);
  await expect(notice).toBeHidden();
});
