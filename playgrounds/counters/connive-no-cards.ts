import { expect, scenario } from "judgecall";

export const about = "Hypnotic Grifter";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const grifter = alice.put("battlefield", "Hypnotic Grifter");
  bob.put("battlefield", "Maralen of the Mornsong");

  alice.activate(grifter);
  game.resolveAll();
  expect(
    [alice.cards("graveyard"), grifter.counters("+1/+1")],
    "Alice can't draw and has nothing to discard, so there is no counter",
  ).toEqual([[], 0]);
});
