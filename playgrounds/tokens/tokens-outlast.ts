import { expect, scenario } from "judgecall";

export const about = "Krenko, Mob Boss";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const krenko = alice.put("battlefield", "Krenko, Mob Boss");
  const murder = bob.put("hand", "Murder");

  alice.activate(krenko);
  game.resolveAll();
  bob.cast(murder, { targets: [krenko] });
  game.resolveAll();
  game.advanceTo("upkeep", bob);
  expect(alice.cards("battlefield"), "The Goblin outlasts Krenko and the turn").toEqual(["Goblin Token"]);
});
