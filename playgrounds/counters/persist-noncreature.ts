import { expect, scenario } from "judgecall";

export const about = "Safehold Elite";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const elite = alice.put("battlefield", "Safehold Elite");
  const stars = alice.put("hand", "One with the Stars");
  const disenchant = bob.put("hand", "Disenchant");

  alice.cast(stars, { targets: [elite] });
  game.resolveAll();
  expect(elite.is("creature"), "The Elite is only an enchantment now").toBe(false);

  bob.cast(disenchant, { targets: [elite] });
  game.resolveAll();
  expect([elite.zone, elite.counters("-1/-1")], "Persist returns it all the same").toEqual(["battlefield", 1]);
});
