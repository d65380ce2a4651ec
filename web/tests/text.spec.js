// Whatever a designer writes is shown as it was written, and breaks nothing round it.

import { named } from "./support/gardens.js";
import { Project } from "./support/pages.js";
import { expect, test } from "./support/test.js";

const TEXTS = {
  markup: `</script></title>"><img src=x onerror=alert(1)>&amp;`,
  "an open comment": "<!--<script> @@title@@ @@scripts@@ $& \\u003c",
  "right-to-left script": "حديقة الرمل (1) גן החול",
  "one very long word": "Sand".repeat(100),
};

for (const [kind, text] of Object.entries(TEXTS)) {
  test(`${kind} stays text in a title, a name, an intro, a hint and a poem`, async ({
    player,
    page,
  }) => {
    const project = new Project();
    project.retitle(text);
    project.editPoemOf("Pale window", (poem) => {
      Object.assign(poem, { translation: text, japanese: text, poet: text, display_source: text });
    });
    project.editGarden("Pale window", (garden) => {
      Object.assign(garden, { name: text, intro: text });
      garden.hint.own.words = text;
    });
    const expectIntact = async (screen) => {
      await expect(page.locator("img")).toHaveCount(0);
      expect.soft(await player.overflow(), `overflow of the ${screen}`).toBe(0);
    };

    await player.load(project.publish());
    await expect(page).toHaveTitle(`${text} · Samon`);
    const tag = page.locator("meta[property='og:title']");
    await expect(tag).toHaveAttribute("content", `${text} · Samon`);

    await player.press("Gardens");
    await expect(page.getByRole("heading", { level: 1 })).toHaveText(text);
    await expectIntact("list");

    await player.press(text);
    await player.keys("Enter", "h");
    await expect(player.name).toHaveText(text);
    await expect(page.locator("#intro")).toHaveText(text);
    await expect(player.status).toHaveText(`[${text}]`);
    await expectIntact("garden");

    await player.rake(named("Pale window"));
    await player.press("Read the poem");
    await expect(player.card.locator(".english p")).toHaveText([text, text]);
    await expectIntact("poem");
    expect(await player.copy("Share")).toContain(text);

    await player.press("Poems 1/19");
    await expect(page.locator("#scroll .english").first().locator("p")).toHaveText([
      text,
      text,
      text,
    ]);
    await expectIntact("scroll");
  });
}
