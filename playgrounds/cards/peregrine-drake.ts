import { expect, scenario } from "judgecall";

export const about = "Peregrine Drake";

export const anyLands = scenario(({ game, alice, bob }) => {
  const island = alice.put("battlefield", "Island", { tapped: true });
  const field = bob.put("battlefield", "Lotus Field", { tapped: true });

  alice.put("battlefield", "Peregrine Drake", { asEffect: true });
  expect([game.question, game.stack[0]?.targets], "The Drake's trigger has no targets").toEqual([undefined, []]);
  game.resolve();
  alice.choose([island, field]);
  expect([island.tapped, field.tapped], "Alice untaps her Island and Bob's hexproof Lotus Field").toEqual([
    false,
    false,
  ]);
});
