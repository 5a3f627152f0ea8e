import { expect, scenario } from "judgecall";

export const about = "Ghostly Flicker";

export const mixedTypes = scenario(({ game, alice }) => {
  game.supplyMana();
  const ring = alice.put("battlefield", "Sol Ring", { tapped: true });
  const bears = alice.put("battlefield", "Grizzly Bears", { tapped: true });

  alice.cast(alice.put("hand", "Ghostly Flicker"), { targets: [ring, bears] });
  game.resolveAll();
  expect([ring.tapped, bears.tapped], "An artifact and a creature both come back, untapped").toEqual([false, false]);
});
