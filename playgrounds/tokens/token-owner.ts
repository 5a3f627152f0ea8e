import { expect, scenario } from "judgecall";

export const about = "Beast Within";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const within = alice.put("hand", "Beast Within");
  const forest = bob.put("battlefield", "Forest");

  alice.cast(within, { targets: [forest] });
  game.resolveAll();
  expect(bob.card("Beast Token").owner, "Bob creates the Beast, so he owns it").toBe(bob);
});
