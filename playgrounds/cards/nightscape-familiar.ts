import { expect, scenario } from "judgecall";

export const about = "Nightscape Familiar";

export const genericOnly = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Nightscape Familiar");
  const shock = alice.put("hand", "Shock");
  const divination = alice.put("hand", "Divination");

  alice.cast(divination);
  expect([game.question, divination.manaSpent], "Divination costs two, with no offer to pay in full").toEqual([
    undefined,
    2,
  ]);
  alice.cast(shock, { targets: [bob] });
  expect(shock.manaSpent, "Shock still costs {R}").toBe(1);
});

export const sacrificedToPay = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const familiar = alice.put("battlefield", "Nightscape Familiar");
  const fling = alice.put("hand", "Fling");

  alice.cast(fling, { targets: [bob] });
  expect([familiar.zone, fling.manaSpent], "Alice sacrifices the Familiar to Fling, and pays one mana").toEqual([
    "graveyard",
    1,
  ]);
});

export const several = scenario(({ game, alice }) => {
  game.supplyMana();
  alice.put("battlefield", "Nightscape Familiar");
  alice.put("battlefield", "Nightscape Familiar");
  const divination = alice.put("hand", "Divination");
  alice.put("battlefield", "Painter's Servant");
  alice.choose("U");
  const ring = alice.put("hand", "Sol Ring");

  alice.cast(divination);
  expect(divination.manaSpent, "With two Familiars, Divination costs one mana").toBe(1);
  game.resolveAll();
  alice.cast(ring);
  expect([ring.manaSpent, alice.manaPool], "Sol Ring, painted blue, costs nothing and gives nothing back").toEqual([
    0,
    "",
  ]);
});

export const blackManaOnX = scenario(({ game, alice, bob }) => {
  alice.put("battlefield", "Nightscape Familiar");
  alice.put("battlefield", "Nightscape Familiar");
  alice.addMana("{C}{C}");
  alice.cast(alice.put("hand", "Painter's Servant"));
  game.resolve();
  alice.choose("blue");
  const consume = alice.put("hand", "Consume Spirit");

  alice.addMana("{B}");
  alice.cast(consume, { x: 1, targets: [bob] });
  game.resolveAll();
  expect(bob.life, "With two Familiars, one black mana pays for Consume Spirit with X = 1").toBe(19);
});

export const bothColors = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Nightscape Familiar");
  const bolt = alice.put("hand", "Prophetic Bolt");

  alice.cast(bolt, { targets: [bob] });
  expect(bolt.manaSpent, "Prophetic Bolt costs four instead of five").toBe(4);
});

export const shield = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const familiar = alice.put("battlefield", "Nightscape Familiar", { tapped: true });
  const murder = bob.put("hand", "Murder");
  const shock = bob.put("hand", "Shock");

  alice.activate(familiar);
  game.resolveAll();
  bob.cast(murder, { targets: [familiar] });
  game.resolveAll();
  expect(
    familiar.zone,
    "Shielded before any threat, the tapped and undamaged Familiar survives Murder outside combat",
  ).toBe("battlefield");

  bob.cast(shock, { targets: [familiar] });
  alice.activate(familiar);
  game.resolveAll();
  expect([familiar.zone, familiar.damage], "A second shield saves it from lethal damage").toEqual(["battlefield", 0]);

  alice.activate(familiar);
  game.advanceTo("upkeep", bob);
  familiar.destroy();
  expect(familiar.zone, "An unused shield is gone next turn").toBe("graveyard");
});
