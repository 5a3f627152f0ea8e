import { expect, scenario } from "judgecall";

export const about = ["Rhox Faithmender", "Furnace of Rath"];

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Rhox Faithmender");
  alice.put("battlefield", "Rhox Faithmender");
  alice.put("battlefield", "Furnace of Rath");
  alice.put("battlefield", "Furnace of Rath");
  const lightningHelix = alice.put("hand", "Lightning Helix");
  const rhoxFaithmender = alice.put("hand", "Rhox Faithmender");
  const healingSalve = alice.put("hand", "Healing Salve");

  alice.cast(lightningHelix, { targets: [bob] });
  game.resolveAll();
  expect(bob.life, "Two Furnaces turn 3 damage into 12").toBe(8);
  expect(alice.life, "Two Faithmenders turn 3 life into 12").toBe(32);

  alice.cast(rhoxFaithmender);
  game.resolveAll();
  alice.cast(healingSalve, { targets: [alice], modes: [0] });
  game.resolveAll();
  expect(alice.life, "Three turn it into 24").toBe(56);
});
