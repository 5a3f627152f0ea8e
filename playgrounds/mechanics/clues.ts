import { expect, scenario } from "judgecall";

export const aClue = scenario(
  ({ game, alice, card }) => {
    game.supplyMana();
    card.setOff(alice, "investigate");
    game.resolveAll();
    game.chooseFreely();
    const clue = alice.card("Clue", "battlefield");
    const wrench = alice.put("battlefield", "Wrench");
    const proft = alice.put("battlefield", "Alquist Proft, Master Sleuth");
    const mole = alice.put("battlefield", "Graf Mole");

    expect(
      [clue.is("Clue"), clue.is("artifact"), clue.is("creature"), clue.is("land")],
      "The token is a Clue artifact, and no creature or land",
    ).toEqual([true, true, false, false]);
    expect(
      alice.put("battlefield", "Universal Automaton").is("Clue"),
      "A changeling has every creature type, but isn't a Clue",
    ).toBe(false);

    alice.activate(proft, { x: 1 });
    game.chooseFreely(clue);
    expect(clue.exists, "Alice sacrifices the Clue for Alquist Proft's ability").toBe(false);
    expect(
      game.stack.map(({ source }) => source),
      "Graf Mole triggers, although the Clue's own ability wasn't activated",
    ).toContain(mole);
    expect(alice.canActivate(clue), "The Clue can't also be sacrificed for its own ability").toBe(false);
    proft.tapped = false;
    alice.activate(proft, { x: 1 });
    game.chooseFreely(wrench);
    expect(wrench.zone, "Wrench is a Clue and no token, and it pays for Proft too").toBe("graveyard");
  },
  { card: "Thraben Inspector", fits: (card) => card.can("investigate") },
);
