import { expect, scenario } from "judgecall";

export const about = "Booby Trap";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const trap = alice.put("battlefield", "Booby Trap");
  alice.choose("Shatter");
  const shatter = bob.put("library", "Shatter");

  game.advanceTo("draw", bob);
  expect(game.stack.length, "Bob draws Shatter, and the Trap triggers").toBe(1);
  bob.cast(shatter, { targets: [trap] });
  game.resolveAll();
  expect(bob.life, "Destroyed in response, the Trap deals no damage").toBe(20);
});
