import { expect, scenario } from "judgecall";

export const about = "Phthisis";

export default scenario(({ game, alice }) => {
  game.supplyMana();
  const phthisis = alice.put("hand", "Phthisis");
  const vision = alice.put("hand", "Ancestral Vision");

  alice.use(phthisis, "suspend");
  alice.use(vision, "suspend");
  expect(phthisis.zone, "Phthisis is suspended with no creature to target").toBe("exile");
  expect(vision.zone, "Ancestral Vision is suspended though it has no mana cost").toBe("exile");
});
