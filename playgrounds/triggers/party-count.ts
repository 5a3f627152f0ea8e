import { expect, scenario } from "judgecall";

export const about = "Shepherd of Heroes";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Universal Automaton");
  const first = alice.put("hand", "Shepherd of Heroes");
  const second = alice.put("hand", "Shepherd of Heroes");
  const murder = bob.put("hand", "Murder");

  alice.cast(first);
  game.resolve();
  bob.cast(murder, { targets: [first] });
  game.resolveAll();
  expect(alice.life, "With the Shepherd dead before its trigger resolves, the changeling is a party of one").toBe(22);

  alice.cast(second);
  game.resolveAll();
  expect(
    alice.life,
    "A living Shepherd is the Cleric, so the changeling is counted as something else, making two",
  ).toBe(26);
});
