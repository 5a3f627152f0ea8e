import { expect, scenario } from "judgecall";

export const about = "Argothian Opportunist";

export default scenario(({ game, alice }) => {
  game.supplyMana();
  const opportunist = alice.put("hand", "Argothian Opportunist");
  const copy = alice.put("hand", "Saheeli's Artistry");

  alice.cast(opportunist);
  game.resolveAll();
  const stone = alice.card("Powerstone");
  alice.cast(copy, { modes: [0], targets: [stone] });
  game.resolveAll();
  expect(
    [stone.tapped, alice.card("Powerstone", "battlefield", 1).tapped],
    "The original is created tapped, and its token copy untapped",
  ).toEqual([true, false]);
});
