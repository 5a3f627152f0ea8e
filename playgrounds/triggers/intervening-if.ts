import { expect, scenario } from "judgecall";

export const about = "Cautious Survivor";

export default scenario(({ game, alice }) => {
  game.supplyMana();
  const survivor = alice.put("battlefield", "Cautious Survivor");
  const vitalize = alice.put("hand", "Vitalize");
  const point = alice.put("hand", "Pressure Point");

  alice.attack(survivor);
  game.advanceTo("postcombat main");
  expect(game.stack.length, "The Survivor is tapped, so its ability triggers").toBe(1);

  alice.cast(vitalize);
  game.resolveAll();
  expect(alice.life, "Untapped in response, it gains no life").toBe(20);

  game.advanceTo("postcombat main", alice);
  alice.cast(point, { targets: [survivor] });
  game.resolveAll();
  expect(alice.life, "Next turn it starts the phase untapped, and tapping it then is too late").toBe(20);
});
