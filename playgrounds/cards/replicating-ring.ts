import { expect, scenario } from "judgecall";

export const about = "Replicating Ring";

export const supertype = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const ring = alice.put("battlefield", "Replicating Ring");
  alice.put("graveyard", "Replicating Ring");
  const goyf = bob.put("battlefield", "Tarmogoyf");
  expect(goyf.power, "Tarmogoyf counts a Ring in the graveyard as one card type, artifact").toBe(1);

  alice.cast(alice.put("hand", "Skred"), { targets: [goyf] });
  game.resolveAll();
  expect(goyf.damage, "Skred, which counts snow permanents, counts the Ring").toBe(1);
  alice.activate(ring);
  alice.choose("G");
  expect(alice.manaPool, "By itself, being snow changes nothing: the Ring makes plain green mana").toBe("{G}");
});

export const notAType = scenario(({ game, alice, bob }) => {
  const golem = bob.put("battlefield", "Icehide Golem");
  alice.put("battlefield", "Island");

  alice.put("battlefield", "Hostage Taker", { asEffect: true });
  game.resolveAll();
  expect(
    [golem.zone, alice.canCast(golem)],
    "Hostage Taker lets Alice use mana of any type, but her Island can't pay the Golem's snow cost",
  ).toEqual(["exile", false]);
  alice.put("battlefield", "Replicating Ring");
  expect(alice.canCast(golem), "Mana from the Ring, a snow source, can").toBe(true);
});

export const snowSpent = scenario(({ game, alice }) => {
  alice.addMana("{W}{W}{W}");
  alice.cast(alice.put("hand", "Search for Glory"));
  game.resolve();
  game.chooseFreely();
  expect(
    [alice.cards("graveyard"), alice.life],
    "Cast with no snow mana, Search for Glory resolves but gains no life",
  ).toEqual([["Search for Glory"], 20]);

  alice.put("battlefield", "Replicating Ring");
  alice.addMana("{W}{W}");
  alice.cast(alice.put("hand", "Search for Glory"));
  game.resolve();
  game.chooseFreely();
  expect(alice.life, "With one mana from the Ring, it gains 1").toBe(21);
});

export const noDiscount = scenario(({ alice }) => {
  alice.put("battlefield", "Foundry Inspector");
  alice.put("battlefield", "Training Grounds");
  const golem = alice.put("hand", "Icehide Golem");
  const raptor = alice.put("battlefield", "Frost Raptor");

  expect(alice.canCast(golem), "Foundry Inspector doesn't make the Golem's snow cost free").toBe(false);
  alice.put("battlefield", "Replicating Ring");
  expect(alice.canCast(golem), "One Ring pays it").toBe(true);
  expect(alice.canActivate(raptor), "Training Grounds doesn't cut the Raptor's two snow mana to one").toBe(false);
  alice.put("battlefield", "Replicating Ring");
  expect(alice.canActivate(raptor), "Two Rings pay that").toBe(true);
});

export const onlyOnResolution = scenario(({ game, alice }) => {
  game.supplyMana();
  const ring = alice.put("battlefield", "Replicating Ring", { counters: { night: 7 } });

  alice.cast(alice.put("hand", "Steady Progress"));
  game.resolve();
  alice.choose([ring]);
  expect(
    [ring.counters("night"), alice.cards("battlefield").length],
    "Proliferated to eight counters, the Ring makes no tokens yet",
  ).toEqual([8, 1]);
  game.advanceTo("draw", alice);
  expect([ring.counters("night"), alice.cards("battlefield").length], "In her next upkeep it makes all eight").toEqual([
    0, 9,
  ]);
});

export const anySnowMana = scenario(({ alice }) => {
  const ring = alice.put("battlefield", "Replicating Ring", { tapped: true });
  const troll = alice.put("battlefield", "Icehide Troll");
  const golem = alice.put("hand", "Icehide Golem");
  alice.put("battlefield", "Forest");
  expect(alice.canCast(golem), "An ordinary Forest can't pay the Golem's snow cost").toBe(false);

  ring.untap();
  alice.activate(ring);
  alice.choose("B");
  expect(alice.canCast(golem), "Black mana from the Ring can").toBe(true);
  alice.put("battlefield", "Boreal Druid");
  expect(alice.canActivate(troll), "With colorless mana from Boreal Druid too, she can pay the Troll's two snow").toBe(
    true,
  );
});
