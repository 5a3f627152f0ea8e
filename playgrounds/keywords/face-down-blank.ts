import { expect, scenario } from "judgecall";

export const about = "Abomination of Gudul";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const morph = alice.put("hand", "Abomination of Gudul");
  const jump = alice.put("hand", "Jump");
  const wisps = alice.put("hand", "Crimson Wisps");

  alice.cast(morph, { using: "morph" });
  game.resolveAll();
  expect(
    [morph.name, morph.power, morph.toughness, morph.manaValue, morph.colors],
    "It enters as a nameless, colorless 2/2 with mana value 0",
  ).toEqual(["", 2, 2, 0, []]);
  expect([morph.is("Horror"), morph.has("flying")], "It has no creature types or abilities").toEqual([false, false]);

  alice.cast(jump, { targets: [morph] });
  game.resolveAll();
  alice.cast(wisps, { targets: [morph] });
  game.resolveAll();
  expect([morph.has("flying"), morph.colors], "Effects can give it abilities and a color").toEqual([true, ["R"]]);

  const stalkers = Array.from({ length: 2 }, () => bob.put("battlefield", "Glacial Stalker"));
  const blight = alice.put("hand", "Bile Blight");

  alice.cast(blight, { targets: stalkers.slice(0, 1) });
  game.resolveAll();
  expect(
    stalkers.map((stalker) => stalker.power),
    "Two face-up Stalkers both shrink",
  ).toEqual([1, 1]);
});
