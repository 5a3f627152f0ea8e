import { expect, scenario } from "judgecall";

export const about = "Orcish Bowmasters";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const bowmasters = alice.put("hand", "Orcish Bowmasters");
  const elder = bob.put("battlefield", "Sakura-Tribe Elder");

  alice.cast(bowmasters);
  game.resolve();
  alice.choose(elder);
  expect(game.stack.length, "The trigger targets Sakura-Tribe Elder").toBe(1);

  bob.activate(elder);
  game.resolveAll();
  expect(alice.cards("battlefield"), "Bob sacrifices the Elder in response, and Alice gets no Army").toEqual([
    "Orcish Bowmasters",
  ]);
});
