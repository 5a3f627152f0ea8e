import { expect, scenario } from "judgecall";

export const about = "Sai, Master Thopterist";

export const thopterFirst = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Sai, Master Thopterist");
  const ring = alice.put("hand", "Sol Ring");
  const splitter = alice.put("hand", "Bonesplitter");
  const counterspell = bob.put("hand", "Counterspell");

  alice.cast(ring);
  game.resolve();
  expect(
    [alice.cards("battlefield").includes("Thopter Token"), ring.zone],
    "Alice has a Thopter while Sol Ring is still on the stack",
  ).toEqual([true, "stack"]);
  game.resolve();

  alice.cast(splitter);
  bob.cast(counterspell, { targets: [splitter] });
  game.resolveAll();
  expect(alice.cards("battlefield"), "Bonesplitter is countered, and she gets a second Thopter anyway").toEqual([
    "Sai, Master Thopterist",
    "Thopter Token",
    "Sol Ring",
    "Thopter Token",
  ]);
});
