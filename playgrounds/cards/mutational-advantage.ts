import { expect, scenario } from "judgecall";

export const about = "Mutational Advantage";

export const anyNumber = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.poison = 1;
  const advantage = alice.put("hand", "Mutational Advantage");
  const bears = alice.put("battlefield", "Grizzly Bears", { counters: { "+1/+1": 1 } });
  const giant = bob.put("battlefield", "Hill Giant", { counters: { "+1/+1": 1 } });

  alice.cast(advantage);
  game.resolve();
  expect(
    game.isLegal(() => alice.choose([])),
    "Alice could choose no permanent and no player",
  ).toBe(true);
  alice.choose([bears]);
  expect(
    [bears.counters("+1/+1"), giant.counters("+1/+1"), alice.poison],
    "She picks her Bears, and leaves Bob's Giant and her own poison alone",
  ).toEqual([2, 1, 1]);
});
