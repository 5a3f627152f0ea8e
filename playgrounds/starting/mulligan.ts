import { expect, scenario } from "judgecall";

export const about = "Leyline of Sanctity";

export default scenario(({ game, alice, bob }) => {
  const sanctity = bob.put("hand", "Leyline of Sanctity");

  game.start();
  alice.choose(true);
  bob.choose(false);
  alice.choose(false);
  bob.choose(true);
  expect(alice.cards("hand").length, "After one mulligan, Alice starts with six cards").toBe(6);
  expect(sanctity.zone, "Bob puts out his Leyline once everyone has kept").toBe("battlefield");
});
