import { expect, expectIllegal, scenario } from "judgecall";

export const about = "Dauthi Voidwalker";

export const xIsZero = scenario(({ game, alice, bob }) => {
  const voidwalker = alice.put("battlefield", "Dauthi Voidwalker");
  const blaze = bob.put("exile", "Blaze", { counters: { void: 1 } });
  alice.addMana("{R}{R}{R}{R}");

  alice.activate(voidwalker);
  game.resolve();
  expect(alice.canCast(blaze, { x: 3, targets: [bob] }), "Alice can't cast Bob's Blaze with X as 3").toBe(false);
  alice.cast(blaze, { targets: [bob] });
  expect([blaze.manaSpent, blaze.manaValue], "She casts it for free with X as 0").toEqual([0, 1]);
});

export const noAlternativeCost = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const voidwalker = alice.put("battlefield", "Dauthi Voidwalker");
  const rift = bob.put("exile", "Cyclonic Rift", { counters: { void: 1 } });
  const bears = bob.put("battlefield", "Grizzly Bears");

  alice.activate(voidwalker);
  game.resolve();
  expect(alice.canCast(rift, { using: "overload" }), "Alice can't overload Bob's Cyclonic Rift").toBe(false);
  expect(alice.canCast(rift, { targets: [bears] }), "She can cast it with its one target").toBe(true);
});

export const kickerAllowed = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const voidwalker = alice.put("battlefield", "Dauthi Voidwalker");
  const burst = bob.put("exile", "Burst Lightning", { counters: { void: 1 } });

  alice.activate(voidwalker);
  game.resolve();
  alice.cast(burst, { kicked: true, targets: [bob] });
  expect(burst.manaSpent, "Alice pays just the four mana of the kicker").toBe(4);
  game.resolve();
  expect(bob.life, "The kicked spell deals 4 damage").toBe(16);
});

export const requiredCost = scenario(({ game, alice, bob }) => {
  const voidwalker = alice.put("battlefield", "Dauthi Voidwalker");
  const rites = bob.put("exile", "Village Rites", { counters: { void: 1 } });

  alice.activate(voidwalker);
  game.resolve();
  expect(alice.canCast(rites), "With no creature to sacrifice, Alice can't cast Village Rites").toBe(false);
  const bears = alice.put("battlefield", "Grizzly Bears");
  alice.cast(rites);
  expect(bears.zone, "Once she has the Bears, casting it costs her them").toBe("graveyard");
});

export const stillDiscarded = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Dauthi Voidwalker");
  alice.put("battlefield", "Waste Not");
  const rot = alice.put("hand", "Mind Rot");
  const tactics = bob.put("hand", "Guerrilla Tactics");
  const bears = bob.put("hand", "Grizzly Bears");

  alice.cast(rot, { targets: [bob] });
  game.resolveAll();
  game.chooseFreely(alice);
  expect([tactics.zone, bears.zone], "Both of Bob's discards go to exile").toEqual(["exile", "exile"]);
  expect(alice.life, "The discard ability of Guerrilla Tactics still deals Alice 4 damage").toBe(16);
  expect(alice.cards("battlefield"), "Waste Not sees that a creature card was discarded, and makes a Zombie").toContain(
    "Zombie Token",
  );
});

export const checksTheExiledCard = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  bob.put("battlefield", "Dauthi Voidwalker");
  const [giant] = alice.setLibrary(["Hill Giant", "Forest"]);
  const informant = alice.put("hand", "Raffine's Informant");

  alice.cast(informant);
  game.resolveAll();
  expect(
    [giant.zone, informant.counters("+1/+1")],
    "Alice connives and her discard is exiled, but it is seen to be a nonland card, for a counter",
  ).toEqual(["exile", 1]);
});

export const normalTiming = scenario(({ game, alice, bob }) => {
  game.startAt("upkeep");
  const voidwalker = alice.put("battlefield", "Dauthi Voidwalker");
  const divination = bob.put("exile", "Divination", { counters: { void: 1 } });

  alice.activate(voidwalker);
  game.resolve();
  expectIllegal(() => alice.cast(divination), "307.1", "Alice can't cast Bob's Divination in her upkeep");
  game.advanceTo("precombat main");
  expect(alice.canCast(divination), "She can in her main phase").toBe(true);
});

export const onlyTokensDie = scenario(({ game, alice, bob }) => {
  alice.put("battlefield", "Dauthi Voidwalker");
  alice.put("battlefield", "Blood Artist");
  const traveler = bob.put("battlefield", "Doomed Traveler");
  const token = bob.put("battlefield", "Grizzly Bears", { token: true });

  traveler.destroy();
  expect(traveler.zone, "Doomed Traveler is exiled instead of dying").toBe("exile");
  expect(game.stack, "Neither its own ability nor Blood Artist triggers").toHaveLength(0);
  token.destroy();
  alice.choose(bob);
  game.resolve();
  expect(bob.life, "Bob's token does die, so Blood Artist drains him").toBe(19);
});
