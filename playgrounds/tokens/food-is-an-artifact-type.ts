import { expect, expectIllegal, scenario } from "judgecall";

export const about = "Maraleaf Rider";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const rider = alice.put("battlefield", "Maraleaf Rider");
  const cookie = alice.put("battlefield", "Tough Cookie");
  const changeling = alice.put("battlefield", "Universal Automaton");
  const banner = alice.put("hand", "Vanquisher's Banner");
  const bears = bob.put("battlefield", "Grizzly Bears");
  expect(
    [cookie.is("Food"), changeling.is("Golem"), changeling.is("Food")],
    "The Cookie is a Food, but a creature with every creature type is not",
  ).toEqual([true, true, false]);

  alice.cast(banner);
  game.resolve();
  expectIllegal(() => alice.choose("Food"), "205.3e", "Food can't be named as a creature type");

  alice.choose("Golem");
  alice.activate(rider, { targets: [bears] });
  expect(cookie.zone, 'The Cookie, a card, pays for "Sacrifice a Food"').toBe("graveyard");
});
