import { expect, scenario } from "judgecall";

export const about = "Mystic Remora";

export default scenario(({ game, alice }) => {
  game.supplyMana();
  const remora = alice.put("battlefield", "Mystic Remora", { counters: { age: 4 } });
  const boomerang = alice.put("hand", "Boomerang");

  alice.cast(boomerang, { targets: [remora] });
  game.resolveAll();
  alice.cast(remora);
  game.resolveAll();
  game.advanceTo("upkeep", alice);
  game.resolve();
  alice.choose(true);
  expect(remora.counters("age"), "The recast Remora is back to one age counter").toBe(1);
});
