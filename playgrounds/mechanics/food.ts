import { expect, scenario } from "judgecall";

export const aFood = scenario(
  ({ game, alice, bob, card }) => {
    game.supplyMana();
    card.setOff(alice, "create Food");
    game.resolveAll();
    game.chooseFreely();
    const food = alice.card("Food", "battlefield");
    food.tapped = false;
    const cookie = alice.put("battlefield", "Tough Cookie");
    const rider = alice.put("battlefield", "Maraleaf Rider");
    const bears = bob.put("battlefield", "Grizzly Bears");

    expect(
      [food.is("Food"), food.is("artifact"), food.is("creature")],
      "The token is a Food artifact, and no creature",
    ).toEqual([true, true, false]);
    expect(
      alice.put("battlefield", "Universal Automaton").is("Food"),
      "A changeling has every creature type, but isn't a Food",
    ).toBe(false);

    alice.activate(rider, { targets: [bears] });
    game.chooseFreely(food);
    expect(food.exists, "Alice sacrifices the Food for Maraleaf Rider's ability").toBe(false);
    expect(alice.canActivate(food), "It can't also be sacrificed for its own ability").toBe(false);
    alice.activate(rider, { targets: [bears] });
    game.chooseFreely(cookie);
    expect(cookie.zone, "Tough Cookie is a Food creature and no token, and it pays for the Rider too").toBe(
      "graveyard",
    );
  },
  { card: "Bake into a Pie", fits: (card) => card.can("create Food") },
);
