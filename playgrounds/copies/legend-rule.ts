import { expect, scenario } from "judgecall";

export const about = "Clone";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const theirs = bob.put("battlefield", "Isamaru, Hound of Konda");
  const first = alice.put("hand", "Clone");
  const second = alice.put("hand", "Clone");

  alice.cast(first);
  game.resolveAll();
  alice.choose(true);
  expect([first.zone, theirs.zone], "Alice and Bob can each have an Isamaru").toEqual(["battlefield", "battlefield"]);

  alice.cast(second);
  game.resolveAll();
  alice.choose(true);
  alice.choose(theirs);
  alice.choose(second);
  expect([first.zone, second.zone], "With two of her own, Alice keeps the one that she picks").toEqual([
    "graveyard",
    "battlefield",
  ]);
});
