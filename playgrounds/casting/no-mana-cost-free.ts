import { expect, scenario } from "judgecall";

export const about = "Ancestral Vision";

export default scenario(({ game, alice }) => {
  alice.put("battlefield", "Omniscience");
  const vision = alice.put("hand", "Ancestral Vision");

  alice.cast(vision, { targets: [alice], using: "free" });
  game.resolveAll();
  expect(alice.cards("hand").length, "Cast without paying its mana cost, it draws three").toBe(3);
});
