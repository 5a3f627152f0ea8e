import { expect, scenario } from "judgecall";

export const about = "Assault // Battery";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const card = alice.put("hand", "Assault // Battery");
  const twincast = alice.put("hand", "Twincast");

  alice.cast(card);
  expect(game.question?.options, "Alice must choose one half, and can't have both").toEqual(["Assault", "Battery"]);

  alice.choose("Assault");
  alice.choose(bob);
  expect([card.name, card.manaValue, card.colors], "On the stack it is only Assault, red with mana value 1").toEqual([
    "Assault",
    1,
    ["R"],
  ]);

  alice.cast(twincast, { targets: [card] });
  game.resolveAll();
  alice.choose(bob);
  expect([bob.life, alice.cards("battlefield")], "The copy is another Assault, and no Elephant appears").toEqual([
    16,
    [],
  ]);
});
