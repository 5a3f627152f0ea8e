import { expect, scenario } from "judgecall";

export const about = "Read the Bones";

export const notACost = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const first = alice.put("hand", "Read the Bones");
  const second = alice.put("hand", "Read the Bones");
  const counterspell = bob.put("hand", "Counterspell");

  alice.cast(first);
  bob.cast(counterspell, { targets: [first] });
  game.resolveAll();
  expect(alice.life, "Countered, it costs Alice no life").toBe(20);

  alice.cast(second);
  game.resolve();
  game.chooseFreely();
  expect(alice.life, "One that resolves costs her 2").toBe(18);
});
