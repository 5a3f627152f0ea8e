import { expect, scenario } from "judgecall";

export const returning = scenario(
  ({ game, alice, bob, card }) => {
    game.supplyMana();
    const creature = alice.put("battlefield", card.name, { tapped: true, counters: { charge: 1 } });
    alice.cast(alice.put("hand", "Cauldron Haze"), { targets: [creature] });
    game.resolve();

    creature.sacrifice();
    game.chooseFreely();
    expect(
      [creature.zone, game.stack.length >= 2],
      "It has persist twice, and both trigger once it is in the graveyard",
    ).toEqual(["graveyard", true]);
    game.resolveAll();
    game.chooseFreely(bob);
    expect([creature.zone, creature.counters("-1/-1")], "It returns just once, with one -1/-1 counter").toEqual([
      "battlefield",
      1,
    ]);
    expect(
      [
        creature.has("persist"),
        creature.tapped,
        creature.counters("charge"),
        creature.summoningSick || card.has("haste"),
      ],
      "It is a new object: untapped, newly arrived and without its old counter",
    ).toEqual([true, false, 0, true]);

    creature.sacrifice();
    game.chooseFreely();
    game.resolveAll();
    game.chooseFreely(bob);
    expect(creature.zone, "It last had a -1/-1 counter on the battlefield, so this time it stays dead").toBe(
      "graveyard",
    );
  },
  { card: "Safehold Elite", fits: (card) => card.has("persist") && (card.toughness ?? 0) > 1 },
);

export const oddCases = scenario(
  ({ game, alice, bob, card }) => {
    const token = alice.put("battlefield", card.name, { token: true });
    token.sacrifice();
    game.chooseFreely();
    expect(
      [game.stack.length > 0, token.exists],
      "A token's persist triggers, but the token has ceased to exist",
    ).toEqual([true, false]);
    game.resolveAll();
    game.chooseFreely(bob);
    expect(alice.cards("battlefield"), "It doesn't come back").not.toContain(card.name);

    const grown = alice.put("battlefield", card.name, { counters: { "+1/+1": 1 } });
    grown.addCounters("-1/-1", (card.toughness ?? 0) + 1, { asEffect: true });
    game.chooseFreely();
    game.resolveAll();
    game.chooseFreely(bob);
    expect(
      [grown.has("persist"), grown.zone],
      "One with a +1/+1 counter that dies of -1/-1 counters still had those, so persist doesn't return it",
    ).toEqual([true, "graveyard"]);

    const changed = alice.put("battlefield", card.name);
    alice.put("battlefield", "One with the Stars", { attachedTo: changed });
    expect(changed.is("creature"), "One with the Stars makes a third stop being a creature").toBe(false);
    changed.sacrifice();
    game.chooseFreely();
    game.resolveAll();
    game.chooseFreely(bob);
    expect(changed.zone, "Persist still returns it").toBe("battlefield");
  },
  { card: "Safehold Elite", fits: (card) => card.has("persist") && (card.toughness ?? 0) > 1 },
);
