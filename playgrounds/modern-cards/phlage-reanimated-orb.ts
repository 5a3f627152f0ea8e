import { expect, scenario } from "judgecall";

export const about = "Torpor Orb";

export default scenario(({ game, alice }) => {
  game.supplyMana();
  alice.put("battlefield", "Torpor Orb");
  const phlage = alice.put("hand", "Phlage, Titan of Fire's Fury");

  alice.cast(phlage);
  game.resolveAll();
  expect(game.question, "Nothing triggers, so Alice has no order or target to choose").toBeUndefined();
  expect(phlage.zone, "Under Torpor Orb, Phlage stays for three mana").toBe("battlefield");
});
