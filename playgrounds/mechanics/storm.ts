import { expect, scenario } from "judgecall";

export const copies = scenario(
  ({ game, alice, bob, card }) => {
    game.supplyMana();
    alice.put("battlefield", "Vedalken Orrery");
    const earlier = alice.put("graveyard", "Think Twice");
    alice.cast(earlier, { using: "flashback" });
    bob.cast(bob.put("hand", "Cancel"), { targets: [earlier] });
    game.resolveAll();
    const spells = () => game.stack.filter(({ kind, source }) => kind === "spell" && source.name === card.name);

    const spell = alice.put("hand", card.name);
    alice.cast(spell, card.prepare(alice));
    game.chooseFreely();
    game.resolve();
    game.chooseFreely();
    expect(
      spells(),
      "Storm counts Cancel and the countered spell from the graveyard, and makes two copies",
    ).toHaveLength(3);

    for (const targets of [[spell], spells().slice(0, 1)]) {
      bob.cast(bob.put("hand", "Cancel"), { targets });
      game.resolve();
    }
    expect(spells(), "Bob counters the original and one copy, which leaves the other copy").toHaveLength(1);

    alice.cast(alice.put("hand", "Weather the Storm"));
    game.resolve();
    expect(
      game.stack.filter(({ source }) => source.name === "Weather the Storm"),
      "A later storm counts the five spells that were cast, and not the copies",
    ).toHaveLength(1 + 5);
  },
  { card: "Grapeshot", fits: (card) => card.has("storm") && card.canPrepare() && !card.says("can't be countered") },
);
