import { expect, scenario } from "judgecall";

export const about = "Goblin King";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const king = alice.put("battlefield", "Goblin King");
  const goblin = alice.put("battlefield", "Raging Goblin");
  const icy = bob.put("battlefield", "Icy Manipulator");

  bob.activate(icy, { targets: [king] });
  game.resolveAll();
  expect([king.tapped, goblin.power], "The tapped King still gives +1/+1").toEqual([true, 2]);
});
