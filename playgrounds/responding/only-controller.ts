import { expect, scenario } from "judgecall";

export const about = "Prodigal Pyromancer";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const pyromancer = bob.put("battlefield", "Prodigal Pyromancer");

  expect([alice.canActivate(pyromancer), bob.canActivate(pyromancer)], "Only Bob can use his Pyromancer").toEqual([
    false,
    true,
  ]);
});
