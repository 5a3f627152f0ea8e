import { expect, expectIllegal, scenario } from "judgecall";

export const about = "Raffine's Informant";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const first = alice.put("hand", "Raffine's Informant");
  const second = alice.put("hand", "Raffine's Informant");
  const giant = alice.put("hand", "Hill Giant");
  const ogre = alice.put("hand", "Gray Ogre");
  const shock = bob.put("hand", "Shock");
  const another = bob.put("hand", "Shock");

  alice.cast(first);
  game.resolve();
  bob.cast(shock, { targets: [first] });
  game.resolveAll();
  alice.choose(giant);
  expect(
    [giant.zone, alice.cards("library").length, first.counters("+1/+1")],
    "Alice draws and discards, and no counter is placed",
  ).toEqual(["graveyard", 19, 0]);

  alice.cast(second);
  game.resolveAll();
  expectIllegal(
    () => bob.cast(another, { targets: [second] }),
    "117.2e",
    "Once the ability is resolving, Bob can't act",
  );

  alice.choose(ogre);
  expect([second.counters("+1/+1"), game.stack.length], "The counter follows the discard with no pause").toEqual([
    1, 0,
  ]);
});
