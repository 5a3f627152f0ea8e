import { expect, scenario } from "judgecall";

export const about = "Quantum Misalignment";

export const copyOfACopy = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const giant = bob.put("battlefield", "Hill Giant");
  const clone = alice.put("battlefield", "Clone", { asEffect: true });
  game.chooseFreely(true, giant);

  alice.cast(alice.put("hand", "Quantum Misalignment"), { targets: [clone] });
  game.resolveAll();
  expect(alice.cards("battlefield"), "The token is a second Hill Giant").toEqual(["Hill Giant", "Hill Giant"]);
});
