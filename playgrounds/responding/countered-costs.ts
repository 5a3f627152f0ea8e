import { expect, scenario } from "judgecall";

export const about = "Village Rites";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const bears = alice.put("battlefield", "Grizzly Bears");
  const rites = alice.put("hand", "Village Rites");
  const counterspell = bob.put("hand", "Counterspell");

  alice.cast(rites);
  bob.cast(counterspell, { targets: [rites] });
  game.resolveAll();
  expect(
    [bears.zone, rites.zone, alice.cards("hand").length],
    "Alice loses the Bears and the spell, and draws nothing",
  ).toEqual(["graveyard", "graveyard", 0]);
});
