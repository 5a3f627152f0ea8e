import { expect, scenario } from "judgecall";

export const about = "Tavern Ruffian";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const first = alice.put("hand", "Tavern Ruffian");
  const second = alice.put("hand", "Tavern Ruffian");
  const murder = bob.put("hand", "Murder");

  game.advanceTo("precombat main", alice);
  alice.cast(first);
  game.resolveAll();
  expect(first.name, "Two turns without spells didn't make it night, as the game was neither").toBe("Tavern Ruffian");

  bob.cast(murder, { targets: [first] });
  game.resolveAll();
  game.advanceTo("precombat main", alice);
  alice.cast(second);
  game.resolveAll();
  expect(second.name, "Once it was day, night fell with no werewolf on the battlefield").toBe("Tavern Smasher");
});
