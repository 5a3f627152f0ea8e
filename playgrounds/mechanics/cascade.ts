import { expect, scenario } from "judgecall";

export const whenCast = scenario(
  ({ game, alice, bob, card }) => {
    game.supplyMana();
    const [forest, fog] = alice.setLibrary(["Forest", "Fog", "Wastes"]);
    const spell = alice.put("hand", card.name);
    alice.cast(spell, card.prepare(alice));
    game.chooseFreely();
    while (!game.question && game.stack.length > 1) game.resolve();
    expect(
      [forest?.zone, fog?.zone, spell.zone],
      "Cascade resolves before the spell, and exiles cards down to Fog without asking",
    ).toEqual(["exile", "exile", "stack"]);
    expect(
      [forest, fog].map((one) => one && bob.canLookAt(one)),
      "They are face up, so Bob sees them",
    ).toEqual([true, true]);
    expect(
      game.isLegal(() => alice.choose(false)),
      "Alice could choose not to cast Fog",
    ).toBe(true);
    alice.choose(true);
    game.chooseFreely();
    expect(
      [game.stack.some(({ source }) => source === fog), game.stack.at(-1)?.source],
      "She casts it, and it goes on the stack above the spell with cascade",
    ).toEqual([true, spell]);
  },
  {
    card: "Bloodbraid Elf",
    fits: (card) => card.has("cascade") && card.canPrepare() && card.cost() > 1 && !card.says("can't be countered"),
  },
);

export const countered = scenario(
  ({ game, alice, bob, card }) => {
    game.supplyMana();
    const [fog] = alice.setLibrary(["Fog", "Wastes"]);
    const spell = alice.put("hand", card.name);
    alice.cast(spell, card.prepare(alice));
    game.chooseFreely();
    bob.cast(bob.put("hand", "Cancel"), { targets: [spell] });
    game.resolveAll();
    game.chooseFreely(true);
    expect([spell.zone, fog?.zone], "The spell is countered, and Alice still cascades into Fog and casts it").toEqual([
      "graveyard",
      "graveyard",
    ]);
  },
  {
    card: "Bloodbraid Elf",
    fits: (card) => card.has("cascade") && card.canPrepare() && card.cost() > 1 && !card.says("can't be countered"),
  },
);
