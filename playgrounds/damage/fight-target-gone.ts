import { expect, scenario } from "judgecall";

export const about = "Prey Upon";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const giant = alice.put("battlefield", "Hill Giant");
  const wurm = alice.put("battlefield", "Craw Wurm");
  const first = alice.put("hand", "Prey Upon");
  const second = alice.put("hand", "Prey Upon");
  const knight = bob.put("battlefield", "Youthful Knight");
  const guile = bob.put("hand", "Ranger's Guile");
  const murder = bob.put("hand", "Murder");

  alice.cast(first, { targets: [giant, knight] });
  bob.cast(murder, { targets: [giant] });
  game.resolveAll();
  expect([knight.zone, knight.damage], "The Giant is killed in response, and the Knight is unhurt").toEqual([
    "battlefield",
    0,
  ]);

  alice.cast(second, { targets: [wurm, knight] });
  bob.cast(guile, { targets: [knight] });
  game.resolveAll();
  expect([knight.damage, wurm.damage], "The Knight gains hexproof, and neither creature is dealt damage").toEqual([
    0, 0,
  ]);
});
