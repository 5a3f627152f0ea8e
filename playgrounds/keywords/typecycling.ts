import { expect, expectIllegal, scenario } from "judgecall";

export const about = "Noble Templar";

export default scenario(({ game, alice }) => {
  game.supplyMana();
  const marmoset = alice.put("battlefield", "Prickly Marmoset");
  const plains = alice.put("library", "Plains");
  const top = alice.put("library", "Forest");
  const templar = alice.put("hand", "Noble Templar");

  alice.activate(templar);
  game.resolveAll();
  expectIllegal(() => alice.choose([top]), "701.23a", "Plainscycling can't find a Forest");

  alice.choose([plains]);
  expect(alice.cards("hand"), "Alice gets a Plains and draws nothing").toEqual(["Plains"]);
  expect(marmoset.power, "It triggers the Marmoset like any cycling").toBe(4);
});
