import { expect, scenario } from "judgecall";

export const about = "Monstrous Rage";

export default scenario(({ game, alice }) => {
  game.supplyMana();
  const bears = alice.put("battlefield", "Grizzly Bears");
  alice.put("battlefield", "Doubling Season");
  const rage = alice.put("hand", "Monstrous Rage");

  alice.cast(rage, { targets: [bears] });
  game.resolveAll();
  expect(bears.toughness, "Only one of the two Monster Roles remains").toBe(3);
});
