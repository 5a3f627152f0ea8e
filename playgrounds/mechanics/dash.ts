import { expect, scenario } from "judgecall";

export const dashing = scenario(
  ({ game, alice, bob, card }) => {
    game.supplyMana();
    const [dasher, doomed] = [alice.put("hand", card.name), alice.put("hand", card.name)];
    const dash = card.prepare(alice, { using: "dash" });
    alice.cast(doomed, dash);
    expect(
      bob.canCast(bob.put("hand", "Cancel"), { targets: [doomed] }),
      "The dashed spell is on the stack, where Bob could counter it",
    ).toBe(true);
    expect(alice.canCast(dasher, dash), "Alice can't dash another while the stack isn't empty").toBe(false);
    game.resolveAll();
    game.chooseFreely();
    doomed.sacrifice();
    game.resolveAll();
    game.chooseFreely();

    alice.cast(dasher, dash);
    game.resolveAll();
    game.chooseFreely();
    const clone = bob.put("battlefield", "Clone");
    game.chooseFreely(dasher, true);
    expect(
      [dasher.has("haste"), clone.name, clone.has("haste")],
      "The dashed creature has haste, and a copy of it doesn't",
    ).toEqual([true, card.name, false]);
    game.advanceTo("end");
    game.chooseFreely();
    game.resolveAll();
    game.chooseFreely();
    expect([dasher.zone, clone.zone], "In the end step it returns to her hand, and the copy stays").toEqual([
      "hand",
      "battlefield",
    ]);
    expect(doomed.zone, "A dashed creature that has died stays in the graveyard").toBe("graveyard");
  },
  { card: "Zurgo Bellstriker", fits: (card) => card.canPrepare({ using: "dash" }) && !card.has("haste") },
);
