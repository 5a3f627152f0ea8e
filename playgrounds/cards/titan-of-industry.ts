import { expect, scenario } from "judgecall";

export const about = "Titan of Industry";

export const shieldAndSacrifice = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const edict = bob.put("hand", "Diabolic Edict");

  const titan = alice.put("battlefield", "Titan of Industry", { asEffect: true });
  alice.choose([1, 3]);
  alice.choose(alice);
  game.resolveAll();
  expect(titan.counters("shield"), "The Titan gives itself a shield counter").toBe(1);
  bob.cast(edict, { targets: [alice] });
  game.resolveAll();
  expect(titan.zone, "Alice still has to sacrifice it to the Edict").toBe("graveyard");
});
