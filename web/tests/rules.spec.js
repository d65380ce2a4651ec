// Each rule, kept and broken.

import { TRIALS } from "./support/pages.js";
import { expect, test } from "./support/test.js";

/** After the `legal` moves, the rule refuses the `wrong` one. */
const RULES = [
  { rule: "stones", name: "Mountain path", legal: "", wrong: "E", says: "stay on the sand" },
  { rule: "no crossing", name: "Pale window", legal: "NWS", wrong: "E", says: "twice" },
  { rule: "ripple stone", name: "Old pond", legal: "NE", wrong: "S", says: "ripple stone" },
  { rule: "bands", name: "Slow swell", legal: "WNNNE", wrong: "E", says: "band" },
  { rule: "ichimatsu", name: "Carpenter's plan", legal: "N", wrong: "W", says: "block" },
  { rule: "grooves", name: "Left for you", legal: "N", wrong: "E", says: "groove" },
  { rule: "finished ring", name: "Hall of light", legal: "", wrong: "N", says: "on the sand" },
  { rule: "pebbles", name: "White stones", legal: "WWW", wrong: "W", says: "dark pebble" },
  { rule: "wide rake", name: "Grey heron", legal: "NE", wrong: "S", says: "wide rake" },
  // This one refuses no step, but only the ending.
  {
    rule: "side gate",
    name: "Out of the gate",
    legal: "WWWNNNNEEESSSWWNN",
    wrong: "",
    says: "must end at the side gate",
  },
];

for (const { rule, name, legal, wrong, says } of RULES) {
  test(`${rule}: a wrong walk is refused by name, and par is sealed`, async ({ player }) => {
    const garden = await player.begin(name);
    await player.walkIn(garden, legal + wrong);
    await expect(player.warning).toContainText(says);
    await player.expectMoves(legal);

    await player.keys("r");
    await player.walkIn(garden);
    await player.skip(600);
    await player.expectPhase("revealing");
    await expect(player.seal).toBeHidden();
    await player.skip(7000);
    await player.expectSeal("Vermilion");
    await expect(player.score).toHaveText(`${garden.par} turns par ${garden.par}`);
  });
}

test("a full walk that leaves the wide rake in the open is not raked", async ({ player }) => {
  await player.load(TRIALS);
  await player.open("Wide square");
  await player.step("NNNWWSSEN");
  await player.wait(1000);
  await player.expectMoves("NNWWSSEN");
  await player.expectPhase("walking");
  await expect(player.warning).toContainText("The wide rake is set down beside a wall");
});
