import { expect, scenario } from "judgecall";

export const about = "Gray Merchant of Asphodel";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Black Knight");
  const first = alice.put("hand", "Gray Merchant of Asphodel");
  const second = alice.put("hand", "Gray Merchant of Asphodel");
  const murder = bob.put("hand", "Murder");

  alice.cast(first);
  game.resolve();
  bob.cast(murder, { targets: [first] });
  game.resolveAll();
  expect(bob.life, "With the Merchant dead, only the Knight's two symbols count").toBe(18);

  alice.cast(second);
  game.resolveAll();
  expect(bob.life, "A Merchant that survives counts itself, and drains 4").toBe(14);
});
