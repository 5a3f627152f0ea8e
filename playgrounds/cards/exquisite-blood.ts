import { expect, scenario } from "judgecall";

export const about = "Exquisite Blood";

export const damageAndPayments = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Exquisite Blood");
  const shock = alice.put("hand", "Shock");
  const delta = bob.put("battlefield", "Polluted Delta");

  alice.cast(shock, { targets: [bob] });
  game.resolveAll();
  expect(alice.life, "Alice gains 2 when Shock damages Bob").toBe(22);
  bob.activate(delta);
  game.resolve();
  expect(alice.life, "She gains 1 when he pays life for Polluted Delta").toBe(23);
});

export const tooLateToSaveYou = scenario(({ game, alice }) => {
  game.supplyMana();
  alice.life = 8;
  alice.put("battlefield", "Exquisite Blood");

  alice.cast(alice.put("hand", "Flame Rift"));
  game.resolveAll();
  expect(alice.life, "Alice survives one Flame Rift, and gains the 4 back").toBe(8);
  alice.life = 4;
  alice.cast(alice.put("hand", "Flame Rift"));
  game.resolveAll();
  expect([alice.lost, alice.life], "From 4 life, she loses before the ability can resolve").toEqual([true, 0]);
});
