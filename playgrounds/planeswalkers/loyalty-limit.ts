import { expect, scenario } from "judgecall";

export const about = "Jace Beleren";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const jace = alice.put("battlefield", "Jace Beleren");

  alice.activate(jace, { ability: 0 });
  game.resolveAll();
  game.advanceTo("precombat main", bob);
  game.advanceTo("precombat main", alice);
  alice.activate(jace, { ability: 0 });
  game.resolveAll();
  expect(jace.counters("loyalty"), "Jace goes from 3 to 7 over two turns").toBe(7);
});
