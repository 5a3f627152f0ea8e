import { expect, expectIllegal, scenario } from "judgecall";

export const about = "Mizzix's Mastery";

export const anyOrder = scenario(({ game, alice }) => {
  game.supplyMana();
  alice.put("graveyard", "Divination");
  alice.put("graveyard", "Revitalize");

  alice.cast(alice.put("hand", "Mizzix's Mastery"), { using: "overload" });
  game.resolve();
  alice.choose("Revitalize");
  game.chooseFreely(true, "Divination");
  expect(alice.cards("stack"), "Alice chooses to cast Revitalize, then Divination").toEqual([
    "Revitalize",
    "Divination",
  ]);
  game.resolve();
  expect([alice.cards("hand").length, alice.life], "Divination resolves first").toEqual([2, 20]);
});

export const xIsZero = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const blaze = alice.put("graveyard", "Blaze");

  alice.cast(alice.put("hand", "Mizzix's Mastery"), { using: "normal", targets: [blaze] });
  game.resolve();
  alice.choose(true);
  alice.choose(bob);
  expect(
    alice.card("Blaze", "stack").manaValue,
    "Alice casts the copy of Blaze with no choice of X, so its mana value is 1",
  ).toBe(1);
  game.resolveAll();
  expect(bob.life, "It deals Bob no damage").toBe(20);
});

export const noAlternativeCost = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const rift = alice.put("graveyard", "Cyclonic Rift");
  const bears = bob.put("battlefield", "Grizzly Bears");
  const giant = bob.put("battlefield", "Hill Giant");

  alice.cast(alice.put("hand", "Mizzix's Mastery"), { using: "normal", targets: [rift] });
  game.resolve();
  alice.choose(true);
  expectIllegal(() => alice.choose("overload"), "601.2c", "Alice can't overload the copy of the Rift");
  alice.choose(bears);
  game.resolveAll();
  expect([bears.zone, giant.zone], "It returns just its one target").toEqual(["hand", "battlefield"]);
});

export const additionalCosts = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const lightning = alice.put("graveyard", "Burst Lightning");
  const rites = alice.put("graveyard", "Village Rites");
  const bears = alice.put("battlefield", "Grizzly Bears");

  alice.cast(alice.put("hand", "Mizzix's Mastery"), { using: "normal", targets: [lightning] });
  game.resolve();
  game.chooseFreely(true, bob);
  game.resolveAll();
  expect(bob.life, "Alice kicks the copy of Burst Lightning, for 4 damage").toBe(16);

  alice.cast(alice.put("hand", "Mizzix's Mastery"), { using: "normal", targets: [rites] });
  game.resolve();
  alice.choose(true);
  expect(bears.zone, "She has to sacrifice her Bears for the copy of Village Rites").toBe("graveyard");
});

export const uncastCopies = scenario(({ game, alice }) => {
  game.supplyMana();
  alice.put("graveyard", "Divination");
  alice.put("graveyard", "Murder");

  alice.cast(alice.put("hand", "Mizzix's Mastery"), { using: "overload" });
  game.resolve();
  game.chooseFreely();
  expect(game.stack, "Murder has no target, and Alice declines Divination").toHaveLength(0);
  expect(alice.cards("exile"), "Exile holds just the real cards, and neither copy").toEqual([
    "Divination",
    "Murder",
    "Mizzix's Mastery",
  ]);
});

export const notItself = scenario(({ game, alice }) => {
  game.supplyMana();
  const mastery = alice.put("hand", "Mizzix's Mastery");
  alice.put("graveyard", "Divination");

  alice.cast(mastery, { using: "overload" });
  game.resolve();
  expect(mastery.zone, "The Mastery is on the stack while its copies are offered").toBe("stack");
  game.chooseFreely(true, "Divination", "Mizzix's Mastery");
  expect(alice.cards("stack"), "Divination is the only copy that Alice gets").toEqual(["Divination"]);
});

export const cardsStayExiled = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const divination = alice.put("graveyard", "Divination");
  const revitalize = alice.put("graveyard", "Revitalize");

  alice.cast(alice.put("hand", "Mizzix's Mastery"), { using: "overload" });
  game.resolve();
  game.chooseFreely(true, "Divination", "Revitalize");
  bob.cast(bob.put("hand", "Counterspell"), { targets: [alice.card("Divination", "stack")] });
  game.resolveAll();
  expect([alice.life, alice.cards("hand").length], "One copy resolves and the other is countered").toEqual([23, 1]);
  expect([divination.zone, revitalize.zone], "Both cards stay in exile").toEqual(["exile", "exile"]);
});

export const nowOrNever = scenario(({ game, alice }) => {
  game.supplyMana();
  alice.put("graveyard", "Divination");
  alice.put("graveyard", "Mandate of Peace");

  alice.cast(alice.put("hand", "Mizzix's Mastery"), { using: "overload" });
  game.resolve();
  game.chooseFreely(true, "Divination", "Mandate of Peace");
  expect(
    alice.cards("stack"),
    "The sorcery is cast in mid-resolution, but not Mandate of Peace, which is only for combat",
  ).toEqual(["Divination"]);
  game.advanceTo("beginning of combat");
  expect(
    alice.canCast(alice.card("Mandate of Peace", "exile")),
    "Alice can't wait and cast the Mandate in combat",
  ).toBe(false);
});
