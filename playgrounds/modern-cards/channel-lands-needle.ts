import { expect, scenario } from "judgecall";

export const about = "Pithing Needle";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  game.startAt("precombat main", bob);
  const boseiju = alice.put("hand", "Boseiju, Who Endures");
  const needle = bob.put("hand", "Pithing Needle");

  bob.cast(needle);
  game.resolveAll();
  bob.choose("Boseiju, Who Endures");
  expect(alice.canActivate(boseiju), "With the Needle naming it, Alice can't channel Boseiju").toBe(false);
});
