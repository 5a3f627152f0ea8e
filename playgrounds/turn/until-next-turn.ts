import { expect, scenario } from "judgecall";

export const about = "Mass Diminish";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const diminish = alice.put("hand", "Mass Diminish");
  const giant = bob.put("battlefield", "Hill Giant");

  alice.cast(diminish, { targets: [bob] });
  game.resolveAll();
  game.advanceTo("end", bob);
  expect(giant.power, "The Giant is a 1/1 all through Bob's turn").toBe(1);

  game.advanceTo("upkeep", alice);
  expect(giant.power, "It is back to normal on Alice's").toBe(3);
});
