import { expect, scenario } from "judgecall";

export const about = "Giant Growth";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const bears = alice.put("battlefield", "Grizzly Bears");
  const growth = alice.put("hand", "Giant Growth");
  const shock = bob.put("hand", "Shock");

  alice.cast(growth, { targets: [bears] });
  game.resolveAll();
  game.advanceTo("cleanup");
  expect(
    [bears.power, bob.canCast(shock, { targets: [bears] })],
    "The Bears have shrunk, but Bob can't act until the next turn",
  ).toEqual([2, false]);
});
