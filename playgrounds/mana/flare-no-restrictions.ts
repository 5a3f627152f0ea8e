import { expect, scenario } from "judgecall";

export const about = "Mana Flare";

export default scenario(({ game, alice }) => {
  alice.put("battlefield", "Mana Flare");
  const cavern = alice.put("battlefield", "Cavern of Souls");
  alice.choose("Elf");
  const bears = alice.put("battlefield", "Grizzly Bears");
  const growth = alice.put("hand", "Giant Growth");

  alice.activate(cavern, { ability: 1 });
  alice.choose("G");
  expect(alice.manaPool, "The Flare adds one more green").toBe("{G}{G}");
  alice.cast(growth, { targets: [bears] });
  game.resolveAll();
  expect(bears.power, "The Flare's mana pays for an instant").toBe(5);
});
