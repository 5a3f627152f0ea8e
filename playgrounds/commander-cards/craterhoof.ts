import { expect, scenario } from "judgecall";

export const about = "Craterhoof Behemoth";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const bears = alice.put("battlefield", "Grizzly Bears");
  const elves = alice.put("battlefield", "Llanowar Elves");
  const hoof = alice.put("hand", "Craterhoof Behemoth");
  const shock = bob.put("hand", "Shock");

  alice.cast(hoof);
  game.resolve();
  bob.cast(shock, { targets: [elves] });
  game.resolveAll();
  expect(bears.power, "With two creatures left, the Bears get only +2/+2").toBe(4);
});
