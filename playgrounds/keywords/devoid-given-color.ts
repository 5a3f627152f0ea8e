import { expect, scenario } from "judgecall";

export const about = "Ruination Guide";

export default scenario(({ game, alice }) => {
  game.supplyMana();
  alice.put("battlefield", "Ruination Guide");
  const vestige = alice.put("battlefield", "Vestige of Emrakul");
  const wisps = alice.put("hand", "Cerulean Wisps");

  expect(vestige.power, "As a colorless creature it gets the Guide's bonus").toBe(4);

  alice.cast(wisps, { targets: [vestige] });
  game.resolveAll();
  expect([vestige.colors, vestige.power], "Made blue, it is only blue, and no longer colorless").toEqual([["U"], 3]);
});
