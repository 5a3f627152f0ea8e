import { expect, scenario } from "judgecall";

export const about = "Myr Retriever";

export const dieTogether = scenario(({ game, alice }) => {
  game.supplyMana();
  alice.put("battlefield", "Myr Retriever");
  const thopter = alice.put("battlefield", "Ornithopter");
  const wrath = alice.put("hand", "Wrath of God");

  alice.cast(wrath);
  game.resolveAll();
  expect(thopter.zone, "The Ornithopter that died with the Retriever returns to Alice's hand").toBe("hand");
});
