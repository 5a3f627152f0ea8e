import { expect, scenario } from "judgecall";

export const oncePerSpell = scenario(
  ({ game, alice, bob, card }) => {
    game.supplyMana();
    const hero = alice.put("battlefield", card.name);
    const bears = alice.put("battlefield", "Grizzly Bears");
    bob.put("battlefield", "Nyxborn Rollicker");
    alice.put("graveyard", "Shock");
    alice.put("graveyard", "Savannah Lions");
    const seeds = alice.put("hand", "Seeds of Strength");
    const triggers = () => game.stack.filter(({ source }) => source === hero).length;

    alice.cast(seeds, { targets: [hero, hero, hero] });
    game.chooseFreely();
    expect(triggers(), "Seeds of Strength targets the creature three times, and heroic triggers once").toBe(1);
    expect(
      game.stack.map(({ source }) => source),
      "The trigger is above the spell, so it resolves first",
    ).toEqual([hero, seeds]);

    alice.cast(alice.put("hand", "Twincast"), { targets: [seeds] });
    game.resolve();
    game.chooseFreely();
    expect(
      [game.stack[0]?.targets[0], triggers()],
      "A copy of the spell targets it too, but doesn't trigger it",
    ).toEqual([hero, 1]);
    const growth = alice.put("hand", "Giant Growth");
    alice.cast(growth, { targets: [bears] });
    alice.cast(alice.put("hand", "Swerve"), { targets: [growth] });
    game.resolve();
    game.chooseFreely(hero);
    expect([game.stack[0]?.targets[0], triggers()], "Nor does a spell whose target is changed to it").toEqual([
      hero,
      1,
    ]);
  },
  {
    card: "Favored Hoplite",
    fits: (card) => card.is("creature") && card.says("triggers when you target it") && card.toughness !== 0,
  },
);
