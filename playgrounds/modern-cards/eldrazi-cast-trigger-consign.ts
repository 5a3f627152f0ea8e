import { expect, scenario } from "judgecall";

export const about = "Consign to Memory";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const ulamog = alice.put("hand", "Ulamog, the Ceaseless Hunger");
  bob.put("battlefield", "Grizzly Bears");
  bob.put("battlefield", "Island");
  const consign = bob.put("hand", "Consign to Memory");

  alice.cast(ulamog);
  bob.cast(consign, { targets: game.stack.slice(0, 1), paying: { replicate: 1 } });
  game.resolve();
  bob.choose(ulamog);
  game.resolveAll();
  expect(ulamog.zone, "Ulamog is countered").toBe("graveyard");
  expect(bob.cards("exile").length, "So is its trigger").toBe(0);
});
