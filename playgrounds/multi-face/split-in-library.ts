import { expect, expectIllegal, scenario } from "judgecall";

export const about = "Spellseeker";

export default scenario(({ game, alice }) => {
  game.supplyMana();
  const card = alice.put("library", "Assault // Battery");
  const shock = alice.put("library", "Shock");
  const seeker = alice.put("hand", "Spellseeker");
  const destined = alice.put("graveyard", "Destined // Lead");

  expect([card.manaValue, card.colors], "In the library it is red and green, with mana value 5").toEqual([
    5,
    ["R", "G"],
  ]);
  expect(
    [destined.manaValue, destined.colors, destined.is("Instant"), destined.is("Sorcery")],
    "Destined // Lead is a black and green instant and sorcery with mana value 6",
  ).toEqual([6, ["B", "G"], true, true]);

  alice.cast(seeker);
  game.resolveAll();
  alice.choose(true);
  expectIllegal(() => alice.choose([card]), "701.23a", "A search for a cheap card can't find it by its one-mana half");

  alice.choose([shock]);
});
