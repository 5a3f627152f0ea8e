import { expect, scenario } from "judgecall";

export const about = "Pyroclasm";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const giant = alice.put("battlefield", "Hill Giant");
  const pyroclasm = alice.put("hand", "Pyroclasm");
  const turtle = bob.put("battlefield", "Horned Turtle");
  const ox = bob.put("battlefield", "Pillarfield Ox");

  alice.attack(giant);
  bob.block([turtle, giant], [ox, giant]);
  game.advanceTo("combat damage");
  alice.choose([
    [turtle, 2],
    [ox, 1],
  ]);
  game.advanceTo("postcombat main");
  expect([turtle.damage, ox.damage], "Alice splits the damage without killing either").toEqual([2, 1]);

  alice.cast(pyroclasm);
  game.resolveAll();
  expect(turtle.zone, "Pyroclasm then finishes the Turtle").toBe("graveyard");
});
