import { expect, scenario } from "judgecall";

export const about = "K'rrik, Son of Yawgmoth";

export const hybrid = scenario(({ game, alice }) => {
  alice.put("battlefield", "K'rrik, Son of Yawgmoth");
  const shaman = alice.put("hand", "Deathrite Shaman");
  const beseech = alice.put("hand", "Beseech the Queen");

  alice.cast(shaman);
  game.resolveAll();
  expect([shaman.zone, alice.life], "With no mana, Alice pays 2 life for the Shaman's black-or-green symbol").toEqual([
    "battlefield",
    18,
  ]);
  alice.cast(beseech);
  expect([beseech.zone, alice.life], "She pays 6 for Beseech the Queen's three two-or-black symbols").toEqual([
    "stack",
    12,
  ]);
});

export const noReduction = scenario(({ alice, bob }) => {
  alice.put("battlefield", "K'rrik, Son of Yawgmoth");
  bob.put("battlefield", "Trinisphere");
  const murder = alice.put("hand", "Murder");
  const giant = bob.put("battlefield", "Hill Giant");
  alice.addMana("{C}");

  alice.cast(murder, { targets: [giant] });
  expect(
    [murder.manaSpent, alice.life],
    "Murder still costs three, so Trinisphere adds nothing when Alice pays one mana and 4 life",
  ).toEqual([1, 16]);
});

export const counterFirst = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const krrik = alice.put("battlefield", "K'rrik, Son of Yawgmoth");
  const corpse = alice.put("hand", "Walking Corpse");
  const second = alice.put("hand", "Walking Corpse");

  alice.cast(corpse);
  game.resolve();
  expect([krrik.counters("+1/+1"), corpse.zone], "K'rrik grows while the Corpse is still on the stack").toEqual([
    1,
    "stack",
  ]);
  game.resolveAll();

  alice.cast(second);
  bob.cast(bob.put("hand", "Counterspell"), { targets: [second] });
  game.resolveAll();
  expect([krrik.counters("+1/+1"), second.zone], "He grows for a second one although it is countered").toEqual([
    2,
    "graveyard",
  ]);
});

export const notGeneric = scenario(({ alice, bob }) => {
  alice.put("battlefield", "K'rrik, Son of Yawgmoth");
  const consume = alice.put("hand", "Consume Spirit");

  expect(
    alice.canCast(consume, { x: 0, targets: [bob] }),
    "With no mana, life can't pay the generic part of Consume Spirit",
  ).toBe(false);
  alice.addMana("{C}");
  expect(alice.canCast(consume, { x: 0, targets: [bob] }), "With one mana for that, life pays the black symbol").toBe(
    true,
  );
  expect(alice.canCast(consume, { x: 1, targets: [bob] }), "Life can't pay for X, though only black mana may").toBe(
    false,
  );
  alice.addMana("{B}");
  expect(alice.canCast(consume, { x: 1, targets: [bob] }), "With a black mana for X, she can cast it").toBe(true);
});

export const manaValue = scenario(({ game, alice }) => {
  const krrik = alice.put("hand", "K'rrik, Son of Yawgmoth");
  const feeder = alice.put("hand", "Carrion Feeder");
  alice.addMana("{C}{C}{C}{C}");

  alice.cast(krrik, { life: 3 });
  expect([alice.life, krrik.manaValue], "Cast for four mana and 6 life, K'rrik has mana value 7").toEqual([14, 7]);
  game.resolveAll();
  alice.cast(feeder);
  expect(
    [alice.life, feeder.manaValue],
    "A Carrion Feeder that he lets her cast for 2 life keeps its mana value of 1 too",
  ).toEqual([12, 1]);
});

export const anyCost = scenario(({ alice }) => {
  alice.put("battlefield", "K'rrik, Son of Yawgmoth");
  const shade = alice.put("battlefield", "Frozen Shade");
  const haruspex = alice.put("battlefield", "Grim Haruspex", { faceDown: true });

  alice.cast(alice.put("hand", "Carrion Feeder"));
  expect(alice.life, "Alice pays 2 life to cast Carrion Feeder").toBe(18);
  alice.activate(shade);
  expect(alice.life, "She pays 2 to pump Frozen Shade").toBe(16);
  alice.turnFaceUp(haruspex);
  expect([haruspex.faceDown, alice.life], "She pays 2 to turn Grim Haruspex face up").toEqual([false, 14]);
});
