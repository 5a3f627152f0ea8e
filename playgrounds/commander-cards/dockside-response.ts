import { expect, scenario } from "judgecall";

export const about = "Dockside Extortionist";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const dockside = alice.put("hand", "Dockside Extortionist");
  const treasure = bob.put("battlefield", "Treasure");
  bob.put("battlefield", "Sol Ring");

  alice.cast(dockside);
  game.resolve();
  bob.activate(treasure);
  bob.choose("R");
  game.resolveAll();
  expect(alice.cards("battlefield"), "Only Sol Ring is left to count, so Alice gets one Treasure").toEqual([
    "Dockside Extortionist",
    "Treasure Token",
  ]);
});
