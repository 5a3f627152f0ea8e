import { expect, expectIllegal, scenario } from "judgecall";

export const about = "Meddling Mage";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const mage = bob.put("battlefield", "Meddling Mage");

  expectIllegal(() => bob.choose("Fire // Ice"), "201.4b", "Bob can't name both halves");

  bob.choose("Fire");
  const card = alice.put("hand", "Fire // Ice");

  expectIllegal(
    () => alice.cast(card, { targets: [bob], face: "Fire" }),
    "601.3",
    "He names Fire, which can't be cast",
  );

  alice.cast(card, { targets: [mage], face: "Ice" });
  game.resolveAll();
  expect(mage.tapped, "Ice has a different name, and can").toBe(true);
});
