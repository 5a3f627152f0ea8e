import { expect, scenario } from "judgecall";

export const about = "Sower of Temptation";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const wurm = bob.put("battlefield", "Craw Wurm");
  const sower = alice.put("hand", "Sower of Temptation");
  const shock = bob.put("hand", "Shock");

  alice.cast(sower);
  game.resolve();
  alice.choose(wurm);
  bob.cast(shock, { targets: [sower] });
  game.resolveAll();
  expect(wurm.controller, "With the Sower killed in response, Bob keeps the Wurm").toBe(bob);
});
