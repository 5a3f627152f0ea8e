import { expect, scenario } from "judgecall";

export const about = "Clone";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const clone = alice.put("hand", "Clone");
  const thalia = bob.put("battlefield", "Thalia, Guardian of Thraben");

  alice.cast(clone);
  game.resolveAll();
  alice.choose(thalia);
  expect([clone.name, thalia.zone], "Each player has a Thalia").toEqual(["Thalia, Guardian of Thraben", "battlefield"]);
});
