import { expect, scenario } from "judgecall";

export const about = "Krenko, Mob Boss";

export const everyGoblin = scenario(({ game, alice }) => {
  const krenko = alice.put("battlefield", "Krenko, Mob Boss");
  alice.put("battlefield", "Raging Goblin");

  alice.activate(krenko);
  game.resolveAll();
  expect(
    alice.cards("battlefield").filter((name) => name === "Goblin Token"),
    "Krenko and Raging Goblin make for two tokens",
  ).toHaveLength(2);
});
