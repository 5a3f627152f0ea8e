import { expect, scenario } from "judgecall";

export const about = "Metalwork Colossus";

export const free = scenario(({ alice }) => {
  const colossus = alice.put("hand", "Metalwork Colossus");
  alice.put("battlefield", "Darksteel Forge");
  alice.put("battlefield", "Vedalken Orrery");

  alice.cast(colossus);
  expect([colossus.zone, colossus.manaSpent], "With a total mana value of 13, Alice casts it for nothing").toEqual([
    "stack",
    0,
  ]);
});

export const graveyardOnly = scenario(({ alice }) => {
  const colossus = alice.put("battlefield", "Metalwork Colossus");
  alice.createToken("Food", 2);

  expect(alice.canActivate(colossus), "Alice can't activate it on the battlefield").toBe(false);
  colossus.moveTo("exile");
  expect(alice.canActivate(colossus), "She can't activate it in exile").toBe(false);
  colossus.moveTo("graveyard");
  expect(alice.canActivate(colossus), "She can in her graveyard").toBe(true);
});

export const noTimeToRespond = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const orrery = alice.put("battlefield", "Vedalken Orrery");
  const colossus = alice.put("hand", "Metalwork Colossus");

  alice.cast(colossus);
  expect([game.priority, colossus.manaSpent], "Alice has paid seven mana before Bob gets priority").toEqual([alice, 7]);
  bob.cast(bob.put("hand", "Disenchant"), { targets: [orrery] });
  game.resolveAll();
  expect(
    [orrery.zone, colossus.zone, colossus.manaSpent],
    "He destroys the Orrery too late to change the cost",
  ).toEqual(["graveyard", "battlefield", 7]);
});

export const lockedIn = scenario(({ game, alice }) => {
  alice.put("battlefield", "Cursed Totem");
  alice.put("battlefield", "Torpor Orb");
  const blossom = alice.put("battlefield", "Lotus Blossom", { counters: { petal: 1 } });
  const colossus = alice.put("hand", "Metalwork Colossus");
  alice.addMana("{C}{C}{C}{C}");

  alice.cast(colossus);
  game.chooseFreely(blossom);
  expect([colossus.zone, colossus.manaSpent], "With three two-mana artifacts, the Colossus costs five").toEqual([
    "stack",
    5,
  ]);
  expect(blossom.zone, "One of the three is sacrificed for the last mana").toBe("graveyard");
});
