import { expect, scenario } from "judgecall";

export const about = "Kor Spiritdancer";

export const anyAura = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Kor Spiritdancer");
  const giant = bob.put("battlefield", "Hill Giant");
  const pacifism = alice.put("hand", "Pacifism");

  alice.cast(pacifism, { targets: [giant] });
  game.resolve();
  alice.choose(true);
  expect(
    [alice.cards("hand"), pacifism.zone],
    "Alice draws for a Pacifism aimed at Bob's Giant, while it is still on the stack",
  ).toEqual([["Wastes"], "stack"]);
});
