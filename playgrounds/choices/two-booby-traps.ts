import { expect, scenario } from "judgecall";

export const about = "Booby Trap";

export default scenario(({ game, alice, bob }) => {
  alice.put("battlefield", "Booby Trap");
  alice.choose("Shock");
  alice.put("battlefield", "Booby Trap");
  alice.choose("Shock");
  bob.life = 25;
  bob.put("library", "Shock");

  game.advanceTo("draw", bob);
  game.resolveAll();
  expect(bob.life, "Two Traps deal 20 between them").toBe(5);
});
