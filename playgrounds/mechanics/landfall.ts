import { expect, scenario } from "judgecall";

export const anyLand = scenario(
  ({ game, alice, bob, card }) => {
    game.supplyMana();
    const permanent = alice.put("battlefield", card.name);
    game.chooseFreely();
    const nectarpot = alice.put("battlefield", "Kazandu Nectarpot");
    bob.put("battlefield", "Grizzly Bears");
    alice.put("battlefield", "Universal Automaton");
    alice.put("graveyard", "Grizzly Bears");
    const hasTriggered = () => game.stack.some(({ source }) => source === permanent);

    alice.play(alice.put("hand", "Forest"));
    game.chooseFreely(nectarpot);
    expect(hasTriggered(), "Alice plays a land, and the landfall ability triggers").toBe(true);
    expect(game.stack[0]?.source, "The Nectarpot's triggers too, and she puts it on top, to resolve first").toBe(
      nectarpot,
    );

    alice.put("battlefield", "Plains", { asEffect: true });
    game.chooseFreely(permanent);
    expect(
      game.stack[0]?.source,
      "An effect puts a land onto the battlefield, and this time she puts her card's trigger on top",
    ).toBe(permanent);

    const before = game.stack.length;
    alice.put("battlefield", "Ashaya, Soul of the Wild");
    game.checkStateBasedActions();
    expect(
      [hasTriggered(), nectarpot.is("land"), game.stack.length],
      "Ashaya makes her creatures lands, but none entered, so nothing more triggers",
    ).toEqual([true, true, before]);
  },
  {
    card: "Steppe Lynx",
    fits: (card) =>
      card.says("triggers on your lands") &&
      card.name !== "Kazandu Nectarpot" &&
      !card.is("Aura") &&
      card.toughness !== 0,
  },
);
