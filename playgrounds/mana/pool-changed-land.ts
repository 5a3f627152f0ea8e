import { expect, scenario } from "judgecall";

export const about = ["Reflecting Pool", "Sea's Claim", "Abundant Growth"];

export default scenario(({ game, alice }) => {
  game.supplyMana();
  const pool = alice.put("battlefield", "Reflecting Pool");
  const forest = alice.put("battlefield", "Forest");
  const claim = alice.put("hand", "Sea's Claim");
  const growth = alice.put("hand", "Abundant Growth");
  expect(pool.couldProduce(), "At first the Pool could produce green").toEqual(["G"]);

  alice.cast(claim, { targets: [forest] });
  game.resolveAll();
  expect(pool.couldProduce(), "With the Forest turned into an Island, only blue").toEqual(["U"]);

  alice.cast(growth, { targets: [forest] });
  game.resolveAll();
  expect(pool.couldProduce(), "With a new ability added to that land, every color").toEqual(["W", "U", "B", "R", "G"]);
});
