import { expect, scenario } from "judgecall";

export const about = "Aurelia, the Law Above";

export const attackersDie = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Aurelia, the Law Above");
  const bears = alice.put("battlefield", "Grizzly Bears");

  alice.attack(bears, bears.duplicate(), bears.duplicate(), bears.duplicate(), bears.duplicate());
  game.chooseFreely();
  bob.cast(bob.put("hand", "Fiery Cannonade"));
  game.resolveAll();
  expect(alice.cards("graveyard"), "All five attackers die in response").toHaveLength(5);
  expect(
    [alice.cards("hand").length, alice.life, bob.life],
    "Alice still draws, gains 3 life and deals 3 damage",
  ).toEqual([1, 23, 17]);
});
