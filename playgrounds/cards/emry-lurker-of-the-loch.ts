import { expect, scenario } from "judgecall";

export const about = "Emry, Lurker of the Loch";

export const onlyOnce = scenario(({ game, alice }) => {
  const emry = alice.put("battlefield", "Emry, Lurker of the Loch");
  const petal = alice.put("graveyard", "Lotus Petal");

  alice.activate(emry, { targets: [petal] });
  game.resolveAll();
  alice.cast(petal);
  game.resolveAll();
  alice.activate(petal);
  alice.choose("U");
  expect([petal.zone, alice.canCast(petal)], "Back in the graveyard, the Petal can't be cast again").toEqual([
    "graveyard",
    false,
  ]);
});

export const noLands = scenario(({ game, alice }) => {
  const emry = alice.put("battlefield", "Emry, Lurker of the Loch");
  const seat = alice.put("graveyard", "Seat of the Synod");

  alice.activate(emry, { targets: [seat] });
  game.resolveAll();
  expect(
    [alice.canPlay(seat), alice.canCast(seat)],
    "Emry can target the Seat, but Alice can't play or cast it",
  ).toEqual([false, false]);
});

export const noWindow = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const emry = alice.put("hand", "Emry, Lurker of the Loch");
  const thopter = alice.put("battlefield", "Ornithopter");
  alice.put("battlefield", "Bonesplitter");
  const disenchant = bob.put("hand", "Disenchant");

  alice.cast(emry);
  expect([emry.manaSpent, game.priority], "Emry is paid for, with one mana, before Bob gets priority").toEqual([
    1,
    alice,
  ]);
  bob.cast(disenchant, { targets: [thopter] });
  game.resolveAll();
  expect([emry.zone, emry.manaSpent], "Destroying the Ornithopter afterward changes nothing").toEqual([
    "battlefield",
    1,
  ]);
});

export const blueRemains = scenario(({ alice }) => {
  const emry = alice.put("hand", "Emry, Lurker of the Loch");
  alice.put("battlefield", "Ornithopter");
  alice.put("battlefield", "Memnite");
  alice.put("battlefield", "Bonesplitter");
  expect(alice.canCast(emry), "Three artifacts don't make Emry free").toBe(false);

  alice.addMana("{U}");
  alice.cast(emry);
  expect(emry.manaSpent, "She costs one blue mana").toBe(1);
});

export const totalCost = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const emry = alice.put("hand", "Emry, Lurker of the Loch");
  alice.put("battlefield", "Ornithopter");
  alice.put("battlefield", "Memnite");
  alice.put("battlefield", "Bonesplitter");
  bob.put("battlefield", "Sphere of Resistance");

  alice.cast(emry);
  expect(emry.manaSpent, "The third artifact cancels Bob's tax, so Emry costs one mana").toBe(1);
  expect(emry.manaValue, "Her mana value is still 3").toBe(3);
});

export const usualTiming = scenario(({ game, alice }) => {
  game.supplyMana();
  game.startAt("upkeep");
  const emry = alice.put("battlefield", "Emry, Lurker of the Loch");
  const ring = alice.put("graveyard", "Sol Ring");
  const myr = alice.put("graveyard", "Shimmer Myr");

  alice.activate(emry, { targets: [ring] });
  game.resolveAll();
  emry.untap();
  alice.activate(emry, { targets: [myr] });
  game.resolveAll();
  expect(
    [alice.canCast(ring), alice.canCast(myr)],
    "In her upkeep Alice can't cast Sol Ring, but can cast the Myr, which has flash",
  ).toEqual([false, true]);
  game.advanceTo("precombat main");
  expect(alice.canCast(ring), "She can cast Sol Ring in her main phase").toBe(true);
});
