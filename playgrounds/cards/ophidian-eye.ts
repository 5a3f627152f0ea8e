import { expect, scenario } from "judgecall";

export const about = "Ophidian Eye";

export const aurasOpponent = scenario(({ game, alice, bob }) => {
  const sorcerer = bob.put("battlefield", "Prodigal Sorcerer");
  alice.put("battlefield", "Ophidian Eye", { attachedTo: sorcerer });

  sorcerer.dealDamage(alice, 1);
  expect(game.stack, "Bob's Sorcerer damages Alice, and her Eye doesn't trigger").toHaveLength(0);
  sorcerer.dealDamage(bob, 1);
  game.resolve();
  alice.choose(true);
  expect(alice.cards("hand"), "It damages Bob, her opponent, and she draws").toHaveLength(1);
});
