import { expect, expectIllegal, scenario } from "judgecall";

export const about = "Tibalt's Trickery";

export const noAlternativeCost = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const shock = alice.put("hand", "Shock");
  alice.setLibrary(["Wastes", "Wastes", "Wastes", "Cyclonic Rift"]);
  const bears = bob.put("battlefield", "Grizzly Bears");
  const giant = bob.put("battlefield", "Hill Giant");

  alice.cast(shock, { targets: [bob] });
  bob.cast(bob.put("hand", "Tibalt's Trickery"), { targets: [shock] });
  game.resolve();
  alice.choose(true);
  expectIllegal(() => alice.choose("overload"), "601.2c", "Alice can't overload the free Rift");
  alice.choose(bears);
  game.resolveAll();
  expect([bears.zone, giant.zone], "It returns just its one target").toEqual(["hand", "battlefield"]);
});

export const kicker = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const shock = alice.put("hand", "Shock");
  alice.setLibrary(["Wastes", "Wastes", "Wastes", "Kavu Titan"]);

  alice.cast(shock, { targets: [bob] });
  bob.cast(bob.put("hand", "Tibalt's Trickery"), { targets: [shock] });
  game.resolve();
  alice.choose(true);
  alice.choose(true);
  game.resolveAll();
  const kavu = alice.card("Kavu Titan");
  expect([kavu.manaSpent, kavu.power], "Alice pays only the Titan's kicker, and gets a 5/5").toEqual([3, 5]);
});

export const mandatoryCost = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const shock = alice.put("hand", "Shock");
  const bears = alice.put("battlefield", "Grizzly Bears");
  alice.setLibrary(["Wastes", "Wastes", "Wastes", "Village Rites"]);

  alice.cast(shock, { targets: [bob] });
  bob.cast(bob.put("hand", "Tibalt's Trickery"), { targets: [shock] });
  game.resolve();
  alice.choose(true);
  expect([alice.cards("stack"), bears.zone], "Alice has to sacrifice her Bears to cast the free Village Rites").toEqual(
    [["Village Rites"], "graveyard"],
  );
});

export const xIsZero = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const shock = alice.put("hand", "Shock");
  alice.setLibrary(["Wastes", "Wastes", "Wastes", "Blaze"]);

  alice.cast(shock, { targets: [bob] });
  bob.cast(bob.put("hand", "Tibalt's Trickery"), { targets: [shock] });
  game.resolve();
  alice.choose(true);
  alice.choose(bob);
  expect(alice.card("Blaze", "stack").manaValue, "Alice casts Blaze with no choice of X, so its mana value is 1").toBe(
    1,
  );
  game.resolveAll();
  expect(bob.life, "It deals Bob no damage").toBe(20);
});

export const backFace = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const birgi = alice.put("hand", "Birgi, God of Storytelling");
  alice.setLibrary(["Wastes", "Wastes", "Wastes", "Birgi, God of Storytelling", "Grizzly Bears"]);

  alice.cast(birgi, { face: "Harnfel, Horn of Bounty" });
  bob.cast(bob.put("hand", "Tibalt's Trickery"), { targets: [birgi] });
  game.resolve();
  expect(alice.cards("exile"), "Exiling stops at the second Birgi, whose name isn't Harnfel").toContain(
    "Birgi, God of Storytelling",
  );
  alice.choose(true);
  expect(
    game.isLegal(() => alice.choose("Birgi, God of Storytelling")),
    "Alice could cast its front face",
  ).toBe(true);
  alice.choose("Harnfel, Horn of Bounty");
  expect(alice.cards("stack"), "She casts it as Harnfel, the very spell that was countered").toEqual([
    "Harnfel, Horn of Bounty",
  ]);
});

export const nothingFound = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const shock = alice.put("hand", "Shock");
  const [, , , forest] = alice.setLibrary(["Wastes", "Wastes", "Wastes", "Forest", "Shock", "Island"]);
  alice.put("battlefield", "Laelia, the Blade Reforged");

  alice.cast(shock, { targets: [bob] });
  bob.cast(bob.put("hand", "Tibalt's Trickery"), { targets: [shock] });
  game.resolve();
  game.chooseFreely();
  game.resolveAll();
  expect(
    alice.card("Laelia, the Blade Reforged").power,
    "Laelia grows as the rest of Alice's library is exiled",
  ).toBeGreaterThan(2);
  expect(
    [forest.zone, alice.cards("exile"), bob.life],
    "All of them return to the library, and nothing is cast",
  ).toEqual(["library", [], 20]);
  expect(alice.library, "The other Shock is passed over and goes back too").toContain("Shock");
});

export const uncounterable = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const verdict = alice.put("hand", "Supreme Verdict");
  alice.setLibrary(["Wastes", "Wastes", "Wastes", "Grizzly Bears"]);

  alice.cast(verdict);
  bob.cast(bob.put("hand", "Tibalt's Trickery"), { targets: [verdict] });
  game.resolve();
  alice.choose(true);
  expect(alice.cards("graveyard"), "Alice still mills").toContain("Wastes");
  expect(alice.cards("stack"), "The Verdict stays on the stack, and she casts the Bears for free too").toEqual([
    "Supreme Verdict",
    "Grizzly Bears",
  ]);
});
