import { expect, scenario } from "judgecall";

export const about = "Blood Artist";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const first = alice.put("battlefield", "Thalia, Guardian of Thraben", { tapped: true });
  alice.put("battlefield", "Blood Artist");
  const second = alice.put("hand", "Thalia, Guardian of Thraben");

  alice.cast(second);
  game.resolveAll();
  alice.choose(second);
  alice.choose(bob);
  game.resolveAll();
  expect(
    [first.zone, second.zone, bob.life],
    "Alice keeps the new Thalia, and the old one's death triggers Blood Artist",
  ).toEqual(["graveyard", "battlefield", 19]);
});
