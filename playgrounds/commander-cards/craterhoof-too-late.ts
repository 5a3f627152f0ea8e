import { expect, scenario } from "judgecall";

export const about = "Craterhoof Behemoth";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const bears = alice.put("battlefield", "Grizzly Bears");
  const elves = alice.put("battlefield", "Llanowar Elves");
  const hoof = alice.put("hand", "Craterhoof Behemoth");
  const murder = bob.put("hand", "Murder");

  alice.cast(hoof);
  game.resolveAll();
  bob.cast(murder, { targets: [elves] });
  game.resolveAll();
  expect(bears.power, "The Bears keep +3/+3 after the Elves die").toBe(5);
});
