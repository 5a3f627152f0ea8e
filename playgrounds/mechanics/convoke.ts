import { expect, scenario } from "judgecall";

export const whichCreatures = scenario(
  ({ game, alice, bob, card }) => {
    const newcomer = alice.put("battlefield", "Fusion Elemental", { summoningSick: true });
    const wolf = alice.put("battlefield", "Watchwolf");
    bob.put("battlefield", "Sphere of Resistance");
    const spell = alice.put("hand", card.name);
    const way = card.prepare(alice);
    const crowd = Array.from({ length: card.cost() - 1 }, () => newcomer.duplicate());

    expect(
      alice.canCast(spell, { ...way, helpers: [newcomer, ...crowd] }),
      "Creatures for the mana cost alone aren't enough, since the Sphere adds {1}",
    ).toBe(false);
    alice.cast(spell, { ...way, helpers: [newcomer, wolf, ...crowd] });
    game.chooseFreely();
    expect(
      [spell.zone, spell.manaSpent],
      "Multicolored creatures pay for the total cost, colored and generic, with no mana",
    ).toEqual(["stack", 0]);
    expect(
      [newcomer.tapped, newcomer.summoningSick],
      "A creature that has only just arrived is tapped to help",
    ).toEqual([true, true]);
    expect(spell.manaValue, "Convoke doesn't change the spell's mana value").toBe(card.cost());
  },
  {
    card: "Stoke the Flames",
    fits: (card) =>
      card.has("convoke") && card.canPrepare() && !card.says("changes its own cost") && card.colors.length > 0,
  },
);

export const manaCreatures = scenario(
  ({ game, alice, bob, card }) => {
    const elves = alice.put("battlefield", "Llanowar Elves");
    const pet = alice.put("battlefield", "Blood Pet");
    bob.put("battlefield", "Sphere of Resistance");
    bob.put("battlefield", "Sphere of Resistance");
    bob.put("battlefield", "Sphere of Resistance");
    const crowd = Array.from({ length: card.cost() }, () => alice.put("battlefield", "Fusion Elemental"));
    const spell = alice.put("hand", card.name);
    const way = card.prepare(alice);

    expect(
      alice.canCast(spell, { ...way, helpers: [...crowd, elves] }),
      "The Elves can't both tap for mana and convoke, so Alice is {1} short",
    ).toBe(false);
    expect(
      alice.canCast(spell, { ...way, helpers: [...crowd, pet] }),
      "Nor can Blood Pet be sacrificed for mana and convoke",
    ).toBe(false);
    alice.put("battlefield", "Wastes");
    alice.cast(spell, { ...way, helpers: crowd });
    game.chooseFreely();
    expect(
      [spell.zone, elves.tapped, pet.zone],
      "With one more land, the Elves and the Pet each pay once, and the spell is cast",
    ).toEqual(["stack", true, "graveyard"]);
  },
  {
    card: "Stoke the Flames",
    fits: (card) => card.has("convoke") && card.canPrepare() && !card.says("changes its own cost") && card.cost() > 1,
  },
);

export const alternativeCost = scenario(
  ({ game, alice, card }) => {
    const fist = alice.put("battlefield", "Fist of Suns");
    const crowd = Array.from({ length: 5 }, () => alice.put("battlefield", "Fusion Elemental"));
    const spell = alice.put("hand", card.name);

    alice.cast(spell, { ...card.prepare(alice), x: undefined, helpers: crowd });
    game.chooseFreely(fist);
    expect(
      [spell.zone, spell.manaSpent, crowd.every(({ tapped }) => tapped)],
      "Five creatures pay the alternative cost of Fist of Suns",
    ).toEqual(["stack", 0, true]);
  },
  {
    card: "Stoke the Flames",
    fits: (card) => card.has("convoke") && card.canPrepare({ using: "free" }) && !card.says("changes its own cost"),
  },
);

export const inCombat = scenario(
  ({ game, alice, bob, card }) => {
    game.supplyMana();
    alice.put("battlefield", "Vedalken Orrery");
    bob.put("battlefield", "Vedalken Orrery");
    bob.put("battlefield", "Sphere of Resistance");
    const angel = alice.put("battlefield", "Serra Angel");
    const spider = bob.put("battlefield", "Giant Spider");
    alice.attack(angel);
    bob.block([spider, angel]);

    alice.cast(alice.put("hand", card.name), { ...card.prepare(alice), helpers: [angel] });
    game.chooseFreely();
    expect([angel.tapped, angel.attacking], "Tapped to convoke, the Angel is still attacking").toEqual([true, true]);
    bob.cast(bob.put("hand", card.name), { ...card.prepare(bob), helpers: [spider] });
    game.chooseFreely();
    expect([spider.tapped, spider.blocking], "Tapped to convoke, the Spider is still blocking").toEqual([true, true]);
  },
  {
    card: "Stoke the Flames",
    fits: (card) => card.has("convoke") && card.canPrepare() && !card.says("changes its own cost"),
  },
);
