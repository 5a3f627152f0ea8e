import { expect, scenario } from "judgecall";

export const about = "Oblivion Ring";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const wurm = bob.put("battlefield", "Craw Wurm");
  const ring = alice.put("hand", "Oblivion Ring");
  const boomerang = alice.put("hand", "Boomerang");

  alice.cast(ring);
  game.resolve();
  alice.cast(boomerang, { targets: [ring] });
  game.resolve();
  expect(game.stack.length, "The Ring's second ability triggers, above the first").toBe(2);

  game.resolve();
  expect(wurm.zone, "The return resolves first and does nothing").toBe("battlefield");

  game.resolve();
  game.advanceTo("upkeep", bob);
  expect(wurm.zone, "Then the Wurm is exiled, and stays there").toBe("exile");
});
