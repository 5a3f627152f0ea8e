import { expect, scenario } from "judgecall";

export const about = "Jace Beleren";

export default scenario(({ game, alice }) => {
  game.supplyMana();
  const jace = alice.put("battlefield", "Jace Beleren");
  const adept = alice.put("hand", "Jace, Memory Adept");

  alice.cast(adept);
  game.resolveAll();
  alice.activate(jace, { targets: [alice], ability: 1 });
  game.resolveAll();
  expect([jace.zone, adept.zone, alice.cards("hand").length], "Both Jaces stay, and can be used").toEqual([
    "battlefield",
    "battlefield",
    1,
  ]);
});
