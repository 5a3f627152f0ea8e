import { expect, scenario } from "judgecall";

export const about = "Snake Umbra";

export const creaturesAbility = scenario(({ game, alice, bob }) => {
  const sorcerer = bob.put("battlefield", "Prodigal Sorcerer");
  alice.put("battlefield", "Snake Umbra", { attachedTo: sorcerer });

  bob.activate(sorcerer, { targets: [bob] });
  game.resolve();
  expect(game.stack, "Bob's Sorcerer wears Alice's Umbra, and damage to Bob triggers nothing").toHaveLength(0);

  sorcerer.untap();
  bob.activate(sorcerer, { targets: [alice] });
  game.resolveAll();
  bob.choose(true);
  expect(
    [bob.cards("hand").length, alice.cards("hand").length],
    "It damages Alice outside combat, and Bob draws",
  ).toEqual([1, 0]);
});
