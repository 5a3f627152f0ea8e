import { expect, scenario } from "judgecall";

export const about = "Coruscation Mage";

export const entersTrigger = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const wall = bob.put("battlefield", "Wall of Omens");

  alice.cast(alice.put("hand", "Coruscation Mage"), { paying: { offspring: 1 } });
  game.resolve();
  bob.cast(bob.put("hand", "Mirrorweave"), { targets: [wall] });
  game.resolveAll();
  const token = alice.card("Wall of Omens", "battlefield", 1);
  expect([token.token, token.power, token.toughness], "The token is a 1/1 Wall of Omens").toEqual([true, 1, 1]);
  expect(alice.cards("hand"), "It draws Alice a card as it enters").toHaveLength(1);
});

export const entersWith = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const centaur = bob.put("battlefield", "Phantom Centaur");

  alice.cast(alice.put("hand", "Coruscation Mage"), { paying: { offspring: 1 } });
  game.resolve();
  alice.card("Coruscation Mage").addCounters("+1/+1");
  bob.cast(bob.put("hand", "Mirrorweave"), { targets: [centaur] });
  game.resolveAll();
  expect(
    alice.card("Phantom Centaur", "battlefield", 1).counters("+1/+1"),
    "As a Phantom Centaur, the token enters with three counters",
  ).toBe(3);
});

export const asItEnters = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const voice = bob.put("battlefield", "Voice of All");
  bob.choose("green");

  alice.cast(alice.put("hand", "Coruscation Mage"), { paying: { offspring: 1 } });
  game.resolve();
  bob.cast(bob.put("hand", "Mirrorweave"), { targets: [voice] });
  game.resolveAll();
  expect(game.question?.options, "As a Voice of All, the token has Alice choose a color").toEqual([
    "W",
    "U",
    "B",
    "R",
    "G",
  ]);
  game.chooseFreely();
});

export const damageFirst = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Coruscation Mage");
  const ring = alice.put("hand", "Sol Ring");
  const divination = alice.put("hand", "Divination");

  alice.cast(ring);
  game.resolve();
  expect([bob.life, ring.zone], "Bob takes 1 while Sol Ring is still on the stack").toEqual([19, "stack"]);
  game.resolveAll();

  alice.cast(divination);
  bob.cast(bob.put("hand", "Counterspell"), { targets: [divination] });
  game.resolveAll();
  expect([bob.life, alice.cards("hand")], "He takes 1 for Divination although he counters it").toEqual([18, []]);
});

export const countered = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const mage = alice.put("hand", "Coruscation Mage");

  alice.cast(mage, { paying: { offspring: 1 } });
  bob.cast(bob.put("hand", "Counterspell"), { targets: [mage] });
  game.resolveAll();
  expect(alice.cards("battlefield"), "Alice paid for offspring, but gets no token from the countered Mage").toEqual([]);
});

export const mageLeaves = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const mage = alice.put("hand", "Coruscation Mage");

  alice.cast(mage, { paying: { offspring: 1 } });
  game.resolve();
  bob.cast(bob.put("hand", "Shock"), { targets: [mage] });
  game.resolveAll();
  expect(
    [mage.zone, alice.card("Coruscation Mage", "battlefield").token],
    "The Mage dies in response, and Alice still gets its token copy",
  ).toEqual(["graveyard", true]);
});

export const noAbilities = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  bob.put("battlefield", "Humility");
  const mage = alice.put("hand", "Coruscation Mage");

  alice.cast(mage, { paying: { offspring: 1 } });
  expect(mage.manaSpent, "Alice pays the two extra for offspring").toBe(4);
  game.resolveAll();
  expect(alice.cards("battlefield"), "Under Humility the Mage enters with no abilities, so no token comes").toEqual([
    "Coruscation Mage",
  ]);
});

export const thisCreature = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const mage = alice.put("hand", "Coruscation Mage");

  alice.cast(mage, { paying: { offspring: 1 } });
  game.resolveAll();
  alice.put("battlefield", "Basilisk Collar", { attachedTo: mage });
  alice.cast(alice.put("hand", "Sol Ring"));
  game.chooseFreely();
  game.resolveAll();
  expect(
    [bob.life, alice.life],
    "The Mage and its token each deal their own damage, so only the one with lifelink gains Alice life",
  ).toEqual([18, 21]);
});

export const printedOnly = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const mage = alice.put("hand", "Coruscation Mage");

  alice.cast(mage, { paying: { offspring: 1 } });
  game.resolve();
  mage.addCounters("+1/+1");
  alice.put("battlefield", "Bonesplitter", { attachedTo: mage });
  alice.put("battlefield", "Holy Strength", { attachedTo: mage });
  bob.cast(bob.put("hand", "Cerulean Wisps"), { targets: [mage] });
  game.resolve();
  mage.tap();
  game.resolveAll();
  const token = alice.card("Coruscation Mage", "battlefield", 1);
  expect([mage.power, mage.colors, mage.tapped], "The Mage is blue and tapped, with 6 power").toEqual([6, ["U"], true]);
  expect(
    [token.power, token.toughness, token.colors, token.tapped, token.is("Otter")],
    "The token is an untapped red 1/1 Otter",
  ).toEqual([1, 1, ["R"], false, true]);
});

export const notCast = scenario(({ game, alice }) => {
  game.supplyMana();
  alice.put("battlefield", "Beast Whisperer");
  const mage = alice.put("hand", "Coruscation Mage");

  expect(alice.canCast(mage, { paying: { offspring: 2 } }), "Alice can't pay for offspring twice").toBe(false);
  alice.cast(mage, { paying: { offspring: 1 } });
  game.resolveAll();
  expect(alice.cards("battlefield"), "Paying once gives her one token").toEqual([
    "Beast Whisperer",
    "Coruscation Mage",
    "Coruscation Mage",
  ]);
  expect(alice.cards("hand"), "Beast Whisperer draws for the Mage, but not for the token").toHaveLength(1);
});
