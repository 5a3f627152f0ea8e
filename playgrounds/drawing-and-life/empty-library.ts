import { expect, scenario } from "judgecall";

export const about = "Tome Scour";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const scour = alice.put("hand", "Tome Scour");

  bob.setLibrary(["Island", "Island"]);
  alice.cast(scour, { targets: [bob] });
  game.resolveAll();
  expect([bob.library.length, bob.lost], "Bob has no library, and plays on").toEqual([0, false]);

  game.advanceTo("draw", bob);
  expect(bob.lost, "He loses when he has to draw").toBe(true);
});
