// Every garden of the main paths, played by a scripted finger on a phone's screen.

import { mainPath, wayIn } from "./support/gardens.js";
import { expect, test } from "./support/test.js";

for (const world of [1, 2, 3, 4, 5, 6, 7]) {
  test(`each garden of world ${world} gives its hint and earns the seal`, async ({ player }) => {
    test.slow();
    await player.load();
    for (const garden of mainPath(world)) {
      await player.open(garden.name);
      await player.press("Ask the abbot");
      await expect(player.status).toContainText(garden.hint);

      await player.step(wayIn(garden));
      await player.finger.trace(garden.intended);
      await player.finger.lift();
      await player.keys("Enter");
      await player.expectSeal("Vermilion");
    }
  });
}
