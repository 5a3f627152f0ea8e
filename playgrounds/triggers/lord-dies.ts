import { expect, scenario } from "judgecall";

export const about = "Goblin King";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const king = alice.put("battlefield", "Goblin King");
  const hero = alice.put("battlefield", "Goblin Hero");
  const shock = bob.put("hand", "Shock");
  const murder = bob.put("hand", "Murder");

  bob.cast(shock, { targets: [hero] });
  game.resolveAll();
  expect(hero.zone, "As a 3/3, the Hero survives Shock").toBe("battlefield");

  bob.cast(murder, { targets: [king] });
  game.resolveAll();
  expect(hero.zone, "With the King gone, the same damage kills it").toBe("graveyard");
});
