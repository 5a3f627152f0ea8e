import { expect, scenario } from "judgecall";

export const about = "Urza's Ruinous Blast";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const blast = alice.put("hand", "Urza's Ruinous Blast");
  const isamaru = alice.put("hand", "Isamaru, Hound of Konda");
  const bears = bob.put("battlefield", "Grizzly Bears");

  expect(alice.canCast(blast), "Alice has no legend yet").toBe(false);

  alice.cast(isamaru);
  game.resolveAll();
  alice.cast(blast);
  game.resolveAll();
  expect(bears.zone, "With Isamaru she can cast it").toBe("exile");
});
