import { expect, scenario } from "judgecall";

export const about = "Stoke the Flames";

export default scenario(({ game, alice, bob }) => {
  alice.put("battlefield", "Mountain");
  alice.put("battlefield", "Mountain");
  const goblin = alice.put("battlefield", "Raging Goblin");
  const bears = alice.put("battlefield", "Grizzly Bears");
  const flames = alice.put("hand", "Stoke the Flames");

  alice.cast(flames, { targets: [bob], helpers: [goblin, bears] });
  game.resolveAll();
  expect(bob.life, "Two lands and two creatures pay for a four-mana spell").toBe(16);
});
