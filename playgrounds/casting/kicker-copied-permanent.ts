import { expect, scenario } from "judgecall";

export const about = "Kavu Titan";

export default scenario(({ game, alice }) => {
  game.supplyMana();
  const titan = alice.put("hand", "Kavu Titan");
  const clone = alice.put("hand", "Clone");
  const counterpart = alice.put("hand", "Cackling Counterpart");

  alice.cast(titan, { kicked: true });
  game.resolveAll();
  expect(titan.power, "The kicked original is a 5/5").toBe(5);

  alice.cast(clone);
  game.resolveAll();
  alice.choose(true);
  expect([clone.name, clone.power], "Clone enters as an unkicked 2/2 Titan").toEqual(["Kavu Titan", 2]);

  alice.cast(counterpart, { targets: [titan] });
  game.resolveAll();
  expect(alice.card("Kavu Titan", "battlefield", 2).power, "A token copy is an unkicked 2/2 as well").toBe(2);
});
