import { expect, expectIllegal, scenario } from "judgecall";

export const about = "Prodigal Pyromancer";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const pyromancer = alice.put("hand", "Prodigal Pyromancer");

  alice.cast(pyromancer);
  game.resolve();
  expectIllegal(
    () => alice.activate(pyromancer, { targets: [bob] }),
    "302.6",
    "It can't pay {T} on the turn it arrives",
  );
  expectIllegal(() => alice.attack(pyromancer), "302.6", "Nor can it attack");

  game.advanceTo("end", bob);
  expectIllegal(
    () => alice.activate(pyromancer, { targets: [bob] }),
    "302.6",
    "It still can't pay {T} in Bob's end step",
  );

  game.advanceTo("upkeep", alice);
  alice.activate(pyromancer, { targets: [bob] });
  expect(pyromancer.tapped, "In Alice's upkeep it can, and paying {T} taps it").toBe(true);
  expectIllegal(
    () => alice.activate(pyromancer, { targets: [bob] }),
    "107.5",
    "Already tapped, it can't pay {T} again",
  );
  game.resolve();
  expect(bob.life, "Bob takes 1 damage").toBe(19);
});
