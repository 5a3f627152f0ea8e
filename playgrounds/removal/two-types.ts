import { expect, scenario } from "judgecall";

export const about = "Shatter";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const shatter = alice.put("hand", "Shatter");
  const murder = alice.put("hand", "Murder");
  const ornithopter = bob.put("battlefield", "Ornithopter");
  const memnite = bob.put("battlefield", "Memnite");

  alice.cast(shatter, { targets: [ornithopter] });
  game.resolveAll();
  alice.cast(murder, { targets: [memnite] });
  game.resolveAll();
  expect([ornithopter.zone, memnite.zone], "Either spell works").toEqual(["graveyard", "graveyard"]);
});
