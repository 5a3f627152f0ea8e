import { expect, expectIllegal, scenario } from "judgecall";

export const about = "Murder";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const wrath = alice.put("hand", "Wrath of God");
  const murder = alice.put("hand", "Murder");
  const scout = bob.put("battlefield", "Gladecover Scout");

  expectIllegal(() => alice.cast(murder, { targets: [scout] }), "702.11b", "Murder can't target the Scout");

  alice.cast(wrath);
  game.resolveAll();
  expect(scout.zone, "Wrath of God destroys it").toBe("graveyard");
});
