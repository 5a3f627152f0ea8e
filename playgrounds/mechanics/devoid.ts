import { expect, scenario } from "judgecall";

export const colorless = scenario(
  ({ alice, card }) => {
    const zones = ["hand", "library", "graveyard", "exile"] as const;
    const copies = zones.map((zone) => alice.put(zone, card.name));

    expect(
      copies.flatMap(({ colors }) => colors),
      "In a hand, library, graveyard or exile it has no color, whatever its mana cost",
    ).toEqual([]);
  },
  { card: "Eldrazi Skyspawner", fits: (card) => card.has("devoid") },
);

export const onTheStack = scenario(
  ({ game, alice, bob, card }) => {
    game.supplyMana();
    const spell = alice.put("hand", card.name);
    alice.cast(spell, card.prepare(alice));
    game.chooseFreely();
    expect(spell.colors, "The spell is colorless").toEqual([]);

    bob.cast(bob.put("hand", "Purelace"), { targets: [spell] });
    game.resolve();
    expect(spell.colors, "Purelace makes it just white").toEqual(["W"]);
    bob.put("battlefield", "Grizzly Bears");
    expect(
      bob.canCast(bob.put("hand", "Ceremonious Rejection"), { targets: [spell] }),
      "It is no longer colorless, so Ceremonious Rejection can't target it",
    ).toBe(false);
  },
  { card: "Eldrazi Skyspawner", fits: (card) => card.has("devoid") && card.canPrepare() },
);

export const losesDevoid = scenario(
  ({ game, alice, bob, card }) => {
    const creature = alice.put("battlefield", card.name);
    game.chooseFreely();
    bob.put("battlefield", "Humility");

    expect(
      [creature.has("devoid"), creature.colors],
      "Under Humility it has lost devoid, but is still colorless",
    ).toEqual([false, []]);
  },
  { card: "Eldrazi Skyspawner", fits: (card) => card.has("devoid") && card.is("creature") },
);
