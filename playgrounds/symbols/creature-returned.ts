import { expect, expectIllegal, scenario } from "judgecall";

export const about = ["Dominate", "Homeward Path"];

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const pyromancer = alice.put("battlefield", "Prodigal Pyromancer");
  const path = alice.put("battlefield", "Homeward Path");
  const dominate = bob.put("hand", "Dominate");

  bob.cast(dominate, { x: 3, targets: [pyromancer] });
  game.resolve();
  alice.activate(path, { ability: 1 });
  game.resolve();
  expect(pyromancer.controller, "Alice has her Pyromancer back").toBe(alice);
  expectIllegal(
    () => alice.activate(pyromancer, { targets: [bob] }),
    "302.6",
    "Her control was interrupted, so it can't pay {T}",
  );
  expectIllegal(() => alice.attack(pyromancer), "302.6", "It can't attack either");
});
