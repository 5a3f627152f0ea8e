import { expect, scenario } from "judgecall";

export const about = "Tribal Flames";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Wastes");
  alice.put("battlefield", "Mountain");
  const flames = alice.put("hand", "Tribal Flames");

  alice.cast(flames, { targets: [bob] });
  game.resolveAll();
  expect(bob.life, "Only the Mountain counts as a basic land type").toBe(19);
});
