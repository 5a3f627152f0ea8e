import { expect, scenario } from "judgecall";

export const oneHalf = scenario(
  ({ game, alice, card }) => {
    game.supplyMana();
    const half = card.second;
    const spell = alice.put("hand", card.name);
    const way = card.prepare(alice, { face: half.name });

    expect(spell.manaValue, "In Alice's hand, its mana value is the total of both halves").toBe(
      card.manaValue + half.manaValue,
    );
    expect(spell.colors.length, "It has the colors of both halves").toBe(
      new Set([...card.colors, ...half.colors]).size,
    );
    expect(alice.canCast(spell, { face: spell.name }), "Alice can't cast both halves at once").toBe(false);
    alice.cast(spell, way);
    game.chooseFreely();
    expect(
      [spell.name, spell.manaValue, spell.colors],
      "The spell has only the name, mana value and colors of the half that she chose",
    ).toEqual([half.name, half.cost(), half.colors]);

    alice.cast(alice.put("hand", "Twincast"), { targets: [spell] });
    game.resolve();
    game.chooseFreely();
    expect(
      game.stack.map(({ source }) => source.name),
      "A copy of it is the same half",
    ).toEqual([half.name, half.name]);
  },
  {
    card: "Fire // Ice",
    fits: (card) =>
      card.layout === "split" &&
      !card.second.has("aftermath") &&
      !card.has("fuse") &&
      !card.is("permanent") &&
      card.canPrepare({ face: card.second.name }),
  },
);

export const twoNames = scenario(
  ({ game, alice, bob, card }) => {
    game.supplyMana();
    const spell = alice.put("hand", card.name);
    const ways = card.faces.map(({ name }) => card.prepare(alice, { face: name }));
    const mage = bob.put("battlefield", "Meddling Mage");

    expect(
      game.isLegal(() => bob.choose(spell.name)),
      "Bob can't choose both names for Meddling Mage",
    ).toBe(false);
    bob.choose(card.second.name);
    expect(
      ways.map((way) => alice.canCast(spell, way)),
      "He names the second half, and Alice can still cast the first",
    ).toEqual([true, false]);
    mage.remove();

    const drake = alice.put("battlefield", "Enigma Drake");
    spell.moveTo("graveyard");
    expect(
      [spell.name.includes(" // "), drake.power],
      "Both halves are in the graveyard, but Enigma Drake counts one card",
    ).toEqual([true, 1]);
  },
  {
    card: "Fire // Ice",
    fits: (card) =>
      card.layout === "split" &&
      !card.second.has("aftermath") &&
      !card.is("permanent") &&
      card.canPrepare() &&
      card.canPrepare({ face: card.second.name }),
  },
);
