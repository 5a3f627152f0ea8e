import { expect, scenario } from "judgecall";

export const about = ["Mana Reflection", "Contamination"];

export default scenario(({ game, alice, bob }) => {
  const first = alice.put("battlefield", "Forest");
  const second = alice.put("battlefield", "Forest");
  const reflection = alice.put("battlefield", "Mana Reflection");
  const contamination = bob.put("battlefield", "Contamination");

  expect(first.couldProduce(), "In either order, the Forest could produce only black").toEqual(["B"]);
  expect(game.question, "Nothing is asked until a land is tapped").toBe(undefined);

  alice.activate(first);
  expect(game.question?.player, "Alice orders the effects, though Contamination is Bob's").toBe(alice);
  alice.choose(contamination);
  expect(alice.manaPool, "Contamination first gives two black mana, and never any green").toBe("{B}{B}");
  expect(game.stack.length, "Nothing triggers or uses the stack").toBe(0);

  game.advanceTo("end");
  alice.activate(second);
  alice.choose(reflection);
  expect(alice.manaPool, "The Reflection first gives only one").toBe("{B}");
});
