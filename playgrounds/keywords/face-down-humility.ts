import { expect, expectIllegal, scenario } from "judgecall";

export const about = "Humility";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const morph = alice.put("hand", "Glacial Stalker");
  const disguised = alice.put("hand", "Defenestrated Phantom");
  const manifested = alice.put("library", "Hill Giant");
  const summons = alice.put("hand", "Soul Summons");

  alice.cast(morph, { using: "morph" });
  game.resolveAll();
  alice.cast(disguised, { using: "disguise" });
  game.resolveAll();
  alice.cast(summons);
  game.resolveAll();
  bob.put("battlefield", "Humility");

  expectIllegal(() => alice.turnFaceUp(morph), "702.37e", "The morph can't be turned face up");
  expectIllegal(() => alice.turnFaceUp(disguised), "116.2b", "The disguised creature can't be turned face up");

  alice.turnFaceUp(manifested);
  expect(manifested.name, "The manifested creature card can").toBe("Hill Giant");
});
