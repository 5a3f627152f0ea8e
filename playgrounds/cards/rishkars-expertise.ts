import { expect, expectIllegal, scenario } from "judgecall";

export const about = "Rishkar's Expertise";

export const cheapEnough = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  bob.put("battlefield", "Sphere of Resistance");
  const angel = alice.put("hand", "Serra Angel");
  const kavu = alice.put("hand", "Kavu Titan");
  const vision = alice.put("hand", "Ancestral Vision");
  expect(vision.manaValue, "Ancestral Vision, with no mana cost, has mana value 0").toBe(0);

  alice.cast(alice.put("hand", "Rishkar's Expertise"));
  game.resolve();
  alice.choose(angel);
  expect(
    [angel.zone, angel.manaValue],
    "The Angel is cast as a five, white mana counted and the Sphere's tax not",
  ).toEqual(["stack", 5]);
  game.resolveAll();

  alice.cast(alice.put("hand", "Rishkar's Expertise"));
  game.resolve();
  alice.choose(kavu);
  alice.choose(true);
  expect([kavu.timesPaid("kicker"), kavu.manaValue], "A kicked Kavu Titan still counts as two").toEqual([1, 2]);
});

export const tooExpensive = scenario(({ game, alice }) => {
  game.supplyMana();
  alice.put("battlefield", "Goblin Electromancer");
  const opportunity = alice.put("hand", "Opportunity");
  const fireblast = alice.put("hand", "Fireblast");

  alice.cast(alice.put("hand", "Rishkar's Expertise"));
  game.resolve();
  game.chooseFreely(opportunity);
  expect(opportunity.zone, "Six-mana Opportunity can't be cast, despite the Electromancer's discount").toBe("hand");

  alice.cast(alice.put("hand", "Rishkar's Expertise"));
  game.resolve();
  game.chooseFreely(fireblast);
  expect(fireblast.zone, "Nor can six-mana Fireblast, whose alternative cost takes no mana").toBe("hand");

  const tidings = alice.put("hand", "Tidings");
  alice.cast(alice.put("hand", "Rishkar's Expertise"));
  game.resolve();
  alice.choose(tidings);
  expect(tidings.zone, "Five-mana Tidings can be cast").toBe("stack");
});

export const triggersWait = scenario(({ game, alice }) => {
  game.supplyMana();
  const chimera = alice.put("battlefield", "Horizon Chimera");
  const whisperer = alice.put("battlefield", "Beast Whisperer");
  const bears = alice.put("hand", "Grizzly Bears");

  alice.cast(alice.put("hand", "Rishkar's Expertise"));
  game.resolve();
  expect(
    [alice.library.length, game.stack.length],
    "Alice has drawn three, and the Chimera's triggers aren't on the stack yet",
  ).toEqual([17, 1]);
  alice.choose(bears);
  alice.choose([chimera, chimera, chimera, whisperer]);
  expect(
    game.stack.map((item) => item.source),
    "All go above the free Bears together, and she puts the earlier ones on top",
  ).toEqual([chimera, chimera, chimera, whisperer, bears]);
});

export const noLands = scenario(({ game, alice }) => {
  game.supplyMana();
  const forest = alice.put("hand", "Forest");
  const bears = alice.put("hand", "Grizzly Bears");

  alice.cast(alice.put("hand", "Rishkar's Expertise"));
  game.resolve();
  game.chooseFreely(forest);
  expect(forest.zone, "Alice can't play her Forest with it, though its mana value is 0").toBe("hand");

  alice.cast(alice.put("hand", "Rishkar's Expertise"));
  game.resolve();
  alice.choose(bears);
  expect(bears.zone, "With a second Expertise she can cast the Bears").toBe("stack");
});

export const noAlternativeCost = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const rift = alice.put("hand", "Cyclonic Rift");
  const bears = bob.put("battlefield", "Grizzly Bears");
  const giant = bob.put("battlefield", "Hill Giant");

  alice.cast(alice.put("hand", "Rishkar's Expertise"));
  game.resolve();
  alice.choose(rift);
  expectIllegal(() => alice.choose("overload"), "601.2c", "Alice can't overload the free Rift");
  alice.choose(bears);
  game.resolveAll();
  expect([bears.zone, giant.zone], "It returns just its one target").toEqual(["hand", "battlefield"]);
});

export const additionalCosts = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const lightning = alice.put("hand", "Burst Lightning");

  alice.cast(alice.put("hand", "Rishkar's Expertise"));
  game.resolve();
  alice.choose(lightning);
  game.chooseFreely(true, "kicker", bob);
  expect(lightning.manaSpent, "Alice pays four mana to kick the free Burst Lightning").toBe(4);
  game.resolveAll();

  const reunion = alice.put("hand", "Cathartic Reunion");
  const forest = alice.put("hand", "Forest");
  const island = alice.put("hand", "Island");
  alice.cast(alice.put("hand", "Rishkar's Expertise"));
  game.resolve();
  alice.choose(reunion);
  expect([forest.zone, island.zone], "She has to discard two cards for the free Reunion").toEqual([
    "graveyard",
    "graveyard",
  ]);
});

export const noPower = scenario(({ game, alice }) => {
  game.supplyMana();
  alice.put("battlefield", "Ornithopter");
  const angel = alice.put("hand", "Serra Angel");

  alice.cast(alice.put("hand", "Rishkar's Expertise"));
  game.resolve();
  alice.choose(angel);
  expect(alice.library, "With only Ornithopter, Alice draws nothing").toHaveLength(20);
  expect([angel.zone, angel.manaSpent], "She still casts the Angel for free").toEqual(["stack", 0]);
});

export const powerOnResolution = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const angel = alice.put("battlefield", "Serra Angel");
  alice.put("battlefield", "Grizzly Bears");

  alice.cast(alice.put("hand", "Rishkar's Expertise"));
  bob.cast(bob.put("hand", "Murder"), { targets: [angel] });
  game.resolveAll();
  game.chooseFreely();
  expect(alice.cards("hand"), "With the Angel killed in response, Alice draws just two for the Bears").toHaveLength(2);
});

export const notInGraveyard = scenario(({ game, alice }) => {
  game.supplyMana();
  const expertise = alice.put("hand", "Rishkar's Expertise");
  const regrowth = alice.put("hand", "Regrowth");
  const shock = alice.put("graveyard", "Shock");
  alice.put("graveyard", "Forest");

  alice.cast(expertise);
  game.resolve();
  alice.choose(regrowth);
  expect(expertise.zone, "The Expertise is on the stack while Regrowth is being cast").toBe("stack");
  expectIllegal(() => alice.choose(expertise), "601.2c", "Regrowth can't target it");
  alice.choose(shock);
  expect([expertise.zone, regrowth.zone], "It reaches the graveyard once Regrowth has been cast").toEqual([
    "graveyard",
    "stack",
  ]);
});

export const targetOnStack = scenario(({ game, alice }) => {
  game.supplyMana();
  const expertise = alice.put("hand", "Rishkar's Expertise");
  const twincast = alice.put("hand", "Twincast");

  alice.cast(expertise);
  game.resolve();
  alice.choose(twincast);
  expect(game.stack[0]?.targets.length, "The free Twincast targets the Expertise on the stack").toBe(1);
  game.resolve();
  expect(game.stack, "Its target is gone by the time it would resolve, so no copy is made").toHaveLength(0);
});

export const drawnCard = scenario(({ game, alice }) => {
  game.supplyMana();
  alice.put("battlefield", "Grizzly Bears");
  const angel = alice.put("library", "Serra Angel");

  alice.cast(alice.put("hand", "Rishkar's Expertise"));
  game.resolve();
  alice.choose(angel);
  expect([angel.zone, angel.manaSpent], "Alice draws the Angel and casts it for free").toEqual(["stack", 0]);
});

export const splitCards = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const fireIce = alice.put("hand", "Fire // Ice");
  const bears = bob.put("battlefield", "Grizzly Bears");

  expect(fireIce.manaValue, "In Alice's hand, Fire // Ice has the mana value of both halves, 4").toBe(4);
  alice.cast(alice.put("hand", "Rishkar's Expertise"));
  game.resolve();
  alice.choose(fireIce);
  expect(
    game.isLegal(() => alice.choose("Fire")),
    "She could cast Fire",
  ).toBe(true);
  alice.choose("Ice");
  game.resolveAll();
  expect(bears.tapped, "She casts Ice instead, and taps the Bears").toBe(true);
});

export const fused = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const wearTear = alice.put("hand", "Wear // Tear");
  const ring = bob.put("battlefield", "Sol Ring");
  const anthem = bob.put("battlefield", "Glorious Anthem");

  alice.cast(alice.put("hand", "Rishkar's Expertise"));
  game.resolve();
  alice.choose(wearTear);
  alice.choose("Wear // Tear");
  game.resolveAll();
  expect([ring.zone, anthem.zone], "Both halves of Wear // Tear are cast, and destroy the Ring and the Anthem").toEqual(
    ["graveyard", "graveyard"],
  );
});
