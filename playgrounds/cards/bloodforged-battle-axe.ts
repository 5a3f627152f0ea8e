import { expect, scenario } from "judgecall";

export const about = "Bloodforged Battle-Axe";

export const tokenAxe = scenario(({ game, alice }) => {
  game.supplyMana();
  const bears = alice.put("battlefield", "Grizzly Bears");
  const axe = alice.put("battlefield", "Bloodforged Battle-Axe", { attachedTo: bears });

  alice.attack(bears);
  game.advanceTo("postcombat main");
  const token = alice.card("Bloodforged Battle-Axe", "battlefield", 1);
  expect(token.attachedTo, "The token isn't attached to anything").toBeUndefined();
  axe.destroy();
  alice.activate(token, { targets: [bears] });
  game.resolve();
  expect(bears.power, "Alice equips it, and it gives +2/+0").toBe(4);
  game.advanceTo("upkeep", alice);
  alice.attack(bears);
  game.advanceTo("postcombat main");
  expect(alice.cards("battlefield").slice(1), "With the original gone, the token makes another Axe").toEqual([
    "Bloodforged Battle-Axe",
    "Bloodforged Battle-Axe",
  ]);
});
