import { expect, scenario } from "judgecall";

export const about = "Thassa's Oracle";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.setLibrary(["Island", "Island"]);
  const oracle = alice.put("hand", "Thassa's Oracle");
  const bolt = bob.put("hand", "Lightning Bolt");

  alice.cast(oracle);
  game.resolve();
  expect(game.stack.length, "The Oracle's trigger is on the stack").toBe(1);

  bob.cast(bolt, { targets: [oracle] });
  game.resolveAll();
  expect(game.over, "With devotion 0 and two cards left, Alice doesn't win").toBe(false);
});
