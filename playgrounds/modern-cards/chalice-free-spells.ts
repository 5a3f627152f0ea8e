import { expect, scenario } from "judgecall";

export const about = "Chalice of the Void";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  bob.put("battlefield", "Chalice of the Void");
  const growth = alice.put("hand", "Mutagenic Growth");
  const thopter = alice.put("hand", "Ornithopter");
  const bears = alice.put("battlefield", "Grizzly Bears");

  alice.cast(growth, { targets: [bears], life: 1 });
  game.resolveAll();
  expect(bears.power, "Mutagenic Growth resolves, though Alice paid no mana").toBe(4);

  alice.cast(thopter);
  game.resolveAll();
  expect(thopter.zone, "Ornithopter has mana value 0 and is countered").toBe("graveyard");
});
