import { expect, expectIllegal, scenario } from "judgecall";

export const about = "Black Knight";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const swords = alice.put("hand", "Swords to Plowshares");
  const wrath = alice.put("hand", "Wrath of God");
  const knight = bob.put("battlefield", "Black Knight");
  expectIllegal(() => alice.cast(swords, { targets: [knight] }), "702.16b", "A white spell can't target the Knight");

  alice.cast(wrath);
  game.resolveAll();
  expect(knight.zone, "Wrath of God destroys it all the same").toBe("graveyard");
});
