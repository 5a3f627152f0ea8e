import { expect, scenario } from "judgecall";

export const about = "Eternal Witness";

export const returnsTheSpell = scenario(({ game, alice }) => {
  game.supplyMana();
  const witness = alice.put("graveyard", "Eternal Witness");
  alice.put("graveyard", "Forest");
  const zombify = alice.put("hand", "Zombify");

  alice.cast(zombify, { targets: [witness] });
  game.resolve();
  alice.choose(zombify);
  game.resolve();
  alice.choose(true);
  expect(zombify.zone, "The Witness gets back the Zombify that revived it").toBe("hand");
});
