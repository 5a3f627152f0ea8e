import { expect, scenario } from "judgecall";

export const about = "Break Down";

export const targetGone = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const stone = bob.put("battlefield", "Mind Stone");

  alice.cast(alice.put("hand", "Break Down"), { targets: [stone] });
  bob.activate(stone, { ability: 1 });
  game.resolveAll();
  expect(alice.cards("battlefield"), "Bob sacrifices the target in response, and Alice gets no Junk").toEqual([]);
});
