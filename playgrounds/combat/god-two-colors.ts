import { expect, scenario } from "judgecall";

export const about = "Xenagos, God of Revels";

export default scenario(({ game, alice }) => {
  game.supplyMana();
  const xenagos = alice.put("battlefield", "Xenagos, God of Revels");
  alice.put("battlefield", "Burning-Tree Emissary");
  alice.put("battlefield", "Llanowar Elves");
  alice.put("battlefield", "Raging Goblin");
  const mystic = alice.put("hand", "Elvish Mystic");
  expect(xenagos.is("creature"), "His own two, a {G}, an {R} and two {R/G} make six, not eight").toBe(false);

  alice.cast(mystic);
  game.resolveAll();
  expect(xenagos.is("creature"), "One more symbol makes seven").toBe(true);
});
