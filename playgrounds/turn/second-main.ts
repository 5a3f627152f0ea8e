import { expect, expectIllegal, scenario } from "judgecall";

export const about = "Divination";

export default scenario(({ game, alice }) => {
  game.supplyMana();
  const bears = alice.put("battlefield", "Grizzly Bears");
  const divination = alice.put("hand", "Divination");

  alice.attack(bears);
  expectIllegal(() => alice.cast(divination), "307.1", "Alice can't cast a sorcery during combat");

  game.advanceTo("postcombat main");
  alice.cast(divination);
  game.resolveAll();
  expect(alice.cards("hand").length, "She can cast it afterwards").toBe(2);
});
