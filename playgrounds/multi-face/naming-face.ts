import { expect, expectIllegal, scenario } from "judgecall";

export const about = "Meddling Mage";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  bob.put("battlefield", "Meddling Mage");
  bob.choose("Sword of the Realms");
  const card = alice.put("hand", "Halvar, God of Battle");

  expectIllegal(
    () => alice.cast(card, { face: "Sword of the Realms" }),
    "601.3",
    "The back face can be named, and then can't be cast",
  );

  alice.cast(card, { face: "Halvar, God of Battle" });
  game.resolveAll();
  expect(card.zone, "The front face still can").toBe("battlefield");

  bob.put("battlefield", "Meddling Mage");
  bob.choose("Kazandu Mammoth");
  const mammoth = alice.put("hand", "Kazandu Mammoth");

  expectIllegal(() => alice.cast(mammoth), "601.3", "A front face can be named too");

  alice.play(mammoth);
  expect(mammoth.name, "The land on its back can still be played").toBe("Kazandu Valley");
});
