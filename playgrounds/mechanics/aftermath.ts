import { expect, scenario } from "judgecall";

export const secondHalf = scenario(
  ({ game, alice, bob, card }) => {
    game.supplyMana();
    const half = card.second;
    const spell = alice.put("hand", card.name);
    expect(spell.manaValue, "In Alice's hand, its mana value is the total of both halves").toBe(
      card.manaValue + half.manaValue,
    );
    expect(
      [spell.colors.length, spell.is("instant"), spell.is("sorcery")],
      "It has the colors and types of both halves",
    ).toEqual([
      new Set([...card.colors, ...half.colors]).size,
      card.is("instant") || half.is("instant"),
      card.is("sorcery") || half.is("sorcery"),
    ]);

    alice.cast(spell, card.prepare(alice, { face: card.name }));
    game.chooseFreely();
    expect(
      [spell.name, spell.manaValue, spell.colors],
      "On the stack it has only the name, mana value and colors of the half that she cast",
    ).toEqual([card.name, card.cost(), card.colors]);
    game.resolve();
    game.chooseFreely();
    expect([spell.zone, game.priority], "The first half resolves, and Alice has priority").toEqual([
      "graveyard",
      alice,
    ]);

    alice.cast(spell, card.prepare(alice, { face: half.name, using: "aftermath" }));
    game.chooseFreely();
    expect([spell.zone, spell.name], "She casts the second half, which is on the stack before Bob can act").toEqual([
      "stack",
      half.name,
    ]);
    expect(
      bob.canActivate(bob.put("battlefield", "Crook of Condemnation"), { ability: 0, targets: [spell] }),
      "Crook of Condemnation is too late to exile it",
    ).toBe(false);
    game.resolve();
    game.chooseFreely();
    expect(spell.zone, "After resolving, it is exiled").toBe("exile");

    for (const answer of ["Cancel", "Unsubstantiate"]) {
      const other = alice.put("graveyard", card.name);
      alice.cast(other, card.prepare(alice, { face: half.name, using: "aftermath" }));
      game.chooseFreely();
      bob.cast(bob.put("hand", answer), { targets: [other] });
      game.resolveAll();
      expect(other.zone, `It is exiled too when ${answer} takes it off the stack`).toBe("exile");
    }
  },
  {
    card: "Cut // Ribbons",
    fits: (card) =>
      card.second.has("aftermath") &&
      card.canPrepare() &&
      card.canPrepare({ face: card.second.name, using: "aftermath" }),
  },
);

export const otherPermissions = scenario(
  ({ game, alice, bob, card }) => {
    game.supplyMana();
    const first = card.prepare(alice, { face: card.name });
    const second = card.prepare(alice, { face: card.second.name, using: "aftermath" });
    const spell = alice.put("library", card.name);
    alice.put("battlefield", "Future Sight");
    expect(
      [alice.canCast(spell, first), alice.canCast(spell, { ...second, using: undefined })],
      "Future Sight lets Alice cast the first half from her library, but not the one with aftermath",
    ).toEqual([true, false]);

    const drake = alice.put("battlefield", "Enigma Drake");
    const before = drake.power ?? 0;
    spell.moveTo("graveyard");
    expect(
      [spell.name.includes(" // "), drake.power],
      "Both halves are in the graveyard, but Enigma Drake counts one more card",
    ).toEqual([true, before + 1]);

    bob.put("battlefield", "Meddling Mage");
    expect(
      game.isLegal(() => bob.choose(spell.name)),
      "Bob can't choose both names for Meddling Mage",
    ).toBe(false);
    bob.choose(card.name);
    expect(alice.canCast(spell, second), "He names the first half, and Alice can still cast the second").toBe(true);
  },
  {
    card: "Cut // Ribbons",
    fits: (card) =>
      card.second.has("aftermath") &&
      card.canPrepare() &&
      card.canPrepare({ face: card.second.name, using: "aftermath" }),
  },
);
