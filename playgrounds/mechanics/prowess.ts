import { expect, scenario } from "judgecall";

export const noncreatureSpells = scenario(
  ({ game, alice, bob, card }) => {
    game.supplyMana();
    const monk = alice.put("battlefield", card.name);
    const power = monk.power ?? 0;
    alice.play(alice.put("hand", "Wastes"));
    alice.cast(alice.put("hand", "Ornithopter"));
    game.resolveAll();
    expect(monk.power, "A land and an artifact creature don't trigger prowess").toBe(power);

    const book = alice.put("hand", "Spellbook");
    alice.cast(book);
    expect(
      game.stack.map(({ source }) => source),
      "A noncreature artifact does, and prowess goes on the stack above it",
    ).toEqual([monk, book]);
    bob.cast(bob.put("hand", "Cancel"), { targets: [book] });
    game.resolveAll();
    expect([book.zone, monk.power], "The spell is countered, and prowess still resolves").toEqual([
      "graveyard",
      power + 1,
    ]);
  },
  {
    card: "Monastery Swiftspear",
    fits: (card) => card.has("prowess") && card.is("creature") && !card.says("triggers on other spells"),
  },
);
