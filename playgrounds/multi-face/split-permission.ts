import { defineCard, expect, expectIllegal, scenario } from "judgecall";

export const about = "Assault // Battery";

export default scenario(({ game, alice, bob }) => {
  defineCard({
    name: "Thrifty Archive",
    manaCost: "{2}",
    typeLine: "Artifact",
    text: "You may cast sorcery spells with mana value 2 or less from your graveyard.",
  });
  game.supplyMana();
  alice.put("battlefield", "Thrifty Archive");
  const card = alice.put("graveyard", "Assault // Battery");

  expectIllegal(
    () => alice.cast(card, { face: "Battery" }),
    "601.3",
    "Permission for sorceries of mana value 2 or less doesn't cover Battery",
  );

  alice.cast(card, { targets: [bob], face: "Assault" });
  game.resolveAll();
  expect(bob.life, "It covers Assault").toBe(18);
});
