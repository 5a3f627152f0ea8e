import { expect, scenario } from "judgecall";

export const about = "Avacyn, Angel of Hope";

export const planeswalkerStillDies = scenario(({ alice, bob }) => {
  alice.put("battlefield", "Avacyn, Angel of Hope");
  const jace = alice.put("battlefield", "Jace Beleren");
  const giant = bob.put("battlefield", "Hill Giant");

  giant.dealDamage(jace, 2);
  expect(
    [jace.has("indestructible"), jace.counters("loyalty")],
    "Jace is indestructible, yet 2 damage takes him from 3 loyalty to 1",
  ).toEqual([true, 1]);
  giant.dealDamage(jace, 1);
  expect(jace.zone, "At 0 loyalty he goes to the graveyard").toBe("graveyard");
});

export const damageStays = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const avacyn = alice.put("battlefield", "Avacyn, Angel of Hope");
  const bears = alice.put("battlefield", "Grizzly Bears");
  const shock = bob.put("hand", "Shock");
  const unsummon = bob.put("hand", "Unsummon");

  bob.cast(shock, { targets: [bears] });
  game.resolve();
  game.advanceTo("end");
  expect([bears.zone, bears.damage], "The Bears survive Shock, and still have its damage in the end step").toEqual([
    "battlefield",
    2,
  ]);
  bob.cast(unsummon, { targets: [avacyn] });
  game.resolve();
  expect(bears.zone, "When Avacyn leaves, that damage kills them").toBe("graveyard");
});
