import { expect, scenario } from "judgecall";

export const about = "Dockside Extortionist";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const dockside = alice.put("hand", "Dockside Extortionist");
  bob.put("battlefield", "Treasure");
  bob.put("battlefield", "Sol Ring");
  const shock = bob.put("hand", "Shock");

  alice.cast(dockside);
  game.resolve();
  bob.cast(shock, { targets: [dockside] });
  game.resolveAll();
  expect(alice.cards("battlefield"), "The Extortionist is dead, and Alice still gets two Treasures").toEqual([
    "Treasure Token",
    "Treasure Token",
  ]);
});
